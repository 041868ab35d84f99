//! Work that cannot finish.

use crate::diag::Severity;
use crate::engine::Limits;
use crate::lang::testing::{assert_says, eval, eval_in, evaluator, run, run_in};

#[test]
fn each_limit_names_its_expression_and_setting() {
    let brief = Limits { seconds: 0.02, ..Limits::default() };
    let small = Limits { memory_mb: 8, ..Limits::default() };
    for (limits, text, setting) in [
        (brief, "claim not fails(count(n for n in 1..pow(10, 30)))", "`seconds`"),
        (brief, "claim all(n > 0 for n in 1..pow(10, 12))", "`seconds`"),
        (small, "claim fails([[n, n] for n in 1..pow(10, 12)])", "`memory_mb`"),
        (small, "claim sum(f(n) for n in 1..pow(10, 12)) == 0\nlet f(n) = n", "`memory_mb`"),
        (small, "claim f(0) == []\nlet f(n) = (n..100000) + f(n + 1)", "`memory_mb`"),
        (Limits::default(), "claim fails(f(0))\nlet f(n) = f(n + 1)", "`depth`"),
    ] {
        let (_, faults) = run_in(&evaluator(limits), text);
        assert_eq!(faults[0].severity(), Severity::Error, "{}", faults[0]);
        assert_says(&faults[0], &["test:1:7", setting, "[limits]"]);
    }
}

#[test]
fn memory_comes_back() {
    let evaluator = evaluator(Limits { memory_mb: 8, ..Limits::default() });
    assert!(eval_in(&evaluator, "[n for n in 1..pow(10, 12)]").is_err());
    assert_eq!(eval_in(&evaluator, "sum(count([n for n in 1..10000 + k - k]) for k in 1..100)").unwrap(), "1000000");
}

#[test]
fn the_depth_limit_is_exact() {
    let text = |n| format!("let f(n) = if n == 1 then 1 else 1 + f(n - 1)\nclaim f({n}) == {n}");
    assert_eq!(run(&text(10_000)).1, []);
    assert_says(&run(&text(10_001)).1[0], &["10,000 calls"]);
}

#[test]
fn a_long_chain_of_definitions_does_not_overflow_the_stack() {
    let chain: String = (0..5000).map(|n| format!("let a{n} = a{} + 1\n", n + 1)).collect();
    assert_eq!(run(&format!("{chain}let a5000 = 0\nclaim a0 == 5000")).1, []);
}

#[test]
fn what_cannot_fit_is_refused_before_it_is_made() {
    for text in
        ["subsets(day(3))", "1..pow(10, 40)", "range(0, 1, pow(2, -99))", "strings(\"ab\", 64)", "pow(7, pow(10, 12))"]
    {
        assert_says(&eval(text).unwrap_err(), &["test:1:1", "limits"]);
    }
    for (grow, seed) in [("x * x", "3"), ("x + x", "\"ab\""), ("[x, x]", "0"), ("[x]", "0")] {
        let (_, faults) = run(&format!("let f(x) = f({grow})\nclaim f({seed}) == 0"));
        assert_says(&faults[0], &["would"]);
    }
    assert_eq!(eval("[pow(-1, pow(10, 30) + 1), pow(0, 0), pow(1, -pow(10, 9))]").unwrap(), "[-1, 1, 1]");
}
