//! The rulesets, one to a file.

mod domineering;

pub use domineering::Domineering;
