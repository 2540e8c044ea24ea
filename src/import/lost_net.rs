//! Noticing, afterwards, that some short scrambles may have been the rows of one cube.
//!
//! `UF` is answered as a scramble, unless the lines that have come with it make a cube. Later lines
//! may yet show that it was the top of a net that has lost its indent.

use super::group::{may_be_a_row, text_of};
use super::shape::Fit;
use super::sink::{Flow, Sink};
use crate::Suggestion;
use crate::notation::Widths;
use crate::notation::line::Parsers;

/// A 3x3x3 has this many rows, if its faces stand one below the other.
const MOST_ROWS: usize = 18;

/// The latest cubes, as long as each could be a row and stood close below the last.
#[derive(Default)]
pub struct RecentRows {
    lines: Vec<u64>,
    texts: Vec<String>,
    widths: Vec<Widths>,
}

impl RecentRows {
    /// Takes the next cube, and warns if the latest are now nearly the stickers of one.
    pub fn push(&mut self, line: u64, text: &str, sink: &mut Sink) -> Flow {
        if !may_be_a_row(text) {
            return Ok(());
        } else if self.lines.last().is_some_and(|last| line > last + 2) {
            *self = RecentRows::default();
        } else if self.lines.len() == MOST_ROWS {
            self.lines.remove(0);
            self.texts.remove(0);
            self.widths.remove(0);
        }
        self.lines.push(line);
        self.texts.push(text.to_owned());
        self.widths.push(Widths::of(text));
        let is_first = |&at: &usize| {
            let fit = Fit::best(&self.widths[at..]);
            fit.is_close()
                && at + fit.height == self.lines.len()
                && Parsers::are_nearly_stickers(&text_of(&self.texts[at..]))
        };
        let Some(first) = (0..self.lines.len()).find(is_first) else { return Ok(()) };
        let stickers =
            Suggestion::set("input", "stickers").when("if they are the stickers of one cube");
        sink.doubt(
            self.lines[first],
            "this short line and those below it were read as scrambles",
            stickers,
        )
    }
}
