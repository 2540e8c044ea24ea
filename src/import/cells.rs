//! The cells of a row.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

/// Tried in this order, the comma last, since it may also be part of a scramble.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// Splits texts into cells. It is one CSV reader, which is slow to make, used again and again.
pub struct Splitter {
    pub delimiter: char,
    reader: Reader<Cursor<Vec<u8>>>,
}

pub struct Row {
    pub cells: StringRecord,
    /// Whether a quote opens the last cell and does not close it.
    pub is_open: bool,
}

impl Splitter {
    pub fn new(delimiter: char) -> Splitter {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
        Splitter { delimiter, reader: builder.from_reader(Cursor::new(Vec::new())) }
    }

    /// One for each delimiter in `text`.
    pub fn all_for(text: &str) -> impl DoubleEndedIterator<Item = Splitter> {
        // A name in quotes before a colon is what is left of a line of JSON.
        let is_in_text = |&it: &char| text.contains(it) && !text.contains("\":");
        DELIMITERS.into_iter().filter(is_in_text).map(Splitter::new)
    }

    pub fn split(&mut self, text: &str) -> Row {
        // The first line break ends the row, unless a quote is open and takes in both.
        let bytes = self.reader.get_mut().get_mut();
        bytes.clear();
        bytes.extend(text.bytes().chain(*b"\n\n"));
        let mut cells = StringRecord::new();
        let start = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        let has_cells = start.and_then(|()| self.reader.read_record(&mut cells));
        let has_cells = has_cells.expect("text in memory is read without fail");
        Row { cells, is_open: has_cells && self.reader.position().byte() > text.len() as u64 + 1 }
    }
}

impl Row {
    /// The text of a cell, less the prime with which a spreadsheet is told that it is no formula.
    pub fn cell(&self, column: usize) -> &str {
        let text = self.cells.get(column).unwrap_or_default().trim();
        text.strip_prefix('\'')
            .filter(|it| it.trim_start().starts_with(['=', '+', '-', '@']))
            .unwrap_or(text)
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The columns whose cells fit.
    pub fn columns(&self, fits: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.len()).filter(|&column| fits(self.cell(column))).collect()
    }
}
