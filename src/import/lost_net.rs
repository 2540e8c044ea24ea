//! Noticing, afterwards, that some short scrambles may have been the rows of one cube.
//!
//! `UF` is answered as a scramble, unless the lines that have come with it make a cube. Later lines
//! may yet show that it was the top of a net that has lost its indent.

use super::group::MOST_LINES;
use super::row::{joined, may_be_a_row};
use super::shape::{Fit, WIDEST};
use super::sink::{Flow, Sink};
use crate::Suggestion;
use crate::notation::Widths;
use crate::notation::line::Parsers;

/// The latest cubes with their lines, as long as they could be the first rows of a shape.
#[derive(Default)]
pub struct RecentRows(Vec<(u64, String, Widths)>);

impl RecentRows {
    /// Takes the next cube, and warns if the latest are now nearly the stickers of one.
    pub fn push(&mut self, line: u64, text: &str, sink: &mut Sink) -> Flow {
        let widths = may_be_a_row(text).then(|| Widths::of(text));
        let Some(widths) = widths.filter(|it| it.ruled <= WIDEST) else { return Ok(()) };
        if self.0.last().is_some_and(|last| line > last.0 + 2) {
            self.0.clear();
        }
        self.0.push((line, text.to_owned(), widths));
        while let Some(&(first, ..)) = self.0.first() {
            let (texts, widths): (Vec<_>, Vec<_>) = self.0.iter().map(|it| (&*it.1, it.2)).unzip();
            let fit = Fit::best(&widths);
            if fit.is_close() && Parsers::are_nearly_stickers(&joined(&texts[..fit.height])) {
                let stickers = Suggestion::set("input", "stickers")
                    .when("if they are the stickers of one cube");
                sink.doubt(
                    first,
                    "this short line and those below it were read as scrambles",
                    stickers,
                )?;
            }
            // A line such as `/` has no stickers, so any number of them would leave a shape open.
            if fit.needs > texts.len() && texts.len() < MOST_LINES {
                break;
            }
            self.0.remove(0);
        }
        Ok(())
    }
}
