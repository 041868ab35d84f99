use super::{Statement, parse_statements};
use crate::diag::Excerpt;
use crate::lang::testing::{assert_says, eval};

#[test]
fn ambiguous_input_shows_both_readings() {
    for (text, readings) in [
        ("2*3", ["`2 * 3`", "`2∗3`"]),
        ("-15/8*2", ["`-15/8 * 2`", "`-15/8 + *2`"]),
        ("[2^10]", ["`pow(2, 10)`", "`2↑10`"]),
        ("3/4^2", ["`3/pow(4, 2)`", "`3/4↑2`"]),
        ("10^-3", ["`pow(10, -3)`", "`10^ - 3`"]),
        ("2**3", ["pow(2, 3)", "`2 * *3`"]),
        ("n ** 3", ["pow(2, 3)", "`2 * *3`"]),
        ("2*-1", ["`2 * -1`", "`2* - 1`"]),
        ("{2* -1 | 0}", ["`2 * -1`", "`2* - 1`"]),
        ("2·↑∗", ["`2 * ↑∗`", "`2 * ↑ + ∗`"]),
        ("{1 | 0 | -1}", ["{a || b | c}", "{a | b || c}"]),
        ("true implies true iff true", ["(a implies b) iff c", "a implies (b iff c)"]),
    ] {
        assert_says(&eval(text).unwrap_err(), &readings);
    }
}

#[test]
fn a_mistake_is_placed_and_says_what_to_type() {
    for (text, column, advice) in [
        ("{1 | 0", 1, "add `}`"),
        ("tiny(1]", 7, "still open"),
        ("0 | -1", 3, "inside braces"),
        ("{1 < 2 | 0}", 4, "parentheses"),
        ("{1, 2}", 1, "[a, b]"),
        ("[v for v in 1..3]", 8, "down"),
        ("[a for a, b in xs]", 9, "for [a, b] in"),
        ("1 if true else 2", 3, "if c then a else b"),
        ("lambda x: x", 8, "comprehension"),
        ("x^2", 2, "pow(a, b)"),
        ("2x", 2, "`2 * x`"),
        ("1,474", 2, "separators"),
        ("7 // 2", 3, "floor(a / b)"),
        ("toads('TF')", 7, "double quotes"),
        ("\"open", 1, "closing quote"),
        ("max(x for x in xs, 1)", 7, "its own brackets"),
        ("xs[::-1]", 5, "reverse"),
        ("1 +", 4, "nothing follows"),
        ("1/0*", 1, "divides by zero"),
    ] {
        let fault = eval(text).unwrap_err();
        assert_says(&fault, &[advice]);
        assert_eq!(fault.span().unwrap().column(), column, "{fault}");
    }
}

#[test]
fn small_print_that_reads_one_way() {
    for claim in [
        "[1* for n in [0]] == [1 + *]",
        "1* - 1 == * and 1*+1 == 2 + * and *-1 == -1*",
        "2* 3 == 6 == 2 *3 and 1/2*(4) == 2",
        "1½ == 3/2 and -½↑ == ^ - 1/2",
        "+-1/2 == {1/2 | -1/2} and 1 +- (1, *) == 1 + {1, * | -1, *}",
        "- 1^ == -1v",
        "{0 | 1 ‖ 2 | 3 ||| 4} == {{{0 | 1} | {2 | 3}} | 4}",
        "{| || |} == *",
        "count(“a#b”) == 3 and count(\"a “b” \\\" \\\\\") == 9",
    ] {
        assert_eq!(eval(claim).unwrap(), "true", "{claim}");
    }
}

/// The lines of the claims that were read, and of the faults.
fn lines(text: &str) -> (Vec<usize>, Vec<usize>) {
    let (statements, faults) = parse_statements(&Excerpt::detached("test", text));
    let claims = statements.iter().filter_map(|statement| match statement {
        Statement::Claim(claim) => Some(claim.span.line()),
        Statement::Let(_) => None,
    });
    (claims.collect(), faults.iter().map(|fault| fault.span().unwrap().line()).collect())
}

#[test]
fn no_statement_is_swallowed() {
    assert_eq!(lines("claim true\n  claim false\n"), (vec![1, 2], vec![2]));
    assert_eq!(lines("claim true\nClaim false\ncliam false\nassert false"), (vec![1, 2, 3, 4], vec![2, 3, 4]));
    assert_eq!(lines("claim true\n  Claim false\n"), (vec![], vec![2]));
    assert_eq!(lines("claim true claim false\n"), (vec![], vec![1]));
    assert_eq!(lines("let a = [1,\nclaim true\nclaim (\nclaim true"), (vec![2, 4], vec![1, 3]));
    assert_eq!(lines("claim \"open: true\nclaim true\n1 == 2\n"), (vec![2], vec![1, 3]));
    assert_eq!(lines("claim 1\n== 2\n"), (vec![1], vec![2]));
    assert_eq!(lines("claim \"(\": [1, # ]\n\n2]\n# note\n\t== [1, 2]\nclaim true"), (vec![1, 6], vec![]));
}

#[test]
fn nesting_is_limited_and_length_is_not() {
    let nested = |open: &str, close: &str, depth| format!("{}0{}", open.repeat(depth), close.repeat(depth));
    assert_eq!(eval(&nested("{", "|}", 900)).unwrap(), "900");
    assert_eq!(eval(&nested("1 + (", ")", 450)).unwrap(), "450");
    for (open, close) in
        [("{", "|}"), ("(", ")"), ("- ", ""), ("+-", ""), ("not ", ""), ("", "[0]"), ("if true then 0 else ", "")]
    {
        assert_says(&eval(&nested(open, close, 100_000)).unwrap_err(), &["test:1:", "nested more than"]);
    }
    assert_eq!(eval(&nested("1+", "", 100_000)).unwrap(), "100000");
    assert_eq!(eval(&format!("{} == 0", nested("true and ", "", 100_000))).unwrap(), "true");
}
