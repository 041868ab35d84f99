//! The expression language: syntax, evaluation, built-ins, witnesses and printing.

pub mod print;
pub mod syntax;

/// Runs one step of a recursion, on a new stretch of stack if this one is nearly used up.
fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}
