//! The author's own HTML. It passes through as typed, but for its links, which are resolved like any others.

use std::borrow::Cow;
use std::ops::Range;

use super::Writer;
use crate::diag::Excerpt;
use crate::render::LinkKind;
use crate::render::markup::{Piece, Shown};

/// What opens and what closes text in which nothing is a tag.
const OPAQUE: [(&str, &str); 4] =
    [("<!--", "-->"), ("<script", "</script"), ("<style", "</style"), ("<textarea", "</textarea")];

pub(super) struct Attribute<'a> {
    name: &'a str,
    pub value: Cow<'a, str>,
    /// Of the value, with its quotes.
    range: Range<usize>,
}

impl Attribute<'_> {
    pub fn is(&self, names: &[&str]) -> bool {
        names.iter().any(|name| name.eq_ignore_ascii_case(self.name))
    }
}

impl Writer<'_> {
    pub(super) fn raw_html(&mut self, html: &Excerpt) {
        let (text, mut written) = (html.text(), 0);
        for attribute in attributes(text).into_iter().filter(|attribute| attribute.is(&["href", "src", "poster"])) {
            let link = self.add_link(LinkKind::Html, &attribute.value, &html.span(attribute.range.clone()));
            self.html(format_args!("{}\"", &text[written..attribute.range.start]));
            self.out.push(Shown::NOT_LABEL, Piece::Address(link));
            self.html('"');
            written = attribute.range.end;
        }
        self.html(&text[written..]);
    }
}

/// Those that have a value, in order.
pub(super) fn attributes(html: &str) -> Vec<Attribute<'_>> {
    let lower = html.to_ascii_lowercase();
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = html[at..].find('<').map(|start| at + start) {
        at = start + 1;
        if html[at..].starts_with(|c: char| c.is_ascii_alphabetic()) {
            at = read_tag(html, at, &mut found);
        }
        if let Some((_, close)) = OPAQUE.iter().find(|(open, _)| lower[start..].starts_with(open)) {
            at = lower[at..].find(close).map_or(html.len(), |end| at + end);
        }
    }
    found
}

/// Reads from a tag's name to its `>`, and returns where that is.
fn read_tag<'a>(html: &'a str, mut at: usize, found: &mut Vec<Attribute<'a>>) -> usize {
    let until = |from: usize, stop: &dyn Fn(char) -> bool| html[from..].find(stop).map_or(html.len(), |end| from + end);
    let past_space = |from| until(from, &|c| !c.is_whitespace());
    while at < html.len() && !html[at..].starts_with('>') {
        let name = &html[at..until(at, &|c| c.is_whitespace() || c == '=' || c == '>')];
        at = past_space(at + name.len());
        if html[at..].starts_with('=') {
            let start = past_space(at + 1);
            let quote = html[start..].chars().next().filter(|c| matches!(c, '"' | '\''));
            let inner = start + usize::from(quote.is_some());
            let stop = until(inner, &|c| quote.map_or(c.is_whitespace() || c == '>', |quote| c == quote));
            if stop == html.len() {
                return stop;
            }
            let end = stop + usize::from(quote.is_some());
            found.push(Attribute {
                name,
                value: html_escape::decode_html_entities(&html[inner..stop]),
                range: start..end,
            });
            at = past_space(end);
        }
    }
    at
}
