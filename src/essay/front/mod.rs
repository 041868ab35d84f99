//! Front matter, in YAML or TOML.

use jiff::civil::Date;

use crate::diag::{Excerpt, Span};

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub struct Placed<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct FrontMatter {
    /// Inline Markdown.
    pub title: Option<Excerpt>,
    /// Inline Markdown.
    pub summary: Option<Excerpt>,
    pub date: Option<Date>,
    pub updated: Option<Date>,
    /// As typed, none of them empty.
    pub tags: Vec<Placed<String>>,
    pub ladder: Option<Placed<String>>,
    pub rung: Option<Placed<i64>>,
    pub draft: bool,
    /// As typed: whether it makes an address is for the site to judge.
    pub slug: Option<Placed<String>>,
    /// As typed.
    pub aliases: Vec<Placed<String>>,
    pub extra: serde_json::Map<String, serde_json::Value>,
}
