//! Stickers on several lines: a net, a face a line, or any other layout.
//!
//! Lines that together make a real cube are that cube. Lines that do not are still one cube, with
//! a slip in it, if they have its [`Shape`].

use super::filler::is_layout;
use super::lines::Lines;
use super::shape::{MOST_LINES, Shape, Stickers, may_be_a_row};
use super::sink::{Flow, Sink};
use crate::{Cube, Input, Puzzle, cube3};

/// What may fill the corners of a net, or rule it.
const PADDING: [char; 5] = ['.', '-', '_', '/', '+'];

/// Reads the cube whose stickers start on the current line, if one does.
pub fn read(lines: &mut Lines, sink: &mut Sink) -> Flow<bool> {
    let (start, first) = (lines.mark(), lines.current().text);
    if !may_be_a_row(first) || Puzzle::required_by(first).is_some() && !first.contains(' ') {
        return Ok(false);
    }
    let (stickers, is_cube) = (Stickers::on(first), sink.parsers.finds(first));
    if is_cube && !stickers.start_a_face() {
        return Ok(false);
    }
    let wait = stickers.start_a_face() && stickers.are_worth_waiting_after(first, sink);
    let has_shape = wait || stickers.start_a_face() && !is_cube;
    // The shape comes first, since it is what waits for the lines.
    let (shape, end) =
        (has_shape.then(|| Shape::read(lines, wait, sink)).transpose()?, lines.mark());
    lines.go_to(&start);
    if let Some(text) = real_cube(lines, sink)? {
        return sink.cube(start.number, &text).map(|()| true);
    }
    lines.go_to(&start);
    let Some(shape) = shape.filter(|it| it.rows.len() > 1 && !it.has_a_title()) else {
        return Ok(false);
    };
    let (text, [top, sides, bottom]) = (shape.rows.join("\n"), shape.heights);
    let is_stickers = sink.wanted.stickers
        || matches!(Puzzle::required_by(&text), Some(Puzzle::Cube2 | Puzzle::Cube3));
    let is_one_cube = (is_stickers || wait && shape.are_no_scrambles(sink))
        && !(is_cube && is_above_a_real_cube(lines, sink)?);
    lines.go_to(if is_one_cube { &end } else { &start });
    let sent = if !is_one_cube {
        return Ok(false);
    } else if sides > 0 && [top, bottom] != [sides; 2] {
        let heights = format!("{top}, {sides} and {bottom} rows for its top, sides and bottom");
        sink.refuse(start.number, &text, format!("this net has {heights}; each needs as many"))
    } else if is_stickers {
        sink.cube(start.number, &text)
    } else {
        sink.refuse(start.number, &text, "these lines are only some of a cube's stickers")
    };
    sent.map(|()| true)
}

/// The current line and those that have come after it, as far as they make a real cube.
fn real_cube(lines: &mut Lines, sink: &mut Sink) -> Flow<Option<String>> {
    let reading = sink.parsers.reading.input(Input::Stickers);
    let is_real =
        |text: &str| Cube::read(text, reading).is_ok() || cube3::Cube::read(text, reading).is_ok();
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

/// Whether a real cube starts on one of the next two lines. A short scramble above a net has the
/// shape of its first row.
fn is_above_a_real_cube(lines: &mut Lines, sink: &mut Sink) -> Flow<bool> {
    for _ in 0..2 {
        lines.look_ahead(false, sink)?;
        let mark = lines.mark();
        if real_cube(lines, sink)?.is_some() {
            return Ok(true);
        }
        lines.go_to(&mark);
    }
    Ok(false)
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
