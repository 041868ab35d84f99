//! Col and Snort on a graph whose vertices fit in a mask.
//!
//! A part is looked up by its masks first, which is quick, and then by its shape, which finds the same part moved,
//! turned, with the colours exchanged, or in another graph.

use smallvec::SmallVec;

use super::{Colouring, ones, scattered};
use crate::engine::values::Antichain;
use crate::engine::{Game, Memo, Player, Result, Solver, WordMap};

pub const MOST_VERTICES: usize = 32;

/// The vertices that Left may colour, and those that Right may.
type Masks = [u32; 2];

/// The masks and then each vertex's neighbours, numbered so that isomorphic parts nearly always agree. Parts with one
/// shape are always isomorphic.
type Shape = SmallVec<[u32; 18]>;

/// For Col and for Snort.
#[derive(Default)]
struct Shapes([Memo<Shape, Game>; 2]);

pub struct SmallGraph<'a> {
    solver: Solver<'a>,
    rule: Colouring,
    neighbours: [u32; MOST_VERTICES],
    by_masks: WordMap<Game>,
    by_shape: &'a Memo<Shape, Game>,
}

impl<'a> SmallGraph<'a> {
    pub fn new(solver: Solver<'a>, rule: Colouring, lists: &[Vec<usize>]) -> Self {
        let mut neighbours = [0; MOST_VERTICES];
        for (mask, list) in neighbours.iter_mut().zip(lists) {
            *mask = list.iter().fold(0, |mask, vertex| mask | 1 << vertex);
        }
        Self {
            solver,
            rule,
            neighbours,
            by_masks: WordMap::default(),
            by_shape: &solver.table::<Shapes>().0[rule as usize],
        }
    }

    pub fn value(&self, may: &[[bool; 2]], salt: u64) -> Result<Game> {
        self.position([0, 1].map(|side| may.iter().rev().fold(0, |mask, may| mask << 1 | u32::from(may[side]))), salt)
    }

    /// The neighbours that colouring this vertex could take from someone.
    #[inline]
    fn rivals(&self, masks: Masks, vertex: u32) -> u32 {
        let reach = |mover: Player| {
            (masks[mover as usize] >> vertex & 1).wrapping_neg() & masks[self.rule.barred(mover) as usize]
        };
        self.neighbours[vertex as usize % MOST_VERTICES] & (reach(Player::Left) | reach(Player::Right))
    }

    fn position(&self, masks: Masks, salt: u64) -> Result<Game> {
        let (mut rest, mut sum) = (masks[0] | masks[1], Game::ZERO);
        while rest != 0 {
            let mut part = rest & rest.wrapping_neg();
            let mut unexplored = part;
            while unexplored != 0 && part != rest {
                let found = self.rivals(masks, unexplored.trailing_zeros()) & !part;
                part |= found;
                unexplored = unexplored & (unexplored - 1) | found;
            }
            sum = self.solver.add(sum, self.part(masks.map(|mask| mask & part), salt)?)?;
            rest ^= part;
        }
        Ok(sum)
    }

    #[inline]
    fn part(&self, masks: Masks, salt: u64) -> Result<Game> {
        let key = u64::from(masks[0]) << 32 | u64::from(masks[1]);
        if let Some(value) = self.by_masks.get(key) {
            return Ok(value);
        }
        let value = self.part_by_shape(masks, salt)?;
        self.by_masks.insert(self.solver, key, value)?;
        Ok(value)
    }

    #[inline(never)]
    fn part_by_shape(&self, masks: Masks, salt: u64) -> Result<Game> {
        let weight = |mask: u32| {
            let degrees = ones(mask.into()).map(|vertex| self.rivals(masks, vertex).count_ones().pow(2));
            (mask.count_ones(), degrees.sum::<u32>())
        };
        if weight(masks[0] & !masks[1]) < weight(masks[1] & !masks[0]) {
            return self.solver.neg(self.part([masks[1], masks[0]], salt)?);
        }
        self.by_shape.get_or(self.solver, self.shape(masks), || {
            let options = |mover: Player| -> Result<Antichain> {
                let mut best = Antichain::new(mover);
                for vertex in scattered(masks[mover as usize].into(), salt) {
                    let mut after = masks.map(|mask| mask & !(1 << vertex));
                    after[self.rule.barred(mover) as usize] &= !self.neighbours[vertex as usize];
                    best.insert(self.solver, self.position(after, salt)?)?;
                }
                Ok(best)
            };
            self.solver.simplify(&options(Player::Left)?, &options(Player::Right)?)
        })
    }

    /// Sorts the vertices by a hash of their surroundings.
    fn shape(&self, masks: Masks) -> Shape {
        let vertices = || ones((masks[0] | masks[1]).into()).map(|vertex| vertex as usize % MOST_VERTICES);
        let (mut rivals, mut hashes) = ([0; MOST_VERTICES], [0_u32; MOST_VERTICES]);
        let scramble = |hash: u32| (hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d).rotate_left(13);
        for vertex in vertices() {
            rivals[vertex] = self.rivals(masks, vertex as u32);
            hashes[vertex] =
                scramble(rivals[vertex].count_ones() << 2 | (masks[0] >> vertex & 1) << 1 | masks[1] >> vertex & 1);
        }
        let around = |vertex: usize| ones(rivals[vertex].into()).map(|other| other as usize % MOST_VERTICES);
        for _ in 0..2 {
            let before = hashes;
            for vertex in vertices() {
                hashes[vertex] = scramble(
                    around(vertex).fold(before[vertex].wrapping_mul(31), |sum, other| sum.wrapping_add(before[other])),
                );
            }
        }
        let mut order: SmallVec<[u32; MOST_VERTICES]> =
            vertices().map(|vertex| hashes[vertex] << 5 | vertex as u32).collect();
        order.sort_unstable();
        let mut bit = [0; MOST_VERTICES];
        for (place, entry) in order.iter().enumerate() {
            bit[*entry as usize % MOST_VERTICES] = 1 << place;
        }
        let renumbered =
            |mask: u32| ones(mask.into()).fold(0, |mask, vertex| mask | bit[vertex as usize % MOST_VERTICES]);
        masks
            .into_iter()
            .chain(order.iter().map(|&entry| rivals[entry as usize % MOST_VERTICES]))
            .map(renumbered)
            .collect()
    }
}
