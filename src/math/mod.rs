//! TeX as HTML, MathML and plain text.
