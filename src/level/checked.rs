//! The one place where a level is checked, whatever it was read from.

use std::sync::Arc;

use super::survey::Survey;
use super::{Code, Draft, Fix, Invalid, Problem, Speed, start};
use crate::grid::{Cell, Heading, Mask, Torus};

const MIN_FREE: usize = 3;

/// A level that is known to be playable. Clones share their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Arc<Draft>,
    start: Cell,
    heading: Heading,
    free: usize,
}

impl Draft {
    /// Checks everything, and works out the start if it was left open.
    pub fn check(self) -> Result<Level, Invalid> {
        let survey = Survey::of(&self.obstacles);
        self.check_with(&survey)
    }

    /// As [`check`](Self::check), for a caller that has surveyed the obstacles already.
    pub(crate) fn check_with(mut self, survey: &Survey) -> Result<Level, Invalid> {
        let (start, heading) = self.verdict(survey)?;
        self.start = Some(start);
        self.heading = Some(heading);
        Ok(Level { draft: Arc::new(self), start, heading, free: survey.free })
    }

    /// The start of a valid draft, or all that is wrong with it.
    pub(crate) fn verdict(&self, survey: &Survey) -> Result<(Cell, Heading), Invalid> {
        let mut problems: Vec<_> = world_problem(self.obstacles.torus(), survey).into_iter().collect();
        let is_world_valid = problems.is_empty();
        problems.extend(self.setting_problems());
        // In a broken world the search for a start may visit every cell, to no purpose.
        let mut start = None;
        if is_world_valid || self.start.is_some() {
            start = start::choose(&self.obstacles, self.start, self.heading);
            if start.is_none() {
                problems.push(self.start_problem());
            }
        }
        problems.extend(self.mode_problems(start));
        start.filter(|_| problems.is_empty()).ok_or(Invalid(problems))
    }

    fn setting_problems(&self) -> impl Iterator<Item = Problem> {
        let texts = [
            ("name", Some(&self.name)),
            ("author", self.author.as_ref()),
            ("theme", self.theme.as_ref()),
            ("group", self.group.as_ref()),
        ];
        let eggs = (!(1..=Self::MAX_EGGS).contains(&self.eggs)).then(|| {
            Problem::new(Code::OutOfRange, format!("eggs is {}", self.eggs), "Choose from 1 to 99.")
        });
        // TOML holds no number that is larger than an `i64`.
        let target = self.target.filter(|&target| i64::try_from(target).is_err()).map(|target| {
            Problem::new(Code::OutOfRange, format!("the target is {target}"), "Choose one below 2^63.")
        });
        texts.into_iter().filter_map(|(key, text)| text_problem(key, text?)).chain(eggs).chain(target)
    }

    fn start_problem(&self) -> Problem {
        let remedy = "Head and tail both need a floor cell. Move the start, or leave it to be chosen.";
        let Some(head) = self.start else {
            return Problem::new(Code::BadStart, "the snake fits nowhere with that heading", remedy);
        };
        if !self.obstacles.torus().contains(head) {
            return Problem::new(Code::BadStart, format!("the start {head} is outside the level"), remedy);
        }
        let why =
            if self.obstacles.contains(head) { "is on an obstacle" } else { "has no room for the tail" };
        Problem::new(Code::BadStart, format!("the start {head} {why}"), remedy).located(head)
    }
}

fn world_problem(torus: Torus, survey: &Survey) -> Option<Problem> {
    if torus.width().min(torus.height()) < Draft::MIN_SIDE {
        let cause = format!("the level is {} x {} cells", torus.width(), torus.height());
        return Some(Problem::new(Code::TooSmall, cause, "Make each side 3 to 4096 cells long."));
    }
    if survey.free < MIN_FREE {
        let cause = format!("the level needs at least {MIN_FREE} floor cells, and has {}", survey.free);
        return Some(Problem::new(Code::NoFloor, cause, "Black is an obstacle: draw the floor in white."));
    }
    let first = survey.pockets.cells().next()?;
    let sealed = match survey.pockets.count() {
        1 => format!("1 floor cell is sealed off, at {first}"),
        cells => format!("{cells} floor cells are sealed off, the first at {first}"),
    };
    let remedy = "Every floor cell must be reachable. Open a gap.";
    let cause = format!("{sealed}; the floor has {} separate regions", survey.regions);
    Some(Problem::new(Code::SealedPockets, cause, remedy).with_fix(Fix::FillPockets).located(first))
}

/// What is wrong with a name, a title or the like.
pub(crate) fn text_problem(key: &str, text: &str) -> Option<Problem> {
    text_problem_within(key, text, Draft::MAX_TEXT)
}

pub(super) fn text_problem_within(key: &str, text: &str, longest: usize) -> Option<Problem> {
    let length = text.chars().count();
    if length > longest {
        let cause = format!("the {key} is {length} characters long");
        return Some(Problem::new(Code::BadText, cause, format!("Shorten it to {longest}.")));
    }
    let control = text.chars().find(|c| c.is_control())?;
    let cause = format!("the {key} holds the control character U+{:04X}", u32::from(control));
    Some(Problem::new(Code::BadText, cause, "Remove it."))
}

impl Level {
    /// The world's size.
    #[inline]
    pub fn torus(&self) -> Torus {
        self.draft.obstacles.torus()
    }

    /// The cells that end a game when entered.
    #[inline]
    pub fn obstacles(&self) -> &Mask {
        &self.draft.obstacles
    }

    /// How many cells are not obstacles.
    pub fn free_cells(&self) -> usize {
        self.free
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.draft.name
    }

    /// Who made it.
    pub fn author(&self) -> Option<&str> {
        self.draft.author.as_deref()
    }

    /// How many eggs a full batch has.
    pub fn eggs(&self) -> u8 {
        self.draft.eggs
    }

    /// How fast the snake moves.
    pub fn speed(&self) -> Speed {
        self.draft.speed
    }

    /// Where the head starts. The tail lies one cell behind it.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Which way the snake faces at first.
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// The score that clears the level.
    pub fn target(&self) -> Option<u64> {
        self.draft.target
    }

    /// The name of its tile set.
    pub fn theme(&self) -> Option<&str> {
        self.draft.theme.as_deref()
    }

    /// The group that the level picker lists it in.
    pub fn group(&self) -> Option<&str> {
        self.draft.group.as_deref()
    }

    /// A draft of this level, to make a changed one from.
    pub fn to_draft(&self) -> Draft {
        Draft::clone(&self.draft)
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }
}
