//! Game trees as written, before any reduction.

mod measures;
mod ordering;
mod reduction;
#[cfg(test)]
mod tests;
mod tree;

pub use reduction::{Reason, Step};
pub use tree::Form;
