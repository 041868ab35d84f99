//! Merging the nodes whose moves match one for one, for ever. That changes no play, so it suits every graph.

use hashbrown::HashMap;

use super::game::Loopy;
use super::graph::{Node, Vertex};
use crate::engine::{Player, Result, Solver};

impl Solver<'_> {
    /// The smallest graph with the same plays. Its numbering depends on those plays alone.
    pub(super) fn fused(self, g: &Loopy) -> Result<Loopy> {
        let leaves: Vec<Vertex> =
            g.nodes.iter().flat_map(Node::all_options).filter(|option| option.index().is_none()).collect();
        let leaves = self.sorted_vertices(&leaves)?;
        let ranks: HashMap<Vertex, usize> = leaves.iter().copied().zip(0..).collect();

        // Split one class of all the nodes by the classes of their options, until no class splits.
        let (mut classes, mut count) = (vec![0; g.nodes.len()], 1);
        loop {
            let rank = |option: &Vertex| option.index().map_or_else(|| ranks[option], |n| leaves.len() + classes[n]);
            let mut signatures = Vec::new();
            for (node, &class) in g.nodes.iter().zip(&classes) {
                self.poll()?;
                signatures.push((class, Player::BOTH.map(|player| as_set(node.options(player).iter().map(rank)))));
            }
            let distinct = as_set(signatures.iter());
            classes = signatures.iter().map(|own| distinct.partition_point(|&other| other < own)).collect();
            if std::mem::replace(&mut count, distinct.len()) == distinct.len() {
                break;
            }
        }

        let class_of = |index: usize| Vertex::node(classes[index]);
        let mut graph = vec![Node::default(); count];
        for (node, &class) in g.nodes.iter().zip(&classes) {
            graph[class] = Node::new(node.left.clone(), node.right.clone());
            graph[class].redirect(class_of);
        }
        self.trimmed(graph, g.start.map(class_of))
    }
}

fn as_set<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}
