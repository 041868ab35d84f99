//! A file of the finished site, made only when it is wanted.

use std::borrow::Cow;
use std::path::PathBuf;

use crate::diag::Diagnostic;

type Maker<'a> = dyn Fn() -> Result<Cow<'a, [u8]>, Diagnostic> + Send + Sync + 'a;

pub struct Output<'a> {
    /// From the output folder, with `/` between its parts: `a/my-essay/index.html`.
    pub path: String,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Made(Box<Maker<'a>>),
    /// A file of the built-in theme, which one under `static/` may replace.
    Embedded(&'static [u8]),
    /// An image or a file under `static/`.
    Copied(PathBuf),
}

impl<'a> Output<'a> {
    /// The page at an address, which is empty or ends with `/`.
    pub fn page(address: &str, make: impl Fn() -> Result<String, Diagnostic> + Send + Sync + 'a) -> Self {
        Self::file(format!("{address}index.html"), make)
    }

    pub fn file(path: impl Into<String>, make: impl Fn() -> Result<String, Diagnostic> + Send + Sync + 'a) -> Self {
        Self {
            path: path.into(),
            content: Content::Made(Box::new(move || make().map(|text| text.into_bytes().into()))),
        }
    }

    pub fn embedded(path: impl Into<String>, bytes: &'static [u8]) -> Self {
        Self { path: path.into(), content: Content::Embedded(bytes) }
    }
}
