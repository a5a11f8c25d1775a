//! Choosing a board game, its rules and its players, or going on with an unfinished one.

mod plan;

use plan::{Plan, Row};

use super::marks;
use super::pieces::{self, Action};
use super::play::BoardPlay;
use super::table::Table;
use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::{Event, Key};
use crate::app::jobs::JobHandle;
use crate::app::screens::Screen;
use crate::app::sound::Sound;
use crate::app::ui::{self, ACCENT, FAINT, HEADLINE, TEXT, Ui, capitalised};
use crate::app::widgets::{Choice, Dialog, Item, Menu, TextField};
use crate::board::{Match, Player, Side};
use crate::gfx::{Color, LINE_HEIGHT, Rect, Size};
use crate::storage::board_games;

const PANEL: Size = Size::new(296, 320);
const MOST_ROWS: i32 = 9;

pub(crate) struct BoardSetup {
    plan: Plan,
    menu: Menu<Row>,
    table: Table,
    loading: JobHandle<Vec<(Option<Match>, Vec<String>)>>,
    /// The unfinished match of each of the plan's variants.
    unfinished: Vec<Option<Match>>,
    /// A start was asked for, and waits until it is known what it would replace.
    starting: bool,
    /// For the next match only.
    seed: Option<u64>,
    /// Whether the player has moved the menu's mark, which is then left where it is.
    touched: bool,
    naming: Option<(Side, TextField)>,
    replacing: Option<Dialog<Option<Row>>>,
}

fn lay_table(plan: &Plan, bounds: Rect) -> Table {
    let body = ui::body(bounds);
    Table::new(plan.about(), body, Rect { w: body.w - PANEL.w, ..body })
}

impl BoardSetup {
    pub(crate) fn new(title: &str, cx: &Context) -> Self {
        Self::of(Plan::new(|about| about.title == title), cx)
    }

    /// With the choices of `game` filled in; and if they are `settled`, on to the game at once.
    pub(crate) fn proposing(game: &Match, settled: bool, cx: &Context) -> Self {
        Self { seed: Some(game.seed()), starting: settled, ..Self::of(Plan::like(game), cx) }
    }

    fn of(plan: Plan, cx: &Context) -> Self {
        Self {
            table: lay_table(&plan, cx.bounds),
            plan,
            menu: Menu::new([]),
            loading: JobHandle::default(),
            unfinished: Vec::new(),
            starting: false,
            seed: None,
            touched: false,
            naming: None,
            replacing: None,
        }
    }

    fn unfinished(&self) -> Option<&Match> {
        self.unfinished.get(self.plan.variant)?.as_ref()
    }

    fn list_rows(&mut self) {
        let selected = self.menu.selected().copied();
        let resume = self.unfinished().map(|game| {
            Item::new(Row::Continue, "Continue").showing(format!("at move {}", game.history().len() + 1))
        });
        let start = Item::new(Row::Start, "Start a new game");
        // The rows that come and go are last, so that no other slides from under the pointer.
        self.menu = Menu::new(self.plan.items().into_iter().chain(resume).chain([start]));
        for wanted in [Some(Row::Start), Some(Row::Continue), selected.filter(|_| self.touched)] {
            self.menu.select(|&row| Some(row) == wanted);
        }
    }

    fn begin(&mut self, row: Row, cx: &mut Context) {
        let game = self.unfinished().filter(|_| row == Row::Continue).cloned().unwrap_or_else(|| {
            let players = Side::BOTH.map(|side| self.plan.player(side));
            Match::starting_at(self.plan.start().clone(), players)
                .seeded(self.seed.take().unwrap_or_else(|| cx.seed()))
        });
        let play = BoardPlay::new(game, cx);
        cx.push(play);
    }

    /// Begins a new match, asking first if it would take the place of an unfinished one.
    fn start(&mut self, cx: &mut Context) {
        let is_saved = Side::BOTH.iter().any(|&side| self.plan.player(side).is_human());
        let Some(old) = self.unfinished().filter(|_| is_saved) else { return self.begin(Row::Start, cx) };
        let [first, second] = Side::BOTH.map(|side| old.player(side));
        let text = format!(
            "{first} and {second} are at move {}.\nA new game takes its place.",
            old.history().len() + 1
        );
        let answers = [(Some(Row::Continue), "Continue that game"), (Some(Row::Start), "Start a new game")];
        self.replacing = Some(Dialog::new("Unfinished game", text, &answers, None));
    }

    fn choose(&mut self, choice: Choice<Row>, cx: &mut Context) {
        match choice {
            Choice::Chosen(Row::Continue) => self.begin(Row::Continue, cx),
            Choice::Chosen(Row::Start) => self.starting = true,
            Choice::Chosen(Row::SwapSides) => self.plan.seats.reverse(),
            Choice::Chosen(Row::Name(side)) => {
                self.naming =
                    Some((side, TextField::new(&self.plan.seats[side as usize].name, Player::LONGEST_NAME)));
            }
            Choice::Chosen(_) => {}
            Choice::Adjusted(row, by) => {
                self.plan.adjust(row, by);
                self.table = lay_table(&self.plan, cx.bounds);
            }
        }
        self.touched = true;
        self.list_rows();
    }

    fn name(&mut self, event: Event, cx: &mut Context) {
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
            let starts: Vec<_> = self.plan.variants.iter().map(|(start, _)| start.clone()).collect();
            self.loading =
                cx.on_disk(move |dirs| starts.iter().map(|start| board_games::load(dirs, start)).collect());
            (self.unfinished, self.touched) = (Vec::new(), false);
            self.list_rows();
        }
        if matches!(event, Event::Shown | Event::Resized) {
            self.table = lay_table(&self.plan, cx.bounds);
        } else if self.naming.is_some() {
            self.name(event, cx);
        } else if let Some(dialog) = &mut self.replacing {
            let Some(answer) = dialog.event(event, cx) else { return };
            self.replacing = None;
            answer.into_iter().for_each(|row| self.begin(row, cx));
        } else if event.fresh_key() == Some(Key::Escape) {
            cx.back();
        } else {
            self.touched |= matches!(event, Event::Key(_) | Event::Hover(_));
            self.menu.event(event, cx).into_iter().for_each(|choice| self.choose(choice, cx));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(loaded) = self.loading.take() {
            let (unfinished, notices): (_, Vec<_>) = loaded.into_iter().unzip();
            self.unfinished = unfinished;
            cx.notify_all(notices.concat());
            self.list_rows();
        }
        if !self.loading.is_pending() && std::mem::take(&mut self.starting) {
            self.start(cx);
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let header = ui.header();
        ui.label(header, ACCENT, "Board games");
        ui.footer(&[Hint::MOVE, Hint::CHANGE, Hint::CHOOSE, Hint::BACK]);
        self.table.draw(ui, self.plan.about());
        let layout = self.table.layout;
        pieces::draw(ui, layout, self.plan.start(), Action::default());
        marks::title(ui, layout, self.plan.about().title);

        let column = ui::body(ui.bounds()).cut_right(PANEL.w).centred(PANEL);
        let mut room = ui.panel(column.inset(4, 6).moved(-3, -1)).inset(0, -2);
        self.menu.draw(ui, room.cut_top(MOST_ROWS * Menu::<Row>::ROW_HEIGHT).inset(-4, 0));
        let explanation = self.menu.selected().map_or("", |&row| self.plan.explain(row));
        ui.label(room.cut_top(16), FAINT.centred(), explanation);
        ui.fill(room.cut_top(7).inset(-4, 3), Color::SLATE);
        self.draw_rules(ui, room);

        if let Some((side, field)) = &self.naming {
            self.draw_naming(ui, *side, field);
        }
        if let Some(dialog) = &self.replacing {
            dialog.draw(ui);
        }
    }
}
