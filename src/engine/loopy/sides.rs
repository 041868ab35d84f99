//! The onside and offside: what a game is worth when endless play is a win for Left, and for Right.

use super::game::Loopy;
use super::graph::{self, Node, Vertex};
use super::order::{Order, Side};
use super::reduce::{Scope, reduced};
use crate::engine::{Error, Result, Solver};

impl Solver<'_> {
    /// The canonical stopper that equals g when endless play is a win for Left.
    pub fn onside(self, g: &Loopy) -> Result<Loopy> {
        self.stopper_onside(g)?.ok_or_else(|| no_stopper("onside"))
    }

    /// The canonical stopper that equals g when endless play is a win for Right.
    pub fn offside(self, g: &Loopy) -> Result<Loopy> {
        let opposite = self.stopper_onside(&self.loopy_neg(g)?)?.ok_or_else(|| no_stopper("offside"))?;
        self.loopy_simplified(&self.loopy_neg(&opposite)?)
    }

    fn stopper_onside(self, g: &Loopy) -> Result<Option<Loopy>> {
        let g = self.fused(g)?;
        let onside = self.trimmed(sidled(self, &g.nodes)?, g.start)?;
        onside.is_stopper().then(|| self.loopy_simplified(&onside)).transpose()
    }
}

/// A graph whose first nodes have the onsides of `nodes`, and are stoppers wherever one could be found and checked.
pub fn sidled(solver: Solver, nodes: &[Node]) -> Result<Vec<Node>> {
    let mut graph = nodes.to_vec();
    graph::append(&mut graph, &reduced(solver, nodes, Scope::All)?, Vertex::node(0));
    let mut order = Order::new(solver, &graph);
    let mut found = Vec::new();
    for index in 0..nodes.len() {
        let (a, b) = (Vertex::node(index), Vertex::node(nodes.len() + index));
        if !order.is_stopper(a)
            && order.is_stopper(b)
            && order.geq_on(Side::On, a, b)?
            && order.geq_on(Side::On, b, a)?
        {
            found.push(index);
        }
    }
    found.into_iter().for_each(|index| graph[index] = graph[nodes.len() + index].clone());
    Ok(graph)
}

fn no_stopper(side: &str) -> Error {
    Error::declined(format!("the {side} of this game does not simplify to a stopper"))
}
