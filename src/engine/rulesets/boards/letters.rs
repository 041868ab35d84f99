//! The letters in which boards are written.

use super::{Cell, check_size};
use crate::engine::{Error, Result};

/// The letters of one kind of board: each with what it stands for, and how to say that in an error.
pub struct Alphabet<T: 'static> {
    /// Completes "… cannot stand in".
    pub of: &'static str,
    pub letters: &'static [(char, T, &'static str)],
}

/// Who may remove a domino or an edge. A cell that neither player owns is either player's.
pub const OWNERS: &[(char, Cell, &str)] =
    &[('L', Cell::Left, "Left's"), ('R', Cell::Right, "Right's"), ('E', Cell::Empty, "either player's")];

pub const STONES: &[(char, Cell, &str)] =
    &[('x', Cell::Left, "Left's stone"), ('o', Cell::Right, "Right's stone"), ('.', Cell::Empty, "empty")];

impl<T: Copy + PartialEq> Alphabet<T> {
    /// Reads one letter, in either case. `at` is its place, for the error.
    pub fn read(&self, letter: char, at: usize) -> Result<T> {
        match self.letters.iter().find(|(known, ..)| known.eq_ignore_ascii_case(&letter)) {
            Some(&(_, meaning, _)) => Ok(meaning),
            None => {
                let found = match letter {
                    ' ' => "a space".to_string(),
                    '…' => "`…` (one character, not three dots)".to_string(),
                    _ => format!("`{}`", letter.escape_debug()),
                };
                Err(Error::invalid(format!("{found} cannot stand in {}; write {}", self.of, self.legend()), Some(at)))
            }
        }
    }

    pub fn read_all<C: FromIterator<T>>(&self, text: &str) -> Result<C> {
        check_size(Some(text.chars().count()), "letters")?;
        text.chars().enumerate().map(|(at, letter)| self.read(letter, at)).collect()
    }

    pub fn write(&self, meanings: impl IntoIterator<Item = T>) -> String {
        let letter = |meaning| self.letters.iter().find(|entry| entry.1 == meaning).map_or('#', |entry| entry.0);
        meanings.into_iter().map(letter).collect()
    }

    pub fn legend(&self) -> String {
        let mut entries: Vec<_> =
            self.letters.iter().map(|(letter, _, sense)| format!("`{letter}` ({sense})")).collect();
        let last = entries.pop().unwrap_or_default();
        format!("{} or {last}", entries.join(", "))
    }
}
