//! Values that have names, and the tests for each kind.

use super::Game;
use super::section::Mark;
use crate::engine::{Memo, Number, Player, Result, Solver};

#[derive(Default)]
struct AllSmall(Memo<Game, bool>);

impl<'a> Solver<'a> {
    /// `{0 || 0 | -g}`
    pub fn tiny(self, g: Game) -> Result<Game> {
        self.game(&[Game::ZERO], &[self.game(&[Game::ZERO], &[self.neg(g)?])?])
    }

    pub fn miny(self, g: Game) -> Result<Game> {
        self.neg(self.tiny(g)?)
    }

    /// The positive number x for which g is tiny-x.
    pub fn tiny_subscript(self, g: Game) -> Result<Option<Number>> {
        let Some((Game::ZERO, threat)) = self.only_options(g)? else { return Ok(None) };
        let Some((Game::ZERO, loss)) = self.only_options(threat)? else { return Ok(None) };
        Ok(self.as_number(loss).filter(|loss| loss.is_negative()).map(|loss| -loss))
    }

    /// The numbers a > b for which g is `{a | b}`.
    pub fn as_switch(self, g: Game) -> Result<Option<(&'a Number, &'a Number)>> {
        Ok(self.only_options(g)?.and_then(|(left, right)| self.as_number(left).zip(self.as_number(right))))
    }

    /// The two options of a value that has one a side, and no closed form.
    fn only_options(self, g: Game) -> Result<Option<(Game, Game)>> {
        if g.is_nus() {
            return Ok(None);
        }
        Ok(match self.sides(g)? {
            [&[left], &[right]] => Some((left, right)),
            _ => None,
        })
    }

    pub fn is_switch(self, g: Game) -> Result<bool> {
        Ok(self.as_switch(g)?.is_some())
    }

    pub fn is_integer(self, g: Game) -> bool {
        self.as_number(g).is_some_and(Number::is_integer)
    }

    /// The n for which g is ∗n.
    pub fn as_nimber(self, g: Game) -> Option<u64> {
        self.as_nus(g).filter(|nus| nus.is_nimber()).map(|nus| nus.nimber)
    }

    /// Whether its temperature is above 0, which is to say that its stops differ.
    pub fn is_hot(self, g: Game) -> Result<bool> {
        Ok(self.stop(g, Player::Left)? > self.stop(g, Player::Right)?)
    }

    /// Whether both stops are 0.
    pub fn is_infinitesimal(self, g: Game) -> Result<bool> {
        Ok(g.marks().iter().all(|mark| [Mark::BELOW_ZERO, Mark::ABOVE_ZERO].contains(mark)))
    }

    /// Whether, in every subposition, both players can move or neither can.
    pub fn is_all_small(self, g: Game) -> Result<bool> {
        let infinitesimal = self.is_infinitesimal(g)?;
        if !infinitesimal || g.is_nus() {
            return Ok(infinitesimal);
        }
        self.table::<AllSmall>().0.get_or(self, g, || {
            for &option in self.sides(g)?.into_iter().flatten() {
                if !self.is_all_small(option)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}
