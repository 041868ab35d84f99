//! Moving the slots of a layered drawing sideways, in their order, until links are short and long ones straight.

use super::layered::Slot;

const ROUNDS: usize = 60;
/// Between two nodes, and between a passing link and anything.
const GAPS: [f64; 2] = [31.0, 16.0];

/// The middle of each slot.
pub fn positions(slots: &[Slot], rows: &[Vec<usize>]) -> Vec<f64> {
    let mut xs = vec![0.0; slots.len()];
    for _ in 0..ROUNDS {
        for row in rows.iter().chain(rows.iter().rev()) {
            let wishes: Vec<Wish> = row.iter().map(|&slot| wish(slots, &xs, slot)).collect();
            row.iter().zip(settle(slots, row, &wishes)).for_each(|(&slot, x)| xs[slot] = x);
        }
    }
    xs
}

#[derive(Clone, Copy)]
struct Wish {
    x: f64,
    weight: f64,
}

impl Wish {
    fn and(self, other: Wish) -> Wish {
        let weight = self.weight + other.weight;
        Wish { x: (self.x * self.weight + other.x * other.weight) / weight, weight }
    }
}

/// A slot is drawn to its neighbours, and very slightly to the middle, which keeps separate parts together.
fn wish(slots: &[Slot], xs: &[f64], slot: usize) -> Wish {
    let pull = |&(other, lean): &(usize, f64)| {
        let weight = if slots[slot].is_node || slots[other].is_node { 1.0 } else { 3.0 };
        Wish { x: xs[other] + lean, weight }
    };
    slots[slot].neighbours.iter().flatten().map(pull).fold(Wish { x: 0.0, weight: 0.002 }, Wish::and)
}

/// The places nearest to the wishes that keep a row in order and apart: slots that would collide move as one block.
fn settle(slots: &[Slot], row: &[usize], wishes: &[Wish]) -> Vec<f64> {
    let mut packed = vec![0.0; row.len()];
    for place in 1..row.len() {
        let (a, b) = (&slots[row[place - 1]], &slots[row[place]]);
        packed[place] = packed[place - 1] + (a.width + b.width) / 2.0 + GAPS[usize::from(!(a.is_node && b.is_node))];
    }
    let mut blocks: Vec<(Wish, usize)> = Vec::new();
    for (wish, packed) in wishes.iter().zip(&packed) {
        let mut block = (Wish { x: wish.x - packed, ..*wish }, 1);
        while let Some((before, length)) = blocks.pop_if(|(before, _)| before.x > block.0.x) {
            block = (before.and(block.0), length + block.1);
        }
        blocks.push(block);
    }
    let shifts = blocks.into_iter().flat_map(|(wish, length)| std::iter::repeat_n(wish.x, length));
    shifts.zip(packed).map(|(shift, packed)| shift + packed).collect()
}
