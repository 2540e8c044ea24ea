//! The input, a line at a time, with a view of the lines that follow.

use std::io::{BufRead, BufReader, Read};
use std::mem;
use std::ops::Range;

use encoding_rs::{Decoder, UTF_8};
use memchr::{memchr, memchr_iter};

use super::event::LONGEST_LINE;
use super::sink::{Flow, Sink};

/// How many bytes are asked for at a time.
const BLOCK: usize = 64 << 10;

/// A writer whose buffer has filled hands over at least this many bytes, and will go on. One that
/// hands over fewer may be waiting for an answer, even in the middle of a line.
const FULL_BUFFER: usize = 1 << 10;

/// A line without its ending.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    /// Only the start of the line, if it [`is_too_long`](Line::is_too_long).
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_too_long(self) -> bool {
        self.text.len() > LONGEST_LINE
    }
}

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    decoder: Decoder,
    /// What has been read, with an LF for each line's ending.
    text: String,
    current: Range<usize>,
    number: u64,
    /// Whether the last ending was a CR, so that an LF straight after it ends no other line.
    after_cr: bool,
    /// Whether the last read stopped because a buffer was full, so that more is on its way.
    pub is_flowing: bool,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    /// Starts on an empty line 0.
    pub fn of(input: impl Read + 'a) -> Lines<'a> {
        Lines {
            input: BufReader::with_capacity(BLOCK, Box::new(input)),
            decoder: UTF_8.new_decoder(),
            text: "\n".into(),
            current: 0..0,
            number: 0,
            after_cr: false,
            is_flowing: false,
            has_ended: false,
        }
    }

    pub fn current(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text[self.current.clone()] }
    }

    /// The lines that have come, from the current one on. The last may be unfinished.
    pub fn ahead(&self) -> impl Iterator<Item = &str> {
        self.text[self.current.start..].split_terminator('\n')
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self, sink: &mut Sink) -> Flow<bool> {
        // The rest of a line that is too long is dropped as it comes.
        while self.current.end == self.text.len() {
            self.current.start = self.current.end;
            if !self.read_block(sink)? {
                return Ok(false);
            }
            self.find_end();
        }
        (self.current.start, self.number) = (self.current.end + 1, self.number + 1);
        while !self.find_end() && self.wait_for(1, sink)? {}
        Ok(self.current.start < self.text.len())
    }

    pub fn skip(&mut self, count: usize, sink: &mut Sink) -> Flow {
        (0..count).try_for_each(|_| self.advance(sink).map(drop))
    }

    /// Gives `take` the current line, and then those that have come, as long as they `fit`.
    #[inline]
    pub fn take_while(
        &mut self,
        fit: impl Fn(Line) -> bool,
        mut take: impl FnMut(Line) -> Flow,
    ) -> Flow {
        take(self.current())?;
        let (mut current, mut number) = (self.current.clone(), self.number);
        while let Some(rest) = self.text.get(current.end + 1..)
            && let Some(length) = memchr(b'\n', rest.as_bytes())
            && let line = (Line { number: number + 1, text: &rest[..length] })
            && fit(line)
        {
            take(line)?;
            (current, number) = (current.end + 1..current.end + 1 + length, line.number);
        }
        (self.current, self.number) = (current, number);
        Ok(())
    }

    /// Reads once more if fewer than `count` of the lines [`ahead`](Lines::ahead) are whole, and
    /// tells whether it did. It looks no further than a line may be long.
    pub fn wait_for(&mut self, count: usize, sink: &mut Sink) -> Flow<bool> {
        let ahead = &self.text.as_bytes()[self.current.start..];
        let are_few = memchr_iter(b'\n', ahead).take(count).count() < count;
        Ok(are_few && ahead.len() <= LONGEST_LINE && self.read_block(sink)?)
    }

    /// The line that stands `distance` below the current one, once it has come.
    pub fn below(&mut self, distance: usize, sink: &mut Sink) -> Flow<Option<&str>> {
        while self.wait_for(distance + 1, sink)? {}
        Ok(self.ahead().nth(distance))
    }

    /// Everything from the current line on, unless that is more than `limit` bytes.
    pub fn rest(&mut self, limit: usize, sink: &mut Sink) -> Flow<Option<String>> {
        while self.text.len() - self.current.start <= limit && self.read_block(sink)? {}
        let mut text = mem::take(&mut self.text);
        text.drain(..mem::take(&mut self.current).start);
        Ok((text.len() <= limit).then_some(text))
    }

    /// Ends the current line at its LF and tells so, or else ends it with the text.
    fn find_end(&mut self) -> bool {
        let length = memchr(b'\n', &self.text.as_bytes()[self.current.start..]);
        self.current.end = length.map_or(self.text.len(), |length| self.current.start + length);
        length.is_some()
    }

    /// Drops the text before the current line and reads more, unless the input has ended.
    fn read_block(&mut self, sink: &mut Sink) -> Flow<bool> {
        if self.has_ended {
            return Ok(false);
        }
        sink.pause()?;
        self.text.drain(..self.current.start);
        self.current = 0..self.current.len();
        let bytes = self.input.fill_buf()?;
        // No character takes more than three times its bytes, and three bytes may be left over.
        let mut more = String::with_capacity(3 * (bytes.len() + 4));
        self.has_ended = bytes.is_empty();
        let (_, length, _) = self.decoder.decode_to_string(bytes, &mut more, self.has_ended);
        self.input.consume(length);
        self.is_flowing = length >= FULL_BUFFER
            && (!more.ends_with(['\n', '\r']) || length.is_multiple_of(FULL_BUFFER));
        let mut rest = more.as_str();
        while !rest.is_empty() {
            rest = rest.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(rest);
            let end = memchr(b'\r', rest.as_bytes());
            self.after_cr = end.is_some();
            self.text += &rest[..end.unwrap_or(rest.len())];
            self.text.extend(end.map(|_| '\n'));
            rest = end.map_or("", |end| &rest[end + 1..]);
        }
        Ok(true)
    }
}
