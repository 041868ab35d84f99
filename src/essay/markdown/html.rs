//! Telling HTML from inequalities: to Markdown, `x<y and y>z` holds a tag, and a browser would hide its words.

const ELEMENTS: &str = "a abbr address area article aside audio b bdi bdo big blockquote br button canvas caption \
    center circle cite code col colgroup data dd defs del details dfn div dl dt ellipse em embed fieldset figcaption \
    figure font footer form g h1 h2 h3 h4 h5 h6 header hr i iframe img input ins kbd label legend li line link map \
    mark math meta meter mfrac mi mn mo mrow msub msup mtext nav noscript object ol option output p path picture \
    polygon polyline pre progress q rect rp rt ruby s samp script section select small source span strike strong style \
    sub summary sup svg table tbody td template text textarea tfoot th thead time title tr track tspan tt u ul use var \
    video wbr";
const SWITCHES: [&str; 10] =
    ["autoplay", "checked", "controls", "disabled", "download", "hidden", "loop", "muted", "open", "selected"];

/// Whether what Markdown takes for a tag is a comment, or an element of HTML with plausible attributes.
pub fn is_html(tag: &str) -> bool {
    if tag.starts_with("<!--") || tag.contains("=\"") || tag.contains("='") {
        return true;
    }
    let mut words = tag.trim_matches(['<', '/', '>']).split_whitespace();
    let Some(name) = words.next() else { return false };
    // `<G>` and `<B>` are more often mathematics.
    let is_variable = name.len() == 1 && name.starts_with(char::is_uppercase);
    let is_custom = name.contains('-') && name.len() > 4 && name.starts_with(char::is_lowercase);
    let is_known = ELEMENTS.split(' ').any(|element| element.eq_ignore_ascii_case(name));
    (is_custom || (is_known && !is_variable)) && words.all(|word| word.contains('=') || SWITCHES.contains(&word))
}
