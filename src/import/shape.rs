//! The shapes in which people lay out stickers.
//!
//! A shape tells how many lines to wait for, and where a cube with a slip in it ends, so that the
//! lines after it keep their meaning.

use crate::notation::Widths;

/// The most rows that may be wrong in a shape that is still told by itself.
const MOST_SLIPS: usize = 2;

/// The stickers in each row of a net, of a face a line, and of faces one below the other.
const SHAPES: [&[usize]; 6] =
    [&[2, 2, 8, 8, 2, 2], &[3, 3, 3, 12, 12, 12, 3, 3, 3], &[4; 6], &[9; 6], &[2; 12], &[3; 18]];

/// No row that fits a shape has more stickers.
pub const WIDEST: usize = 18;

/// How the first of some rows fit a shape.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    /// How many lines the shape takes up, and how many of them have stickers.
    pub height: usize,
    pub rows: usize,
    /// How many lines must have come for this to be known.
    pub needs: usize,
    /// How many rows are too short, too long, left out or added, and how many more should follow.
    slips: usize,
    missing: usize,
}

impl Fit {
    /// The best fit, for any shape and any way to count stickers.
    pub fn best(rows: &[Widths]) -> Fit {
        let fits = SHAPES.map(|shape| [0, 1, 2, 3].map(|way| Fit::of(shape, rows, way)));
        let fits = || fits.iter().flatten().filter(|fit| fit.rows > 0);
        let best = fits().min_by_key(|fit| (fit.slips + fit.missing, fit.missing));
        let best = best.copied().unwrap_or_default();
        let rivals = fits().filter(|fit| fit.slips <= MOST_SLIPS);
        Fit { needs: rivals.fold(best.needs, |needs, fit| needs.max(fit.needs)), ..best }
    }

    pub fn is_close(self) -> bool {
        self.rows > 0 && self.slips + self.missing <= MOST_SLIPS
    }

    fn of(shape: &[usize], rows: &[Widths], way: usize) -> Fit {
        let (mut fit, mut left, mut last) = (Fit::default(), shape, None);
        let mut rows = rows.iter();
        while let Some(&next) = left.first() {
            fit.needs += 1;
            let Some(row) = rows.next() else { break };
            let width = row.ways()[way];
            let fits = |wanted: &usize| is_near(width, *wanted, shape);
            let below = || rows.clone().map(|row| row.ways()[way]).find(|&width| width > 0);
            if width == 0 {
                // An empty line ends the last rows, unless the others have some between them too.
                if row.bare == 0 && fit.height == fit.rows && left.len() < 3 {
                    break;
                }
                continue;
            } else if !fits(&next) && last.is_some_and(fits) {
                fit.slips += 1;
            } else if let Some(at) = left.iter().take(3).position(fits) {
                fit.slips += at + usize::from(width != left[at]);
                (last, left) = (Some(&left[at]), &left[at + 1..]);
            } else if last.is_some() && below().is_some_and(|width| left.get(1) == Some(&width)) {
                // However wrong, a row is in its place if the one below it is right.
                (fit.slips, left) = (fit.slips + 1, &left[1..]);
            } else {
                break;
            }
            (fit.height, fit.rows) = (fit.needs, fit.rows + 1);
        }
        Fit { missing: left.len(), ..fit }
    }
}

/// Whether a row of this `width` may be one of the `shape` that should have the `wanted` width.
fn is_near(width: usize, wanted: usize, shape: &[usize]) -> bool {
    if wanted > shape[0] {
        // The sides of a net are told from its top by being wide at all.
        (shape[0] + 2..=WIDEST).contains(&width)
    } else {
        width.abs_diff(wanted) <= (wanted / 3).max(1)
    }
}
