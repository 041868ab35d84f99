//! The range of an axis and its ticks, in exact numbers.

use std::ops::Range;

use num_bigint::BigInt;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};

use crate::engine::Number;

/// `from` is at the left or the bottom, and may be the greater.
#[derive(Clone, Debug)]
pub struct Scale {
    pub from: Number,
    pub to: Number,
    pub ticks: Vec<Number>,
    logarithmic: bool,
}

impl Scale {
    pub fn new(from: Number, to: Number, ticks: Vec<Number>) -> Self {
        Self { from, to, ticks, logarithmic: false }
    }

    /// Room for `count` things side by side, at 0, 1, 2 and so on.
    pub fn slots(count: usize) -> Self {
        Self::new(Number::ratio(-1, 2), Number::ratio(2 * count as i64 - 1, 2), Vec::new())
    }

    /// From one round tick to another, covering all the values. Integers get only integers for ticks. `room` is the
    /// length that a tick's label needs.
    pub fn covering<'a>(
        values: impl IntoIterator<Item = &'a Number>,
        length: f64,
        room: impl Fn(&Number) -> f64,
    ) -> Self {
        let values: Vec<&Number> = values.into_iter().collect();
        let whole = values.iter().all(|value| value.is_integer());
        let [mut low, mut high] =
            [values.iter().min(), values.iter().max()].map(|end| end.map_or(Number::ZERO, |&end| end.clone()));
        if low == high {
            (low, high) = (&low - &1.into(), &high + &1.into());
        }
        Self::fitted(&(&high - &low), whole, length, room, |step| {
            let (from, to) = (&divided(&low, step).floor() * step, &divided(&high, step).ceil() * step);
            Self::stepped(from, to, step)
        })
    }

    /// Exactly from `low` to `high`, with round ticks between.
    pub fn between(low: &Number, high: &Number, length: f64, room: impl Fn(&Number) -> f64) -> Self {
        Self::fitted(&(high - low), false, length, room, |step| Self::stepped(low.clone(), high.clone(), step))
    }

    /// The scale with the finest round step whose labels have room.
    fn fitted(
        span: &Number,
        whole: bool,
        length: f64,
        room: impl Fn(&Number) -> f64,
        with_step: impl Fn(&Number) -> Self,
    ) -> Self {
        let with_steps = |count: i64| {
            let step = round_step(&divided(span, &count.into()));
            with_step(&if whole { step.max(1.into()) } else { step })
        };
        let fits = |scale: &Self| {
            let rooms: Vec<_> = scale.ticks.iter().map(|tick| (scale.fraction(tick) * length, room(tick))).collect();
            rooms.windows(2).all(|pair| pair[1].0 - pair[0].0 >= pair[0].1.midpoint(pair[1].1))
        };
        [12, 8, 6, 4, 3].into_iter().map(with_steps).find(fits).unwrap_or_else(|| with_steps(2))
    }

    fn stepped(from: Number, to: Number, step: &Number) -> Self {
        let first = &divided(&from, step).ceil() * step;
        let ticks =
            std::iter::successors(Some(first), |tick| Some(tick + step)).take_while(|tick| *tick <= to).collect();
        Self::new(from, to, ticks)
    }

    /// Covers positive values with powers of ten, or of two if the values are such powers or lie close together.
    pub fn logarithmic<'a>(values: impl IntoIterator<Item = &'a Number>) -> Self {
        let logs: Vec<f64> = values.into_iter().map(log2).collect();
        let (low, high) = logs.iter().fold((f64::MAX, f64::MIN), |(low, high), &log| (low.min(log), high.max(log)));
        let base: u8 = if high - low < 7.0 || logs.iter().all(|log| log.fract() == 0.0) { 2 } else { 10 };
        let [low, high] = [low, high].map(|log| log / f64::from(base).log2());
        let stride = ((high - low) / 6.0).ceil().max(1.0);
        // The slack keeps a power from being rounded past itself.
        let first = (low / stride + 1e-9).floor() as i64;
        let last = ((high / stride - 1e-9).ceil() as i64).max(first + 1);
        let ticks: Vec<Number> = (first..=last).map(|step| power(base, step * stride as i64)).collect();
        Self { from: ticks[0].clone(), to: ticks[ticks.len() - 1].clone(), ticks, logarithmic: true }
    }

    /// A little longer at each end, by these sixty-fourths of its length.
    pub fn padded(self, before: i64, after: i64) -> Self {
        let part = |share: i64| &(&self.to - &self.from) * &Number::ratio(share, 64);
        if self.logarithmic {
            self
        } else {
            Self { from: &self.from - &part(before), to: &self.to + &part(after), ..self }
        }
    }

    /// How far along a value lies, from 0 to 1. Only the last step rounds, so numbers of any size keep their places.
    pub fn fraction(&self, value: &Number) -> f64 {
        if self.logarithmic {
            (log2(value) - log2(&self.from)) / (log2(&self.to) - log2(&self.from))
        } else {
            divided(&(value - &self.from), &(&self.to - &self.from)).to_f64()
        }
    }
}

impl Ranged for Scale {
    type FormatOption = DefaultFormatting;
    type ValueType = Number;

    fn map(&self, value: &Number, (start, end): (i32, i32)) -> i32 {
        start + (self.fraction(value).clamp(0.0, 1.0) * f64::from(end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<Number> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> Range<Number> {
        self.from.clone()..self.to.clone()
    }
}

fn divided(a: &Number, b: &Number) -> Number {
    a.checked_div(b).unwrap_or_default()
}

fn power(base: u8, exponent: i64) -> Number {
    let power = Number::from(BigInt::from(base).pow(exponent.unsigned_abs() as u32));
    if exponent < 0 { divided(&1.into(), &power) } else { power }
}

/// The logarithm of a positive number, which may be too large or small for an `f64`.
fn log2(number: &Number) -> f64 {
    let of = |n: BigInt| {
        let shift = n.bits().saturating_sub(53);
        Number::from(n >> shift).to_f64().log2() + shift as f64
    };
    of(number.numer()) - of(number.denom())
}

/// The least round step that is at least this long: 1, 2 or 5 times a power of ten, or below 1 a power of a half.
fn round_step(least: &Number) -> Number {
    if *least <= 1.into() {
        let per_unit = divided(&1.into(), least).floor().numer();
        return Number::dyadic(1.into(), per_unit.bits().saturating_sub(1));
    }
    let unit = power(10, (log2(least) * std::f64::consts::LOG10_2).floor() as i64);
    [1, 2, 5, 10].into_iter().map(|n| &unit * &n.into()).find(|step| step >= least).unwrap_or(&unit * &20.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(scale: &Scale) -> String {
        scale.ticks.iter().map(Number::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_exact() {
        let covering = |values: &[Number]| ticks(&Scale::covering(values, 300.0, |_| 60.0));
        assert_eq!(covering(&[Number::ratio(1, 8), Number::ratio(7, 8)]), "0 1/4 1/2 3/4 1");
        assert_eq!(covering(&[0.into(), 1.into()]), "0 1");
        assert_eq!(covering(&[3.into(), 1474.into()]), "0 500 1000 1500");
        assert_eq!(covering(&[5.into()]), "4 5 6");
    }

    #[test]
    fn numbers_beyond_floating_point_keep_their_places() {
        let huge = power(10, 400);
        let values = [0, 1, 4].map(|n| &huge + &n.into());
        assert_eq!(Scale::covering(&values, 300.0, |_| 10.0).fraction(&values[1]), 0.25);
        let values = [Number::ZERO, power(2, -2002), power(2, -2000)];
        assert_eq!(Scale::covering(&values, 300.0, |_| 10.0).fraction(&values[1]), 0.25);
        assert!((Scale::logarithmic(&[1.into(), power(10, 600)]).fraction(&power(10, 150)) - 0.25).abs() < 1e-9);
    }

    #[test]
    fn a_logarithmic_scale_suits_its_base_to_the_values() {
        assert_eq!(ticks(&Scale::logarithmic(&[1.into(), 22.into(), 1474.into()])), "1 10 100 1000 10000");
        assert_eq!(ticks(&Scale::logarithmic(&[Number::ratio(1, 4), 2.into()])), "1/4 1/2 1 2");
    }
}
