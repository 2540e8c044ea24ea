//! A turn of one face.

use std::fmt;

use super::{Face, const_for};

/// One of the 18 face turns, such as `R`, `U2` or `F'`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn(u8);

impl Turn {
    /// Every turn, face by face: `U`, `U2`, `U'`, `R` and so on.
    pub const ALL: [Turn; 18] = {
        let mut all = [Turn(0); 18];
        const_for!(index in 0..18 => all[index] = Turn(index as u8));
        all
    };

    /// `face` turned clockwise by 1, 2 or 3 quarters.
    pub(crate) const fn new(face: Face, quarters: u8) -> Turn {
        debug_assert!(1 <= quarters && quarters <= 3);
        Turn(face as u8 * 3 + quarters - 1)
    }

    /// The face that turns.
    pub const fn face(self) -> Face {
        Face::ALL[self.0 as usize / 3]
    }

    /// How far it turns clockwise: 1 for `R`, 2 for `R2`, 3 for `R'`.
    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    /// The turn that undoes this one.
    pub const fn inverse(self) -> Turn {
        Turn::new(self.face(), 4 - self.quarters())
    }

    /// The turn in standard notation.
    pub const fn name(self) -> &'static str {
        const NAMES: [&str; 18] = [
            "U", "U2", "U'", "R", "R2", "R'", "F", "F2", "F'", //
            "D", "D2", "D'", "L", "L2", "L'", "B", "B2", "B'",
        ];
        NAMES[self.index()]
    }

    /// The turn at this position in [`Turn::ALL`].
    pub(crate) const fn with_index(index: u8) -> Turn {
        debug_assert!(index < 18);
        Turn(index)
    }

    /// The position in [`Turn::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
