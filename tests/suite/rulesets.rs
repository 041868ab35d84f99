//! Positions as an author meets them.

use crate::support::Site;

fn holds(statements: &str) {
    Site::essay(&format!("```cgt\n{statements}\n```")).run(&["check"]).exits(0);
}

#[test]
fn toads_and_frogs_written_by_an_author_is_the_built_in_one() {
    holds(
        r#"let after(s, old, new) = [s[:i] + new + s[i + count(old):] for i in 0..count(s) if s[i:i + count(old)] == old]
let toad_moves(s) = after(s, "T.", ".T") + after(s, "TF.", ".FT")
let frog_moves(s) = after(s, ".F", "F.") + after(s, ".TF", "FT.")
let strip(s) = form([strip(t) for t in toad_moves(s)], [strip(t) for t in frog_moves(s)])
let strips = [s for n in 0..7 for s in strings("TF.", n)]
claim all(strip(s) == toads(s) and identical(strip(s), form(toads(s))) for s in strips)
claim all(misere_outcome(strip(s)) == misere_outcome(toads(s)) for s in strips)
claim all(same_set(toad_moves(s), [board(p) for p in left_moves(toads(s))]) for s in strips)"#,
    );
}

#[test]
fn a_position_prints_as_the_expression_that_makes_it() {
    let positions = [
        "domineering(2, 3)",
        r##"domineering("..#|...")"##,
        r#"-toads("T.F") + 5 * clobber("xo|o.") - konane("xo.")"#,
        r##"amazons("x.|#o")"##,
        r##"col(grid(2, 3), "L..R.#") + snort(graph(4, [[0, 2], [1, 2]]))"##,
        r#"toppling("LRE") + hackenbush("LRE") + hackenbush([[0, 5, "L"], [5, 5, "E"]])"#,
        r#"nim(3, 0, 5) + octal("4.07", 2, 3) + subtraction([1, 3, 4], 0)"#,
    ];
    let site = Site::bare();
    for position in positions {
        assert_eq!(site.run(&["eval", position]).exits(0).output().trim(), position);
    }
}

#[test]
fn a_malformed_board_is_refused_at_its_fault() {
    let cases = [
        (r#"toads("T.XF")"#, "X"),
        (r#"clobber("xo|ox|xoO")"#, "O"),
        (r#"col(path(3), "L?R")"#, "?"),
        ("graph(3, [[0, 1], [1, 3]])", "[1, 3]"),
        (r#"hackenbush([[0, 1, "L"], [2, 3, "R"]])"#, "[2, 3"),
        (r#"octal("0.79", 3)"#, "9"),
        ("subtraction([1, 0], 3)", "0"),
    ];
    for (expression, fault) in cases {
        let line = format!("`= {expression}`");
        let diagnostics = Site::essay(&line).run(&["check", "--format", "json"]).exits(2).diagnostics();
        let error = diagnostics.iter().find(|diagnostic| diagnostic["severity"] == "error").unwrap();
        assert_eq!(error["column"], line.find(fault).unwrap() + 1, "{expression}");
    }
}

#[test]
fn misere_play_refuses_a_value_and_says_what_to_write() {
    Site::bare().run(&["eval", "misere_outcome(form(*) + *)"]).exits(2).says("misere_outcome(form(g) - form(g))");
}
