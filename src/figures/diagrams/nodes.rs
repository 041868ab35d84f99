//! What stands at a node.

use super::layout::Layout;
use crate::engine::{Form, Result, Solver};
use crate::figures::svg::{Anchor, Label, Point, Svg};
use crate::lang::print::{Notation, Room};

/// Notation of more characters than this is too long for any node.
const MOST_SIGNS: u64 = 400;

pub fn labelled(label: &Label, class: &str) -> Svg {
    let mut svg = Svg::new();
    svg.label(label, (0.0, 0.0), Anchor::Center, class);
    svg
}

pub fn dot() -> Svg {
    let mut svg = Svg::new();
    svg.circle((0.0, 0.0), 2.5, "filled");
    svg
}

/// A label in a frame, which is a circle if the label is short.
pub fn framed(label: &Label, class: &str) -> Svg {
    let mut svg = labelled(label, "");
    let mut frame = svg.bounds().grown(3.0);
    let spare = ((frame.height() - frame.width()) / 2.0).max(3.0);
    (frame.left, frame.right) = (frame.left - spare, frame.right + spare);
    let content = std::mem::take(&mut svg);
    svg.rounded(frame, (frame.height() / 2.0).min(12.0), class);
    svg.embed(content, frame.center(), Anchor::Center);
    svg
}

/// A value by name, or any other form as written, in lines of this width. Nothing if it is too long to draw.
pub fn notation(solver: Solver, form: Form, width: f64) -> Result<Option<Label>> {
    match form.as_canonical() {
        Some(game) => spelled(width, |room| Notation::named(solver, game, room)),
        None => in_braces(solver, form, width),
    }
}

pub fn in_braces(solver: Solver, form: Form, width: f64) -> Result<Option<Label>> {
    spelled(width, |room| Notation::written(solver, form, room))
}

fn spelled(width: f64, spell: impl FnOnce(&mut Room) -> Result<Notation>) -> Result<Option<Label>> {
    Ok(super::unless_too_large(spell(&mut Room::of(MOST_SIGNS)))?.map(|notation| Label::spelled(&notation, width)))
}

/// Its notation on one line, if that is at most this wide.
pub fn short_notation(solver: Solver, form: Form, width: f64) -> Result<Option<Label>> {
    Ok(notation(solver, form, f64::INFINITY)?.filter(|label| label.width() <= width))
}

pub fn sizes(nodes: &[Svg]) -> Vec<Point> {
    nodes.iter().map(|node| Point::new(node.bounds().width(), node.bounds().height())).collect()
}

pub fn place(svg: &mut Svg, nodes: Vec<Svg>, layout: &Layout) {
    for (node, rect) in nodes.into_iter().zip(&layout.boxes) {
        svg.embed(node, rect.center(), Anchor::Center);
    }
}
