//! The CSV that pocket writes, in which a cube may be empty or have several rows.

use super::cells::Row;
use super::names;
use super::sheet::Sheet;
use super::sink::{Flow, Sink};
use crate::Record;

impl Sheet {
    /// Whether a row in pocket's own sheet is someone else's, such as a total. Pocket leaves a
    /// solved cube's input empty, but gives its line and its puzzle.
    pub fn was_added(&self, row: &Row) -> bool {
        let is_odd = |column: usize| match self.first.cell(column) {
            "line" => row.cell(column).parse::<u64>().is_err(),
            "puzzle" => names::own_puzzle(row.cell(column)).is_none(),
            _ => false,
        };
        self.cubes.iter().all(|&column| row.cell(column).is_empty())
            && (0..self.first.len()).any(is_odd)
    }

    pub fn read_own_row(&mut self, line: u64, row: Row, sink: &mut Sink) -> Flow {
        // A list of solutions and a review have several rows for one cube.
        let key = self.first.columns(|heading| matches!(heading, "input" | "line" | "place"));
        let is_same_cube = |last: &Row| {
            key.iter().all(|&at| last.cell(at) == row.cell(at)) && last.cells != row.cells
        };
        let is_repeat = !key.is_empty() && self.last.as_ref().is_some_and(is_same_cube);
        self.last = Some(row);
        let Some(row) = self.last.as_ref().filter(|_| !is_repeat) else { return Ok(()) };
        let puzzle = self.puzzles.iter().find_map(|&column| names::own_puzzle(row.cell(column)));
        let texts = self.cubes.iter().filter(|&&column| column < row.len()).map(|&at| row.cell(at));
        sink.timed(|| self.time(row));
        match sink.first_cube(texts).filter(|_| row.len() == self.first.len()) {
            Some(text) => sink.own(line, text, puzzle, Record::default()),
            None => sink.refuse(line, "", "this row has not as many cells as the header"),
        }
    }
}
