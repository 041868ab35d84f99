//! What makes a code span live.

use std::ops::Range;

use super::LiveKind;
use crate::diag::Excerpt;

/// The kind of span that a text opens with its sign and a space. Any white space will do, as it looks the same.
pub fn opening(text: &str) -> Option<LiveKind> {
    let kind = match text.as_bytes().first()? {
        b'=' => LiveKind::Value,
        b'!' => LiveKind::Claim,
        _ => return None,
    };
    text[1..].starts_with(char::is_whitespace).then_some(kind)
}

/// A code span's contents without the one space at each end that Markdown allows.
pub fn unpadded(text: &str) -> Range<usize> {
    let padded = text.starts_with([' ', '\n']) && text.ends_with([' ', '\n']) && !text.trim().is_empty();
    if padded { 1..text.len() - 1 } else { 0..text.len() }
}

/// Whether a text is a sign and then an expression, whatever its spaces. `!important` is not, nor is `!=`.
pub fn looks_live(text: &str) -> bool {
    let Some(rest) = text.trim().strip_prefix(['=', '!']).map(str::trim) else { return false };
    let is_name = rest.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && rest.chars().all(|c| c.is_alphanumeric() || c == '_');
    !is_name && crate::lang::syntax::parse_expression(&Excerpt::detached("", rest)).is_ok()
}

/// Where the command `\val` stands in a text.
pub fn val_commands(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'\\', text.as_bytes()).filter(move |&at| {
        text[at..].strip_prefix("\\val").is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
            && !is_escaped(text, at)
    })
}

/// Whether an odd number of backslashes stands before a byte.
pub fn is_escaped(text: &str, at: usize) -> bool {
    text.as_bytes()[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
}
