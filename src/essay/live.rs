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

/// The sign and the expression of a text that has both, however it is spaced. `!important` and `!=` have not.
pub fn intended(text: &str) -> Option<(char, &str)> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let mut chars = text.trim_matches(is_blank).chars();
    let sign = match chars.next()? {
        '=' | '＝' => '=',
        '!' | '！' => '!',
        _ => return None,
    };
    let rest = chars.as_str().trim_start_matches(is_blank);
    let is_name = rest.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && rest.chars().all(|c| c.is_alphanumeric() || c == '_');
    let has_space = chars.as_str().contains(char::is_whitespace);
    let parses = || crate::lang::syntax::parse_expression(&Excerpt::detached("", rest)).is_ok();
    ((has_space || !is_name) && parses()).then_some((sign, rest))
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
