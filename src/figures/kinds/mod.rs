//! One file for each kind of figure.

mod bracket;
mod histogram;
mod matrix;
mod numberline;
mod plot;
mod position;
mod table;
mod thermograph;

pub(super) const ALL: &[super::Kind] = &[
    // Tables
    table::KIND,
    matrix::KIND,
    // Charts
    thermograph::KIND,
    numberline::KIND,
    bracket::KIND,
    histogram::KIND,
    plot::KIND,
    // Boards and diagrams
    position::KIND,
];
