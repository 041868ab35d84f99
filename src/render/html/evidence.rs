//! Claims and values, with the marks that unfold to their evidence.

use super::Writer;
use crate::essay::LiveKind;
use crate::render::markup::{Escaped, Piece, Shown};
use crate::render::{Claim, Markup};

impl Writer<'_> {
    pub(super) fn live(&mut self, index: usize) {
        let live = &self.essay.lives[index];
        let words = live.words.as_ref().map(|words| self.capture(|writer| writer.nodes(&words.value)));
        let Some(checked) = &self.computed.lives[index] else { return };
        let claim = Claim {
            id: String::new(),
            span: live.expression.whole_span(),

            label: None,
            markup: words.unwrap_or_else(|| checked.shown.markup.clone()),
            expression: live.expression.text().to_owned(),
            verdict: checked.verdict.clone(),
        };
        self.checked(if live.kind == LiveKind::Claim { "claim" } else { "value" }, vec![claim]);
    }

    pub(super) fn formula(&mut self, index: usize) {
        let (math, Some(typeset)) = (&self.essay.formulas[index], &self.computed.formulas[index]) else { return };
        let formula = Piece::Formula(typeset.formula.clone());
        let values = math.values.iter().zip(&typeset.verdicts).map(|((_, expression), verdict)| {
            let mut markup = Markup::default();
            markup.push(Shown::ALWAYS, formula.clone());
            let (span, expression) = (expression.whole_span(), expression.text().to_owned());
            Claim { id: String::new(), span, label: None, markup, expression, verdict: verdict.clone() }
        });
        let values: Vec<Claim> = values.collect();
        match (math.display, values.is_empty()) {
            (false, true) => self.out.push(Shown::ALWAYS, formula),
            (false, false) => self.checked("value", values),
            (true, is_plain) => {
                let (class, id) = if is_plain { ("", String::new()) } else { (" checked value", self.next_id()) };
                self.html("<span");
                self.only(Shown::PAGE, format_args!(" class=\"display{class}\"{id} tabindex=\"0\""));
                self.html(">");
                self.out.push(Shown::ALWAYS, formula);
                if !is_plain {
                    self.mark("value", values);
                }
                self.html("</span>");
            }
        }
    }

    pub(super) fn program(&mut self, index: usize) {
        let (program, claims) = (&self.essay.programs[index], &self.computed.programs[index]);
        if !program.shown {
            for claim in claims {
                let id = self.list(vec![claim.clone()]);
                self.anchor(&id);
            }
            return;
        }
        self.code_block(" class=\"cgt\"", "", program.text.text());
        if claims.is_empty() {
            return;
        }
        self.only(Shown::PAGE, "<ul class=\"checked-statements\">\n");
        for claim in claims {
            let item = self.capture(|writer| {
                writer.html("<li>");
                if let Some(label) = &claim.label {
                    writer.html(format_args!("{}: ", Escaped(label)));
                }
                writer.html("<span class=\"nobreak\">");
                writer.checked("claim", vec![claim.clone()]);
                writer.html("</span></li>\n");
            });
            self.out.append(Shown::PAGE, &item);
        }
        self.only(Shown::PAGE, "</ul>\n");
    }

    /// Writes the markup that some claims share, and one mark for them all.
    fn checked(&mut self, class: &str, claims: Vec<Claim>) {
        let Some(first) = claims.first() else { return };
        let id = self.next_id();
        self.only(Shown::PAGE, format_args!("<span class=\"checked {class}\"{id}>"));
        self.out.append(Shown::ALWAYS, &first.markup);
        self.only(Shown::PAGE, "</span>");
        self.mark(class, claims);
    }

    /// The attribute for the claims that will be listed next.
    fn next_id(&self) -> String {
        format!(" id=\"claim_{}\"", self.marks + 1)
    }

    fn mark(&mut self, class: &str, claims: Vec<Claim>) {
        let number = self.marks + 1;
        self.outside_link(Shown::PAGE, |writer| {
            // The word joiner keeps the mark on the line of its words.
            writer.html(format_args!(
                "&#x2060;<button type=\"button\" class=\"mark\" popovertarget=\"evidence_{number}\" \
                 aria-label=\"Evidence for this {class}\"></button>\
                 <span popover id=\"evidence_{number}\" class=\"evidence\">"
            ));
            for claim in &claims {
                let (expression, verdict) = (Escaped(&claim.expression), Escaped(&claim.verdict));
                writer.html(format_args!("<code>{expression}</code><span class=\"verdict\">{verdict}</span>"));
            }
            writer.html("</span>");
        });
        self.list(claims);
    }

    /// Gives claims the next id, and adds them to the essay's list.
    fn list(&mut self, claims: Vec<Claim>) -> String {
        self.marks += 1;
        let id = self.ids.add(format!("claim_{}", self.marks));
        if !self.state.is_copy {
            let place = self.state.anchor.as_ref().unwrap_or(&id);
            self.rendered.claims.extend(claims.into_iter().map(|claim| Claim { id: place.clone(), ..claim }));
        }
        id
    }
}
