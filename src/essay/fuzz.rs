//! Entry points for fuzzers. Each takes any text, and panics only if a promise is broken.

use super::{directive, parse, parse_phrase, prepass};
use crate::diag::{Excerpt, Source};

/// The pre-pass and all that follows it, as an essay and as a title.
pub fn essay(text: &str) {
    let source = Source::new("a.md", text);
    let text = source.text();
    let islands = prepass::scan(text, &prepass::Outline::of(text, false)).islands;
    assert_eq!(prepass::mask(text, &islands).len(), text.len(), "masking moves nothing");
    for (essay, diagnostics) in [parse(&source), parse_phrase(&Excerpt::whole(&source))] {
        assert!(diagnostics.iter().all(|diagnostic| diagnostic.span().is_some()), "every fault has a place");
        for live in essay.lives {
            let word = live.expression.text().split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
            let written = live.expression.span(0..word.len());
            assert!(written.text() == word || text.contains('\\'), "an expression knows where it was written");
        }
    }
}

pub fn directive(text: &str) {
    for entry in directive::split(&Excerpt::detached("a.md", text)).0 {
        assert_eq!(entry.key.whole_span().text(), entry.key.text());
        assert_eq!(entry.value.whole_span().text(), entry.value.text());
    }
}

pub fn import(text: &str) {
    let draft = super::import(Source::new("a.txt", text).text());
    let (essay, diagnostics) = parse(&Source::new("a.md", draft));
    assert!(essay.front.draft && essay.lives.is_empty() && essay.programs.is_empty() && essay.figures.is_empty());
    assert_eq!(diagnostics, [], "plain text has no faults");
}
