//! Noticing, afterwards, that some short scrambles may have been the rows of one cube.
//!
//! `UF` is answered as a scramble, unless the lines that have come with it make a cube. Later lines
//! may yet show that it was the top of a net that has lost its indent.

use super::group::{may_be_a_row, text_of};
use super::shape::Fit;
use super::sink::{Flow, Sink};
use crate::notation::Widths;
use crate::notation::line::Parsers;
use crate::{Suggestion, Warning};

/// A 3x3x3 has this many rows, if its faces stand one below the other.
const MOST_ROWS: usize = 18;

/// The latest cubes, as long as each could be a row and stood close below the last.
#[derive(Default)]
pub struct RecentRows {
    lines: Vec<u64>,
    texts: Vec<String>,
    has_warned: bool,
}

impl RecentRows {
    /// Takes the next cube, and warns once if the latest are now nearly the stickers of one.
    pub fn push(&mut self, line: u64, text: &str, sink: &mut Sink) -> Flow {
        if self.has_warned || !may_be_a_row(text) {
            return Ok(());
        }
        let is_next = self.lines.last().is_some_and(|last| line <= last + 2);
        let old =
            if is_next { self.lines.len().saturating_sub(MOST_ROWS - 1) } else { self.lines.len() };
        self.lines.splice(..old, []);
        self.texts.splice(..old, []);
        self.lines.push(line);
        self.texts.push(text.to_owned());
        let widths: Vec<_> = self.texts.iter().map(|row| Widths::of(row)).collect();
        let is_first = |&at: &usize| {
            let fit = Fit::best(&widths[at..]);
            fit.is_close()
                && fit.height == widths.len() - at
                && Parsers::are_nearly_stickers(&text_of(&self.texts[at..]))
        };
        let Some(first) = (0..widths.len()).find(is_first) else { return Ok(()) };
        self.has_warned = true;
        let first = self.lines[first];
        let stickers = Suggestion::set("input", "stickers");
        sink.warn(Warning {
            message: format!(
                "line {first}: this short line and those below it were read as scrambles"
            ),
            suggestion: Some(stickers.when("if they are the stickers of one cube")),
        })
    }
}
