//! The built-in theme: the repository's `templates/` and `static/theme/`, inside the binary.

use include_dir::{Dir, File, include_dir};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");
static THEME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static/theme");

/// Each template's name and text.
pub fn templates() -> impl Iterator<Item = (String, &'static str)> {
    contents(&TEMPLATES).into_iter().filter_map(|(name, bytes)| Some((name, str::from_utf8(bytes).ok()?)))
}

/// Each static file's path in the output, and its bytes.
pub fn files() -> impl Iterator<Item = (String, &'static [u8])> {
    contents(&THEME).into_iter().map(|(path, bytes)| (format!("theme/{path}"), bytes))
}

fn contents(root: &'static Dir<'static>) -> Vec<(String, &'static [u8])> {
    let mut files: Vec<&File<'_>> = Vec::new();
    let mut folders = vec![root];
    while let Some(folder) = folders.pop() {
        files.extend(folder.files());
        folders.extend(folder.dirs());
    }
    let mut contents: Vec<_> =
        files.iter().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents())).collect();
    contents.sort_by(|a, b| a.0.cmp(&b.0));
    contents
}
