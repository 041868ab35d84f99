//! Evaluates and typesets all that an essay lists, whether or not its page shows it.

use std::sync::Arc;

use rayon::prelude::*;

use super::markup::{Escaped, Piece, Shown};
use super::plain::Plain;
use super::{Claim, Context, Counts, Markup, Phrase};
use crate::diag::{Diagnostic, Excerpt, Span};
use crate::essay::{Essay, Figure, Live, LiveKind, Math};
use crate::figures::{self, Picture};
use crate::lang::syntax::{self, Statement, parse_expression, parse_statements};
use crate::lang::typeset::{self, Run};
use crate::lang::{Evaluator, Value, print, reading};
use crate::math::{Formula, Typesetter};

/// On each side of a header's index, where a picture shows that header. No source holds it: see `Source::decode`.
pub const HEADER_MARK: char = '\0';
/// Longer values are left out of a verdict.
const LONGEST_VERDICT: usize = 80;

/// One result for each item in the essay's lists. An item that failed has none.
#[derive(Default)]
pub struct Computed {
    pub lives: Vec<Option<Checked>>,
    pub formulas: Vec<Option<Typeset>>,
    /// The claims of each `cgt` fence, with no ids yet.
    pub programs: Vec<Vec<Claim>>,
    pub pictures: Vec<Option<Picture>>,
}

pub struct Checked {
    /// The claim or the value, typeset. It is empty if the author's words stand for it.
    pub shown: Phrase,
    pub verdict: String,
    /// Whether it could have been false, as all but a bare value could.
    pub asserts: bool,
}

pub struct Typeset {
    pub formula: Arc<Formula>,
    /// One for each `\val`.
    pub verdicts: Vec<String>,
}

type Faults = Vec<Diagnostic>;

pub fn compute(essay: &Essay, context: &Context<'_>, diagnostics: &mut Faults) -> Computed {
    let mut programs = Vec::new();
    for program in &essay.programs {
        let (statements, faults) = parse_statements(&program.text);
        programs.push(statements);
        diagnostics.extend(faults);
    }
    let (evaluator, faults) = context.gate.with_definitions(programs.iter().flatten());
    diagnostics.extend(faults);
    let tools = Tools { evaluator: &evaluator, typesetter: context.typesetter };

    let is_figure = |live: &Live| live.kind == LiveKind::Value && live.words.is_some();
    let (formulas, (lives, claims)) = rayon::join(
        || each(&essay.formulas, |math| tools.formula(math).map(Some)),
        || {
            rayon::join(
                || each(&essay.lives, |live| if is_figure(live) { Ok(None) } else { tools.live(live, "") }),
                || programs.par_iter().map(|program| each(program, |one| tools.statement(one))).collect::<Vec<_>>(),
            )
        },
    );
    let mut computed = Computed {
        formulas: keep(formulas, diagnostics),
        lives: keep(lives, diagnostics),
        programs: claims.into_iter().map(|claims| keep(claims, diagnostics).into_iter().flatten().collect()).collect(),
        pictures: Vec::new(),
    };

    // Authors' own figures and pictures need the plain text of words that may hold any of the above.
    let plain = Plain { essay, computed: &computed };
    let (readings, pictures) = rayon::join(
        || {
            each(&essay.lives, |live| match &live.words {
                Some(words) if is_figure(live) => tools.live(live, &plain.of(&words.value)),
                _ => Ok(None),
            })
        },
        || each(&essay.figures, |figure| figure.whole.then(|| tools.picture(figure, &plain)).transpose()),
    );
    for (result, reading) in computed.lives.iter_mut().zip(keep(readings, diagnostics)) {
        *result = result.take().or(reading);
    }
    computed.pictures = keep(pictures, diagnostics);
    computed
}

fn each<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<Option<R>, Faults> + Send + Sync,
) -> Vec<Result<Option<R>, Faults>> {
    items.par_iter().map(work).collect()
}

fn keep<R>(results: Vec<Result<Option<R>, Faults>>, diagnostics: &mut Faults) -> Vec<Option<R>> {
    results.into_iter().map(|result| result.map_err(|faults| diagnostics.extend(faults)).ok().flatten()).collect()
}

impl Computed {
    pub fn counts(&self) -> Counts {
        let spans = self.lives.iter().flatten().filter(|checked| checked.asserts).count();
        Counts {
            figures: self.pictures.len(),
            formulas: self.formulas.len(),
            claims: spans + self.programs.iter().map(Vec::len).sum::<usize>(),
        }
    }
}

/// Checks a `claim` statement, which sees the definitions of `context.gate`.
pub fn statement_claim(claim: &syntax::Claim, id: String, context: &Context<'_>) -> Result<Claim, Diagnostic> {
    let Context { gate: evaluator, typesetter, .. } = *context;
    let verdict = evaluator.check_claim(claim)?.verdict();
    // No sentence depends on it, so a statement that is too large to typeset is shown by its expression alone.
    let shown = Tools { evaluator, typesetter }.claim(&claim.expr).unwrap_or_default();
    Ok(Claim {
        id,
        span: claim.span.clone(),
        label: claim.label.clone(),
        markup: shown.markup,
        expression: claim.expr.span.text().to_owned(),
        verdict,
    })
}

#[derive(Clone, Copy)]
struct Tools<'a> {
    evaluator: &'a Evaluator,
    typesetter: &'a Typesetter,
}

impl Tools<'_> {
    fn statement(self, statement: &Statement) -> Result<Option<Claim>, Faults> {
        let Statement::Claim(claim) = statement else { return Ok(None) };
        let context = Context { gate: self.evaluator, typesetter: self.typesetter, unchecked: false };
        statement_claim(claim, String::new(), &context).map(Some).map_err(|fault| vec![fault])
    }

    /// `figure` is the plain text of the author's words before a value.
    fn live(self, live: &Live, figure: &str) -> Result<Option<Checked>, Faults> {
        let check = || {
            let expr = parse_expression(&live.expression)?;
            if live.kind == LiveKind::Claim {
                let verdict = self.evaluator.check(&expr)?.verdict();
                let shown = if live.words.is_some() { Phrase::default() } else { self.claim(&expr)? };
                return Ok(Checked { shown, verdict, asserts: true });
            }
            let value = self.evaluator.evaluate(&expr)?;
            let Some(words) = &live.words else {
                let runs = self.evaluator.solve(&expr.span, |solver| typeset::value(solver, &value))?;
                let shown = self.runs(runs, &expr.span)?;
                return Ok(Checked { shown, verdict: "computed in the build".to_owned(), asserts: false });
            };
            reading::judge(self.evaluator, figure, &words.span, &value)?;
            Ok(Checked { shown: Phrase::default(), verdict: self.computed_as(&value, &expr.span), asserts: true })
        };
        check().map(Some).map_err(|fault| vec![fault])
    }

    fn computed_as(self, value: &Value, span: &Span) -> String {
        match self.evaluator.solve(span, |solver| print::text(solver, value)) {
            Ok(text) if text.len() <= LONGEST_VERDICT => format!("computed as {text}"),
            _ => "computed in the build".to_owned(),
        }
    }

    fn claim(self, expr: &syntax::Expr) -> Result<Phrase, Diagnostic> {
        self.runs(typeset::claim(self.evaluator, expr), &expr.span)
    }

    fn runs(self, runs: Vec<Run>, span: &Span) -> Result<Phrase, Diagnostic> {
        let (mut markup, mut text) = (Markup::default(), String::new());
        for run in runs {
            match run {
                Run::Words(words) => {
                    markup.push_html(Shown::ALWAYS, Escaped(&words));
                    text += &words;
                }
                Run::Board { position, .. } if let Some(board) = figures::board_in_line(&position) => {
                    // A feed has no stylesheet to draw it by.
                    let name = position.to_string();
                    markup.push_html(Shown::NOT_FEED, board);
                    markup.push_html(Shown::FEED, Escaped(&name));
                    text += &name;
                }
                Run::Math(tex) | Run::Board { tex, .. } => {
                    let formula = self.typesetter.render(&tex, false).map_err(|error| {
                        Diagnostic::error(span.clone(), "this cannot be typeset")
                            .note(error.message)
                            .hint("put words of your own in brackets before it, or name its parts with `let`")
                    })?;
                    text += formula.text();
                    markup.push(Shown::ALWAYS, Piece::Formula(formula));
                }
            }
        }
        Ok(Phrase { markup, text })
    }

    fn formula(self, math: &Math) -> Result<Typeset, Faults> {
        let (mut values, mut verdicts, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for (range, expression) in &math.values {
            // With a stand-in for a value that failed, the TeX around it is still checked.
            let (tex, verdict) = self.value_as_tex(expression).unwrap_or_else(|fault| {
                faults.push(fault);
                ("0".to_owned(), String::new())
            });
            values.push((range.clone(), tex));
            verdicts.push(verdict);
        }
        match self.typesetter.render_filled(math.tex.text(), &values, math.display) {
            Ok(formula) if faults.is_empty() => return Ok(Typeset { formula, verdicts }),
            Ok(_) => {}
            Err(error) => faults.push(error.diagnostic(&math.tex)),
        }
        Err(faults)
    }

    fn value_as_tex(self, expression: &Excerpt) -> Result<(String, String), Diagnostic> {
        let expr = parse_expression(expression)?;
        let value = self.evaluator.evaluate(&expr)?;
        let tex = self.evaluator.solve(&expr.span, |solver| print::tex(solver, &value))?;
        Ok((tex, self.computed_as(&value, &expr.span)))
    }

    fn picture(self, figure: &Figure, plain: &Plain<'_>) -> Result<Picture, Faults> {
        let alt = figure.alt.as_ref().map(|alt| plain.of(alt));
        // A header may hold links and claims, which are numbered in order when the page is written.
        let mut inline = |excerpt: &Excerpt| {
            let span = excerpt.whole_span();
            match figure.headers.iter().position(|header| header.span == span) {
                Some(index) => figures::Inline {
                    html: format!("{HEADER_MARK}{index}{HEADER_MARK}"),
                    text: plain.of(&figure.headers[index].value),
                },
                None => figures::Inline { html: Escaped(excerpt.text()).to_string(), text: excerpt.text().to_owned() },
            }
        };
        let Self { evaluator, typesetter } = self;
        let mut context = figures::Context { evaluator, typesetter, alt: alt.as_deref(), inline: &mut inline };
        figures::draw(&figure.directive, &mut context)
    }
}
