//! The reduced canonical form: the simplest game that differs from a given one by an infinitesimal.
//!
//! It is found as the canonical form is, by deleting and bypassing, but against the coarser order in which g ≤ h when
//! the left stop of g − h is at most 0.

use crate::engine::{Game, Memo, Player, Result, Solver};

#[derive(Default)]
struct Reduced(Memo<Game, Game>);

impl Solver<'_> {
    pub fn reduced(self, g: Game) -> Result<Game> {
        if !self.is_hot(g)? {
            return self.number(&self.stop(g, Player::Left)?);
        }
        self.table::<Reduced>().0.get_or(self, g, || {
            // The options' infinitesimals go first, which keeps the differences below small.
            let plain = self.map_options(g, |_, option| self.reduced(option))?;
            self.game(&self.reduced_options(plain, Player::Left)?, &self.reduced_options(plain, Player::Right)?)
        })
    }

    fn reduced_options(self, g: Game, player: Player) -> Result<Vec<Game>> {
        let (mut pending, mut kept) = (self.options(g, player)?.to_vec(), Vec::new());
        'options: while let Some(option) = pending.pop() {
            self.poll()?;
            for &other in &kept {
                if self.roughly_prefers(player, other, option)? {
                    continue 'options;
                }
            }
            for &reply in self.options(option, player.opponent())? {
                if self.roughly_prefers(player, g, reply)? {
                    pending.extend(self.options(reply, player)?);
                    continue 'options;
                }
            }
            let mut survivors = vec![option];
            for other in kept {
                if !self.roughly_prefers(player, option, other)? {
                    survivors.push(other);
                }
            }
            kept = survivors;
        }
        Ok(kept)
    }

    /// Whether `player` likes g at least as well as h, but for an infinitesimal.
    fn roughly_prefers(self, player: Player, g: Game, h: Game) -> Result<bool> {
        let (more, less) = if player == Player::Left { (g, h) } else { (h, g) };
        for starter in Player::BOTH {
            if self.stop(less, starter)? > self.stop(more, starter)? {
                return Ok(false);
            }
        }
        Ok(self.leq(less, more)? || !self.stop(self.sub(less, more)?, Player::Left)?.is_positive())
    }
}
