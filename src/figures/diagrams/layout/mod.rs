//! Where the nodes and edges of a diagram go. Nothing here knows about games, beyond Left and Right.

mod crossings;
mod layered;
mod route;
mod spacing;
#[cfg(test)]
mod tests;
mod tidy;

pub use layered::{Link, layered};
pub use route::{Layout, self_loop};
pub use tidy::tidy;

/// The top and bottom of each row, given their heights and the gap under each.
fn rows(heights: &[f64], gap_under: impl Fn(usize) -> f64) -> Vec<(f64, f64)> {
    let mut top = 0.0;
    let row = |(index, height): (usize, &f64)| {
        let row = (top, top + height);
        top += height + gap_under(index);
        row
    };
    heights.iter().enumerate().map(row).collect()
}
