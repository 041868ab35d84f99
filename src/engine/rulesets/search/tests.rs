//! The tuned searches against plain ones, which know no parts, no symmetry and no theorem.

use fastrand::Rng;
use hashbrown::HashMap;

use super::{Colouring, colouring, domineering};
use crate::engine::testing::with_solver;
use crate::engine::{Game, Solver};

type State = Vec<u8>;

fn plain(
    s: Solver<'_>,
    state: State,
    moves: &dyn Fn(&State, u8) -> Vec<State>,
    seen: &mut HashMap<State, Game>,
) -> Game {
    if let Some(&value) = seen.get(&state) {
        return value;
    }
    let [left, right] = [b'L', b'R']
        .map(|player| moves(&state, player).into_iter().map(|next| plain(s, next, moves, seen)).collect::<Vec<_>>());
    *seen.entry(state).or_insert(s.game(&left, &right).unwrap())
}

fn plain_domineering(s: Solver<'_>, columns: usize, empty: &[bool]) -> Game {
    let moves = |state: &State, player: u8| {
        let step = if player == b'L' { columns } else { 1 };
        let fits = |&at: &usize| {
            state[at] == 1 && state.get(at + step) == Some(&1) && (player == b'L' || (at + 1) % columns != 0)
        };
        let play = |at: usize| (0..state.len()).map(|i| if i == at || i == at + step { 0 } else { state[i] }).collect();
        (0..state.len()).filter(fits).map(play).collect()
    };
    plain(s, empty.iter().map(|&free| free.into()).collect(), &moves, &mut HashMap::new())
}

#[test]
fn domineering_agrees_with_a_plain_search_in_every_layout() {
    with_solver(|s| {
        let mut rng = Rng::with_seed(1);
        for round in 0..60 {
            let (rows, columns, squares) =
                [(4, 5, 15), (8, 8, 15), (3, 12, 16), (12, 2, 15), (2, 20, 19), (7, 11, 18)][round % 6];
            // A walk that drifts along the board leaves a long region with many bridges.
            let (mut empty, mut row, mut column) = (vec![false; rows * columns], 0, 0);
            while empty.iter().filter(|&&free| free).count() < squares {
                empty[row * columns + column] = true;
                match rng.usize(..rows + columns + 3) {
                    0 => column = column.saturating_sub(1),
                    1 => row = row.saturating_sub(1),
                    step if step < rows + 2 => row = (row + 1) % rows,
                    _ => column = (column + 1) % columns,
                }
            }
            assert_eq!(
                domineering(s, rows, columns, &empty)?,
                plain_domineering(s, columns, &empty),
                "{columns} {empty:?}"
            );
        }
        Ok(())
    });
}

#[test]
fn col_and_snort_agree_with_a_plain_search() {
    with_solver(|s| {
        let mut rng = Rng::with_seed(2);
        for round in 0..160 {
            // The large graphs are dense, so that play on them is short.
            let (rule, n, density) = match round {
                0 => (Colouring::Col, 34, 0.96),
                _ => ([Colouring::Col, Colouring::Snort][round % 2], rng.usize(1..8), 0.35),
            };
            let mut neighbours = vec![Vec::new(); n];
            for (u, v) in (0..n).flat_map(|u| (0..u).map(move |v| (u, v))) {
                if rng.f64() < density {
                    neighbours[u].push(v);
                    neighbours[v].push(u);
                }
            }
            let [left, right] =
                [(); 2].map(|()| (0..n).map(|_| rng.u8(..if n > 8 { 40 } else { 5 }) > 0).collect::<Vec<_>>());
            let moves = |state: &State, player: u8| {
                let clash = |colour: u8| colour != b'.' && (colour == player) == (rule == Colouring::Col);
                let may = if player == b'L' { &left } else { &right };
                let legal = |&v: &usize| may[v] && state[v] == b'.' && !neighbours[v].iter().any(|&u| clash(state[u]));
                (0..n).filter(legal).map(|v| [&state[..v], &[player], &state[v + 1..]].concat()).collect()
            };
            let expected = plain(s, vec![b'.'; n], &moves, &mut HashMap::new());
            assert_eq!(colouring(s, rule, &neighbours, &left, &right)?, expected);
        }
        Ok(())
    });
}
