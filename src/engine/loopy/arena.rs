//! Survival games on a finite graph, solved by retrograde analysis.

use crate::engine::{Player, Result, Solver};

#[derive(Clone, Copy)]
struct Move {
    from: u32,
    to: u32,
    saving: bool,
}

/// A player who cannot move loses. Left survives endless play only if it has infinitely many saving moves.
#[derive(Default)]
pub struct Arena {
    movers: Vec<Player>,
    moves: Vec<Move>,
}

impl Arena {
    /// Adds the next state; they are numbered from 0.
    pub fn add_state(&mut self, mover: Player) {
        self.movers.push(mover);
    }

    pub fn add_move(&mut self, from: usize, to: usize, saving: bool) {
        self.moves.push(Move { from: from as u32, to: to as u32, saving });
    }

    /// For each state, whether Left survives from it.
    pub fn solve(mut self, solver: Solver) -> Result<Vec<bool>> {
        self.moves.sort_unstable_by_key(|step| step.to);
        let mut lost = vec![false; self.movers.len()];
        loop {
            // Left must always be able to force one more saving move, or a win, without leaving the states not lost.
            let saves = |step: &Move| step.saving && !lost[step.to as usize];
            let hopeful = self.attractor(solver, Player::Left, |_| false, saves)?;
            if hopeful.iter().zip(&lost).all(|(&hopeful, &lost)| hopeful || lost) {
                return Ok(lost.iter().map(|lost| !lost).collect());
            }
            lost = self.attractor(solver, Player::Right, |state| lost[state] || !hopeful[state], |_| false)?;
        }
    }

    /// The states from which `player` can force a goal state, a goal move, or an opponent with no move.
    fn attractor(
        &self,
        solver: Solver,
        player: Player,
        goal_state: impl Fn(usize) -> bool,
        goal_move: impl Fn(&Move) -> bool,
    ) -> Result<Vec<bool>> {
        // How many more of a state's moves must prove good: one of the player's, or all of the opponent's.
        let mut needed: Vec<u32> = self.movers.iter().map(|&mover| u32::from(mover == player)).collect();
        for step in self.moves.iter().filter(|step| self.movers[step.from as usize] != player) {
            needed[step.from as usize] += 1;
        }
        for step in self.moves.iter().filter(|step| goal_move(step)) {
            needed[step.from as usize] = needed[step.from as usize].saturating_sub(1);
        }
        (0..needed.len()).filter(|&state| goal_state(state)).for_each(|state| needed[state] = 0);

        let mut fresh: Vec<u32> = (0..needed.len() as u32).filter(|&state| needed[state as usize] == 0).collect();
        while let Some(state) = fresh.pop() {
            solver.poll()?;
            let arrivals = &self.moves[self.moves.partition_point(|step| step.to < state)..];
            for step in arrivals.iter().take_while(|step| step.to == state).filter(|step| !goal_move(step)) {
                let needed = &mut needed[step.from as usize];
                if *needed == 1 {
                    fresh.push(step.from);
                }
                *needed = needed.saturating_sub(1);
            }
        }
        Ok(needed.into_iter().map(|needed| needed == 0).collect())
    }
}
