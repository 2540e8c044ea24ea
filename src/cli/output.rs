//! The formats in which results are written.

use std::io::{self, Write};

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pocket::draw::printable;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Compact,
    Json,
    Csv,
    Svg,
}

impl Format {
    /// Parses `--format` for a command that has text, JSON, CSV and these `others`.
    pub fn parser(others: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
        let formats = [Format::Text, Format::Json, Format::Csv].iter().chain(others);
        PossibleValuesParser::new(formats.filter_map(Format::to_possible_value))
            .try_map(|name| Format::from_str(&name, true))
    }

    /// What comes before the first result: for CSV the names of its `columns`.
    pub fn header(self, columns: &str) -> String {
        if self == Format::Csv { format!("{columns}\n") } else { String::new() }
    }
}

/// Writes `value` as one line of JSON.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = sonic_rs::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&escaped(line))
}

/// JSON may hold some characters raw that a terminal obeys. This escapes those too, in any number
/// of lines.
pub fn escaped(json: Vec<u8>) -> Vec<u8> {
    // No early exit, so that it compiles to vector code.
    if json.iter().fold(true, |all, &byte| all & (byte <= b'~')) {
        return json;
    }
    let escape = |symbol: char| match symbol.to_string() {
        text if symbol <= '~' || printable(&text) == text => text,
        _ => format!("\\u{:04x}", u32::from(symbol)),
    };
    String::from_utf8_lossy(&json).chars().map(escape).collect::<String>().into_bytes()
}

/// Whether `text` is all printable ASCII.
#[inline]
fn is_plain(text: &[u8]) -> bool {
    let all =
        |bytes: &[u8]| bytes.iter().fold(true, |all, byte| all & (b' '..=b'~').contains(byte));
    // Whole vectors, of which the last may overlap, spare a loop over the bytes that are left.
    match text.last_chunk::<16>() {
        Some(last) => all(last) && text.as_chunks::<16>().0.iter().all(|chunk| all(chunk)),
        None => all(text),
    }
}

/// Rows of CSV, gathered in memory. Making one costs more than a row, so many rows should share it.
pub struct Csv {
    writer: csv::Writer<Vec<u8>>,
    row: csv::ByteRecord,
}

impl Csv {
    pub fn new() -> Csv {
        Csv { writer: csv::Writer::from_writer(Vec::new()), row: csv::ByteRecord::new() }
    }

    /// Adds a cell of any text. One that a spreadsheet would run as a formula gets a `'` in front.
    #[inline]
    pub fn text(&mut self, cell: impl AsRef<[u8]>) -> &mut Csv {
        let cell = cell.as_ref();
        let is_formula = |first: Option<&u8>| matches!(first, Some(b'=' | b'+' | b'-' | b'@'));
        if is_plain(cell) && !is_formula(cell.trim_ascii_start().first()) {
            return self.own(cell);
        }
        let cell =
            String::from_utf8_lossy(cell).lines().map(printable).collect::<Vec<_>>().join("\n");
        let is_formula = is_formula(cell.trim_start().as_bytes().first());
        self.own(if is_formula { format!("'{cell}") } else { cell })
    }

    /// Adds a cell that the program has worded itself, and that is no formula.
    #[inline]
    pub fn own(&mut self, cell: impl AsRef<[u8]>) -> &mut Csv {
        self.row.push_field(cell.as_ref());
        self
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Csv {
        self.own(itoa::Buffer::new().format(number))
    }

    pub fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_byte_record(&self.row)?;
        self.row.clear();
        Ok(())
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        self.writer.into_inner().map_err(|error| error.into_error())
    }
}

/// Writes one row of CSV by itself.
pub fn csv_row<const N: usize>(out: &mut impl Write, cells: [&dyn ToString; N]) -> io::Result<()> {
    let mut csv = Csv::new();
    cells.iter().fold(&mut csv, |csv, cell| csv.text(cell.to_string())).end_row()?;
    out.write_all(&csv.into_bytes()?)
}

/// A cell for a value that may be missing.
pub fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
