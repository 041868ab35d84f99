//! Figures: from a directive, through the evaluator, to SVG or a table.

mod axes;
mod directive;
mod faults;
mod notation;
mod svg;

pub use directive::{Directive, Entry};
