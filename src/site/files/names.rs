//! What a file's name says about it.

/// In lower case, without its dot.
pub fn extension(name: &str) -> String {
    base_name(name).rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}

pub fn base_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// Without the extension.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn is_essay(name: &str) -> bool {
    matches!(extension(name).as_str(), "md" | "markdown")
}

/// Whether an editor, a file manager or version control made a file or folder of this name for itself.
pub fn is_leftover(name: &str) -> bool {
    const STARTS: [&str; 7] = [".#", "._", "~$", ".~", ".goutputstream-", ".subl", ".syncthing."];
    const ENDS: [&str; 13] = [
        "~",
        ".swp",
        ".swo",
        ".swn",
        ".swx",
        ".tmp",
        ".bak",
        ".orig",
        ".rej",
        ".crswap",
        ".kate-swp",
        "___jb_tmp___",
        "___jb_old___",
    ];
    // Vim tests whether it may write by making a file named 4913.
    const NAMES: [&str; 9] =
        ["4913", ".ds_store", "thumbs.db", "desktop.ini", "__macosx", ".git", ".hg", ".svn", ".gitkeep"];
    let name = name.to_lowercase();
    STARTS.iter().any(|start| name.starts_with(start))
        || ENDS.iter().any(|end| name.ends_with(end))
        || NAMES.contains(&name.as_str())
        || name.starts_with('#') && name.ends_with('#')
        || name.rsplit_once(".tmp.").is_some_and(|(_, tail)| tail.chars().all(|c| c.is_ascii_digit() || c == '.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leftovers_are_told_from_files_that_matter() {
        for name in [".#a.md", "#a.md#", "a.md~", ".a.cgt.swp", "4913", "._a.md", "Thumbs.db", "a.md.tmp.12.3"] {
            assert!(is_leftover(name), "{name}");
        }
        for name in ["a.md", "#1 game.md", ".nojekyll", ".well-known", "a.tmp.md", "tmp"] {
            assert!(!is_leftover(name), "{name}");
        }
    }
}
