//! The one type in which faults and warnings travel.

use super::Span;

/// From mildest to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Something that the author asked to have listed.
    Note,
    Warning,
    /// A claim was checked and is false. It is shown as an error, but has an exit status of its own.
    FalseClaim,
    Error,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::FalseClaim | Self::Error => "error",
        }
    }
}

/// A message, its place, and what to do about it. It is boxed so that a `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(pub(super) Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Parts {
    pub severity: Severity,
    pub message: String,
    pub span: Option<Span>,
    /// The file or folder at fault, when there is no text to point into.
    pub path: Option<String>,
    pub label: Option<String>,
    pub related: Vec<(Span, String)>,
    pub notes: Vec<String>,
    pub hints: Vec<String>,
}

impl Diagnostic {
    /// A diagnostic with no place yet: see [`Self::at`] and [`Self::in_path`].
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self(Box::new(Parts {
            severity,
            message: message.into(),
            span: None,
            path: None,
            label: None,
            related: Vec::new(),
            notes: Vec::new(),
            hints: Vec::new(),
        }))
    }

    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message).at(span)
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message).at(span)
    }

    pub fn false_claim(span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::FalseClaim, message).at(span)
    }

    pub fn at(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Names a file or folder that has no text to point into.
    pub fn in_path(mut self, path: impl Into<String>) -> Self {
        self.0.path = Some(path.into());
        self
    }

    /// The same, for a fault that need not stop a build.
    pub fn into_warning(mut self) -> Self {
        self.0.severity = Severity::Warning;
        self
    }

    /// A few words beside the underline.
    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.0.label = Some(label.into());
        self
    }

    /// A second place that bears on the fault, in any file.
    pub fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.0.related.push((span, label.into()));
        self
    }

    /// A fact about the fault, such as a witness.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    /// What to type instead.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
    }

    /// Hints at the result of [`super::nearest`], if there is one.
    pub fn did_you_mean(self, name: Option<&str>) -> Self {
        match name {
            Some(name) => self.hint(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// Whether it stops a site from being published.
    pub fn is_fault(&self) -> bool {
        self.0.severity >= Severity::FalseClaim
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn span(&self) -> Option<&Span> {
        self.0.span.as_ref()
    }

    pub fn file(&self) -> Option<&str> {
        self.span().map(|span| span.source().name()).or(self.0.path.as_deref())
    }
}

/// Puts diagnostics in the order of their places and drops repeats, so that threads leave no trace in a report.
pub fn arrange(diagnostics: &mut Vec<Diagnostic>) {
    fn key(d: &Diagnostic) -> (Option<&str>, Option<usize>, &str) {
        (d.file(), d.span().map(|span| span.range().start), d.message())
    }
    diagnostics.sort_by(|a, b| key(a).cmp(&key(b)));
    diagnostics.dedup();
}

/// 0 for no fault, 1 when false claims are the only faults, and 2 otherwise.
pub fn exit_status(diagnostics: &[Diagnostic]) -> u8 {
    match diagnostics.iter().map(Diagnostic::severity).max() {
        Some(Severity::Error) => 2,
        Some(Severity::FalseClaim) => 1,
        _ => 0,
    }
}
