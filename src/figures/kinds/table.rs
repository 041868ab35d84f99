//! A row for each case, and a column for each expression.

use html_escape::encode_text;

use crate::figures::cells::Setting;
use crate::figures::{Entry, Faults, Figure, Key, Kind};

pub const KIND: Kind =
    Kind { name: "table", keys: &[Key::FOR, Key::required("column", "n * n").headed().repeated()], draw };

const MOST_ROWS: usize = 2000;

fn draw(figure: &Figure) -> Result<String, Faults> {
    let columns: Vec<&Entry> = figure.entries("column").collect();
    let rows = figure.rows(&columns)?;
    if rows.len() > MOST_ROWS {
        let message = format!("this table would have {} rows, and {MOST_ROWS} is the most", rows.len());
        return Err(figure.too_large(message, "pick some with `take` or `if`, or count them with `tally`").into());
    }

    let mut head = String::new();
    let cells = Faults::all(columns.iter().enumerate().map(|(index, entry)| {
        let values = || rows.iter().map(|row| &row[index]);
        let (setting, place) = (Setting::of(values()), entry.value.whole_span());
        let header = match figure.header(entry) {
            Some(header) => header.html.clone(),
            None => format!("<code>{}</code>", encode_text(entry.value.text())),
        };
        head += &format!("<th scope=\"col\"{}>{header}</th>", setting.class(""));
        let cell = |value| Ok(format!("<td{}>{}</td>", setting.class(""), figure.cell(value, setting, &place)?));
        values().map(cell).collect::<Result<Vec<_>, Faults>>()
    }))?;
    let row = |row: usize| format!("<tr>{}</tr>", cells.iter().map(|column| &*column[row]).collect::<String>());
    let body: String = (0..rows.len()).map(row).collect();
    Ok(figure.table("", &format!("<thead><tr>{head}</tr></thead><tbody>{body}</tbody>")))
}

#[cfg(test)]
mod tests {
    use crate::figures::testing::{cells, faults, html};

    #[test]
    fn rows_follow_the_clauses_and_numbers_align_right() {
        let table =
            html("table", "for: m in 1..3 for n in 1..m if m + n != 4\ncolumn Sum: 1000 * m + n\ncolumn: \"<b>\"");
        let expected = [
            ["Sum", "\"&lt;b&gt;\""],
            ["1,001", "&lt;b&gt;"],
            ["2,001", "&lt;b&gt;"],
            ["3,002", "&lt;b&gt;"],
            ["3,003", "&lt;b&gt;"],
        ];
        assert_eq!(cells(&table), expected);
        assert_eq!(table.matches("class=\"numeric\"").count(), 5);
    }

    #[test]
    fn games_are_typeset() {
        assert!(html("table", "for: g in [^]\ncolumn G: g").contains("katex"));
    }

    #[test]
    fn each_column_reports_its_own_fault() {
        let faults = faults("table", "for: n in 1..2\ncolumn A: nn\ncolumn B: n\ncolumn C: 1 / (n - 2)");
        assert_eq!(faults.iter().map(|fault| fault.span().unwrap().line()).collect::<Vec<_>>(), [3, 5]);
    }

    #[test]
    fn no_rows_and_too_many_are_refused() {
        assert!(faults("table", "for: n in []\ncolumn A: n")[0].message().contains("nothing to show"));
        assert!(faults("table", "for: n in 1..2001\ncolumn A: n")[0].message().contains("2001 rows"));
    }
}
