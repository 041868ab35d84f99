//! One essay's tree as HTML, claims and outgoing links.

mod markup;
mod rendered;

pub use markup::{Markup, Medium, Resolved};
pub use rendered::{Claim, Counts, Heading, Link, LinkKind, Phrase, Rendered};
