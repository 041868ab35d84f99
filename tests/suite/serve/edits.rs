//! Whatever the preview keeps between builds, its pages are those of a cold build.

use std::fs;

use fastrand::Rng;

use super::Server;
use crate::support::{SITE_TOML, Site};

const ESSAYS: usize = 5;

fn essay(rng: &mut Rng, number: usize) -> String {
    let (n, other) = (rng.u32(0..3), rng.usize(0..ESSAYS));
    let pieces = [
        format!("Plain words {n}."),
        format!("See [[e{other}]] and [more](e{other}.md)."),
        format!("`= shifted({n})`"),
        "`= base`, `= width(^)`".to_owned(),
        format!("`! all(g + {n} > g - 1 for g in day(2))`"),
        r"$\own + \val{base}$".to_owned(),
        format!("## Part {n}"),
        "```figure table\nfor: x in 1..2\ncolumn X: shifted(x)\n```".to_owned(),
    ];
    let mut body: Vec<_> = (0..3).map(|_| pieces[rng.usize(..pieces.len())].clone()).collect();
    if rng.bool() {
        body.push(format!("```cgt\nlet base = {n}\n```"));
    }
    let front = format!("title: Essay {n} of {number}\ntags: [t{n}]\nladder: l{}\ndate: 2024-01-0{}", n % 2, other + 1);
    format!("---\n{front}\n---\n{}\n", body.join("\n\n"))
}

fn gate(rng: &mut Rng) -> String {
    let hiding = if rng.bool() { "let width(g) = 7\n" } else { "" };
    let [a, b] = [(); 2].map(|()| rng.u32(1..4));
    format!("{hiding}let base = {a}\nlet step = {b}\nlet shifted(x) = x + step + *\nclaim shifted(0) > 0\n")
}

fn config(rng: &mut Rng) -> String {
    let [a, b] = [(); 2].map(|()| rng.u32(1..4));
    format!("{SITE_TOML}[macros]\nown = 'x_{a}'\n[ladders.l0]\ntitle = 'Ladder {b} `= base`'\n")
}

#[test]
fn after_random_edits_every_page_equals_a_cold_build() {
    let (site, mut rng) = (Site::bare(), Rng::with_seed(9));
    site.write("site.toml", config(&mut rng));
    site.write("gate/a.cgt", gate(&mut rng));
    (0..ESSAYS).for_each(|number| site.write(&format!("content/e{number}.md"), essay(&mut rng, number)));
    let server = Server::start(&site);
    let base_url = format!("http://{}/", server.address);
    for _ in 0..30 {
        match rng.usize(0..ESSAYS + 5) {
            number @ 0..ESSAYS => site.write(&format!("content/e{number}.md"), essay(&mut rng, number)),
            ESSAYS => site.write("site.toml", config(&mut rng)),
            6 if site.path("content/extra.md").exists() => fs::remove_file(site.path("content/extra.md")).unwrap(),
            6 => site.write("content/extra.md", essay(&mut rng, ESSAYS)),
            _ => site.write("gate/a.cgt", gate(&mut rng)),
        }
        site.run(&["build", "--drafts", "--base-url", &base_url]).exits(0);
        let cold = site.files("public");
        for (name, bytes) in cold.iter().filter(|(name, _)| !name.starts_with("theme/") && *name != ".sitegen") {
            server.until(&format!("/{name}"), |reply| reply.split().0.as_bytes() == bytes);
        }
    }
}
