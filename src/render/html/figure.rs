//! Figures, numbered in the order of the source, and references to them.

use super::Writer;
use crate::diag::{Diagnostic, nearest};
use crate::essay::{Figure, Placed};
use crate::render::compute::HEADER_MARK;
use crate::render::markup::{Escaped, Shown};

const SIZES: [&str; 3] = ["text", "wide", "margin"];

impl Writer<'_> {
    pub(super) fn figure(&mut self, index: usize) {
        let (figure, picture) = (&self.essay.figures[index], self.computed.pictures[index].as_ref());
        let number = index + 1;
        let id = self.ids.add(figure.label.as_ref().map_or_else(|| format!("figure_{number}"), |id| id.value.clone()));
        let (size, kind) = (self.size(figure), picture.map_or("", |picture| picture.kind));
        self.html(format_args!("<figure id=\"{}\" class=\"figure {size} {kind}\">", Escaped(&id)));

        let mut is_placed = vec![false; figure.headers.len()];
        let drawing = self.capture(|writer| {
            for (at, part) in picture.map_or("", |picture| &picture.html).split(HEADER_MARK).enumerate() {
                match part.parse::<usize>().ok().filter(|&header| at % 2 == 1 && header < is_placed.len()) {
                    Some(header) => {
                        is_placed[header] = true;
                        let header = writer.phrase(&figure.headers[header].value);
                        writer.out.append(Shown::ALWAYS, &header.markup);
                    }
                    None => writer.html(part),
                }
            }
        });
        let others = figure.headers.iter().zip(is_placed).filter(|(_, is_placed)| !is_placed);
        for words in others.map(|(header, _)| &header.value).chain(&figure.alt) {
            self.unseen(words, &id);
        }
        self.only(Shown::PAGE, "<div class=\"picture\">");
        // A drawing is nothing without the stylesheet, so a feed only points to it.
        let is_drawn = picture.is_some_and(|picture| picture.html.contains("role=\"img\""));
        self.out.append(if is_drawn { Shown::PAGE } else { Shown::NOT_LABEL }, &drawing);
        self.only(Shown::PAGE, "</div>");

        self.html(format_args!("<figcaption><span class=\"number\">Figure {number}.</span> "));
        let caption = self.phrase(figure.caption.as_deref().unwrap_or_default());
        self.out.append(Shown::ALWAYS, &caption.markup);
        if is_drawn {
            let pointer = self.capture(|writer| {
                writer.html(" ");
                writer.open_local_link(&id, &figure.directive.span, "");
                writer.html("See the figure.</a>");
            });
            self.out.append(Shown::FEED, &pointer);
        }
        self.html("</figcaption></figure>\n");
    }

    fn size(&mut self, figure: &Figure) -> &'static str {
        let Some(size) = figure.directive.get("size").map(|entry| &entry.value) else { return SIZES[0] };
        SIZES.into_iter().find(|known| known.eq_ignore_ascii_case(size.text())).unwrap_or_else(|| {
            let fault = Diagnostic::error(size.whole_span(), "a figure's size is `text`, `wide` or `margin`");
            self.rendered.diagnostics.push(fault.did_you_mean(nearest(size.text(), SIZES)));
            SIZES[0]
        })
    }

    pub(super) fn figure_reference(&mut self, label: &Placed<String>) {
        let figures = &self.essay.figures;
        let Some(index) = self.essay.figure_index(&label.value) else {
            let labels = figures.iter().filter_map(|figure| Some(figure.label.as_ref()?.value.as_str()));
            let fault = Diagnostic::error(label.span.clone(), format!("no figure has the label `{}`", label.value));
            return self.rendered.diagnostics.push(match nearest(&label.value, labels) {
                None => fault.hint(format!("add the line `label: {}` to a figure of this essay", label.value)),
                near => fault.did_you_mean(near),
            });
        };
        let id = figures[index].label.as_ref().map_or("", |label| &label.value);
        self.linked(
            |writer| writer.open_local_link(id, &label.span, " class=\"figure-ref\""),
            |writer| writer.html(format_args!("Figure {}", index + 1)),
        );
    }
}
