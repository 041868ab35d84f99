//! Values in the cells of a table.

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::boards::{self, Scale};
use super::diagrams::{Detail, loopy_graph};
use super::{Faults, Figure};
use crate::diag::{Diagnostic, Span};
use crate::lang::typeset::{self, Run};
use crate::lang::{Value, print};

/// How cells that are read together are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Flush right, in the figures of the text.
    Integers,
    /// Flush right, and all in the figures of the formulas.
    Numbers,
    /// Centred, and all in the figures of the formulas.
    Games,
    /// Flush left.
    Words,
}

impl Setting {
    pub fn of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Self {
        let own = |value: &Value| match value {
            Value::Number(number) if number.is_integer() => Self::Integers,
            Value::Number(_) => Self::Numbers,
            // As from `decimal` and `percent`.
            Value::Text(text) if is_numeral(text) => Self::Integers,
            _ if value.is_game() => Self::Games,
            _ => Self::Words,
        };
        values.into_iter().map(own).max_by_key(|&setting| setting as u8).unwrap_or(Self::Words)
    }

    /// The attribute for a cell, with a further class.
    pub fn class(self, further: &str) -> String {
        let own = match self {
            Self::Integers | Self::Numbers => "numeric",
            Self::Games => "centred",
            Self::Words => "words",
        };
        format!(" class=\"{}\"", format!("{own} {further}").trim_end())
    }
}

fn is_numeral(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '−']).trim_end_matches('%');
    digits.starts_with(|c: char| c.is_ascii_digit()) && digits.chars().all(|c| c.is_ascii_digit() || ".,".contains(c))
}

impl Figure<'_> {
    /// A value as the HTML inside a cell. `place` is the expression that gave it.
    pub fn cell(&self, value: &Value, setting: Setting, place: &Span) -> Result<String, Faults> {
        if let Value::Loopy(game) = value
            && let Some((svg, words)) =
                self.evaluator.solve(place, |solver| loopy_graph(solver, game, Detail::Names))?
        {
            return Ok(svg.markup(&words));
        }
        let runs = self.evaluator.solve(place, |solver| match value {
            Value::Number(_) if matches!(setting, Setting::Numbers | Setting::Games) => {
                Ok(vec![Run::Math(print::tex(solver, value)?)])
            }
            _ => typeset::value(solver, value),
        })?;
        let html = |run: Run| match run {
            Run::Words(words) => Ok(encode_text(&words).into_owned()),
            Run::Math(tex) => self.formula(&tex, place),
            Run::Board { position, tex } => match boards::draw(&position, Scale::Cell) {
                Some(svg) => Ok(svg.markup(&boards::describe(&position))),
                None => self.formula(&tex, place),
            },
        };
        Ok(runs.into_iter().map(html).collect::<Result<_, Diagnostic>>()?)
    }

    fn formula(&self, tex: &str, place: &Span) -> Result<String, Diagnostic> {
        let formula = self.typesetter.render(tex, false).map_err(|error| {
            Diagnostic::error(place.clone(), format!("a value here cannot be typeset: {}", error.message))
        })?;
        Ok(formula.html().to_owned())
    }

    /// A table around these rows, which scrolls inside the figure if it is too wide.
    pub fn table(&self, class: &str, rows: &str) -> String {
        let label = self.alt.map(|alt| format!(" aria-label=\"{}\"", encode_double_quoted_attribute(alt)));
        let class = format!("computed {class}");
        format!(
            "<div class=\"scroll\" tabindex=\"0\"><table class=\"{}\"{}>{rows}</table></div>",
            class.trim_end(),
            label.unwrap_or_default()
        )
    }
}
