//! What rows of stickers look like, where they make no real cube for the parser to find.
//!
//! The shape of a net or of six faces tells how many lines to wait for, and where a cube with a
//! slip in it ends, so that the lines after it keep their meaning.

use super::filler::is_layout;
use super::lines::Lines;
use super::sink::{Flow, Sink};
use crate::Colour;
use crate::notation::characters::{is_blank, is_prime, outside_comments};
use crate::notation::prose::{are_colours, is_digits, is_separator, is_words};

/// No cube is written on more lines, or on longer ones.
pub const MOST_LINES: usize = 60;
const LONGEST_ROW: usize = 256;

/// Whether `line` may be some stickers: it is short, and no move on it has a prime or a 2.
pub fn may_be_a_row(line: &str) -> bool {
    let mut pairs = line.chars().zip(line.chars().skip(1));
    let has_amount =
        pairs.any(|(face, next)| "URFDLB".contains(face) && (next == '2' || is_prime(next)));
    line.len() <= LONGEST_ROW && (!has_amount || line.contains(['[', '{']))
}

/// The stickers of a line, without a face's label or any punctuation. Each may be a word or a
/// character.
pub struct Stickers {
    spaced: String,
    joined: String,
}

impl Stickers {
    pub fn on(line: &str) -> Stickers {
        let is_mark =
            |c| is_separator(c) || is_prime(c) || "[](){}".contains(c) || matches!(c, '─'..='╿');
        let symbols = outside_comments(line.rsplit([':', '=']).next().unwrap_or(line));
        let spaced: String = symbols.map(|(_, c)| if is_mark(c) { ' ' } else { c }).collect();
        Stickers { joined: spaced.replace(' ', ""), spaced }
    }

    /// How many they are, if each is a character and if each is a word.
    pub fn counts(&self) -> [usize; 2] {
        [self.joined.chars().count(), self.spaced.split_whitespace().count()]
    }

    /// Whether they are as many as a face has, or one of its rows.
    pub fn start_a_face(&self) -> bool {
        self.counts().iter().any(|count| matches!(count, 2..=4 | 9))
    }

    /// Whether their `line` is so unlike a scramble that its answer may wait for the lines after it.
    pub fn are_worth_waiting_after(&self, line: &str, sink: &Sink) -> bool {
        let (symbols, counts @ [characters, words]) = (&self.joined, self.counts());
        let is_colour = |word: &str| {
            are_colours(word.chars()) && word.contains(['W', 'G', 'O', 'w', 'g', 'o'])
                || Colour::ALL.iter().any(|colour| colour.name().eq_ignore_ascii_case(word))
        };
        let is_indented = line.starts_with(is_blank) || line.starts_with(",,");
        let is_top_of_net = is_indented && counts.iter().any(|count| matches!(count, 2 | 3));
        let is_face = matches!(characters, 4 | 9) && words == 1;
        let are_numbers = is_digits(symbols) && !line.contains(',');
        let are_pictures = symbols.chars().all(|c| !c.is_ascii() && !c.is_alphabetic());
        sink.wanted.stickers
            || is_top_of_net
            || is_colour(symbols)
            || self.spaced.split_whitespace().all(is_colour)
            || are_numbers && (is_face || characters == words)
            || is_face && (line.contains(':') || has_double(symbols) && sink.parsers.accept(line))
            || are_pictures
    }
}

/// No scramble turns a face twice running.
fn has_double(letters: &str) -> bool {
    letters.as_bytes().windows(2).any(|pair| pair[0] == pair[1])
}

/// Lines in the shape of a net, or of faces one below the other. Rows are told apart by their
/// rough width, so a sticker too few or too many changes nothing.
pub struct Shape {
    pub rows: Vec<String>,
    /// How many rows are narrow, then wide, and then narrow again.
    pub heights: [usize; 3],
}

impl Shape {
    /// Reads from the current line to the last that fits.
    pub fn read(lines: &mut Lines, wait: bool, sink: &mut Sink) -> Flow<Shape> {
        let first = Stickers::on(lines.current().text);
        let ([characters, words], symbols) = (first.counts(), &first.joined);
        // `Ye Rd` is two stickers, and `WG WG` is four.
        let has_cases =
            symbols.contains(char::is_lowercase) && symbols.contains(char::is_uppercase);
        let is_by_word = words > 1 && has_cases || !matches!(characters, 2..=4 | 9);
        let width = |line: &str| Stickers::on(line).counts()[usize::from(is_by_word)];
        let side = width(lines.current().text);
        let mut rows = vec![lines.current().text.trim_end().to_owned()];
        let ([mut top, mut sides, mut bottom], mut end) = ([1, 0, 0], lines.mark());
        let (most_rows, mut is_double_spaced) = (if side > 3 { 6 } else { 6 * side }, false);
        for _ in 0..MOST_LINES {
            let is_whole = bottom >= if top == sides { top } else { side } || top == most_rows;
            let wait = wait || rows.len() > 1 && !lines.unfinished().is_empty();
            if is_whole || !lines.look_ahead(wait, sink)? || !may_be_a_row(lines.current().text) {
                break;
            }
            let line = lines.current().text;
            if is_layout(line, sink) {
                is_double_spaced |= rows.len() == 1;
                if line.trim().is_empty() && !is_double_spaced && (bottom > 0 || side > 3) {
                    break;
                }
                continue;
            }
            match width(line) {
                count if count.abs_diff(side) <= 1 && sides == 0 => top += 1,
                ..=4 if sides > 0 => bottom += 1,
                5..18 if side <= 3 && top <= 3 && sides < 3 && bottom == 0 => sides += 1,
                _ => break,
            }
            rows.push(line.trim_end().to_owned());
            end = lines.mark();
        }
        lines.go_to(&end);
        Ok(Shape { rows, heights: [top, sides, bottom] })
    }

    /// Whether the first row is a title, which has letters that the stickers below it lack.
    pub fn has_a_title(&self) -> bool {
        let recurs = |symbol| self.rows[1..].iter().any(|row| row.contains(symbol));
        is_words(&self.rows[0]) && !Stickers::on(&self.rows[0]).joined.chars().all(recurs)
    }

    /// Whether the rows are no scrambles, although they may be too few for a cube.
    pub fn are_no_scrambles(&self, sink: &Sink) -> bool {
        let (first, [top, sides, _]) = (&self.rows[0], self.heights);
        let is_no_scramble = |row: &String| has_double(&row.replace(' ', "")) && !is_words(row);
        are_colours(Stickers::on(first).joined.chars()) && !sink.parsers.finds(first)
            || sides > 0 && self.rows[top..].iter().any(is_no_scramble)
    }
}
