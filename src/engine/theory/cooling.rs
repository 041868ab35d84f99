//! Cooling, heating and overheating: a tax or a bonus on every move.

use crate::engine::{Error, Game, Memo, Number, Result, Solver};

#[derive(Default)]
struct Tables {
    cooled: Memo<(Game, Game), Game>,
    heated: Memo<(Game, Game), Game>,
    overheated: Memo<(Game, Game, Game), Game>,
}

impl Solver<'_> {
    /// Cooling by exactly the temperature leaves the infinitesimal. Declines a t below 0.
    pub fn cool(self, g: Game, t: &Number) -> Result<Game> {
        if t.is_negative() {
            return Err(Error::declined("a game can only be cooled by 0 or more"));
        }
        if t.is_zero() {
            return Ok(g);
        }
        let thermograph = self.thermograph(g)?;
        if *t > thermograph.temperature {
            return self.number(&thermograph.mean);
        }
        let tax = self.number(t)?;
        self.table::<Tables>().cooled.get_or(self, (g, tax), || {
            self.map_options(g, |player, option| self.favour(player.opponent(), self.cool(option, t)?, tax))
        })
    }

    pub fn chill(self, g: Game) -> Result<Game> {
        self.cool(g, &Number::ONE)
    }

    pub fn heat(self, g: Game, t: Game) -> Result<Game> {
        if g.is_number() {
            return Ok(g);
        }
        self.table::<Tables>().heated.get_or(self, (g, t), || {
            self.map_options(g, |player, option| self.favour(player, self.heat(option, t)?, t))
        })
    }

    /// Sends an integer n to n·s, and adds t to every other move.
    pub fn overheat(self, g: Game, s: Game, t: Game) -> Result<Game> {
        if let Some(n) = self.as_number(g).filter(|n| n.is_integer()) {
            return self.times(n, s);
        }
        self.table::<Tables>().overheated.get_or(self, (g, s, t), || {
            self.map_options(g, |player, option| self.favour(player, self.overheat(option, s, t)?, t))
        })
    }
}
