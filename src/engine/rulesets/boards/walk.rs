//! A depth-first walk over edges that stand on the ground, which finds what is joined to it and by how many ways.

use hashbrown::HashMap;

use crate::engine::rulesets::Edge;

/// Vertices are renumbered in the order that the walk meets them, from 0 for the ground, so that the descendants of a
/// vertex follow it without a gap.
pub struct Walk {
    /// For each edge, its ends by their new numbers, the lesser first; `None` if the walk never came to it.
    pub ends: Vec<Option<[usize; 2]>>,
    pub vertices: Vec<Vertex>,
}

#[derive(Clone, Copy)]
pub struct Vertex {
    /// The index of the edge by which the walk arrived. The ground has none.
    pub arrival: Option<usize>,
    /// One past its last descendant.
    pub end: usize,
    /// The least vertex that it or a descendant touches, other than by `arrival`.
    pub lowest: usize,
}

impl Walk {
    pub fn from_ground(edges: &[Edge]) -> Self {
        // Each edge once from either end, sorted so that a vertex's exits lie together.
        let mut exits: Vec<(usize, usize, usize)> = Vec::with_capacity(2 * edges.len());
        for (index, &Edge { ends: [from, to], .. }) in edges.iter().enumerate() {
            exits.extend([(from, index, to), (to, index, from)]);
        }
        exits.sort_unstable();
        let exits_of =
            |name| exits[exits.partition_point(|exit| exit.0 < name)..].iter().take_while(move |exit| exit.0 == name);

        let mut walk =
            Self { ends: vec![None; edges.len()], vertices: vec![Vertex { arrival: None, end: 0, lowest: 0 }] };
        let mut numbers = HashMap::<usize, usize>::from_iter([(0, 0)]);
        let mut path = vec![(0, exits_of(0))];
        while let Some((here, remaining)) = path.last_mut() {
            let here = *here;
            let Some(&(_, index, name)) = remaining.find(|exit| walk.ends[exit.1].is_none()) else {
                walk.vertices[here].end = walk.vertices.len();
                path.pop();
                if let Some(&(parent, _)) = path.last() {
                    walk.vertices[parent].lowest = walk.vertices[parent].lowest.min(walk.vertices[here].lowest);
                }
                continue;
            };
            let there = *numbers.entry(name).or_insert(walk.vertices.len());
            walk.ends[index] = Some([here.min(there), here.max(there)]);
            if there == walk.vertices.len() {
                walk.vertices.push(Vertex { arrival: Some(index), end: 0, lowest: there });
                path.push((there, exits_of(name)));
            } else {
                walk.vertices[here].lowest = walk.vertices[here].lowest.min(there);
            }
        }
        walk
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| (child < self.vertices[parent].end).then_some(child);
        std::iter::successors(within(parent + 1), move |&child| within(self.vertices[child].end))
    }

    /// The edges that were reached, renumbered, and sorted by their greater ends.
    pub fn edges_in_order(&self, edges: &[Edge]) -> Vec<Edge> {
        let reached = edges.iter().zip(&self.ends).filter_map(|(edge, ends)| Some(Edge { ends: (*ends)?, ..*edge }));
        let mut ordered: Vec<Edge> = reached.collect();
        ordered.sort_unstable_by_key(|edge| (edge.ends[1], edge.ends[0], edge.owner));
        ordered
    }

    /// Of the edges in order, those that touch `vertex` or one of its descendants.
    pub fn branch<'a>(&self, ordered: &'a [Edge], vertex: usize) -> &'a [Edge] {
        let from = |vertex| ordered.partition_point(|edge| edge.ends[1] < vertex);
        &ordered[from(vertex)..from(self.vertices[vertex].end)]
    }
}
