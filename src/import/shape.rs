//! What rows of stickers look like, where they make no real cube for the parser to find.
//!
//! The shape of a net or of six faces tells how many lines to wait for, and where a cube with a
//! slip in it ends, so that the lines after it keep their meaning.

use super::filler::is_layout;
use super::lines::Lines;
use super::sink::{Flow, Sink};
use crate::notation::characters::{is_blank, is_prime, outside_comments};
use crate::notation::faces_named;
use crate::notation::prose::{are_colours, is_digits, is_separator, is_words};
use crate::{Colour, Puzzle};

/// No cube is written on more lines, or on longer ones.
pub const MOST_LINES: usize = 60;
const LONGEST_ROW: usize = 256;

/// What may fill the corners of a net, or rule it.
pub const PADDING: [char; 5] = ['.', '-', '_', '/', '+'];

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

    /// Those on `line`, less its indent.
    pub fn in_row(line: &str) -> Stickers {
        Stickers::on(if is_dotted(line) { line.trim_matches('.') } else { line })
    }

    /// How many they are, if each is a character and if each is a word.
    pub fn counts(&self) -> [usize; 2] {
        [self.joined.chars().count(), self.spaced.split_whitespace().count()]
    }

    /// Whether they are as many as a face has, or one of its rows.
    pub fn start_a_face(&self) -> bool {
        self.counts().iter().any(|count| matches!(count, 2..=4 | 9))
    }

    /// Whether they are colours' names, or their initials.
    pub fn may_be_colours(&self) -> bool {
        self.are_initials() || self.are_names()
    }

    fn are_initials(&self) -> bool {
        are_colours(self.joined.chars())
    }

    /// Whether they are colours and no moves, as `R`, `B` and `y` may be.
    fn are_colours(&self) -> bool {
        self.may_be_colours() && self.joined.contains(|c| !"RBYrby".contains(c))
    }

    fn are_names(&self) -> bool {
        let is_name = |word| Colour::ALL.iter().any(|it| it.name().eq_ignore_ascii_case(word));
        self.spaced.split_whitespace().all(is_name)
    }

    /// Whether their `line` is so unlike a scramble that its answer may wait for the lines after it.
    pub fn are_worth_waiting_after(&self, line: &str, sink: &Sink) -> bool {
        let (symbols, counts @ [characters, words]) = (&self.joined, self.counts());
        let is_indented = line.starts_with(is_blank) || line.starts_with(",,") || is_dotted(line);
        let is_top_of_net = is_indented && counts.iter().any(|count| matches!(count, 2 | 3));
        let is_face = matches!(characters, 4 | 9) && words == 1;
        let are_numbers = is_digits(symbols) && !line.contains(',');
        let are_pictures = symbols.chars().all(|c| !c.is_ascii() && !c.is_alphabetic());
        sink.wanted.stickers
            || is_top_of_net
            || self.are_colours()
            || are_numbers && (is_face || characters == words)
            || is_face && (line.contains(':') || has_double(symbols) && sink.parsers.accept(line))
            || are_pictures
    }
}

/// Whether dots stand for the indent of `line`. With spaces, they may lead to a scramble.
fn is_dotted(line: &str) -> bool {
    line.starts_with("..") && !line.contains(' ')
}

/// No scramble turns a face twice running.
fn has_double(letters: &str) -> bool {
    letters.as_bytes().windows(2).any(|pair| pair[0] == pair[1])
}

/// Lines in the shape of a net, or of faces one below the other. Rows are told apart by their
/// rough width, so a sticker too few or too many changes nothing.
pub struct Shape {
    rows: Vec<String>,
    /// How many rows are narrow, then wide, and then narrow again.
    heights: [usize; 3],
    /// How many lines they take up, with the empty and ruled ones between them.
    pub lines: usize,
}

impl Shape {
    /// Reads from the current line to the last that fits, and at `most` so many.
    pub fn read(lines: &mut Lines, wait: bool, most: usize, sink: &mut Sink) -> Flow<Shape> {
        let (first, start) = (Stickers::in_row(lines.current().text), lines.current().number);
        let ([characters, words], symbols) = (first.counts(), &first.joined);
        // `Ye Rd` is two stickers, and `WG WG` is four.
        let has_cases =
            symbols.contains(char::is_lowercase) && symbols.contains(char::is_uppercase);
        let is_by_word =
            words > 1 && has_cases || first.are_names() || !matches!(characters, 2..=4 | 9);
        let width = |line: &str| Stickers::in_row(line).counts()[usize::from(is_by_word)];
        let side = width(lines.current().text);
        let mut rows = vec![lines.current().text.trim_end().to_owned()];
        let ([mut top, mut sides, mut bottom], mut end) = ([1, 0, 0], lines.mark());
        let (most_rows, mut is_double_spaced) = (if side > 3 { 6 } else { 6 * side }, false);
        for _ in 1..most {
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
        Ok(Shape { rows, heights: [top, sides, bottom], lines: (end.number - start) as usize + 1 })
    }

    pub fn text(&self) -> String {
        self.rows.join("\n")
    }

    /// Whether the rows are all or part of one cube, given whether they were `waited` for.
    pub fn is_one_cube(&self, waited: bool, sink: &Sink) -> bool {
        let rows = || self.rows.iter().map(|row| Stickers::in_row(row));
        let are_colours = rows().all(|it| it.may_be_colours()) && rows().any(|it| it.are_colours());
        // Five rows of colours or of different faces outweigh a first that passes for a scramble.
        if are_colours && self.rows.len() >= 5 || faces_named(&self.text()) >= 5 {
            return true;
        }
        let starts_as_a_cube = sink.parsers.finds(&self.rows[0]);
        let starts_with_initials = Stickers::in_row(&self.rows[0]).are_initials();
        let is_a_part = starts_with_initials && !starts_as_a_cube || self.is_no_scrambles();
        self.rows.len() > 1
            && (waited || !starts_as_a_cube)
            && !self.has_a_title()
            && (self.is_stickers(sink) || waited && is_a_part)
    }

    /// What is wrong with the shape. Any other fault is for the parser to name.
    pub fn fault(&self, sink: &Sink) -> Option<String> {
        let [top, sides, bottom] = self.heights;
        if sides > 0 && [top, bottom] != [sides; 2] {
            let heights = format!("{top}, {sides} and {bottom} rows for its top, sides and bottom");
            return Some(format!("this net has {heights}; each needs as many"));
        }
        (!self.is_stickers(sink)).then(|| "these lines are only some of a cube's stickers".into())
    }

    fn is_stickers(&self, sink: &Sink) -> bool {
        sink.wanted.stickers
            || matches!(Puzzle::required_by(&self.text()), Some(Puzzle::Cube2 | Puzzle::Cube3))
    }

    /// Whether the first row is a title, which has letters that the stickers below it lack.
    fn has_a_title(&self) -> bool {
        let recurs = |symbol| self.rows[1..].iter().any(|row| row.contains(symbol));
        is_words(&self.rows[0]) && !Stickers::on(&self.rows[0]).joined.chars().all(recurs)
    }

    /// Whether the rows are a net's and no scrambles, although they may be too few for a cube.
    fn is_no_scrambles(&self) -> bool {
        let [top, sides, _] = self.heights;
        let is_no_scramble = |row: &String| has_double(&row.replace(' ', "")) && !is_words(row);
        sides > 0 && self.rows[top..].iter().any(is_no_scramble)
    }
}
