//! Stickers on several lines: a net, a face a line, or any other layout.
//!
//! Lines that together make a real cube are that cube. Lines that do not are still one cube, with
//! a slip in it, if they have its [`Shape`].

use super::filler::is_layout;
use super::lines::Lines;
use super::shape::{MOST_LINES, PADDING, Shape, Stickers, may_be_a_row};
use super::sink::{Flow, Sink};
use crate::notation::faces_named;
use crate::notation::line::Parsers;
use crate::notation::prose::is_separator;
use crate::{Cube, Input, Puzzle, cube3};

/// Reads the cube whose stickers start on the current line, if one does.
pub fn read(lines: &mut Lines, sink: &mut Sink) -> Flow<bool> {
    let (start, first) = (lines.mark(), lines.current().text);
    let is_whole = || !first.contains(is_separator) && Puzzle::required_by(first).is_some();
    if !may_be_a_row(first) || is_whole() {
        return Ok(false);
    }
    let (stickers, is_cube) = (Stickers::in_row(first), sink.parsers.finds(first));
    if is_cube && !stickers.start_a_face() {
        return Ok(false);
    }
    let wait = stickers.start_a_face() && stickers.are_worth_waiting_after(first, sink);
    let may_be_stickers = !is_cube || stickers.may_be_colours() || faces_named(first) > 0;
    let has_shape = wait || stickers.start_a_face() && may_be_stickers;
    // The shape comes first, since it is what waits for the lines.
    let shape = has_shape.then(|| Shape::read(lines, wait, MOST_LINES, sink)).transpose()?;
    lines.go_to(&start);
    if let Some(text) = real_cube(lines, sink)? {
        return sink.cube(start.number, &text).map(|()| true);
    }
    lines.go_to(&start);
    let Some(shape) = shape.filter(|it| it.is_one_cube(wait, sink)) else { return Ok(false) };
    // A cube that lacks a row would take the next cube's first, and a short scramble above a net
    // has the shape of its first row.
    let height = lines_before_a_real_cube(lines, shape.lines, sink)?;
    lines.go_to(&start);
    let shape = Shape::read(lines, false, height, sink)?;
    if !shape.is_one_cube(wait, sink) {
        lines.go_to(&start);
        return Ok(false);
    }
    match shape.fault(sink) {
        Some(reason) => sink.refuse(start.number, &shape.text(), reason)?,
        None => sink.cube(start.number, &shape.text())?,
    }
    Ok(true)
}

/// The current line and those that have come after it, as far as they make a real cube.
fn real_cube(lines: &mut Lines, sink: &mut Sink) -> Flow<Option<String>> {
    let reading = sink.parsers.reading.input(Input::Stickers);
    // The first test spares most lines a diagnosis, which is slow.
    let is_real = |text: &str| {
        Parsers::are_nearly_stickers(text)
            && (Cube::read(text, reading).is_ok() || cube3::Cube::read(text, reading).is_ok())
    };
    let (mut text, mut count) = (String::new(), Count::default());
    for height in 1..=MOST_LINES {
        let line = lines.current().text;
        if !may_be_a_row(line) || count.words > 54 + count.padding {
            break;
        }
        if !is_layout(line, sink) {
            text.extend([if height > 1 { "\n" } else { "" }, line.trim_end()]);
            count = count.with(line);
            if height > 1 && count.is_whole() && is_real(&text) {
                return Ok(Some(text));
            }
        }
        if lines.look_ahead(false, sink)? {
            continue;
        }
        // The last line of the input may lack its line break.
        let last = lines.unfinished();
        let ends_a_cube = !last.is_empty() && may_be_a_row(&last) && count.with(&last).is_whole();
        if !ends_a_cube || !lines.look_ahead(true, sink)? {
            break;
        }
    }
    Ok(None)
}

/// How many lines, from the current one, come before the start of a real cube; at `most` so many.
fn lines_before_a_real_cube(lines: &mut Lines, most: usize, sink: &mut Sink) -> Flow<usize> {
    for height in 1..most {
        lines.look_ahead(false, sink)?;
        let mark = lines.mark();
        if !is_layout(lines.current().text, sink) && real_cube(lines, sink)?.is_some() {
            return Ok(height);
        }
        lines.go_to(&mark);
    }
    Ok(most)
}

/// What some lines have. The parser is asked only about those that have a cube's worth.
#[derive(Clone, Copy, Default)]
struct Count {
    characters: usize,
    words: usize,
    padding: usize,
}

impl Count {
    fn with(self, line: &str) -> Count {
        let [characters, words] = Stickers::on(line).counts();
        let padding = self.padding + line.matches(PADDING).count();
        Count { characters: self.characters + characters, words: self.words + words, padding }
    }

    fn is_whole(self) -> bool {
        let wholes = [24, 54, 24 + self.padding, 54 + self.padding];
        wholes.contains(&self.characters) || wholes.contains(&self.words)
    }
}
