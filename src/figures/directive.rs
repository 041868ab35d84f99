//! A figure fence, split into its keys but not yet judged.

use crate::diag::{Excerpt, Span};

/// The contents of a `figure KIND` fence.
#[derive(Clone, Debug)]
pub struct Directive {
    /// The word after `figure`, as typed. It is empty if there is none.
    pub kind: String,
    /// The place of that word, or of `figure` if there is none.
    pub span: Span,
    pub entries: Vec<Entry>,
}

/// One `key: value` or `key ARGUMENT: value`, with its continuation lines.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The first word, as typed.
    pub key: Excerpt,
    /// What stands between that word and the colon, trimmed: a column's header or the name of a series.
    pub argument: Option<Excerpt>,
    /// What follows the colon, trimmed.
    pub value: Excerpt,
}

impl Directive {
    /// The first entry with this key.
    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.is(key))
    }

    /// The fence as an author would type it, without the keys that leave the picture as it is.
    pub fn source(&self) -> String {
        let mut source = format!("```figure {}\n", self.kind);
        for entry in
            self.entries.iter().filter(|entry| !["source", "caption", "label", "alt"].iter().any(|key| entry.is(key)))
        {
            let header = entry.argument.as_ref().map_or(String::new(), |header| format!(" {}", header.text()));
            let lines: Vec<&str> = entry.value.text().lines().map(str::trim).collect();
            source += &format!("{}{header}: {}\n", entry.key.text(), lines.join("\n  "));
        }
        source + "```"
    }
}

impl Entry {
    /// Keys mean the same in any letter case.
    pub fn is(&self, key: &str) -> bool {
        self.key.text().eq_ignore_ascii_case(key)
    }
}
