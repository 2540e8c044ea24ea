//! A state's coordinates, and the move table that turns them.
//!
//! Turns of R, U and F never move the down-back-left corner (DBL). With that at home, a state is a
//! permutation of the other seven corners (7! = 5,040 ways) and their twists (3^6 = 729 ways).

use crate::pieces::{Corners, Turn, const_for, permutation};
use crate::sweep::{Row, Trits};

pub(super) const PERMUTATIONS: usize = 5040;
pub(super) const STATES: usize = PERMUTATIONS * Trits::COUNT;

/// A state with DBL at home, as its two coordinates. Together they make one number, its index.
///
/// Twist (corner orientation) is recorded by corner, not by place as is usual. So what a turn adds
/// to the twists depends on the permutation alone, and a search can turn 729 states at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rank {
    /// The places of the seven corners, numbered in dictionary order.
    pub permutation: u16,
    /// The twists of the first six corners, a base-3 digit each.
    pub twist: Trits,
}

/// What one of the faces U, R and F does to one permutation.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct FaceMove {
    /// The permutation after one, two and three quarters.
    pub to: [u16; 3],
    /// What a quarter turn, either way, adds to the twists. A half turn adds nothing.
    pub shift: Trits,
}

/// The move table, by permutation and axis (U, R, F). It is computed at compile time.
#[cfg(not(target_family = "wasm"))]
#[allow(long_running_const_eval)]
pub(super) static MOVE_TABLE: MoveTable = move_table();

/// A browser computes it sooner than it would download it.
#[cfg(target_family = "wasm")]
pub(super) static MOVE_TABLE: std::sync::LazyLock<Box<MoveTable>> =
    std::sync::LazyLock::new(|| Box::new(move_table()));

type MoveTable = [[FaceMove; 3]; PERMUTATIONS];

const fn move_table() -> MoveTable {
    let mut table = [[FaceMove { to: [0; 3], shift: Trits::ZERO }; 3]; PERMUTATIONS];
    const_for!(from in 0..PERMUTATIONS => {
        let corners = untwisted(from);
        const_for!(axis in 0..3 => {
            let after = Rank::of(corners.after(Turn::ALL[3 * axis]));
            table[from][axis] = FaceMove { to: [after.permutation; 3], shift: after.twist };
        });
    });
    const_for!(from in 0..PERMUTATIONS => const_for!(axis in 0..3 => {
        let once = table[from][axis].to[0];
        let twice = table[once as usize][axis].to[0];
        table[from][axis].to = [once, twice, table[twice as usize][axis].to[0]];
    }));
    table
}

/// The corners in this permutation, none of them twisted.
pub(super) const fn untwisted(permutation: usize) -> Corners {
    let [a, b, c, d, e, f, g] = permutation::unrank(permutation);
    Corners([3 * a, 3 * b, 3 * c, 3 * d, 3 * e, 3 * f, 3 * g, Corners::SOLVED.0[7]])
}

/// The twists of all eight corners. They sum to 0 mod 3, so the seventh is implied.
pub(super) fn twists(twist: Trits) -> [u8; 8] {
    let [a, b, c, d, e, f] = twist.digits();
    [a, b, c, d, e, f, 2 * (a + b + c + d + e + f) % 3, 0]
}

impl Rank {
    pub const SOLVED: Rank = Rank { permutation: 0, twist: Trits::ZERO };

    /// The rank of corners that have DBL at home.
    #[inline]
    pub const fn of(corners: Corners) -> Rank {
        let [a, b, c, d, e, f, g, _] = corners.0;
        let places = [a / 3, b / 3, c / 3, d / 3, e / 3, f / 3, g / 3];
        let twist = Trits::from_digits([a % 3, b % 3, c % 3, d % 3, e % 3, f % 3]);
        Rank { permutation: permutation::rank(places) as u16, twist }
    }

    /// The states of some permutations, each with a row of twists.
    pub fn all_in(rows: impl IntoIterator<Item = (usize, Row)>) -> impl Iterator<Item = Rank> {
        rows.into_iter().flat_map(|(permutation, row)| {
            row.members().map(move |twist| Rank { permutation: permutation as u16, twist })
        })
    }

    /// The rank of any corners, however the cube is held.
    #[inline]
    pub fn recoloured(corners: Corners) -> Rank {
        Rank::of(corners.with_dbl_at_home())
    }

    /// The rank with this index, which is below [`STATES`].
    pub fn new(index: usize) -> Rank {
        Rank { permutation: (index / Trits::COUNT) as u16, twist: Trits::new(index % Trits::COUNT) }
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.permutation) * Trits::COUNT + self.twist.index()
    }

    pub fn corners(self) -> Corners {
        let (places, twists) = (untwisted(self.permutation.into()).0, twists(self.twist));
        // No byte carries into the next.
        Corners((u64::from_le_bytes(places) + u64::from_le_bytes(twists)).to_le_bytes())
    }

    /// The state after some quarters of the face U, R or F on `axis`.
    #[inline]
    pub fn neighbour(self, axis: usize, quarters: u8) -> Rank {
        let FaceMove { to, shift } = &MOVE_TABLE[usize::from(self.permutation)][axis];
        let twist = if quarters == 2 { self.twist } else { self.twist.plus(*shift) };
        Rank { permutation: to[usize::from(quarters - 1)], twist }
    }

    /// The states after one, two and three quarters of the face U, R or F on `axis`.
    #[inline]
    pub fn neighbours(self, axis: usize) -> [Rank; 3] {
        let FaceMove { to, shift } = MOVE_TABLE[usize::from(self.permutation)][axis];
        let twisted = self.twist.plus(shift);
        let rank = |permutation, twist| Rank { permutation, twist };
        [rank(to[0], twisted), rank(to[1], self.twist), rank(to[2], twisted)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_move_table_turns_as_the_corners_do() {
        let mut rng = fastrand::Rng::with_seed(3);
        for permutation in 0..PERMUTATIONS {
            let rank = Rank::new(permutation * Trits::COUNT + rng.usize(..Trits::COUNT));
            assert_eq!(Rank::of(rank.corners()), rank);
            for turn in &Turn::ALL[..9] {
                let after = rank.neighbours(turn.face().axis())[usize::from(turn.quarters() - 1)];
                assert_eq!(after.corners(), rank.corners().after(*turn));
            }
        }
    }
}
