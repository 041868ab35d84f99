//! `init` and `new`. Neither overwrites anything.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::say;
use crate::diag::{Diagnostic, Severity, Source};
use crate::essay::{self, slug};
use crate::site::arrange::address;
use crate::site::config::FILE_MB;
use crate::site::files::{self, File, Tree, fault, io_fault};

const SITE: [(&str, &str); 4] = [
    ("site.toml", include_str!("site/site.toml")),
    ("gate/tiny.cgt", include_str!("../../../gate/tiny.cgt")),
    ("content/first-game.md", include_str!("site/essay.md")),
    (".github/workflows/site.yml", include_str!("site/workflow.yml")),
];
const IGNORED: &str = include_str!("site/gitignore");
/// A file's name is cut at a word near this many bytes.
const LONGEST_NAME: usize = 80;

pub fn init(folder: &Path) -> Result<(), Diagnostic> {
    let shown = |name: &str| folder.join(name).display().to_string();
    if let Some((name, _)) = SITE.iter().find(|(name, _)| folder.join(name).symlink_metadata().is_ok()) {
        return Err(
            exists(&shown(name)).hint("name a new folder, or add an essay to this site with `sitegen new TITLE`")
        );
    }
    let has_own_list = folder.join(".gitignore").symlink_metadata().is_ok();
    let files: Vec<_> = SITE.into_iter().chain((!has_own_list).then_some((".gitignore", IGNORED))).collect();
    for (done, (name, text)) in files.iter().enumerate() {
        if let Err(error) = create(&folder.join(name), text) {
            files[..done].iter().for_each(|(name, _)| drop(fs::remove_file(folder.join(name))));
            return Err(io_fault("write", &shown(name), &error));
        }
    }
    say(format_args!("Made a site in {}. Run `sitegen serve` there to see it.", folder.display()));
    if has_own_list {
        say("Your .gitignore is as it was: add `/public/` to it.");
    }
    Ok(())
}

pub fn new(root: &Path, title: &str) -> Result<(), Diagnostic> {
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    if title.is_empty() {
        return Err(Diagnostic::new(Severity::Error, "the title is empty").hint("try `sitegen new \"Hot games\"`"));
    }
    // Between single quotes, YAML gives no meaning to any sign but the quote itself.
    draft(root, &title, &format!("---\ntitle: '{}'\ndraft: true\n---\n\n", title.replace('\'', "''")))
}

pub fn import(root: &Path, path: &Path) -> Result<(), Diagnostic> {
    let source = File { name: path.display().to_string(), path: path.to_owned() }.read(FILE_MB)?;
    if source.text().trim().is_empty() {
        return Err(fault(source.name(), "this file is empty").hint("its first line is the essay's title"));
    }
    draft(root, &essay::import_title(source.text()), &essay::import(source.text()))
}

fn draft(root: &Path, title: &str, text: &str) -> Result<(), Diagnostic> {
    let name = file_name(title);
    let essays = Tree::find(root, &mut Vec::new()).essays;
    let is_same = |file: &&File| {
        let start = Source::new(&file.name, "").start();
        address::of_essay(file.inner_name(), None, &start).is_ok_and(|address| address == format!("{name}/"))
    };
    if let Some(other) = essays.iter().find(is_same) {
        return Err(exists(&other.name).hint("choose another title, or rename that essay"));
    }
    let name = format!("content/{name}.md");
    if root.join("content").exists() {
        files::check_link(root, &root.join("content"))?;
    }
    let path = root.join(&name);
    create(&path, text).map_err(|error| io_fault("write", &name, &error))?;
    let here = std::env::current_dir().unwrap_or_default();
    say(path.strip_prefix(here).unwrap_or(&path).display());
    Ok(())
}

/// A name that gives the essay a free address of its own.
fn file_name(title: &str) -> String {
    let mut name = slug(title);
    if name.len() > LONGEST_NAME {
        let end = name.floor_char_boundary(LONGEST_NAME);
        name.truncate(name[..end].rfind('-').unwrap_or(end));
    }
    match name.as_str() {
        "" => "essay".into(),
        name if name == "index" || address::RESERVED.contains(&name) => format!("on-{name}"),
        _ => name,
    }
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
}

fn exists(name: &str) -> Diagnostic {
    fault(name, format!("`{name}` already exists, so nothing was written"))
}
