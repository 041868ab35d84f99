//! Writes the page from the tree and what was computed for it.

mod blocks;
mod evidence;
mod figure;
mod footnotes;
mod ids;
mod inline;
mod quotes;
mod raw;

use std::fmt::Display;

use super::compute::Computed;
use super::markup::{Escaped, Piece, Shown};
use super::plain::Plain;
use super::{Link, LinkKind, Markup, Phrase, Rendered};
use crate::diag::Span;
use crate::essay::{Essay, Node};

pub fn write(essay: &Essay, computed: &Computed) -> Rendered {
    let mut writer = Writer {
        essay,
        computed,
        rendered: Rendered::default(),
        out: Markup::default(),
        state: State::default(),
        after_link: None,
        ids: ids::Ids::default(),
        notes: footnotes::Notes::default(),
        quotes: quotes::Quotes::default(),
        marks: 0,
    };
    writer.reserve_ids();
    writer.index_footnotes();
    writer.rendered.title = writer.phrase(&essay.title);
    writer.rendered.summary = essay.summary.as_ref().map(|summary| writer.phrase(summary));
    writer.state.has_margin = true;
    writer.title_anchor();
    writer.nodes(&essay.body);
    writer.footnotes();

    let plain = writer.plain();
    let Writer { mut rendered, mut out, ids, .. } = writer;
    out.shrink();
    rendered.body = out;
    rendered.ids = ids.into_sorted();
    rendered.claims.sort_by_key(|claim| claim.span.range().start);
    rendered.text = plain.of(&essay.body);
    for footnote in &essay.footnotes {
        rendered.text.extend([" ", &plain.of(&footnote.body)]);
    }
    rendered
}

struct Writer<'a> {
    essay: &'a Essay,
    computed: &'a Computed,
    rendered: Rendered,
    out: Markup,
    state: State,
    /// Inside a link, the marks and note numbers that must wait for its end, since they can be pressed too.
    after_link: Option<Markup>,
    ids: ids::Ids,
    notes: footnotes::Notes,
    quotes: quotes::Quotes,
    /// How many claims have been given an id.
    marks: usize,
}

/// Where in the page the writer is.
#[derive(Clone, Default)]
struct State {
    /// Whether a footnote cited here can stand in the margin beside it.
    has_margin: bool,
    /// Whether this is written twice, and this is the time that does not count.
    is_copy: bool,
    /// Where links to the claims here should lead, if the claims themselves may be out of sight.
    anchor: Option<String>,
}

impl<'a> Writer<'a> {
    fn plain(&self) -> Plain<'a> {
        Plain { essay: self.essay, computed: self.computed }
    }

    fn html(&mut self, html: impl Display) {
        self.out.push_html(Shown::ALWAYS, html);
    }

    fn only(&mut self, shown: Shown, html: impl Display) {
        self.out.push_html(shown, html);
    }

    fn within(&mut self, state: State, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.state, state);
        write(self);
        self.state = outer;
    }

    fn without_margin(&mut self, write: impl FnOnce(&mut Self)) {
        self.within(State { has_margin: false, ..self.state.clone() }, write);
    }

    /// What `write` writes, kept out of the page.
    fn capture(&mut self, write: impl FnOnce(&mut Self)) -> Markup {
        let page = std::mem::take(&mut self.out);
        self.without_margin(write);
        std::mem::replace(&mut self.out, page)
    }

    fn phrase(&mut self, nodes: &[Node]) -> Phrase {
        self.quotes = quotes::Quotes::default();
        Phrase { markup: self.capture(|writer| writer.nodes(nodes)), text: self.plain().of(nodes) }
    }

    /// Writes what cannot stand inside a link.
    fn outside_link(&mut self, shown: Shown, write: impl FnOnce(&mut Self)) {
        let markup = self.capture(write);
        self.after_link.as_mut().unwrap_or(&mut self.out).append(shown, &markup);
    }

    /// Adds to the list for the site to resolve, and gives the index.
    fn add_link(&mut self, kind: LinkKind, target: &str, span: &Span) -> usize {
        self.rendered.links.push(Link { kind, target: target.to_owned(), span: span.clone() });
        self.rendered.links.len() - 1
    }

    /// The opening tag of a link, which a label leaves out.
    fn open_link(&mut self, link: usize, attributes: impl Display) {
        self.only(Shown::NOT_LABEL, "<a href=\"");
        self.out.push(Shown::NOT_LABEL, Piece::Address(link));
        self.only(Shown::NOT_LABEL, format_args!("\"{attributes}>"));
    }

    /// A link to a place in this page. It is resolved like any other, since a feed needs its whole address.
    fn open_local_link(&mut self, id: &str, span: &Span, attributes: impl Display) {
        let link = self.add_link(LinkKind::Url, &format!("#{id}"), span);
        self.open_link(link, attributes);
    }

    fn anchor(&mut self, id: &str) {
        self.only(Shown::PAGE, format_args!("<span class=\"anchor\" id=\"{}\"></span>", Escaped(id)));
    }
}
