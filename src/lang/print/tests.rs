use super::*;
use crate::engine::testing::with_solver;
use crate::engine::{ErrorKind, Form, Game, Number, Nus};

#[test]
fn values_go_by_their_names() {
    with_solver(|s| {
        let [one, two, six] = [s.integer(1)?, s.integer(2)?, s.integer(6)?];
        let (star, minus_one) = (s.nimber(1)?, s.integer(-1)?);
        let switch = s.game(&[one], &[minus_one])?;
        let one_star = s.add(one, star)?;
        for (game, text, tex) in [
            (s.nus(Nus { number: Number::from(-1), ups: -2, nimber: 3 })?, "-1↓2∗3", r"-1{\Downarrow}{\ast}3"),
            (s.number(&Number::ratio(-3, 4))?, "-3/4", r"-{\tfrac{3}{4}}"),
            (s.integer(1474)?, "1474", "1{,}474"),
            (s.tiny(two)?, "tiny(2)", "{+_{2}}"),
            (s.game(&[s.game(&[s.add(two, six)?], &[one])?], &[one])?, "1 + miny(7)", "{1{-_{7}}}"),
            (switch, "±1", r"{\pm}1"),
            (s.add(switch, star)?, "±(1∗)", r"{{\pm}(1{\ast})}"),
            (s.game(&[two], &[switch])?, "{2 | ±1}", r"{\{2 \mid {\pm}1\}}"),
            (s.game(&[one_star], &[Game::ZERO])?, "{1∗ | 0}", r"{\{1{\ast} \mid 0\}}"),
        ] {
            let notation = Notation::of_game(s, game)?;
            assert_eq!((notation.text().as_str(), notation.tex().as_str()), (text, tex));
        }
        assert_eq!(braces(s, s.tiny(one)?)?, "{0 | {0 | −1}}");
        assert_eq!(braces(s, switch)?, "{1 | −1}");
        Ok(())
    });
}

#[test]
fn a_form_is_printed_as_written_unless_its_tree_is_huge() {
    with_solver(|s| {
        let text = |form| Notation::of_form(s, form).map(|notation| notation.text());
        assert_eq!(text(Form::ZERO)?, "{|}");
        assert_eq!(text(s.form(&[Form::ZERO], &[])?)?, "{0 |}");
        let mut form = Form::from(s.nimber(1)?);
        assert_eq!(text(s.form(&[form], &[form])?)?, "{∗ | ∗}");
        for _ in 0..60 {
            form = s.form(&[form], &[form])?;
        }
        for huge in [form, s.nimber(1 << 40)?.into()] {
            assert!(matches!(text(huge).unwrap_err().kind(), ErrorKind::TooLarge(why) if why.contains("tree_size")));
        }
        Ok(())
    });
}
