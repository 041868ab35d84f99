//! Loopy games straight from the definitions: whole graphs, whole products, and no short games.

use fastrand::Rng;

use crate::engine::loopy::{Choice, Definition, Loopy, Vertex, graph};
use crate::engine::{Outcome, Player, Solver};

/// Each node's Left and Right options. Play starts at node 0.
#[derive(Clone, Debug)]
pub struct Plain(pub Vec<[Vec<usize>; 2]>);

impl Plain {
    /// Moves that go back to an earlier node, or stay, are allowed only if `cycles` is set.
    pub fn random(rng: &mut Rng, most: usize, cycles: bool) -> Plain {
        let size = rng.usize(1..=most);
        let mut options = |from: usize| {
            let first = if cycles && rng.u8(..3) > 0 { 0 } else { from + 1 };
            let count = if first < size { [0, 1, 1, 1, 2, 2][rng.usize(..6)] } else { 0 };
            (0..count).map(|_| rng.usize(first..size)).collect()
        };
        Plain((0..size).map(|from| [options(from), options(from)]).collect())
    }

    pub fn of(solver: Solver, game: &Loopy) -> Plain {
        let (mut vertices, mut nodes): (Vec<Vertex>, _) = (vec![game.start()], Vec::new());
        while let Some(&vertex) = vertices.get(nodes.len()) {
            nodes.push(Player::BOTH.map(|player| {
                let number = |option| {
                    vertices.iter().position(|&known| known == option).unwrap_or_else(|| {
                        vertices.push(option);
                        vertices.len() - 1
                    })
                };
                graph::options(solver, game.nodes(), vertex, player).unwrap().into_iter().map(number).collect()
            }));
        }
        Plain(nodes)
    }

    pub fn game(&self, solver: Solver) -> Loopy {
        let choices = |options: &[usize]| options.iter().map(|&option| Choice::Defined(option)).collect();
        let define =
            |[left, right]: &[Vec<usize>; 2]| Definition { name: None, left: choices(left), right: choices(right) };
        solver.loopy(&self.0.iter().map(define).collect::<Vec<_>>()).unwrap()
    }

    pub fn plus(&self, other: &Plain) -> Plain {
        let size = other.0.len();
        let node = |a: usize, b: usize| {
            [0, 1].map(|side| {
                let in_self = self.0[a][side].iter().map(|a| a * size + b);
                in_self.chain(other.0[b][side].iter().map(|b| a * size + b)).collect()
            })
        };
        Plain((0..self.0.len() * size).map(|pair| node(pair / size, pair % size)).collect())
    }

    /// Marks wins and losses for the mover until nothing changes; what stays unmarked is drawn.
    pub fn outcome(&self) -> Outcome {
        let mut wins: Vec<[Option<bool>; 2]> = vec![[None; 2]; self.0.len()];
        loop {
            let judge = |node: &[Vec<usize>; 2]| {
                [0, 1].map(|side| {
                    let replies = || node[side].iter().map(|&option| wins[option][1 - side]);
                    let can_win = replies().any(|reply| reply == Some(false));
                    (can_win || replies().all(|reply| reply == Some(true))).then_some(can_win)
                })
            };
            let next: Vec<_> = self.0.iter().map(judge).collect();
            if next == wins {
                let winner = |mover: Player| wins[0][mover as usize].map(|w| if w { mover } else { mover.opponent() });
                return Outcome::from_winners(winner(Player::Left), winner(Player::Right));
            }
            wins = next;
        }
    }
}
