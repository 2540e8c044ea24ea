//! Sheets: CSV and its relatives, with a column of cubes.

use std::ops::Range;

use super::event::LONGEST_LINE;
use super::filler::{is_layout, is_title};
use super::lines::Lines;
use super::names::{self, Label};
use super::rows::{Row, Splitter};
use super::sink::{Flow, Sink};
use super::times::{Found, Time};
use crate::Record;
use crate::notation::prose::{is_digits, is_words};

/// How rows that sum up a sheet start.
const SUMMARIES: [&str; 7] = ["total", "totals", "subtotal", "sum", "mean", "average", "best"];

/// The most lines that a row may have, and the most cells among which a cube is pieced together.
pub const MOST_LINES: usize = 200;
const MOST_CELLS: usize = 80;

/// A sheet's delimiter, and which of its columns hold what.
pub struct Sheet {
    pub delimiter: char,
    /// The first row, and whether it names the columns.
    pub first: Row,
    pub has_header: bool,
    pub cubes: Vec<usize>,
    pub puzzles: Vec<usize>,
    /// Whether pocket wrote it. Its columns of `cubes` then spell the same one.
    pub is_own: bool,
}

impl Sheet {
    /// Reads every line after the current one.
    pub fn read_rows(&self, lines: &mut Lines, sink: &mut Sink) -> Flow {
        let (mut splitter, mut last) = (Splitter::new(self.delimiter as u8), None);
        let mut is_first = true;
        while std::mem::take(&mut is_first) || lines.advance(sink)? {
            let line = lines.current();
            let number = line.number;
            if line.is_too_long() {
                sink.too_long(number)?;
            } else if line.text.contains(self.delimiter)
                && line.text.contains(char::is_alphanumeric)
                || !is_layout(line.text, sink)
            {
                let (text, row) = self.whole_row(&mut splitter, lines, sink)?;
                if self.has_header && row.cells == self.first.cells {
                    continue;
                } else if self.is_own && !self.was_added(&row) {
                    self.read_own_row(number, &row, last.as_ref(), sink)?;
                    last = Some(row);
                } else {
                    self.read_row(number, &text, &row, sink)?;
                }
            }
        }
        Ok(())
    }

    /// The row that starts on the current line. A quote that is never closed ends with its line.
    pub fn whole_row(
        &self,
        splitter: &mut Splitter,
        lines: &mut Lines,
        sink: &mut Sink,
    ) -> Flow<(String, Row)> {
        let mut text = lines.current().text.to_owned();
        let (row, number) = (splitter.split(&text), lines.current().number);
        if !row.is_open {
            return Ok((text, row));
        }
        let (length, width) = (text.len(), self.first.len());
        for distance in 1..=MOST_LINES {
            let Some(line) = lines.below(distance, sink)? else { break };
            if text.len() + line.len() >= LONGEST_LINE
                || self.is_another_row(line, &splitter.split(line), &row, sink)
            {
                break;
            }
            text.extend(["\n", line]);
            if line.contains('"')
                && let row @ Row { is_open: false, .. } = splitter.split(&text)
            {
                return lines.skip(distance, sink).map(|()| (text, row));
            }
        }
        text.truncate(length);
        sink.warn(format!("line {number}: a quote opens a cell and never closes it"))?;
        let row = if row.len() >= width { row } else { splitter.split(&text.replace('"', "")) };
        Ok((text, row))
    }

    /// Whether `line`, with the cells `next`, is a row of its own and not the rest of an `open` one.
    fn is_another_row(&self, line: &str, next: &Row, open: &Row, sink: &Sink) -> bool {
        let (width, is_paired) = (self.first.len(), line.matches('"').count().is_multiple_of(2));
        // One letter may be a sticker, if the open cell is the cube's.
        let shortest = if self.cubes.contains(&(open.len() - 1)) { 2 } else { 1 };
        let is_cube = |cell: &str| cell.len() >= shortest && sink.parsers.finds(cell);
        let has_cube = self.cubes.iter().any(|&column| is_cube(next.cell(column)));
        next.len() >= width
            && (has_cube && (is_paired || open.len() >= width)
                || line.starts_with('"') && is_paired)
    }

    /// Whether a row in pocket's own sheet is someone else's, such as a total. Pocket leaves a
    /// solved cube's input empty, but gives its line and its puzzle.
    fn was_added(&self, row: &Row) -> bool {
        let is_odd = |column: usize| match self.first.cell(column) {
            "line" => row.cell(column).parse::<u64>().is_err(),
            "puzzle" => names::own_puzzle(row.cell(column)).is_none(),
            _ => false,
        };
        self.cubes.iter().all(|&column| row.cell(column).is_empty())
            && (0..self.first.len()).any(is_odd)
    }

    fn read_own_row(&self, line: u64, row: &Row, last: Option<&Row>, sink: &mut Sink) -> Flow {
        // A list of solutions and a review have several rows for one cube.
        let key = self.first.columns(|heading| matches!(heading, "input" | "line" | "place"));
        let is_same_cube = |last: &Row| {
            key.iter().all(|&at| last.cell(at) == row.cell(at)) && last.cells != row.cells
        };
        if !key.is_empty() && last.is_some_and(is_same_cube) {
            return Ok(());
        }
        let puzzle = self.puzzles.iter().find_map(|&column| names::own_puzzle(row.cell(column)));
        let texts = self.cubes.iter().filter(|&&column| column < row.len()).map(|&at| row.cell(at));
        sink.timed(|| self.time(row));
        match sink.first_cube(texts).filter(|_| row.len() == self.first.len()) {
            Some(text) => sink.own(line, text, puzzle, Record::default()),
            None => sink.refuse(line, "", "this row has not as many cells as the header"),
        }
    }

    fn read_row(&self, line: u64, text: &str, row: &Row, sink: &mut Sink) -> Flow {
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
            let text = if !self.has_header && row.len() == 1 { text } else { "" };
            sink.timed_by(text);
            return sink.cell(line, text, puzzle, Record::default());
        }
        if self.cubes.len() == 1 {
            sink.timed(|| self.time(row));
        }
        for &column in cubes {
            let heading = self.first.cell(column).trim_start_matches(|c: char| !c.is_numeric());
            let label = puzzle.or_else(|| Label::of(heading).filter(|_| self.has_header));
            let cell = row.cell(column);
            if !self.may_be_cut(row, column, sink) {
                let pieced = self.pieced_together(row, column, sink);
                sink.cell(line, pieced.as_deref().unwrap_or(cell), label, Record::default())?;
            } else {
                sink.refuse(line, cell, "the scramble runs over several cells; put it in quotes")?;
            }
        }
        Ok(())
    }

    /// The time in a row. In one with too many cells, the header does not tell which is which.
    fn time(&self, row: &Row) -> Found {
        let cells = (0..row.len()).map(|column| (self.first.cell(column), row.cell(column)));
        if self.has_header && row.len() <= self.first.len() {
            Time::named(cells)
        } else {
            Ok(Time::among(cells.map(|(_, cell)| cell)))
        }
    }

    /// Whether the moves in `column` may go on in a cell beside it.
    fn may_be_cut(&self, row: &Row, column: usize, sink: &Sink) -> bool {
        let beside = [column.wrapping_sub(1), column + 1].into_iter();
        beside.filter(|at| !self.cubes.contains(at) && *at < row.len()).any(|at| {
            let (heading, cell) = (self.first.cell(at), row.cell(at));
            // Prose has a space after a comma, and a sheet has none.
            let is_prose = matches!(self.delimiter, ',' | ';')
                && row.cells[at.max(column)].starts_with(' ')
                && sink.wanted.column.is_none()
                && !heading.eq_ignore_ascii_case("solution");
            let is_unnamed = if self.has_header {
                heading.is_empty()
            } else {
                self.delimiter == ',' && !sink.parsers.accept(heading)
            };
            let is_loose = at > column && (row.len() > self.first.len() || is_unnamed);
            let is_group = heading.eq_ignore_ascii_case("group")
                || !self.has_header && at < column && cell.len() == 1;
            (is_prose && !is_group || is_loose)
                && cell.starts_with(char::is_alphabetic)
                && !is_words(cell)
                && (sink.parsers.accept(cell) || cell.contains(' '))
                && sink.parsers.finds(row.cell(column))
        })
    }

    /// The cube of a row whose writer did not put quotes around a delimiter, be that in the cube
    /// or before it: the longest run of cells that parses, and has no part of a cube beside it.
    fn pieced_together(&self, row: &Row, column: usize, sink: &Sink) -> Option<String> {
        let surplus = row
            .len()
            .checked_sub(self.first.len())
            .filter(|&it| it > 0 && row.len() <= MOST_CELLS)?;
        let joined = |run: Range<usize>| {
            run.map(|at| &row.cells[at]).collect::<Vec<_>>().join(&self.delimiter.to_string())
        };
        let whole = joined(column..column + surplus + 1);
        if sink.parsers.finds(row.cell(column)) && !sink.parsers.accept(&whole) {
            return None;
        }
        let is_apart = |at: usize| is_fact(row.cell(at)) || row.cell(at).is_empty();
        let runs = (1..=surplus + 1).rev().flat_map(|length| {
            (column..=column + surplus + 1 - length).map(move |start| start..start + length)
        });
        let is_apart = |run: &Range<usize>| {
            (column..run.start)
                .chain(run.end..=column + surplus)
                .all(|at| is_apart(at) && !is_digits(row.cell(at)))
        };
        runs.filter(is_apart).map(joined).find(|text| sink.parsers.accept(text)).or(Some(whole))
    }
}

/// Whether a cell is a number, a time or a name.
pub fn is_fact(cell: &str) -> bool {
    is_digits(cell) || is_words(cell)
}
