//! Mistakes in names, kinds and definitions.

use crate::diag::Severity;
use crate::lang::testing::{assert_says, eval, run};

#[test]
fn a_mistake_points_at_its_cause() {
    for (text, place, advice) in [
        ("if true then 1 else temprature(*)", "temprature", "`temperature`"),
        ("len([1])", "len", "count(xs)"),
        ("True", "True", "`true`"),
        ("cool(*)", "cool(*)", "cool(g, t)"),
        ("star + 1", "star", "the game star is `*`"),
        ("[width(width) for width in [1]]", "width", "it hides"),
        ("cool(*, \"a\")", "\"a\"", "expected a number, found text"),
        ("{1/3 | 0}", "1/3", "power of 2"),
        ("game([0], [1, \"a\"])", "\"a\"", "expected a game"),
        ("toads(\"TXF\")", "X", "X"),
        ("1 + [2] + 3", "1 + [2]", "xs + [x]"),
        ("0 < 1 == Left", "1 == Left", "outcome(g) == Left"),
        ("count(n > 1 for n in 1..3)", "n > 1", "if CONDITION"),
        ("[1 / (n - 2) for n in 1..3]", "1 / (n - 2)", "with n = 2"),
        ("[a for [a, b] in [[1]]]", "[a, b]", "a list of 2"),
        ("genus(on)", "on", "`genus` needs a short game"),
        ("1..n", "n", "let n ="),
        ("[g for G in [0]]", "g", "`G`"),
        ("g' + 1", "'", "no primes"),
        ("1*- 1", "1*- 1", "`1 * -1`"),
        ("1*-(2)", "1*-", "`1* - …`"),
        ("[1] < [2]", "[1] < [2]", "zip(xs, ys)"),
        ("mean(on)", "on", "`mean` needs a short game"),
        ("loopy(a = {-a |})", "a", "whole option"),
        ("distinct([[0], [form(0)]])", "[[0], [form(0)]]", "mixes values with forms"),
        ("fails([1][1])", "[1][1]", "no item 1"),
    ] {
        let fault = eval(text).unwrap_err();
        assert_says(&fault, &[advice]);
        assert_eq!(fault.span().unwrap().text(), place, "{fault}");
    }
}

#[test]
fn unused_definitions_are_resolved() {
    let (_, faults) = run("let f(n) = g(n) + m\nlet h = f(1, 2)\nlet h = 1\nlet width = 2\nlet k(a, a) = a");
    let found: Vec<_> = faults.iter().map(|fault| (fault.span().unwrap().text(), fault.is_fault())).collect();
    assert_eq!(found, [("g", true), ("m", true), ("f(1, 2)", true), ("h", true), ("width", false), ("a", true)]);
}

#[test]
fn a_failed_definition_is_reported_once_and_holds_no_claim() {
    for definitions in
        ["let a = 1 / 0", "let a = (1 +", "let a = nothing", "let a = b\nlet b = a", "let a = 0\nlet a = 0"]
    {
        let (held, faults) = run(&format!("claim c == 0\nclaim all(a == n for n in [0])\nlet c = a\n{definitions}"));
        assert_eq!((held.len(), faults.len()), (0, 1), "{definitions}: {faults:?}");
        assert!(faults[0].severity() == Severity::Error && faults[0].span().unwrap().line() > 3, "{}", faults[0]);
    }
}

#[test]
fn a_circle_has_one_report_wherever_it_is_entered() {
    let definitions = "let a = f(1)\nlet f(n) = b\nlet b = a\n";
    let [from_a, from_b] = ["a", "b"].map(|name| run(&format!("{definitions}claim {name} == 0")).1);
    assert_eq!(from_a, from_b);
    assert_says(&from_a[0], &["a → b → a"]);
}

#[test]
fn a_fault_in_a_function_shows_the_call() {
    let (_, faults) = run("let f(n) = 1 / n\nclaim f(0) == 0");
    assert_says(&faults[0], &["test:1:12", "with n = 0", "reached from this call"]);
}

#[test]
fn loopy_games_are_told_apart_by_value() {
    assert_eq!(eval("tally([on, 1, {on |}, {0 | on}, over + ^])").unwrap(), "[[on, 2], [1, 2], [over, 1]]");
}
