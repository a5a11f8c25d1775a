//! The level picker: a tab for each shelf, a card for each level, and the details of one.

mod cards;
mod details;
mod grid;

use super::level_loader::LevelLoader;
use super::open::open_kept_file;
use super::{Editor, Screen, Setup};
use crate::app::input::{Event, Key, WidgetId};
use crate::app::jobs::JobHandle;
use crate::app::sound::Sound;
use crate::app::ui::{self, STRONG, Ui};
use crate::app::{Context, LevelSet};
use crate::gfx::{Color, Rect};
use crate::level::Code;
use crate::storage::{Error, FileKind, Overrides, Source, Store, scores};
use cards::Cards;
use grid::Grid;

const TAB: &str = "shelf";
const WIDEST_TAB: i32 = 150;

pub(crate) struct Picker {
    /// The shelf that it was opened with, the campaign, and then those in the user's levels folder.
    level_sets: Vec<LevelSet>,
    given: usize,
    current: usize,
    setup: Setup,
    grid: Grid,
    cards: Cards,
    own_level_sets: JobHandle<(Vec<LevelSet>, Vec<String>)>,
    reopening: JobHandle<Result<Source, Error>>,
}

impl Picker {
    pub(crate) fn new(level_set: LevelSet, setup: Setup) -> Self {
        let campaign = level_set.path.is_some().then(LevelSet::campaign);
        let level_sets: Vec<_> = [level_set].into_iter().chain(campaign).collect();
        let (grid, cards, own_level_sets, reopening) = Default::default();
        Self {
            given: level_sets.len(),
            level_sets,
            current: 0,
            setup,
            grid,
            cards,
            own_level_sets,
            reopening,
        }
    }

    fn level_set(&self) -> &LevelSet {
        &self.level_sets[self.current]
    }

    fn lay_out(&mut self, cx: &Context) {
        self.grid.lay_out(&self.level_sets[self.current].source, grid_area(cx.bounds));
    }

    fn switch_to(&mut self, level_set: usize, cx: &mut Context) {
        if self.current != level_set % self.level_sets.len() {
            self.current = level_set % self.level_sets.len();
            (self.grid, self.cards) = Default::default();
        }
        self.lay_out(cx);
        self.grid.select(self.level_set().left_off(cx).unwrap_or(self.grid.cursor()));
        self.reopening = self.level_set().reopen(cx);
        cx.watch(self.level_set().path.clone());
    }

    fn start(&self, autopilot: bool, cx: &mut Context) {
        cx.sound(Sound::Select);
        cx.push(LevelLoader::new(
            self.level_set().clone(),
            self.grid.cursor(),
            Setup { autopilot, ..self.setup.clone() },
        ));
    }

    fn watch_best(&self, cx: &mut Context) {
        match self.cards.board(self.grid.cursor(), cx).filter(|board| !cx.scores.top(board).is_empty()) {
            Some(board) => open_kept_file(scores::best_replay(&cx.dirs, &board), cx),
            None => cx.reply("Score on this level first, and its best run is kept to watch."),
        }
    }

    fn draw_tabs(&self, ui: &mut Ui, mut area: Rect) {
        let width_of =
            |level_set: &LevelSet| (STRONG.width(level_set.title(&ui.cx.dirs)) + 16).min(WIDEST_TAB);
        let fits_from = |&first: &usize| {
            self.level_sets[first..=self.current].iter().map(width_of).sum::<i32>() <= area.w
        };
        let first = (0..self.current).find(fits_from).unwrap_or(self.current);
        for (index, level_set) in self.level_sets.iter().enumerate().skip(first) {
            if width_of(level_set) > area.w {
                ui.label(area, STRONG, '…');
                break;
            }
            let tab = area.cut_left(width_of(level_set)).inset(1, 1);
            ui.button(tab, level_set.title(&ui.cx.dirs), index == self.current, WidgetId(TAB, index));
        }
    }
}

fn grid_area(bounds: Rect) -> Rect {
    let mut body = ui::body(bounds);
    body.cut_bottom(details::HEIGHT);
    body
}

/// Each pack and subfolder of the user's levels folder, and its loose levels together.
fn own_level_sets(store: &Store) -> (Vec<LevelSet>, Vec<String>) {
    let found = store.browse(&store.dirs().levels()).unwrap_or_default();
    let loose = found.iter().any(|(_, kind)| *kind == FileKind::Level).then(|| store.dirs().levels());
    let bundles = found.into_iter().filter(|(_, kind)| matches!(kind, FileKind::Pack | FileKind::Folder));
    let (mut level_sets, mut notices) = (Vec::new(), Vec::new());
    for path in loose.into_iter().chain(bundles.map(|(path, _)| path)) {
        match store.open_levels(&path, &Overrides::default()) {
            Ok(source) => {
                level_sets.push(LevelSet { source, path: Some(path), overrides: Overrides::default() })
            }
            Err(error) if error.kind() == Code::NoLevels => {}
            Err(error) => notices.push(error.to_string()),
        }
    }
    (level_sets, notices)
}

impl Screen for Picker {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.grid.event(event, cx) {
            return self.start(false, cx);
        }
        match (event, event.fresh_key().filter(|_| cx.steering(event).is_none())) {
            (Event::Shown, _) => {
                self.switch_to(self.current, cx);
                self.own_level_sets = cx.on_disk(own_level_sets);
            }
            (Event::Resized, _) => self.lay_out(cx),
            (Event::FilesChanged, _) => self.reopening = self.level_set().reopen(cx),
            (Event::Click(WidgetId(TAB, level_set)), _) => self.switch_to(level_set, cx),
            (Event::Key(press), Some(Key::Tab)) => {
                cx.sound(Sound::Move);
                self.switch_to(self.current + if press.shift { self.level_sets.len() - 1 } else { 1 }, cx);
            }
            (_, Some(Key::Char('b'))) => self.start(true, cx),
            (_, Some(Key::Char('v'))) => self.watch_best(cx),
            (_, Some(Key::Function(2))) => {
                cx.push_with(|cx| Editor::of_level(self.level_set(), self.grid.cursor(), cx))
            }
            (_, Some(Key::Escape)) => cx.back(),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(Ok(source)) = self.reopening.take() {
            let old = std::mem::replace(&mut self.level_sets[self.current].source, source);
            let cursor = self.level_set().place_of(&old, self.grid.cursor());
            self.cards.refresh();
            self.lay_out(cx);
            self.grid.select(cursor);
        }
        if let Some((mut found, notices)) = self.own_level_sets.take() {
            let current = self.level_set().clone();
            self.level_sets.truncate(self.given);
            found.retain(|own| self.level_sets.iter().all(|given| given.path != own.path));
            self.level_sets.append(&mut found);
            self.current =
                self.level_sets.iter().position(|level_set| level_set.path == current.path).unwrap_or_else(
                    || {
                        self.level_sets.push(current.clone());
                        self.level_sets.len() - 1
                    },
                );
            self.level_sets[self.current] = current;
            cx.notify_all(notices);
        }
        self.cards.update(&self.level_sets[self.current].source, self.grid.in_view(), cx);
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
        let (mut header, source) = (ui.header(), &self.level_set().source);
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
