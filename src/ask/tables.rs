//! A method for each command, which hands the question to its puzzle.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fmt};

use super::algs::Algs;
use super::answer::{Answer, Entry};
use super::cube3::Goal;
use super::folder::{Event, Folder, Location, Stored};
use super::histogram::Histogram;
use super::options::Options;
use super::question::{Question, compiled};
use super::refusal::{Kind, Refusal};
use super::review::Review;
use super::scramble::Scrambles;
use super::solution::Solved;
use super::{cube2, cube3, f2l, square1, steps};
use crate::cube2::Batch;
use crate::store::inventory::TableFile;
use crate::{Cube, Puzzle, Suggestion};

/// The tables of every puzzle, in a folder or in memory alone. Threads may share it.
///
/// A table is opened when a question first needs it. One that is missing is built and stored, and
/// one that is damaged is rebuilt. If it cannot be stored, it serves from memory.
pub struct Tables {
    folder: Arc<Folder>,
    cube2: cube2::Loaded,
    cube3: cube3::Loaded,
    steps: Arc<steps::Loaded>,
    square1: square1::Loaded,
    f2l: f2l::Loaded,
    #[cfg(feature = "ask")]
    robot: super::robot::Loaded,
}

impl Tables {
    /// Tables that are kept in `folder`. Without one they are kept where the program keeps them:
    /// in the folder that `POCKET_DB` names, or else in `pocket` under the user's cache folder.
    pub fn stored(folder: Option<PathBuf>) -> Tables {
        let named = [folder, env::var_os("POCKET_DB").map(PathBuf::from)];
        let named = named.into_iter().flatten().find(|folder| !folder.as_os_str().is_empty());
        let folder = named.or_else(|| Some(dirs::cache_dir()?.join("pocket")));
        Tables::at(folder.map_or(Location::NoCache, Location::Folder))
    }

    /// Tables that touch no file.
    pub fn in_memory() -> Tables {
        Tables::at(Location::Memory)
    }

    fn at(location: Location) -> Tables {
        let (cube2, cube3, steps, square1, f2l) = Default::default();
        let folder = Folder { location, watch: Box::new(|_| ControlFlow::Continue(())) };
        Tables {
            folder: Arc::new(folder),
            cube2,
            cube3,
            steps,
            square1,
            f2l,
            #[cfg(feature = "ask")]
            robot: Default::default(),
        }
    }

    /// Sets the callback that hears of warnings and progress, and that can stop a search or a
    /// build. It is called on the thread that asked the question.
    #[must_use]
    pub fn watched(
        mut self,
        watch: impl Fn(Event) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Tables {
        self.folder =
            Arc::new(Folder { location: self.folder.location.clone(), watch: Box::new(watch) });
        self
    }

    /// Solves one cube.
    pub fn solve<'a>(&self, question: &Question, entry: Entry<'a>) -> Answer<'a, Solved> {
        let (folder, options, reading) = (&*self.folder, question.options(), question.reading);
        question.read_as(question.puzzle_of(entry), entry, |puzzle, text| {
            #[cfg(feature = "ask")]
            if let Some(robot) = &question.robot {
                let solved =
                    self.robot.solve((folder, &self.cube3), robot, puzzle, (text, reading))?;
                return solved.within(options.max_length);
            }
            let solved = match compiled(puzzle)? {
                Puzzle::Cube2 => {
                    let (rules, cube) = (question.cube2.clone()?, Cube::read(text, reading)?);
                    let table = self.cube2.table(folder, rules);
                    cube2::solved(&table, options, cube, table.solve(&cube))?
                }
                Puzzle::Cube3 => {
                    let (goal, cube) =
                        (question.cube3.clone()?, crate::cube3::Cube::read(text, reading)?);
                    match goal {
                        Goal::Whole(goal) => self.cube3.solve(folder, options, goal, cube)?,
                        Goal::Step(step) => self.steps.solve(folder, options, step, cube)?,
                    }
                }
                Puzzle::Square1 => {
                    let goal = question.square1.clone()?;
                    self.square1.solve(folder, options, goal, question.read_square1(text)?)?
                }
                Puzzle::F2l => self
                    .f2l
                    .solve(question.f2l.clone()?, crate::cube3::Cube::read(text, reading)?)?,
            };
            solved.within(options.max_length)
        })
    }

    /// Gives `take` what [`Tables::solve`] gives for each cube, in order, but faster: 2x2x2s that
    /// follow one another walk through their table together. It uses the calling thread.
    ///
    /// # Errors
    ///
    /// The first error of `take`, after which nothing more is solved.
    pub fn solve_many<'a, E>(
        &self,
        question: &Question,
        mut entries: &[Entry<'a>],
        mut take: impl FnMut(Answer<'a, Solved>) -> Result<(), E>,
    ) -> Result<(), E> {
        while !entries.is_empty() {
            entries = &entries[self.solve_first(question, entries, |it| take(it.clone()))?..];
        }
        Ok(())
    }

    /// One step of [`Tables::solve_many`], after which the caller can show what it has. It answers
    /// the leading 2x2x2s, which take under a microsecond each, or else the first cube alone, which
    /// may take hours. It tells how many it answered.
    ///
    /// # Errors
    ///
    /// As [`Tables::solve_many`].
    pub fn solve_first<'a, E>(
        &self,
        question: &Question,
        entries: &[Entry<'a>],
        mut take: impl FnMut(&Answer<'a, Solved>) -> Result<(), E>,
    ) -> Result<usize, E> {
        let Some(&first) = entries.first() else { return Ok(0) };
        let (options, most) = (question.options(), entries.len());
        let mut read = (Vec::with_capacity(most), Vec::with_capacity(most));
        if !options.lists() && question.cube2.is_ok() {
            read.extend(entries.iter().map_while(|&entry| question.read_bare_cube2(entry)));
        }
        let (cubes, are_plain) = read;
        let (Ok(rules), 1..) = (&question.cube2, cubes.len()) else {
            return take(&self.solve(question, first)).map(|()| 1);
        };
        let table = self.cube2.table(&self.folder, *rules);
        let (mut batch, mut usual) = (Batch::new(&table, &cubes), cube2::UsualAnswer::new(*rules));
        for ((entry, cube), is_plain) in entries.iter().zip(&cubes).zip(are_plain) {
            let turns = usual.turns_for(entry, cube);
            match batch.solve_next(turns) {
                Ok(()) if is_plain && options.max_length.is_none() => take(&usual.answer)?,
                found => take(&question.answer(Puzzle::Cube2, *entry, Ok(entry.text), |_| {
                    let found = found.map(|()| *turns);
                    cube2::solved(&table, options, *cube, found)?.within(options.max_length)
                }))?,
            }
        }
        Ok(cubes.len())
    }

    /// The 2x2x2's complete table for this question, which has every state by index.
    ///
    /// # Errors
    ///
    /// If the question is about another puzzle.
    pub fn table(&self, question: &Question) -> Result<Arc<crate::Table>, Refusal> {
        match puzzle(question)? {
            Puzzle::Cube2 => Ok(self.cube2.table(&self.folder, question.cube2.clone()?)),
            other @ (Puzzle::Cube3 | Puzzle::Square1 | Puzzle::F2l) => {
                Err(Refusal::no_command("a table of all states", other))
            }
        }
    }

    /// What reviews cubes for this question.
    ///
    /// # Errors
    ///
    /// If the puzzle has no reviews.
    pub fn reviewer(&self, question: &Question) -> Result<Reviewer, Refusal> {
        let cube2 = match puzzle(question)? {
            Puzzle::Cube2 => Some(self.cube2.reviewer()),
            Puzzle::Cube3 => lists_nothing(question.options()).map(|()| None)?,
            other @ (Puzzle::Square1 | Puzzle::F2l) => {
                return Err(Refusal::no_command("review", other));
            }
        };
        let steps = (Arc::clone(&self.folder), Arc::clone(&self.steps));
        Ok(Reviewer { question: question.clone(), cube2, steps })
    }

    /// Scrambles for states that are drawn uniformly.
    ///
    /// # Errors
    ///
    /// If the puzzle has no scrambles, or if no state fits the options.
    pub fn scrambles(&self, question: &Question) -> Result<Scrambles<'_>, Refusal> {
        let (folder, options) = (&self.folder, question.options());
        let draws @ (count, seed) =
            (options.count.unwrap_or(1), options.seed.unwrap_or_else(|| fastrand::u64(..)));
        match puzzle(question)? {
            Puzzle::Cube2 => cube2::scrambles(options, question.cube2.clone()?, draws),
            Puzzle::Cube3 => match question.cube3.clone()? {
                Goal::Whole(goal) => {
                    goal.check_for_scrambles()?;
                    let mut scrambler = crate::cube3::Scrambler::new(seed);
                    self.cube3.scrambles(folder, (count, None), move || Ok(scrambler.cube()))
                }
                Goal::Step(step) => {
                    let draw = self.steps.drawer(folder, options, step, seed)?;
                    self.cube3.scrambles(folder, (count, options.depth), draw)
                }
            },
            Puzzle::Square1 => Ok(self.square1.scrambles(folder, draws)),
            Puzzle::F2l => Err(Refusal::new(Kind::Unsupported, "F2L has no scrambles of its own")
                .suggesting(Suggestion::set("puzzle", Puzzle::Cube3.name()))),
        }
    }

    /// The number of states at each distance from the goal.
    ///
    /// # Errors
    ///
    /// If there are too many to count, or too many for this machine's memory.
    pub fn histogram(&self, question: &Question) -> Result<Histogram, Refusal> {
        #[cfg(feature = "ask")]
        if let (Some(robot), Puzzle::Cube2) = (&question.robot, puzzle(question)?) {
            return robot.histogram();
        }
        match puzzle(question)? {
            Puzzle::Cube2 => Ok(cube2::histogram(question.cube2.clone()?)),
            Puzzle::Cube3 => match question.cube3.clone() {
                Ok(Goal::Step(step)) => steps::histogram(question.options(), step),
                _ => Err(Refusal::new(Kind::Unsupported, "the 3x3x3 has too many states to count")
                    .suggesting(Suggestion::set("puzzle", Puzzle::F2l.name()).when("for F2L"))),
            },
            Puzzle::Square1 => square1::histogram(question.square1.clone()?),
            Puzzle::F2l => f2l::histogram(&self.folder, question.f2l.clone()?),
        }
    }

    /// A scramble for each state at the greatest distance from the goal.
    ///
    /// # Errors
    ///
    /// If the puzzle's farthest states are not known, or as [`Tables::histogram`].
    pub fn antipodes(&self, question: &Question) -> Result<Scrambles<'_>, Refusal> {
        match puzzle(question)? {
            Puzzle::Cube2 => Ok(cube2::antipodes(question.cube2.clone()?)),
            Puzzle::F2l => f2l::antipodes(&self.folder, question.f2l.clone()?),
            other @ (Puzzle::Cube3 | Puzzle::Square1) => {
                Err(Refusal::no_command("a list of antipodes", other))
            }
        }
    }

    /// The shortest algorithms for `what`: a set of 2x2x2 cases such as `cll`, one of its shapes or
    /// cases, an algorithm that solves one, or several with commas between; or a Square-1 effect
    /// such as `(UF UB)`.
    ///
    /// # Errors
    ///
    /// If `what` is none of those, or if the moves solve none of its cases.
    pub fn algs(&self, question: &Question, what: &str) -> Result<Algs, Refusal> {
        let (folder, options) = (&self.folder, question.options());
        // An algorithm may start with a bracket too: `(U2) R U R'`.
        let letters =
            |it: &str| it.trim_start().chars().take_while(char::is_ascii_alphabetic).count();
        let is_effect = what
            .trim_start()
            .strip_prefix('(')
            .is_some_and(|it| letters(it) != 1 && !it.contains('\''));
        let implied = if is_effect { Puzzle::Square1 } else { Puzzle::Cube2 };
        match compiled(question.puzzle().unwrap_or(implied))? {
            Puzzle::Cube2 => cube2::algs(folder, options, question.cube2.clone()?, what),
            Puzzle::Square1 => {
                question.square1.clone().and_then(|_| self.square1.algs(folder, options, what))
            }
            other @ (Puzzle::Cube3 | Puzzle::F2l) => Err(Refusal::no_command("algs", other)),
        }
    }

    /// Builds the question's table anew, and stores it.
    ///
    /// # Errors
    ///
    /// If the question has no stored table, or if the table cannot be built or written.
    pub fn build(&self, question: &Question) -> Result<Stored, Refusal> {
        #[cfg(feature = "ask")]
        if let Some(size) = super::proofs::size(question.options(), puzzle(question)?)? {
            return super::proofs::build(&self.folder, size, cube3::build);
        }
        #[cfg(feature = "ask")]
        if let (Some(robot), Puzzle::Cube2) = (&question.robot, puzzle(question)?) {
            return robot.build(&self.folder);
        }
        match puzzle(question)? {
            Puzzle::Cube2 => cube2::build(&self.folder, question.cube2.clone()?),
            Puzzle::Cube3 => match question.cube3.clone()? {
                Goal::Whole(_) => cube3::build(&self.folder),
                Goal::Step(step) => steps::build(&self.folder, step),
            },
            Puzzle::Square1 => square1::build(&self.folder, question.square1.clone()?),
            Puzzle::F2l => f2l::build(&self.folder, question.f2l.clone()?),
        }
    }

    /// Checks every entry of the question's stored table, and changes nothing.
    ///
    /// # Errors
    ///
    /// If the table is missing, or if any entry is wrong.
    pub fn verify(&self, question: &Question) -> Result<Stored, Refusal> {
        #[cfg(feature = "ask")]
        if let Some(size) = super::proofs::size(question.options(), puzzle(question)?)? {
            return super::proofs::verify(&self.folder, size);
        }
        #[cfg(feature = "ask")]
        if let (Some(robot), Puzzle::Cube2) = (&question.robot, puzzle(question)?) {
            return robot.verify(&self.folder);
        }
        match puzzle(question)? {
            Puzzle::Cube2 => cube2::verify(&self.folder, question.cube2.clone()?),
            Puzzle::Cube3 => match question.cube3.clone()? {
                Goal::Whole(_) => cube3::verify(&self.folder),
                Goal::Step(step) => steps::verify(&self.folder, step),
            },
            Puzzle::Square1 => square1::verify(&self.folder, question.square1.clone()?),
            Puzzle::F2l => f2l::verify(&self.folder, question.f2l.clone()?),
        }
    }

    /// The files that pocket has stored in the folder, by name. What killed builds left there more
    /// than ten minutes ago is cleared away first.
    ///
    /// # Errors
    ///
    /// If there is no folder for tables, or if it cannot be read.
    pub fn files(&self) -> Result<Vec<TableFile>, Refusal> {
        self.folder.files()
    }

    /// Removes the stored table with this [name](TableFile::name), and tells what was removed.
    ///
    /// # Errors
    ///
    /// If none of [`Tables::files`] has that name, or if the system refuses.
    pub fn remove(&self, name: &str) -> Result<Vec<TableFile>, Refusal> {
        let is_named =
            |file: &TableFile| file.name == name || file.path.file_name() == Some(name.as_ref());
        let removed = Some(self.folder.remove(is_named)?).filter(|files| !files.is_empty());
        removed
            .ok_or_else(|| Refusal::new(Kind::Table, format!("no stored table is named {name:?}")))
    }

    /// Removes all of [`Tables::files`], and tells what was removed.
    ///
    /// # Errors
    ///
    /// As [`Tables::files`], or if the system refuses.
    pub fn remove_all(&self) -> Result<Vec<TableFile>, Refusal> {
        self.folder.remove(|_| true)
    }
}

/// The puzzle of a question that comes with no cube.
#[inline(always)]
fn puzzle(question: &Question) -> Result<Puzzle, Refusal> {
    compiled(question.puzzle().unwrap_or(Puzzle::Cube2))
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

/// Finds the best starts of cubes. Threads may share one.
#[derive(Clone)]
pub struct Reviewer {
    question: Question,
    /// None if every cube is a 3x3x3.
    cube2: Option<Arc<crate::cube2::OneLook>>,
    /// The steps' tables are opened at the first 3x3x3.
    steps: (Arc<Folder>, Arc<steps::Loaded>),
}

impl Reviewer {
    /// Reviews one cube.
    pub fn review<'a>(&self, entry: Entry<'a>) -> Answer<'a, Review> {
        let Reviewer { question, cube2, steps: (folder, steps) } = self;
        question.read_as(question.puzzle_of(entry), entry, |puzzle, text| {
            match (compiled(puzzle)?, cube2) {
                (Puzzle::Cube2, Some(cube2)) => {
                    let (cube, own) =
                        (Cube::read(text, question.reading)?, question.own_algs.as_deref());
                    cube2::review(cube2, question.options(), own, cube)
                }
                (Puzzle::Cube3, _) => {
                    lists_nothing(question.options())?;
                    steps.review(folder, crate::cube3::Cube::read(text, question.reading)?)
                }
                (Puzzle::Cube2 | Puzzle::Square1 | Puzzle::F2l, _) => {
                    Err(Refusal::no_command("review", puzzle))
                }
            }
        })
    }
}

/// Refuses the options that only the review of a 2x2x2 takes.
fn lists_nothing(options: &Options) -> Result<(), Refusal> {
    options.only_for(
        "the review of a 3x3x3",
        &["order", "metric", "moves", "goal", "optimal", "max_length"],
    )
}

impl fmt::Debug for Reviewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reviewer").finish_non_exhaustive()
    }
}
