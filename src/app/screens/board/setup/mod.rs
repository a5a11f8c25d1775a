//! A board game's first screen. It sets up a match or continues one, and leads to the puzzles and the ladder.

mod ladder;
mod plan;

use ladder::{LadderAction, LadderPage};
use plan::{Plan, Row};

use super::pieces::{self, Action};
use super::play::BoardPlay;
use super::puzzles::{BoardPuzzleScreen, PuzzleList};
use super::table::Table;
use super::{marks, sidebar};
use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::{Event, Key};
use crate::app::jobs::JobHandle;
use crate::app::screens::Screen;
use crate::app::sound::Sound;
use crate::app::ui::{ACCENT, FAINT, HEADLINE, TEXT, Ui, capitalised};
use crate::app::widgets::{Choice, Dialog, Item, Menu, TextField};
use crate::board::games::BuiltInGame;
use crate::board::puzzles::Puzzle;
use crate::board::{Match, Opponent, Player, Position, Progress, Side};
use crate::gfx::{LINE_HEIGHT, Rect, Size};
use crate::storage::board_games;

const PANEL: Size = Size::new(296, 320);
/// The room kept under the menu for a line about the selected row, and for the rules.
const WORDS_HEIGHT: i32 = 128;

/// What the screen does as soon as it has loaded the unfinished games and the progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SetupAction {
    Start,
    /// Continues the unfinished game, or starts one if there is none.
    Continue,
    /// Opens the list of puzzles, and on top of it the puzzle at this index if one is given.
    Puzzles(Option<usize>),
}

/// What the screen reads from the disk.
#[derive(Default)]
struct Saved {
    /// The unfinished match of each of the plan's variants.
    unfinished: Vec<Option<Match>>,
    progress: Progress,
}

pub(crate) struct BoardSetup {
    plan: Plan,
    puzzles: &'static [Puzzle],
    menu: Menu<Row>,
    table: Table,
    loading: JobHandle<(Saved, Vec<String>)>,
    saved: Saved,
    /// Whether the stored choice about undo and hints has yet to be applied to the plan.
    awaits_preference: bool,
    pending: Option<SetupAction>,
    /// This seed is for the next match only.
    seed: Option<u64>,
    /// Whether the player has moved the menu's cursor, which is then left where it is.
    touched: bool,
    ladder: Option<LadderPage>,
    naming: Option<(Side, TextField)>,
    replacing: Option<Dialog<Option<Row>>>,
}

impl BoardSetup {
    pub(crate) fn new(game: BuiltInGame, cx: &Context) -> Self {
        Self::of(Plan::new(game.starts()), game.puzzles(), cx)
    }

    /// Sets up a game from another crate.
    pub(crate) fn outside(start: Position, cx: &Context) -> Self {
        Self::of(Plan::new(vec![start]), &[], cx)
    }

    /// Fills in the choices of `game`, as the command line gave them. If they name no players, the opponent
    /// is the next one on the ladder.
    pub(crate) fn proposing(
        mut self,
        game: &Match,
        names_players: bool,
        action: Option<SetupAction>,
    ) -> Self {
        self.plan.copy(game);
        self.plan.follows_ladder = !names_players && game.lone_person().is_some();
        Self { seed: Some(game.seed()), pending: action, ..self }
    }

    fn of(plan: Plan, puzzles: &'static [Puzzle], cx: &Context) -> Self {
        Self {
            table: Table::new(plan.about(), PANEL, cx),
            plan,
            puzzles,
            menu: Menu::new([]),
            loading: JobHandle::default(),
            saved: Saved::default(),
            awaits_preference: true,
            pending: None,
            seed: None,
            touched: false,
            ladder: None,
            naming: None,
            replacing: None,
        }
    }

    fn load(&mut self, cx: &mut Context) {
        let starts: Vec<_> = self.plan.variants.iter().map(|(start, _)| start.clone()).collect();
        self.loading = cx.on_disk(move |store| {
            let (progress, mut notices) = board_games::load_progress(store);
            let mut unfinished = Vec::new();
            for start in &starts {
                let (game, more) = board_games::load(store, start);
                unfinished.push(game);
                notices.extend(more);
            }
            (Saved { unfinished, progress }, notices)
        });
        self.saved.unfinished.clear();
        self.touched = false;
        self.list_rows();
    }

    fn unfinished(&self) -> Option<&Match> {
        self.saved.unfinished.get(self.plan.variant)?.as_ref()
    }

    fn next_opponent(&self) -> Opponent {
        self.saved.progress.next_opponent(self.plan.about())
    }

    fn list_rows(&mut self) {
        if self.plan.follows_ladder {
            self.plan.set_opponent(self.next_opponent());
        }
        let (selected, progress) = (self.menu.selected().copied(), &self.saved.progress);
        let solved = format!("{} of {} solved", progress.count_solved(self.puzzles), self.puzzles.len());
        let beaten = Opponent::ALL
            .iter()
            .filter(|&&opponent| progress.has_beaten(self.plan.about(), opponent))
            .count();
        let mut items = Vec::from_iter(
            (!self.puzzles.is_empty()).then(|| Item::new(Row::Puzzles, "Puzzles").showing(solved)),
        );
        items.push(
            Item::new(Row::Ladder, "Ladder").showing(format!("{beaten} of {} beaten", Opponent::ALL.len())),
        );
        items.extend(self.plan.items());
        // The rows that come and go are last, so that no other row slides from under the pointer.
        if let Some(game) = self.unfinished() {
            items.push(
                Item::new(Row::Continue, "Continue").showing(format!("at move {}", game.history().len() + 1)),
            );
        }
        items.push(Item::new(Row::Start, "Start a new game"));
        self.menu = Menu::new(items);
        for wanted in [Some(Row::Start), Some(Row::Continue), selected.filter(|_| self.touched)] {
            self.menu.select(|&row| Some(row) == wanted);
        }
    }

    /// Opens the unfinished match for `Row::Continue`, and otherwise a new one.
    fn begin(&mut self, row: Row, cx: &mut Context) {
        let unfinished = self.unfinished().filter(|_| row == Row::Continue).cloned();
        let game = unfinished
            .unwrap_or_else(|| self.plan.new_match().seeded(self.seed.take().unwrap_or_else(|| cx.seed())));
        cx.push_with(|cx| BoardPlay::new(game, cx));
    }

    /// Begins a new match, but asks first if it would take the place of an unfinished one.
    fn start(&mut self, cx: &mut Context) {
        let will_be_saved = self.plan.new_match().has_person();
        let Some(old) = self.unfinished().filter(|_| will_be_saved) else {
            return self.begin(Row::Start, cx);
        };
        let text = format!("{}\nA new game takes its place.", old.summary());
        let answers = [(Some(Row::Continue), "Continue that game"), (Some(Row::Start), "Start a new game")];
        self.replacing = Some(Dialog::new("Unfinished game", text, &answers, None));
    }

    fn choose(&mut self, choice: Choice<Row>, cx: &mut Context) {
        match choice {
            Choice::Chosen(Row::Puzzles) => self.pending = Some(SetupAction::Puzzles(None)),
            Choice::Chosen(Row::Ladder) => self.ladder = Some(LadderPage { selected: self.next_opponent() }),
            Choice::Chosen(Row::Continue) => self.begin(Row::Continue, cx),
            Choice::Chosen(Row::Start) => self.pending = Some(SetupAction::Start),
            Choice::Chosen(Row::SwapSides) => self.plan.seats.reverse(),
            Choice::Chosen(Row::Name(side)) => {
                self.naming =
                    Some((side, TextField::new(&self.plan.seats[side as usize].name, Player::LONGEST_NAME)));
            }
            Choice::Chosen(_) => {}
            Choice::Adjusted(row, by) => self.plan.adjust(row, by),
        }
        if let Choice::Adjusted(Row::Assistance, _) = choice {
            let is_off = !self.plan.allows_assistance;
            self.awaits_preference = false;
            cx.store(move |store| {
                board_games::change_progress(store, |progress| progress.assistance_off = is_off)
            });
        } else if let Choice::Adjusted(Row::Rules, _) = choice {
            self.table = Table::new(self.plan.about(), PANEL, cx);
        }
        self.touched = true;
        self.list_rows();
    }

    fn ladder_event(&mut self, event: Event, cx: &mut Context) {
        match self.ladder.as_mut().and_then(|ladder| ladder.event(event, cx)) {
            Some(LadderAction::Challenge(opponent)) => {
                self.plan.follows_ladder = opponent == self.next_opponent();
                self.plan.set_opponent(opponent);
                self.pending = Some(SetupAction::Start);
            }
            Some(LadderAction::SwapSides) => {
                self.plan.follows_ladder = true;
                self.plan.set_opponent(self.next_opponent());
                self.plan.seats.reverse();
            }
            Some(LadderAction::Close) => self.ladder = None,
            None => return,
        }
        self.list_rows();
    }

    fn naming_event(&mut self, event: Event, cx: &mut Context) {
        let Some((side, field)) = &mut self.naming else { return };
        match (field.event(event), event.fresh_key()) {
            (false, Some(Key::Enter)) => {
                self.plan.seats[*side as usize].name = field.text().trim().to_owned();
                cx.sound(Sound::Select);
            }
            (false, Some(Key::Escape)) => cx.sound(Sound::Back),
            _ => return,
        }
        self.naming = None;
        self.list_rows();
    }

    fn draw_menu(&self, ui: &mut Ui) {
        sidebar::header(ui, self.plan.about().title, "", "");
        ui.footer(&[Hint::MOVE, Hint::CHANGE, Hint::CHOOSE, Hint::BACK]);
        let Table { layout, sprites, panel, .. } = &self.table;
        self.table.draw(ui, self.plan.about());
        pieces::draw(ui, *layout, sprites, self.plan.start(), Action::default());
        marks::title(ui, *layout, self.plan.about().title);

        let mut room = sidebar::panel(ui, *panel);
        let mut words = room.cut_bottom(WORDS_HEIGHT).inset(4, 0);
        self.menu.draw(ui, room);
        let explanation = self.menu.selected().map_or("", |&row| self.plan.explain(row));
        ui.label(words.cut_top(16), FAINT.centred(), explanation);
        sidebar::rule(ui, &mut words);
        self.draw_rules(ui, words);
    }

    fn draw_rules(&self, ui: &mut Ui, mut room: Rect) {
        let about = self.plan.about();
        for side in Side::BOTH {
            let role = about.role(side);
            let opens = if side == self.plan.start().turn { " (first to move)" } else { "" };
            ui.label(room.cut_top(LINE_HEIGHT), ACCENT, format_args!("{}{opens}", capitalised(role.name)));
            let used = ui.paragraph(room, TEXT, &format!("{}\n{}", role.aim, role.movement));
            room.cut_top(used + 3);
        }
        ui.paragraph(room, FAINT, about.note);
    }

    fn draw_naming(&self, ui: &mut Ui, side: Side, field: &TextField) {
        ui.veil();
        ui.footer(&[Hint::enter("Done"), Hint::escape("Cancel")]);
        let area = ui.bounds().centred(Size::new(320, 78));
        let mut room = ui.panel(area);
        ui.label(
            room.cut_top(24),
            HEADLINE,
            format_args!("Who plays the {}?", self.plan.about().role(side).name),
        );
        field.draw(ui, room.inset(16, 8), true);
    }
}

impl Screen for BoardSetup {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Shown {
            self.load(cx);
        }
        if matches!(event, Event::Shown | Event::Resized) {
            self.table = Table::new(self.plan.about(), PANEL, cx);
        } else if self.naming.is_some() {
            self.naming_event(event, cx);
        } else if let Some(dialog) = &mut self.replacing {
            let Some(answer) = dialog.event(event, cx) else { return };
            self.replacing = None;
            if let Some(row) = answer {
                self.begin(row, cx);
            }
        } else if self.ladder.is_some() {
            self.ladder_event(event, cx);
        } else if Hint::BACK.is_pressed(event, cx) {
            cx.back();
        } else {
            self.touched |= matches!(event, Event::Key(_) | Event::Hover(_));
            if let Some(choice) = self.menu.event(event, cx) {
                self.choose(choice, cx);
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some((saved, notices)) = self.loading.take() {
            if std::mem::take(&mut self.awaits_preference) {
                self.plan.allows_assistance &= !saved.progress.assistance_off;
            }
            self.saved = saved;
            cx.notify_all(notices);
            self.list_rows();
        }
        match self.pending.take_if(|_| !self.loading.is_pending()) {
            Some(SetupAction::Start) => self.start(cx),
            Some(SetupAction::Continue) => self.begin(Row::Continue, cx),
            Some(SetupAction::Puzzles(index)) => {
                cx.push(PuzzleList::new(self.puzzles, self.saved.progress.clone()));
                if let Some(index) = index {
                    cx.push_with(|cx| BoardPuzzleScreen::new(self.puzzles, index, cx));
                }
            }
            None => {}
        }
    }

    fn draw(&self, ui: &mut Ui) {
        match &self.ladder {
            Some(ladder) => ladder.draw(ui, &self.plan, &self.saved.progress),
            None => self.draw_menu(ui),
        }
        if let Some((side, field)) = &self.naming {
            self.draw_naming(ui, *side, field);
        }
        if let Some(dialog) = &self.replacing {
            dialog.draw(ui);
        }
    }
}
