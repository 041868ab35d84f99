//! The site after linking: all that templates, the feed and the search index are made from.
//!
//! An *address* is a page's path from the site's root, not yet encoded: `a/my-essay/`, or empty for the front page.
//! [`BaseUrl::href`](super::config::BaseUrl::href) makes a link of it.

use std::sync::Arc;

use jiff::civil::Date;

use super::config::Config;
use crate::diag::Span;

pub struct Site {
    pub config: Arc<Config>,
    /// In the order of their files' names. Every `usize` that stands for an essay is an index into this.
    pub essays: Vec<Page>,
    /// The essay whose address is the front page's. It is in no ladder and no tag.
    pub home: Option<usize>,
    /// Those in `site.toml` first, in its order, and then the others by name. None is empty.
    pub ladders: Vec<Ladder>,
    /// By slug. None is empty.
    pub tags: Vec<Tag>,
    /// The gate's files that hold claims, by name.
    pub gate: Vec<GateFile>,
}

/// Inline Markdown, rendered.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// With no links and no evidence, so that it can stand inside a link.
    pub html: String,
    /// Not escaped.
    pub text: String,
}

/// An essay in its place in the site.
pub struct Page {
    /// `content/a/My Essay.md`
    pub file: String,
    pub address: String,
    /// Addresses that redirect here.
    pub aliases: Vec<String>,
    pub title: Phrase,
    pub summary: Option<Phrase>,
    pub date: Option<Date>,
    pub updated: Option<Date>,
    pub draft: bool,
    pub extra: serde_json::Value,
    /// Indices into [`Site::tags`], in the author's order.
    pub tags: Vec<usize>,
    pub rung: Option<Rung>,
    /// The other essays that link here, ascending.
    pub backlinks: Vec<usize>,
    pub headings: Vec<Heading>,
    pub claims: Vec<Claim>,
    /// The body's words, for search.
    pub text: String,
    pub body: Box<dyn Fn(Medium) -> String + Send + Sync>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Page,
    /// Absolute links, MathML alone, and no evidence.
    Feed,
}

pub struct Heading {
    pub level: u8,
    pub id: String,
    pub title: Phrase,
}

/// A claim or a value that was checked.
pub struct Claim {
    /// Its id in the essay's page, or on `/claims/` for one of the gate's.
    pub id: String,
    pub span: Span,
    /// The words before the colon of a `claim` statement.
    pub label: Option<String>,
    /// The claim as a reader sees it, without its evidence.
    pub html: String,
    /// As it was typed.
    pub expression: String,
    /// "held in all 36,850 cases"
    pub verdict: String,
}

pub struct GateFile {
    /// `gate/tiny.cgt`
    pub file: String,
    pub claims: Vec<Claim>,
}

/// `site.ladders[ladder].rungs[index]` is this essay; its neighbours there are the previous and the next.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub ladder: usize,
    pub index: usize,
}

pub struct Ladder {
    /// `ladders/NAME/`
    pub address: String,
    pub title: Phrase,
    pub description: Option<Phrase>,
    /// Essays, from the lowest rung.
    pub rungs: Vec<usize>,
}

pub struct Tag {
    /// `tags/NAME/`
    pub address: String,
    /// Plain text, as the first essay with this tag spells it.
    pub name: String,
    /// Ascending.
    pub essays: Vec<usize>,
}

impl Site {
    /// An essay's body as HTML. It is put together on each call, and not kept.
    pub fn body(&self, page: &Page, medium: Medium) -> String {
        (page.body)(medium)
    }
}
