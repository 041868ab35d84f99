//! Counts terms as they are spelt, essay by essay. It sees every word of a site, so common words skip the hash map.

use std::ops::Range;

use foldhash::HashMap;

const RECENT_BITS: u32 = 12;

#[derive(Clone, Copy)]
pub struct Posting {
    pub essay: u32,
    pub count: u32,
}

pub struct Tally<'a> {
    numbers: HashMap<&'a str, usize>,
    /// Short terms met lately, each as its bytes in one integer, with its number.
    recent: Box<[(u128, usize)]>,
    /// By term's number: its postings so far, and its count in the essay being read.
    postings: Vec<Vec<Posting>>,
    counts: Vec<u32>,
    /// The terms of the essay being read.
    present: Vec<usize>,
}

impl<'a> Tally<'a> {
    pub fn new() -> Self {
        let recent = vec![(0, 0); 1 << RECENT_BITS].into();
        Self { numbers: HashMap::default(), recent, postings: Vec::new(), counts: Vec::new(), present: Vec::new() }
    }

    /// Counts the term that fills a range of a text.
    #[inline]
    pub fn add(&mut self, text: &'a str, term: Range<usize>, count: u32) {
        let number = match text.as_bytes()[term.start..].first_chunk() {
            Some(&bytes) if term.len() < 16 => {
                // The highest bit marks the length, so no two terms share a key, and none has the key 0.
                let end = 1 << (8 * term.len());
                let key = (u128::from_le_bytes(bytes) & (end - 1)) | end;
                let hash = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                let slot = (hash >> (64 - RECENT_BITS)) as usize;
                if self.recent[slot].0 != key {
                    self.recent[slot] = (key, self.number(&text[term]));
                }
                self.recent[slot].1
            }
            _ => self.number(&text[term]),
        };
        if self.counts[number] == 0 {
            self.present.push(number);
        }
        self.counts[number] = self.counts[number].saturating_add(count);
    }

    /// Files what was counted since the last call under an essay.
    pub fn close(&mut self, essay: u32) {
        for number in self.present.drain(..) {
            self.postings[number].push(Posting { essay, count: std::mem::take(&mut self.counts[number]) });
        }
    }

    pub fn spellings(&self) -> impl Iterator<Item = (&'a str, &[Posting])> {
        self.numbers.iter().map(|(&term, &number)| (term, self.postings[number].as_slice()))
    }

    #[inline(never)]
    fn number(&mut self, term: &'a str) -> usize {
        *self.numbers.entry(term).or_insert_with(|| {
            self.postings.push(Vec::new());
            self.counts.push(0);
            self.counts.len() - 1
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn agrees_with_a_plain_count() {
        let mut random = fastrand::Rng::with_seed(1);
        let text: String = (0..50_000).map(|_| random.char('a'..='b')).collect();
        let (mut tally, mut expected) = (Tally::new(), BTreeMap::new());
        for essay in 0..5 {
            for _ in 0..5_000 {
                let start = random.usize(..text.len());
                let term = start..text.len().min(start + random.usize(1..20));
                *expected.entry((&text[term.clone()], essay)).or_insert(0) += 2;
                tally.add(&text, term, 2);
            }
            tally.close(essay);
        }
        let found = tally.spellings().flat_map(|(term, all)| all.iter().map(move |one| ((term, one.essay), one.count)));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
    }
}
