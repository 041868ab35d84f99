//! The contents of one square of a grid or strip.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::engine::Player;
use crate::engine::rulesets::{Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Empty,
    Left,
    Right,
    Blocked,
}

impl Cell {
    pub fn of(player: Player) -> Self {
        if player == Player::Left { Self::Left } else { Self::Right }
    }

    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Left => Some(Player::Left),
            Self::Right => Some(Player::Right),
            Self::Empty | Self::Blocked => None,
        }
    }

    /// The cell with the players' pieces exchanged.
    pub fn swapped(self) -> Self {
        self.owner().map_or(self, |player| Self::of(player.opponent()))
    }

    pub fn square(self, piece: Piece) -> Square {
        match self.owner() {
            Some(player) => Square::Holds(piece, player),
            None if self == Self::Empty => Square::Empty,
            None => Square::Blocked,
        }
    }
}

/// A run of cells. Boards small enough to search exhaustively need no allocation, and hash as a word or two.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells(SmallVec<[Cell; 30]>);

impl Cells {
    pub fn filled(cell: Cell, count: usize) -> Self {
        Self(SmallVec::from_elem(cell, count))
    }

    /// A copy with some cells changed, in order.
    pub fn with(&self, changes: &[(usize, Cell)]) -> Self {
        let mut cells = Self::from(&self[..]);
        changes.iter().for_each(|&(at, cell)| cells[at] = cell);
        cells
    }
}

impl From<&[Cell]> for Cells {
    fn from(cells: &[Cell]) -> Self {
        Self(SmallVec::from_slice(cells))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().collect())
    }
}

impl Deref for Cells {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}

impl DerefMut for Cells {
    fn deref_mut(&mut self) -> &mut [Cell] {
        &mut self.0
    }
}

impl Hash for Cells {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for run in self.chunks(31) {
            hasher.write_u64(run.iter().fold(1, |word, &cell| word << 2 | cell as u64));
        }
    }
}
