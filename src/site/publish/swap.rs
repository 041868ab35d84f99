//! Putting one folder in another's place, and removing what is left.

use std::path::Path;
use std::{fs, io};

use rayon::prelude::*;
use walkdir::WalkDir;

/// Puts `new` at `target`. What was there ends up at `new` or at `old`.
pub fn replace(target: &Path, new: &Path, old: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::metadata(target) else { return fs::rename(new, target) };
    fs::set_permissions(new, metadata.permissions())?;
    exchange(target, new).or_else(|_| rename_twice(target, new, old))
}

#[cfg(any(target_os = "linux", target_os = "android", target_vendor = "apple"))]
fn exchange(a: &Path, b: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, a, CWD, b, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "android", target_vendor = "apple")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

fn rename_twice(target: &Path, new: &Path, old: &Path) -> io::Result<()> {
    fs::rename(target, old)?;
    fs::rename(new, target).inspect_err(|_| drop(fs::rename(old, target)))
}

/// Undoes whatever a killed build had begun. Only a kill between two renames leaves `old` and `new` but no `target`.
pub fn recover(target: &Path, new: &Path, old: &Path) -> io::Result<()> {
    if old.is_dir() && new.is_dir() && !target.exists() {
        fs::rename(old, target)?;
    }
    remove(old).and(remove(new))
}

/// Removes whatever is at a path, following no link.
fn remove(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        Ok(metadata) if !metadata.is_dir() => return fs::remove_file(path),
        _ => {}
    }
    // A large site goes faster on every core; what fails here is tried again below.
    let entries: Vec<_> = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    entries.par_iter().for_each(|entry| drop(fs::remove_dir_all(entry)));
    fs::remove_dir_all(path).or_else(|_| {
        let folders = WalkDir::new(path).into_iter().flatten().filter(|entry| entry.file_type().is_dir());
        folders.for_each(|folder| make_writable(folder.path()));
        fs::remove_dir_all(path)
    })
}

#[cfg(unix)]
fn make_writable(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

#[cfg(not(unix))]
fn make_writable(_: &Path) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_renames_replace_the_site_and_a_kill_between_them_is_undone() {
        let scratch = tempfile::tempdir().unwrap();
        let [target, new, old] = ["public", "new", "old"].map(|name| scratch.path().join(name));
        let stage =
            |folder: &Path, text| fs::create_dir(folder).and_then(|()| fs::write(folder.join("a"), text)).unwrap();
        let published = || fs::read_to_string(target.join("a")).unwrap();
        stage(&target, "first");
        stage(&new, "second");
        rename_twice(&target, &new, &old).unwrap();
        recover(&target, &new, &old).unwrap();
        assert_eq!(published(), "second");

        stage(&new, "third");
        fs::rename(&target, &old).unwrap();
        recover(&target, &new, &old).unwrap();
        assert_eq!(published(), "second");
        assert!(!old.exists() && !new.exists());
    }
}
