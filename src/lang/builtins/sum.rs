//! A running sum, which can take over the sum of a later stretch when the grouping makes no difference.

use crate::engine::{Number, Solver};
use crate::lang::{Fault, Result, Value};

#[derive(Default)]
pub struct Sum {
    total: Option<Value>,
    /// A later stretch gives up at once on a term that has to be added in order.
    is_later: bool,
    has_games: bool,
    /// Numbers such as 1/3, which add only to numbers.
    has_non_games: bool,
    /// Forms, positions and loopy games, whose sums keep a trace of their grouping.
    has_trees: bool,
}

impl Sum {
    pub fn later() -> Self {
        Self { is_later: true, ..Self::default() }
    }

    pub fn add(&mut self, solver: Solver<'_>, term: &Value) -> Result<()> {
        match term {
            Value::Number(number) => self.has_non_games |= !number.is_dyadic(),
            Value::Game(_) => self.has_games = true,
            _ if term.is_game() && !self.is_later => self.has_trees = true,
            _ => {
                return Err(Fault::kind("numbers or games to add", term).hint(match term {
                    Value::Truth(_) => "to count the cases that hold, write `count(x for x in xs if CONDITION)`",
                    _ => "`flatten(xs)` joins lists, and `+` joins two lists or two texts",
                }));
            }
        }
        self.total = Some(match &self.total {
            Some(total) => total.plus(solver, term)?,
            None => term.clone(),
        });
        Ok(())
    }

    /// Says whether it could. If not, the total is as it was.
    pub fn merge(&mut self, solver: Solver<'_>, later: Self) -> bool {
        self.has_games |= later.has_games;
        self.has_non_games |= later.has_non_games;
        let in_any_order = !(self.has_trees || (self.has_games && self.has_non_games));
        later.total.is_none_or(|more| in_any_order && self.add(solver, &more).is_ok())
    }

    pub fn finish(self) -> Value {
        self.total.unwrap_or(Number::ZERO.into())
    }
}
