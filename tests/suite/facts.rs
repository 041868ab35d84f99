//! Runs each file in `tests/facts/` as a site's gate.

use std::fs;

use crate::support::{Site, project};

/// A false claim after the last true one shows that the whole file was read and that the gate can fail.
#[test]
fn every_fact_holds_and_a_planted_falsehood_is_caught() {
    let paths = fs::read_dir(project("tests/facts")).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "cgt")).collect();
    assert!(!paths.is_empty());
    let mut reports = Vec::new();
    for path in paths {
        let facts = format!("{}\nclaim tiny(2) > tiny(1)\n", fs::read_to_string(&path).unwrap());
        let site = Site::essay("Text.\n");
        site.write("gate/facts.cgt", &facts);
        let run = site.run(&["check", "--format", "json"]);
        let errors: Vec<_> = run.diagnostics().into_iter().filter(|one| one["severity"] == "error").collect();
        if run.status != Some(1) || !errors.iter().map(|error| &error["line"]).eq([facts.lines().count()].iter()) {
            reports.push(format!("{}: exit {:?}\n{}", path.display(), run.status, run.output()));
        }
    }
    assert!(reports.is_empty(), "{}", reports.join("\n"));
}

#[test]
fn every_listed_expression_is_an_error() {
    let site = Site::bare();
    assert_eq!(site.run(&["eval", "1 + 1"]).exits(0).stdout, "2\n");
    let list = fs::read_to_string(project("tests/facts/errors.txt")).unwrap();
    let expressions = list.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let accepted: Vec<_> = expressions.filter(|line| site.run(&["eval", "--", line]).status != Some(2)).collect();
    assert_eq!(accepted, [""; 0]);
}
