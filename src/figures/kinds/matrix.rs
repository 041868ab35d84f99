//! One expression for every pair of a row and a column.

use html_escape::encode_text;

use crate::diag::Diagnostic;
use crate::engine::Number;
use crate::figures::cells::Setting;
use crate::figures::{Faults, Figure, Key, Kind};
use crate::lang::Value;
use crate::lang::syntax::{Clause, Expr, parse_clauses, parse_expression};

pub const KIND: Kind = Kind {
    name: "matrix",
    keys: &[
        Key::required("rows", "g in day(1)").headed(),
        Key::required("columns", "h in day(1)").headed(),
        Key::required("cell", "g + h"),
        Key::optional("totals", "true"),
    ],
    draw,
};

const MOST_HEADS: usize = 100;
/// How many depths of shade the stylesheet has.
const SHADES: f64 = 5.0;

/// The rows or the columns.
struct Margin {
    clauses: Vec<Clause>,
    /// What the clauses bind, and its values in each case.
    variables: Vec<Expr>,
    cases: Vec<Vec<Value>>,
    /// As HTML.
    title: String,
    heads: Vec<String>,
}

impl Margin {
    fn new(figure: &Figure, key: &str) -> Result<Self, Faults> {
        let entry = figure.required(key);
        let clauses = parse_clauses(&entry.value)?;
        let patterns =
            clauses.iter().filter_map(|clause| if let Clause::For(pattern, _) = clause { Some(pattern) } else { None });
        let variables: Vec<Expr> = patterns.map(|pattern| pattern.to_expr()).collect();
        let cases = figure.evaluator.rows(&clauses, &variables)?;
        if cases.is_empty() {
            return Err(figure.empty(key).into());
        } else if cases.len() > MOST_HEADS {
            let message = format!("this matrix would have {} {key}, and {MOST_HEADS} is the most", cases.len());
            let fault = Diagnostic::error(figure.place(key), message);
            return Err(fault.hint("range over classes, such as widths or outcomes, and `count` in the cell").into());
        }

        let (setting, place) = (Setting::of(cases.iter().flatten()), figure.place(key));
        let head = |case: &Vec<Value>| Faults::all(case.iter().map(|value| figure.cell(value, setting, &place)));
        let heads = cases.iter().map(|case| Ok(head(case)?.join(", "))).collect::<Result<_, Faults>>()?;
        let name = |variable: &Expr| {
            let name = encode_text(variable.span.text()).replace('_', " ");
            if name.chars().count() == 1 { format!("<var>{name}</var>") } else { name }
        };
        let names = || variables.iter().map(name).collect::<Vec<_>>().join(", ");
        let title = figure.header(entry).map_or_else(names, |header| header.html.clone());
        Ok(Self { clauses, variables, cases, title, heads })
    }
}

fn draw(figure: &Figure) -> Result<String, Faults> {
    let margins = Faults::both(Margin::new(figure, "rows"), Margin::new(figure, "columns"));
    let keys = Faults::both(parse_expression(&figure.required("cell").value), figure.flag("totals"));
    let ((rows, columns), (cell, has_totals)) = Faults::both(margins, keys)?;
    let (values, width) = (values(figure, &rows, &columns, &cell)?, columns.cases.len());

    let numbers: Option<Vec<Number>> = values.iter().map(|value| figure.as_number(value)).collect();
    if let Some(value) = values.iter().find(|value| has_totals && !value.is_game()) {
        let fault =
            Diagnostic::error(figure.place("totals"), format!("a cell is {}, so there are no totals", value.kind()));
        return Err(fault.hint("remove `totals`, or count cases, as in `cell: if g > h then 1 else 0`").into());
    }
    let counts = numbers.filter(|numbers| numbers.iter().all(|number| number.is_integer() && !number.is_negative()));
    let most = counts.iter().flatten().max();
    let (setting, place) = (Setting::of(&values), figure.place("cell"));
    let td = |value: &Value, class: &str| {
        Ok::<_, Faults>(format!("<td{}>{}</td>", setting.class(class), figure.cell(value, setting, &place)?))
    };
    let total = |values: Vec<&Value>, class: &str| {
        td(
            &figure.evaluator.attempt(&place, |solver| {
                values.iter().try_fold(Value::Number(Number::ZERO), |sum, value| sum.plus(solver, value))
            })?,
            class,
        )
    };
    let column_head = |head: &str| format!("<th scope=\"col\"{}>{head}</th>", setting.class(""));
    let row_head =
        |head: &str| format!("<tr><th scope=\"row\"{}>{head}</th>", Setting::of(rows.cases.iter().flatten()).class(""));

    let mut html = format!(
        "<thead><tr><td></td><th scope=\"colgroup\" colspan=\"{width}\" class=\"title\">{}</th>",
        columns.title
    );
    html += if has_totals { "<td></td></tr>" } else { "</tr>" };
    html += &format!("<tr><th scope=\"col\" class=\"title corner\">{}</th>", rows.title);
    html.extend(columns.heads.iter().map(String::as_str).chain(has_totals.then_some("Total")).map(column_head));
    html += "</tr></thead><tbody>";
    for (head, row) in rows.heads.iter().zip(values.chunks(width)) {
        html += &row_head(head);
        for value in row {
            html += &td(
                value,
                &most.zip(figure.as_number(value)).map(|(most, count)| shade(&count, most)).unwrap_or_default(),
            )?;
        }
        if has_totals {
            html += &total(row.iter().collect(), "total")?;
        }
        html += "</tr>";
    }
    html += "</tbody>";
    if has_totals {
        html += &format!("<tfoot>{}", row_head("Total"));
        for column in 0..width {
            html += &total(values.iter().skip(column).step_by(width).collect(), "")?;
        }
        html += &format!("{}</tr></tfoot>", total(values.iter().collect(), "total")?);
    }
    Ok(figure.table("cross", &html))
}

/// The cells, row by row.
fn values(figure: &Figure, rows: &Margin, columns: &Margin, cell: &Expr) -> Result<Vec<Value>, Diagnostic> {
    let clauses = [&rows.clauses[..], &columns.clauses].concat();
    let cases = figure.evaluator.rows(&clauses, std::iter::once(cell).chain(&columns.variables))?;
    // A row's variable can hide a definition that the columns use, and then they would not match their heads.
    let expected = rows.cases.iter().flat_map(|_| &columns.cases).map(Vec::as_slice);
    if !cases.iter().map(|case| &case[1..]).eq(expected) {
        let fault = Diagnostic::error(figure.place("columns"), "the columns change from row to row");
        return Err(fault.hint("give the variable of `rows` a name that `columns` does not use"));
    }
    Ok(cases.into_iter().map(|mut case| case.swap_remove(0)).collect())
}

/// Shade follows the square root of a count, so that one large count does not leave the others blank.
fn shade(count: &Number, most: &Number) -> String {
    match count.checked_div(most).filter(Number::is_positive) {
        Some(share) => format!("shaded shade-{}", (share.to_f64().sqrt() * SHADES).ceil().max(1.0)),
        None => "nought".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use crate::figures::testing::{cells, faults, html};

    #[test]
    fn totals_add_along_rows_and_down_columns() {
        let matrix = html("matrix", "rows: m in 0..2\ncolumns Factor: n in [1, 500]\ncell: m * n\ntotals: True");
        let expected = [
            vec!["", "Factor", ""],
            vec!["m", "1", "500", "Total"],
            vec!["0", "0", "0", "0"],
            vec!["1", "1", "500", "501"],
            vec!["2", "2", "1,000", "1,002"],
            vec!["Total", "3", "1,500", "1,503"],
        ];
        assert_eq!(cells(&matrix), expected);
        let shades: Vec<&str> = matrix.split("shade-").skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(shades, ["1", "4", "1", "5"]);
    }

    #[test]
    fn only_counts_are_shaded_and_only_games_are_added() {
        let keys = "rows: m in 0..2\ncolumns: n in 0..2\ncell:";
        assert!(!html("matrix", &format!("{keys} m - n")).contains("shade"));
        assert!(faults("matrix", &format!("{keys} m < n\ntotals: true"))[0].message().contains("no totals"));
    }
}
