//! The answers to some cubes, ready to print.

use std::fmt::Display;
use std::io::{self, Write};
use std::mem;

use anstream::adapter::strip_bytes;
use anstream::{AutoStream, ColorChoice};
use pocket::ask::{Answer, Doubts};
use serde::Serialize;

use super::output::escaped;
use super::report::{self, flag};

#[derive(Default)]
pub struct Page {
    pub results: Vec<u8>,
    /// Whether `results` has colours, which only a terminal gets.
    pub is_styled: bool,
    /// Whether `results` has JSON that is still to be [`escaped`].
    is_json: bool,
    pub messages: String,
    pub doubts: Doubts,
    /// How many cubes of the input have been answered or refused, up to the end of this page.
    pub cubes: usize,
    pub refused: usize,
}

impl Page {
    /// The page that `write` fills, after those of `cubes` others.
    pub fn after(
        cubes: usize,
        write: impl FnOnce(&mut Page) -> io::Result<()>,
    ) -> io::Result<Page> {
        let mut page = Page { cubes, ..Page::default() };
        write(&mut page)?;
        if mem::take(&mut page.is_json) {
            page.results = escaped(page.results);
        }
        Ok(page)
    }

    /// Notes an answer's refusal or doubt, and tells how many cubes came before it.
    #[inline(always)]
    pub fn begin<T>(&mut self, answer: &Answer<T>) -> usize {
        if let Err(refusal) = &answer.outcome {
            self.messages += &report::rendered_refusal(answer.entry, refusal);
            self.refused += 1;
        }
        self.doubts.add(answer);
        self.cubes += 1;
        self.cubes - 1
    }

    /// Adds an answer as a line of JSON. A refusal gains its `error`, in the program's words.
    pub fn json(&mut self, answer: &Answer<impl Serialize>) -> io::Result<()> {
        #[derive(Serialize)]
        struct Refused<Answer> {
            #[serde(flatten)]
            answer: Answer,
            error: String,
        }
        self.is_json = true;
        let out = &mut self.results;
        // sonic-rs escapes a string in vectors. With serde_json, a batch takes a sixth longer.
        match &answer.outcome {
            Ok(_) => sonic_rs::to_writer(out, answer)?,
            Err(why) => sonic_rs::to_writer(out, &Refused { answer, error: why.worded(flag) })?,
        }
        self.results.write_all(b"\n")
    }

    pub fn remark(&mut self, remark: impl Display) {
        self.messages += &report::rendered_remark(remark);
    }

    /// Adds the page that follows this one.
    pub fn append(&mut self, next: Page) {
        self.results.extend(next.results);
        self.is_styled |= next.is_styled;
        self.messages += &next.messages;
        self.doubts.append(next.doubts);
        (self.cubes, self.refused) = (next.cubes, self.refused + next.refused);
    }

    pub fn bytes(&self) -> usize {
        self.results.len() + self.messages.len()
    }

    pub fn print(&self, header: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(header.as_bytes())?;
        if self.is_styled && AutoStream::choice(&out) == ColorChoice::Never {
            // In one piece: a stream that strips colours writes what lies between them one by one.
            out.write_all(&strip_bytes(&self.results).into_vec())?;
        } else if self.is_styled {
            anstream::stdout().write_all(&self.results)?;
        } else {
            out.write_all(&self.results)?;
        }
        out.flush()
    }
}
