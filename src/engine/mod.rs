//! The mathematics: numbers, values, forms, temperature, loopy and impartial games, and rulesets.
