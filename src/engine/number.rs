//! Exact rationals, in machine words while they fit.

use std::cmp::Ordering;
use std::fmt;
use std::num::NonZeroI64;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

/// An exact rational number. Arithmetic never wraps or rounds.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Repr);

/// Always in lowest terms with a positive denominator, and `Small` whenever that fits, so equal numbers are alike.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    /// The numerator is never `i64::MIN`, so that it can be negated.
    Small(i64, NonZeroI64),
    Big(Arc<(BigInt, BigInt)>),
}

const UNIT: NonZeroI64 = NonZeroI64::new(1).unwrap();

impl Number {
    pub const ZERO: Self = Self(Repr::Small(0, UNIT));
    pub const ONE: Self = Self(Repr::Small(1, UNIT));

    /// `numerator / denominator`; the denominator must not be 0.
    pub fn ratio(numerator: i64, denominator: i64) -> Self {
        assert!(denominator != 0, "a ratio needs a denominator");
        Self::from_wide(i128::from(numerator) * i128::from(denominator.signum()), i128::from(denominator).abs())
    }

    /// `numerator / 2^exponent`.
    pub fn dyadic(numerator: BigInt, exponent: u64) -> Self {
        Self::from_parts(numerator, BigInt::one() << exponent)
    }

    pub fn from_big(number: BigRational) -> Self {
        let (numerator, denominator) = number.into_raw();
        Self::from_parts(numerator, denominator)
    }

    pub fn to_big(&self) -> BigRational {
        BigRational::new_raw(self.numer(), self.denom())
    }

    /// The denominator must be positive.
    fn from_wide(numerator: i128, denominator: i128) -> Self {
        let (numerator, denominator) = if denominator.count_ones() == 1 {
            let twos = numerator.trailing_zeros().min(denominator.trailing_zeros());
            (numerator >> twos, denominator >> twos)
        } else {
            let common = numerator.gcd(&denominator);
            (numerator / common, denominator / common)
        };
        Self::small(numerator.to_i64(), denominator.to_i64())
            .unwrap_or_else(|| Self(Repr::Big(Arc::new((numerator.into(), denominator.into())))))
    }

    fn from_parts(numerator: BigInt, denominator: BigInt) -> Self {
        let Some(twos) = numerator.trailing_zeros() else { return Self::ZERO };
        if denominator.is_negative() {
            return Self::from_parts(-numerator, -denominator);
        }
        let (numerator, denominator) = if denominator.magnitude().count_ones() == 1 {
            let twos = twos.min(denominator.bits() - 1);
            (numerator >> twos, denominator >> twos)
        } else {
            // One step of Euclid first: the binary method is slow on numbers of unlike length.
            let (short, long) = if numerator.bits() < denominator.bits() {
                (&numerator, &denominator)
            } else {
                (&denominator, &numerator)
            };
            let common = short.gcd(&(long % short));
            (numerator / &common, denominator / common)
        };
        Self::small(numerator.to_i64(), denominator.to_i64())
            .unwrap_or_else(|| Self(Repr::Big(Arc::new((numerator, denominator)))))
    }

    fn small(numerator: Option<i64>, denominator: Option<i64>) -> Option<Self> {
        Some(Self(Repr::Small(numerator.filter(|&n| n != i64::MIN)?, NonZeroI64::new(denominator?)?)))
    }

    /// The numerator and denominator, if machine words hold them.
    #[inline]
    pub fn to_ratio(&self) -> Option<(i64, i64)> {
        match self.0 {
            Repr::Small(numerator, denominator) => Some((numerator, denominator.get())),
            Repr::Big(_) => None,
        }
    }

    /// Both fractions, in words wide enough for their cross products.
    #[inline]
    fn widen(&self, other: &Self) -> Option<[i128; 4]> {
        let ((a, b), (c, d)) = (self.to_ratio()?, other.to_ratio()?);
        Some([a, b, c, d].map(i128::from))
    }

    pub fn numer(&self) -> BigInt {
        match &self.0 {
            Repr::Small(numerator, _) => (*numerator).into(),
            Repr::Big(parts) => parts.0.clone(),
        }
    }

    pub fn denom(&self) -> BigInt {
        match &self.0 {
            Repr::Small(_, denominator) => denominator.get().into(),
            Repr::Big(parts) => parts.1.clone(),
        }
    }

    /// The length of the numerator and denominator together: a measure of what arithmetic will cost.
    pub fn bits(&self) -> u64 {
        match &self.0 {
            Repr::Small(n, d) => u64::from(128 - n.unsigned_abs().leading_zeros() - d.leading_zeros()),
            Repr::Big(parts) => parts.0.bits() + parts.1.bits(),
        }
    }

    /// −1, 0 or 1.
    pub fn signum(&self) -> i64 {
        match &self.0 {
            Repr::Small(numerator, _) => numerator.signum(),
            Repr::Big(parts) if parts.0.is_negative() => -1,
            Repr::Big(_) => 1,
        }
    }

    pub fn is_zero(&self) -> bool {
        self.signum() == 0
    }

    pub fn is_positive(&self) -> bool {
        self.signum() > 0
    }

    pub fn is_negative(&self) -> bool {
        self.signum() < 0
    }

    pub fn is_integer(&self) -> bool {
        self.dyadic_exponent() == Some(0)
    }

    pub fn is_dyadic(&self) -> bool {
        self.dyadic_exponent().is_some()
    }

    /// The k for which this is m/2^k in lowest terms.
    pub fn dyadic_exponent(&self) -> Option<u64> {
        match &self.0 {
            Repr::Small(_, d) => (d.get().count_ones() == 1).then(|| d.trailing_zeros().into()),
            Repr::Big(parts) => (parts.1.magnitude().count_ones() == 1).then(|| parts.1.bits() - 1),
        }
    }

    /// The integer that this is, if a machine word holds it.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        self.to_ratio().and_then(|(numerator, denominator)| (denominator == 1).then_some(numerator))
    }

    /// The nearest float, for drawing; infinite when there is none.
    pub fn to_f64(&self) -> f64 {
        match self.to_ratio() {
            Some((numerator, denominator)) => numerator as f64 / denominator as f64,
            None => self.to_big().to_f64().unwrap_or(f64::NAN),
        }
    }

    pub fn floor(&self) -> Self {
        match &self.0 {
            Repr::Small(numerator, denominator) => numerator.div_euclid(denominator.get()).into(),
            Repr::Big(parts) => parts.0.div_floor(&parts.1).into(),
        }
    }

    pub fn ceil(&self) -> Self {
        -&(-self).floor()
    }

    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    pub fn half(&self) -> Self {
        self * &Self::ratio(1, 2)
    }

    /// `None` for a division by zero.
    pub fn checked_div(&self, other: &Self) -> Option<Self> {
        (!other.is_zero()).then(|| match self.widen(other) {
            Some([a, b, c, d]) => Self::from_wide(a * d * c.signum(), b * c.abs()),
            None => Self::from_parts(self.numer() * other.denom(), self.denom() * other.numer()),
        })
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(n: i64) -> Self {
        Self::small(Some(n), Some(1)).unwrap_or_else(|| Self::from_wide(n.into(), 1))
    }
}

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(n: $integer) -> Self {
                Self::from_wide(n as i128, 1)
            }
        }
    )*};
}

from_integer!(i32, u64, usize);

impl From<BigInt> for Number {
    fn from(n: BigInt) -> Self {
        if n.is_zero() { Self::ZERO } else { Self::from_parts(n, BigInt::one()) }
    }
}

impl Add for &Number {
    type Output = Number;

    fn add(self, other: Self) -> Number {
        match self.widen(other) {
            Some([a, b, c, d]) => Number::from_wide(a * d + c * b, b * d),
            None => {
                let (b, d) = (self.denom(), other.denom());
                Number::from_parts(self.numer() * &d + other.numer() * &b, b * d)
            }
        }
    }
}

impl Sub for &Number {
    type Output = Number;

    fn sub(self, other: Self) -> Number {
        self + &-other
    }
}

impl Mul for &Number {
    type Output = Number;

    fn mul(self, other: Self) -> Number {
        match self.widen(other) {
            Some([a, b, c, d]) => Number::from_wide(a * c, b * d),
            None => Number::from_parts(self.numer() * other.numer(), self.denom() * other.denom()),
        }
    }
}

impl Neg for &Number {
    type Output = Number;

    fn neg(self) -> Number {
        Number(match &self.0 {
            Repr::Small(numerator, denominator) => Repr::Small(-numerator, *denominator),
            Repr::Big(parts) => Repr::Big(Arc::new((-&parts.0, parts.1.clone()))),
        })
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match self.widen(other) {
            Some([a, b, c, d]) => (a * d).cmp(&(c * b)),
            None => (self.numer() * other.denom()).cmp(&(other.numer() * self.denom())),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `-3/4`, or `1474`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_ratio() {
            Some((numerator, 1)) => write!(f, "{numerator}"),
            Some((numerator, denominator)) => write!(f, "{numerator}/{denominator}"),
            None => write!(f, "{}", self.to_big()),
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_num_rational_on_both_sides_of_a_machine_word() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut part =
            || (BigInt::from(rng.i64(1..4)) << [0, 1, 5, 31, 61, 62, 63, 64, 130][rng.usize(..9)]) - rng.i64(0..2);
        let mut samples = vec![BigRational::zero(), BigRational::from(BigInt::from(i64::MIN))];
        while samples.len() < 90 {
            let (numerator, denominator): (BigInt, BigInt) = (part(), part());
            if !denominator.is_zero() {
                samples.extend([
                    BigRational::new(numerator.clone(), denominator.clone()),
                    BigRational::new(-numerator, denominator),
                ]);
            }
        }
        let number = |big: &BigRational| Number::from_big(big.clone());
        for a in &samples {
            assert_eq!(number(a).floor(), number(&a.floor()));
            assert_eq!(number(a).ceil(), number(&a.ceil()));
            assert_eq!(number(a).to_string(), a.to_string());
            for b in &samples {
                assert_eq!(&number(a) + &number(b), number(&(a + b)));
                assert_eq!(&number(a) - &number(b), number(&(a - b)));
                assert_eq!(&number(a) * &number(b), number(&(a * b)));
                assert_eq!(number(a).checked_div(&number(b)), (!b.is_zero()).then(|| number(&(a / b))));
                assert_eq!(number(a).cmp(&number(b)), a.cmp(b));
            }
        }
    }
}
