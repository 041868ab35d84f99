//! The drawing kit: shapes and measured labels, written as inline SVG.
//!
//! Lengths are in units of which [`EM`] make the size of the text, and y grows downwards. A drawing may lie anywhere
//! in the plane, since its frame is worked out from what it holds. Colours and strokes come from classes alone, and
//! nothing has an id, so any number of drawings can share a page.

mod canvas;
mod geometry;
mod label;
mod metrics;
mod place;
mod write;

pub use canvas::{Outline, Shape, Svg};
pub use geometry::{Anchor, Point, Rect};
pub use label::Label;

/// The size of ordinary text.
pub const EM: f64 = 16.0;
