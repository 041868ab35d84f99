use super::{outline, read};
use crate::essay::{import, import_title};

/// The title and the body of the imported draft, which must be faultless.
fn imported(text: &str) -> String {
    let draft = import(text);
    let (essay, diagnostics) = read(&draft);
    assert_eq!(diagnostics, [], "{draft}");
    assert!(essay.front.draft);
    format!("{}¶{}", outline(&essay, &essay.title), outline(&essay, &essay.body))
}

#[test]
fn keeps_headings_formulas_and_games() {
    let text =
        "\n It's *2: a #1 game\n\nWalls #\nSo $a_1 * b$ is {1 | ∗}, *not* <b>.\n\n$$\nx\n\n= y\n$$\n\n    1. End";
    assert_eq!(import_title(text), "It's *2: a #1 game");
    assert_eq!(imported(text), "It's *2: a #1 game¶Heading(Walls)So ⟨a_1 * b⟩ is {1 | ∗}, *not* <b>.¶⟪x = y⟫¶1. End¶");
    assert!(import(text).contains("{1 | ∗}"));
}

#[test]
fn a_formula_is_not_torn_by_what_would_open_a_block_or_a_link() {
    assert_eq!(imported("T\n\n$n\n+ K$"), "T¶⟨n + K⟩¶");
    assert_eq!(imported("T\n\n$a\n# b$"), "T¶⟨a # b⟩¶");
    assert_eq!(imported("T\n\nSo $$a\n~~~ b$$"), "T¶So ⟪a ~~~ b⟫¶");
    assert_eq!(imported("T\n\n$a|\n|-\nb|c|d$"), "T¶⟨a| |- b|c|d⟩¶");
    assert_eq!(imported("[[$]]$"), "[[$]]$¶");
}

#[test]
fn loses_no_word_and_makes_no_markup() {
    let words: Vec<&str> = r#"word ↑∗ * ** *2 a*b*c _ _a_ __ < <b> </i> <!-- --> <http://a.org> > - --- + = === 1. 2) ``` ~~~ ~~a~~ `
        `! `= `!1>2` [ ] [a](b) ![a](b) [[a]] [^1] [^1]: [a]: [!NOTE] \ \( \) \[ \] \val{1} $5 & &amp; &#35; @fig-a | |-| :-: -|-
        {*|*} { } {#id} ## a# " ' {a|_b_} {<i>|} {[[|]]}"#
        .split_whitespace()
        .collect();
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..3000 {
        let mut text = String::new();
        for _ in 0..random.usize(1..20) {
            text += words[random.usize(..words.len())];
            text += random.choice([" ", " ", " ", "", "\n", "\n\n", "\n     ", " #\n"]).unwrap();
        }
        let lines = text.lines().map(|line| line.trim().strip_suffix(" #").unwrap_or(line));
        let expected: String = lines.flat_map(str::split_whitespace).collect();
        let shown = imported(&text).replace("Heading(", "").replace(['¶', ')'], "");
        assert_eq!(shown.split_whitespace().collect::<String>(), expected.replace(')', ""), "{text:?}");
    }
}
