//! The height, width and size of a tree. Each takes a form, or a value for its canonical form.

use hashbrown::HashSet;

use super::Form;
use crate::engine::{Game, Memo, Number, Player, Result, Solver};

#[derive(Default)]
struct Measures {
    birthdays: Memo<Form, Number>,
    sizes: Memo<Form, Number>,
}

impl Solver<'_> {
    /// The height of the tree.
    pub fn birthday(self, form: impl Into<Form>) -> Result<Number> {
        let form = form.into();
        if let Some(nus) = form.as_canonical().and_then(|game| self.as_nus(game)) {
            return Ok(nus.birthday());
        }
        self.table::<Measures>().birthdays.get_or(self, form, || {
            let latest = self.map_sides(form, |option| self.birthday(option))?.into_iter().flatten().max();
            Ok(latest.map_or(Number::ZERO, |latest| &latest + &Number::ONE))
        })
    }

    /// How many options the two players have together.
    pub fn form_width(self, form: Form) -> Result<Number> {
        match form.as_canonical() {
            Some(game) => Ok(self.width(game)),
            None => Ok(self.map_sides(form, Ok)?.iter().map(Vec::len).sum::<usize>().into()),
        }
    }

    /// The nodes of the tree, repeats included.
    pub fn tree_size(self, form: impl Into<Form>) -> Result<Number> {
        let form = form.into();
        if let Some(n) = form.as_canonical().and_then(|game| self.as_number(game)).filter(|n| n.is_integer()) {
            return Ok(&n.abs() + &Number::ONE);
        }
        self.table::<Measures>().sizes.get_or(self, form, || {
            let sizes = self.map_sides(form, |option| self.tree_size(option))?;
            let size = sizes.iter().flatten().fold(Number::ONE, |sum, size| &sum + size);
            self.charge(size.bits() as usize / 8)?;
            Ok(size)
        })
    }

    /// Each subposition once, breadth first from the form itself.
    pub fn form_subpositions(self, form: Form) -> Result<Vec<Form>> {
        // There are at least as many as the tree is high, so a billion is refused before the work and not after it.
        let least = self.birthday(form)?.to_i64().and_then(|height| usize::try_from(height).ok()).unwrap_or(usize::MAX);
        let room = least.saturating_mul(16 * size_of::<Form>());
        self.reserve(room)?;
        self.release(room);

        let (mut found, mut seen, mut next) = (vec![form], HashSet::<Form>::from_iter([form]), 0);
        while let Some(&position) = found.get(next) {
            self.poll()?;
            for player in Player::BOTH {
                found.extend(self.sorted_form_options(position, player)?.iter().filter(|&&option| seen.insert(option)));
            }
            next += 1;
        }
        Ok(found)
    }

    pub fn subpositions(self, game: Game) -> Result<Vec<Game>> {
        Ok(self.form_subpositions(game.into())?.into_iter().filter_map(Form::as_canonical).collect())
    }
}
