//! Tests that run the real binary. They are one program, so that they are linked once.

mod support;
