//! The level picker: a tab for each shelf, a card for each level, and the details of one.

mod cards;
mod details;
mod grid;

use super::open::open_kept_file;
use super::stage::Stage;
use super::{Editor, Screen, Setup};
use crate::app::input::{Event, Key, Spot};
use crate::app::jobs::Ticket;
use crate::app::sound::Sound;
use crate::app::ui::{self, STRONG, Ui};
use crate::app::{Context, Shelf};
use crate::gfx::{Color, Rect};
use crate::storage::{self, Error, FileKind, Home, Overrides, Source, scores};
use cards::Cards;
use grid::Grid;

const TAB: &str = "shelf";
const WIDEST_TAB: i32 = 150;

pub(crate) struct Picker {
    /// The shelf that it was opened with, the campaign, and then those in the user's levels folder.
    shelves: Vec<Shelf>,
    given: usize,
    current: usize,
    setup: Setup,
    grid: Grid,
    cards: Cards,
    own_shelves: Ticket<(Vec<Shelf>, Vec<String>)>,
    reopening: Ticket<Result<Source, Error>>,
}

impl Picker {
    pub(crate) fn new(shelf: Shelf, setup: Setup) -> Self {
        let campaign = shelf.path.is_some().then(Shelf::campaign);
        let shelves: Vec<_> = [shelf].into_iter().chain(campaign).collect();
        let (grid, cards, own_shelves, reopening) = Default::default();
        Self { given: shelves.len(), shelves, current: 0, setup, grid, cards, own_shelves, reopening }
    }

    fn shelf(&self) -> &Shelf {
        &self.shelves[self.current]
    }

    fn lay_out(&mut self, cx: &Context) {
        self.grid.lay_out(&self.shelves[self.current].source, grid_area(cx.bounds));
    }

    fn switch_to(&mut self, shelf: usize, cx: &mut Context) {
        if self.current != shelf % self.shelves.len() {
            self.current = shelf % self.shelves.len();
            (self.grid, self.cards) = Default::default();
        }
        self.lay_out(cx);
        self.grid.select(self.shelf().left_off(cx).unwrap_or(self.grid.cursor()));
        self.reopening = self.shelf().reopen(cx);
        cx.watch(self.shelf().path.clone());
    }

    fn start(&self, autopilot: bool, cx: &mut Context) {
        cx.sound(Sound::Select);
        cx.push(Stage::new(
            self.shelf().clone(),
            self.grid.cursor(),
            Setup { autopilot, ..self.setup.clone() },
        ));
    }

    fn watch_best(&self, cx: &mut Context) {
        match self.cards.board(self.grid.cursor(), cx).filter(|board| !cx.scores.top(board).is_empty()) {
            Some(board) => open_kept_file(scores::best_replay(&cx.home, &board), cx),
            None => cx.reply("Score on this level first, and its best run is kept to watch."),
        }
    }

    fn draw_tabs(&self, ui: &mut Ui, mut area: Rect) {
        let width_of = |shelf: &Shelf| (STRONG.width(shelf.title(&ui.cx.home)) + 16).min(WIDEST_TAB);
        let fits_from =
            |&first: &usize| self.shelves[first..=self.current].iter().map(width_of).sum::<i32>() <= area.w;
        let first = (0..self.current).find(fits_from).unwrap_or(self.current);
        for (index, shelf) in self.shelves.iter().enumerate().skip(first) {
            if width_of(shelf) > area.w {
                ui.label(area, STRONG, '…');
                break;
            }
            let tab = area.cut_left(width_of(shelf)).inset(1, 1);
            ui.button(tab, shelf.title(&ui.cx.home), index == self.current, Spot(TAB, index));
        }
    }
}

fn grid_area(bounds: Rect) -> Rect {
    let mut body = ui::body(bounds);
    body.cut_bottom(details::HEIGHT);
    body
}

/// Each pack and subfolder of the user's levels folder, and its loose levels together.
fn own_shelves(home: &Home) -> (Vec<Shelf>, Vec<String>) {
    let found = storage::browse(&home.levels()).unwrap_or_default();
    let loose = found.iter().any(|(_, kind)| *kind == FileKind::Level).then(|| home.levels());
    let bundles = found.into_iter().filter(|(_, kind)| matches!(kind, FileKind::Pack | FileKind::Folder));
    let (mut shelves, mut notices) = (Vec::new(), Vec::new());
    for path in loose.into_iter().chain(bundles.map(|(path, _)| path)) {
        match Source::open(&path) {
            Ok(source) => shelves.push(Shelf { source, path: Some(path), overrides: Overrides::default() }),
            Err(error) if error.code() == "no-levels" => {}
            Err(error) => notices.push(error.to_string()),
        }
    }
    (shelves, notices)
}

impl Screen for Picker {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.grid.event(event, cx) {
            return self.start(false, cx);
        }
        match (event, event.fresh_key().filter(|_| cx.steering(event).is_none())) {
            (Event::Shown, _) => {
                self.switch_to(self.current, cx);
                self.own_shelves = cx.on_disk(own_shelves);
            }
            (Event::Resized, _) => self.lay_out(cx),
            (Event::FilesChanged, _) => self.reopening = self.shelf().reopen(cx),
            (Event::Click(Spot(TAB, shelf)), _) => self.switch_to(shelf, cx),
            (Event::Key(press), Some(Key::Tab)) => {
                cx.sound(Sound::Move);
                self.switch_to(self.current + if press.shift { self.shelves.len() - 1 } else { 1 }, cx);
            }
            (_, Some(Key::Char('b'))) => self.start(true, cx),
            (_, Some(Key::Char('v'))) => self.watch_best(cx),
            (_, Some(Key::Function(2))) => {
                cx.push_with(|cx| Editor::of_level(self.shelf(), self.grid.cursor(), cx))
            }
            (_, Some(Key::Escape)) => cx.back(),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(Ok(source)) = self.reopening.take() {
            let old = std::mem::replace(&mut self.shelves[self.current].source, source);
            let cursor = self.shelf().place_of(&old, self.grid.cursor());
            self.cards.refresh();
            self.lay_out(cx);
            self.grid.select(cursor);
        }
        if let Some((mut found, notices)) = self.own_shelves.take() {
            let current = self.shelf().clone();
            self.shelves.truncate(self.given);
            found.retain(|own| self.shelves.iter().all(|given| given.path != own.path));
            self.shelves.append(&mut found);
            self.current =
                self.shelves.iter().position(|shelf| shelf.path == current.path).unwrap_or_else(|| {
                    self.shelves.push(current.clone());
                    self.shelves.len() - 1
                });
            self.shelves[self.current] = current;
            cx.notify_all(notices);
        }
        self.cards.update(&self.shelves[self.current].source, self.grid.in_view(), cx);
    }

    fn draw(&self, ui: &mut Ui) {
        let hints = [
            ("Enter", "Play"),
            ("B", "Autopilot"),
            ("V", "Best run"),
            ("F2", "Edit"),
            ("Tab", "Next pack"),
            ("Esc", "Back"),
        ];
        let mut body = ui::body(ui.bounds());
        ui.backdrop(body);
        ui.footer(&hints);
        let (mut header, source) = (ui.header(), &self.shelf().source);
        if let Some((cleared, targets)) = self.cards.progress(source, ui.cx) {
            ui.label(header.cut_right(120), STRONG.right(), format_args!("✓ {cleared} of {targets} cleared"));
        }
        self.draw_tabs(ui, header);
        self.grid.draw(ui, source, &self.cards);
        let mut details = body.cut_bottom(details::HEIGHT);
        ui.fill(details.cut_top(1), Color::SLATE);
        details::draw(ui, details, source, self.grid.cursor(), &self.cards);
    }
}
