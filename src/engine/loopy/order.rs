//! Comparison and outcomes.
//!
//! With draws given to Left, g ≥ h when Left, playing second in g − h, can avoid both losing and endless play that
//! stays in h. With draws given to Right, she must avoid endless play that stays in g. The order needs both.

use hashbrown::HashMap;

use super::arena::Arena;
use super::game::Loopy;
use super::graph::{self, Node, Vertex};
use super::integers::Integers;
use super::reduce::{prefers, undominated_among};
use crate::engine::{Error, Game, Outcome, Player, Relation, Result, Solver};

/// The most moves that the comparisons within one graph may look at, which keeps them to a few hundred megabytes.
const MAX_MOVES: usize = 16_000_000;
/// A state takes about as much memory as this many moves.
const STATE_COST: usize = 6;

/// Who wins endless play: Left on the onside, Right on the offside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    On,
    Off,
}

/// A position of g − h.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    g: Vertex,
    h: Vertex,
    mover: Player,
    side: Side,
}

/// Compares the vertices of one graph, exploring only what is asked and remembering what it finds.
pub struct Order<'a> {
    solver: Solver<'a>,
    graph: &'a [Node],
    stoppers: Vec<bool>,
    integers: Integers<'a>,
    survives: HashMap<State, bool>,
    moves_seen: usize,
}

impl<'a> Order<'a> {
    pub fn new(solver: Solver<'a>, graph: &'a [Node]) -> Order<'a> {
        let (stoppers, integers) = (graph::stoppers(graph), Integers::new(solver, graph));
        Order { solver, graph, stoppers, integers, survives: HashMap::new(), moves_seen: 0 }
    }

    pub fn is_stopper(&self, vertex: Vertex) -> bool {
        vertex.index().is_none_or(|index| self.stoppers[index])
    }

    pub fn geq(&mut self, g: Vertex, h: Vertex) -> Result<bool> {
        Ok(self.geq_on(Side::On, g, h)? && self.geq_on(Side::Off, g, h)?)
    }

    pub fn equal(&mut self, g: Vertex, h: Vertex) -> Result<bool> {
        Ok(self.geq(g, h)? && self.geq(h, g)?)
    }

    /// Whether g ≥ h on one side.
    pub fn geq_on(&mut self, side: Side, g: Vertex, h: Vertex) -> Result<bool> {
        let root = self.state(g, h, Player::Right, side)?;
        if let Some(known) = self.known(root)? {
            return Ok(known);
        }
        let (states, arena) = self.explore(root)?;
        let survives = arena.solve(self.solver)?;
        self.survives.extend(states.into_iter().zip(survives.iter().copied()));
        Ok(survives[0])
    }

    /// Who wins when `starter` moves first, if anyone does.
    pub fn winner(&mut self, g: Vertex, starter: Player) -> Result<Option<Player>> {
        let zero = Vertex::Short(Game::ZERO);
        let mut left_wins = |side| match starter {
            Player::Left => self.geq_on(side, zero, g).map(|at_most_zero| !at_most_zero),
            Player::Right => self.geq_on(side, g, zero),
        };
        Ok(match (left_wins(Side::Off)?, left_wins(Side::On)?) {
            (true, _) => Some(Player::Left),
            (false, true) => None,
            (false, false) => Some(Player::Right),
        })
    }

    pub fn outcome(&mut self, g: Vertex) -> Result<Outcome> {
        Ok(Outcome::from_winners(self.winner(g, Player::Left)?, self.winner(g, Player::Right)?))
    }

    /// One state stands for all that must have the same answer.
    fn state(&mut self, g: Vertex, h: Vertex, mover: Player, side: Side) -> Result<State> {
        // Play between stoppers cannot stay in one of them, so the side makes no difference.
        let side = if self.is_stopper(g) && self.is_stopper(h) { Side::On } else { side };
        let (g, h) = match (g, h) {
            (Vertex::Short(g), Vertex::Node(_)) => (Vertex::Short(self.integers.stand_in(g)?), h),
            (Vertex::Node(_), Vertex::Short(h)) => (g, Vertex::Short(self.integers.stand_in(h)?)),
            pair => pair,
        };
        Ok(State { g, h, mover, side })
    }

    fn known(&self, state: State) -> Result<Option<bool>> {
        Ok(match (state.g, state.h, state.mover) {
            (g, h, Player::Right) if g == h => Some(true),
            (Vertex::Short(g), Vertex::Short(h), Player::Right) => Some(self.solver.leq(h, g)?),
            (Vertex::Short(g), Vertex::Short(h), Player::Left) => Some(!self.solver.leq(g, h)?),
            _ => self.survives.get(&state).copied(),
        })
    }

    /// The undecided states that can be reached from `root`, which comes first, and the moves between them.
    fn explore(&mut self, root: State) -> Result<(Vec<State>, Arena)> {
        let (mut states, mut numbers) = (vec![root], HashMap::<_, _>::from_iter([(root, 0)]));
        let (mut arena, mut from) = (Arena::default(), 0);
        while let Some(&state) = states.get(from) {
            self.solver.poll()?;
            match self.open_moves(state)? {
                // A state that its mover wins at once is as good as an opponent with no move.
                None => arena.add_state(state.mover.opponent()),
                Some(moves) => {
                    arena.add_state(state.mover);
                    self.moves_seen += moves.len();
                    for (next, saving) in moves {
                        let to = *numbers.entry(next).or_insert_with(|| {
                            self.moves_seen += STATE_COST;
                            states.push(next);
                            states.len() - 1
                        });
                        arena.add_move(from, to, saving);
                    }
                }
            }
            if self.moves_seen > MAX_MOVES {
                return Err(Error::too_large("these loopy games have too many pairs of subpositions to compare"));
            }
            from += 1;
        }
        Ok((states, arena))
    }

    /// The moves whose results are not known yet, or nothing if some move is known to be good for the mover.
    fn open_moves(&mut self, State { g, h, mover, side }: State) -> Result<Option<Vec<(State, bool)>>> {
        let in_g = graph::options(self.solver, self.graph, g, mover)?;
        let in_h = graph::options(self.solver, self.graph, h, mover.opponent())?;
        let in_g = in_g.into_iter().map(|g| (g, h, side == Side::On));
        let in_h = in_h.into_iter().map(|h| (g, h, side == Side::Off));
        let mut open = Vec::new();
        for (g, h, saving) in in_g.chain(in_h) {
            let next = self.state(g, h, mover.opponent(), side)?;
            match self.known(next)? {
                None => open.push((next, saving)),
                Some(survives) if survives == (mover == Player::Left) => return Ok(None),
                Some(_) => {}
            }
        }
        Ok(Some(open))
    }
}

impl Solver<'_> {
    /// How g and h compare in every sum, which is not the outcome of g − h.
    pub fn loopy_compare(self, g: &Loopy, h: &Loopy) -> Result<Relation> {
        if let (Some(g), Some(h)) = (g.as_short(), h.as_short()) {
            return self.compare(g, h);
        }
        let mut graph = Vec::new();
        let (g, h) = (g.append_to(&mut graph), h.append_to(&mut graph));
        let mut order = Order::new(self, &graph);
        Ok(Relation::new(order.geq(h, g)?, order.geq(g, h)?))
    }

    /// The rising indices of the games to which `player` prefers no other. Of equal games the first stays.
    pub fn loopy_best(self, games: &[Loopy], player: Player) -> Result<Vec<usize>> {
        let mut graph = Vec::new();
        let starts: Vec<Vertex> = games.iter().map(|game| game.append_to(&mut graph)).collect();
        let mut order = Order::new(self, &graph);
        undominated_among(self, 0..games.len(), |a, b| prefers(player, starts[a], starts[b], |a, b| order.geq(a, b)))
    }

    pub fn loopy_equal(self, g: &Loopy, h: &Loopy) -> Result<bool> {
        let mut graph = Vec::new();
        let (g, h) = (g.append_to(&mut graph), h.append_to(&mut graph));
        Order::new(self, &graph).equal(g, h)
    }

    /// Who wins when `starter` moves first; nobody if play is drawn.
    pub fn loopy_winner(self, g: &Loopy, starter: Player) -> Result<Option<Player>> {
        Order::new(self, &g.nodes).winner(g.start, starter)
    }

    pub fn loopy_outcome(self, g: &Loopy) -> Result<Outcome> {
        Order::new(self, &g.nodes).outcome(g.start)
    }

    /// The outcome of each of the game's nodes.
    pub fn loopy_outcomes(self, g: &Loopy) -> Result<Vec<Outcome>> {
        let mut order = Order::new(self, &g.nodes);
        (0..g.nodes.len()).map(|index| order.outcome(Vertex::node(index))).collect()
    }
}
