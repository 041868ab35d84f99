//! One essay's tree as HTML, with its claims and outgoing links.
