//! TOML front matter.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Field, Value, keys, quoted};
use crate::diag::{Diagnostic, Excerpt};

pub fn fields(inside: &Excerpt, diagnostics: &mut Vec<Diagnostic>) -> Vec<Field> {
    let (mut fields, rest) = take_lenient_lines(inside);
    let (table, errors) = DeTable::parse_recoverable(&rest);
    if let Some(error) = errors.first() {
        let fault = Diagnostic::error(inside.span(error.span().unwrap_or(0..0)), "this front matter is not valid TOML");
        diagnostics.push(fault.label(error.message()).hint("write `key = \"value\"`, or put `---` around YAML"));
        return fields;
    }
    let text = |value: &Spanned<DeValue<'_>>| {
        let written = inside.slice(value.span());
        quoted::of_toml(&written).unwrap_or(written).trim()
    };
    for (key, value) in table.get_ref() {
        let value = match value.get_ref() {
            DeValue::Table(table) => Value::Table(object(table)),
            DeValue::Array(items) => Value::List(items.iter().map(text).collect()),
            _ => Value::Text(text(value)),
        };
        let key = inside.slice(key.span());
        fields.push(Field { key: quoted::whole(&key).unwrap_or(key), value });
    }
    fields.sort_by_key(|field| field.key.whole_span().range().start);
    fields
}

/// Reads the titles, summaries and dates that stand on one line, which need no quotes, and blanks them for TOML.
fn take_lenient_lines(inside: &Excerpt) -> (Vec<Field>, String) {
    let (mut fields, mut rest) = (Vec::new(), String::new());
    let (mut in_table, mut in_string) = (false, false);
    for line in inside.text().split_inclusive('\n') {
        let start = rest.len();
        let long_quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        in_table |= !in_string && line.trim_start().starts_with('[');
        let is_lenient = |&(key, value): &(&str, &str)| {
            let is_date = ["date", "updated"].iter().any(|name| name.eq_ignore_ascii_case(key.trim()));
            keys::is_phrase(key.trim()) || (is_date && !value.contains('#'))
        };
        match line.split_once('=').filter(|_| !in_table && !in_string && long_quotes == 0).filter(is_lenient) {
            Some((key, _)) => {
                let value = inside.slice(start + key.len() + 1..start + line.len()).trim();
                let value = Value::Text(quoted::whole(&value).unwrap_or(value));
                fields.push(Field { key: inside.slice(start..start + key.len()).trim(), value });
                rest.extend(std::iter::repeat_n('\n', line.len()));
            }
            None => rest += line,
        }
        in_string ^= long_quotes % 2 == 1;
    }
    (fields, rest)
}

fn object(table: &DeTable<'_>) -> serde_json::Map<String, serde_json::Value> {
    table.iter().map(|(key, value)| (key.get_ref().to_string(), json(value.get_ref()))).collect()
}

/// The TOML parser limits nesting, so this recursion is shallow.
fn json(value: &DeValue<'_>) -> serde_json::Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix()).map_or(n.as_str().into(), Into::into),
        DeValue::Float(x) => x.as_str().parse::<f64>().map_or(x.as_str().into(), Into::into),
        DeValue::Boolean(truth) => (*truth).into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| json(item.get_ref())).collect(),
        DeValue::Table(table) => object(table).into(),
    }
}
