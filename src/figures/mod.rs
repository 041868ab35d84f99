//! Figures: from a directive, through the evaluator, to SVG or a table.

mod axes;
mod boards;
mod directive;
mod faults;
mod notation;
mod svg;

pub use boards::in_line as board_in_line;
pub use directive::{Directive, Entry};
