//! Cutting a grid into regions, and turning each to a standard orientation.

use smallvec::{SmallVec, smallvec};

use super::grid::Direction;
use super::{Cell, Cells, Grid, Symmetry};
use crate::engine::rulesets::Component;

/// One of the ways to look at a grid: where to start reading, and how far to step.
#[derive(Clone, Copy)]
struct View {
    start: isize,
    rows: u32,
    down: isize,
    columns: u32,
    across: isize,
    swapped: bool,
    negated: bool,
}

impl View {
    fn read(self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        let (mut row_start, mut column) = (self.start, 0);
        (0..cells.len()).map(move |_| {
            if column == self.columns as isize {
                (row_start, column) = (row_start + self.down, 0);
            }
            let cell = cells[(row_start + column * self.across) as usize];
            column += 1;
            if self.swapped { cell.swapped() } else { cell }
        })
    }

    fn reflections(self) -> [Self; 4] {
        let flip =
            |view: Self| Self { start: view.start + (view.rows as isize - 1) * view.down, down: -view.down, ..view };
        let mirror =
            Self { start: self.start + (self.columns as isize - 1) * self.across, across: -self.across, ..self };
        [self, flip(self), mirror, flip(mirror)]
    }
}

impl Grid {
    /// The regions of cells other than `wall` that are joined by steps in `directions`, each cropped and walled in.
    pub fn regions(&self, wall: Cell, directions: &[Direction]) -> SmallVec<[Grid; 2]> {
        let mut unseen = self.cells.with(&[]);
        let mut regions = SmallVec::new();
        for first in 0..unseen.len() {
            if std::mem::replace(&mut unseen[first], wall) == wall {
                continue;
            }
            let mut region: SmallVec<[usize; 32]> = smallvec![first];
            let mut next = 0;
            while let Some(&at) = region.get(next) {
                next += 1;
                for neighbour in self.neighbours(at, directions) {
                    if std::mem::replace(&mut unseen[neighbour], wall) != wall {
                        region.push(neighbour);
                    }
                }
            }
            if region.len() > 1 {
                regions.push(self.crop(&region, wall));
            }
        }
        regions
    }

    /// The least rectangle that holds the cells `kept`, of which there is at least one, with `wall` everywhere else.
    pub fn crop(&self, kept: &[usize], wall: Cell) -> Grid {
        let place = |at: usize| (at as u32 / self.columns, at as u32 % self.columns);
        let (mut top, mut bottom, mut left, mut right) = (u32::MAX, 0, u32::MAX, 0);
        for (row, column) in kept.iter().map(|&at| place(at)) {
            (top, bottom, left, right) = (top.min(row), bottom.max(row), left.min(column), right.max(column));
        }
        let (rows, columns) = (bottom - top + 1, right - left + 1);
        let mut cells = Cells::filled(wall, (rows * columns) as usize);
        for &at in kept {
            let (row, column) = place(at);
            cells[((row - top) * columns + column - left) as usize] = self.cells[at];
        }
        Grid { rows, columns, cells }
    }

    /// The least of the grid's images under its symmetries, among those no taller than they are wide.
    pub fn standard(&self, symmetry: Symmetry) -> Component<Grid> {
        let (rows, columns, stride) = (self.rows, self.columns, self.columns as isize);
        let upright = View { start: 0, rows, down: stride, columns, across: 1, swapped: false, negated: false };
        let negated = symmetry == Symmetry::Transposing;
        let turned = View { rows: columns, down: 1, columns: rows, across: stride, negated, ..upright };
        let mut best = if rows <= columns { upright } else { turned };
        let mut consider = |view: View| {
            if view.read(&self.cells).lt(best.read(&self.cells)) {
                best = view;
            }
        };
        for view in [upright, turned].into_iter().filter(|view| view.rows <= view.columns).flat_map(View::reflections) {
            consider(view);
            if symmetry == Symmetry::SwappingPieces {
                consider(View { swapped: true, negated: true, ..view });
            }
        }
        let board = Grid { rows: best.rows, columns: best.columns, cells: best.read(&self.cells).collect() };
        Component { board, negated: best.negated }
    }
}
