//! The value of Col or Snort on a graph of any size, as the sum of its independent parts.

use super::race;
use super::small_graph::{self, SmallGraph};
use crate::engine::values::Antichain;
use crate::engine::{Game, Memo, Player, Result, Solver};

/// A graph with fewer vertices is done before a second thread could start.
const RACE_FROM: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colouring {
    /// Neighbours may not have the same colour.
    Col,
    /// Neighbours may not have different colours.
    Snort,
}

impl Colouring {
    /// Who loses the neighbours of a vertex that `mover` colours.
    #[inline]
    pub fn barred(self, mover: Player) -> Player {
        match self {
            Self::Col => mover,
            Self::Snort => mover.opponent(),
        }
    }
}

/// Only the edges that can still matter are kept.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Part {
    neighbours: Vec<Vec<usize>>,
    /// Whether Left, and whether Right, may colour each vertex.
    may: Vec<[bool; 2]>,
}

#[derive(Default)]
struct LargeParts(Memo<(Colouring, Part), Game>);

pub fn colouring(
    solver: Solver<'_>,
    rule: Colouring,
    neighbours: &[Vec<usize>],
    left_may: &[bool],
    right_may: &[bool],
) -> Result<Game> {
    let may: Vec<[bool; 2]> = left_may.iter().zip(right_may).map(|(&left, &right)| [left, right]).collect();
    Search { solver, rule, may_race: true }.graph(neighbours, &may)
}

#[derive(Clone, Copy)]
struct Search<'a> {
    solver: Solver<'a>,
    rule: Colouring,
    may_race: bool,
}

impl Search<'_> {
    fn graph(self, neighbours: &[Vec<usize>], may: &[[bool; 2]]) -> Result<Game> {
        let matters = |u: usize, v: usize| {
            Player::BOTH.into_iter().any(|mover| may[u][mover as usize] && may[v][self.rule.barred(mover) as usize])
        };
        let live = |u: usize| neighbours[u].iter().copied().filter(move |&v| matters(u, v));
        // Numbers the part that holds `start` by breadth-first search.
        let explore = |start: usize, numbers: &mut [Option<usize>]| {
            let (mut order, mut next) = (vec![start], 0);
            numbers[start] = Some(0);
            while let Some(&u) = order.get(next) {
                for v in live(u) {
                    if numbers[v].is_none() {
                        numbers[v] = Some(order.len());
                        order.push(v);
                    }
                }
                next += 1;
            }
            order
        };
        let (mut seen, mut numbers, mut sum) = (vec![None; may.len()], vec![None; may.len()], Game::ZERO);
        for start in 0..may.len() {
            self.solver.poll()?;
            if seen[start].is_none() && may[start] != [false; 2] {
                // Numbering from the far end makes equal paths alike, wherever in the graph they lie.
                let end = explore(start, &mut seen).pop().unwrap_or(start);
                let order = explore(end, &mut numbers);
                let renumbered = |&u: &usize| {
                    let mut row: Vec<usize> = live(u).filter_map(|v| numbers[v]).collect();
                    row.sort_unstable();
                    row
                };
                let part = Part {
                    neighbours: order.iter().map(renumbered).collect(),
                    may: order.iter().map(|&u| may[u]).collect(),
                };
                sum = self.solver.add(sum, self.part(&part)?)?;
            }
        }
        Ok(sum)
    }

    fn part(self, part: &Part) -> Result<Game> {
        let solver = self.solver;
        solver.table::<LargeParts>().0.get_or(solver, (self.rule, part.clone()), || {
            solver.poll_now()?;
            solver.charge(part.neighbours.iter().map(|row| 3 * (size_of_val(row) + size_of_val(&row[..]))).sum())?;
            if part.may.len() <= small_graph::MOST_VERTICES {
                let graph = SmallGraph::new(solver, self.rule, &part.neighbours);
                return race(solver, self.may_race && part.may.len() >= RACE_FROM, |salt| graph.value(&part.may, salt));
            }
            let options = |mover: Player| -> Result<Antichain> {
                let mut best = Antichain::new(mover);
                for vertex in (0..part.may.len()).filter(|&vertex| part.may[vertex][mover as usize]) {
                    let mut may = part.may.clone();
                    may[vertex] = [false; 2];
                    part.neighbours[vertex].iter().for_each(|&v| may[v][self.rule.barred(mover) as usize] = false);
                    best.insert(solver, Self { may_race: false, ..self }.graph(&part.neighbours, &may)?)?;
                }
                Ok(best)
            };
            solver.simplify(&options(Player::Left)?, &options(Player::Right)?)
        })
    }
}
