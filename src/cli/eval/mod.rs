//! `sitegen eval`: expressions from arguments, from standard input, or at a prompt.

mod assistant;
mod help;
mod prompt;
mod session;

use std::io::{IsTerminal, Read};

use session::Session;

use crate::diag::{Diagnostic, Excerpt, Severity, Source};
use crate::lang::Evaluator;

const INPUT: &str = "<stdin>";
const LONGEST_INPUT: u64 = 64 << 20;

/// Prints each value on its own line, and returns the exit status.
pub fn run(expressions: &[String], evaluator: &Evaluator) -> u8 {
    let mut session = Session::new(evaluator.clone());
    if expressions.is_empty() && std::io::stdin().is_terminal() {
        return prompt::run(session);
    }
    if expressions.is_empty() {
        match read_input() {
            Ok(input) => session.lines(&input),
            Err(fault) => session.report(vec![fault]),
        }
    }
    for (index, expression) in expressions.iter().enumerate() {
        session.entry(&Excerpt::detached(&format!("<argument {}>", index + 1), expression));
    }
    session.finish()
}

fn read_input() -> Result<Excerpt, Diagnostic> {
    let fault = |message: String| Diagnostic::new(Severity::Error, message).in_path(INPUT);
    let mut bytes = Vec::new();
    let read = std::io::stdin().take(LONGEST_INPUT + 1).read_to_end(&mut bytes);
    if read.map_err(|cause| fault(format!("cannot read standard input: {cause}")))? as u64 > LONGEST_INPUT {
        return Err(fault(format!("the input is longer than {} MB", LONGEST_INPUT >> 20)).hint("give it in parts"));
    }
    Ok(Excerpt::whole(&Source::decode(INPUT, &bytes)?))
}
