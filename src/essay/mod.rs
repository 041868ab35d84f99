//! A Markdown file as a tree with source spans.
//!
//! The [`prepass`] finds formulas, live spans and the like, and masks them. [`markdown`] reads what is left and puts
//! them back. Last, the [`audit`] looks through the file's bytes for any claim that neither has accounted for.

mod audit;
mod directive;
mod fence;
mod front;
#[cfg(any(test, feature = "internal"))]
pub mod fuzz;
mod import;
mod live;
mod markdown;
mod parse;
mod prepass;
mod slug;
#[cfg(test)]
mod tests;
mod tree;

pub use front::{FrontMatter, Placed};
pub use import::{import, import_title};
pub use parse::{front_matter, parse, parse_phrase};
pub use slug::slug;
pub use tree::{Element, Essay, Figure, Live, LiveKind, Math, Node, Program, Target};
