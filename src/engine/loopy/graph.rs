//! Graphs of moves, and what their shape alone decides.

use std::sync::Arc;

use crate::engine::{Game, Player, Result, Solver};

/// A subposition of a loopy game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vertex {
    Short(Game),
    /// An index into the graph's nodes.
    Node(u32),
}

impl Vertex {
    pub fn node(index: usize) -> Vertex {
        Vertex::Node(index as u32)
    }

    pub fn index(self) -> Option<usize> {
        match self {
            Vertex::Short(_) => None,
            Vertex::Node(index) => Some(index as usize),
        }
    }

    pub fn as_short(self) -> Option<Game> {
        match self {
            Vertex::Short(game) => Some(game),
            Vertex::Node(_) => None,
        }
    }

    /// Replaces a node, and leaves a short game as it is.
    pub(super) fn map(self, replace: impl FnOnce(usize) -> Vertex) -> Vertex {
        self.index().map_or(self, replace)
    }
}

/// A subposition with its options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node {
    /// What the author called it.
    pub name: Option<Arc<str>>,
    pub left: Vec<Vertex>,
    pub right: Vec<Vertex>,
}

impl Node {
    pub(super) fn new(left: Vec<Vertex>, right: Vec<Vertex>) -> Node {
        Node { name: None, left, right }
    }

    pub fn options(&self, player: Player) -> &[Vertex] {
        match player {
            Player::Left => &self.left,
            Player::Right => &self.right,
        }
    }

    pub(super) fn options_mut(&mut self, player: Player) -> &mut Vec<Vertex> {
        match player {
            Player::Left => &mut self.left,
            Player::Right => &mut self.right,
        }
    }

    /// Left's options, then Right's.
    pub fn all_options(&self) -> impl Iterator<Item = Vertex> + '_ {
        self.left.iter().chain(&self.right).copied()
    }

    pub(super) fn redirect(&mut self, replace: impl Fn(usize) -> Vertex) {
        for option in self.left.iter_mut().chain(&mut self.right) {
            *option = option.map(&replace);
        }
    }
}

/// Copies `nodes` to the end of `graph` without their names, and returns where `start` went.
pub fn append(graph: &mut Vec<Node>, nodes: &[Node], start: Vertex) -> Vertex {
    let offset = graph.len();
    let shifted = |index| Vertex::node(index + offset);
    for node in nodes {
        let mut copy = Node::new(node.left.clone(), node.right.clone());
        copy.redirect(shifted);
        graph.push(copy);
    }
    start.map(shifted)
}

/// A player's options from any vertex, in an order that does not depend on ids.
pub fn options(solver: Solver, graph: &[Node], vertex: Vertex, player: Player) -> Result<Vec<Vertex>> {
    Ok(match vertex {
        Vertex::Short(game) => solver.sorted_options(game, player)?.iter().map(|&g| Vertex::Short(g)).collect(),
        Vertex::Node(index) => graph[index as usize].options(player).to_vec(),
    })
}

/// For each node, the nodes that either player can move to.
pub fn successors(graph: &[Node]) -> Vec<Vec<usize>> {
    graph.iter().map(|node| node.all_options().filter_map(Vertex::index).collect()).collect()
}

fn predecessors(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut sources = vec![Vec::new(); successors.len()];
    for (from, targets) in successors.iter().enumerate() {
        targets.iter().for_each(|&to| sources[to].push(from));
    }
    sources
}

/// The points from which no cycle can be reached, each after all of its successors.
pub fn well_founded(successors: &[Vec<usize>]) -> Vec<usize> {
    let sources = predecessors(successors);
    let mut waiting: Vec<usize> = successors.iter().map(Vec::len).collect();
    let mut order: Vec<usize> = (0..waiting.len()).filter(|&point| waiting[point] == 0).collect();
    let mut next = 0;
    while let Some(&point) = order.get(next) {
        next += 1;
        for &source in &sources[point] {
            waiting[source] -= 1;
            if waiting[source] == 0 {
                order.push(source);
            }
        }
    }
    order
}

/// For each node, whether it is a stopper: none of its subpositions starts an endless alternating run.
pub fn stoppers(graph: &[Node]) -> Vec<bool> {
    // Point 2n is node n with Left to move, and point 2n + 1 is the same with Right to move.
    let turns = |node: &Node| {
        let after = |player, turn| node.options(player).iter().filter_map(move |o| Some(2 * o.index()? + turn));
        [after(Player::Left, 1).collect(), after(Player::Right, 0).collect()]
    };
    let alternating: Vec<Vec<usize>> = graph.iter().flat_map(turns).collect();
    let mut turns_that_end = vec![0; graph.len()];
    well_founded(&alternating).into_iter().for_each(|point| turns_that_end[point / 2] += 1);

    let mut stops: Vec<bool> = turns_that_end.iter().map(|&turns| turns == 2).collect();
    let mut endless: Vec<usize> = (0..graph.len()).filter(|&node| !stops[node]).collect();
    let sources = predecessors(&successors(graph));
    while let Some(node) = endless.pop() {
        endless.extend(sources[node].iter().filter(|&&source| std::mem::take(&mut stops[source])));
    }
    stops
}
