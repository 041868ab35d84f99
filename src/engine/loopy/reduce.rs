//! Bypassing reversible options and deleting dominated ones, with draws given to Left.
//!
//! For stoppers this keeps every value, and after fusing gives the canonical form. For other games it gives a
//! candidate for the onside, which the caller must check.

use hashbrown::HashSet;

use super::graph::{self, Node, Vertex};
use super::order::{Order, Side};
use crate::engine::{Player, Result, Solver};

/// Which nodes to reduce.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Stoppers,
    All,
}

/// The graph with its options reduced. Nodes keep their numbers.
pub fn reduced(solver: Solver, original: &[Node], scope: Scope) -> Result<Vec<Node>> {
    // Values do not change, so the original graph answers every comparison.
    let mut order = Order::new(solver, original);
    let mut graph = original.to_vec();
    let mut chosen: Vec<usize> = (0..graph.len()).collect();
    chosen.retain(|&index| scope == Scope::All || order.is_stopper(Vertex::node(index)));
    // The bound is for games that are not stoppers, whose bypasses can go round and round.
    for _ in 0..2 * graph.len() + 8 {
        let mut changed = false;
        // Right goes first: he gains nothing from a cycle, and without his moves on it Left's can stay.
        for player in [Player::Right, Player::Left] {
            let mut as_good = |a, b| prefers(player, a, b, |a, b| order.geq_on(Side::On, a, b));
            // A dominated option may be the only way off a cycle, so every bypass sees the options as they were.
            let before = graph.clone();
            for &index in &chosen {
                let options = bypassed(solver, &before, Vertex::node(index), player, &mut as_good)?;
                let options = undominated(solver, &options, &mut as_good)?;
                changed |= options != graph[index].options(player);
                *graph[index].options_mut(player) = options;
            }
        }
        if !changed {
            break;
        }
    }
    Ok(graph)
}

/// Whether `player` likes `a` at least as well as `b`.
pub fn prefers(player: Player, a: Vertex, b: Vertex, geq: impl FnOnce(Vertex, Vertex) -> Result<bool>) -> Result<bool> {
    match player {
        Player::Left => geq(a, b),
        Player::Right => geq(b, a),
    }
}

/// The options left when every reversible one is bypassed. One that only ever reverses back to itself is dropped.
fn bypassed(
    solver: Solver,
    graph: &[Node],
    from: Vertex,
    player: Player,
    as_good: &mut impl FnMut(Vertex, Vertex) -> Result<bool>,
) -> Result<Vec<Vertex>> {
    let mut waiting = graph::options(solver, graph, from, player)?;
    let (mut seen, mut kept) = (HashSet::new(), Vec::new());
    'options: while let Some(option) = waiting.pop() {
        solver.poll()?;
        if !seen.insert(option) {
            continue;
        }
        for answer in graph::options(solver, graph, option, player.opponent())? {
            if as_good(from, answer)? {
                waiting.extend(graph::options(solver, graph, answer, player)?);
                continue 'options;
            }
        }
        kept.push(option);
    }
    Ok(kept)
}

/// The options that no other is as good as, in order. Of equal options a short one stays, or else the first node.
pub fn undominated(
    solver: Solver,
    options: &[Vertex],
    as_good: &mut impl FnMut(Vertex, Vertex) -> Result<bool>,
) -> Result<Vec<Vertex>> {
    undominated_among(solver, solver.sorted_vertices(options)?, as_good)
}

/// The same for options in a given order, in which the first of equals stays.
pub fn undominated_among<T: Copy>(
    solver: Solver,
    options: impl IntoIterator<Item = T>,
    mut as_good: impl FnMut(T, T) -> Result<bool>,
) -> Result<Vec<T>> {
    let mut kept = Vec::new();
    'options: for option in options {
        solver.poll()?;
        for &rival in &kept {
            if as_good(rival, option)? {
                continue 'options;
            }
        }
        for rival in std::mem::take(&mut kept) {
            if !as_good(option, rival)? {
                kept.push(rival);
            }
        }
        kept.push(option);
    }
    Ok(kept)
}
