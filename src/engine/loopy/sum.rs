//! Sums and multiples, simplified as they are made.

use hashbrown::HashMap;
use num_traits::Signed;

use super::build::check_size;
use super::game::Loopy;
use super::graph::{self, Node, Vertex};
use crate::engine::{Error, Game, Number, Player, Result, Solver};

/// A number up to this size is added in one step.
const LONG_NUMBER: i64 = 8;

impl Solver<'_> {
    pub fn loopy_add(self, g: &Loopy, h: &Loopy) -> Result<Loopy> {
        let (g, h) = (self.loopy_simplified(g)?, self.loopy_simplified(h)?);
        match (g.as_short(), h.as_short()) {
            (Some(g), Some(h)) => Ok(self.add(g, h)?.into()),
            (Some(short), None) => self.plus_short(h, short),
            (None, Some(short)) => self.plus_short(g, short),
            (None, None) => self.simplified_sum(&g, &h),
        }
    }

    /// The sum of n copies of g, or of −n copies of −g.
    pub fn loopy_times(self, n: &Number, g: &Loopy) -> Result<Loopy> {
        if !n.is_integer() {
            return Err(Error::declined("only an integer can multiply a loopy game"));
        }
        let n = n.numer();
        let g = self.loopy_simplified(&if n.is_negative() { self.loopy_neg(g)? } else { g.clone() })?;
        let mut sum = Loopy::from(Game::ZERO);
        for bit in (0..n.bits()).rev() {
            sum = self.loopy_add(&sum, &sum)?;
            if n.magnitude().bit(bit) {
                sum = self.loopy_add(&sum, &g)?;
            }
        }
        Ok(sum)
    }

    /// Beside a game that is no stopper, every move of a number counts, and the sum's graph is as long as the number. So
    /// a long number goes in one unit at a time, for as long as that leaves the graph no larger.
    fn plus_short(self, mut g: Loopy, short: Game) -> Result<Loopy> {
        let mut rest = self.not_absorbed(&g, short)?;
        while !g.is_stopper()
            && let Some(number) = self.as_number(rest).filter(|number| number.abs() > LONG_NUMBER.into())
        {
            self.poll_now()?;
            let unit = self.integer(number.signum())?;
            let next = self.simplified_sum(&g, &unit.into())?;
            if next.nodes.len() > g.nodes.len() {
                break;
            }
            (g, rest) = (next, self.sub(rest, unit)?);
        }
        self.simplified_sum(&g, &rest.into())
    }

    /// The part of a short game that g does not absorb, found without walking a long game such as 1,000,000.
    fn not_absorbed(self, g: &Loopy, short: Game) -> Result<Game> {
        let absorbs = |step: Game| self.loopy_equal(&self.product(g, &step.into())?, g);
        // Every short game lies between two integers, and ups and nimbers lie between two multiples of up.
        if absorbs(self.integer(1)?)? {
            return Ok(Game::ZERO);
        }
        match self.as_nus(short) {
            Some(nus) if !nus.is_number() && absorbs(self.ups(1)?)? => self.number(&nus.number),
            _ => Ok(short),
        }
    }

    fn simplified_sum(self, g: &Loopy, h: &Loopy) -> Result<Loopy> {
        if h.as_short() == Some(Game::ZERO) {
            return Ok(g.clone());
        }
        let sum = self.loopy_simplified(&self.product(g, h)?)?;
        // Without a canonical form, a sum that equals one of its terms would otherwise still grow.
        for term in [g, h] {
            if term.bytes() < sum.bytes() && !sum.is_stopper() && self.loopy_equal(term, &sum)? {
                return Ok(term.clone());
            }
        }
        Ok(sum)
    }

    /// The graph of the sum of two simplified games.
    fn product(self, g: &Loopy, h: &Loopy) -> Result<Loopy> {
        let mut terms = Vec::new();
        let start = (g.append_to(&mut terms), h.append_to(&mut terms));
        let stoppers = graph::stoppers(&terms);
        // Number translation: beside a stopper that is not a number, a move in a number is never needed.
        let options = |term: Vertex, other: Vertex, player| match (term.as_short(), other.index()) {
            (Some(game), Some(other)) if stoppers[other] && game.is_number() => Ok(Vec::new()),
            _ => graph::options(self, &terms, term, player),
        };

        let (mut pairs, mut numbers) = (vec![start], HashMap::<_, _>::from_iter([(start, 0)]));
        let mut graph = Vec::new();
        while let Some(&(a, b)) = pairs.get(graph.len()) {
            let mut node = Node::default();
            for player in Player::BOTH {
                let in_a = options(a, b, player)?.into_iter().map(|a| (a, b));
                for pair in in_a.chain(options(b, a, player)?.into_iter().map(|b| (a, b))) {
                    self.poll()?;
                    node.options_mut(player).push(match pair {
                        (Vertex::Short(a), Vertex::Short(b)) => Vertex::Short(self.add(a, b)?),
                        _ => Vertex::node(*numbers.entry(pair).or_insert_with(|| {
                            pairs.push(pair);
                            pairs.len() - 1
                        })),
                    });
                }
            }
            check_size(pairs.len())?;
            graph.push(node);
        }
        self.trimmed(graph, Vertex::node(0))
    }
}
