//! The memory that lists and remembered calls hold. They come and go within an expression, and may outlive it, so they
//! are counted for as long as they last, and not on its budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::engine::{Limit, Result, Solver};

/// Less than this is not worth a shared counter: whatever holds the small thing counts it.
const GRAIN: usize = 16 << 10;

/// The bytes of all the leases on one engine.
#[derive(Default)]
struct Ledger(Arc<AtomicUsize>);

/// A count of bytes, which leaves the ledger when it is dropped.
#[derive(Debug, Default)]
pub struct Lease {
    entered: usize,
    pending: usize,
    ledger: Option<Arc<AtomicUsize>>,
}

impl Lease {
    #[inline]
    pub fn grow(&mut self, solver: Solver<'_>, bytes: usize) -> Result<()> {
        self.pending = self.pending.saturating_add(bytes);
        if self.pending < GRAIN { Ok(()) } else { self.enter(solver) }
    }

    /// The bytes that the ledger does not know of.
    pub fn pending(&self) -> usize {
        self.pending
    }

    /// When memory runs short the large holders fail first, so that other expressions are still judged.
    #[cold]
    fn enter(&mut self, solver: Solver<'_>) -> Result<()> {
        solver.poll_now()?;
        let limit = usize::try_from(solver.limits().memory_mb).unwrap_or(usize::MAX).saturating_mul(1 << 20);
        let ledger = self.ledger.get_or_insert_with(|| Arc::clone(&solver.table::<Ledger>().0));
        let bytes = std::mem::take(&mut self.pending);
        let (own, all) = (self.entered.saturating_add(bytes), ledger.load(Relaxed).saturating_add(bytes));
        if all >= limit && (own > limit / 64 || all - limit > limit / 8) {
            return Err(Limit::Memory.into());
        }
        ledger.fetch_add(bytes, Relaxed);
        self.entered = own;
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some(ledger) = &self.ledger {
            ledger.fetch_sub(self.entered, Relaxed);
        }
    }
}
