//! The ids of a page. Those made for claims and notes hold an underscore, which no slug does.

use std::collections::HashMap;

use super::Writer;
use super::raw::attributes;
use crate::diag::{Diagnostic, Span};
use crate::essay::{Element, Node, Placed, slug};

#[derive(Default)]
pub struct Ids {
    /// Each with where the author gave it, if so.
    taken: HashMap<String, Option<Span>>,
    /// The last number put after each slug that several headings share.
    repeats: HashMap<String, usize>,
}

impl Ids {
    pub fn add(&mut self, id: String) -> String {
        self.taken.entry(id.clone()).or_default();
        id
    }

    /// `walls`, then `walls-1`.
    pub fn for_heading(&mut self, text: &str) -> String {
        let base = Some(slug(text)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| "section".to_owned());
        let mut id = base.clone();
        while self.taken.contains_key(&id) {
            let repeats = self.repeats.entry(base.clone()).or_default();
            *repeats += 1;
            id = format!("{base}-{repeats}");
        }
        self.add(id)
    }

    pub fn into_sorted(self) -> Vec<String> {
        let mut ids: Vec<String> = self.taken.into_keys().collect();
        ids.sort();
        ids
    }
}

impl Writer<'_> {
    /// The ids that the author chose come first, wherever they are.
    pub(super) fn reserve_ids(&mut self) {
        let essay = self.essay;
        for id in essay.title_id.iter().chain(essay.figures.iter().filter_map(|figure| figure.label.as_ref())) {
            self.reserve(id);
        }
        for nodes in std::iter::once(&essay.body).chain(essay.footnotes.iter().map(|footnote| &footnote.body)) {
            self.reserve_within(nodes);
        }
    }

    fn reserve_within(&mut self, nodes: &[Node]) {
        for node in nodes {
            match node {
                Node::Element(element, children) => {
                    if let Element::Heading { id: Some(id), .. } = element {
                        self.reserve(id);
                    }
                    self.reserve_within(children);
                }
                Node::Html(html) => {
                    for attribute in attributes(html.text()).iter().filter(|attribute| attribute.is(&["id", "name"])) {
                        self.ids.add(attribute.value.to_string());
                    }
                }
                _ => {}
            }
        }
    }

    fn reserve(&mut self, id: &Placed<String>) {
        if let Some(Some(first)) = self.ids.taken.insert(id.value.clone(), Some(id.span.clone())) {
            let fault = Diagnostic::error(id.span.clone(), format!("the name `{}` is given to two places", id.value));
            self.rendered.diagnostics.push(fault.related(first, "also here").hint("rename one of them"));
        }
    }

    /// A link may name the heading that became the title.
    pub(super) fn title_anchor(&mut self) {
        if self.essay.front.title.is_none() {
            let given = self.essay.title_id.as_ref().map(|id| id.value.clone());
            let id = given.unwrap_or_else(|| self.ids.for_heading(&self.rendered.title.text));
            self.anchor(&id);
        }
    }
}
