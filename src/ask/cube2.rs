//! Questions about the 2x2x2.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::algs::{Algs, CaseAlgs, Subject};
use super::answer::{Answer, Entry};
use super::cases;
use super::folder::{Folder, Stored};
use super::histogram::Histogram;
use super::options::{Options, invalid, parsed, unsupported};
use super::refusal::{Kind, Refusal};
use super::review::Review;
use super::scramble::{Scramble, Scrambles};
use super::slots::Slots;
use super::solution::{Moves, Solution, Solved};
use super::steps;
use crate::cube2::{
    self, Case, CaseSet, Goal, OneLook, Pattern, Repertoire, ScrambleError, ScrambleOptions,
};
use crate::notation::counted;
use crate::{Cube, Puzzle, Rules, Setting, SolveError, Suggestion, Table, f2l};

/// How many algorithms of each length are listed without the option `all`.
const FEW: usize = 4;

/// The rules that the options ask for.
pub(super) fn check(options: &Options) -> Result<Rules, Refusal> {
    #[cfg(feature = "ask")]
    if options.robot.is_some() {
        return Err(super::robot::not_here());
    }
    if let Some(moves) = &options.moves
        && moves.parse::<f2l::MoveSet>().is_ok()
    {
        let refusal = invalid("moves", moves, "those are sequences of F2L");
        return Err(refusal.suggesting(Suggestion::set("puzzle", Puzzle::F2l.name())));
    }
    let (moves, goal) = (parsed("moves", &options.moves)?, goal(options)?);
    let metric = options.metric()?.unwrap_or_default();
    Rules::new(metric, moves.unwrap_or_default(), goal)
        .map_err(|why| Refusal::new(Kind::InvalidOption, why))
}

/// The goal that the options name or show.
pub(super) fn goal(options: &Options) -> Result<Goal, Refusal> {
    let Some(text) = &options.goal else { return Ok(Goal::Solved) };
    if options.goal_is("cube-shape") || steps::named_by(options).is_some() {
        return Err(unsupported(Setting::new("goal", text), Puzzle::Cube2.noun()));
    }
    match text.parse() {
        Ok(Goal::Pattern(_)) | Err(_) => options.read_goal(Pattern::read).map(Goal::Pattern),
        Ok(named) => Ok(named),
    }
}

/// Refuses a pattern. There are too many to keep a file for each, and their tables are soon built.
pub(super) fn stored(goal: Goal) -> Result<Goal, Refusal> {
    match goal {
        Goal::Pattern(_) => Err(Refusal::new(Kind::Unsupported, "a pattern's table is not stored")),
        named => Ok(named),
    }
}

/// The refusal of a cube that `who`, such as some moves, cannot take to the goal.
pub(super) fn out_of_reach(who: impl Display, goal: Goal) -> Refusal {
    let message = match goal {
        Goal::Solved => format!("{who} cannot solve this cube as it is held"),
        Goal::Pattern(_) => format!("{who} cannot take this cube, as it is held, to the pattern"),
        _ => format!("{who} cannot solve this cube as it is held, even as far as the goal {goal}"),
    };
    Refusal::new(Kind::NoneExists, message)
}

/// The 2x2x2's tables in memory.
#[derive(Default)]
pub(super) struct Loaded {
    tables: Slots<Rules, Table>,
    reviewer: OnceLock<Arc<OneLook>>,
}

impl Loaded {
    pub fn table(&self, folder: &Folder, rules: Rules) -> Arc<Table> {
        self.tables.get(rules, || {
            // A web page has no files, and is spared the download of what names them.
            if cfg!(target_os = "unknown") || stored(rules.goal()).is_err() {
                return Table::build_with(rules);
            }
            let name = Table::file_name(rules);
            folder.open(&name, |path| Table::open_with(path, rules)).unwrap_or_else(|| {
                folder.keep(&name, Table::build_with(rules), |table, path| table.save(path))
            })
        })
    }

    pub fn reviewer(&self) -> Arc<OneLook> {
        Arc::clone(self.reviewer.get_or_init(Arc::default))
    }
}

/// What nearly every cube of a batch gets: one shortest solution, and no doubt. One answer serves
/// them all in turn, since to make and drop one takes half as long as to solve a cube.
pub(super) struct UsualAnswer<'a> {
    pub answer: Answer<'a, Solved>,
}

impl<'a> UsualAnswer<'a> {
    pub fn new(rules: Rules) -> UsualAnswer<'a> {
        let (puzzle, entry) = (Puzzle::Cube2, Entry::from(""));
        let outcome = Ok(optimal(rules, Cube::SOLVED, cube2::Solution::EMPTY));
        UsualAnswer { answer: Answer { puzzle, entry, outcome, doubt: None, scan: None } }
    }

    /// Makes it the answer to another cube, and gives the place for that cube's solution.
    #[inline(always)]
    pub fn turns_for(&mut self, entry: &Entry<'a>, cube: &Cube) -> &mut cube2::Solution {
        let moves = self.answer.outcome.as_mut().map(|solved| &mut solved.best.moves);
        let Ok(Moves::Cube2(start, turns)) = moves else { unreachable!("it was made so") };
        *start = *cube;
        self.answer.entry = *entry;
        turns
    }
}

/// The answer that is one shortest solution.
fn optimal(rules: Rules, cube: Cube, turns: cube2::Solution) -> Solved {
    Solved::one(Solution {
        moves: Moves::Cube2(cube, turns),
        metric: rules.metric(),
        optimal: true,
    })
}

/// The answer for `cube`, given what `table` has found for it alone or among many.
#[inline]
pub(super) fn solved(
    table: &Table,
    options: &Options,
    cube: Cube,
    found: Result<cube2::Solution, SolveError>,
) -> Result<Solved, Refusal> {
    let (rules, refuse) = (table.rules(), |error| refusal(error, table.rules()));
    let best = found.map_err(refuse)?;
    let solution = |turns: cube2::Solution| Solution {
        moves: Moves::Cube2(cube, turns),
        metric: rules.metric(),
        optimal: turns.length() == best.length(),
    };
    if !options.lists() {
        return Ok(optimal(rules, cube, best));
    }
    let room = options.max_length.map_or(usize::MAX, |most| most.saturating_sub(best.length()));
    let all = table.solutions(&cube, options.extra.unwrap_or(0).min(room)).map_err(refuse)?;
    Ok(Solved::list(all.into_iter().map(solution).collect()))
}

pub(super) fn refusal(error: SolveError, rules: Rules) -> Refusal {
    match error {
        SolveError::Unreachable => {
            out_of_reach(format!("the moves {}", rules.moves()), rules.goal())
        }
        SolveError::NoSuchColour(_) | SolveError::OtherColours => {
            Refusal::new(Kind::NoneExists, error)
        }
        SolveError::TooManySolutions => Refusal::new(Kind::TooLarge, error),
        SolveError::DamagedTable => Refusal::new(Kind::Table, error),
    }
}

pub(super) fn scrambles(
    options: &Options,
    rules: Rules,
    (count, seed): (usize, u64),
) -> Result<Scrambles<'static>, Refusal> {
    let wanted = ScrambleOptions {
        metric: options.metric()?,
        moves: options.moves.is_some().then_some(rules.moves()),
        depth: options.depth,
        goal: rules.goal(),
        cases: options.case.as_deref().map(cases::listed).transpose()?.unwrap_or_default(),
    };
    let scrambler = cube2::Scrambler::new(&wanted, seed).map_err(|error| match error {
        ScrambleError::Rules(_) => Refusal::new(Kind::InvalidOption, error),
        ScrambleError::TooDeep { .. } | ScrambleError::NoSuchCase => {
            Refusal::new(Kind::NoneExists, error)
        }
    })?;
    let scramble = |it: cube2::Scramble| {
        let scramble = Scramble::new(Puzzle::Cube2, it, it.cube().stickers(), Some(it.distance()));
        Ok(Scramble { case: it.case().map(|case| case.to_string()), ..scramble })
    };
    Ok(Box::new(scrambler.take(count).map(scramble)))
}

pub(super) fn review(
    planner: &OneLook,
    options: &Options,
    own: Option<&Repertoire>,
    cube: Cube,
) -> Result<Review, Refusal> {
    let extra = options.lists().then(|| options.extra.unwrap_or(0));
    Review::of_cube2(planner, &cube, extra, own).map_err(|error| refusal(error, Rules::default()))
}

pub(super) fn histogram(rules: Rules) -> Histogram {
    let (goal, moves, metric) = (rules.goal(), rules.moves(), rules.metric());
    let title = format!("2x2x2: distance to {goal} with {moves} in {metric}");
    Histogram::new(title, cube2::Histogram::of(rules).counts())
}

pub(super) fn antipodes(rules: Rules) -> Scrambles<'static> {
    let histogram = cube2::Histogram::of(rules);
    let distance = histogram.counts().len() - 1;
    // The chosen moves can make a state that they solve, but not every one whose face they build.
    let table =
        Table::build_with(if rules.goal() == Goal::Solved { rules } else { Rules::default() });
    Box::new(histogram.antipodes().map(move |cube| {
        let scramble = table.solve(&cube).map_err(|error| refusal(error, rules))?.inverse();
        let state = scramble.turns().iter().fold(Cube::SOLVED, |cube, &turn| cube.after(turn));
        Ok(Scramble::new(Puzzle::Cube2, scramble, state.stickers(), Some(distance)))
    }))
}

pub(super) fn algs(
    folder: &Folder,
    options: &Options,
    rules: Rules,
    name: &str,
) -> Result<Algs, Refusal> {
    let (cases, metric, moves) = (cases::listed(name)?, rules.metric(), rules.moves());
    let sheet =
        |alike: &[Case]| Ok((alike[0].set(), cube2::Sheet::new(alike[0].set(), metric, moves)?));
    let sheets: Result<BTreeMap<CaseSet, _>, cube2::RulesError> =
        cases.chunk_by(|a, b| a.set() == b.set()).map(sheet).collect();
    let sheets = sheets.map_err(|why| Refusal::new(Kind::InvalidOption, why))?;
    let table = Table::build();
    let for_case = |&case: &Case| {
        let (finder, extra) = (&sheets[&case.set()], options.extra.unwrap_or(0));
        let found = if options.all {
            finder.algorithms(case, extra)
        } else {
            finder.easiest(case, extra, FEW)
        };
        let listed = match found {
            Err(SolveError::Unreachable) => Vec::new(),
            all => all?,
        };
        let setup = table.solve(&case.cube())?.inverse();
        let algs = CaseAlgs::new(case, setup, listed.iter().map(|it| (it, it.solution().length())));
        Ok(CaseAlgs { moves: Some(moves.to_string()), metric: Some(metric), ..algs })
    };
    let found: Result<Vec<CaseAlgs>, SolveError> = cases.par_iter().map(for_case).collect();
    let found = found.map_err(|error| refusal(error, rules))?;

    let unsolved = found.iter().filter(|case| case.algs.is_empty()).count();
    let all = counted(cases.len(), "case", "cases");
    let complaint = format!("the moves {moves} give no algorithm for {unsolved} of {all}");
    if unsolved == cases.len() {
        return Err(Refusal::new(Kind::NoneExists, complaint));
    } else if unsolved > 0 {
        folder.warn(complaint);
    }
    let sets = sheets.keys().map(CaseSet::to_string).collect::<Vec<_>>().join(", ");
    let title = format!("{sets}: shortest algorithms with {moves} in {metric}");
    Ok(Algs { title, cases: found, remark: None, subject: Subject::Cube2(cases) })
}

pub(super) fn build(folder: &Folder, rules: Rules) -> Result<Stored, Refusal> {
    stored(rules.goal())?;
    let table = Table::build_with(rules);
    folder.store(&Table::file_name(rules), &table, table.states(), |table, path| table.save(path))
}

pub(super) fn verify(folder: &Folder, rules: Rules) -> Result<Stored, Refusal> {
    stored(rules.goal())?;
    folder.verify(&Table::file_name(rules), "every entry proved right", |path| {
        Ok(Table::verify(path, rules)?.states())
    })
}
