//! Text inside the feed and the sitemap.

/// Text as it stands in an element or a quoted attribute, without the characters that XML cannot hold.
pub fn escape(text: &str) -> String {
    let is_forbidden =
        |c: char| matches!(c, '\0'..='\u{8}' | '\u{b}' | '\u{c}' | '\u{e}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}');
    html_escape::encode_double_quoted_attribute(text).replace(is_forbidden, "")
}

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n";
