//! The title screen: the games in a column, everything else in a row below, and the autopilot playing behind.

use std::sync::LazyLock;

use crate::audio::sound::Sound;
use crate::board::games::BuiltInGame;
use crate::editor::blank_draft;
use crate::gfx::{Color, Rect, Size, Sprite, Style};
use crate::grid::Heading;
use crate::play::daily;
use crate::play::hints::PASTE;
use crate::play::session::Demo;
use crate::route::{EditTarget, LevelSet, Route, Setup};
use crate::screens::Screen;
use crate::storage::autosave::UnsavedDrawing;
use crate::storage::{Overrides, Source};
use crate::ui::Context;
use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key, WidgetId};
use crate::ui::jobs::JobHandle;
use crate::ui::layout::widest;
use crate::ui::widgets::cycled;
use crate::ui::{self, FAINT, STRONG, TEXT, Ui};
use crate::view::terrain;

/// The demo starts this many moves in, so that its snake has some length.
const HEAD_START: u64 = 160;
const DEMO_MOVES: u64 = 520;
const ITEM: &str = "title item";
const VERSUS: Hint = Hint::letter('v', "Versus").without_button();
const GAME_WIDTH: i32 = 220;
const COLUMN_GAP: i32 = 4;
const DESCRIPTION_HEIGHT: i32 = 16;
const REMINDER: Style = Style::plain(Color::ORANGE);

static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::embedded(include_bytes!("../../../sprites/logo.png")));

#[derive(Clone, Copy, PartialEq, Eq)]
enum TitleItem {
    Play,
    Daily,
    Puzzles,
    Versus,
    BoardGame(BuiltInGame),
    Help,
    Editor,
    Library,
    Open,
    Options,
    Fullscreen,
    Quit,
}

impl TitleItem {
    /// The items of the column.
    fn games() -> Vec<Self> {
        let snake = [Self::Play, Self::Daily, Self::Puzzles, Self::Versus];
        snake.into_iter().chain(BuiltInGame::ALL.map(Self::BoardGame)).collect()
    }

    /// The items of the row.
    fn others(cx: &Context) -> Vec<Self> {
        // The editor needs a mouse or keys, and a page can't close itself.
        let editor = (!cx.is_touch).then_some(Self::Editor);
        let quit = (!cx.is_browser).then_some(Self::Quit);
        [
            Some(Self::Help),
            editor,
            Some(Self::Library),
            Some(Self::Open),
            Some(Self::Options),
            Some(Self::Fullscreen),
            quit,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The item's label, and a line that describes it.
    fn words(self, cx: &Context) -> (&'static str, &'static str) {
        match self {
            Self::Play => ("Play Snake", "Find the best route, and win medals"),
            Self::Daily => ("Daily sprint", "A new course each day, the same for all"),
            Self::Puzzles => ("Puzzles", "No clock: find the best order of eggs"),
            Self::Versus => ("Versus", "Up to six snakes: people and computers"),
            Self::BoardGame(game) => (game.title(), "A board game, with puzzles and a ladder"),
            Self::Help => ("How to play", "The rules, in pictures"),
            Self::Editor => ("Level editor", "Draw levels of your own"),
            Self::Library => ("My levels", "What you have saved, drawn or been sent"),
            Self::Open => ("Open…", "Open a level, a pack or a replay"),
            Self::Options => ("Options", "Sound, keys, speed and colours"),
            Self::Fullscreen if cx.options().fullscreen => ("Leave fullscreen", "Play in a window"),
            Self::Fullscreen => ("Fullscreen", "Fill the screen"),
            Self::Quit => ("Quit", "Close the game"),
        }
    }

    fn choose(self, cx: &mut Context) {
        cx.sound(Sound::Select);
        match self {
            Self::Play => cx.push(Route::Picker(LevelSet::campaign(), Setup::sprint())),
            Self::Daily => {
                let (level, setup) = daily::sprint(cx.today());
                cx.push(Route::Play(level, setup));
            }
            Self::Puzzles => cx.push(Route::Picker(LevelSet::puzzles(), Setup::puzzle())),
            Self::Versus => cx.push(Route::Lobby { overrides: Overrides::default(), seed: None }),
            Self::BoardGame(game) => cx.push(Route::BoardSetup(game, None)),
            Self::Help => cx.push(Route::Help),
            Self::Editor => cx.push(Route::Editor(EditTarget::Scratch(blank_draft(None)))),
            Self::Library => cx.push(Route::Library),
            Self::Open if cx.is_browser => cx.choose_file(),
            Self::Open => cx.push(Route::ChooseFile),
            Self::Options => cx.push(Route::Options),
            Self::Fullscreen => cx.toggle_fullscreen(),
            Self::Quit => cx.quit(),
        }
    }
}

pub(crate) struct Title {
    /// The games, followed by the other items.
    items: Vec<TitleItem>,
    cursor: usize,
    demo: Option<Demo>,
    unsaved_drawings: usize,
    counting: JobHandle<usize>,
}

impl Title {
    pub(crate) fn new(cx: &Context) -> Self {
        Self {
            items: [TitleItem::games(), TitleItem::others(cx)].concat(),
            cursor: 0,
            demo: None,
            unsaved_drawings: 0,
            counting: JobHandle::default(),
        }
    }

    fn game_count(&self) -> usize {
        TitleItem::games().len()
    }

    fn move_to(&mut self, index: usize, cx: &mut Context) {
        if index != self.cursor && index < self.items.len() {
            self.cursor = index;
            cx.sound(Sound::Move);
        }
    }

    fn draw_item(&self, ui: &mut Ui, area: Rect, index: usize) {
        let (label, _) = self.items[index].words(ui.cx);
        ui.button(area, label, index == self.cursor, WidgetId(ITEM, index));
        if index == self.cursor {
            ui.label(Rect { w: 14, h: area.h - 2, ..area }, Style::plain(Color::INK).centred(), '▶');
        }
        let (today, scores) = (ui.cx.today(), &ui.cx.scores);
        if self.items[index] == TitleItem::Daily && scores.streak(today) > 0 {
            let tick = if scores.has_played_daily(today) { "✓ " } else { "" };
            let style = Style::plain(if index == self.cursor { Color::INK } else { Color::GOLD }).right();
            ui.label(
                Rect { h: area.h - 2, ..area }.inset(5, 0),
                style,
                format_args!("{tick}Streak {}", scores.streak(today)),
            );
        }
    }

    fn draw_games(&self, ui: &mut Ui, area: Rect) {
        let mut room = ui.panel(area);
        let grid = GameGrid::new(ui.cx);
        for first in (0..self.game_count()).step_by(grid.columns) {
            let mut row = room.cut_top(grid.row_height).inset(0, 1);
            let width = (row.w + COLUMN_GAP) / grid.columns as i32 - COLUMN_GAP;
            for index in first..(first + grid.columns).min(self.game_count()) {
                self.draw_item(ui, row.cut_left(width), index);
                row.cut_left(COLUMN_GAP);
            }
        }
        let (_, description) = self.items[self.cursor].words(ui.cx);
        ui.label(room.moved(0, 3), TEXT.centred(), description);
    }

    /// Draws the other items along the bottom of `area`, in two rows if it is narrow, and takes their room from it.
    fn draw_others(&self, ui: &mut Ui, area: &mut Rect) {
        let cx = ui.cx;
        let width_of = |&index: &usize| STRONG.width(self.items[index].words(cx).0) + 30;
        let others: Vec<_> = (self.game_count()..self.items.len()).collect();
        let fits = |&per_row: &usize| {
            others.chunks(per_row).all(|row| row.iter().map(width_of).sum::<i32>() <= area.w)
        };
        let least_rows = if cx.is_narrow() { 2 } else { 1 };
        let per_row =
            (least_rows..others.len()).map(|rows| others.len().div_ceil(rows)).find(fits).unwrap_or(1);
        let height = cx.row_height(18);
        area.cut_bottom(2);
        for indices in others.chunks(per_row).rev() {
            let mut row =
                area.cut_bottom(height + 8).centred(Size::new(indices.iter().map(width_of).sum(), height));
            ui.cover(row);
            ui.fill_rounded(row.inset(-2, -4), Color::INK);
            for index in indices {
                self.draw_item(ui, row.cut_left(width_of(index)).inset(2, 0), *index);
            }
        }
    }
}

/// How the games' buttons are laid out.
struct GameGrid {
    columns: usize,
    row_height: i32,
}

impl GameGrid {
    fn new(cx: &Context) -> Self {
        // A phone that is held sideways has no room for one column of buttons as tall as a finger.
        let columns = if cx.is_touch && !cx.is_narrow() { 2 } else { 1 };
        Self { columns, row_height: if cx.is_touch || cx.is_narrow() { cx.row_height(21) + 4 } else { 20 } }
    }

    fn size(&self, count: usize) -> Size {
        let (columns, rows) = (self.columns as i32, count.div_ceil(self.columns) as i32);
        Size::new(columns * (GAME_WIDTH + COLUMN_GAP) - COLUMN_GAP, rows * self.row_height)
    }
}

/// A campaign level that is roomy enough to show around the menu, and doesn't scroll.
fn new_demo(cx: &mut Context) -> Option<Demo> {
    let (campaign, seed) = (Source::campaign(), cx.seed());
    let suits = |&index: &usize| {
        campaign.summary(index).size().is_some_and(|size| size.width() >= 30 && !terrain::may_scroll(size))
    };
    let suitable: Vec<_> = (0..campaign.len()).filter(suits).collect();
    let index = suitable[seed.checked_rem(suitable.len() as u64)? as usize];
    Some(Demo::new(&campaign.level(index).ok()?, seed, HEAD_START, cx.options().look))
}

impl Screen for Title {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Shown {
            cx.watch(None);
            let is_browser = cx.is_browser;
            self.unsaved_drawings = 0;
            self.counting = cx.on_disk(move |store| UnsavedDrawing::all(store, is_browser).len());
        }
        let (count, cursor) = (self.items.len(), self.cursor);
        match (event, cx.steering(event), event.fresh_key()) {
            (Event::Hover(WidgetId(ITEM, index)), ..) => self.move_to(index, cx),
            (Event::Click(WidgetId(ITEM, index)), ..) if index < count => {
                self.cursor = index;
                self.items[index].choose(cx);
            }
            (Event::Wheel(notches), ..) => {
                self.move_to(cursor.saturating_add_signed(-notches.signum() as isize), cx)
            }
            (_, Some(Heading::Up | Heading::Left), _) => self.move_to(cycled(cursor, -1, count), cx),
            (_, Some(Heading::Down | Heading::Right), _) => self.move_to(cycled(cursor, 1, count), cx),
            _ if VERSUS.is_pressed(event, cx) => TitleItem::Versus.choose(cx),
            // A page gets the text of Ctrl+V without asking.
            _ if PASTE.is_pressed(event, cx) && !cx.is_browser => cx.paste(),
            (.., Some(Key::Home | Key::PageUp)) => self.move_to(0, cx),
            (.., Some(Key::End | Key::PageDown | Key::Escape)) => self.move_to(count - 1, cx),
            (.., Some(Key::Enter | Key::Space)) => self.items[cursor].choose(cx),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.unsaved_drawings = self.counting.take().unwrap_or(self.unsaved_drawings);
        self.items = Self::new(cx).items;
        self.cursor = self.cursor.min(self.items.len() - 1);
        if !self.demo.as_mut().is_some_and(|demo| demo.update(cx) && demo.scene(cx).round.tick() < DEMO_MOVES)
        {
            self.demo = new_demo(cx);
            cx.animate();
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let mut area = ui::above_footer(ui.bounds());
        match &self.demo {
            Some(demo) => demo.scene(ui.cx).bare().draw(ui, area),
            None => ui.backdrop(area),
        }
        ui.dim(area, 6);

        self.draw_others(ui, &mut area);
        let games = GameGrid::new(ui.cx).size(self.game_count());
        let height = LOGO.size().h + 30 + games.h + DESCRIPTION_HEIGHT + 20;
        let width = widest(games.w, TEXT, self.items.iter().map(|item| item.words(ui.cx).1));
        let mut column = area.centred(Size::new((width + 24).min(area.w), height));
        ui.blit_centred(&LOGO, column.cut_top(LOGO.size().h), 1);
        let (tagline, style) =
            ("Eat in the right order. Mind your tail.", Style::plain(Color::CREAM).centred());
        let ribbon = column.cut_top(30).centred(Size::new(style.width(tagline) + 16, 15)).moved(0, -2);
        ui.cover(ribbon);
        ui.fill_rounded(ribbon, Color::INK);
        ui.label(Rect { h: 14, ..ribbon }, style, tagline);
        self.draw_games(ui, column);
        let hints = [
            Hint::MOVE,
            Hint::CHOOSE,
            VERSUS,
            Hint::key(Key::Function(9), if ui.cx.options().muted { "Unmute" } else { "Mute" }),
            Hint::key(Key::Function(11), "Fullscreen").without_button(),
        ];
        match self.unsaved_drawings {
            0 => ui.footer_with_note(&hints, FAINT, concat!("Glotona ", env!("CARGO_PKG_VERSION"))),
            1 => ui.footer_with_note(&hints, REMINDER, "An unsaved drawing is in My levels"),
            count => {
                ui.footer_with_note(&hints, REMINDER, &format!("{count} unsaved drawings are in My levels"))
            }
        }
    }
}
