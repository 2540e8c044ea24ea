//! The doubts of many answers, as one warning for each kind.

use super::answer::{Answer, Entry};
use crate::Warning;
use crate::notation::counted;

/// Counts the doubts of a batch, so that a thousand cubes with the same one make one warning.
#[derive(Clone, Debug, Default)]
pub struct Doubts(Vec<Tally>);

#[derive(Clone, Debug)]
struct Tally {
    first: Warning,
    place: Option<String>,
    count: usize,
}

impl Doubts {
    /// Counts the doubt of the next answer, if it has one.
    #[inline(always)]
    pub fn add<T>(&mut self, answer: &Answer<T>) {
        if let Some(doubt) = &answer.doubt {
            self.count(doubt, &answer.entry);
        }
    }

    fn count(&mut self, doubt: &Warning, entry: &Entry) {
        match self.of_kind(doubt) {
            Some(tally) => tally.count += 1,
            None => self.0.push(Tally { first: doubt.clone(), place: entry.place(), count: 1 }),
        }
    }

    /// Adds the doubts of the answers that follow these.
    pub fn append(&mut self, later: Doubts) {
        for next in later.0 {
            match self.of_kind(&next.first) {
                Some(tally) => tally.count += next.count,
                None => self.0.push(next),
            }
        }
    }

    /// The first doubt of each kind, with its place and the number of cubes that have it.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.0.iter().map(|Tally { first, place, count }| {
            let Some(place) = place else { return first.clone() };
            let cubes = counted(*count, "cube", "cubes");
            let message = format!("{place}: {} ({cubes} in all)", first.message);
            Warning { message, ..first.clone() }
        })
    }

    /// Doubts are of one kind if they are worded alike, apart from the moves that they quote.
    fn of_kind(&mut self, doubt: &Warning) -> Option<&mut Tally> {
        fn words(warning: &Warning) -> impl Iterator<Item = &str> {
            let is_word = |it: &&str| it.len() > 2 && it.bytes().all(|it| it.is_ascii_lowercase());
            warning.message.split(' ').filter(is_word)
        }
        let is_alike = |first: &Warning| first == doubt || words(first).eq(words(doubt));
        self.0.iter_mut().find(|tally| is_alike(&tally.first))
    }
}
