//! Sheets: CSV and its relatives, with a column of cubes.

use super::cells::{Row, Splitter};
use super::event::LONGEST_LINE;
use super::filler::{is_layout, is_title};
use super::lines::{Line, Lines};
use super::names::Label;
use super::sink::{Flow, Sink};
use super::times::{Found, Time};
use crate::Record;

/// How rows that sum up a sheet start.
const SUMMARIES: [&str; 7] = ["total", "totals", "subtotal", "sum", "mean", "average", "best"];

/// The most lines that a row may have.
const MOST_LINES: usize = 200;

/// A sheet's delimiter, and which of its columns hold what.
pub struct Sheet {
    pub splitter: Splitter,
    /// The first row, and whether it names the columns.
    pub first: Row,
    pub has_header: bool,
    pub cubes: Vec<usize>,
    pub puzzles: Vec<usize>,
    /// Whether pocket wrote it. Its columns of `cubes` then spell the same one.
    pub is_own: bool,
    /// The last row that pocket wrote.
    pub last: Option<Row>,
}

impl Sheet {
    pub fn new(splitter: Splitter, first: Row, has_header: bool, cubes: Vec<usize>) -> Sheet {
        Sheet { splitter, first, has_header, cubes, puzzles: Vec::new(), is_own: false, last: None }
    }

    /// Reads from the current line to the last.
    pub fn read(mut self, lines: &mut Lines, sink: &mut Sink) -> Flow {
        self.read_line(lines, sink)?;
        while lines.advance(sink)? {
            self.read_line(lines, sink)?;
        }
        Ok(())
    }

    fn read_line(&mut self, lines: &mut Lines, sink: &mut Sink) -> Flow {
        let line @ Line { number, text } = lines.current();
        if line.is_too_long() {
            return sink.too_long(number);
        } else if self.is_layout(text, sink) {
            return Ok(());
        }
        let row = self.whole_row(lines, sink)?;
        if self.has_header && row.cells == self.first.cells {
            Ok(())
        } else if self.is_own && !self.was_added(&row) {
            self.read_own_row(number, row, sink)
        } else {
            self.read_row(number, &row, sink)
        }
    }

    /// Whether `text` is empty, a rule or a comment, and no row such as `#1,R U`.
    pub fn is_layout(&self, text: &str, sink: &Sink) -> bool {
        let has_cells =
            text.contains(self.splitter.delimiter) && text.contains(char::is_alphanumeric);
        !has_cells && is_layout(text, sink)
    }

    /// The row that starts on the current line. A quote that is never closed ends with its line.
    pub fn whole_row(&mut self, lines: &mut Lines, sink: &mut Sink) -> Flow<Row> {
        let row = self.splitter.split(lines.current().text);
        if !row.is_open {
            return Ok(row);
        }
        let mut text = lines.current().text.to_owned();
        for distance in 1..=MOST_LINES {
            let Some(line) = lines.below(distance, sink)? else { break };
            text.extend(["\n", line]);
            if text.len() > LONGEST_LINE || self.is_another_row(line, &row, sink) {
                break;
            } else if line.contains('"')
                && let row @ Row { is_open: false, .. } = self.splitter.split(&text)
            {
                return lines.skip(distance, sink).map(|()| row);
            }
        }
        let Line { number, text } = lines.current();
        sink.warn(format!("line {number}: a quote opens a cell and never closes it"))?;
        Ok(if row.len() >= self.first.len() {
            row
        } else {
            self.splitter.split(&text.replace('"', ""))
        })
    }

    /// Whether `line` is a row of its own and not the rest of an `open` one.
    fn is_another_row(&mut self, line: &str, open: &Row, sink: &Sink) -> bool {
        let next = self.splitter.split(line);
        let (width, is_paired) = (self.first.len(), line.matches('"').count().is_multiple_of(2));
        // One letter may be a sticker, if the open cell is the cube's.
        let shortest = if self.cubes.contains(&(open.len() - 1)) { 2 } else { 1 };
        let is_cube = |cell: &str| cell.len() >= shortest && sink.parsers.finds(cell);
        let has_cube = self.cubes.iter().any(|&column| is_cube(next.cell(column)));
        next.len() >= width
            && (has_cube && (is_paired || open.len() >= width)
                || line.starts_with('"') && is_paired)
    }

    fn read_row(&self, line: u64, row: &Row, sink: &mut Sink) -> Flow {
        let filled = row.columns(|cell| !cell.is_empty());
        let Some(first) = filled.first().map(|&column| row.cell(column)) else { return Ok(()) };
        let puzzle = self.puzzles.iter().find_map(|&column| Label::of(row.cell(column)));
        let mut cubes = self.cubes.iter().filter(|column| filled.contains(column)).peekable();
        let is_summary =
            SUMMARIES.iter().any(|it| first.trim_end_matches(':').eq_ignore_ascii_case(it));
        let has_cube =
            |sink: &Sink| self.cubes.iter().any(|&column| sink.parsers.finds(row.cell(column)));
        if is_summary && !has_cube(sink)
            || filled.len() == 1
                && (is_layout(first, sink)
                    || first.contains(char::is_alphabetic) && is_title(first, sink))
        {
            return sink.title(line, first);
        }
        if cubes.peek().is_none() {
            // Without a header, a line with no delimiter is a line of a list.
            let text = if !self.has_header && row.len() == 1 { first } else { "" };
            sink.timed_by(text);
            return sink.cell(line, text, puzzle, Record::default());
        }
        if self.cubes.len() == 1 {
            sink.timed(|| self.time(row));
        }
        for &column in cubes {
            let heading = self.first.cell(column).trim_start_matches(|c: char| !c.is_numeric());
            let label = puzzle.or_else(|| Label::of(heading).filter(|_| self.has_header));
            let text = self.cube_in(row, column, sink);
            if self.is_fragment(&text, row, column, sink) {
                sink.refuse(
                    line,
                    row.cell(column),
                    "the scramble runs over several cells; put it in quotes",
                )?;
            } else {
                sink.cell(line, &text, label, Record::default())?;
            }
        }
        Ok(())
    }

    /// The time in a row. In one with too many cells, the header does not tell which is which.
    pub fn time(&self, row: &Row) -> Found {
        let cells = (0..row.len()).map(|column| (self.first.cell(column), row.cell(column)));
        if self.has_header && row.len() <= self.first.len() {
            Time::named(cells)
        } else {
            Ok(Time::among(cells.map(|(_, cell)| cell)))
        }
    }
}
