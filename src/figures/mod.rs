//! Figures: from a directive, through the evaluator, to SVG or a table.

mod axes;
mod boards;
mod cells;
mod diagrams;
mod directive;
mod faults;
mod figure;
mod items;
mod keys;
mod kinds;
mod notation;
mod svg;
#[cfg(test)]
mod testing;

pub use boards::in_line as board_in_line;
pub use directive::{Directive, Entry};
use faults::Faults;
use figure::Figure;
use keys::Key;

use crate::diag::{Diagnostic, Excerpt, nearest};
use crate::lang::Evaluator;
use crate::math::Typesetter;

/// What a figure needs from its essay.
pub struct Context<'a> {
    pub evaluator: &'a Evaluator,
    pub typesetter: &'a Typesetter,
    /// The author's `alt`, as plain text.
    pub alt: Option<&'a str>,
    /// Renders a header's Markdown and checks its claims. The caller keeps the faults.
    pub inline: &'a mut dyn FnMut(&Excerpt) -> Inline,
}

#[derive(Clone, Debug, Default)]
pub struct Inline {
    pub html: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Picture {
    /// The kind's name in lower case.
    pub kind: &'static str,
    pub html: String,
}

/// A kind of figure.
struct Kind {
    name: &'static str,
    /// Its keys, beside those that every kind takes.
    keys: &'static [Key],
    /// Runs only on a directive that keeps to the keys.
    draw: fn(&Figure) -> Result<String, Faults>,
}

pub fn draw(directive: &Directive, context: &mut Context) -> Result<Picture, Vec<Diagnostic>> {
    // This comes first, so that the claims in headers are checked whatever else is wrong.
    let figure = Figure::new(directive, context);
    let kind = kind_of(directive).map_err(|fault| vec![fault])?;
    let faults = keys::check(directive, kind);
    if !faults.is_empty() {
        return Err(faults);
    }
    let (mut html, shows_source) =
        Faults::both((kind.draw)(&figure), figure.flag("source")).map_err(|faults| faults.0)?;
    if shows_source {
        let source = html_escape::encode_text(&directive.source()).into_owned();
        html.insert_str(0, &format!("<pre class=\"directive\"><code>{source}</code></pre>"));
    }
    Ok(Picture { kind: kind.name, html })
}

fn kind_of(directive: &Directive) -> Result<&'static Kind, Diagnostic> {
    let (typed, names) = (directive.kind.as_str(), || kinds::ALL.iter().map(|kind| kind.name));
    kinds::ALL.iter().find(|kind| kind.name.eq_ignore_ascii_case(typed)).ok_or_else(|| {
        let fault = |message| Diagnostic::error(directive.span.clone(), message);
        let fault = match typed {
            "" => fault("this figure has no kind".to_owned()).hint("name one after `figure`, as in `figure table`"),
            _ => fault(format!("there is no kind of figure named `{typed}`")).did_you_mean(nearest(typed, names())),
        };
        fault.note(format!("the kinds are {}", keys::listed(names(), "and")))
    })
}

#[cfg(test)]
mod tests {
    use super::testing::html;

    #[test]
    fn the_source_is_shown_as_text_without_the_caption() {
        let figure = html("histogram", "of: [1 < 2]\ncaption: Words.\nSource: true");
        assert!(figure.starts_with("<pre class=\"directive\"><code>```figure histogram\nof: [1 &lt; 2]\n```</code>"));
    }

    #[test]
    fn a_picture_describes_itself_and_its_names_stay_text() {
        for kind in ["thermograph", "numberline", "bracket", "histogram"] {
            let figure = html(kind, "of: [*]\nnames: [\"<b>$x$\"]");
            assert!(figure.contains("role=\"img\" aria-label=\"") && figure.contains(">&lt;b&gt;$x$<"), "{figure}");
            assert!(!figure.contains("<b>") && !figure.contains(" id="), "{figure}");
        }
    }
}
