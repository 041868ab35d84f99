//! Gathering every fault of a figure, not only its first.

use crate::diag::Diagnostic;

/// One diagnostic or more. `?` makes it from one.
#[derive(Debug)]
pub struct Faults(pub Vec<Diagnostic>);

impl From<Diagnostic> for Faults {
    fn from(fault: Diagnostic) -> Self {
        Self(vec![fault])
    }
}

impl From<Vec<Diagnostic>> for Faults {
    fn from(faults: Vec<Diagnostic>) -> Self {
        Self(faults)
    }
}

impl Faults {
    /// Every result, or the faults of all that failed, one for each place.
    pub fn all<T>(results: impl IntoIterator<Item = Result<T, impl Into<Self>>>) -> Result<Vec<T>, Self> {
        let (mut values, mut faults) = (Vec::new(), Vec::<Diagnostic>::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(more) => {
                    let mut more = more.into().0;
                    more.retain(|fault| faults.iter().all(|old| old.span() != fault.span()));
                    faults.extend(more);
                }
            }
        }
        if faults.is_empty() { Ok(values) } else { Err(Self(faults)) }
    }

    pub fn both<A, B>(a: Result<A, impl Into<Self>>, b: Result<B, impl Into<Self>>) -> Result<(A, B), Self> {
        match (a.map_err(Into::into), b.map_err(Into::into)) {
            (Ok(a), Ok(b)) => Ok((a, b)),
            (a, b) => Err(Self(a.err().into_iter().chain(b.err()).flat_map(|faults| faults.0).collect())),
        }
    }
}
