//! Comparing a graph with a large integer without counting down from it.
//!
//! How the nodes compare with n follows from how they compare with the next integer towards zero, and from how the
//! short games in the graph compare with n, which changes only at their stops. Each node has two such comparisons, and
//! each changes at most once as n grows. So after twice as many steps as there are nodes, nothing changes until the
//! next stop.

use super::graph::{Node, Vertex};
use crate::engine::{Game, Number, Player, Result, Solver};

pub struct Integers<'a> {
    solver: Solver<'a>,
    graph: &'a [Node],
    settled_after: Number,
    /// The stops of the graph's short games, in order. Few comparisons need them.
    stops: Option<Vec<Number>>,
}

impl<'a> Integers<'a> {
    pub fn new(solver: Solver<'a>, graph: &'a [Node]) -> Integers<'a> {
        Integers { solver, graph, settled_after: Number::from(2 * graph.len() as i64 + 2), stops: None }
    }

    /// A game that compares with every node as `game` does: a nearer integer if there is one, or else `game`.
    pub fn stand_in(&mut self, game: Game) -> Result<Game> {
        let solver = self.solver;
        let Some(n) = solver.as_number(game).filter(|n| n.is_integer() && n.abs() > self.settled_after) else {
            return Ok(game);
        };
        let (zero, steps) = (Number::from(0), self.settled_after.clone());
        let stops = self.stops()?;
        let nearer = if *n > zero {
            let last = stops[..stops.partition_point(|stop| stop <= n)].last().filter(|&stop| *stop > zero);
            (&last.map_or(zero, Number::floor) + &steps).min(n.clone())
        } else {
            let last = stops[stops.partition_point(|stop| stop < n)..].first().filter(|&stop| *stop < zero);
            (&last.map_or(zero, Number::ceil) - &steps).max(n.clone())
        };
        solver.number(&nearer)
    }

    fn stops(&mut self) -> Result<&[Number]> {
        if self.stops.is_none() {
            let mut stops = Vec::new();
            for game in self.graph.iter().flat_map(Node::all_options).filter_map(Vertex::as_short) {
                stops.extend([self.solver.stop(game, Player::Left)?, self.solver.stop(game, Player::Right)?]);
            }
            stops.sort();
            self.stops = Some(stops);
        }
        Ok(self.stops.as_deref().unwrap_or_default())
    }
}
