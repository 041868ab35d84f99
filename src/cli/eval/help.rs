//! `help` at the prompt, from the table of built-ins.

use crate::diag::nearest;
use crate::lang::builtins::{self, Builtin, SECTIONS};

const WIDTH: usize = 78;
const OVERVIEW: &str = "\
  {1 | 0} + ^*                       an expression prints its value
  let gap(g) = left_stop(g) - right_stop(g)
  claim all(gap(g) >= 0 for g in day(2))
  help cool                          what a built-in does; Tab completes names
  quit                               or Ctrl-D";

/// What a line asks about, if it is `help`, `help name`, `help(name)` or `?name`.
pub fn topic(line: &str) -> Option<&str> {
    let line = line.trim();
    let after_help = || line.strip_prefix("help").filter(|rest| rest.is_empty() || rest.starts_with([' ', '(']));
    Some(line.strip_prefix('?').or_else(after_help)?.trim_matches([' ', '(', ')']))
}

pub fn about(topic: &str) -> String {
    if topic.is_empty() {
        let sections = SECTIONS.iter().map(|(title, entries)| format!("\n\n{title}\n{}", names(entries.iter())));
        return format!("  {OVERVIEW}{}", sections.collect::<String>());
    }
    if let Some(builtin) = builtins::find(topic) {
        return entry(builtin);
    }
    let wanted = topic.to_lowercase();
    let related =
        names(builtins::all().filter(|it| it.name().contains(&wanted) || it.doc.to_lowercase().contains(&wanted)));
    match nearest(topic, builtins::all().map(Builtin::name)) {
        _ if !related.is_empty() => format!("No built-in is named `{topic}`. These mention it:\n{related}"),
        Some(name) => format!("No built-in is named `{topic}`. Did you mean `{name}`?"),
        None => format!("No built-in is named `{topic}`. `help` lists them all."),
    }
}

fn entry(builtin: &Builtin) -> String {
    let [expression, value] = builtin.example;
    let signatures: Vec<&str> = builtin.signatures().collect();
    format!("{}\n{}\n\n  > {expression}\n  {value}", signatures.join("\n"), wrapped(builtin.doc.split(' ')))
}

fn names<'a>(entries: impl Iterator<Item = &'a Builtin>) -> String {
    wrapped(entries.map(|builtin| -> &str { builtin.name() }))
}

/// Indented lines that fit a terminal.
fn wrapped<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => line.extend([" ", word]),
            _ => lines.push(format!("  {word}")),
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn help_knows_every_built_in_and_forgives_a_slip() {
        assert_eq!(["help", " help(cool)", "?cool", "helper"].map(topic), [Some(""), Some("cool"), Some("cool"), None]);
        let overview = about("");
        for builtin in builtins::all() {
            assert!(overview.contains(builtin.name()) && about(builtin.name()).contains(builtin.example[0]));
        }
        assert!(about("temprature").contains("`temperature`"));
        assert!(about("stop").contains("left_stop"));
    }
}
