//! The order in which trees are shown. It depends only on the trees, so output is the same on any number of threads.
//!
//! Number + ups + nimber comes first, the greater number before the less, and the plainer before the more adorned. The
//! rest go by birthday, and then by their Left and their Right options as words go in a dictionary.

use std::cmp::Ordering;
use std::sync::Arc;

use super::Form;
use crate::engine::{Game, Memo, Number, Nus, Player, Result, Solver};

/// What a tree is sorted by.
#[derive(Clone)]
enum Key<'a> {
    Closed(&'a Nus),
    Open(Arc<Outline>),
}

struct Outline {
    birthday: Number,
    sorted: [Vec<Form>; 2],
}

#[derive(Default)]
struct Outlines(Memo<Form, Arc<Outline>>);

impl<'a> Solver<'a> {
    pub fn sorted_options(self, game: Game, player: Player) -> Result<Vec<Game>> {
        Ok(self.sorted_form_options(game.into(), player)?.into_iter().filter_map(Form::as_canonical).collect())
    }

    pub fn sorted_form_options(self, form: Form, player: Player) -> Result<Vec<Form>> {
        match self.key(form)? {
            Key::Open(outline) => Ok(outline.sorted[player as usize].clone()),
            Key::Closed(_) => {
                let mut options = self.form_options(form, player)?;
                self.sort(&mut options)?;
                Ok(options)
            }
        }
    }

    /// Sorts values or forms for showing.
    pub fn sort<T: Copy + Into<Form>>(self, items: &mut [T]) -> Result<()> {
        let mut keyed = items.iter().map(|&item| Ok((self.key(item.into())?, item))).collect::<Result<Vec<_>>>()?;
        keyed.sort_by(|a, b| self.compare_keys(&a.0, &b.0));
        items.iter_mut().zip(keyed).for_each(|(item, keyed)| *item = keyed.1);
        Ok(())
    }

    /// Finding a tree's key finds those of all its subpositions.
    fn key(self, form: Form) -> Result<Key<'a>> {
        if let Some(key) = self.known_key(form) {
            return Ok(key);
        }
        let mut sorted = self.map_sides(form, Ok)?;
        self.deeper(|| sorted.iter_mut().try_for_each(|side| self.sort(side)))?;
        self.charge(size_of::<Outline>() + (sorted[0].len() + sorted[1].len()) * size_of::<Form>())?;
        let outline = Arc::new(Outline { birthday: self.birthday(form)?, sorted });
        Ok(Key::Open(self.table::<Outlines>().0.insert(self, form, outline)?))
    }

    fn known_key(self, form: Form) -> Option<Key<'a>> {
        match form.as_canonical().and_then(|game| self.as_nus(game)) {
            Some(nus) => Some(Key::Closed(nus)),
            None => self.table::<Outlines>().0.get(&form).map(Key::Open),
        }
    }

    fn compare_keys(self, a: &Key<'a>, b: &Key<'a>) -> Ordering {
        let mut keys = match self.first_difference(a, b) {
            Ok(ordering) => return ordering,
            Err(options) => options,
        };
        loop {
            let [a, b] = keys.map(|form| self.known_key(form).expect("options get their keys before their parent"));
            match self.first_difference(&a, &b) {
                Ok(ordering) => return ordering,
                Err(options) => keys = options,
            }
        }
    }

    /// The order of two trees, or else the two options whose order is theirs.
    fn first_difference(self, a: &Key<'_>, b: &Key<'_>) -> std::result::Result<Ordering, [Form; 2]> {
        let (a, b) = match (a, b) {
            (Key::Closed(a), Key::Closed(b)) => {
                let adornment = |nus: &Nus| (nus.ups.unsigned_abs(), nus.ups < 0, nus.nimber);
                return Ok(b.number.cmp(&a.number).then(adornment(a).cmp(&adornment(b))));
            }
            (Key::Closed(_), Key::Open(_)) => return Ok(Ordering::Less),
            (Key::Open(_), Key::Closed(_)) => return Ok(Ordering::Greater),
            (Key::Open(a), Key::Open(b)) if a.birthday != b.birthday => return Ok(a.birthday.cmp(&b.birthday)),
            (Key::Open(a), Key::Open(b)) => (a, b),
        };
        for (a, b) in a.sorted.iter().zip(&b.sorted) {
            if let Some((&a, &b)) = a.iter().zip(b).find(|(a, b)| a != b) {
                return Err([a, b]);
            }
            if a.len() != b.len() {
                return Ok(a.len().cmp(&b.len()));
            }
        }
        Ok(Ordering::Equal)
    }
}
