//! From a source to an essay.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::audit::Ledger;
use super::markdown::Mode;
use super::{Element, Essay, FrontMatter, Node, front};
use crate::diag::{Diagnostic, Excerpt, Source, arrange};

/// More reports of one severity than this help nobody.
const MAX_REPORTS: usize = 1000;

/// What the parts of the parser share while they read one essay.
pub(super) struct Parser {
    pub essay: Essay,
    pub ledger: Ledger,
    pub diagnostics: Vec<Diagnostic>,
    /// The address and title of each link definition, by its label in lower case.
    pub definitions: Rc<HashMap<String, (String, String)>>,
    /// How many excerpts, one inside another, are being read.
    pub depth: usize,
}

/// The front matter alone, which is enough to tell a draft.
pub fn front_matter(source: &Arc<Source>) -> (FrontMatter, Vec<Diagnostic>) {
    let mut diagnostics = Vec::new();
    (front::read(source, &mut diagnostics).0, diagnostics)
}

/// The essay holds all that could be read, whatever the faults.
pub fn parse(source: &Arc<Source>) -> (Essay, Vec<Diagnostic>) {
    let mut parser = Parser::new(source);
    let length = source.text().len();
    let (front, start) = front::read(source, &mut parser.diagnostics);
    parser.essay.body = parser.markdown(&Excerpt::new(&source.span(start..length)), Mode::Blocks);
    parser.essay.summary = front.summary.as_ref().map(|summary| parser.markdown(summary, Mode::Phrase));
    parser.choose_title(front.title.as_ref());
    parser.essay.front = front;
    parser.finish(&Excerpt::whole(source))
}

/// Inline Markdown from outside any essay, as the title of an essay that has nothing else.
pub fn parse_phrase(excerpt: &Excerpt) -> (Essay, Vec<Diagnostic>) {
    let mut parser = Parser::new(excerpt.source());
    parser.essay.title = parser.markdown(excerpt, Mode::Phrase);
    parser.finish(excerpt)
}

impl Parser {
    fn new(source: &Arc<Source>) -> Self {
        Self {
            essay: Essay::empty(source),
            ledger: Ledger::default(),
            diagnostics: Vec::new(),
            definitions: Rc::default(),
            depth: 0,
        }
    }

    fn choose_title(&mut self, given: Option<&Excerpt>) {
        if let Some(title) = given {
            self.essay.title = self.markdown(title, Mode::Phrase);
            return;
        }
        let essay = &mut self.essay;
        let heading = essay.body.iter().position(|node| matches!(node, Node::Element(Element::Heading { .. }, _)));
        if let Some(Node::Element(Element::Heading { id, .. }, words)) = heading.map(|at| essay.body.remove(at)) {
            (essay.title, essay.title_id) = (words, id);
        }
        if essay.title.is_empty() {
            let file = std::path::Path::new(essay.source.name()).file_stem().unwrap_or_default();
            essay.title = vec![Node::Literal(file.to_string_lossy().into_owned())];
        }
    }

    fn finish(mut self, whole: &Excerpt) -> (Essay, Vec<Diagnostic>) {
        self.audit(whole);
        arrange(&mut self.diagnostics);
        let mut counts = [0; 2];
        self.diagnostics.retain(|diagnostic| {
            let count = &mut counts[usize::from(diagnostic.is_fault())];
            *count += 1;
            *count <= MAX_REPORTS
        });
        (self.essay, self.diagnostics)
    }
}
