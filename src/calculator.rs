//! The engine and the language, for other programs.

use std::fmt;
use std::sync::Arc;

use crate::diag::{Diagnostic, Excerpt, Span};
use crate::engine::{Engine, Limits, Outcome, Relation};
use crate::lang::{Evaluator, Value, print, syntax};

/// Evaluates expressions as `sitegen eval` does, under the default limits. Threads may share one, and it remembers what
/// it has worked out until it is dropped.
///
/// ```
/// use sitegen::{Calculator, Outcome, Relation};
///
/// let calculator = Calculator::new();
/// assert_eq!(calculator.evaluate("domineering(2, 2) + 3")?, "{4 | 2}");
/// assert_eq!(calculator.compare("tiny(1)", "^")?, Relation::Less);
/// assert_eq!(calculator.outcome("on + off")?, Outcome::Draw);
/// assert!(calculator.evaluate("atomic_weight(1)").is_err());
/// # Ok::<(), sitegen::Error>(())
/// ```
pub struct Calculator(Evaluator);

/// Why an expression has no value. It displays as the command line would show it, with its place and hints.
#[derive(Clone, Debug)]
pub struct Error(Diagnostic);

impl Calculator {
    pub fn new() -> Self {
        Self(Evaluator::new(Arc::new(Engine::new()), Limits::default()))
    }

    /// The value as text, which parses back to an equal value.
    pub fn evaluate(&self, expression: &str) -> Result<String, Error> {
        let (value, span) = self.value(expression)?;
        self.0.solve(&span, |solver| print::text(solver, &value)).map_err(Error)
    }

    /// How the first game compares with the second.
    pub fn compare(&self, first: &str, second: &str) -> Result<Relation, Error> {
        let ((first, span), (second, _)) = (self.value(first)?, self.value(second)?);
        self.0.attempt(&span, |solver| first.relation(solver, &second)).map_err(Error)
    }

    /// Who wins a short or loopy game under normal play.
    pub fn outcome(&self, game: &str) -> Result<Outcome, Error> {
        let (game, span) = self.value(game)?;
        self.0.attempt(&span, |solver| Ok(solver.loopy_outcome(&game.to_loopy(solver)?)?)).map_err(Error)
    }

    fn value(&self, expression: &str) -> Result<(Value, Span), Error> {
        let expr = syntax::parse_expression(&Excerpt::detached("expression", expression)).map_err(Error)?;
        Ok((self.0.evaluate(&expr).map_err(Error)?, expr.span.clone()))
    }
}

impl Default for Calculator {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
