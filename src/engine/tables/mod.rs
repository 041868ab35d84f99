//! Tables that threads share. None holds a lock while a result is computed, and the first result wins.

mod interner;
mod memo;
mod word_map;

pub use interner::Interner;
pub use memo::Memo;
pub use word_map::{BitMap, Word, WordMap};

use parking_lot::Mutex;

const SHARDS: usize = 64;

/// Many small locked tables in place of one, so that threads seldom meet.
struct Shards<T>(Box<[Shard<T>]>);

/// Each has a cache line of its own.
#[derive(Default)]
#[repr(align(64))]
struct Shard<T>(Mutex<T>);

impl<T: Default> Default for Shards<T> {
    fn default() -> Self {
        Self((0..SHARDS).map(|_| Shard::default()).collect())
    }
}

impl<T> Shards<T> {
    /// Uses middle bits of the hash, since a shard's own table uses those at both ends.
    fn of(&self, hash: u64) -> &Mutex<T> {
        &self.0[(hash >> 40) as usize % SHARDS].0
    }
}

fn hash_of(key: &(impl std::hash::Hash + ?Sized)) -> u64 {
    std::hash::BuildHasher::hash_one(&foldhash::quality::FixedState::default(), key)
}
