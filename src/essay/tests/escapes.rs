//! No claim is skipped in silence.

use super::{assert_reports, read, reports};

#[test]
fn a_span_that_would_be_skipped_is_an_error() {
    for (text, place) in [
        ("`!tiny(2) > tiny(1)`", "1:1"),
        ("a `=1 + 1`", "1:3"),
        ("` ! 1 == 2`", "1:1"),
        ("It`s plain that `! 1 == 2` here.", "1:17"),
        ("It`s [so]`! 1 == 2` and it`s not.", "1:10"),
        ("It`s `!1 == 2` here.", "1:6"),
        ("`! 1 == 2", "1:1"),
        ("`\u{200b}! 1 == 2`", "1:1"),
        ("`！ holds`", "1:1"),
        ("It`s $\\val{1}$, isn`t it", "1:7"),
        ("``! 1 == 2`", "1:1"),
        ("\\`! 1 == 2`", "1:2"),
        ("`! 1\n- 1 == 2`", "1:1"),
        ("``One'' `! 1 == 2` ``two''", "1:9"),
        ("a\n\n    b `! 1 == 2`", "3:7"),
        ("<div>\n`! 1 == 2`\n</div>", "2:1"),
        ("a <b title=\"`! 1 == 2`\">", "1:13"),
        ("[a](b.md \"`! 1 == 2`\")", "1:11"),
        ("![a](b.png '`= 2`')", "1:13"),
        ("[a]: b.md\n  \"`! 1 == 2`\"", "2:4"),
        ("$$\na\n\n`! 1 == 2`\n\n$$", "4:1"),
        ("---\nextra:\n  a: b `! 1 == 2`\n---\n", "3:8"),
        ("```figure tree\nof: 1\nnames: [\"`! 1 == 2`\"]\n```", "3:10"),
        ("$ t = \\val{1} $", "1:7"),
        ("$\\val 1$", "1:2"),
        ("<!-- a\n\nb", "1:1"),
    ] {
        assert_reports(text, &format!("{place} error"));
    }
}

#[test]
fn a_fence_that_would_be_skipped_is_an_error() {
    for (text, place) in [
        ("```text\na\n\n`! 1 == 2`", "1:1"),
        ("````cgt\nclaim 1 == 2\n```", "1:1"),
        ("> ```cgt\nclaim 1 == 2\n", "1:3"),
        ("```text\na\n\n```cgt\nclaim 1 == 2\n```", "1:1"),
        ("```text\na\n\n`! 1 == 2`\n\n```sh\nls\n```", "1:1"),
        ("a\n\n    ```cgt\n    claim 1 == 2\n    ```", "3:5"),
        ("a\n    ```cgt\n    claim 1 == 2\n    ```", "2:5"),
        ("<div>\n~~~figure tree\nof: 1\n~~~\n</div>", "2:1"),
        ("``cgt\nclaim 1 == 2\n``", "1:1"),
        ("```cgt claim 1 == 2```", "1:1"),
        ("```cgt claim 1 == 2\n```", "1:8"),
    ] {
        assert_reports(text, &format!("{place} error"));
    }
    for name in ["ctg", "cg", "cgtt", "{cgt}", "cgt,show", "cgtshow", "figur table", "figures", "figure:table"] {
        assert_reports(&format!("```{name}\nclaim 1 == 2\n```"), "1:4 error this fence's name");
    }
}

#[test]
fn code_on_purpose_is_left_alone() {
    for text in [
        "Use `!=`, `==`, `!important`, `=>` and `!`.",
        "``! 1 == 2`` and `` `! 1 == 2` `` and `\\val{x}` and `` ```cgt `` and ```cgt```",
        "Use `foo`! Then `bar`= 3 and `baz`, or `= 1`! Yes.",
        "\\`! 1 == 2\\`",
        "```text\n`! 1 == 2` \\val{x}\n```",
        "````markdown\n```cgt\nclaim 1 == 2\n```\n````",
        "~~~\n```figure tree\n```\n~~~",
        "```c\n```\n\n```git\n```",
    ] {
        assert_eq!(reports(text), [""; 0], "{text}");
    }
}

#[test]
fn spans_out_of_sight_are_still_listed() {
    for text in [
        "<!-- `! x` -->",
        "a <!-- `! x` --> b",
        "![`! x`](a.png)",
        "[^lost]: `! x`",
        "[^a]: b\n\n[^a]: `! x`",
        "| a |\n|---|\n| b | `! x` |",
        "---\nsummary: \"so `! x`\"\n---",
        "```figure plot\ny `! x`: 1\n```",
    ] {
        let expressions: Vec<_> = read(text).0.lives.iter().map(|live| live.expression.text().to_owned()).collect();
        assert_eq!(expressions, ["x"], "{text}");
    }
}
