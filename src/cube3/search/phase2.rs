//! Phase 2: IDA* within the domino group, with that group's ten turns.

use crate::cube3::coordinates::domino::Domino;
use crate::cube3::pruning::phase2::Phase2Pruning;
use crate::pieces::{Turn, TurnSet};

/// With fewer moves left than this, a read of the large tables costs more than it prunes.
const SETS_PAY_FROM: usize = 8;

pub(super) struct Phase2Search<'a> {
    pub pruning: &'a Phase2Pruning<'a>,
    /// The turns of the group that it may use.
    pub turns: TurnSet,
    pub path: Vec<Turn>,
    /// How many more nodes it may visit.
    pub allowance: u64,
}

impl Phase2Search<'_> {
    /// Extends the path by the fewest turns that solve `from`, if `most` are enough and the
    /// allowance lasts.
    pub fn solve(&mut self, from: Domino, most: usize) -> bool {
        let pruning = self.pruning;
        (pruning.distances.lower_bound(from)..=most)
            .any(|length| pruning.may_solve(from, length) && self.finish(from, length))
    }

    /// Depth-first search for a solution of exactly `left` more turns.
    fn finish(&mut self, from: Domino, left: usize) -> bool {
        if left == 0 || self.allowance == 0 {
            return left == 0;
        }
        self.allowance -= 1;
        let pruning = self.pruning;
        let next = |turn| pruning.distances.after(from, turn);
        let mut turns = self.turns & TurnSet::following(&self.path);
        if left >= SETS_PAY_FROM
            && let Some((sets, set)) = pruning.set_within(left - 1)
        {
            turns = set.filter_turns(turns, |turn| sets.index(next(turn)));
        }
        for turn in turns.keep(|turn| pruning.distances.lower_bound(next(turn)) < left) {
            self.path.push(turn);
            if self.finish(next(turn), left - 1) {
                return true;
            }
            self.path.pop();
        }
        false
    }
}
