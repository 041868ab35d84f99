//! Commands, progress and the preview server.

mod args;
mod eval;

use std::process::ExitCode;

/// Runs the command on the process's command line, and returns its exit status.
pub fn run() -> ExitCode {
    ExitCode::from(2)
}
