//! How forms are stored, added and negated.

use std::sync::OnceLock;

use crate::engine::tables::Interner;
use crate::engine::{Error, Game, Memo, Number, Player, Result, Solver};

/// A game tree, inside one engine. Two are equal exactly when their trees are identical.
///
/// Its `Ord` is by id, and ids depend on timing: anything that is shown must be sorted by `Solver::sort` instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Form(Tree);

/// A canonical tree is always held as its value, so that the form of a billion costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Tree {
    Canonical(Game),
    Written(u32),
}

impl Form {
    pub const ZERO: Self = Self(Tree::Canonical(Game::ZERO));

    /// Its value, if it is that value's canonical form.
    pub fn as_canonical(self) -> Option<Game> {
        match self.0 {
            Tree::Canonical(game) => Some(game),
            Tree::Written(_) => None,
        }
    }
}

/// The canonical tree.
impl From<Game> for Form {
    fn from(game: Game) -> Self {
        Self(Tree::Canonical(game))
    }
}

struct Node {
    sides: [Box<[Form]>; 2],
    value: OnceLock<Game>,
}

#[derive(Default)]
struct Forms {
    nodes: Interner<Node>,
    sums: Memo<(Form, Form), Form>,
    negatives: Memo<Form, Form>,
}

impl Solver<'_> {
    /// The tree `{left | right}`. Each side is a set: order and repeats do not count.
    pub fn form(self, left: &[Form], right: &[Form]) -> Result<Form> {
        let sides = [left, right].map(|side| {
            let mut set = side.to_vec();
            set.sort_unstable();
            set.dedup();
            set.into_boxed_slice()
        });
        let mut value = OnceLock::new();
        let canonical = sides.each_ref().map(|side| side.iter().map(|form| form.as_canonical()).collect());
        if let [Some::<Vec<Game>>(left), Some(right)] = canonical {
            let game = self.game(&left, &right)?;
            value = game.into();
            if self.width(game) == (left.len() + right.len()).into() && self.sides(game)? == [&left[..], &right[..]] {
                return Ok(game.into());
            }
        }
        let heap = (sides[0].len() + sides[1].len()) * size_of::<Form>();
        let make = || Node { sides: sides.clone(), value };
        let index = self.table::<Forms>().nodes.intern(self, &sides, heap, |node| node.sides == sides, make)?;
        Ok(Form(Tree::Written(index)))
    }

    /// The options in the order of their ids. Use [`Self::sorted_form_options`] for anything that is shown.
    pub fn form_options(self, form: Form, player: Player) -> Result<Vec<Form>> {
        Ok(match form.0 {
            Tree::Canonical(game) => self.options(game, player)?.iter().map(|&option| option.into()).collect(),
            Tree::Written(index) => self.table::<Forms>().nodes.get(index).sides[player as usize].to_vec(),
        })
    }

    /// Left's options and Right's, each passed through `map`.
    pub(super) fn map_sides<T>(self, form: Form, mut map: impl FnMut(Form) -> Result<T>) -> Result<[Vec<T>; 2]> {
        let mut side =
            |player: Player| self.form_options(form, player)?.into_iter().map(&mut map).collect::<Result<_>>();
        Ok([side(Player::Left)?, side(Player::Right)?])
    }

    pub fn form_value(self, form: Form) -> Result<Game> {
        let known = match form.0 {
            Tree::Canonical(game) => return Ok(game),
            Tree::Written(index) => &self.table::<Forms>().nodes.get(index).value,
        };
        if let Some(&value) = known.get() {
            return Ok(value);
        }
        let [left, right] = self.deeper(|| self.map_sides(form, |option| self.form_value(option)))?;
        let value = self.game(&left, &right)?;
        Ok(*known.get_or_init(|| value))
    }

    pub fn form_add(self, f: Form, g: Form) -> Result<Form> {
        if f == Form::ZERO || g == Form::ZERO {
            return Ok(if f == Form::ZERO { g } else { f });
        }
        self.table::<Forms>().sums.get_or(self, (f.min(g), f.max(g)), || {
            let [f_left, f_right] = self.map_sides(f, |option| self.form_add(option, g))?;
            let [g_left, g_right] = self.map_sides(g, |option| self.form_add(f, option))?;
            self.form(&[f_left, g_left].concat(), &[f_right, g_right].concat())
        })
    }

    pub fn form_neg(self, form: Form) -> Result<Form> {
        if let Some(game) = form.as_canonical() {
            return Ok(self.neg(game)?.into());
        }
        self.table::<Forms>().negatives.get_or(self, form, || {
            let [left, right] = self.map_sides(form, |option| self.form_neg(option))?;
            self.form(&right, &left)
        })
    }

    /// The tree of n copies. Declines an n that is no integer.
    pub fn form_times(self, n: &Number, form: Form) -> Result<Form> {
        if !n.is_integer() {
            return Err(Error::declined("a game can only be multiplied by an integer"));
        }
        let form = if n.is_negative() { self.form_neg(form)? } else { form };
        let copies = if form == Form::ZERO { 0 } else { n.abs().to_i64().unwrap_or(i64::MAX) };
        (0..copies).try_fold(Form::ZERO, |sum, _| self.poll().and_then(|()| self.form_add(sum, form)))
    }
}
