//! Noticing, afterwards, that some short scrambles may have been the rows of one cube.
//!
//! `UF` is answered as a scramble, unless the lines that have come with it make a real cube. Later
//! lines may yet show that it was the top of a net that has lost its indent, or has a slip.

use crate::notation::line::Parsers;

/// A 3x3x3 has this many rows, if its faces stand one below the other.
const MOST_ROWS: usize = 18;

/// The latest cubes with their lines, as long as they were short and had no move with an amount.
#[derive(Default)]
pub struct RecentRows(Vec<(u64, String)>);

impl RecentRows {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Records the next cube. If the latest are now nearly one's stickers, gives their first line.
    pub fn completed_by(&mut self, line: u64, text: &str) -> Option<u64> {
        // With spaces between, a first row has at most nine letters and any other twelve.
        let longest = if self.0.is_empty() { 17 } else { 26 };
        let is_row = text.len() <= longest && !text.contains(['2', '\'']);
        if !is_row {
            self.0.clear();
            return None;
        }
        let letters = |row: &str| row.bytes().filter(u8::is_ascii_alphabetic).count();
        if self.0.len() == MOST_ROWS {
            self.0.remove(0);
        }
        self.0.push((line, text.to_owned()));
        // Scrambles of a 2x2x2 turn three faces, and stop here.
        let bytes = self.0.iter().flat_map(|(_, row)| row.bytes().filter(u8::is_ascii_alphabetic));
        if bytes.fold(0u32, |seen, letter| seen | 1 << (letter % 32)).count_ones() < 5 {
            return None;
        }
        // As many rows as could be each size of cube, with a sticker to spare.
        [24, 54].into_iter().find_map(|stickers| {
            let mut count = 0;
            let fits = |(_, row): &&(u64, String)| {
                count += letters(row);
                count <= stickers + 1
            };
            let rows = &self.0[self.0.len() - self.0.iter().rev().take_while(fits).count()..];
            let text: String = rows.iter().flat_map(|(_, row)| [row, "\n"]).collect();
            (rows.len() >= 5 && Parsers::are_nearly_stickers(&text)).then(|| rows[0].0)
        })
    }
}
