//! The expression language: syntax, evaluation, built-ins, witnesses and printing.
