//! `sitegen eval`, with arguments and with standard input.

use std::fs::File;

use crate::support::{Run, Site};

fn piped(site: &Site, input: impl AsRef<[u8]>) -> Run {
    site.write("input", input);
    Run::of(site.command(&["eval"]).stdin(File::open(site.path("input")).unwrap()))
}

#[test]
fn each_argument_prints_one_line_and_may_begin_with_a_minus() {
    let run = Site::bare().run(&["eval", "-1v", "{0 || 0 | -2}", "-^ > 0", "words(22)", "[1474, \"a\"]"]);
    assert_eq!(run.exits(0).stdout, "-1↓\ntiny(2)\nfalse\ntwenty-two\n[1474, \"a\"]\n");
}

#[test]
fn a_fault_is_placed_and_hides_no_other_value() {
    let run = Site::bare().run(&["eval", "1 + temprature(*)", "* + *", "{1 | 0"]);
    assert_eq!(run.exits(2).says("<argument 1>:1:5").says("`temperature`").says("<argument 3>").stdout, "0\n");
}

#[test]
fn standard_input_takes_definitions_in_any_order_and_later_ones_win() {
    let input = "\u{feff}let a = b + 1\r\nlet b = 2\r\n\r\n# a remark\r\na\r\nlet b =\r\n  10\r\n[b,\r\na]\r\n";
    assert_eq!(piped(&Site::bare(), input).exits(0).stdout, "3\n[10, 3]\n");
}

#[test]
fn a_false_claim_on_standard_input_is_placed_and_exits_1() {
    let run = piped(&Site::bare(), "claim all(g == g for g in day(2))\n1 + 1\nclaim ^ < 0");
    run.exits(1).says("22 cases").says("<stdin>:3:");
    piped(&Site::bare(), b"1 + \xe9").exits(2).says("UTF-8");
}

#[test]
fn it_knows_the_gates_definitions_and_does_not_run_its_claims() {
    let site = Site::with(&[("gate/a.cgt", "let half = {0 | 1}\nclaim half == 0\n")]);
    assert_eq!(site.run(&["eval", "half + half"]).exits(0).stdout, "1\n");
}

#[test]
fn a_value_too_large_to_print_is_refused_with_advice() {
    let input = "let f(n) = if n == 0 then form(*) else form([f(n - 1)], [f(n - 1)])\nf(60)\nbirthday(f(60))";
    assert_eq!(piped(&Site::bare(), input).exits(2).says("<stdin>:2:1").says("tree_size").stdout, "61\n");
}
