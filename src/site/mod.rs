//! What spans essays: configuration, the gate, links, templates, feeds, search and publishing.
