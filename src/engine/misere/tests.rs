use std::collections::HashMap;

use fastrand::Rng;

use super::Unreduced;
use crate::engine::impartial::Code;
use crate::engine::rulesets::*;
use crate::engine::testing::{Tree, with_solver};
use crate::engine::{Form, Number, Outcome, Player, Result, Solver};

fn plain_outcome(solver: Solver, form: Form) -> Outcome {
    fn wins(solver: Solver, form: Form, mover: Player, known: &mut HashMap<(Form, Player), bool>) -> bool {
        if !known.contains_key(&(form, mover)) {
            let options = solver.form_options(form, mover).unwrap();
            let result = options.is_empty() || options.iter().any(|&next| !wins(solver, next, mover.opponent(), known));
            known.insert((form, mover), result);
        }
        known[&(form, mover)]
    }
    let winner =
        |mover: Player| Some(if wins(solver, form, mover, &mut HashMap::new()) { mover } else { mover.opponent() });
    Outcome::from_winners(winner(Player::Left), winner(Player::Right))
}

fn octal(code: &str, heap: u64) -> Result<Position> {
    Ok(Octal::new(Code::octal(code)?, [heap]).into())
}

#[test]
fn sums_of_forms_agree_with_a_plain_search() {
    with_solver(|solver| {
        let mut rng = Rng::with_seed(5);
        for _ in 0..500 {
            let sum =
                solver.form_add(Tree::random(&mut rng, 4).form(solver), Tree::random(&mut rng, 3).form(solver))?;
            assert_eq!(solver.misere_outcome(Unreduced::Form(sum))?, plain_outcome(solver, sum));
        }
        Ok(())
    });
}

#[test]
fn sums_of_positions_agree_with_a_plain_search() {
    with_solver(|solver| {
        let boards: [Position; 10] = [
            Domineering::empty(2, 3)?.into(),
            Domineering::read(".#|.#|..")?.into(),
            Toads::read("T..F")?.into(),
            Clobber::read("oox")?.into(),
            Hackenbush::stalk("LRE")?.into(),
            Snort::read(Graph::path(3)?, Some("L.."))?.into(),
            Nim(vec![1]).into(),
            Nim(vec![2, 3]).into(),
            octal("0.77", 4)?,
            octal("0.07", 5)?,
        ];
        let mut rng = Rng::with_seed(6);
        for _ in 0..300 {
            let mut term = || boards[rng.usize(..boards.len())].times(&Number::from(rng.i64(-1..=2)));
            let sum = term()?.plus(&term()?)?;
            let expected = plain_outcome(solver, solver.position_form(&sum)?);
            assert_eq!(solver.misere_outcome(Unreduced::Position(&sum))?, expected, "{sum}");
        }
        Ok(())
    });
}

#[test]
fn the_genus_follows_its_definition() {
    with_solver(|solver| {
        let heap = |size| solver.nimber(size).map(Form::from);
        for position in (0..11).flat_map(|size| ["0.77", "0.07", "0.6"].map(|code| octal(code, size))) {
            let position = position?;
            let genus = solver.genus(Unreduced::Position(&position))?.to_string();
            let mut exponents: Vec<u64> = genus[2..].chars().map(|digit| digit.to_digit(10).unwrap().into()).collect();
            exponents.push(exponents[exponents.len() - 2]);
            // The misère Grundy value is the heap whose addition makes the second player win.
            let mut sum = solver.position_form(&position)?;
            for exponent in exponents {
                assert_eq!(
                    plain_outcome(solver, solver.form_add(sum, heap(exponent)?)?),
                    Outcome::Previous,
                    "{position}"
                );
                sum = solver.form_add(sum, heap(2)?)?;
            }
        }
        Ok(())
    });
}

#[test]
fn a_genus_ends_with_its_first_alternating_pair() {
    with_solver(|solver| {
        let genus = |position: Position| solver.genus(Unreduced::Position(&position)).map(|genus| genus.to_string());
        assert_eq!(genus(Nim(vec![1, 1]).into())?, "0^120");
        assert_eq!(genus(Nim(vec![8]).into())?, "8^8(10)");
        assert_eq!(genus(octal("0.77", 1)?)?, "1^031");
        assert_eq!(genus(octal("0.07", 10)?)?, "3^1431");
        Ok(())
    });
}

#[test]
fn misere_nim_needs_no_search() {
    with_solver(|solver| {
        let singles = Position::from(Nim(vec![1])).times(&Number::from(1_000_000_001))?;
        assert_eq!(solver.misere_outcome(Unreduced::Position(&singles))?, Outcome::Previous);
        let heaps = Nim(vec![1 << 40, 1 << 40, 1]).into();
        assert_eq!(solver.misere_outcome(Unreduced::Position(&heaps))?, Outcome::Next);
        Ok(())
    });
}
