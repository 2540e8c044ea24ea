//! Counting the stickers on one line of several.

use super::labels::labels_in;
use super::written::{is_any_mark, is_list_mark};
use crate::notation::common::characters::{is_blank, outside_comments};

/// How many stickers a row has, in each of the ways that `Written::split` tries on a whole text.
#[derive(Clone, Copy)]
pub(crate) struct Widths {
    /// Characters, less the marks of a list.
    pub listed: usize,
    /// Characters, less rules and padding too.
    pub ruled: usize,
    pub words: usize,
    /// All characters, even those of a comment.
    pub bare: usize,
}

impl Widths {
    /// Those of `row`, less the labels of faces.
    pub fn of(row: &str) -> Widths {
        let bare = row.chars().filter(|&c| !is_blank(c)).count();
        let (mut widths, mut is_in_word) = (Widths { listed: 0, ruled: 0, words: 0, bare }, false);
        let labels: Vec<_> = labels_in(row).map(|(_, span)| span).collect();
        for (_, c) in
            outside_comments(row).filter(|(at, _)| !labels.iter().any(|it| it.contains(at)))
        {
            let is_symbol = !is_blank(c) && !is_any_mark(c);
            widths.listed += usize::from(!is_blank(c) && !is_list_mark(c));
            widths.ruled += usize::from(is_symbol);
            widths.words += usize::from(is_symbol && !is_in_word);
            is_in_word = is_symbol;
        }
        widths
    }

    pub fn ways(self) -> [usize; 4] {
        [self.ruled, self.words, self.listed, self.bare]
    }
}
