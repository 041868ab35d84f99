//! The colon and fusion principles, which value trees and green pictures without a search.

use num_bigint::BigInt;

use super::Hackenbush;
use crate::engine::rulesets::{Edge, Ruleset, Walk};
use crate::engine::{Game, Number, Player, Result, Solver};

/// The value of a picture, or `None` if it is one tangle of cycles with a red or blue edge in it or on it.
///
/// Whatever meets the rest at a single vertex may be replaced by anything of equal value: that is the colon principle.
pub fn value(solver: Solver, edges: &[Edge]) -> Result<Option<Game>> {
    let walk = Walk::from_ground(edges);
    let ordered = walk.edges_in_order(edges);
    let is_bridge = |vertex: usize| walk.vertices[vertex].lowest == vertex;
    let fused = fuse(&walk, &ordered);

    // The vertices that are joined to the ground by bridges alone, each before its children.
    let mut trunk = vec![0];
    let mut next = 0;
    while let Some(&vertex) = trunk.get(next) {
        trunk.extend(walk.children(vertex).filter(|&child| is_bridge(child) && fused[child].is_none()));
        next += 1;
    }

    let mut loads = vec![Load::default(); walk.vertices.len()];
    for edge in ordered.iter().filter(|edge| edge.ends[0] == edge.ends[1]) {
        loads[edge.ends[0]].add(solver, Load::default().on(solver, edge.owner)?)?;
    }
    for &vertex in trunk.iter().rev() {
        for child in walk.children(vertex) {
            solver.poll()?;
            let branch = walk.branch(&ordered, child);
            let load = match (fused[child], walk.vertices[child].arrival) {
                (Some(nimber), _) => Load::of(solver, solver.nimber(nimber)?),
                (None, Some(bridge)) if is_bridge(child) => {
                    std::mem::take(&mut loads[child]).on(solver, edges[bridge].owner)?
                }
                _ if branch.len() == edges.len() => return Ok(None),
                _ => Load::of(solver, Hackenbush::renumbered(branch.iter().copied(), vertex).value(solver)?),
            };
            loads[vertex].add(solver, load)?;
        }
    }
    loads[0].value(solver).map(Some)
}

/// For each vertex whose branch is all green, the branch's Grundy value. By the fusion principle a cycle may be
/// shrunk to a point, so that each of its edges becomes a loop, worth ∗.
fn fuse(walk: &Walk, ordered: &[Edge]) -> Vec<Option<u64>> {
    let mut fused = vec![Some(0); walk.vertices.len()];
    for edge in ordered {
        let top = &mut fused[edge.ends[1]];
        *top = top.filter(|_| edge.owner.is_none()).map(|loops| loops ^ 1);
    }
    for vertex in (1..fused.len()).rev() {
        let above = walk.children(vertex).fold(fused[vertex], |sum, child| Some(sum? ^ fused[child]?));
        // A bridge was counted as a loop, but it stands under the rest instead.
        fused[vertex] = above.map(|sum| if walk.vertices[vertex].lowest == vertex { (sum ^ 1) + 1 } else { sum });
    }
    fused
}

/// What stands on a vertex. The number is kept apart, so that a long stalk leaves no trail of fractions in the engine.
#[derive(Clone)]
struct Load {
    number: Number,
    /// Zero, or no number.
    rest: Game,
}

impl Default for Load {
    fn default() -> Self {
        Self { number: Number::from(0), rest: Game::ZERO }
    }
}

impl Load {
    fn of(solver: Solver, game: Game) -> Self {
        match solver.as_number(game) {
            Some(number) => Self { number: number.clone(), rest: Game::ZERO },
            None => Self { rest: game, ..Self::default() },
        }
    }

    fn add(&mut self, solver: Solver, other: Self) -> Result<()> {
        let rest = Self::of(solver, solver.add(self.rest, other.rest)?);
        let numbers = [&self.number, &other.number, &rest.number].into_iter().filter(|number| !number.is_zero());
        let number = numbers.cloned().reduce(|sum, number| &sum + &number).unwrap_or(rest.number);
        *self = Self { number, rest: rest.rest };
        Ok(())
    }

    fn value(&self, solver: Solver) -> Result<Game> {
        solver.add(solver.number(&self.number)?, self.rest)
    }

    /// The load raised on one edge: an ordinal sum.
    fn on(self, solver: Solver, owner: Option<Player>) -> Result<Self> {
        let edge = match owner {
            Some(owner) if self.rest == Game::ZERO => {
                let signed = |number: Number| if owner == Player::Left { number } else { -&number };
                return Ok(Self { number: signed(on_blue_edge(signed(self.number))), ..self });
            }
            Some(owner) => solver.integer(owner.sign())?,
            None => solver.nimber(1)?,
        };
        Ok(Self::of(solver, solver.ordinal_sum(edge, self.value(solver)?)?))
    }
}

/// 1 : x is (x + n) / 2^(n − 1), for the least positive integer n that makes x + n at least 1.
fn on_blue_edge(x: Number) -> Number {
    let halvings = (-&x).ceil().to_i64().unwrap_or(0).max(0) as u64;
    let exponent = x.dyadic_exponent().unwrap_or(0);
    Number::dyadic(x.numer() + (BigInt::from(halvings + 1) << exponent), exponent + halvings)
}
