//! Boards far too large for a plain search, whose values follow from the rules.

use crate::engine::rulesets::*;
use crate::engine::testing::with_solver;
use crate::engine::{Budget, Engine, ErrorKind, Limit, Limits, Number, Player, Result, Solver};

fn number(solver: Solver, board: Result<impl Ruleset>) -> Result<Number> {
    Ok(solver.as_number(solver.position_value(&board?.into())?).unwrap().clone())
}

#[test]
fn long_stalks_need_no_search() {
    with_solver(|solver| {
        assert_eq!(number(solver, Hackenbush::stalk(&"R".repeat(50_000)))?, Number::from(-50_000));
        let halved = Hackenbush::stalk(&format!("L{}", "R".repeat(3000)));
        assert_eq!(number(solver, halved)?, Number::dyadic(1.into(), 3000));
        let green = Hackenbush::stalk(&"E".repeat(50_000))?.into();
        assert_eq!(solver.position_grundy(&green)?, 50_000);
        Ok(())
    });
}

#[test]
fn a_green_cycle_is_worth_its_parity() {
    with_solver(|solver| {
        for length in [1000, 1001] {
            let edges: Vec<_> = (0..length).map(|from| ([from, (from + 1) % length], "E")).collect();
            assert_eq!(solver.position_grundy(&Hackenbush::new(&edges)?.into())?, length as u64 % 2);
        }
        Ok(())
    });
}

#[test]
fn long_strips_fall_into_their_parts() {
    with_solver(|solver| {
        // Each toad has two steps, and each wall TTFF never moves.
        assert_eq!(number(solver, Toads::read(&"T..TTFF".repeat(40)))?, Number::from(80));
        assert_eq!(number(solver, Toads::read(&format!("TTTTT{}", ".".repeat(95))))?, Number::from(475));
        // Each pair is a star.
        assert_eq!(number(solver, Konane::read(&".xo..".repeat(40)))?, Number::from(0));
        assert_eq!(number(solver, Clobber::read(&"xo.".repeat(40)))?, Number::from(0));
        Ok(())
    });
}

#[test]
fn an_amazon_alone_fills_an_open_board() {
    let board = format!("x.......{}", "|........".repeat(7));
    with_solver(|solver| number(solver, Amazons::read(&board)).map(|moves| assert_eq!(moves, Number::from(63))));
}

#[test]
fn huge_heaps_have_their_winning_move_at_once() {
    with_solver(|solver| {
        let position = Position::from(Nim(vec![1_000_000_000])).plus(&Nim(vec![5]).into())?;
        let moves = solver.winning_moves(&position, Player::Right)?;
        assert_eq!(Vec::from_iter(moves.iter().map(Position::to_string)), ["2 * nim(5)"]);
        Ok(())
    });
}

#[test]
fn work_without_end_meets_a_limit() -> Result<()> {
    let (engine, limits) = (Engine::new(), Limits { memory_mb: 8, ..Limits::default() });
    let out_of_memory = |work: &dyn Fn(Solver) -> Result<()>| {
        let error = work(engine.solver(&Budget::new(limits))).unwrap_err();
        assert_eq!(error.kind(), &ErrorKind::Limit(Limit::Memory));
    };
    let heap = Nim(vec![1 << 40]).into();
    out_of_memory(&|solver| solver.moves(&heap, Player::Left).map(drop));
    let many = Position::from(Nim(vec![1])).times(&Number::from(1_i64 << 40))?;
    out_of_memory(&|solver| solver.moves(&many, Player::Left).map(drop));
    let strip = Toads::read(&format!("T{}F", ".".repeat(100_000)))?.into();
    out_of_memory(&|solver| solver.position_value(&strip).map(drop));
    Ok(())
}
