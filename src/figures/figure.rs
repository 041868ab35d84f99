//! One figure while it is being made: its keys, their values, and the frame around its picture.

use super::keys::listed;
use super::svg::{Label, Svg};
use super::{Context, Directive, Entry, Faults, Inline};
use crate::diag::{Diagnostic, Span, nearest};
use crate::engine::{self, Number, Solver};
use crate::lang::syntax::{parse_clauses, parse_expression};
use crate::lang::{self, Evaluator, Value};
use crate::math::Typesetter;

/// The pixels that a figure can count on, on a telephone and in the margin.
const NARROWEST: f64 = 322.0;
const NARROWEST_MARGIN: f64 = 238.0;

pub struct Figure<'a> {
    directive: &'a Directive,
    pub evaluator: &'a Evaluator,
    pub typesetter: &'a Typesetter,
    pub alt: Option<&'a str>,
    /// Each entry that has a header, with that header rendered.
    headers: Vec<(&'a Entry, Inline)>,
}

impl<'a> Figure<'a> {
    pub fn new<'c: 'a>(directive: &'a Directive, context: &mut Context<'c>) -> Self {
        let headed = directive.entries.iter().filter_map(|entry| Some((entry, entry.argument.as_ref()?)));
        let headers = headed.map(|(entry, header)| (entry, (context.inline)(header))).collect();
        Self { directive, evaluator: context.evaluator, typesetter: context.typesetter, alt: context.alt, headers }
    }

    pub fn entry(&self, key: &str) -> Option<&'a Entry> {
        self.directive.get(key)
    }

    pub fn entries(&self, key: &str) -> impl Iterator<Item = &'a Entry> {
        self.directive.entries.iter().filter(move |entry| entry.is(key))
    }

    /// An entry that the kind lists as required.
    pub fn required(&self, key: &str) -> &'a Entry {
        self.entry(key).expect("the keys are checked before a figure is drawn")
    }

    pub fn header(&self, entry: &Entry) -> Option<&Inline> {
        self.headers.iter().find(|(headed, _)| std::ptr::eq(*headed, entry)).map(|(_, header)| header)
    }

    /// An entry's header as a label, or its expression if it has none.
    pub fn title(&self, entry: &Entry) -> Label {
        let text = self.header(entry).map_or(entry.value.text(), |header| &header.text);
        self.called(text, self.width() * 0.8)
    }

    /// The place of a key's value, or of the kind's name if the key was left out.
    pub fn place(&self, key: &str) -> Span {
        self.entry(key).map_or_else(|| self.directive.span.clone(), |entry| entry.value.whole_span())
    }

    pub fn value(&self, key: &str) -> Result<Option<Value>, Diagnostic> {
        self.entry(key).map(|entry| self.evaluator.evaluate(&parse_expression(&entry.value)?)).transpose()
    }

    pub fn number(&self, key: &str) -> Result<Option<Number>, Diagnostic> {
        let number = |value: Value| self.evaluator.attempt(&self.place(key), |solver| value.to_number(solver));
        self.value(key)?.map(number).transpose()
    }

    /// False if it is left out.
    pub fn flag(&self, key: &str) -> Result<bool, Diagnostic> {
        if let Ok(truth) = self.choice(key, &[("true", true), ("false", false)]) {
            return Ok(truth.unwrap_or(false));
        }
        let hint = format!("write `{key}: true` or `{key}: false`");
        match self.value(key).map_err(|fault| fault.hint(&hint))? {
            Some(Value::Truth(truth)) => Ok(truth),
            _ => Err(Diagnostic::error(self.place(key), format!("`{key}` must be a truth value")).hint(hint)),
        }
    }

    /// One of a few words, in any letter case, bare or in quotes.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>, Diagnostic> {
        let Some(entry) = self.entry(key) else { return Ok(None) };
        let uncommented = entry.value.text().split('#').next().unwrap_or_default();
        let (typed, words) =
            (uncommented.trim().trim_matches(['"', '“', '”']), || choices.iter().map(|(word, _)| *word));
        match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed)) {
            Some((_, choice)) => Ok(Some(*choice)),
            None => Err(Diagnostic::error(self.place(key), format!("`{key}` must be {}", listed(words(), "or")))
                .did_you_mean(nearest(typed, words()))),
        }
    }

    /// The values of these entries for each case of `for`. There is at least one row.
    pub fn rows(&self, columns: &[&Entry]) -> Result<Vec<Vec<Value>>, Faults> {
        let columns = Faults::all(columns.iter().map(|entry| parse_expression(&entry.value)));
        let (clauses, columns) = Faults::both(parse_clauses(&self.required("for").value), columns)?;
        match self.evaluator.rows(&clauses, &columns) {
            Ok(rows) if rows.is_empty() => Err(self.empty("for").into()),
            Ok(rows) => Ok(rows),
            Err(first) => {
                // If the fault is in one column, the others may have faults of their own.
                let (faulty, others): (Vec<_>, Vec<_>) =
                    columns.iter().partition(|column| lies_in(&first, &column.span));
                let others = others.into_iter().filter(|_| !faulty.is_empty());
                let more = others.filter_map(|column| self.evaluator.rows(&clauses, [column]).err());
                Err(Faults([first].into_iter().chain(more).collect()))
            }
        }
    }

    /// Runs engine work under a budget of its own.
    pub fn solve<T>(&self, work: impl FnOnce(Solver<'_>) -> engine::Result<T>) -> Result<T, Diagnostic> {
        self.evaluator.solve(&self.place("of"), work)
    }

    /// Like [`Self::solve`], for work on values.
    pub fn attempt<T>(&self, work: impl FnOnce(Solver<'_>) -> lang::Result<T>) -> Result<T, Diagnostic> {
        self.evaluator.attempt(&self.place("of"), work)
    }

    pub fn empty(&self, key: &str) -> Diagnostic {
        Diagnostic::error(self.place(key), format!("`{key}` is empty, so the figure has nothing to show"))
            .hint("check its range and any `if`; `sitegen eval` shows what an expression gives")
    }

    pub fn too_large(&self, message: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        let key = ["of", "for", "rows"].into_iter().find(|key| self.entry(key).is_some());
        Diagnostic::error(self.place(key.unwrap_or_default()), message).label("too large to read").hint(hint)
    }

    /// The width to aim for, in the units of a drawing. At the size `text`, that much fits a telephone.
    pub fn width(&self) -> f64 {
        self.choice("size", &[("wide", 720.0), ("margin", 240.0)]).ok().flatten().unwrap_or(420.0)
    }

    /// A drawing as the figure's picture. `description` says what it shows, unless the author has said so.
    pub fn picture(&self, svg: &Svg, description: &str) -> String {
        let markup = svg.markup(self.alt.unwrap_or(description));
        let room = self.choice("size", &[("margin", NARROWEST_MARGIN)]).ok().flatten().unwrap_or(NARROWEST);
        // What may scroll must be within reach of the keyboard.
        let focus = if svg.least_width() > room { " tabindex=\"0\"" } else { "" };
        format!("<div class=\"scroll\"{focus}>{markup}</div>")
    }

    /// The picture of a kind that is one drawing, with its description.
    pub fn drawn_by(&self, drawing: fn(&Figure) -> Result<(Svg, String), Faults>) -> Result<String, Faults> {
        drawing(self).map(|(svg, description)| self.picture(&svg, &description))
    }
}

fn lies_in(fault: &Diagnostic, place: &Span) -> bool {
    fault.span().is_some_and(|span| place.to(span) == *place && span.source().name() == place.source().name())
}
