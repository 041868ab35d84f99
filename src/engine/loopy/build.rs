//! Making loopy games from definitions and from options, with their moves kept as written.

use super::game::Loopy;
use super::graph::{self, Node, Vertex};
use crate::engine::{Error, Game, Player, Result, Solver};

/// The most nodes that one loopy game may have.
const MAX_NODES: usize = 20_000;

/// One equation of a graph, such as `a = {b | 0}`.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Option<String>,
    pub left: Vec<Choice>,
    pub right: Vec<Choice>,
}

/// An option in a definition.
#[derive(Clone, Debug)]
pub enum Choice {
    /// The definition with this index.
    Defined(usize),
    Game(Loopy),
}

pub(super) fn check_size(nodes: usize) -> Result<()> {
    if nodes > MAX_NODES {
        return Err(Error::too_large("this loopy game has more than 20,000 subpositions that lead to a cycle"));
    }
    Ok(())
}

impl Solver<'_> {
    /// The game that starts at the first definition.
    pub fn loopy(self, definitions: &[Definition]) -> Result<Loopy> {
        if definitions.is_empty() {
            return Err(Error::invalid("a loopy game needs a definition to start from", None));
        }
        let mut graph = vec![Node::default(); definitions.len()];
        let mut copies = hashbrown::HashMap::new();
        for (index, definition) in definitions.iter().enumerate() {
            graph[index].name = definition.name.as_deref().map(Into::into);
            for (player, choices) in [(Player::Left, &definition.left), (Player::Right, &definition.right)] {
                for choice in choices {
                    self.poll()?;
                    let option = match choice {
                        Choice::Defined(target) => Vertex::node(*target),
                        Choice::Game(game) => *copies.entry(game).or_insert_with(|| game.append_to(&mut graph)),
                    };
                    check_size(graph.len())?;
                    graph[index].options_mut(player).push(option);
                }
            }
        }
        self.trimmed(graph, Vertex::node(0))
    }

    /// The game with these options.
    pub fn loopy_game(self, lefts: &[Loopy], rights: &[Loopy]) -> Result<Loopy> {
        let choices = |games: &[Loopy]| games.iter().cloned().map(Choice::Game).collect();
        self.loopy(&[Definition { name: None, left: choices(lefts), right: choices(rights) }])
    }

    /// `{0 || 0 | -g}`.
    pub fn loopy_tiny(self, g: &Loopy) -> Result<Loopy> {
        let zero = [Loopy::from(Game::ZERO)];
        let threat = self.loopy_game(&zero, &[self.loopy_neg(g)?])?;
        self.loopy_game(&zero, &[threat])
    }

    pub fn loopy_miny(self, g: &Loopy) -> Result<Loopy> {
        self.loopy_neg(&self.loopy_tiny(g)?)
    }

    pub fn loopy_neg(self, g: &Loopy) -> Result<Loopy> {
        let negated = |vertex: Vertex| vertex.as_short().map_or(Ok(vertex), |game| self.neg(game).map(Vertex::Short));
        let mut graph = g.nodes.to_vec();
        for node in &mut graph {
            std::mem::swap(&mut node.left, &mut node.right);
            for option in node.left.iter_mut().chain(&mut node.right) {
                *option = negated(*option)?;
            }
        }
        self.trimmed(graph, negated(g.start)?)
    }

    /// Turns the nodes that reach no cycle into short games, drops those out of reach, and numbers the rest.
    pub(super) fn trimmed(self, mut graph: Vec<Node>, start: Vertex) -> Result<Loopy> {
        let mut values: Vec<Vertex> = (0..graph.len()).map(Vertex::node).collect();
        for index in graph::well_founded(&graph::successors(&graph)) {
            self.poll()?;
            let [left, right] = Player::BOTH.map(|player| -> Vec<Game> {
                graph[index].options(player).iter().filter_map(|o| o.map(|node| values[node]).as_short()).collect()
            });
            values[index] = Vertex::Short(self.game(&left, &right)?);
        }
        let first = match start.map(|node| values[node]) {
            Vertex::Short(game) => return Ok(game.into()),
            Vertex::Node(first) => first as usize,
        };

        let mut numbers = vec![None; graph.len()];
        numbers[first] = Some(0);
        let (mut queue, mut nodes) = (vec![first], Vec::new());
        while let Some(&index) = queue.get(nodes.len()) {
            self.poll()?;
            let mut node = std::mem::take(&mut graph[index]);
            node.redirect(|target| values[target]);
            self.sort_options(&mut node)?;
            for target in node.all_options().filter_map(Vertex::index) {
                numbers[target].get_or_insert_with(|| {
                    queue.push(target);
                    queue.len() - 1
                });
            }
            node.redirect(|target| Vertex::node(numbers[target].unwrap_or_default()));
            self.sort_options(&mut node)?;
            nodes.push(node);
        }
        Ok(Loopy { nodes: nodes.into(), start: Vertex::node(0), simplified: false })
    }

    fn sort_options(self, node: &mut Node) -> Result<()> {
        for options in [&mut node.left, &mut node.right] {
            *options = self.sorted_vertices(options)?;
        }
        Ok(())
    }

    /// Each vertex once: short games in the order of printing, then nodes by index.
    pub(super) fn sorted_vertices(self, vertices: &[Vertex]) -> Result<Vec<Vertex>> {
        let mut games: Vec<Game> = vertices.iter().filter_map(|vertex| vertex.as_short()).collect();
        let mut nodes: Vec<usize> = vertices.iter().filter_map(|vertex| vertex.index()).collect();
        self.sort(&mut games)?;
        nodes.sort_unstable();
        let mut sorted: Vec<Vertex> = games.into_iter().map(Vertex::Short).collect();
        sorted.extend(nodes.into_iter().map(Vertex::node));
        sorted.dedup();
        Ok(sorted)
    }
}
