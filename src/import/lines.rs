//! The input, a line at a time.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytes;
use memchr::{memchr2, memrchr2};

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

/// Lines that end in LF, CRLF or CR. They are checked as text a block at a time, so that one line
/// costs little more than the search for its end.
pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// Whole lines, or the start of one that is too long.
    block: String,
    /// Where in the block the current line is, and where the next one starts.
    current: Range<usize>,
    next: usize,
    number: u64,
    /// The start of a line whose end has not been read. After a refill it is empty, unless the
    /// line is too long and its rest is still to be skipped.
    partial: Vec<u8>,
    /// Whether the last byte that was read is a CR, so that an LF after it ends no other line.
    after_cr: bool,
    /// Whether the last read stopped because a buffer was full, so that more is on its way.
    is_flowing: bool,
    ended: bool,
}

/// A line to come back to, after a look at those that follow it.
#[derive(Clone)]
pub struct Mark {
    current: Range<usize>,
    next: usize,
    pub number: u64,
}

impl<'a> Lines<'a> {
    pub fn of(input: impl Read + 'a) -> io::Result<Lines<'a>> {
        // The decoder waits for three bytes to look for a byte-order mark, which would leave `R`
        // and a line break unanswered. No mark starts with ASCII, so such input bypasses it.
        let mut input = BufReader::with_capacity(BLOCK, input);
        let input: Box<dyn Read> = match input.fill_buf()?.first() {
            None => Box::new(io::empty()),
            Some(byte) if byte.is_ascii() => Box::new(input),
            Some(_) => Box::new(DecodeReaderBytes::new(input)),
        };
        Ok(Lines {
            input: BufReader::with_capacity(BLOCK, input),
            block: String::new(),
            current: 0..0,
            next: 0,
            number: 0,
            partial: Vec::new(),
            after_cr: false,
            is_flowing: false,
            ended: false,
        })
    }

    /// Moves to the next line, if there is one. Any [`Mark`] is then void.
    #[inline(always)]
    pub fn advance(&mut self, sink: &mut Sink) -> Flow<bool> {
        // Looking ahead makes the block grow, so what has been read is dropped now and then.
        if self.next >= self.block.len().min(4 * BLOCK) {
            self.block.drain(..self.next.min(self.block.len()));
            (self.current, self.next) = (0..0, 0);
        }
        self.look_ahead(true, sink)
    }

    /// As [`Lines::advance`], but keeps what a [`Mark`] needs. Unless it may `wait`, it finds only
    /// a line that has come already.
    #[inline]
    pub fn look_ahead(&mut self, wait: bool, sink: &mut Sink) -> Flow<bool> {
        if self.next >= self.block.len() && !((wait || self.is_flowing) && self.refill(sink)?) {
            return Ok(false);
        }
        let rest = &self.block.as_bytes()[self.next..];
        let ending = first_ending(rest).unwrap_or(rest.len()..rest.len() + 1);
        self.current = self.next..self.next + ending.start;
        self.next += ending.end;
        self.number += 1;
        Ok(true)
    }

    /// Moves on through the lines that have come, and gives them to `take`, as long as they `fit`.
    #[inline]
    pub fn take_while(
        &mut self,
        fit: impl Fn(Line) -> bool,
        mut take: impl FnMut(Line) -> Flow,
    ) -> Flow {
        let (mut rest, mut number) = (self.block.get(self.next..).unwrap_or_default(), self.number);
        while let Some(ending) = first_ending(rest.as_bytes()) {
            let line = Line { number: number + 1, text: &rest[..ending.start] };
            if !fit(line) {
                break;
            }
            take(line)?;
            number += 1;
            rest = &rest[ending.end..];
        }
        (self.next, self.number) = (self.block.len() - rest.len(), number);
        Ok(())
    }

    #[inline]
    pub fn current(&self) -> Line<'_> {
        Line { number: self.number, text: &self.block[self.current.clone()] }
    }

    /// What has come of the line after the last whole one. It may be all, if the input ends there.
    pub fn unfinished(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.input.buffer())
    }

    pub fn mark(&self) -> Mark {
        Mark { current: self.current.clone(), next: self.next, number: self.number }
    }

    pub fn go_to(&mut self, mark: &Mark) {
        Mark { current: self.current, next: self.next, number: self.number } = mark.clone();
    }

    /// Steps back, so that the current line comes again.
    pub fn put_back(&mut self) {
        (self.next, self.number) = (self.current.start, self.number - 1);
    }

    /// Everything from the current line on, unless that is more than `limit` bytes.
    pub fn rest(&mut self, limit: usize, sink: &mut Sink) -> Flow<Option<String>> {
        let mut bytes = self.block.as_bytes()[self.current.start..].to_vec();
        if !self.partial.is_empty() {
            // The last line of the block is cut short, perhaps within a character.
            bytes.pop();
            bytes.truncate(memrchr2(b'\n', b'\r', &bytes).map_or(0, |end| end + 1));
            bytes.append(&mut self.partial);
        }
        if !mem::replace(&mut self.ended, true) {
            sink.pause()?;
            self.input.by_ref().take(limit as u64 + 1).read_to_end(&mut bytes)?;
        }
        self.next = self.block.len();
        Ok((bytes.len() <= limit).then(|| text_of(bytes)))
    }

    /// Reads until there is another line in the block, or the input ends.
    #[cold]
    fn refill(&mut self, sink: &mut Sink) -> Flow<bool> {
        let mut skipping = !mem::take(&mut self.partial).is_empty();
        let more = loop {
            if self.ended {
                break text_of(mem::take(&mut self.partial));
            }
            if self.input.buffer().is_empty() {
                sink.pause()?;
            }
            let bytes = self.input.fill_buf()?;
            self.ended = bytes.is_empty();
            if mem::take(&mut self.after_cr) && bytes.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let search = if skipping { memchr2 } else { memrchr2 };
            let end = search(b'\n', b'\r', bytes);
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.after_cr = end.is_some_and(|end| bytes[end] == b'\r');
            self.is_flowing = bytes.len() >= FULL_BUFFER
                && (used < bytes.len() || bytes.len().is_multiple_of(FULL_BUFFER));
            if !skipping {
                self.partial.extend_from_slice(&bytes[..used]);
            }
            self.input.consume(used);
            if skipping {
                skipping = end.is_none();
            } else if end.is_some() {
                break text_of(mem::take(&mut self.partial));
            } else if self.partial.len() > LONGEST_LINE {
                break text_of(self.partial.clone()) + "\n";
            }
        };
        if self.block.is_empty() {
            self.block = more;
        } else {
            self.block += &more;
        }
        Ok(self.next < self.block.len())
    }
}

/// Where the first line's ending is: LF, CR, or both.
#[inline(always)]
fn first_ending(text: &[u8]) -> Option<Range<usize>> {
    let start = memchr2(b'\n', b'\r', text)?;
    Some(start..start + 1 + usize::from(text[start..].starts_with(b"\r\n")))
}

fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|fault| String::from_utf8_lossy(fault.as_bytes()).into())
}
