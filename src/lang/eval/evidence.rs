//! What was checked, in words.

use crate::lang::print;

/// A long chain or conjunction shows only this many of its facts.
pub(super) const MOST_FACTS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// How many cases its `all`s and `not any`s went through.
    pub cases: Option<u64>,
    /// Clauses such as "gap(g) is 1".
    pub facts: Vec<String>,
}

impl Evidence {
    /// "held in all 36,850 cases", or "held: count(day(2)) is 22".
    pub fn verdict(&self) -> String {
        let held = match self.cases {
            None => "held".to_owned(),
            Some(1) => "held in its one case".to_owned(),
            Some(count) => format!("held in all {}", cases(count)),
        };
        match (self.cases, self.sentence()) {
            (_, None) => held,
            (None, Some(facts)) => format!("{held}: {facts}"),
            (Some(_), Some(facts)) => format!("{held}; {facts}"),
        }
    }

    pub(super) fn sentence(&self) -> Option<String> {
        match &self.facts[..] {
            [] => None,
            [only] => Some(only.clone()),
            [rest @ .., last] => Some(format!("{} and {last}", rest.join(", "))),
        }
    }

    pub(super) fn add(&mut self, facts: impl IntoIterator<Item = String>) {
        for fact in facts.into_iter().take(MOST_FACTS.saturating_sub(self.facts.len())) {
            if !self.facts.contains(&fact) {
                self.facts.push(fact);
            }
        }
    }
}

pub(super) fn cases(count: u64) -> String {
    format!("{} case{}", print::integer(&count.into()), if count == 1 { "" } else { "s" })
}
