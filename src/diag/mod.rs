//! Sources, spans and diagnostics: how every layer above the engine says what is wrong, and where.

mod diagnostic;
mod excerpt;
mod format;
mod source;
mod suggest;

pub use diagnostic::{Diagnostic, Severity, arrange, exit_status};
pub use excerpt::Excerpt;
pub use format::Format;
pub use source::{Source, Span};
pub use suggest::{nearest, slips};
