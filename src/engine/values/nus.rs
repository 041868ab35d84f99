//! Number + ups + nimber, in closed form.

use super::section::Mark;
use crate::engine::{Error, Number, Player, Relation, Result};

/// The value `number + ups·↑ + ∗nimber`. Its number is dyadic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Nus {
    pub number: Number,
    pub ups: i64,
    pub nimber: u64,
}

impl Nus {
    pub fn is_number(&self) -> bool {
        self.ups == 0 && self.nimber == 0
    }

    pub fn is_nimber(&self) -> bool {
        self.ups == 0 && self.number.is_zero()
    }

    /// The same number, with another infinitesimal.
    fn with(&self, ups: i64, nimber: u64) -> Self {
        Self { number: self.number.clone(), ups, nimber }
    }

    pub(super) fn too_many_ups() -> Error {
        Error::too_large(format!("a value can have at most {} ups", i64::MAX))
    }

    pub(super) fn add(&self, other: &Self) -> Result<Self> {
        let ups = self.ups.checked_add(other.ups).ok_or_else(Self::too_many_ups)?;
        Ok(Self { number: &self.number + &other.number, ups, nimber: self.nimber ^ other.nimber })
    }

    pub(super) fn neg(&self) -> Self {
        Self { number: -&self.number, ups: -self.ups, nimber: self.nimber }
    }

    pub(super) fn compare(&self, other: &Self) -> Relation {
        if self.number != other.number {
            return self.number.cmp(&other.number).into();
        }
        match (self.ups.abs_diff(other.ups), self.nimber ^ other.nimber) {
            (0, 1..) | (1, 1) => Relation::Confused,
            _ => self.ups.cmp(&other.ups).into(),
        }
    }

    /// Whether the player's section lies above the number, rather than below it.
    pub(super) fn section_is_above(&self, player: Player) -> bool {
        let relation = self.compare(&self.with(0, 0));
        match player {
            Player::Left => matches!(relation, Relation::Greater | Relation::Confused),
            Player::Right => matches!(relation, Relation::Greater | Relation::Equal),
        }
    }

    pub(super) fn marks(&self) -> [Mark; 2] {
        Player::BOTH.map(|player| Mark::new(&self.number, self.section_is_above(player)))
    }

    /// How many canonical options the player has.
    pub(super) fn count_options(&self, player: Player) -> u64 {
        match (self.ups * player.sign(), self.nimber) {
            (0, 0) => u64::from(!self.number.is_integer() || self.number.signum() == player.sign()),
            (0, nimber) => nimber,
            (1, 1) => 2,
            _ => 1,
        }
    }

    pub(super) fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        (0..self.count_options(player)).map(move |index| match (self.ups * player.sign(), self.nimber) {
            (0, 0) => {
                let step = Number::dyadic(player.sign().into(), self.number.dyadic_exponent().unwrap_or(0));
                Self { number: &self.number - &step, ..Self::default() }
            }
            (0.., _) => self.with(0, index),
            (_, nimber) => self.with(self.ups + player.sign(), nimber ^ 1),
        })
    }

    /// The one value, other than a number, whose canonical options these could be. The caller checks that they are.
    pub(super) fn guess(first_left: &Self, first_right: &Self, counts: [usize; 2]) -> Option<Self> {
        Some(match counts {
            [1, 1] if first_left.is_number() && first_right.is_number() => first_left.with(0, 1),
            [1, 1] if first_left.is_number() => {
                first_left.with(first_right.ups.checked_add(1)?, first_right.nimber ^ 1)
            }
            [1, 1] => first_left.with(first_left.ups - 1, first_left.nimber ^ 1),
            [2, 1] => first_left.with(1, 1),
            [1, 2] => first_left.with(-1, 1),
            [left, right] if left == right => first_left.with(0, left as u64),
            _ => return None,
        })
    }

    pub fn birthday(&self) -> Number {
        let fraction = self.number.dyadic_exponent().unwrap_or(0);
        let number = &self.number.abs().ceil() + &Number::from(fraction);
        // Each up is one move, and adds a star, until a single up is left.
        let ups = self.ups.unsigned_abs();
        let last_nimber = if ups == 0 { self.nimber } else { (self.nimber ^ (ups & 1)).max(1) };
        &(&number + &Number::from(ups)) + &Number::from(last_nimber)
    }
}
