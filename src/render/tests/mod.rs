mod page;
mod planted;

use std::sync::{Arc, LazyLock};

use super::{Context, Markup, Medium, Rendered, Resolved, render};
use crate::diag::Source;
use crate::engine::{Engine, Limits};
use crate::lang::Evaluator;
use crate::math::Typesetter;

/// With the faults of parsing too.
fn rendered(text: &str) -> Rendered {
    static TOOLS: LazyLock<(Evaluator, Typesetter)> =
        LazyLock::new(|| (Evaluator::new(Arc::new(Engine::new()), Limits::default()), Typesetter::default()));
    let (essay, faults) = crate::essay::parse(&Source::new("a.md", text));
    let mut rendered = render(&essay, &Context { gate: &TOOLS.0, typesetter: &TOOLS.1, unchecked: false });
    rendered.diagnostics.extend(faults);
    rendered
}

/// Every link leads to what was typed.
fn written(rendered: &Rendered, markup: &Markup, medium: Medium) -> String {
    markup.write(medium, &|link| Resolved { url: rendered.links[link].target.clone(), title: None })
}
