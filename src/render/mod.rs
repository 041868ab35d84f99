//! One essay's tree as HTML, claims and outgoing links.
//!
//! First everything is [`compute`]d, in parallel. Then the [`html`] is written from the results, in order.

mod compute;
mod html;
mod markup;
mod plain;
mod rendered;
#[cfg(test)]
mod tests;
mod unchecked;

pub use markup::{Markup, Medium, Resolved};
pub use rendered::{Claim, Counts, Heading, Link, LinkKind, Phrase, Rendered};

pub use compute::statement_claim;

use crate::diag::arrange;
use crate::essay::Essay;
use crate::lang::Evaluator;
use crate::math::Typesetter;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// It holds the gate's definitions. The essay's own are added to a child of it.
    pub gate: &'a Evaluator,
    pub typesetter: &'a Typesetter,
    /// Whether to list, as notes, the numbers in the prose that nothing computes.
    pub unchecked: bool,
}

/// An essay that had faults in parsing is rendered too, so that one run finds all the others.
pub fn render(essay: &Essay, context: &Context<'_>) -> Rendered {
    let mut diagnostics = Vec::new();
    let computed = compute::compute(essay, context, &mut diagnostics);
    let mut rendered = html::write(essay, &computed);
    rendered.counts = computed.counts();
    rendered.diagnostics.append(&mut diagnostics);
    if context.unchecked {
        rendered.diagnostics.extend(unchecked::notes(essay));
    }
    arrange(&mut rendered.diagnostics);
    rendered
}
