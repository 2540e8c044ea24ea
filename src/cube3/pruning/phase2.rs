//! Pruning for phase 2: lower bounds on the moves that solve a position of the domino group.

use super::phase2_distances::Phase2Distances;
use super::phase2_sets::Phase2Sets;
use crate::cube3::arrays::Bits;
use crate::cube3::coordinates::domino::Domino;

#[derive(Clone, Copy)]
pub(crate) struct Phase2Pruning<'a> {
    pub distances: Phase2Distances<'a>,
    pub sets: Option<Phase2Sets<'a>>,
}

impl Phase2Pruning<'_> {
    /// False only if `from` is more than `length` moves from solved.
    #[inline]
    pub fn may_solve(&self, from: Domino, length: usize) -> bool {
        self.set_within(length).is_none_or(|(sets, set)| set.has(sets.index(from)))
    }

    /// [`Self::may_solve`] for several positions, whose reads then overlap.
    pub fn may_solve_each(&self, starts: impl Iterator<Item = Domino>, length: usize) -> Vec<bool> {
        let Some((sets, set)) = self.set_within(length) else {
            return starts.map(|_| true).collect();
        };
        let indices: Vec<_> = starts.map(|from| sets.index(from)).collect();
        indices.iter().map(|&index| set.has(index)).collect()
    }

    /// A set that has every pair within `distance` moves, if the tables have one.
    #[inline]
    pub fn set_within(&self, distance: usize) -> Option<(&Phase2Sets<'_>, Bits<'_>)> {
        let sets = self.sets.as_ref()?;
        Some((sets, sets.set_within(distance)?))
    }
}
