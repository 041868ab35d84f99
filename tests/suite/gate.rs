//! The gate has teeth: an engine that is wrong about tinies publishes nothing.

use crate::support::Site;

const TINY: &str = include_str!("../../gate/tiny.cgt");

/// The project's gate, with definitions beside it that hide built-ins.
fn sabotaged(definitions: &str) -> Site {
    Site::with(&[("content/a.md", "# A\n"), ("gate/tiny.cgt", TINY), ("gate/sabotage.cgt", definitions)])
}

#[track_caller]
fn assert_caught(definitions: &str, labels: &[&str]) {
    let site = sabotaged(definitions);
    let run = site.run(&["build", "--format", "json"]);
    let errors = run.exits(1).diagnostics().into_iter().filter(|one| one["severity"] == "error");
    let lines =
        errors.inspect(|error| assert_eq!(error["file"], "gate/tiny.cgt")).map(|error| error["line"].as_u64().unwrap());
    let failed: Vec<_> =
        lines.map(|line| TINY.lines().nth(line as usize - 1).unwrap().split('"').nth(1).unwrap()).collect();
    assert_eq!(failed, labels);
    assert!(!site.path("public").exists());
}

const FALLS: &str = "tinies fall strictly as the subscript grows";
const BETWEEN: &str = "each tiny lies strictly between 0 and 1/1024";
const REJECTS: &str = "the all-small test rejects each tiny";
const ACCEPTS: &str = "the all-small test accepts up and star";
const CANCEL: &str = "a tiny and its miny cancel";

#[test]
fn the_true_engine_passes_and_each_claim_is_listed() {
    let site = sabotaged("");
    site.build().exits(0).says("5 gate claims").never_says("warning");
    for label in [FALLS, BETWEEN, REJECTS, ACCEPTS, CANCEL] {
        assert!(site.page("claims/").replace("&#x2F;", "/").contains(label), "{label}");
    }
}

#[test]
fn a_family_collapsed_to_one_value_is_caught() {
    assert_caught("let tiny(x) = {0 || 0 | -1}\nlet miny(x) = {1 | 0 || 0}\n", &[FALLS]);
}

#[test]
fn a_flipped_sign_is_caught() {
    assert_caught("let tiny(x) = {x | 0 || 0}\n", &[FALLS, BETWEEN, CANCEL]);
}

#[test]
fn all_small_confused_with_infinitesimal_is_caught() {
    assert_caught("let is_all_small(g) = is_infinitesimal(g)\n", &[REJECTS]);
}

#[test]
fn an_all_small_test_that_rejects_everything_is_caught() {
    assert_caught("let is_all_small(g) = false\n", &[ACCEPTS]);
}

#[test]
fn an_essay_cannot_change_what_the_gate_sees() {
    let site = Site::essay("```cgt\nlet tiny(x) = x\nlet own = 1\nclaim tiny(1) < tiny(2)\n```\n");
    site.write("gate/tiny.cgt", TINY);
    site.build().exits(0);
    site.write("gate/more.cgt", "claim own == 1\n");
    site.build().exits(2).says("gate/more.cgt:1:7");
}

#[test]
fn a_name_is_defined_once_in_the_whole_gate() {
    let site = Site::with(&[("gate/a.cgt", "let n = 1\nclaim n == 1\n"), ("gate/deep/B.CGT", "\nlet n = 1\n")]);
    site.build().exits(2).says("gate/a.cgt:1").says("gate/deep/B.CGT:2");
}

#[test]
fn no_gate_is_a_warning_and_an_empty_one_an_error() {
    let site = Site::essay("Text.");
    site.build().exits(0).says("warning: this site has no gate");
    site.write("gate/README.md", "Notes.");
    site.build().exits(2).says("holds no claim");
}
