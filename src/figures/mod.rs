//! Figure directives, from evaluated data to SVG or a table.
