//! Ordering each row of a layered drawing so that few links cross.

use super::layered::Slot;

/// Roughly how many slots may be visited in all, so that small drawings get many tries and large ones few.
const EFFORT: usize = 3_000;
const SWEEPS: usize = 6;

struct Rows<'a> {
    slots: &'a [Slot],
    rows: Vec<Vec<usize>>,
    places: Vec<usize>,
}

/// The slots of each row from left to right: the best of several sweeps from several starts.
pub fn order(slots: &[Slot]) -> Vec<Vec<usize>> {
    let mut rows = vec![Vec::new(); slots.iter().map(|slot| slot.row + 1).max().unwrap_or(0)];
    slots.iter().enumerate().for_each(|(index, slot)| rows[slot.row].push(index));
    let mut state = Rows { slots, rows, places: vec![0; slots.len()] };
    let mut best = (usize::MAX, Vec::new());
    for attempt in 0..(EFFORT / slots.len().max(1)).clamp(1, 40) {
        for row in 0..state.rows.len() {
            state.sort(row, |_, slot| scramble(slot, attempt));
        }
        for sweep in 0..SWEEPS {
            state.sweep(sweep % 2);
            while state.exchange_neighbours() {}
            let cost = state.cost();
            if cost < best.0 {
                best = (cost, state.rows.clone());
            }
        }
    }
    best.1
}

/// A fixed shuffle for each attempt. The first keeps the order given.
fn scramble(slot: usize, attempt: usize) -> f64 {
    if attempt == 0 {
        0.0
    } else {
        f64::from(((slot * slot + 1) as u32).wrapping_mul(0x9e37_79b9).wrapping_mul(attempt as u32))
    }
}

impl Rows<'_> {
    fn sort(&mut self, row: usize, key: impl Fn(&Self, usize) -> f64) {
        let mut keyed: Vec<(f64, usize)> = self.rows[row].iter().map(|&slot| (key(self, slot), slot)).collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.rows[row] = keyed.into_iter().map(|(_, slot)| slot).collect();
        self.rows[row].iter().enumerate().for_each(|(place, &slot)| self.places[slot] = place);
    }

    /// Sorts each row by the mean place of its neighbours above (side 0, going down) or below (side 1, going up).
    fn sweep(&mut self, side: usize) {
        for step in 1..self.rows.len() {
            let row = if side == 0 { step } else { self.rows.len() - 1 - step };
            self.sort(row, |state, slot| {
                let share =
                    |slot: usize| (state.places[slot] as f64 + 0.5) / state.rows[state.slots[slot].row].len() as f64;
                let neighbours = &state.slots[slot].neighbours[side];
                let sum: f64 = neighbours.iter().map(|&(other, lean)| share(other) + lean * 1e-4).sum();
                if neighbours.is_empty() { share(slot) } else { sum / neighbours.len() as f64 }
            });
        }
    }

    /// Swaps slots that stand side by side wherever that helps, and tells whether it did.
    fn exchange_neighbours(&mut self) -> bool {
        let mut improved = false;
        for row in 0..self.rows.len() {
            for place in 1..self.rows[row].len() {
                let (a, b) = (self.rows[row][place - 1], self.rows[row][place]);
                if self.pair_cost(b, a) < self.pair_cost(a, b) {
                    self.rows[row].swap(place - 1, place);
                    self.places.swap(a, b);
                    improved = true;
                }
            }
        }
        improved
    }

    /// What it costs to have `a` left of `b`: two for each crossing, and one if links that meet lean the wrong way.
    fn pair_cost(&self, a: usize, b: usize) -> usize {
        let mut cost = 0;
        for (of_a, of_b) in self.slots[a].neighbours.iter().zip(&self.slots[b].neighbours) {
            for &(end_a, lean_a) in of_a {
                for &(end_b, lean_b) in of_b {
                    cost += 2 * usize::from(self.places[end_a] > self.places[end_b]);
                    cost += usize::from(end_a == end_b && lean_a > lean_b && self.slots[end_a].row < self.slots[a].row);
                }
            }
        }
        cost
    }

    fn cost(&self) -> usize {
        let in_row = |row: &Vec<usize>| -> usize {
            (0..row.len()).map(|b| row[..b].iter().map(|&a| self.pair_cost(a, row[b])).sum::<usize>()).sum()
        };
        self.rows.iter().map(in_row).sum()
    }
}
