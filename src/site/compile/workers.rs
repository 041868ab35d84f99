//! Sharing whole essays and claims among the threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Like a parallel `map`, but no item is a job that rayon can steal. A thread that waits inside one expression would
/// otherwise take up a whole other essay, while the clock of its own expression runs on.
pub fn each<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Relaxed)).and_then(|index| Some((index, work(items.get(index)?))));
    let shares = rayon::broadcast(|_| std::iter::from_fn(take).collect::<Vec<_>>());
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
