//! The choices that make a match, and the menu rows that change them.

use crate::app::screens::board::cycled;
use crate::app::ui::capitalised;
use crate::app::widgets::Item;
use crate::board::{About, Match, Player, Position, Side, Skill, games};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Row {
    Continue,
    Start,
    Game,
    Rules,
    Player(Side),
    Name(Side),
    SwapSides,
}

#[derive(Clone)]
pub(super) struct Seat {
    /// Kept while the computer sits here, in case the person comes back.
    pub(super) name: String,
    skill: Option<Skill>,
}

pub(super) struct Plan {
    pub(super) variants: Vec<(Position, About)>,
    pub(super) variant: usize,
    pub(super) seats: [Seat; 2],
}

impl Plan {
    /// The first variant that `is_wanted`, with a person against the default opponent.
    pub(super) fn new(is_wanted: impl Fn(&About) -> bool) -> Self {
        let variants: Vec<_> =
            games::all().into_iter().map(|start| (start.clone(), start.rules.about())).collect();
        let variant = variants.iter().position(|(_, about)| is_wanted(about)).unwrap_or(0);
        let seats = [None, Some(Skill::default())].map(|skill| Seat { name: String::new(), skill });
        Self { variants, variant, seats }
    }

    /// The game and the players of `game`.
    pub(super) fn like(game: &Match) -> Self {
        let seat = |player: &Player| Seat {
            name: if player.is_human() { player.name().to_owned() } else { String::new() },
            skill: player.skill(),
        };
        Self {
            seats: Side::BOTH.map(|side| seat(game.player(side))),
            ..Self::new(|about| about == game.about())
        }
    }

    pub(super) fn start(&self) -> &Position {
        &self.variants[self.variant].0
    }

    pub(super) fn about(&self) -> &About {
        &self.variants[self.variant].1
    }

    pub(super) fn player(&self, side: Side) -> Player {
        let Seat { name, skill } = &self.seats[side as usize];
        let two_people = self.seats.iter().all(|seat| seat.skill.is_none());
        match skill {
            Some(skill) => Player::computer(*skill),
            None if name.is_empty() && two_people => Player::human(&format!("Player {}", side as usize + 1)),
            None => Player::human(name),
        }
    }

    /// The rows that change the plan.
    pub(super) fn items(&self) -> Vec<Item<Row>> {
        let about = self.about();
        let mut items = vec![Item::new(Row::Game, "Game").adjusting(about.title)];
        if self.rule_sets().len() > 1 {
            items.push(Item::new(Row::Rules, "Rules").adjusting(about.rules));
        }
        for side in Side::BOTH {
            let (player, row) =
                (self.player(side), Item::new(Row::Player(side), capitalised(about.role(side).name)));
            if player.is_human() {
                items
                    .extend([row.adjusting("Person"), Item::new(Row::Name(side), "   Name").showing(player)]);
            } else {
                items.push(row.adjusting(player));
            }
        }
        items.push(Item::new(Row::SwapSides, "Swap sides"));
        items
    }

    pub(super) fn adjust(&mut self, row: Row, by: i32) {
        match row {
            Row::Game => {
                let mut defaults: Vec<_> = (0..self.variants.len()).collect();
                defaults.dedup_by_key(|variant| self.variants[*variant].1.id);
                self.variant = cycled(&defaults, self.rule_sets()[0], by);
            }
            Row::Rules => self.variant = cycled(&self.rule_sets(), self.variant, by),
            Row::Player(side) => {
                let skills: Vec<_> = [None].into_iter().chain(Skill::ALL.map(Some)).collect();
                let seat = &mut self.seats[side as usize];
                seat.skill = cycled(&skills, seat.skill, by);
            }
            _ => {}
        }
    }

    /// One line about a row.
    pub(super) fn explain(&self, row: Row) -> &'static str {
        match row {
            Row::Continue => "Go on with the game that you left.",
            Row::Start => "Begin a game with the choices above.",
            Row::Game => "Choose what to play.",
            Row::Rules => "Each set of rules is a different puzzle.",
            Row::Name(_) => "Press Enter to change it.",
            Row::SwapSides => "Each player takes the other's part.",
            Row::Player(side) => match self.seats[side as usize].skill {
                None => "Two people can share the keyboard.",
                Some(Skill::Random) => "Level 1 of 4: plays any move at all.",
                Some(Skill::Greedy) => "Level 2 of 4: never thinks ahead.",
                Some(Skill::Search) => "Level 3 of 4: punishes a careless move.",
                Some(Skill::Perfect) => "Level 4 of 4: makes no mistakes.",
            },
        }
    }

    fn rule_sets(&self) -> Vec<usize> {
        (0..self.variants.len()).filter(|&variant| self.variants[variant].1.id == self.about().id).collect()
    }
}
