//! What solving gives.

use std::{fmt, hint};

use crate::pieces::{Colour, Turn};

/// More than God's number under any rules.
pub(super) const MOST_TURNS: usize = 30;

/// Turns that take a cube to its goal. It displays as `R U2 F'`, or as nothing if there are
/// none; with `{:#}` it has no spaces.
#[derive(Clone, Copy)]
pub struct Solution {
    turns: [Turn; MOST_TURNS],
    count: u8,
    length: u8,
}

impl Solution {
    pub(crate) const EMPTY: Solution =
        Solution { turns: [Turn::ALL[0]; MOST_TURNS], count: 0, length: 0 };

    /// The first `count` of sixteen turns, at a cost of one each. They are given by their indices,
    /// in four bits each from the lowest.
    #[inline(always)]
    pub(super) fn of_nibbles(nibbles: u64, count: u8) -> Solution {
        let a_byte_each = |nibbles: u32| {
            let halves = (u64::from(nibbles) | u64::from(nibbles) << 16) & 0x0000_FFFF_0000_FFFF;
            let pairs = (halves | halves << 8) & 0x00FF_00FF_00FF_00FF;
            ((pairs | pairs << 4) & 0x0F0F_0F0F_0F0F_0F0F).to_le_bytes().map(Turn::with_index)
        };
        let mut turns = Solution::EMPTY.turns;
        turns[..8].copy_from_slice(&a_byte_each(nibbles as u32));
        turns[8..16].copy_from_slice(&a_byte_each((nibbles >> 32) as u32));
        Solution { turns, count, length: count }
    }

    /// The turns, in order. No face turns twice in a row.
    #[inline]
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.count.into()]
    }

    /// The cost of the turns in the metric that was asked for.
    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// The turns that undo these: a scramble for the cube that they solve.
    #[must_use]
    pub fn inverse(mut self) -> Solution {
        let turns = &mut self.turns[..self.count.into()];
        turns.reverse();
        turns.iter_mut().for_each(|turn| *turn = turn.inverse());
        self
    }

    /// The same number of turns at the same cost, each replaced in order.
    pub(super) fn map(mut self, mut replace: impl FnMut(Turn) -> Turn) -> Solution {
        self.turns[..self.count.into()].iter_mut().for_each(|turn| *turn = replace(*turn));
        self
    }

    /// The same quarter turns, with each two equal ones in a row written as a half turn.
    pub(super) fn merged(self) -> Solution {
        let mut merged = Solution::EMPTY;
        self.turns().iter().for_each(|&turn| merged.push_merging(turn));
        merged
    }

    /// Appends a turn. There must be room.
    #[inline]
    pub(super) fn push(&mut self, turn: Turn, cost: u8) {
        self.turns[usize::from(self.count)] = turn;
        self.count += 1;
        self.length += cost;
    }

    /// Appends a turn that costs one, and writes two equal quarter turns as a half turn.
    #[inline]
    pub(super) fn push_merging(&mut self, turn: Turn) {
        let is_second = self.turns().last() == Some(&turn);
        self.count -= u8::from(is_second);
        self.push(hint::select_unpredictable(is_second, Turn::new(turn.face(), 2), turn), 1);
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Solution) -> bool {
        (self.turns(), self.length) == (other.turns(), other.length)
    }
}

impl Eq for Solution {}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Turn::write_all(self.turns(), f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solution").field(&self.turns()).finish()
    }
}

/// Why a table gives no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No sequence of the allowed moves takes this cube to the goal.
    #[error("the allowed moves cannot take this cube to the goal")]
    Unreachable,
    /// The goal names a colour, and the cube was entered in symbols that do not.
    #[error("the goal names {0}, but no sticker of this cube is known to be {0}")]
    NoSuchColour(Colour),
    /// The goal is a pattern, and the cube lacks its colours or has them in another arrangement.
    #[error("this cube does not have the goal's colours, or has them in another colour scheme")]
    OtherColours,
    /// A list of solutions would be past one of its limits.
    #[error(
        "a list holds at most 100,000 solutions of up to {MOST_TURNS} moves; ask for fewer extra moves"
    )]
    TooManySolutions,
    /// The table's entries do not lead to the goal, although its checksum was right.
    #[error("the stored table is damaged; build it anew")]
    DamagedTable,
}
