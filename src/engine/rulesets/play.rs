//! The value, tree and moves of a position.

use hashbrown::HashSet;

use super::ruleset::Visit;
use super::{Board, Part, Position};
use crate::engine::{Form, Game, Number, Player, Result, Solver};

impl Solver<'_> {
    pub fn position_value(self, position: &Position) -> Result<Game> {
        position.parts().iter().try_fold(Game::ZERO, |sum, part| self.add(sum, self.part_value(part)?))
    }

    /// The position's own tree, with nothing reduced.
    pub fn position_form(self, position: &Position) -> Result<Form> {
        let zero = self.form(&[], &[])?;
        let mut sum = zero;
        for part in position.parts() {
            let tree = part.board.form(self)?;
            let tree = if part.negated { self.form_neg(tree)? } else { tree };
            for _ in (0..part.copies).take_while(|_| tree != zero) {
                self.poll()?;
                sum = self.form_add(sum, tree)?;
            }
        }
        Ok(sum)
    }

    /// The positions that `player` can move to, each once.
    pub fn moves(self, position: &Position, player: Player) -> Result<Vec<Position>> {
        self.replacements(position, |part, visit| part.board.moves(part.role(player), visit))
    }

    /// The moves after which the opponent of `player`, moving next, loses.
    pub fn winning_moves(self, position: &Position, player: Player) -> Result<Vec<Position>> {
        let alone = matches!(position.parts(), [Part { copies: 1, .. }]);
        let total = if alone { None } else { Some(self.position_value(position)?) };
        self.replacements(position, |part, visit| {
            // Seen from inside a negated board, the rest of the sum is negated too.
            let rest = match total {
                Some(total) => {
                    self.sub(if part.negated { self.neg(total)? } else { total }, part.board.value(self)?)?
                }
                None => Game::ZERO,
            };
            part.board.winning_moves(self, part.role(player), rest, visit)
        })
    }

    fn part_value(self, part: &Part) -> Result<Game> {
        let value = part.board.value(self)?;
        match (part.copies, part.negated) {
            (1, false) => Ok(value),
            (copies, negated) => self.times(&Number::from(if negated { -copies } else { copies }), value),
        }
    }

    /// The distinct positions that result from replacing one board by one of those that `options` offers for it.
    fn replacements(
        self,
        position: &Position,
        options: impl Fn(&Part, Visit<Board>) -> Result<()>,
    ) -> Result<Vec<Position>> {
        let parts = position.parts();
        let (mut results, mut seen) = (Vec::new(), HashSet::new());
        for (index, part) in parts.iter().enumerate() {
            options(part, &mut |board| {
                for before in 0..part.copies {
                    self.poll()?;
                    let replaced = [
                        Part { copies: before, ..part.clone() },
                        Part { board: board.clone(), copies: 1, negated: part.negated },
                        Part { copies: part.copies - before - 1, ..part.clone() },
                    ];
                    let terms = parts[..index].iter().chain(&replaced).chain(&parts[index + 1..]);
                    let result = Position::sum(terms.cloned())?;
                    if seen.insert(result.clone()) {
                        self.reserve(result.bytes())?;
                        results.push(result);
                    }
                }
                Ok(())
            })?;
        }
        Ok(results)
    }
}
