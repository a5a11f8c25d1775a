//! The first screen: the menu, with the autopilot playing behind it.

use std::sync::LazyLock;

use super::board::{self, BoardSetup};
use super::help::Help;
use super::open::Open;
use super::options::OptionsScreen;
use super::{Editor, Picker, Screen, Setup};
use crate::app::input::{Event, Key};
use crate::app::session::Demo;
use crate::app::ui::{BAR_HEIGHT, FAINT, Ui};
use crate::app::views::terrain;
use crate::app::widgets::{Item, Menu};
use crate::app::{Context, LevelSet};
use crate::gfx::{Color, Rect, Size, Sprite, Style};
use crate::storage::Source;

/// Enough moves for the snake to have some length.
const HEAD_START: u64 = 160;
const DEMO_MOVES: u64 = 520;

static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::embedded(include_bytes!("../../../sprites/logo.png")));

#[derive(Clone, Copy, PartialEq, Eq)]
enum TitleItem {
    Play,
    Open,
    Editor,
    Help,
    BoardGame(&'static str),
    Options,
    Fullscreen,
    Quit,
}

pub(crate) struct Title {
    menu: Menu<TitleItem>,
    demo: Option<Demo>,
}

impl Title {
    pub(crate) fn new(cx: &Context) -> Self {
        Self { menu: Menu::new(items(cx)), demo: None }
    }
}

fn items(cx: &Context) -> Vec<Item<TitleItem>> {
    let first = [
        Item::new(TitleItem::Play, "Play Snake"),
        Item::new(TitleItem::Help, "How to play"),
        Item::new(TitleItem::Open, "Open…"),
        Item::new(TitleItem::Editor, "Level editor"),
    ];
    let board_games = board::TITLES.iter().map(|&title| Item::new(TitleItem::BoardGame(title), title));
    let last = [
        Item::new(TitleItem::Options, "Options"),
        Item::new(
            TitleItem::Fullscreen,
            if cx.options().fullscreen { "Leave fullscreen" } else { "Fullscreen" },
        ),
        Item::new(TitleItem::Quit, "Quit"),
    ];
    first.into_iter().chain(board_games).chain(last).collect()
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
            if self.demo.is_none() {
                Editor::mention_autosave(cx);
            }
        }
        if event.fresh_key() == Some(Key::Escape) {
            self.menu.select(|&entry| entry == TitleItem::Quit);
        }
        match self.menu.chosen(event, cx) {
            Some(TitleItem::Play) => cx.push(Picker::new(LevelSet::campaign(), Setup::default())),
            Some(TitleItem::Open) => cx.push_with(Open::new),
            Some(TitleItem::Editor) => cx.push_with(|cx| Editor::new(Editor::blank_draft(None), cx)),
            Some(TitleItem::Help) => cx.push_with(Help::new),
            Some(TitleItem::Options) => cx.push_with(OptionsScreen::new),
            Some(TitleItem::Fullscreen) => cx.toggle_fullscreen(),
            Some(TitleItem::BoardGame(title)) => cx.push_with(|cx| BoardSetup::new(title, cx)),
            Some(TitleItem::Quit) => cx.quit(),
            None => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.menu.set_items(items(cx));
        if !self.demo.as_mut().is_some_and(|demo| demo.update(cx) && demo.scene(cx).game.tick() < DEMO_MOVES)
        {
            self.demo = new_demo(cx);
            cx.animate();
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let mut area = ui.bounds();
        area.cut_bottom(BAR_HEIGHT);
        match &self.demo {
            Some(demo) => demo.scene(ui.cx).bare().draw(ui, area),
            None => ui.backdrop(area),
        }
        ui.dim(area, 6);

        let menu_height = self.menu.height() + 20;
        let mut column = area.centred(Size::new(196, LOGO.size().h + 36 + menu_height));
        ui.blit_centred(&LOGO, column.cut_top(LOGO.size().h), 1);
        let (tagline, style) =
            ("Eat in the right order. Mind your tail.", Style::plain(Color::CREAM).centred());
        let ribbon = column.cut_top(36).centred(Size::new(style.width(tagline) + 16, 15)).moved(0, -4);
        ui.fill_rounded(ribbon, Color::INK);
        ui.label(Rect { h: 14, ..ribbon }, style, tagline);
        let room = ui.panel(column);
        self.menu.draw(ui, room);
        let room = ui.footer(&[("↑↓", "Move"), ("Enter", "Choose"), ("F9", "Mute"), ("F11", "Fullscreen")]);
        ui.label(room, FAINT, concat!("Glotona ", env!("CARGO_PKG_VERSION")));
    }
}
