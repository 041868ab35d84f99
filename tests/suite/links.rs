//! Addresses, links, ladders, tags and backlinks, all under a sub-path.

use crate::support::{Run, Site};

/// `content/a/from.md` holds `body` from its line 3.
fn site(body: &str) -> Site {
    Site::with(&[
        ("site.toml", "title = 'T'\nbase_url = 'https://example.org/games'\n"),
        ("gate/a.cgt", "claim ^ > 0\n"),
        ("content/a/from.md", &format!("# From\n\n{body}\n\n## Own part\n")),
        ("content/a/Kōnane Rules.md", "---\ntitle: Left’s *2 moves\naliases: [/Old/, was.html]\n---\n## Two walls\n"),
        ("content/hot.md", "---\ntitle: How hot\nslug: heat\ntags: [Sums]\n---\nText.\n"),
        ("content/one/twin.md", "# Same\n"),
        ("content/two/twin.md", "# Same\n"),
        ("content/wip.md", "---\ntitle: Unfinished\ndraft: true\n---\n"),
        ("content/a/my board.png", "picture"),
        ("static/paper.pdf", "paper"),
        ("../secret.png", "secret"),
    ])
}

#[test]
fn every_way_to_name_a_target_finds_it() {
    let rules = "/games/a/k%C5%8Dnane-rules/";
    let walls = format!("{rules}#two-walls");
    let links = [
        ("[[how  HOT|X]]", "/games/heat/"),
        ("[[heat|X]]", "/games/heat/"),
        ("[[hot|X]]", "/games/heat/"),
        ("[[two/twin|X]]", "/games/two/twin/"),
        ("[[Left's *2 moves#Two walls|X]]", &walls),
        ("[[#own-part|X]]", "#own-part"),
        ("[X](#own-part)", "#own-part"),
        ("[X](../hot.md)", "/games/heat/"),
        ("[X](/hot.md)", "/games/heat/"),
        ("[X](/heat)", "/games/heat/"),
        ("[X](/games/heat/)", "/games/heat/"),
        ("[X](/Old/#two-walls)", &walls),
        ("[X](Ko\u{304}nane%20Rules.md)", rules),
        ("[X](<./kōnane rules.MD#two-walls>)", &walls),
        ("[X](/)", "/games/"),
        ("[X](/tags/sums/)", "/games/tags/sums/"),
        ("[X](/search/?q=up)", "/games/search/?q=up"),
        ("[X](/paper.pdf#page=2)", "/games/paper.pdf#page=2"),
        ("[X](../../static/paper.pdf)", "/games/paper.pdf"),
        ("[X](<my board.png>)", "/games/a/my%20board.png"),
        ("[X](https://example.com/a?b#c)", "https://example.com/a?b#c"),
        ("[X](mailto:a@example.com)", "mailto:a@example.com"),
    ];
    let site = site(&links.map(|(link, _)| link).join("\n\n"));
    site.build().exits(0).never_says("warning");
    let page = site.page("a/from/");
    let before_each = page.split(">X</a>").take(links.len());
    let hrefs = before_each.map(|before| before.rsplit("href=\"").next().unwrap().split('"').next().unwrap());
    assert_eq!(hrefs.collect::<Vec<_>>(), links.map(|(_, href)| href));
    assert!(site.page("Old/").contains(rules) && site.read("public/was.html").contains(rules));
}

#[test]
fn a_miss_is_placed_and_names_the_nearest() {
    let misses = [
        ("[[How hto]]", "`[[How hot]]`"),
        ("[[Left's ↑2 moves]]", "Left’s *2 moves"),
        ("[[Same]]", "`[[one/twin]]` or `[[two/twin]]`"),
        ("[[Unfinished]]", "draft"),
        ("[x](../wip.md)", "draft"),
        ("[x](hot.md)", "`../hot.md`"),
        ("[x](/Old/#two-wals)", "`#two-walls`"),
        ("[x](#own)", "`#own-part`"),
        ("[x](/tags/sum/)", "`/tags/sums`"),
        ("![x](my-board.png)", "`my%20board.png`"),
        ("![x](../hot.md)", "not an image"),
        ("![x](../../../secret.png)", "outside"),
        ("![x](/%2e%2e/secret.png)", "outside"),
        ("[x](file:///secret.png)", "your computer"),
        ("[x](www.example.com)", "https://www.example.com"),
        ("[x]()", "no target"),
    ];
    let found =
        site(&misses.map(|(link, _)| link).join("\n\n")).run(&["check", "--format", "json"]).exits(2).diagnostics();
    assert_eq!(found.len(), misses.len(), "{found:#?}");
    for ((fault, (link, words)), index) in found.iter().zip(misses).zip(0..) {
        assert!(fault["line"] == 3 + 2 * index && fault.to_string().contains(words), "{link}: {fault}");
    }
}

#[test]
fn drafts_are_counted_and_included_only_on_request() {
    let site = site("Text.");
    site.build().exits(0).says("1 draft skipped");
    assert!(!site.path("public/wip").exists());
    site.write("content/b.md", "[[Unfinished]]");
    site.run(&["build", "--drafts"]).exits(0).never_says("skipped");
    assert!(site.page("wip/").contains("Unfinished"));
}

#[test]
fn an_essay_lists_each_other_essay_that_links_to_it_once() {
    let site = site("[[heat]], [again](../hot.md) and [[From]].");
    site.build().exits(0);
    assert_eq!(site.page("heat/").matches("href=\"/games/a/from/\"").count(), 1);
    assert!(!site.page("one/twin/").contains("/a/from/"));
}

fn build(front_matters: [&str; 2]) -> (Site, Run) {
    let [a, b] = front_matters.map(|front| format!("---\n{front}\n---\nText.\n"));
    let site = Site::with(&[("content/a.md", &a), ("content/b.md", &b)]);
    let run = site.build();
    (site, run)
}

#[test]
fn two_claimants_to_one_place_are_both_named() {
    for pair in [
        ["title: A", "slug: A"],
        ["title: A", "aliases: [/a/]"],
        ["aliases: [old]", "aliases: [/old/index.html]"],
        ["aliases: [x.html]", "aliases: [x.html/y]"],
        ["ladder: Hot\nrung: 1", "ladder: hot\nrung: 1"],
    ] {
        build(pair).1.exits(2).says("content/a.md").says("content/b.md");
    }
    build(["title: A", "aliases: [404.html]"]).1.exits(2).says("content/b.md:2");
}

#[test]
fn tags_and_ladders_ignore_letter_case() {
    let (site, run) =
        build(["tags: [Hot games, HOT GAMES]\nladder: Up\nrung: 10", "tags: [hot-games]\nladder: up\nrung: 9"]);
    run.exits(0);
    let (tag, ladder) = (site.page("tags/hot-games/"), site.page("ladders/up/"));
    assert_eq!([tag.matches("href=\"/a/\"").count(), tag.matches("href=\"/b/\"").count()], [1, 1]);
    assert!(ladder.find("href=\"/b/\"").unwrap() < ladder.find("href=\"/a/\"").unwrap());
}
