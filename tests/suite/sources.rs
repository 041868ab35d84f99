//! Which files are read, and that none is passed over in silence.

use crate::support::{SITE_TOML, Site};

const FALSE: &str = "claim 1 == 2\n";

#[test]
fn a_file_that_could_hide_a_claim_is_reported() {
    for (name, text) in [
        ("gate/a.cgt.txt", FALSE),
        ("gate/notes.md", FALSE),
        ("gate/deep/a", FALSE),
        ("gates/a.cgt", FALSE),
        ("a.cgt", FALSE),
        ("content/a.cgt", FALSE),
        ("content/a.md.txt", "# A\n"),
        ("content/a.qmd", "# A\n"),
        ("content/unnamed", "So `! 1 == 2`.\n"),
    ] {
        let site = Site::with(&[("gate/true.cgt", "claim ^ > 0\n"), (name, text)]);
        site.build().exits(2).says(name);
    }
    let hidden = Site::with(&[("gate/true.cgt", "claim ^ > 0\n"), ("gate/.old.cgt", FALSE), ("content/.a.md", "")]);
    hidden.build().exits(0).says("`gate/.old.cgt` is hidden").says("`content/.a.md` is hidden");
}

#[test]
fn letter_case_does_not_hide_a_source() {
    let site = Site::bare();
    site.write("Site.toml", SITE_TOML);
    site.write("Gate/A.CGT", FALSE);
    site.write("CONTENT/A.Markdown", "`! 1 == 2`\n");
    site.build().exits(1).says("Gate/A.CGT:1").says("CONTENT/A.Markdown:1");
}

#[test]
fn static_files_are_copied_over_the_theme_but_never_over_a_page() {
    let site = Site::essay("Text.");
    let copied = [".nojekyll", ".well-known/a.txt", "404.html", "theme/icon.svg", "notes.md"];
    copied.iter().for_each(|name| site.write(&format!("static/{name}"), "mine"));
    [".git/HEAD", ".DS_Store", "a.css~"].iter().for_each(|name| site.write(&format!("static/{name}"), "litter"));
    site.build().exits(0);
    let output = site.files("public");
    assert!(copied.iter().all(|name| output[*name] == b"mine") && output.values().all(|bytes| bytes != b"litter"));

    for name in ["static/essay/index.html", "static/essay", "content/essay/index.html"] {
        let site = Site::with(&[("content/essay.md", "Text."), (name, "mine")]);
        site.run(&["check"]).exits(2).says(name).says("content/essay.md");
    }
    Site::with(&[("content/theme/a.png", "")]).build().exits(2).says("reserved");
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    let site = Site::essay(&"word ".repeat(220_000));
    site.write("site.toml", format!("{SITE_TOML}[limits]\nfile_mb = 1\n"));
    site.build().exits(2).says("content/essay.md").says("file_mb");
}

#[test]
fn one_run_reports_the_faults_of_every_phase_once() {
    let site = Site::with(&[
        (
            "site.toml",
            &format!("{SITE_TOML}auther = 'A'\n[macros]\nloop = '\\loop'\n[ladders.a]\ntitle = '`! 1 > 2`'\n"),
        ),
        ("gate/a.cgt", FALSE),
        ("content/a.md", "$\\frca$\n\n[[nowhere]]\n"),
        ("content/b.md", "Text."),
        ("templates/essay.html", "{{ no_such_thing }}"),
    ]);
    for command in ["build", "check"] {
        let found = site.run(&[command, "--format", "json"]).exits(2).diagnostics();
        let places: Vec<_> =
            found.iter().map(|one| format!("{}:{}", one["file"].as_str().unwrap(), one["line"])).collect();
        let expected = [
            "content/a.md:1",
            "content/a.md:3",
            "gate/a.cgt:1",
            "site.toml:3",
            "site.toml:5",
            "site.toml:7",
            "templates/essay.html:1",
        ];
        assert_eq!(places, expected);
    }
}

#[cfg(unix)]
#[test]
fn symbolic_links_are_followed_only_inside_the_site() {
    let site =
        Site::with(&[("notes/a.md", "# Linked\n"), ("content/b.md", "# B\n"), ("../outside/secret.md", "# Secret\n")]);
    site.link("content/notes", "../notes");
    site.link("content/.#b.md", "nobody@nowhere.1234");
    site.build().exits(0);
    assert!(site.page("notes/a/").contains("Linked"));
    for (name, target, words) in [
        ("content/c.md", "../../outside/secret.md", "outside the site"),
        ("static", "../outside", "outside the site"),
        ("content/up", "..", "loop"),
        ("content/self", "self", "nowhere"),
        ("content/gone.md", "nothing.md", "nowhere"),
        ("gate", "nothing", "nowhere"),
    ] {
        site.link(name, target);
        site.build().exits(2).says(name).says(words);
        std::fs::remove_file(site.path(name)).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_among_the_sources_is_refused_and_not_waited_on() {
    let site = Site::essay("Text.");
    crate::support::Run::of(site.program("mkfifo").arg("content/pipe.md")).exits(0);
    site.build().exits(2).says("content/pipe.md").says("not an ordinary file");
}
