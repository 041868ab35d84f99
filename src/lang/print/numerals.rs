//! Numbers for prose: with separators, rounded, and in words.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::engine::{Error, Number, Result};

pub const UNITS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
/// From twenty.
pub const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
/// Each is a thousand times the one before.
pub const SCALES: [&str; 11] = [
    "thousand",
    "million",
    "billion",
    "trillion",
    "quadrillion",
    "quintillion",
    "sextillion",
    "septillion",
    "octillion",
    "nonillion",
    "decillion",
];
const MOST_PLACES: usize = 10_000;

/// Digits in groups of three.
pub fn grouped(digits: &str, separator: &str) -> String {
    let mut out = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push_str(separator);
        }
        out.push(digit);
    }
    out
}

/// A number as a page's prose has it: `1,474`, `−3`, `1/1024`.
pub fn integer(number: &Number) -> String {
    let (sign, text) = (if number.is_negative() { "−" } else { "" }, number.abs().to_string());
    format!("{sign}{}", if number.is_integer() { grouped(&text, ",") } else { text })
}

/// `number × 10^places`, to the nearest integer. Halves go away from zero.
pub fn rounded(number: &Number, places: usize) -> BigInt {
    (number.to_big() * num_traits::pow(BigInt::from(10), places)).round().to_integer()
}

/// `3.79`. Trailing zeros stay.
pub fn decimal(number: &Number, places: usize) -> Result<String> {
    if places > MOST_PLACES {
        return Err(Error::too_large(format!("a decimal has at most {MOST_PLACES} places")));
    }
    let scaled = rounded(number, places);
    let digits = scaled.abs().to_string();
    let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
    let (whole, fraction) = digits.split_at(digits.len() - places);
    Ok([if scaled.is_negative() { "-" } else { "" }, whole, if places > 0 { "." } else { "" }, fraction].concat())
}

/// `4.3%`, from a fraction of 1.
pub fn percent(number: &Number, places: usize) -> Result<String> {
    Ok(decimal(&(number * &Number::from(100)), places)? + "%")
}

/// `one thousand one hundred and twelve`
pub fn words(number: &Number) -> Result<String> {
    if !number.is_integer() {
        return Err(Error::invalid(
            "only an integer can be put in words: round it with `floor`, or use `decimal`",
            None,
        ));
    }
    let mut rest = number.numer().abs();
    if rest.is_zero() {
        return Ok(UNITS[0].to_owned());
    }
    let mut groups = Vec::new();
    while !rest.is_zero() {
        if groups.len() > SCALES.len() {
            return Err(Error::too_large("English has no everyday name for a number of more than 36 digits"));
        }
        groups.push(usize::try_from(&rest % 1000).unwrap_or_default());
        rest /= 1000;
    }
    let mut parts: Vec<String> = Vec::new();
    for (scale, &group) in groups.iter().enumerate().rev().filter(|&(_, &group)| group > 0) {
        let (hundreds, last) = (group / 100, group % 100);
        if hundreds > 0 {
            parts.push(format!("{} hundred", UNITS[hundreds]));
        }
        if last > 0 {
            let and = if hundreds > 0 || (scale == 0 && !parts.is_empty()) { "and " } else { "" };
            parts.push(match (last, last % 10) {
                (..20, _) => format!("{and}{}", UNITS[last]),
                (_, 0) => format!("{and}{}", TENS[last / 10 - 2]),
                (_, unit) => format!("{and}{}-{}", TENS[last / 10 - 2], UNITS[unit]),
            });
        }
        parts.extend(scale.checked_sub(1).map(|scale| SCALES[scale].to_owned()));
    }
    Ok(format!("{}{}", if number.is_negative() { "minus " } else { "" }, parts.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_away_from_zero_and_zeros_stay() {
        let decimal = |a, b, places| decimal(&Number::ratio(a, b), places).unwrap();
        assert_eq!([decimal(5, 2, 0), decimal(-5, 2, 0), decimal(1, 8, 2)], ["3", "-3", "0.13"]);
        assert_eq!([decimal(1, 1, 2), decimal(-1, 1000, 2), decimal(-1, 20, 3)], ["1.00", "0.00", "-0.050"]);
        assert_eq!(percent(&Number::ratio(63, 1474), 1).unwrap(), "4.3%");
    }

    #[test]
    fn integers_have_separators_and_names() {
        assert_eq!([999, -1474, 1_000_000].map(|n| integer(&Number::from(n))), ["999", "−1,474", "1,000,000"]);
        for (n, name) in [
            (0, "zero"),
            (-40, "minus forty"),
            (102, "one hundred and two"),
            (1005, "one thousand and five"),
            (1112, "one thousand one hundred and twelve"),
            (2_121_000, "two million one hundred and twenty-one thousand"),
        ] {
            assert_eq!(words(&Number::from(n)).unwrap(), name);
        }
        assert!(words(&Number::ratio(1, 2)).is_err());
    }
}
