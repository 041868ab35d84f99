//! Dates as people spell them.

use jiff::civil::Date;

use crate::diag::{Diagnostic, Excerpt};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/// Words that say nothing about the day.
const FILLERS: [&str; 7] = ["st", "nd", "rd", "th", "of", "the", "at"];

pub fn read(written: &Excerpt) -> Result<Date, Diagnostic> {
    let fault = |message: &str| Diagnostic::error(written.whole_span(), message);
    let dates: Vec<Option<Date>> = readings(written.text())
        .into_iter()
        .map(|[year, month, day]| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok())
        .collect();
    match dates[..] {
        [Some(first), Some(second)] if first != second => {
            let [one, other] = [first, second].map(|date| date.strftime("%-d %B %Y").to_string());
            Err(fault("this date is ambiguous: it could be either way round")
                .hint(format!("write {first} for {one}, or {second} for {other}")))
        }
        [Some(date), ..] | [None, Some(date)] => Ok(date),
        [] => Err(fault("this is not a date with a day, a month and a four-digit year")
            .hint("write it as in 2024-03-05 or 5 March 2024")),
        _ => Err(fault("the calendar has no such date").hint("write year, month and day, as in 2024-03-05")),
    }
}

/// Each year, month and day that a text could mean.
fn readings(text: &str) -> Vec<[i16; 3]> {
    // A time of day starts with the digits before the first colon. The date stays as written, in any time zone.
    let text = match text.split_once(':') {
        Some((before, _)) => before.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', 't']),
        None => text,
    };
    let mut month = None;
    for word in text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()) {
        let word = word.to_ascii_lowercase();
        let abbreviates = |name: &&str| word.len() >= 3 && name.to_ascii_lowercase().starts_with(&word);
        match (1..).zip(MONTHS).find(|(_, name)| abbreviates(name)) {
            Some((number, _)) if month.is_none() => month = Some(number),
            None if WEEKDAYS.iter().any(abbreviates) || FILLERS.contains(&word.as_str()) => {}
            _ => return Vec::new(),
        }
    }
    let mut digits: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    if let [all] = digits[..]
        && all.len() == 8
    {
        digits = vec![&all[..4], &all[4..6], &all[6..]];
    }
    let numbers: Vec<(usize, i16)> = digits.iter().map(|part| (part.len(), part.parse().unwrap_or(0))).collect();
    match (month, &numbers[..]) {
        (Some(month), &[(4, year), (1 | 2, day)] | &[(1 | 2, day), (4, year)]) => vec![[year, month, day]],
        (None, &[(4, year), (1 | 2, month), (1 | 2, day)]) => vec![[year, month, day]],
        (None, &[(1 | 2, a), (1 | 2, b), (4, year)]) => vec![[year, b, a], [year, a, b]],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Result<String, String> {
        read(&Excerpt::detached("a.md", text)).map(|date| date.to_string()).map_err(|fault| fault.message().to_owned())
    }

    #[test]
    fn every_plain_spelling_gives_the_same_day() {
        let spellings = "2024-03-15|2024/3/15|20240315|15 March 2024|Mar 15, 2024|March 15th, 2024|15.03.2024|3/15/2024|\
            Friday, the 15th of MARCH 2024|2024-03-15T23:30:00-08:00|2024-03-15 09:00|15-Mar-2024|2024–03–15|2024年3月15日";
        for text in spellings.split('|') {
            assert_eq!(date(text).as_deref(), Ok("2024-03-15"), "{text}");
        }
        assert_eq!(date("Sept. 1, 2024").as_deref(), Ok("2024-09-01"));
        assert_eq!(date("04/04/2024").as_deref(), Ok("2024-04-04"));
    }

    #[test]
    fn nothing_is_guessed() {
        assert!(date("03/04/2024").unwrap_err().contains("ambiguous"));
        assert!(date("2023-02-29").unwrap_err().contains("no such date"));
        for text in ["March 2024", "5 March 24", "03/04/05", "yesterday", "5 March April 2024", "2024"] {
            assert!(date(text).unwrap_err().contains("not a date"), "{text}");
        }
    }
}
