//! Who can take a side.

use std::fmt;

/// How well the computer plays, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Any legal move.
    Random,
    /// A win if there is one, or else the move whose result looks best. A newcomer can beat it.
    #[default]
    Greedy,
    /// Looks a few moves ahead.
    Search,
    /// The quickest win, or the longest and trickiest defence. In a game with no solution, as `Search`.
    Perfect,
}

impl Skill {
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::Search, Self::Perfect];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Perfect => "perfect",
        }
    }
}

/// A person or the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    skill: Option<Skill>,
}

impl Player {
    /// The characters that are kept of a name.
    pub(crate) const LONGEST_NAME: usize = 40;

    /// A person. The name loses its control characters, and is cut at 40. If it is empty, the terminal asks.
    pub fn human(name: &str) -> Self {
        let printable: String = name.chars().filter(|c| !c.is_control()).collect();
        let short: String = printable.trim().chars().take(Self::LONGEST_NAME).collect();
        Self { name: short.trim_end().to_owned(), skill: None }
    }

    /// The computer.
    pub fn computer(skill: Skill) -> Self {
        Self { name: format!("Computer ({})", skill.name()), skill: Some(skill) }
    }

    /// The name that a person gave, or a description of the computer.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How well the computer plays; `None` for a person.
    pub fn skill(&self) -> Option<Skill> {
        self.skill
    }

    pub(crate) fn is_human(&self) -> bool {
        self.skill.is_none()
    }
}

/// The name, or "Player" for a person who gave none.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.name.is_empty() { "Player" } else { &self.name })
    }
}
