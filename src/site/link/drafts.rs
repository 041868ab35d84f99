//! A draft's pictures are as unpublished as its words.

use std::sync::Arc;

use foldhash::HashSet;
use percent_encoding::percent_decode_str;

use super::Surroundings;
use super::url::{folder, relative};
use crate::diag::Source;
use crate::site::files::{File, base_name, inner_name};
use crate::site::model::{Site, Target};

/// Removes each file that a draft names, unless anything published might use it. `theme` is the site's own templates
/// and stylesheets.
pub fn withhold_images(images: &mut Vec<File>, site: &Site, around: &Surroundings<'_>, theme: &[Arc<Source>]) {
    if around.drafts.is_empty() || images.is_empty() {
        return;
    }
    let drafts: Vec<_> = around
        .drafts
        .iter()
        .map(|draft| (folder(inner_name(&draft.file)).to_lowercase(), folded(draft.source.text())))
        .collect();
    let targets =
        site.essays.iter().flat_map(|page| &page.targets).chain(site.ladders.iter().flat_map(|ladder| &ladder.targets));
    let linked: HashSet<_> = targets
        .filter_map(|target| match target {
            Target::Here { href, .. } => href.split(['?', '#']).next(),
            _ => None,
        })
        .collect();
    // A template can make a link of anything in `extra`.
    let extras = site.essays.iter().map(|page| &page.extra).filter(|extra| !extra.is_empty());
    let extras = extras.map(|extra| format!("{extra:?}")).chain([format!("{:?}", site.config.extra)]);
    let sources = theme
        .iter()
        .chain(around.essays.iter().map(|essay| &essay.source).filter(|source| source.text().contains("srcset")));
    let unresolved: String =
        extras.map(|extra| folded(&extra)).chain(sources.map(|source| folded(source.text()))).collect();

    images.retain(|image| {
        let name = image.inner_name().to_lowercase();
        let is_in_draft = drafts
            .iter()
            .any(|(folder, text)| names(text, &relative(folder, &name)) || names(text, &format!("/{name}")));
        !is_in_draft
            || linked.contains(site.config.base_url.href(image.inner_name()).as_str())
            || unresolved.contains(base_name(&name))
    });
}

/// Without the differences that a link's target may have from its file's name.
fn folded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().to_lowercase()
}

/// Whether the path stands whole, as the target of a link or the value of an attribute.
fn names(text: &str, path: &str) -> bool {
    text.match_indices(path).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + path.len()..]);
        let before = before.strip_suffix("./").unwrap_or(before).trim_end();
        (before.ends_with(['(', '<', '"', '\'', '=']) || before.ends_with("]:"))
            && after.chars().next().is_none_or(|c| c.is_whitespace() || ")>\"'#?".contains(c))
    })
}
