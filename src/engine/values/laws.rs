//! Seeded tests of values against the laws of a partially ordered group, and against the definitions.

use fastrand::Rng;

use crate::engine::testing::{Tree, mixed_leaves, random_game, with_solver};
use crate::engine::{Budget, Engine, ErrorKind, Game, Limit, Limits, Number, Nus, Outcome, Player};

#[test]
fn values_agree_with_the_naive_solver() {
    with_solver(|s| {
        let mut rng = Rng::with_seed(1);
        for _ in 0..600 {
            let (a, b) = (Tree::random(&mut rng, 4), Tree::random(&mut rng, 3));
            let (g, h) = (a.value(s), b.value(s));
            assert!(Tree::of(s, g).equals(&a));
            assert_eq!(s.leq(g, h)?, a.leq(&b));
            assert_eq!(g == h, a.equals(&b));
            assert_eq!(s.neg(g)?, a.neg().value(s));
            assert_eq!(s.outcome(s.add(g, h)?)?, Tree::outcome(&[&a, &b]));
        }
        Ok(())
    });
}

#[test]
fn a_canonical_form_has_no_dominated_and_no_reversible_option() {
    with_solver(|s| {
        let (mut rng, leaves) = (Rng::with_seed(2), mixed_leaves(s));
        for _ in 0..300 {
            let tree = Tree::of(s, random_game(s, &mut rng, 3, &leaves));
            for g in [tree.neg(), tree] {
                for (index, option) in g.0[0].iter().enumerate() {
                    assert!(g.0[0].iter().enumerate().all(|(other, by)| other == index || !option.leq(by)));
                    assert!(option.0[1].iter().all(|reply| !reply.leq(&g)));
                }
            }
        }
        Ok(())
    });
}

#[test]
fn values_form_a_group_whose_order_sums_respect() {
    with_solver(|s| {
        let (mut rng, leaves) = (Rng::with_seed(3), mixed_leaves(s));
        for _ in 0..300 {
            let [g, h, k] = [3, 2, 2].map(|depth| random_game(s, &mut rng, depth, &leaves));
            assert_eq!(s.add(s.add(g, h)?, k)?, s.add(g, s.add(k, h)?)?);
            assert_eq!(s.add(g, s.neg(g)?)?, Game::ZERO);
            assert_eq!(s.compare(g, h)?, s.compare(s.add(g, k)?, s.add(h, k)?)?);
            assert!(!(s.leq(g, h)? && s.leq(h, k)?) || s.leq(g, k)?);
            assert!(!(s.leq(g, h)? && s.leq(h, g)?) || g == h);
            assert_eq!(s.times(&Number::from(-5), h)?, (0..5).try_fold(Game::ZERO, |sum, _| s.sub(sum, h))?);
        }
        Ok(())
    });
}

/// The marks in a handle say nothing far from 0 or off their grid, so there the exact path must do all the work.
#[test]
fn translation_by_an_awkward_number_changes_nothing() {
    with_solver(|s| {
        let (mut rng, leaves) = (Rng::with_seed(4), mixed_leaves(s));
        let huge = Number::from(num_bigint::BigInt::from(1) << 90);
        let shifts =
            [Number::ratio(1, 1024), Number::ratio(255, 2), (-128).into(), huge, Number::dyadic((-3).into(), 70)];
        for round in 0..400 {
            let [g, h] = [3, 3].map(|depth| random_game(s, &mut rng, depth, &leaves));
            let shift = &shifts[round % shifts.len()];
            let x = s.number(shift)?;
            let (far_g, far_h) = (s.add(g, x)?, s.add(h, x)?);
            assert_eq!(s.compare(far_g, far_h)?, s.compare(g, h)?);
            assert_eq!(s.sub(s.add(far_g, h)?, x)?, s.add(g, h)?);
            for player in Player::BOTH {
                assert_eq!(s.stop(far_g, player)?, &s.stop(g, player)? + shift);
            }
            assert_eq!(s.outcome(far_g)? == Outcome::Left, far_g != Game::ZERO && s.leq(Game::ZERO, far_g)?);
        }
        Ok(())
    });
}

#[test]
fn closed_forms_agree_with_their_trees() {
    with_solver(|s| {
        let mut all = Vec::new();
        for (eighths, ups, nimber) in
            (-9..=9).step_by(3).flat_map(|x| (-3..=3).flat_map(move |u| (0..4).map(move |n| (x, u, n))))
        {
            let g = s.nus(Nus { number: Number::ratio(eighths, 8), ups, nimber })?;
            let tree = Tree::of(s, g);
            assert_eq!(tree.value(s), g);
            assert_eq!(s.birthday(g)?, tree.height().into());
            if eighths == 0 {
                all.push((g, tree));
            }
        }
        let (up, star) = (Tree::of(s, s.ups(1)?), Tree::of(s, s.nimber(1)?));
        assert_eq!(up, Tree([vec![Tree::default()], vec![star]]));
        for (g, a) in &all {
            assert_eq!(Tree::outcome(&[a, &up, &Tree::of(s, s.add(*g, s.ups(1)?)?).neg()]), Outcome::Previous);
            for (h, b) in &all {
                assert_eq!(s.leq(*g, *h)?, a.leq(b));
            }
        }
        Ok(())
    });
}

#[test]
fn the_simplest_number_fits() {
    with_solver(|s| {
        let number = |n, d| s.number(&Number::ratio(n, d));
        for ((a, b), (c, d), (x, y)) in [
            ((0, 1), (3, 1), (1, 1)),
            ((-7, 1), (-5, 2), (-3, 1)),
            ((1, 4), (1, 1), (1, 2)),
            ((5, 8), (3, 4), (11, 16)),
        ] {
            assert_eq!(s.game(&[number(a, b)?], &[number(c, d)?])?, number(x, y)?);
        }
        assert_eq!(s.game(&[number(1_000_000_000, 1)?], &[])?, number(1_000_000_001, 1)?);
        assert_eq!(s.game(&[], &[s.add(number(-5, 1)?, s.nimber(1)?)?])?, number(-5, 1)?);
        Ok(())
    });
}

#[test]
fn the_days_have_their_known_sizes() {
    with_solver(|s| {
        assert_eq!([0, 1, 2, 3].map(|n| s.day(n).unwrap().len()), [1, 4, 22, 1474]);
        assert_eq!(s.antichains(&s.day(2)?)?.len(), 98);
        assert!(matches!(s.day(4).unwrap_err().kind(), ErrorKind::TooLarge(_)));
        Ok(())
    });
}

#[test]
fn a_very_deep_value_does_not_overflow_the_stack() {
    with_solver(|s| {
        let mut g = s.integer(1)?;
        for n in 2..20_000 {
            g = s.game(&[s.integer(n)?], &[g])?;
        }
        assert_eq!(s.neg(s.neg(g)?)?, g);
        assert_eq!(s.sorted_options(g, Player::Right)?.len(), 1);
        assert_eq!(s.birthday(g)?, 20_000.into());
        Ok(())
    });
}

#[test]
fn after_one_expression_runs_out_of_memory_the_next_is_still_answered() {
    let engine = Engine::new();
    let limits = Limits { memory_mb: 2, ..Limits::default() };
    let budget = Budget::new(limits);
    let s = engine.solver(&budget);
    let fault = s.times(&1_000_000.into(), s.tiny(s.integer(1).unwrap()).unwrap()).unwrap_err();
    assert_eq!(*fault.kind(), ErrorKind::Limit(Limit::Memory));
    let budget = Budget::new(limits);
    assert_eq!(engine.solver(&budget).day(2).unwrap().len(), 22);
}
