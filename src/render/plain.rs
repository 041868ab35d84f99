//! Nodes as plain text, for titles, ids, `alt` and search.

use super::compute::Computed;
use crate::essay::{Element, Essay, Node};

pub struct Plain<'a> {
    pub essay: &'a Essay,
    pub computed: &'a Computed,
}

impl Plain<'_> {
    /// On one line.
    pub fn of(&self, nodes: &[Node]) -> String {
        let mut text = String::new();
        self.add(nodes, &mut text);
        // By bytes, since every word of the site passes through here on its way to the search index.
        let mut bytes = text.into_bytes();
        bytes.iter_mut().for_each(|byte| *byte = if *byte == b'\n' { b' ' } else { *byte });
        bytes.dedup_by(|next, last| (*next == b' ') & (*last == b' '));
        String::from_utf8(bytes).unwrap_or_default().trim().to_owned()
    }

    fn add(&self, nodes: &[Node], text: &mut String) {
        for node in nodes {
            match node {
                Node::Element(Element::WikiLink(target), words) if words.is_empty() => *text += &target.address,
                Node::Element(element, children) if element.is_inline() => self.add(children, text),
                Node::Element(_, children) => {
                    part(text);
                    self.add(children, text);
                    part(text);
                }
                Node::Text(prose) => *text += prose.text(),
                Node::Literal(words) | Node::Code(words) => *text += words,
                Node::CodeBlock { text: code, .. } => *text += code,
                Node::Html(html) => *text += &between_tags(html.text()),
                Node::LineBreak | Node::Rule => part(text),
                Node::Formula(index) => {
                    *text += self.computed.formulas[*index].as_ref().map_or("", |typeset| typeset.formula.text());
                }
                Node::Live(index) => match (&self.essay.lives[*index].words, &self.computed.lives[*index]) {
                    (Some(words), _) => self.add(&words.value, text),
                    (None, Some(checked)) => *text += &checked.shown.text,
                    (None, None) => {}
                },
                Node::Figure(index) => {
                    self.add(self.essay.figures[*index].caption.as_deref().unwrap_or_default(), text);
                    part(text);
                }
                Node::FigureReference(label) => {
                    text.extend(self.essay.figure_index(&label.value).map(|index| format!("Figure {}", index + 1)));
                }
                Node::Program(_) | Node::FootnoteReference(_) => {}
            }
        }
    }
}

/// Keeps the next word apart from the last.
fn part(text: &mut String) {
    if !text.is_empty() && !text.ends_with(' ') {
        text.push(' ');
    }
}

/// The words that a reader sees of raw HTML.
fn between_tags(html: &str) -> String {
    let is = |opening: &str| html.trim_start().get(..opening.len()).is_some_and(|it| it.eq_ignore_ascii_case(opening));
    if is("<!--") || is("<script") || is("<style") {
        return String::new();
    }
    let words = html.split('<').skip(1).filter_map(|tag| Some(tag.split_once('>')?.1));
    html_escape::decode_html_entities(&words.collect::<Vec<_>>().join(" ")).into_owned()
}
