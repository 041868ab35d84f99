//! A site in a temporary folder, and the real binary run on it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sitegen");
pub const SITE_TOML: &str = "title = \"Trial\"\nbase_url = \"https://example.org/\"\n";

/// A path in the repository.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Site {
    /// The site is a folder inside this, so that a test has somewhere to put what is outside the site.
    scratch: TempDir,
}

impl Site {
    /// An empty folder.
    pub fn bare() -> Self {
        let site = Self { scratch: TempDir::new().unwrap() };
        fs::create_dir(site.path("")).unwrap();
        site
    }

    /// A `site.toml` and these files.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let site = Self::bare();
        site.write("site.toml", SITE_TOML);
        files.iter().for_each(|(name, text)| site.write(name, text));
        site
    }

    /// One essay, `content/essay.md`, whose body starts on line 4.
    pub fn essay(body: &str) -> Self {
        Self::with(&[("content/essay.md", &format!("---\ntitle: Essay\n---\n{body}"))])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join("site").join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    #[cfg(unix)]
    pub fn link(&self, name: &str, target: &str) {
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The published page at an address such as `essay/`.
    #[track_caller]
    pub fn page(&self, address: &str) -> String {
        self.read(&format!("public/{address}index.html"))
    }

    /// Every file under a folder, by its path from there.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.path(folder)).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        files
            .map(|file| (file.relative_path().to_string_lossy().replace('\\', "/"), fs::read(file.path()).unwrap()))
            .collect()
    }

    /// A program that starts in the site's folder, with no input.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).stdin(Stdio::null()).env("NO_COLOR", "1").env("RAYON_NUM_THREADS", "4");
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(args);
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    pub fn build(&self) -> Run {
        self.run(&["build"])
    }
}

#[derive(Debug)]
pub struct Run {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Both streams.
    pub fn output(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, Some(status), "{}", self.output());
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.output().contains(words), "no {words:?} in:\n{}", self.output());
        self
    }

    #[track_caller]
    pub fn never_says(&self, words: &str) -> &Self {
        assert!(!self.output().contains(words), "{words:?} in:\n{}", self.output());
        self
    }

    /// The diagnostics of a run with `--format json`.
    pub fn diagnostics(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
