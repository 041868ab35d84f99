//! What spans essays: configuration, the gate, links, templates, feeds, search and publishing.

pub mod config;
pub mod files;
pub mod model;
pub mod output;
pub mod publish;
