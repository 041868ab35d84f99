//! A Markdown file as a tree with source spans.
