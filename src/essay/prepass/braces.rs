//! Balanced braces: TeX's groups, and games written bare.

use std::collections::HashMap;
use std::ops::Range;

/// The end of the group that opens at `open`, if one does and it closes.
pub fn group_end(text: &str, open: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    if bytes.get(open) != Some(&b'{') {
        return None;
    }
    let (mut depth, mut at) = (0, open);
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 1,
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at + 1),
            b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    None
}

/// The end of each bare game in a range, by its start: braces that hold a bar, and nothing that asks for Markdown.
pub fn games(text: &str, range: Range<usize>) -> HashMap<usize, usize> {
    let bytes = &text.as_bytes()[..range.end];
    let (mut games, mut open) = (HashMap::new(), Vec::new());
    let mut last_bar = 0;
    for at in range {
        match &bytes[at..] {
            [b'{', ..] => open.push(at),
            [b'}', ..] => games.extend(open.pop().filter(|&start| start < last_bar).map(|start| (start, at + 1))),
            [b'|', ..] => last_bar = at,
            rest if rest.starts_with("‖".as_bytes()) => last_bar = at,
            [b'`' | b'$' | b'\\' | b'@' | b'&', ..] | [b']', b'(' | b']' | b'[', ..] => open.clear(),
            _ => {}
        }
    }
    games
}
