//! A Markdown file as a tree with source spans.

mod front;
mod slug;

pub use front::{FrontMatter, Placed};
pub use slug::slug;
