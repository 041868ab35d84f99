//! A figure fence's lines as keys and values.

use std::ops::Range;

use super::prepass::{self, Kind, Outline};
use crate::diag::{Diagnostic, Excerpt};
use crate::figures::Entry;

/// Splits the contents of a fence. What the keys mean is for the figure to judge.
pub fn split(contents: &Excerpt) -> (Vec<Entry>, Vec<Diagnostic>) {
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for range in paragraphs(contents.text()) {
        match entry(&contents.slice(range).trim()) {
            Ok(entry) => entries.push(entry),
            Err(fault) => faults.push(fault),
        }
    }
    (entries, faults)
}

/// Each line that is indented no further than the first, with the lines under it that are. Comments are left out.
pub fn paragraphs(text: &str) -> Vec<Range<usize>> {
    let mut paragraphs: Vec<Range<usize>> = Vec::new();
    let (mut margin, mut end) = (None, 0);
    for line in text.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        if line.trim().is_empty()
            || (line.trim_start().starts_with('#') && margin.is_none_or(|margin| indent <= margin))
        {
            continue;
        }
        let continues = indent > *margin.get_or_insert(indent);
        match paragraphs.last_mut() {
            Some(last) if continues => last.end = end,
            _ => paragraphs.push(start..end),
        }
    }
    paragraphs
}

fn entry(text: &Excerpt) -> Result<Entry, Diagnostic> {
    let line = text.text().lines().next().unwrap_or_default();
    let Some(colon) = first_colon(line).filter(|&colon| colon > 0) else {
        return Err(Diagnostic::error(text.span(0..line.len()), "a figure's line must be `key: value`")
            .hint("put a colon after the key, or indent this line if it continues the one above"));
    };
    let key_end = line[..colon].find(char::is_whitespace).unwrap_or(colon);
    let argument = Some(text.slice(key_end..colon).trim()).filter(|argument| !argument.text().is_empty());
    Ok(Entry { key: text.slice(0..key_end), argument, value: text.slice(colon + 1..text.text().len()).trim() })
}

/// The first colon outside formulas and code.
fn first_colon(line: &str) -> Option<usize> {
    let first = line.find(':')?;
    if !line[..first].contains(['$', '`', '\\']) {
        return Some(first);
    }
    let mut islands = prepass::scan(line, &Outline::of(line, true)).islands;
    islands.retain(|island| matches!(island.kind, Kind::Formula { .. } | Kind::Code { .. }));
    prepass::mask(line, &islands).find(':')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(text: &str) -> Vec<[String; 3]> {
        let (entries, faults) = split(&Excerpt::detached("a.md", text));
        assert_eq!(faults, []);
        let argument = |entry: &Entry| entry.argument.as_ref().map_or("", Excerpt::text).to_owned();
        entries.iter().map(|entry| [entry.key.text().into(), argument(entry), entry.value.text().into()]).collect()
    }

    #[test]
    fn a_key_ends_at_the_first_colon_outside_formulas_and_code() {
        assert_eq!(
            parts("column $G:H$ and `= xs[0:1]`: f(xs[1:2])"),
            [["column", "$G:H$ and `= xs[0:1]`", "f(xs[1:2])"]]
        );
        assert_eq!(parts("column In $: n"), [["column", "In $", "n"]]);
    }

    #[test]
    fn indented_lines_continue_a_value() {
        let expected = [["of", "", "[1,\n\n    2]"], ["Caption", "", "One: two"]];
        assert_eq!(parts("# note\n  of: [1,\n\n    2]\n\n  Caption:\n\t\t\tOne: two\n"), expected);
    }

    #[test]
    fn a_line_with_no_key_is_placed() {
        let (entries, faults) = split(&Excerpt::detached("a.md", "caption: One\ntwo\n: 3\nof: 1"));
        assert_eq!(entries.len(), 2);
        assert_eq!(faults.iter().map(|fault| fault.span().unwrap().line()).collect::<Vec<_>>(), [2, 3]);
    }
}
