//! Thermographs, and the temperature and mean that they give.

use std::sync::Arc;

use super::Wall;
use crate::engine::{Error, Game, Memo, Number, Player, Result, Solver};

/// The stops of a game as it is cooled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    pub left: Wall,
    pub right: Wall,
    /// Where the mast begins. It is below 0 for a number: −1/2^k for m/2^k in lowest terms.
    pub temperature: Number,
    pub mean: Number,
}

impl Thermograph {
    pub fn wall(&self, player: Player) -> &Wall {
        match player {
            Player::Left => &self.left,
            Player::Right => &self.right,
        }
    }
}

#[derive(Default)]
struct Thermographs(Memo<Game, Arc<Thermograph>>);

impl Solver<'_> {
    pub fn thermograph(self, g: Game) -> Result<Arc<Thermograph>> {
        self.table::<Thermographs>().0.get_or(self, g, || {
            let (left, right, temperature) = match self.as_nus(g) {
                Some(nus) => {
                    let exponent = nus.number.dyadic_exponent().filter(|_| nus.is_number());
                    let temperature = exponent.map_or(Number::ZERO, |k| Number::dyadic((-1).into(), k));
                    (Wall::upright(nus.number.clone()), Wall::upright(nus.number.clone()), temperature)
                }
                None => {
                    let (left, right) = (self.scaffold(g, Player::Left)?, self.scaffold(g, Player::Right)?);
                    let temperature = Wall::meeting(&left, &right);
                    (left.frozen(&temperature), right.frozen(&temperature), temperature)
                }
            };
            self.charge(size_of::<Thermograph>() + left.bytes() + right.bytes())?;
            Ok(Arc::new(Thermograph { mean: left.at(&temperature), left, right, temperature }))
        })
    }

    fn scaffold(self, g: Game, player: Player) -> Result<Wall> {
        let mut best: Option<Wall> = None;
        for &option in self.options(g, player)? {
            let thermograph = self.thermograph(option)?;
            let wall = thermograph.wall(player.opponent());
            best = Some(best.map_or_else(|| wall.clone(), |best| best.envelope(wall, player)));
        }
        Ok(best.expect("a value that is no number has options on both sides").taxed(player))
    }

    pub fn temperature(self, g: Game) -> Result<Number> {
        Ok(self.thermograph(g)?.temperature.clone())
    }

    pub fn mean(self, g: Game) -> Result<Number> {
        Ok(self.thermograph(g)?.mean.clone())
    }

    /// The player's wall at a temperature. Declines one below 0.
    pub fn wall(self, g: Game, player: Player, t: &Number) -> Result<Number> {
        if t.is_negative() {
            return Err(Error::declined("a wall is only defined at temperatures from 0 upward"));
        }
        Ok(self.thermograph(g)?.wall(player).at(t))
    }
}
