//! The words and signs of the language.

use std::ops::Range;

use super::{Comparator, Literal};
use crate::diag::Diagnostic;

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub range: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Literal(Literal),
    Text(String),
    Name,
    Keyword(Keyword),
    Open(Bracket),
    Close(Bracket),
    /// A run of bars that divides the sides of a game.
    Bars(usize),
    Compare(Comparator),
    Plus,
    Minus,
    PlusMinus,
    Times,
    Slash,
    Percent,
    Dots,
    Comma,
    Colon,
    /// Text that cannot be read. It is the last token, and is reported only if the parser gets that far.
    Fault(Diagnostic),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Let,
    Claim,
    If,
    Then,
    Else,
    For,
    In,
    Not,
    And,
    Or,
    Implies,
    Iff,
    True,
    False,
}

impl Kind {
    pub fn ends_operand(&self) -> bool {
        use Keyword::{False, True};
        matches!(self, Self::Literal(_) | Self::Text(_) | Self::Name | Self::Close(_) | Self::Keyword(True | False))
    }
}

impl Bracket {
    pub fn closer(self) -> char {
        match self {
            Self::Round => ')',
            Self::Square => ']',
            Self::Curly => '}',
        }
    }
}

impl Keyword {
    pub fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "let" => Self::Let,
            "claim" => Self::Claim,
            "if" => Self::If,
            "then" => Self::Then,
            "else" => Self::Else,
            "for" => Self::For,
            "in" => Self::In,
            "not" => Self::Not,
            "and" => Self::And,
            "or" => Self::Or,
            "implies" => Self::Implies,
            "iff" => Self::Iff,
            "true" => Self::True,
            "false" => Self::False,
            _ => return None,
        })
    }
}

pub const MINUSES: [char; 3] = ['-', '−', '–'];
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// The name or keyword at the start of `text`, or nothing.
pub fn word(text: &str) -> &str {
    let starts = |c: char| c.is_alphabetic() || c == '_';
    let continues = |c: char| starts(c) || c.is_ascii_digit() || ('₀'..='₉').contains(&c);
    if text.starts_with(starts) { prefix(text, continues) } else { "" }
}

/// The longest start of `text` whose characters all pass a test.
pub fn prefix(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}

/// Reads the quoted text at the start of `text`, and gives its length as written. It must end on its line.
pub fn quoted(text: &str) -> Option<(String, usize)> {
    let mut content = String::new();
    let mut chars = text.char_indices().skip(1).peekable();
    let mut inner_quotes = 0;
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' => break,
            // Any other backslash stands for itself, so that a label can hold TeX.
            '\\' => content.push(chars.next_if(|(_, c)| *c == '\\' || QUOTES.contains(c)).map_or(c, |(_, c)| c)),
            '“' if text.starts_with('"') => {
                inner_quotes += 1;
                content.push(c);
            }
            '”' if inner_quotes > 0 => {
                inner_quotes -= 1;
                content.push(c);
            }
            _ if QUOTES.contains(&c) => return Some((content, at + c.len_utf8())),
            _ => content.push(c),
        }
    }
    None
}
