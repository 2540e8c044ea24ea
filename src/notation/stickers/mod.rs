//! From stickers to pieces and back. Nothing here knows of moves. Read in this order:
//!
//! 1. `place`: which stickers belong to each corner, edge and centre.
//! 2. `facelets`: a cube as its stickers, and its colour scheme.
//! 3. `order`, `labels`: the order in which a text lists the faces.
//! 4. `written`, `widths`: picking the stickers out of a text, and counting those of one line.
//! 5. `assembly`: making them into pieces, or finding the flaw that prevents it.
//! 6. `nearest`: the real cubes that come nearest to stickers with blanks or slips.
//! 7. `fill`: the stickers that a partly painted cube forces.
//! 8. `numbers`: stickers in an array of numbers.

pub mod assembly;
pub mod facelets;
pub mod fill;
pub mod labels;
pub mod nearest;
pub mod numbers;
pub mod order;
pub mod place;
#[cfg(feature = "import")]
pub mod widths;
pub mod written;
