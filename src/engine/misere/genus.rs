//! The genus of an impartial game G: its Grundy value, then the misère Grundy values of G, G + ∗2, G + ∗2 + ∗2, …

use std::fmt::{self, Display};

use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};

use super::Unreduced;
use super::sums::{NimSum, Parts, Sum};
use crate::engine::{Player, Result, Solver};

/// Displays as `2^20`. An exponent of several digits stands in parentheses: `8^8(10)`.
pub struct Genus {
    grundy: u64,
    exponents: Exponents,
}

/// At least two. The last two alternate for ever.
#[derive(Clone)]
struct Exponents(SmallVec<[u64; 4]>);

impl Exponents {
    fn of_nim(NimSum { sum, is_fickle }: NimSum) -> Self {
        Self(if is_fickle { smallvec![sum ^ 1, sum ^ 2, sum] } else { smallvec![sum, sum ^ 2] })
    }

    fn of_options(options: &[Self]) -> Self {
        let settled = options.iter().map(|option| option.0.len()).max().unwrap_or(0).max(3);
        let mut exponents: SmallVec<[u64; 4]> = SmallVec::new();
        let ends_in_repeat = |exponents: &[u64]| matches!(exponents, [.., first, _, third] if first == third);
        while exponents.len() < settled || !ends_in_repeat(&exponents) {
            let mut excluded: Vec<u64> = options.iter().map(|option| option.get(exponents.len())).collect();
            match exponents.last() {
                // A move in one ∗2 leaves 0 or ∗ in its place.
                Some(&before) => excluded.extend([before, before ^ 1]),
                None if options.is_empty() => excluded.push(0),
                None => {}
            }
            excluded.sort_unstable();
            exponents.push(excluded.into_iter().fold(0, |mex, value| mex + u64::from(value == mex)));
        }
        while ends_in_repeat(&exponents) {
            exponents.pop();
        }
        Self(exponents)
    }

    fn get(&self, index: usize) -> u64 {
        let pair = self.0.len() - 2;
        self.0[if index < pair { index } else { pair + (index - pair) % 2 }]
    }
}

struct Search<'a> {
    parts: Parts<'a>,
    known: HashMap<Sum, Exponents>,
}

impl Search<'_> {
    fn exponents(&mut self, sum: Sum) -> Result<Exponents> {
        if let Some(known) = self.parts.as_nim(&sum).map(Exponents::of_nim).or_else(|| self.known.get(&sum).cloned()) {
            return Ok(known);
        }
        self.parts.reserve(2 * sum.bytes())?;
        let options: Vec<_> = self.parts.solver.deeper(|| {
            self.parts.options(&sum, Player::Left)?.map(|option| self.exponents(option)).collect::<Result<_>>()
        })?;
        let exponents = Exponents::of_options(&options);
        self.known.insert(sum, exponents.clone());
        Ok(exponents)
    }
}

impl Solver<'_> {
    /// Declines a partisan game.
    pub fn genus(self, game: Unreduced) -> Result<Genus> {
        let grundy = match game {
            Unreduced::Form(form) => self.grundy(form)?,
            Unreduced::Position(position) => self.position_grundy(position)?,
        };
        let mut search = Search { parts: Parts::new(self), known: HashMap::new() };
        let sum = search.parts.sum(game)?;
        Ok(Genus { grundy, exponents: search.exponents(sum)? })
    }
}

impl Display for Genus {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}^", self.grundy)?;
        self.exponents.0.iter().try_for_each(|&exponent| {
            if exponent < 10 { write!(out, "{exponent}") } else { write!(out, "({exponent})") }
        })
    }
}
