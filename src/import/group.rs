//! Stickers on several lines: a net, a face a line, or any other layout.
//!
//! Lines that together make a real cube are that cube. Lines that do not are still one cube, with
//! a slip in it, if they [`Fit`] a shape and are no list of scrambles.

use std::array;

use super::filler::is_layout;
use super::lines::Lines;
use super::shape::Fit;
use super::sink::{Flow, Sink};
use crate::notation::characters::{is_blank, is_prime};
use crate::notation::line::Parsers;
use crate::notation::prose::{are_colours, is_digits, is_separator, is_words};
use crate::notation::{Widths, after_label};
use crate::{Colour, Cube, Input, cube3};

/// No cube is written on more lines, or on longer ones.
const MOST_LINES: usize = 60;
const LONGEST_ROW: usize = 256;

/// Whether `line` may be some stickers: it is short, and no move on it has a prime or a 2.
pub fn may_be_a_row(line: &str) -> bool {
    let mut pairs = line.chars().zip(line.chars().skip(1));
    let has_amount = |(face, next)| "URFDLB".contains(face) && (next == '2' || is_prime(next));
    line.len() <= LONGEST_ROW && (line.contains(['[', '{']) || !pairs.any(has_amount))
}

/// Reads the cube whose stickers start on the current line, if one does.
pub fn read(lines: &mut Lines, sink: &mut Sink) -> Flow<bool> {
    let (number, first) = (lines.current().number, lines.current().text);
    if !may_be_a_row(first) {
        return Ok(false);
    }
    let has_shape = Fit::best(&[Widths::of(first)]).rows > 0;
    if !has_shape && (is_layout(first, sink) || sink.parsers.finds(first)) {
        return Ok(false);
    }
    let waits = sink.wanted.stickers || is_unlike_a_scramble(first, sink);
    let (text, height, is_doubled) = loop {
        let texts: Vec<_> =
            lines.ahead().take(MOST_LINES).take_while(|it| may_be_a_row(it)).collect();
        let widths: Vec<_> = texts.iter().map(|row| Widths::of(row)).collect();
        let rows = Rows { texts: &texts, widths: &widths };
        let (height, needs) = rows.cube(waits, sink);
        let found = (text_of(&texts[..height]), height, rows.has_double_at_edge(height, sink));
        let all = MOST_LINES.min(texts.len() + 1);
        if !lines.wait_for(if lines.is_flowing { all } else { needs.min(all) }, sink)? {
            break found;
        }
    };
    if height > 0 && (sink.wanted.stickers || Parsers::are_stickers(&text)) {
        sink.cube(number, &text)?;
    } else if height > 0 {
        sink.refuse(number, &text, "these lines are only some of a cube's stickers")?;
    }
    if is_doubled {
        lines.skip(height, sink)?;
        sink.refuse(
            lines.current().number,
            lines.current().text,
            "this row of stickers stands twice",
        )?;
    } else {
        lines.skip(height.saturating_sub(1), sink)?;
    }
    Ok(height > 0 || is_doubled)
}

/// Lines that may be stickers.
#[derive(Clone, Copy)]
struct Rows<'a> {
    texts: &'a [&'a str],
    widths: &'a [Widths],
}

impl Rows<'_> {
    /// How many of the lines are one cube, and how many must have come for that to be known.
    fn cube(self, waits: bool, sink: &Sink) -> (usize, usize) {
        if let Some(height) = self.real_cube(0, sink) {
            return (height, height);
        }
        let mut fit = Fit::best(self.widths);
        let needs = if waits { fit.needs } else { 0 };
        // A cube that lacks a row would take the next cube's first.
        if self.is_one_cube(fit, waits, sink)
            && let Some(next) = (1..fit.height).find(|&at| self.real_cube(at, sink).is_some())
        {
            fit = Fit::best(&self.widths[..next]);
        }
        let height = if self.is_one_cube(fit, waits, sink) { fit.height } else { 0 };
        (height, needs.max(height))
    }

    /// Whether the line after a cube of this `height` is its last row again, and starts no cube.
    /// Where there is no cube, whether the first line is the first row of the next one again.
    fn has_double_at_edge(self, height: usize, sink: &Sink) -> bool {
        let (Some(row), Some(twin)) = (self.texts.get(height), self.texts.get(height.abs_diff(1)))
        else {
            return false;
        };
        let below = Rows { texts: &self.texts[height..], widths: &self.widths[height..] };
        row == twin
            && if height == 0 {
                self.real_cube(1, sink).is_some()
            } else {
                self.real_cube(0, sink).is_some() && below.cube(false, sink).0 == 0
            }
    }

    /// How many lines make a real cube from the line `start` on, if several do.
    fn real_cube(self, start: usize, sink: &Sink) -> Option<usize> {
        let reading = sink.parsers.reading.input(Input::Stickers);
        // The first test spares most texts a diagnosis, which is slow.
        let is_real = |text: &str| {
            Parsers::are_nearly_stickers(text)
                && (Cube::read(text, reading).is_ok() || cube3::Cube::read(text, reading).is_ok())
        };
        let mut totals = [0; 4];
        for (height, row) in (1..).zip(&self.widths[start..]) {
            let widths = row.ways();
            totals = array::from_fn(|way| totals[way] + widths[way]);
            let is_whole = (0..4).any(|way| widths[way] > 0 && matches!(totals[way], 24 | 54));
            let is_real_from = |first| is_real(&text_of(&self.texts[first..start + height]));
            if is_whole && height > 1 && is_real_from(start) {
                // A comment or a rule is part of the cube only if its marks are stickers.
                return (self.widths[start].ruled > 0 || !is_real_from(start + 1))
                    .then_some(height);
            }
        }
        None
    }

    /// Whether the lines that `fit` a shape are all or part of one cube.
    fn is_one_cube(self, fit: Fit, waits: bool, sink: &Sink) -> bool {
        if fit.rows < 2 || !(waits || fit.is_close()) || self.first_stands_apart(fit, sink) {
            return false;
        }
        let (text, parsers) = (text_of(&self.texts[..fit.height]), sink.parsers);
        let mut rows = self.texts[..fit.height].iter().filter(|row| !is_layout(row, sink));
        if sink.wanted.stickers {
            true
        } else if fit.is_close()
            && Parsers::are_nearly_stickers(&text)
            && Parsers::are_stickers(&text)
        {
            // One row that is no scramble may be a scramble with a slip.
            waits
                || rows.clone().any(|row| has_double(row))
                || rows.filter(|row| !parsers.accept(row)).count() > 1
        } else {
            let others = rows.clone().filter(|row| is_labelled(row) || !parsers.finds(row)).count();
            let is_doubled = |row: &&str| {
                has_double(row) && (4..=12).contains(&letters(row).count()) && !is_words(row)
            };
            waits && (2 * others > fit.rows || rows.any(is_doubled))
        }
    }

    /// Whether the first line only happens to `fit`. A title or a scramble has letters that the
    /// stickers below it lack.
    fn first_stands_apart(self, fit: Fit, sink: &Sink) -> bool {
        let first = self.texts[0];
        let recurs = |letter| self.texts[1..fit.height].iter().any(|row| row.contains(letter));
        let may_be_other = is_words(first) || sink.parsers.finds(first) && !has_double(first);
        is_layout(first, sink) || may_be_other && !is_labelled(first) && !letters(first).all(recurs)
    }
}

/// Whether `line` is so unlike a scramble that its answer may wait for the lines after it.
fn is_unlike_a_scramble(line: &str, sink: &Sink) -> bool {
    let (stickers, Widths { listed, ruled, words, .. }) = (after_label(line), Widths::of(line));
    let has = |wanted: &[usize]| [listed, ruled, words].iter().any(|it| wanted.contains(it));
    let is_dotted = line.starts_with("..") && !line.contains(' ');
    let is_indented = line.starts_with(is_blank) || line.starts_with(",,") || is_dotted;
    let is_face = matches!(ruled, 4 | 9) && words == 1;
    let is_name = |word: &str| Colour::ALL.iter().any(|it| it.name().eq_ignore_ascii_case(word));
    let are_pictures = letters(line).count() == 0 && !line.is_ascii();
    let are_initials = letters(line).count() > 0 && are_colours(letters(line));
    let are_symbols = (are_pictures || are_initials) && !sink.parsers.finds(line)
        || stickers.split(is_separator).all(|word| word.is_empty() || is_name(word))
        || stickers.split_whitespace().all(is_digits) && (is_face || ruled == words);
    // A face's letter may be a setup, as in `F: R U R D`.
    let is_named = line.len() - stickers.len() > "F:".len() || is_face && is_labelled(line);
    is_indented && has(&[2, 3])
        || are_symbols && has(&[2, 3, 4, 9])
        || is_named && has(&[0, 4, 9])
        || is_face && has_double(line) && sink.parsers.accept(line)
}

fn is_labelled(row: &str) -> bool {
    after_label(row).len() < row.len()
}

fn letters(row: &str) -> impl Iterator<Item = char> + Clone {
    after_label(row).chars().filter(|symbol| symbol.is_alphanumeric())
}

/// No scramble turns a face twice running.
fn has_double(row: &str) -> bool {
    letters(row).zip(letters(row).skip(1)).any(|(letter, next)| letter == next)
}

pub fn text_of(rows: &[impl AsRef<str>]) -> String {
    let rows = rows.iter().map(|row| row.as_ref().trim_end()).filter(|row| !row.is_empty());
    rows.collect::<Vec<_>>().join("\n")
}
