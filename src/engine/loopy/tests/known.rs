//! Values known from the theory.

use super::naive::Plain;
use crate::engine::loopy::{Loopy, Name};
use crate::engine::testing::with_solver;
use crate::engine::{Number, Relation, Solver};

fn named() -> [Loopy; 5] {
    Name::ALL.map(Loopy::from)
}

/// `a = {b |}, b = {| a}`
fn tis(solver: Solver) -> Loopy {
    Plain(vec![[vec![1], vec![]], [vec![], vec![0]]]).game(solver)
}

/// `a = {a | *}`
fn upon(solver: Solver) -> Loopy {
    Plain(vec![[vec![0], vec![1]], [vec![2], vec![2]], [vec![], vec![]]]).game(solver)
}

#[test]
fn sums_simplify_to_the_named_graphs() {
    with_solver(|solver| {
        let [on, off, dud, over, under] = named();
        let huge = Loopy::from(solver.integer(1_000_000_000_000)?);
        assert_eq!(solver.loopy_add(&on, &off)?, dud);
        assert_eq!(solver.loopy_add(&on, &under)?, on);
        assert_eq!(solver.loopy_add(&over, &over)?, over);
        assert_eq!(solver.loopy_add(&off, &huge)?, off);
        assert_eq!(solver.loopy_add(&dud, &solver.loopy_neg(&huge)?)?, dud);
        assert_eq!(solver.loopy_times(&Number::from(-1_000_000), &over)?, under);
        for small in [solver.ups(-1_000_000)?, solver.nimber(28)?, solver.tiny(solver.integer(1_000_000)?)?] {
            assert_eq!(solver.loopy_add(&over, &small.into())?, over);
        }
        Ok(())
    });
}

#[test]
fn large_integers_are_not_counted_down() {
    with_solver(|solver| {
        let [on, _, dud, over, _] = named();
        let integer = |offset: i64| Loopy::from(solver.integer(1_000_000_000_000 + offset).unwrap());
        let shifted = solver.loopy_add(&over, &integer(0))?;
        assert_eq!(solver.loopy_compare(&on, &integer(0))?, Relation::Greater);
        assert_eq!(solver.loopy_compare(&dud, &integer(0))?, Relation::Confused);
        assert_eq!(solver.loopy_compare(&shifted, &integer(0))?, Relation::Greater);
        assert_eq!(solver.loopy_compare(&shifted, &integer(1))?, Relation::Less);
        assert_eq!(solver.loopy_compare(&shifted, &integer(5_000_000_000))?, Relation::Less);
        Ok(())
    });
}

#[test]
fn sides() {
    with_solver(|solver| {
        let [on, off, dud, over, under] = named();
        let integer = |n| Loopy::from(solver.integer(n).unwrap());
        let cases = [
            (dud, on.clone(), off),
            (on.clone(), on.clone(), on),
            (solver.loopy_add(&over, &under)?, over, under),
            (tis(solver), integer(1), integer(0)),
            (solver.loopy_times(&10.into(), &tis(solver))?, integer(10), integer(0)),
        ];
        for (game, onside, offside) in cases {
            assert_eq!((solver.onside(&game)?, solver.offside(&game)?), (onside, offside));
        }
        Ok(())
    });
}

#[test]
fn ten_copies_stay_small() {
    with_solver(|solver| {
        let [_, _, _, over, under] = named();
        for game in [upon(solver), tis(solver), solver.loopy_add(&over, &under)?] {
            let mut sum = game.clone();
            for _ in 1..10 {
                sum = solver.loopy_add(&sum, &game)?;
                assert!(sum.nodes().len() <= 25, "{}", sum.nodes().len());
            }
            assert!(solver.loopy_equal(&sum, &solver.loopy_times(&10.into(), &game)?)?);
        }
        let ten = solver.loopy_times(&10.into(), &upon(solver))?;
        assert_eq!(solver.loopy_compare(&ten, &solver.ups(10)?.into())?, Relation::Greater);
        assert_eq!(solver.loopy_compare(&ten, &solver.ups(11)?.into())?, Relation::Less);
        Ok(())
    });
}

#[test]
fn a_pass_does_not_replace_the_move_that_it_dominates() {
    // In a = {a | a, 0}, Right likes a at least as well as 0, yet without the move to 0 the game is dud.
    with_solver(|solver| {
        let game = Plain(vec![[vec![0], vec![0, 1]], [vec![], vec![]]]).game(solver);
        let simple = solver.loopy_simplified(&game)?;
        assert!(solver.loopy_equal(&simple, &game)?);
        assert!(!solver.loopy_equal(&simple, &Name::Dud.into())?);
        Ok(())
    });
}
