//! The way from a form to its canonical form, one step at a time.

use super::Form;
use crate::engine::{Player, Result, Solver};

/// One deletion or one bypass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The whole form before the step.
    pub before: Form,
    pub after: Form,
    /// The moves from `before` to the subposition that changes, which is the last form here; empty at the top.
    pub path: Vec<(Player, Form)>,
    /// Whose option goes.
    pub player: Player,
    pub option: Form,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The player has another option that is at least as good.
    Dominated { by: Form },
    /// The opponent's reply `through` is at least as good for him as the game was; its options take this one's place.
    Reversible { through: Form, replacements: Vec<Form> },
}

impl Solver<'_> {
    /// Inner options first, then deletions, then bypasses; Left before Right. A canonical form has no steps.
    pub fn reduction(self, mut form: Form) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        while let Some(mut step) = self.first_step(form)? {
            self.reserve(2 * size_of::<Step>() + size_of_val(&step.path[..]))?;
            step.path.reverse();
            form = step.after;
            steps.push(step);
        }
        Ok(steps)
    }

    /// Its path runs from the inside out.
    fn first_step(self, form: Form) -> Result<Option<Step>> {
        if form.as_canonical().is_some() {
            return Ok(None);
        }
        let mut options = Vec::new();
        for player in Player::BOTH {
            options.extend(self.sorted_form_options(form, player)?.into_iter().map(|option| (player, option)));
        }
        for &(player, option) in &options {
            if let Some(mut step) = self.deeper(|| self.first_step(option))? {
                step.path.push((player, option));
                return Ok(Some(Step {
                    before: form,
                    after: self.replace(form, player, option, &[step.after])?,
                    ..step
                }));
            }
        }
        let step = |player: Player, option: Form, reason: Reason, replacements: &[Form]| {
            let after = self.replace(form, player, option, replacements)?;
            Ok(Some(Step { before: form, after, path: Vec::new(), player, option, reason }))
        };
        for &(player, option) in &options {
            for &(owner, by) in &options {
                if owner == player && by != option && self.likes(player, by, option)? {
                    return step(player, option, Reason::Dominated { by }, &[]);
                }
            }
        }
        for &(player, option) in &options {
            for through in self.sorted_form_options(option, player.opponent())? {
                if self.likes(player, form, through)? {
                    let replacements = self.sorted_form_options(through, player)?;
                    return step(
                        player,
                        option,
                        Reason::Reversible { through, replacements: replacements.clone() },
                        &replacements,
                    );
                }
            }
        }
        Ok(None)
    }

    /// Whether `player` likes f at least as well as g.
    fn likes(self, player: Player, f: Form, g: Form) -> Result<bool> {
        self.poll()?;
        self.prefers(player, self.form_value(f)?, self.form_value(g)?)
    }

    fn replace(self, form: Form, player: Player, option: Form, replacements: &[Form]) -> Result<Form> {
        let mut sides = self.map_sides(form, Ok)?;
        sides[player as usize].retain(|&other| other != option);
        sides[player as usize].extend(replacements);
        self.form(&sides[0], &sides[1])
    }
}
