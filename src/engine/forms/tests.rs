//! Seeded tests of forms against plain trees.

use fastrand::Rng;

use super::{Form, Reason};
use crate::engine::testing::{Tree, with_solver};
use crate::engine::{Game, Number, Player, Solver};

#[test]
fn sums_of_forms_have_the_sum_of_the_values_and_of_the_heights() {
    with_solver(|s| {
        let mut rng = Rng::with_seed(1);
        for _ in 0..200 {
            let (a, b) = (Tree::random(&mut rng, 4), Tree::random(&mut rng, 3));
            let difference = s.form_add(a.form(s), s.form_neg(b.form(s))?)?;
            assert_eq!(s.form_value(difference)?, s.sub(a.value(s), b.value(s))?);
            assert_eq!(s.birthday(difference)?, (a.height() + b.height()).into());
            assert_eq!(s.form_neg(a.form(s))?, a.neg().form(s));
        }
        Ok(())
    });
}

#[test]
fn every_step_of_a_reduction_keeps_the_value_for_the_reason_given() {
    with_solver(|s| {
        let mut rng = Rng::with_seed(2);
        for _ in 0..200 {
            let tree = Tree::random(&mut rng, 4);
            let (mut form, value) = (tree.form(s), tree.value(s));
            for step in s.reduction(form)? {
                assert_eq!((step.before, s.form_value(step.after)?), (form, value));
                let place = step.path.last().map_or(form, |&(_, place)| place);
                assert!(s.form_options(place, step.player)?.contains(&step.option));
                let (better, worse) = match step.reason {
                    Reason::Dominated { by } => (by, step.option),
                    Reason::Reversible { through, .. } => (place, through),
                };
                let [better, worse] = [better, worse].map(|form| Tree::of(s, s.form_value(form).unwrap()));
                assert!(if step.player == Player::Left { worse.leq(&better) } else { better.leq(&worse) });
                form = step.after;
            }
            assert_eq!(form, Form::from(value));
        }
        Ok(())
    });
}

#[test]
fn the_order_for_showing_does_not_depend_on_which_value_was_made_first() {
    fn shown(s: Solver<'_>, g: Game) -> Tree {
        Tree(Player::BOTH.map(|player| s.sorted_options(g, player).unwrap().iter().map(|&g| shown(s, g)).collect()))
    }
    let [plain, shuffled] = [0, 3000].map(|others| {
        let mut trees = Vec::new();
        with_solver(|s| {
            let mut rng = Rng::with_seed(3);
            for _ in 0..others {
                Tree::random(&mut rng, 3).value(s);
            }
            trees = s.day(3)?.iter().map(|&g| shown(s, g)).collect();
            Ok(())
        });
        trees
    });
    assert!(plain == shuffled);
}

#[test]
fn a_nimber_has_a_power_of_three_nodes() {
    with_solver(|s| {
        assert_eq!(s.tree_size(s.nimber(28)?)?, Number::from(3_i64.pow(28)));
        assert_eq!(s.subpositions(s.nimber(28)?)?.len(), 29);
        Ok(())
    });
}
