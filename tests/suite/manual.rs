//! Runs the manual's examples.
//!
//! A `cgt`, `toml` or `markdown` block is checked alone, as a gate file, a `site.toml` or an essay. The other blocks of a
//! page are followed in order, starting in a site that `sitegen init` made: one marked `file=PATH` is saved there, and
//! an `sh` block that calls `sitegen` is run. `exit=N` marks an example that must fail.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use rayon::prelude::*;

use crate::support::{BINARY, Run, SITE_TOML, Site, project};

struct Block {
    line: usize,
    info: String,
    code: String,
}

impl Block {
    fn language(&self) -> &str {
        self.info.split(' ').next().unwrap_or_default()
    }

    fn mark(&self, name: &str) -> Option<&str> {
        self.info.split(' ').find_map(|mark| mark.strip_prefix(name)?.strip_prefix('='))
    }

    /// The server never ends and has tests of its own; the other programs need a network or take minutes.
    fn is_runnable_script(&self) -> bool {
        let is_foreign =
            ["sitegen serve", "cargo ", "npm ", "npx ", "git ", "~/"].iter().any(|word| self.code.contains(word));
        self.language() == "sh" && self.code.contains("sitegen ") && !is_foreign
    }
}

fn blocks(text: &str) -> Vec<Block> {
    let mut events = Parser::new(text).into_offset_iter();
    let mut blocks = Vec::new();
    while let Some((event, range)) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event {
            let lines = events
                .by_ref()
                .map_while(|(event, _)| if let Event::Text(line) = event { Some(line.to_string()) } else { None });
            blocks.push(Block {
                line: text[..range.start].lines().count() + 1,
                info: info.to_string(),
                code: lines.collect(),
            });
        }
    }
    blocks
}

fn check_alone(block: &Block) -> Option<Run> {
    let site = Site::with(&[("content/page.md", "Text.\n"), ("gate/true.cgt", "claim ^ > 0\n")]);
    match block.language() {
        "cgt" => site.write("gate/example.cgt", &block.code),
        "markdown" => site.write("content/example.md", &block.code),
        "toml" if block.code.contains("base_url") => site.write("site.toml", &block.code),
        "toml" => site.write("site.toml", format!("{SITE_TOML}{}", block.code)),
        _ => return None,
    }
    Some(site.run(&["check", "--drafts"]))
}

/// The page's examples that ran, each with what went wrong.
fn follow(page: &Path) -> Vec<Option<String>> {
    let site = Site::bare();
    site.run(&["init"]).exits(0);
    site.write("../here", site.path("").to_str().unwrap());
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let here = || site.read("../here").trim_end().to_owned();
    let shell = |code: &str| {
        let script = format!("{code}\npwd > \"$0\"");
        Run::of(
            site.program("sh").args(["-ec", &script]).arg(site.path("../here")).current_dir(here()).env("PATH", &path),
        )
    };
    let mut results = Vec::new();
    let mut judge = |place: String, run: Run, status| {
        results.push((run.status != Some(status)).then(|| format!("{}:{place}\n{}", page.display(), run.output())));
    };
    for block in blocks(&fs::read_to_string(page).unwrap()) {
        let run = match block.mark("file") {
            Some(name) => {
                site.write(&format!("{}/{name}", here()), &block.code);
                None
            }
            None if block.is_runnable_script() => Some(shell(&block.code)),
            None => check_alone(&block),
        };
        let status = block.mark("exit").map_or(0, |status| status.parse().unwrap());
        run.into_iter().for_each(|run| judge(block.line.to_string(), run, status));
    }
    judge("end".into(), shell("sitegen check --drafts"), 0);
    results
}

#[test]
fn every_example_in_the_manual_works() {
    let paths = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect();
    let results: Vec<_> = pages.par_iter().flat_map_iter(|page| follow(page)).collect();
    assert!(results.len() > pages.len(), "no example was found");
    let faults: Vec<_> = results.into_iter().flatten().collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
