//! Fences: statements, figures, and code that must not be either by mistake.

use super::markdown::Mode;
use super::parse::Parser;
use super::{Figure, Node, Placed, Program, directive, live, slug};
use crate::diag::{Diagnostic, Excerpt, slips};

const LIVE_NAMES: [&str; 2] = ["cgt", "figure"];

/// The live fence that an info string names or nearly names: `ctg`, `{.cgt}`, `figure:table`.
pub fn meant(info: &str) -> Option<&'static str> {
    let name = info.trim().trim_start_matches(['{', '.', ' ', '=', '"']);
    let word = name.split(char::is_whitespace).next()?;
    let letters = word.split(|c: char| !c.is_alphanumeric()).next()?;
    LIVE_NAMES.into_iter().find(|live| {
        let is_prefix = word.get(..live.len()).is_some_and(|start| start.eq_ignore_ascii_case(live));
        is_prefix || slips(word, live) <= 1 || slips(letters, live) <= 1
    })
}

impl Parser {
    /// `block` runs from the opening fence to the closing one, and `contents` is the lines between them.
    pub(super) fn fence(&mut self, block: &Excerpt, contents: Excerpt, is_closed: bool) -> Node {
        let line = block.slice(0..block.text().find('\n').unwrap_or(block.text().len())).trim();
        let sign = if line.text().starts_with('~') { '~' } else { '`' };
        let marks = &line.text()[..line.text().len() - line.text().trim_start_matches(sign).len()];
        let info = line.slice(marks.len()..line.text().len()).trim();
        let name = info.text().split(char::is_whitespace).next().unwrap_or_default();
        let rest = info.slice(name.len()..info.text().len()).trim();

        if !is_closed || hides_a_claim(contents.text(), marks) {
            let fault = Diagnostic::error(line.whole_span(), "this fence is never closed")
                .label("what follows would be taken as part of it")
                .hint(format!("end it with a line of {marks}, indented and quoted as it is"));
            let longer = "to show one fence inside another, make the outer one longer";
            self.diagnostics.push(if is_closed { fault.hint(longer) } else { fault });
        } else if name.eq_ignore_ascii_case("figure") {
            self.ledger.settle(&line.whole_span());
            return self.figure(if rest.text().is_empty() { &info } else { &rest }, rest.text(), &contents);
        } else if name.eq_ignore_ascii_case("cgt") {
            let shown = rest.text().eq_ignore_ascii_case("show");
            if !shown && !rest.text().is_empty() {
                let fault = Diagnostic::error(rest.whole_span(), "only `show` can follow `cgt`");
                self.diagnostics
                    .push(fault.hint("write `cgt` or `cgt show`, and start the statements on the next line"));
            }
            self.ledger.settle(&block.whole_span());
            self.essay.programs.push(Program { text: contents, shown });
            return Node::Program(self.essay.programs.len() - 1);
        } else if let Some(live) = meant(info.text()) {
            let message = format!("this fence's name is nearly `{live}`, but it would not be checked");
            let example = if live == "cgt" { "`cgt` or `cgt show`" } else { "`figure`, a space and the kind" };
            let hint = format!("write {example}, or `text` to show it as code");
            self.diagnostics.push(Diagnostic::error(info.whole_span(), message).hint(hint));
        } else if info.text().split('`').skip(1).any(|rest| live::opening(rest).is_some()) {
            let fault = Diagnostic::error(info.whole_span(), "a live span after a fence's name would not be checked");
            self.diagnostics.push(fault.hint("move it to a paragraph of its own"));
        }
        self.ledger.settle(&block.whole_span());
        Node::CodeBlock { language: name.to_owned(), text: contents.text().to_owned() }
    }

    fn figure(&mut self, place: &Excerpt, kind: &str, contents: &Excerpt) -> Node {
        let (entries, faults) = directive::split(contents);
        let directive = crate::figures::Directive { kind: kind.to_owned(), span: place.whole_span(), entries };
        let mut figure =
            Figure { whole: faults.is_empty(), label: None, caption: None, alt: None, headers: Vec::new(), directive };
        self.diagnostics.extend(faults);
        for entry in &figure.directive.entries {
            if let Some(header) = &entry.argument {
                figure.headers.push(Placed { value: self.markdown(header, Mode::Phrase), span: header.whole_span() });
            }
            if entry.is("caption") {
                figure.caption = Some(self.markdown(&entry.value, Mode::Phrase));
            } else if entry.is("alt") {
                figure.alt = Some(self.markdown(&entry.value, Mode::Phrase));
            } else if entry.is("label") && !entry.value.text().is_empty() {
                figure.label = Some(self.label(&entry.value));
            }
        }
        self.essay.figures.push(figure);
        Node::Figure(self.essay.figures.len() - 1)
    }

    /// Registers the label of the figure that is being read.
    fn label(&mut self, written: &Excerpt) -> Placed<String> {
        let (label, span) = (written.text().trim_start_matches(['@', '#']), written.whole_span());
        let lower = label.to_lowercase();
        let hint = || format!("write `label: fig-{}`", slug(lower.strip_prefix("fig").unwrap_or(&lower)));
        if label.is_empty() || !label.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            let fault = Diagnostic::error(span.clone(), "a label is made of letters, digits and hyphens");
            self.diagnostics.push(fault.hint(hint()));
        } else if !lower.starts_with("fig-") {
            let warning = Diagnostic::warning(span.clone(), "`@` can cite only a label that starts with `fig-`");
            self.diagnostics.push(warning.hint(hint()));
        }
        self.essay.labels.entry(lower.clone()).or_insert(self.essay.figures.len());
        Placed { value: lower, span }
    }
}

/// Whether a fence runs on past the opening of the next, whose end then passes for its own, and takes in a claim.
fn hides_a_claim(contents: &str, marks: &str) -> bool {
    let infos = contents.lines().filter_map(|line| line.trim_start_matches([' ', '>']).strip_prefix(marks));
    let infos: Vec<&str> = infos.map(|info| info.trim_start_matches(['`', '~'])).collect();
    infos.iter().any(|info| meant(info).is_some())
        || (infos.iter().any(|info| !info.trim().is_empty() && !info.contains('`'))
            && contents.split('`').skip(1).any(|rest| live::opening(rest).is_some()))
}
