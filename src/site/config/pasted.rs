//! TOML as a word processor leaves it.

/// Straightens curly quotes that stand where a string starts and ends, and no-break spaces outside strings. Spaces
/// make up the lengths, so every place in the result is the same place in the file.
pub fn straighten(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        let length = match first {
            '#' => copy(&mut out, line()),
            '"' | '\'' | '“' | '”' | '„' | '‘' | '’' => match plain_string(rest) {
                Some(string) => copy(&mut out, string),
                None => straighten_string(&mut out, line()).unwrap_or_else(|| copy(&mut out, line())),
            },
            '\u{a0}' | '\u{202f}' => copy(&mut out, &" ".repeat(first.len_utf8())),
            _ => copy(&mut out, &rest[..first.len_utf8()]),
        };
        rest = &rest[length..];
    }
    out
}

fn copy(out: &mut String, text: &str) -> usize {
    out.push_str(text);
    text.len()
}

/// The well-formed string with which `text` starts.
fn plain_string(text: &str) -> Option<&str> {
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, c)) = characters.next() {
        match c {
            '\\' if quote.starts_with('"') => drop(characters.next()),
            '\n' if quote.len() == 1 => return None,
            _ if text[at..].starts_with(quote) => return Some(&text[..at + quote.len()]),
            _ => {}
        }
    }
    None
}

/// The string ends at the first quote of its kind after which TOML could go on; any before that are its own text.
fn straighten_string(out: &mut String, line: &str) -> Option<usize> {
    let open = line.chars().next()?;
    let (straight, kin) = if "'‘’".contains(open) { ('\'', "'‘’") } else { ('"', "\"“”") };
    let inside = &line[open.len_utf8()..];
    let ends = |after: &str| {
        let after = after.trim_start();
        after.is_empty()
            || after.starts_with(['#', '=', ']', '}'])
            || after.starts_with(',') && line.trim_end().ends_with([']', '}', ','])
    };
    let (at, close) = inside.char_indices().find(|&(at, c)| kin.contains(c) && ends(&inside[at + c.len_utf8()..]))?;
    let pad = |quote: char| " ".repeat(quote.len_utf8() - 1);
    Some(copy(out, &format!("{}{straight}{}{straight}{}", pad(open), &inside[..at], pad(close))))
}
