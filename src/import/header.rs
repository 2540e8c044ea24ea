//! Telling that a sheet starts, and which of its columns hold cubes.

use super::filler::is_layout;
use super::lines::Lines;
use super::names;
use super::rows::{Row, Splitter};
use super::sheet::{MOST_LINES, Sheet, is_fact};
use super::sink::{Flow, Sink};
use crate::Puzzle;
use crate::notation::label::label_or_move;

/// Tried in this order, the comma last, since it may also be part of a scramble.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

impl Sheet {
    /// Reads the sheet of which the current line is the header, and tells whether it is one.
    pub fn read_with_header(lines: &mut Lines, sink: &mut Sink) -> Flow<bool> {
        for delimiter in delimiters_in(lines.current().text) {
            if let Some(sheet) = Sheet::under_header(delimiter, lines, sink)? {
                if lines.advance(sink)? {
                    sheet.read_rows(lines, sink)?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Reads the sheet of which the current line is the first row, and tells whether it dealt with
    /// the line.
    pub fn read_without_header(lines: &mut Lines, sink: &mut Sink) -> Flow<bool> {
        let (number, text) = (lines.current().number, lines.current().text.to_owned());
        let propose = |delimiter| {
            let first = Splitter::new(delimiter as u8).split(&text);
            let cubes = columns_of_cubes(&text, delimiter, &first, sink);
            Some((cubes.iter().map(|&at| first.cell(at).len()).max()?, delimiter, first, cubes))
        };
        // One delimiter may stand within the cells of another, and would cut their cubes up.
        let longest =
            delimiters_in(&text).into_iter().rev().filter_map(propose).max_by_key(|it| it.0);
        let Some((_, delimiter, first, cubes)) = longest else { return Ok(false) };
        if cubes.len() > 1 {
            return sink.which_column(number, &text, "several columns hold cubes").map(|()| true);
        }
        let puzzles = Vec::new();
        let sheet = Sheet { delimiter, first, has_header: false, cubes, puzzles, is_own: false };
        sheet.read_rows(lines, sink).map(|()| true)
    }

    /// The sheet of which the current line is the header, if the line below it agrees.
    fn under_header(
        mut delimiter: char,
        lines: &mut Lines,
        sink: &mut Sink,
    ) -> Flow<Option<Sheet>> {
        let header = lines.current().text.to_owned();
        let first = Splitter::new(delimiter as u8).split(&header);
        let column = sink.wanted.column.clone();
        let named = |name: &str| first.columns(|heading| heading == name).first().copied();
        let is_own = names::is_own(|name| named(name).is_some());
        let mut cubes = first.columns(|heading| names::names_cubes(heading, column.as_deref()));
        let mut spares = first.columns(|it| column.is_none() && names::rank_of_spare(it).is_some());
        if first.len() < 2 || cubes.is_empty() && spares.is_empty() || sink.parsers.finds(&header) {
            return Ok(None);
        }
        let below = line_below(lines, sink)?;
        // Twisty Timer puts commas in its header and semicolons in its rows.
        let has_semicolons = below.starts_with('"') && below.contains("\";\"");
        if delimiter == ',' && has_semicolons && !below.contains("\",\"") {
            delimiter = ';';
        }
        let row = Splitter::new(delimiter as u8).split(&below);
        if is_own && column.is_none() {
            cubes = names::OWN_CUBES.into_iter().filter_map(named).collect();
        } else if cubes.is_empty() {
            spares.retain(|&at| sink.parsers.accept(row.cell(at)) && row.cell(at).len() > 2);
            cubes.extend(spares.into_iter().min_by_key(|&at| names::rank_of_spare(first.cell(at))));
        } else if column.is_none() && is_list(&below, delimiter, &row, sink) {
            // `Scrambles, Friday` is a title: it is spaced as prose, or its column is not there.
            let is_spaced = header.contains(", ") || header.contains("; ");
            if is_spaced || cubes[0] > 0 && sink.parsers.finds(&below) {
                return Ok(None);
            }
        }
        let puzzles = first.columns(names::names_puzzle);
        let sheet = Sheet { delimiter, first, has_header: true, cubes, puzzles, is_own };
        Ok(Some(sheet).filter(|sheet| !sheet.cubes.is_empty()))
    }
}

/// The next line that is more than layout, if there is one. The current line stays.
fn line_below(lines: &mut Lines, sink: &mut Sink) -> Flow<String> {
    for distance in 1..MOST_LINES {
        match lines.below(distance, sink)? {
            Some(line) if is_layout(line, sink) => {}
            line => return Ok(line.unwrap_or_default().into()),
        }
    }
    Ok(String::new())
}

/// Whether `text` is a line of a list: any delimiter is within its cube, and parts no whole ones.
fn is_list(text: &str, delimiter: char, row: &Row, sink: &Sink) -> bool {
    let cube = sink.parsers.cube_in(text).ok().filter(|cube| sink.parsers.accept(cube));
    let has_cells = row.len() > 1 && row.columns(|it| sink.parsers.finds(it)).len() == row.len();
    let count = |text: &str| text.matches(delimiter).count();
    !text.is_empty() && count(text) == cube.map_or(0, count) && !has_cells
}

fn delimiters_in(text: &str) -> Vec<char> {
    // A name in quotes before a colon is what is left of a line of JSON.
    DELIMITERS.into_iter().filter(|&it| text.contains(it) && !text.contains("\":")).collect()
}

/// The columns of cubes in `row`, if it is the first of a sheet with no header, and not one cube.
fn columns_of_cubes(text: &str, delimiter: char, row: &Row, sink: &Sink) -> Vec<usize> {
    let parsers = sink.parsers;
    let is_one_cube = |cube: &str| {
        cube.contains(delimiter) && parsers.accept(cube) && label_or_move(cube).is_none()
    };
    let mut cubes = row.columns(|cell| parsers.accept(cell));
    // A lone move beside a scramble is a group or a round.
    if cubes.len() > 1 || text.contains(", ") {
        cubes.retain(|&column| row.cell(column).chars().count() > 2);
    }
    let has_stickers = cubes.iter().any(|&column| Puzzle::required_by(row.cell(column)).is_some());
    let is_group =
        |at: usize| row.cell(at).len() == 1 && cubes.first().is_some_and(|&cube| at < cube);
    let is_apart = |at: usize| is_fact(row.cell(at)) || is_group(at);
    // Commas also stand between moves, so what is next to the cube must be no slip for one.
    let is_whole = |&cube: &usize| {
        [cube.wrapping_sub(1), cube + 1].iter().all(|at| {
            delimiter != ','
                || cubes.contains(at)
                || row.cell(*at).is_empty()
                || is_apart(*at)
                || !row.cell(*at).contains(char::is_alphabetic)
        })
    };
    let is_sheet = (0..row.len()).any(is_apart)
        && cubes.iter().all(is_whole)
        && (has_stickers
            || !matches!(Puzzle::required_by(text), Some(Puzzle::Cube2 | Puzzle::Cube3)))
        && !parsers.cube_in(text).is_ok_and(is_one_cube);
    if is_sheet { cubes } else { Vec::new() }
}
