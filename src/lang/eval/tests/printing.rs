//! Every printed value parses back to itself.

use fastrand::Rng;

use crate::diag::Excerpt;
use crate::engine::Limits;
use crate::lang::print;
use crate::lang::syntax::parse_expression;
use crate::lang::testing::evaluator;

fn game(rng: &mut Rng, depth: usize) -> String {
    let side = |rng: &mut Rng| (0..rng.usize(0..3)).map(|_| game(rng, depth - 1)).collect::<Vec<_>>().join(", ");
    match rng.usize(0..if depth == 0 { 2 } else { 9 }) {
        0 => format!("{}/{}", rng.i32(-6..7), 1 << rng.u32(0..3)),
        1 => format!("({}/2 + {} * ^ + nimber({}))", rng.i32(-2..3), rng.i32(-3..4), rng.u32(0..4)),
        2 => format!("({} + {}({}))", game(rng, 0), ["tiny", "miny"][rng.usize(..2)], game(rng, depth - 1)),
        3 => format!("({} +- ({}))", game(rng, 0), game(rng, depth - 1)),
        4 => format!("+-({}, {})", game(rng, depth - 1), game(rng, depth - 1)),
        _ => format!("{{{} | {}}}", side(rng), side(rng)),
    }
}

#[test]
fn printing_then_parsing_gives_the_same_value() {
    let (evaluator, mut rng) = (evaluator(Limits::default()), Rng::with_seed(2));
    let evaluate = |text: &str| {
        let expr = parse_expression(&Excerpt::detached("test", text)).unwrap_or_else(|fault| panic!("{fault}"));
        (evaluator.evaluate(&expr).unwrap_or_else(|fault| panic!("{fault}")), expr.span)
    };
    for round in 0..2000 {
        let (g, h) = (game(&mut rng, 3), game(&mut rng, 2));
        let written = match round % 4 {
            0 => format!("form{{{g} | {h}}}"),
            1 => format!("[{g}, [\"a\\\"“\\\\\", 1/3, outcome({h}), true]]"),
            2 => format!("[{{{h} | over, on}}, -nim(2) + 2 * toads(\"T.F\")]"),
            _ => g,
        };
        let (value, span) = evaluate(&written);
        let printed = evaluator.solve(&span, |solver| print::text(solver, &value)).unwrap();
        let again = evaluate(&printed).0;
        assert!(
            evaluator.attempt(&span, |solver| value.is_same(solver, &again)).unwrap(),
            "{written} printed as {printed}"
        );
    }
}
