//! What spans essays: configuration, the gate, links, templates, feeds, search and publishing.

pub mod config;
mod feed;
pub mod files;
pub mod model;
pub mod output;
pub mod pages;
pub mod publish;
mod search;
mod sitemap;
pub mod templates;
mod xml;
