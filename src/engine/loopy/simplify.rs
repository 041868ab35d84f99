//! Simplest forms.
//!
//! A game equal to a stopper has one canonical form. Other games have none, and a step that is safe for stoppers can
//! change who profits from a cycle, so every such step is checked by comparison before it is kept.

use hashbrown::HashMap;

use super::game::{Loopy, Name};
use super::graph::{self, Node, Vertex};
use super::order::Order;
use super::reduce::{Scope, prefers, reduced, undominated};
use super::sides::sidled;
use crate::engine::{Player, Result, Solver};

impl Solver<'_> {
    /// An equal game with a small graph: the canonical form, if the game equals a stopper. It may be short.
    pub fn loopy_simplified(self, g: &Loopy) -> Result<Loopy> {
        if g.simplified {
            return Ok(g.clone());
        }
        let mut g = self.fused(g)?;
        if !g.is_stopper() {
            g = self.with_stoppers_found(&g)?;
        }
        g = self.fused(&self.trimmed(reduced(self, &g.nodes, Scope::Stoppers)?, g.start)?)?;
        if !g.is_stopper() {
            g = self.pruned(g)?;
        }
        Ok(Loopy { simplified: true, ..g })
    }

    /// For each game, the index of the first one of equal value.
    pub fn loopy_classes(self, games: &[Loopy]) -> Result<Vec<usize>> {
        // The first game with each simplified graph. Two different canonical stoppers are never equal.
        let mut by_graph: HashMap<Loopy, usize> = HashMap::new();
        let (mut stoppers, mut others): (Vec<(Loopy, usize)>, Vec<_>) = Default::default();
        let mut classes = Vec::new();
        for (index, game) in games.iter().enumerate() {
            self.poll()?;
            let game = self.loopy_simplified(game)?;
            if !by_graph.contains_key(&game) {
                let is_stopper = game.is_stopper();
                let mut class = index;
                for (earlier, first) in others.iter().chain(if is_stopper { &[] } else { &stoppers[..] }) {
                    if self.loopy_equal(earlier, &game)? {
                        class = *first;
                        break;
                    }
                }
                if class == index {
                    if is_stopper { &mut stoppers } else { &mut others }.push((game.clone(), index));
                }
                by_graph.insert(game.clone(), class);
            }
            classes.push(by_graph[&game]);
        }
        Ok(classes)
    }

    /// Replaces each node that equals a stopper by that stopper, and each that equals dud by dud.
    fn with_stoppers_found(self, g: &Loopy) -> Result<Loopy> {
        let mut graph = g.nodes.to_vec();
        graph::append(&mut graph, &sidled(self, &g.nodes)?, g.start);
        let dud = Loopy::from(Name::Dud).append_to(&mut graph);
        let mut order = Order::new(self, &graph);
        let mut replacements = Vec::new();
        for index in 0..g.nodes.len() {
            let (node, onside) = (Vertex::node(index), Vertex::node(g.nodes.len() + index));
            replacements.push(match () {
                () if order.is_stopper(node) => node,
                () if order.is_stopper(onside) && order.equal(node, onside)? => onside,
                () if order.equal(node, dud)? => dud,
                () => node,
            });
        }
        graph[..g.nodes.len()].iter_mut().for_each(|node| node.redirect(|index| replacements[index]));
        self.fused(&self.trimmed(graph, g.start.map(|index| replacements[index]))?)
    }

    /// Merges equal nodes and deletes dominated options, as far as that keeps the value.
    fn pruned(self, g: Loopy) -> Result<Loopy> {
        let mut order = Order::new(self, &g.nodes);
        let merged = merged(&mut order, &g.nodes)?;
        // An option on a cycle may owe its value to the very option that it dominates. A stopper never does.
        for (graph, trusts_cycles) in [(&merged[..], true), (&g.nodes, true), (&merged, false), (&g.nodes, false)] {
            let mut graph = graph.to_vec();
            for node in &mut graph {
                for player in Player::BOTH {
                    let mut as_good = |a, b| {
                        Ok((trusts_cycles || order.is_stopper(a)) && prefers(player, a, b, |a, b| order.geq(a, b))?)
                    };
                    *node.options_mut(player) = undominated(self, node.options(player), &mut as_good)?;
                }
            }
            let candidate = self.fused(&self.trimmed(graph, g.start)?)?;
            if candidate == g || self.loopy_equal(&candidate, &g)? {
                return Ok(candidate);
            }
        }
        Ok(g)
    }
}

/// The graph with equal nodes made one, which has the options of them all. The start keeps its number.
fn merged(order: &mut Order, graph: &[Node]) -> Result<Vec<Node>> {
    let (mut firsts, mut distinct) = (Vec::new(), Vec::new());
    for index in 0..graph.len() {
        let mut first = index;
        if !order.is_stopper(Vertex::node(index)) {
            for &earlier in &distinct {
                if order.equal(Vertex::node(earlier), Vertex::node(index))? {
                    first = earlier;
                    break;
                }
            }
            distinct.extend((first == index).then_some(index));
        }
        firsts.push(first);
    }
    let mut merged = vec![Node::default(); graph.len()];
    for (node, &first) in graph.iter().zip(&firsts) {
        merged[first].left.extend(&node.left);
        merged[first].right.extend(&node.right);
    }
    merged.iter_mut().for_each(|node| node.redirect(|index| Vertex::node(firsts[index])));
    Ok(merged)
}
