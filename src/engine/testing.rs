//! What the engine's tests share: random games, and a solver written straight from the definitions.

use fastrand::Rng;

use super::{Budget, Engine, Form, Game, Limits, Outcome, Player, Result, Solver};

/// Runs a test on a fresh engine.
pub fn with_solver(test: impl FnOnce(Solver<'_>) -> Result<()>) {
    let (engine, budget) = (Engine::new(), Budget::new(Limits { seconds: 600.0, ..Limits::default() }));
    test(engine.solver(&budget)).unwrap();
}

/// A game tree with no interning, no cache and no shortcut.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree(pub [Vec<Tree>; 2]);

impl Tree {
    pub fn random(rng: &mut Rng, depth: u32) -> Self {
        Self([(); 2].map(|()| {
            let options = if depth == 0 { 0 } else { [0, 1, 1, 1, 2, 2][rng.usize(..6)] };
            (0..options)
                .map(|_| {
                    let depth = rng.u32(depth.saturating_sub(2)..depth);
                    Self::random(rng, depth)
                })
                .collect()
        }))
    }

    /// The canonical tree of a value.
    pub fn of(solver: Solver<'_>, game: Game) -> Self {
        Self(solver.sides(game).unwrap().map(|side| side.iter().map(|&option| Self::of(solver, option)).collect()))
    }

    pub fn neg(&self) -> Self {
        Self([1, 0].map(|side| self.0[side].iter().map(Self::neg).collect()))
    }

    pub fn leq(&self, other: &Self) -> bool {
        !self.0[0].iter().any(|left| other.leq(left)) && !other.0[1].iter().any(|right| right.leq(self))
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.leq(other) && other.leq(self)
    }

    pub fn height(&self) -> usize {
        self.0.iter().flatten().map(|option| option.height() + 1).max().unwrap_or(0)
    }

    /// Plays out the sum of the parts.
    pub fn outcome(parts: &[&Self]) -> Outcome {
        fn wins(parts: &[&Tree], mover: Player) -> bool {
            (0..parts.len()).any(|index| {
                parts[index].0[mover as usize].iter().any(|option| {
                    let mut next = parts.to_vec();
                    next[index] = option;
                    !wins(&next, mover.opponent())
                })
            })
        }
        let [left, right] = Player::BOTH.map(|mover| if wins(parts, mover) { mover } else { mover.opponent() });
        Outcome::from_winners(Some(left), Some(right))
    }

    pub fn value(&self, solver: Solver<'_>) -> Game {
        let [left, right] =
            self.0.each_ref().map(|side| side.iter().map(|tree| tree.value(solver)).collect::<Vec<_>>());
        solver.game(&left, &right).unwrap()
    }

    pub fn form(&self, solver: Solver<'_>) -> Form {
        let [left, right] = self.0.each_ref().map(|side| side.iter().map(|tree| tree.form(solver)).collect::<Vec<_>>());
        solver.form(&left, &right).unwrap()
    }
}

/// A value whose leaves are drawn from `leaves`, with options for both players above them.
pub fn random_game(solver: Solver<'_>, rng: &mut Rng, depth: u32, leaves: &[Game]) -> Game {
    if depth == 0 || rng.u8(..5) == 0 {
        return leaves[rng.usize(..leaves.len())];
    }
    let [left, right] =
        [(); 2].map(|()| (0..rng.usize(1..3)).map(|_| random_game(solver, rng, depth - 1, leaves)).collect::<Vec<_>>());
    solver.game(&left, &right).unwrap()
}

/// Quarters from −3 to 3, some with ups and nimbers.
pub fn mixed_leaves(solver: Solver<'_>) -> Vec<Game> {
    let adornments = [(0, 0), (0, 0), (0, 0), (0, 1), (1, 0), (-1, 1), (0, 2)];
    let leaf = |quarters: i64, (ups, nimber): (i64, u64)| {
        solver.nus(super::Nus { number: super::Number::ratio(quarters, 4), ups, nimber }).unwrap()
    };
    [-12, -8, -5, -4, -2, 0, 0, 1, 2, 4, 6, 8, 12].into_iter().flat_map(|x| adornments.map(|a| leaf(x, a))).collect()
}
