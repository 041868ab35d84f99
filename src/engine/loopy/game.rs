//! The type of loopy games, and the five that have names.

use std::sync::Arc;

use super::graph::{self, Node, Vertex};
use crate::engine::Game;

/// A game given by a finite graph of moves. `==` compares graphs; `Solver::loopy_compare` compares values.
///
/// Every node can be reached from the start and can reach a cycle. Nodes are numbered breadth first from the start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loopy {
    pub(super) nodes: Arc<[Node]>,
    pub(super) start: Vertex,
    /// Whether simplifying has been done already.
    pub(super) simplified: bool,
}

impl Loopy {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn start(&self) -> Vertex {
        self.start
    }

    /// The value, if the graph has no cycle.
    pub fn as_short(&self) -> Option<Game> {
        self.start.as_short()
    }

    /// Whether no subposition starts an endless alternating run.
    pub fn is_stopper(&self) -> bool {
        self.start.index().is_none_or(|start| graph::stoppers(&self.nodes)[start])
    }

    /// The name of a node that has exactly the moves of one of the five named games.
    pub fn name_of(&self, index: usize) -> Option<Name> {
        let node = &self.nodes[index];
        Name::ALL.into_iter().find(|name| {
            let named = name.node(Vertex::node(index));
            named.left == node.left && named.right == node.right
        })
    }

    /// Roughly the memory that the graph holds.
    pub fn bytes(&self) -> usize {
        self.nodes.iter().map(|node| size_of::<Node>() + node.all_options().count() * size_of::<Vertex>()).sum()
    }

    /// Copies the game to the end of `graph`, and returns where it starts there.
    pub(super) fn append_to(&self, graph: &mut Vec<Node>) -> Vertex {
        graph::append(graph, &self.nodes, self.start)
    }
}

impl From<Game> for Loopy {
    fn from(game: Game) -> Loopy {
        Loopy { nodes: Arc::new([]), start: Vertex::Short(game), simplified: true }
    }
}

/// The loopy games that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    On,
    Off,
    Dud,
    Over,
    Under,
}

impl Name {
    pub const ALL: [Name; 5] = [Name::On, Name::Off, Name::Dud, Name::Over, Name::Under];

    pub fn word(self) -> &'static str {
        match self {
            Name::On => "on",
            Name::Off => "off",
            Name::Dud => "dud",
            Name::Over => "over",
            Name::Under => "under",
        }
    }

    fn node(self, itself: Vertex) -> Node {
        let (pass, zero) = (|| vec![itself], || vec![Vertex::Short(Game::ZERO)]);
        match self {
            Name::On => Node::new(pass(), Vec::new()),
            Name::Off => Node::new(Vec::new(), pass()),
            Name::Dud => Node::new(pass(), pass()),
            Name::Over => Node::new(zero(), pass()),
            Name::Under => Node::new(pass(), zero()),
        }
    }
}

impl From<Name> for Loopy {
    fn from(name: Name) -> Loopy {
        let start = Vertex::node(0);
        Loopy { nodes: Arc::new([name.node(start)]), start, simplified: true }
    }
}
