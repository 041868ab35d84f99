//! The names of outcomes and relations.

use super::Builtin;
use crate::engine::{Outcome, Relation};

/// A name for the value of the same name.
macro_rules! constant {
    ($kind:ident::$name:ident, $doc:literal, $example:literal) => {
        Builtin::new(stringify!($name), $doc, [$example, stringify!($name)], |_| Ok($kind::$name.into()))
    };
}

pub const BUILTINS: &[Builtin] = &[
    constant!(Outcome::Left, "Left wins whoever starts; also the player.", "outcome(^)"),
    constant!(Outcome::Right, "Right wins whoever starts; also the player.", "outcome(-1)"),
    constant!(Outcome::Next, "Whoever starts wins.", "outcome(*)"),
    constant!(Outcome::Previous, "Whoever starts loses.", "outcome(0)"),
    constant!(Outcome::Draw, "Play never ends, whoever starts.", "outcome(dud)"),
    constant!(Outcome::LeftFirst, "Left wins moving first; otherwise play is drawn.", "outcome({0 | dud})"),
    constant!(Outcome::LeftSecond, "Left wins moving second; otherwise play is drawn.", "outcome({dud |})"),
    constant!(Outcome::RightFirst, "Right wins moving first; otherwise play is drawn.", "outcome({dud | 0})"),
    constant!(Outcome::RightSecond, "Right wins moving second; otherwise play is drawn.", "outcome({| dud})"),
    constant!(Relation::Less, "The relation of g to h when `g < h`.", "compare(v, 0)"),
    constant!(Relation::Greater, "The relation when `g > h`.", "compare(^, 0)"),
    constant!(Relation::Equal, "The relation when `g == h`.", "compare(* + *, 0)"),
    constant!(Relation::Confused, "The relation when `g || h`.", "compare(*, 0)"),
];
