//! Figures: from a directive, through the evaluator, to SVG or a table.

mod directive;
mod svg;

pub use directive::{Directive, Entry};
