//! What each kind of input yields.

use std::cell::RefCell;
use std::io::{self, Read};
use std::ops::ControlFlow;

use pocket::Puzzle;
use pocket::import::{Event, Wanted, read};

use super::lines::alone;

const LONGEST_LINE: usize = 64 << 10;

/// An event in a few words, such as `3 R U`.
fn told(event: Event) -> Option<String> {
    match event {
        Event::Cube { line, text, .. } => Some(format!("{line} {text}")),
        Event::Refused { line, reason, .. } => Some(format!("{line} refused: {reason}")),
        Event::Warning(warning) => Some(warning.worded(|it| format!("--{}", it.option))),
        _ => None,
    }
}

fn events(input: impl Read, puzzle: Option<Puzzle>) -> Vec<String> {
    let mut wanted = Wanted::default();
    wanted.puzzle = puzzle;
    events_for(input, wanted)
}

fn events_for(input: impl Read, wanted: Wanted) -> Vec<String> {
    let mut events = Vec::new();
    let end = read(input, wanted, |event| {
        events.extend(told(event));
        ControlFlow::Continue(())
    });
    events.extend(end.err().map(|error| format!("error: {error}")));
    events
}

/// Asserts the events of `input`. An expectation that ends in `…` gives only the start of one.
#[track_caller]
fn assert_for(wanted: Option<Puzzle>, input: &str, expected: &[&str]) {
    let found = events(input.as_bytes(), wanted);
    let fits = |(found, expected): (&String, &&str)| match expected.strip_suffix('…') {
        Some(start) => found.starts_with(start),
        None => found == expected,
    };
    let agree = found.len() == expected.len() && found.iter().zip(expected).all(fits);
    assert!(agree, "{input:.300} gave {found:#?}");
}

#[track_caller]
fn assert_reads(input: &str, expected: &[&str]) {
    assert_for(None, input, expected);
}

/// Input that comes in pieces of the lengths that a function gives.
struct Pieces<'a, F>(&'a [u8], F);

impl<F: FnMut(&[u8]) -> usize> Read for Pieces<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1(self.0).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

pub const NET: &str = "  WG\n  WG\nOOGYRRWB\nOOGYRRWB\n  YB\n  YB";
pub const WCIF: &str = r#"{"events": [
    {"id": "333mbf", "rounds": [{"scrambleSets": [{"scrambles": ["R U\nF D"]}]}]},
    {"rounds": [{"scrambleSets": [{"scrambles": ["U R"],
        "extraScrambles": ["F'"]}]}], "id": "222"},
    {"id": "sq1", "rounds": [{"scrambleSets": [{"scrambles": ["(1,0) \/"], "extraScrambles": null}]}]},
    {"id": "cuboid", "rounds": [{"scrambleSets": [{"scrambles": ["R2"]}]}]}
]}"#;
pub const CSTIMER: &str = r#"{"session1":[[[0,1],"D B","",1]],"session2":[[[0,1],"R U","F F",1]],"session3":"[[[0,1],\"(0,2)/\",\"\"]]","session4":[[[0,1],"L'","",1]],"properties":{"sessionData":"{\"2\":{\"opt\":{\"scrType\":\"222eg1\"}},\"3\":{\"scr\":\"sqrs\"},\"4\":{\"opt\":{\"scrType\":\"zbll\"}}}"}}"#;
pub const TWISTY: &str = r#"Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment
"sq1";"Normal";"1";"2";"(1,0) / (3,3)";"0";""
"222";"Normal";"1";"2";"R U";"0";"the "best", so far"
"333";"OH";"1";"2";"D B";"0";"two
lines"
"222";"Normal";"1";"2";"";"0";""
"#;

#[test]
fn a_line_that_only_looks_like_something_else_is_a_cube() {
    for cube in [
        "[R, U] F",
        "[[R, U], F]",
        "[0, 2, 0, 2, 1, 1, 1, 1, 2, 3, 2, 3, 3, 5, 3, 5, 4, 4, 4, 4, 0, 5, 0, 5]",
        "[0,2,0,2] [1,1,1,1] [2,3,2,3] [3,5,3,5] [4,4,4,4] [0,5,0,5]",
        "0 2 0 2 1 1 1 1 2 3 2 3 3 5 3 5 4 4 4 4 0 5 0 5",
        "R, U, F",
        "R U, Q2 F",
        "R U // slow, but clean",
        "RUR'U'Q2FR",
        "Q2",
        "RUQ",
        "E2 R U",
        "R2. U. F.",
        "x",
        "Ｒ Ｕ",
        "WWWWRRRRGGGGYYYYOOOOBBB",
        "U: WGWG, R: RRRR, F: GYGY, D: YBYB, L: OOOO, B: WBWB",
        "(1,0)/(-3,3)/",
        "(1, 0)",
        "1,0/3,3/",
        "/",
        "//(3,0)",
        "A1B2C3D45E6F7G8H/",
    ] {
        assert_reads(cube, &[&format!("1 {cube}")]);
    }
}

#[test]
fn numbers_bullets_times_and_dates_come_off_an_entry() {
    for entry in [
        "1. R U",
        "1.R U",
        "12) R U ",
        "(3) R U",
        "[3] R U",
        "4: R U",
        "#5 R U",
        "6 R U",
        "7 - R U",
        "E1. R U",
        "- R U",
        "Extra 2: R U",
        "\"R U\",,",
        "3.45 R U",
        "1. (1:02.34+)   R U",
        "1. 24   R U",
        "1. 5.12+=1.10+2.02   R U   @2026-01-02 10:00:41 ",
        "1. (DNF(4.20)[U2, [F] @home; oh])   R U   @2026-01-02 10:00:20",
        "1. 3.45[F2 skip] R U",
    ] {
        assert_reads(entry, &["1 R U"]);
    }
    assert_reads("(3) (1,0)/\n2. 9.87   / (3,3)", &["1 (1,0)/", "2 / (3,3)"]);
    assert_reads("1. 3.45   @2026-01-02\n2.", &["1 refused: the scr…", "2 refused: the scr…"]);
}

#[test]
fn comments_rules_and_empty_rows_are_no_cubes() {
    assert_reads("# R U\n// F\n/* a */ /* b */\n,,\n```text\n-----\nR\n \t\n```", &["7 R"]);
}

#[test]
fn words_are_a_title_unless_they_follow_a_cube() {
    let titles = [
        "Group B",
        "2x2x2",
        "2026-01-02",
        "Sunday",
        "Week 3/4",
        "二阶",
        "Club, scrambles",
        "12/25",
        "Ao5: 3.45",
        "PB: 2.10",
        "EG-1",
        "FMC",
    ];
    for title in titles {
        let warning = format!("line 1: skipped \"{title}\" as a title");
        assert_reads(&format!("{title}\nR"), &[&warning, "2 R"]);
    }
    let expected = ["1 R", "2 oops", "line 4: skipped…", "5 U", "line 6: skipped…", "7 F"];
    assert_reads("R\noops\n\nRound 2\nU\nFinal:\nF", &expected);
    let prose = events("some words\n".repeat(500).as_bytes(), None);
    assert_eq!(prose[10..], ["skipped 500 lines as titles in all"]);
}

#[test]
fn a_net_with_a_slip_is_one_cube_and_spoils_no_other() {
    let short = NET.replacen("OOG", "OG", 1);
    let low = NET.replacen("OOGYRRWB\n", "", 1);
    let input = format!("{short}\n{NET}\nR\n{low}\nU");
    let (first, second) = (format!("1 {short}"), format!("7 {NET}"));
    assert_reads(&input, &[&first, &second, "13 R", &format!("14 {low}"), "19 U"]);
    for row in ["OOGY", "OOGYRRWBOOGYRRWB"] {
        let net = NET.replacen("OOGYRRWB", row, 1);
        assert_reads(&net, &[&format!("1 {net}")]);
    }
    assert_reads(&NET.replace('\n', "\n\n"), &[&format!("1 {NET}")]);
}

#[test]
fn indented_moves_with_no_net_after_them_are_moves() {
    assert_reads("  R U\n  F R\n  R'\n  R2", &["1 R U", "2 F R", "3 R'", "4 R2"]);
}

#[test]
fn a_net_without_its_indent_is_read_or_doubted() {
    let digits = "1 3\n1 3\n5 5 3 4 2 2 1 6\n5 5 3 4 2 2 1 6\n4 6\n4 6";
    for net in [&NET.replace("  ", ""), NET.trim_start(), digits] {
        assert_reads(net, &[&format!("1 {net}")]);
    }
    for rows in ["UF\nUF\nLLFDRRUB\nLLFDRRUB\nDB\nDB", "LDBR\nURUL\nDBLF\nBRDF\nFRLU\nFDUB"] {
        let slip = rows.replacen('F', "B", 1);
        let a_line = |rest: &[u8]| memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1);
        let dripped = events(Pieces(slip.as_bytes(), a_line), None);
        let doubt = "line 1: this short line and those below it were read as scrambles";
        assert!(dripped.iter().any(|event| event.starts_with(doubt)), "{dripped:?}");
        let mut wanted = Wanted::default();
        wanted.stickers = true;
        let found = events_for(format!("{rows}\n{rows}").as_bytes(), wanted);
        assert_eq!(found, [format!("1 {rows}"), format!("7 {rows}")]);
    }
}

#[test]
fn faces_with_a_slip_that_are_all_scrambles_are_doubted_in_a_file() {
    let found = events("LDBR\nURUL\nDBLB\nBRDF\nFRLU\nFDUB".as_bytes(), None);
    let doubt = "line 1: this short line and those below it were read as scrambles";
    assert!(found.iter().any(|event| event.starts_with(doubt)), "{found:?}");
}

#[test]
fn a_net_of_face_letters_with_a_slip_is_one_cube_if_a_row_is_no_scramble() {
    for net in
        ["UL\nUF\nLLFDRRUB\nLLFDRRUB\nDB\nDB", "UU\nUU\nBB\nRR\nR\nFF\nDD\nDD\nFF\nLL\nLL\nBB"]
    {
        assert_reads(
            &format!("{net}\nR2"),
            &[&format!("1 {net}"), &format!("{} R2", net.lines().count() + 1)],
        );
    }
}

#[test]
fn a_first_or_last_row_that_stands_twice_is_no_scramble() {
    let net = "  UF\n  UF\nLLFDRRUB\nLLFDRRUB\n  DB\n  DB";
    assert_reads(
        &format!("  UF\n{net}"),
        &["1 refused: this row of stickers stands twice", &format!("2 {net}")],
    );
    assert_reads(
        &format!("{net}\n  DB\nR"),
        &[&format!("1 {net}"), "7 refused: this row of…", "8 R"],
    );
}

#[test]
fn short_scrambles_of_mixed_lengths_are_no_net() {
    let list = ["R U F R", "R F B", "U D U L U D U F D", "U L U B D F B R", "R F U R", "L D", "B"];
    let pairs = "LD DR UR FU UB LR FD FB LB BU RD FL".replace(' ', "\n  ");
    assert_eq!(events(format!("  {pairs}").as_bytes(), None)[..2], ["1 LD", "2 DR"]);
    for indent in ["", "\t"] {
        let lines = list.map(|it| format!("{indent}{it}")).join("\n");
        let expected: Vec<_> = (1..).zip(list).map(|(line, it)| format!("{line} {it}")).collect();
        assert_eq!(events(lines.as_bytes(), None), expected);
    }
}

#[test]
fn the_marks_of_comments_and_rules_may_be_stickers() {
    let net = NET.replace('W', "#").replace('G', "+").replace('Y', "-");
    assert_reads(&format!("# a net\n{net}"), &[&format!("2 {net}")]);
    let stickers = "WGWGRRRRGYGYYBYBOOOOWBWB";
    assert_reads(&format!("#1 F U\n{stickers}"), &["1 F U", &format!("2 {stickers}")]);
}

#[test]
fn short_scrambles_on_three_faces_are_no_lost_net() {
    let list = ["R U F R", "U R F U", "F R U F"].repeat(4).join("\n");
    assert_eq!(events(list.as_bytes(), None).len(), 12);
}

#[test]
fn dots_may_stand_for_the_indent_of_a_large_net() {
    let net =
        "...UUU\n...UUU\n...UUU\nLLLFFFRRRBBB\nLLLFFFRRRBBB\nLLLFFFRRRBBB\n...DDD\n...DDD\n...DDD";
    assert_reads(net, &[&format!("1 {net}")]);
}

#[test]
fn a_face_of_colour_names_is_no_whole_cube_for_its_many_letters() {
    let colours = ["orange", "yellow", "green", "red", "white", "blue"];
    let faces = colours.map(|colour| [colour; 4].join(",")).join("\n");
    assert_reads(&faces, &[&format!("1 {faces}")]);
}

#[test]
fn the_last_of_several_labelled_faces_is_no_scramble() {
    for gap in [" ", "  ", "; ", "\n"] {
        let faces =
            ["top: BRBR", "right: DFU", "front: RFUL", "bottom: RDDL", "left: UULF", "back: BLFB"];
        for count in 2..=6 {
            let text = faces[6 - count..].join(gap);
            assert!(alone(&text).is_err(), "{text}");
        }
    }
    assert_reads("R U F  front: green  top: white", &["1 R U F"]);
}

#[test]
fn a_label_is_never_taken_for_a_move() {
    for entry in ["E1 R U", "B1. R U", "D2) R U", "X1: R U"] {
        let found = events(format!("F\n{entry}\nF\n{entry}").as_bytes(), None);
        assert!(
            found[1].contains("may be a label or a move") && found[3].contains("label"),
            "{found:?}"
        );
    }
    assert_reads("1 /(3,3)/\n10 /(3,0)/\nA1. R U", &["1 /(3,3)/", "2 /(3,0)/", "3 R U"]);
}

#[test]
fn a_comment_may_have_several_lines() {
    assert_reads("/* a\nR U\n*/ F\nU\n/*\nR", &["3 F", "4 U", "5 refused: this comment is never…"]);
}

#[test]
fn a_face_a_line_is_one_cube() {
    assert_reads("[[R, U], [F, D]]\nR R U F\nRUFR", &["1 [[R, U], [F, D]]", "2 R R U F", "3 RUFR"]);
    for faces in ["WGWG\nRRRR\nGYGY\nYBYB\nOOOO\nWBWB", "UUUU\nRRRR\nFFFF\nDDDD\nLLLL\nBBBB"] {
        assert_reads(&format!("{faces}\nRUFR"), &[&format!("1 {faces}"), "7 RUFR"]);
    }
}

#[test]
fn a_sheet_has_any_delimiter_and_may_lack_a_header() {
    for delimiter in [",", ";", "\t", "|"] {
        let sheet = |text: &str| text.replace(',', delimiter);
        assert_reads(
            &sheet("Scramble #,Scramble ,Solution\n1,R U,U' R'\n,,\n2,F"),
            &["2 R U", "4 F"],
        );
        assert_reads(&sheet("Bob,R U,3.45\nAnn,F,DNF"), &["1 R U", "2 F"]);
        assert_reads(&sheet("Nr,Mischung\n1,R U"), &["line 1: skipped…", "2 R U"]);
    }
    assert_reads("\"\";\"(1,0) / (3,3)\";\"2026-01-02T10:00:00.000Z\"", &["1 (1,0) / (3,3)"]);
    assert_reads("Scramble 1,Scramble 2\nR,U", &["2 R", "2 U"]);
    assert_reads("Event,Scramble\nClub night,R\nEvent,Scramble\nTotal,", &["2 R", "line 4: sk…"]);
}

#[test]
fn a_doubtful_row_is_never_read_in_silence() {
    assert_reads(
        "id,scramble\n1,R, U\n2,",
        &["2 refused: the scramble runs…", "3 refused: the scr…"],
    );
    assert_reads("R U,3.45\nR, U", &["1 R U", "2 refused: the scramble runs…"]);
    assert_reads("no,scramble,,\n1,R,U,F'", &["2 refused: the scramble runs…"]);
    assert_reads("1\tR\tU\tF'", &["1 R\tU\tF'"]);
    assert_reads("1,R,U2,F", &["1 1,R,U2,F"]);
    assert_reads("{\"scramble\":\"R\"}\n{bad", &["1 R", "2 refused: broken JSON…"]);
    assert_reads("1,R U,U' R'", &["1 refused: several columns…", "line 1: it is not clear…"]);
    assert_reads("scramble,note\nR,\nU,\"oh\nF,", &["2 R", "line 3: a quote…", "3 U", "4 F"]);
    assert_reads("scramble,note\nU,\"oh\nF,\"no\"", &["line 2: a quote…", "2 U", "3 F"]);
}

#[test]
fn a_file_that_mixes_puzzles_yields_the_wanted_one_and_counts_the_rest() {
    let (cube3, square1) = (Some(Puzzle::Cube3), Some(Puzzle::Square1));
    let others = "skipped 2 scrambles of other puzzles (3x3x3: 1, Square-1: 1)…";
    assert_reads(TWISTY, &["3 R U", "6 refused: the scramble is missing", others]);
    assert_for(cube3, TWISTY, &["4 D B", "skipped 3…"]);
    assert_for(square1, TWISTY, &["2 (1,0) / (3,3)", "skipped 3…"]);
    assert_reads(WCIF, &["3 U R", "4 F'", "skipped 3…"]);
    assert_for(cube3, WCIF, &["2 R U", "2 F D", "skipped 4…"]);
    assert_for(square1, WCIF, &["5 (1,0) /", "skipped 4…"]);
    assert_reads(CSTIMER, &["1 R U", "skipped 3…"]);
    assert_for(cube3, CSTIMER, &["1 D B", "1 L'", "skipped 2…"]);
    assert_for(square1, CSTIMER, &["1 (0,2)/", "skipped 3…"]);
    let wca = "eventId\tscramble\n333mbf\tR U|F D\n333bf\tRw\nminx\tR++ D--|R--";
    assert_for(cube3, wca, &["2 R U", "2 F D", "3 Rw", "skipped 1 scramble of another…"]);
}

#[test]
fn a_line_that_is_nearly_moves_is_no_title_and_a_title_is_no_header() {
    for line in ["Ri Ui F", "Rʻ", "R U oops F", "Rprime U F", "(1,0) / (3,x) oops"] {
        assert_reads(&format!("{line}\nU F"), &[&format!("1 {line}"), "2 U F"]);
    }
    for title in ["Scrambles, Friday", "Friday; scrambles", "Scrambles by a friend", "F2L (slow)"] {
        let list = format!("{title}\n\n1. R U // slow, but clean\n2. R U, F");
        assert_reads(&list, &["line 1: skipped…", "3 R U // slow, but clean", "4 R U, F"]);
    }
    assert_reads("Scrambles, Friday\nR U, F R", &["2 refused: the scramble runs…"]);
    assert_reads("scramble, solution\nR U, U' R'", &["2 R U"]);
}

#[test]
fn the_letter_of_a_group_is_no_move() {
    for mark in ["\t", ": ", ". ", ") ", ",", ";"] {
        let list = ["A", "B", "B", "C", "D"].map(|group| format!("{group}{mark}R U")).join("\n");
        assert_reads(&list, &["1 R U", "2 R U", "3 R U", "4 R U", "5 R U"]);
    }
    assert_reads("Group B: R U F\nGroup B: F R U", &["1 R U F", "2 F R U"]);
    assert_reads("B\tR U\nD\tF R", &["1 R U", "2 F R"]);
    assert_reads("Final\tB\t1\tR U\nFinal\tF\t2\tF R", &["1 R U", "2 F R"]);
    assert_reads("A R U\nB R U", &["1 refused: A may be…", "2 refused: B may be…"]);
}

#[test]
fn a_cube_is_found_in_a_row_whose_commas_have_no_quotes() {
    let sheet = "Time,Comment,Scramble,Date\n1.5,\"\",(1,0) / (-1,2),2026-01-02\n\
                 2.5,slow, but clean,/ (3,0) /,2026-01-02\n3.5,oh, no,R U,2026-01-02";
    assert_reads(sheet, &["2 (1,0) / (-1,2)", "3 / (3,0) /", "4 R U"]);
    assert_reads("1.5,(1,0) / (-1,2),2026-01-02", &["1 (1,0) / (-1,2)"]);
    let twisty = TWISTY.replace("so far\"", "3\"\"").replace("\"333\"", "\"222\"");
    assert_reads(&twisty, &["3 R U", "4 D B", "6 refused…", "skipped 1…"]);
}

#[test]
fn a_cell_may_hold_numbered_scrambles() {
    assert_reads("No.;Scramble;Date\n1;\"1) R U\n2) F D\n3) L\";x", &["2 R U", "2 F D", "2 L"]);
    assert_reads(r#"{"scrambles": ["2\tB R'", "3. F"]}"#, &["1 B R'", "1 F"]);
}

#[test]
fn a_scramble_outweighs_the_latest_type_of_its_session() {
    let (cube2, square1) = ("R U' F2 R' U2 F R2 U' F' R U", "(1,0)/ (-1,2)/");
    let cube3 = "F2 D' L2 B U2 R' D B2 L F' U R2 D2 B' L U' F D R'";
    for latest in ["333", "222so", "sqrs"] {
        let solves = [cube2, cube3, square1].map(|it| format!("[[0,1],{it:?}]")).join(",");
        let properties = format!(r#"{{"sessionData":{{"1":{{"scrType":"{latest}"}}}}}}"#);
        let backup = format!(r#"{{"session1":[{solves}],"properties":{properties}}}"#);
        for (puzzle, text) in Puzzle::ALL.iter().zip([cube2, cube3, square1]) {
            assert_for(Some(*puzzle), &backup, &[&format!("1 {text}"), "skipped 2…"]);
        }
    }
}

#[test]
fn a_field_such_as_state_counts_where_none_is_named_for_scrambles() {
    let stickers = "WGWGRRRRGYGYYBYBOOOOWBWB";
    let cube = format!("1 {stickers}");
    assert_reads(&format!(r#"{{"state":"done","cubes":[{{"state":"{stickers}"}}]}}"#), &[&cube]);
    assert_reads(r#"[{"state":"FL"},{"scramble":"R"}]"#, &["1 R", "line 1, [0]: skipped…"]);
    assert_reads(&format!("id,facelets\n1,{stickers}"), &[&format!("2 {stickers}")]);
}

#[test]
fn a_line_of_json_that_is_cut_anywhere_costs_one_cube() {
    let record = r#"{"time": 3.45, "scramble": "R U", "splits": [1, 2]}"#;
    for cut in 2..record.len() {
        let lines = format!("{}\n{record}\n{record}", &record[..cut]);
        assert_reads(&lines, &["1 refused: broken JSON…", "2 R U", "3 R U"]);
    }
    assert_reads(&format!("{{\"solves\": [\n{record}\n]}}"), &["2 R U"]);
}

#[test]
fn json_may_be_a_list_or_a_line_a_cube() {
    assert_reads("\n[\n\"R\",\n\"U2\"\n]", &["3 R", "4 U2"]);
    assert_reads(r#"["R", "U2"]"#, &["1 R", "1 U2"]);
    let stickers = "WGWGRRRRGYGYYBYBOOOOWBWB";
    assert_reads(&format!("{:?}", [stickers; 2]), &[format!("1 {stickers}").as_str(); 2]);
    let lines = "{\"scramble\":\"R\"}\n{\"scramble\":\"U\n{\"x\":1}\n{\"scramble\":\"F\"}";
    assert_reads(
        lines,
        &["1 R", "2 refused: broken JSON…", "3 refused: this JSON has no…", "line 3…", "4 F"],
    );
    assert_reads("\n{\n\"scrambles\": [\"R\",]\n}", &["error: line 3: broken JSON…"]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let long = "R ".repeat(LONGEST_LINE);
    assert_reads(&format!("R\r\n{long}R\r\nU"), &["1 R", "2 refused: the line is longer…", "3 U"]);
    assert_reads(&format!("id,scramble\n1,{long}\n2,U"), &["2 refused: the line is…", "3 U"]);
    let deep = format!("{}\"R U\"{}", "[".repeat(100_000), "]".repeat(100_000));
    assert_reads(&format!("{{\"a\":{deep}}}"), &["error: line 1: the JSON nests…"]);
    let last = |start: &str, byte| events(start.as_bytes().chain(io::repeat(byte)), None).pop();
    assert!(last("{\"a\":", b' ').unwrap().contains("larger than 128 MiB"));
    let open = format!("id,scramble\n1,\"R{}2,U", "\n".repeat(LONGEST_LINE));
    assert_reads(&open, &["line 2: a quote…", "2 R", "65538 U"]);
    assert!(last("PK", 0).unwrap().contains("not text"));
}

#[test]
fn json_may_have_a_line_longer_than_a_list_may() {
    let found = events(format!("{:?}", vec!["R’ U"; 40_000]).as_bytes(), None);
    assert_eq!(found, vec!["1 R’ U"; 40_000]);
}

#[test]
fn a_cube_is_answered_before_the_next_line_is_waited_for() {
    for (input, expected) in [
        ("R\n", "read|1 R|pause|read"),
        ("R!\n", "read|1 R!|pause|read"),
        ("  R2\n", "read|1 R2|pause|read"),
        ("{\"scramble\":\"R\"}\n", "read|1 R|pause|read"),
        ("id,scramble\n1,R\n", "read|pause|read|2 R|pause|read"),
    ] {
        let log = RefCell::new(Vec::new());
        let a_line = |rest: &[u8]| {
            log.borrow_mut().push("read".to_owned());
            memchr::memchr(b'\n', rest).map_or(0, |end| end + 1)
        };
        let take = |event: Event| {
            log.borrow_mut().push(told(event).unwrap_or("pause".into()));
            ControlFlow::Continue(())
        };
        read(Pieces(input.as_bytes(), a_line), Wanted::default(), take).unwrap();
        assert_eq!(log.into_inner().join("|"), format!("pause|{expected}"));
    }
}

#[test]
fn damaged_input_reads_the_same_however_it_arrives() {
    let list = "Title\r\n1. 3.45[a]   R U’   @2026\r\n\r\n(2) F // x\r\n";
    let marks = ["\"", ",", ";", "\n", "\r", "[", "]", "{", "}", "(", "  ", "’", "//", "\\", "1."];
    let mut rng = fastrand::Rng::with_seed(3);
    for sample in [WCIF, CSTIMER, TWISTY, list].repeat(400) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..bytes.len());
            let end = bytes.len().min(at + rng.usize(..4));
            bytes.splice(at..end, rng.choice(marks).unwrap().bytes());
        }
        let dripped = events(Pieces(&bytes, |_: &[u8]| rng.usize(1..9)), None);
        assert_eq!(dripped, events(&bytes[..], None), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn stickers_in_cells_are_one_cube_and_no_sheet() {
    let faces = "w,o,o,r\nb,w,o,w\nw,y,y,y\ng,g,y,r\nr,g,o,r\nb,g,b,b";
    let net =
        ",,Ye,Rd\n,,Ye,Rd\nOr,Or,Rd,Gr,Gr,Gr,Bu,Or\nOr,Or,Rd,Gr,Gr,Gr,Bu,Or\n,,Wh,Wh\n,,Wh,Wh";
    let labelled = "Top face: WGWG\nRight face: RRRR\nFront face: GYGY\nBottom face: YBYB\n\
        Left face: OOOO\nBack face: WBWB";
    let paired = "U: WGWG  R: RRRR\nF: GYGY  D: YBYB\nL: OOOO  B: WBWB";
    for cube in [faces, &faces.replace(',', "\t"), net, labelled, paired] {
        assert_reads(cube, &[&format!("1 {cube}")]);
    }
}

#[test]
fn a_face_with_a_slip_in_its_label_is_no_scramble() {
    let faces = "top: WGWG\nright: RRRR\nfront: GYGY\nbotom: YBYB\nleft: OOOO\nback: WBWB";
    assert_reads(faces, &["1 refused: these rows of stickers…"]);
}

#[test]
fn a_comment_alone_in_a_cell_is_no_solved_cube() {
    assert_reads("n,scramble\n1,// lost", &["2 refused: the scramble is missing"]);
}

#[test]
fn a_row_added_to_pockets_own_sheet_is_no_solved_cube() {
    let sheet = |row| {
        format!("puzzle,input,line,solution,length,optimal,error\n2x2x2,R,1,R',1,true,\n{row}")
    };
    assert_reads(&sheet("2x2x2,,2,,0,true,"), &["2 R", "3 "]);
    assert_reads(&sheet(",,-,,moves,,"), &["2 R", "3 refused: the scramble is missing"]);
    assert_reads(&sheet("Total,,1,,1,,"), &["2 R", "line 3: skipped…"]);
    assert_reads("input,line,face\n,1,0\n,,9", &["2 ", "3 refused: the scramble is missing"]);
}

#[test]
fn a_net_of_face_letters_needs_no_last_line_break() {
    let net = "UF\nUF\nLLFDRRUB\nLLFDRRUB\nDB\nDB";
    assert_reads(net, &[&format!("1 {net}")]);
}

#[test]
fn a_title_with_a_delimiter_never_leaves_a_fragment() {
    assert_reads("Scrambles; round 1\nR U; F R", &["2 refused: the scramble runs over…"]);
    assert_reads("Friday, scrambles\nF, R U", &["2 refused: the scramble runs over…"]);
    assert_reads("Group, scramble\nF, R U", &["2 R U"]);
}

#[test]
fn a_title_that_names_scrambles_gives_way_to_the_header_below_it() {
    for title in ["Scrambles, Friday", "Scrambles,Friday", "Scrambles,,", "Friday, scrambles"] {
        for between in ["", ",,\n", "Round 1,,\n"] {
            let sheet = format!("{title}\n{between}Solution,No.,Scramble\nU' R',1,R U\nF',2,F");
            let mut found = events(sheet.as_bytes(), None);
            found.retain(|event| !event.contains("as a title"));
            let line = 3 + between.lines().count();
            assert_eq!(found, [format!("{line} R U"), format!("{} F", line + 1)], "{sheet}");
        }
    }
    assert_reads(
        "Friday, scrambles\n1. (6, 3) / (0,-3)",
        &["line 1: skipped…", "2 (6, 3) / (0,-3)"],
    );
    assert_reads(
        "Friday, scrambles\n1. (0, 3) / (3,6)    1/2/2026, 10:00",
        &["line 1: skipped…", "2 (0, 3) / (3,6)"],
    );
    assert_reads("Scrambles, Friday\n\"3.45\",\"R U\"", &["line 1: skipped…", "2 R U"]);
}

#[test]
fn a_header_outlasts_a_bad_first_row() {
    let stickers = "WGWGRRRRGYGYYBYBOOOOWBWB";
    let sheet = format!("n,goal,state\n1,,WGW\n2,UUUURRRRFFFFDDDDLLLLBBBB,{stickers}");
    assert_eq!(events(sheet.as_bytes(), None).pop(), Some(format!("3 {stickers}")));
    assert_reads("#,Solution,Scramble\n#1,U' R',R U", &["2 R U"]);
    assert_reads("n,scramble,alg\nScramble 1,R2 Q,F\nScramble 2,R U,U' R'", &["2 R2 Q", "3 R U"]);
    for header in ["Scramble,Cross,F2L", "Scramble,F2L 1,F2L 2", "Scramble,FB,SB"] {
        assert_reads(&format!("{header}\nR U,1.2,5.1"), &["2 R U"]);
    }
    for first in ["#N/A", "/* x", "a\0"] {
        assert_reads(&format!("n,scramble\n{first},R U\n2,F"), &["2 R U", "3 F"]);
    }
    assert_reads("scramble, time, solution\nR Q, 3.45, F R\nU, 4.5, U'", &["2 R Q", "3 U"]);
}

#[test]
fn a_cell_that_spells_moves_is_no_part_of_the_cube_if_it_has_its_own_column() {
    assert_reads("Solution; Scramble; No.\nF R; R U // ok; 1", &["2 R U // ok"]);
    assert_reads("3.45;R U;26-01-02T10:00\n4.5;F;x", &["1 R U", "2 F"]);
    assert_reads("Time, Scramble, Name\n3.45, U F, Lu", &["2 U F"]);
    assert_reads("R F' U,A\nF2 U',B", &["1 R F' U", "2 F2 U'"]);
    assert_reads("\"+2\",\"PB\",\"U' F\"\n\"\",\"\",\"R\"", &["1 U' F", "2 R"]);
    assert_reads("A,R2 (U\nB,F R2", &["1 R2 (U", "2 F R2"]);
}

#[test]
fn a_stray_delimiter_within_a_move_leaves_no_fragment() {
    for row in ["1;R U;' F R", "1;R U;2 F R", "1;(0,3) / (0,6); / (3,6)"] {
        assert_reads(&format!("n;scramble\n{row}"), &["2 refused: the scramble runs…"]);
    }
}

#[test]
fn a_groups_letter_may_have_a_number_or_brackets() {
    assert_reads("A1\tR U\nA2\tU F\nB1\tF R\nB2\tR F", &["1 R U", "2 U F", "3 F R", "4 R F"]);
    assert_reads("(A) R U\n(B) U F", &["1 R U", "2 U F"]);
    assert_reads("A1 R U\nB1 U F", &["1 refused: A1 may be…", "2 refused: B1 may be…"]);
    assert_reads("R U2\nR2\tU F'", &["1 R U2", "2 refused: R2 may be…"]);
    assert_reads("U2: [R' D R, U]", &["1 U2: [R' D R, U]"]);
}

#[test]
fn moves_with_their_primes_spelt_out_are_no_title() {
    for line in ["ri ui f", "RiUiF", "R prime U prime F", "Rprime Uprime F", "{scramble: 'R'}"] {
        assert_reads(&format!("{line}\nU F"), &[&format!("1 {line}"), "2 U F"]);
    }
    assert_reads("Build drill\nU F", &["line 1: skipped…", "2 U F"]);
}

#[test]
fn an_array_of_single_moves_is_one_scramble() {
    assert_reads(r#"{"scramble": ["R", "U'", "F2"]}"#, &["1 R U' F2"]);
    assert_reads(r#"{"scrambles": [["R", "U'"], ["F2", "R"]]}"#, &["1 R U'", "1 F2 R"]);
    assert_reads(r#"{"scrambles": ["R", "U'"]}"#, &["1 R", "1 U'"]);
    assert_reads(r#"["R", "U'", "F"]"#, &["line 1: each move…", "1 R", "1 U'", "1 F"]);
}

#[test]
fn an_array_may_hold_several_arrays_of_stickers_or_of_moves() {
    let state = "[0,2,0,2,1,1,1,1,2,3,2,3,3,5,3,5,4,4,4,4,0,5,0,5]";
    assert_reads(&format!("[{state}, {state}]"), &[format!("1 {state}").as_str(); 2]);
    let moves = "F' R2 F R' U' F U2 F R U' F2 R";
    let array = format!("{:?}", moves.split(' ').collect::<Vec<_>>()).replace("\\'", "'");
    assert_reads(
        &format!(r#"{{"scrambles": [{array}, {array}]}}"#),
        &[format!("1 {moves}").as_str(); 2],
    );
}

#[test]
fn a_lone_brace_among_lines_of_json_costs_one_cube() {
    let record = r#"{"scramble": "R"}"#;
    assert_reads(&format!("{{\n{record}\n{record}"), &["1 refused: broken JSON…", "2 R", "3 R"]);
}

#[test]
fn other_events_in_a_session_are_counted_and_not_answered() {
    let bigger = "Rw U2 Fw' R Uw2 B L2 ".repeat(6);
    for other in ["R U' L B' R' U L' B R", "U L' B R' U L R' B u' l", "UR3+ ALL1+", &bigger] {
        let backup = format!(
            r#"{{"session1":[[[0,1],"{other}"],[[0,1],"R U"]],"properties":{{"sessionData":{{"1":{{"scrType":"222so"}}}}}}}}"#
        );
        assert_reads(&backup, &["1 R U", "skipped 1 scramble of another puzzle…"]);
    }
    let by_cube = r#"[{"cube":"Skewb","scramble":"R L"}, {"cube":"2x2","scramble":"R U"}]"#;
    assert_reads(by_cube, &["1 R U", "skipped 1 scramble…"]);
    assert_reads("id,cube\n7,444400005555111122223333", &["2 444400005555111122223333"]);
    assert_reads("type,scramble\nSkewb,R L\n2x2,R U", &["3 R U", "skipped 1 scramble…"]);
}
