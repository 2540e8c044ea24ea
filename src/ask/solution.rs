//! The solutions of a cube of any puzzle.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::cube::Cube;
use super::refusal::{Kind, Refusal};
use crate::cube3::steps::StepSolution;
use crate::notation::counted;
use crate::{Metric, Turn, cube2, cube3, f2l, square1};

/// What solving a cube gives. It serializes with the `solution`, `length` and `optimal` of the
/// best, with `from_usual_holding` for a step, and with `solutions` if a list was asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// The shortest solution that was found, and among equals the easiest to turn.
    pub best: Solution,
    /// With the options `all` or `extra`: every solution, the best first.
    pub listed: Option<Vec<Solution>>,
}

/// Moves that take one cube to its goal. It displays as them, and with `{:#}` without spaces.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) moves: Moves,
    pub(super) metric: Metric,
    pub(super) optimal: bool,
}

/// A solver's own solution, with the cube that it starts from.
#[derive(Clone, Debug)]
pub(super) enum Moves {
    Cube2(cube2::Cube, cube2::Solution),
    Cube3(cube3::Cube, cube3::Solution),
    Step(cube3::Cube, StepSolution),
    Square1(square1::Position, square1::Solution),
    F2l(cube3::Cube, f2l::Solution),
    #[cfg(feature = "ask")]
    Robot(Box<super::robot::Actions>),
}

/// One move of a solution, for someone who does not know the notation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move in standard notation.
    pub name: String,
    /// The move as an instruction, with no capital and no full stop.
    pub words: String,
    /// The cube that it leaves.
    pub after: Cube,
}

impl Solved {
    /// The listed solutions, or else the best alone.
    #[inline]
    pub fn solutions(&self) -> &[Solution] {
        self.listed.as_deref().unwrap_or(std::slice::from_ref(&self.best))
    }

    #[inline]
    pub(super) fn one(best: Solution) -> Solved {
        Solved { best, listed: None }
    }

    /// `all` has the best first, and is not empty.
    pub(super) fn list(all: Vec<Solution>) -> Solved {
        Solved { best: all[0].clone(), listed: Some(all) }
    }

    /// Drops the solutions that are longer than `max_length`.
    #[inline]
    pub(super) fn within(mut self, max_length: Option<usize>) -> Result<Solved, Refusal> {
        let Some(most) = max_length else { return Ok(self) };
        if self.best.length() > most {
            let message = format!("there is no solution of at most {}", self.best.in_units(most));
            return Err(Refusal::new(Kind::NoneExists, message));
        }
        self.listed.iter_mut().for_each(|all| all.retain(|solution| solution.length() <= most));
        Ok(self)
    }
}

impl Solution {
    /// The cost of the moves in the metric that was asked for, or the cost of a robot's actions.
    #[inline]
    pub fn length(&self) -> usize {
        match &self.moves {
            Moves::Cube2(_, solution) => solution.length(),
            Moves::Cube3(_, solution) => solution.length(),
            Moves::Step(_, solution) => solution.length,
            Moves::Square1(_, solution) => solution.length(),
            Moves::F2l(_, solution) => solution.length(),
            #[cfg(feature = "ask")]
            Moves::Robot(actions) => actions.cost(),
        }
    }

    /// The length with its unit, such as `9 moves` or `1 slash`.
    pub fn cost(&self) -> String {
        self.in_units(self.length())
    }

    /// Whether it is proved that no solution is shorter.
    #[inline]
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// The cube that it starts from.
    pub fn start(&self) -> Cube {
        match self.moves {
            Moves::Cube2(cube, _) => Cube::Cube2(cube),
            Moves::Cube3(cube, _) | Moves::Step(cube, _) | Moves::F2l(cube, _) => Cube::Cube3(cube),
            Moves::Square1(position, _) => Cube::Square1(position),
            #[cfg(feature = "ask")]
            Moves::Robot(ref actions) => actions.start,
        }
    }

    /// For a solution that is written as separate sequences, the same turns with neighbours on one
    /// face merged.
    pub fn merged(&self) -> Option<String> {
        let Moves::F2l(_, solution) = &self.moves else { return None };
        Some(Turn::spaced(&solution.merged()))
    }

    /// For a step of a 3x3x3: a rotation that puts the step in its usual place, and then the same
    /// turns as they are named there.
    #[inline]
    pub fn in_usual_holding(&self) -> Option<String> {
        let Moves::Step(_, solution) = &self.moves else { return None };
        Some(solution.as_usual().to_string())
    }

    /// Each move, with the cube that it leaves.
    pub fn steps(&self) -> Vec<Step> {
        let of_cube3 =
            |cube, turns: &[Turn]| turn_by_turn(cube, turns, cube3::Cube::after, Cube::Cube3);
        match &self.moves {
            Moves::Cube2(cube, solution) => {
                turn_by_turn(*cube, solution.turns(), cube2::Cube::after, Cube::Cube2)
            }
            Moves::Cube3(cube, solution) => of_cube3(*cube, solution.turns()),
            Moves::Step(cube, solution) => of_cube3(*cube, &solution.turns),
            Moves::F2l(cube, solution) => of_cube3(*cube, &solution.merged()),
            #[cfg(feature = "ask")]
            Moves::Robot(actions) => actions.steps(),
            Moves::Square1(position, solution) => {
                let step = |(made, after): (square1::Move, _)| Step {
                    name: made.to_string(),
                    words: made.in_words(),
                    after: Cube::Square1(after),
                };
                solution.steps(position).map(step).collect()
            }
        }
    }

    /// Appends what it displays as. A large batch would spend a fifth of its time in `Display`.
    #[inline(always)]
    pub fn append_to(&self, text: &mut Vec<u8>) {
        match &self.moves {
            Moves::Cube2(_, solution) => Turn::append_all(solution.turns(), text),
            Moves::Cube3(_, solution) => Turn::append_all(solution.turns(), text),
            Moves::Step(_, solution) => Turn::append_all(&solution.turns, text),
            Moves::Square1(..) | Moves::F2l(..) => text.extend(self.to_string().bytes()),
            #[cfg(feature = "ask")]
            Moves::Robot(actions) => text.extend(actions.to_string().bytes()),
        }
    }

    fn in_units(&self, length: usize) -> String {
        match (&self.moves, self.metric) {
            (Moves::Square1(..), _) => counted(length, "slash", "slashes"),
            #[cfg(feature = "ask")]
            (Moves::Robot(_), _) => counted(length, "unit of cost", "units of cost"),
            (Moves::Cube2(..) | Moves::Cube3(..) | Moves::Step(..) | Moves::F2l(..), metric) => {
                match metric {
                    Metric::Htm => counted(length, "move", "moves"),
                    Metric::Qtm => counted(length, "quarter turn", "quarter turns"),
                }
            }
        }
    }
}

fn turn_by_turn<C: Copy>(
    mut cube: C,
    turns: &[Turn],
    after: fn(C, Turn) -> C,
    as_any: fn(C) -> Cube,
) -> Vec<Step> {
    let step = |&turn: &Turn| {
        cube = after(cube, turn);
        Step { name: turn.to_string(), words: turn.in_words(), after: as_any(cube) }
    };
    turns.iter().map(step).collect()
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.moves {
            Moves::Cube2(_, solution) => solution.fmt(f),
            Moves::Cube3(_, solution) => solution.fmt(f),
            Moves::Step(_, solution) => Turn::write_all(&solution.turns, f),
            Moves::Square1(_, solution) => solution.fmt(f),
            Moves::F2l(_, solution) => solution.fmt(f),
            #[cfg(feature = "ask")]
            Moves::Robot(actions) => actions.fmt(f),
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.moves {
            Moves::Cube2(_, solution) => Turn::serialize_all(solution.turns(), serializer),
            _ => serializer.collect_str(self),
        }
    }
}

impl Serialize for Solved {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let usual = self.best.in_usual_holding();
        let fields = 3 + usize::from(usual.is_some()) + usize::from(self.listed.is_some());
        let mut object = serializer.serialize_struct("Solved", fields)?;
        object.serialize_field("solution", &self.best)?;
        object.serialize_field("length", &self.best.length())?;
        object.serialize_field("optimal", &self.best.optimal)?;
        if let Some(usual) = &usual {
            object.serialize_field("from_usual_holding", usual)?;
        }
        if let Some(all) = &self.listed {
            object.serialize_field("solutions", all)?;
        }
        object.end()
    }
}
