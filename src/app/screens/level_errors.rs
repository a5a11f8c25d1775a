//! A level that can't be played as it is, or may have been misread: its map, marked, and the remedy.

use std::path::Path;

use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::{Event, Key};
use crate::app::theme::Theme;
use crate::app::ui::{ACCENT, FAINT, TEXT, Ui, capitalised};
use crate::app::views::marks::Marks;
use crate::formats::import::{Import, is_misreading};
use crate::gfx::{Color, Rect, Size, Sprite};
use crate::level::{Fix, Level, Problem};
use crate::source::Error;

const TEXT_WIDTH: i32 = 236;

/// A reading, with its faults located.
pub(super) struct CheckedImport {
    reading: Import,
    marks: Marks,
}

impl CheckedImport {
    pub(super) fn of(reading: Import) -> Self {
        Self { marks: Marks::of(&reading), reading }
    }

    pub(super) fn of_level(file: &Path, level: &Level) -> Self {
        Self::of(Import::of_packed(file, level.to_draft()))
    }

    pub(super) fn playable_despite(&self, excused: &[String]) -> Option<&Level> {
        let is_excused = |warning: &Problem| {
            !is_misreading(warning.kind()) || excused.iter().any(|code| code == warning.code())
        };
        self.reading.verdict.as_ref().ok().filter(|_| self.reading.warnings.iter().all(is_excused))
    }
}

pub(super) enum ErrorChoice {
    Leave,
    /// In spite of the warnings with these codes.
    Play(Level, Vec<String>),
    Mend(Fix),
}

pub(super) struct LevelErrors {
    checked: Option<CheckedImport>,
    /// The file can't be read just now, so the map is an older one.
    is_stale: bool,
    title: String,
    problems: Vec<Problem>,
    remedy: Option<Fix>,
    theme: Theme,
    /// Drawn again only when the frame changes size.
    map: std::cell::RefCell<Option<(Size, Sprite)>>,
}

impl LevelErrors {
    pub(super) fn new(checked: Option<CheckedImport>, error: Option<&Error>, cx: &Context) -> Self {
        let reading = checked.as_ref().map(|checked| &checked.reading);
        let (file, problems, remedy) = match (error, reading) {
            (Some(error), _) => (error.path(), error.problems().to_vec(), None),
            (None, Some(reading)) => {
                (&*reading.file, reading.problems().cloned().collect(), reading.first_fix())
            }
            (None, None) => (Path::new(""), Vec::new(), None),
        };
        let title = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let theme = Theme::of(reading.and_then(|reading| reading.draft.theme.as_deref()), cx.options().look);
        Self { title, problems, remedy, theme, is_stale: error.is_some(), checked, map: None.into() }
    }

    pub(super) fn take_checked(&mut self) -> Option<CheckedImport> {
        self.checked.take()
    }

    pub(super) fn event(&self, event: Event) -> Option<ErrorChoice> {
        match event.fresh_key()? {
            Key::Escape => Some(ErrorChoice::Leave),
            Key::Char('f') => self.remedy.map(ErrorChoice::Mend),
            Key::Enter => {
                let codes = self.problems.iter().map(|problem| problem.code().to_owned());
                self.level().map(|level| ErrorChoice::Play(level.clone(), codes.collect()))
            }
            _ => None,
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        let hints = [
            self.remedy.map(hint_for),
            self.level().map(|_| Hint::enter("Play it as it is")),
            Some(Hint::BACK),
        ];
        let hints: Vec<_> = hints.into_iter().flatten().collect();
        let mut body = ui.page(&self.title, &hints).inset(8, 8);
        let mut room = ui.panel(body.cut_right(TEXT_WIDTH));
        body.cut_right(8);
        if let Some(checked) = &self.checked {
            self.draw_map(ui, body, checked);
        }

        let headline = match (self.is_stale, self.level()) {
            (true, _) => "This file can't be read",
            (false, None) => "This level needs mending",
            (false, Some(_)) => "Is this what you drew?",
        };
        ui.label(room.cut_top(16), ACCENT, headline);
        ui.paragraph(
            room.cut_bottom(24),
            FAINT,
            "Save a change in your paint program, and it shows here at once.",
        );
        if let Some(remedy) = self.remedy {
            let mut offer = room.cut_bottom(46).inset(0, 2);
            ui.hint(offer.cut_top(16), hint_for(remedy));
            ui.paragraph(offer, FAINT, "This adds a line to its TOML file. The image stays as it is.");
        }
        for problem in &self.problems {
            room.cut_top(6);
            room.cut_top(ui.paragraph(room, TEXT, &(capitalised(problem.cause()) + ".")));
            if self.remedy.is_none() {
                room.cut_top(ui.paragraph(room, FAINT, problem.remedy()));
            }
        }
    }

    fn level(&self) -> Option<&Level> {
        self.checked.as_ref().filter(|_| !self.is_stale)?.reading.verdict.as_ref().ok()
    }

    fn draw_map(&self, ui: &mut Ui, mut area: Rect, CheckedImport { reading, marks }: &CheckedImport) {
        let key = area.cut_bottom(18);
        marks.draw_key(ui, key);
        let mut map = self.map.borrow_mut();
        map.take_if(|(size, _)| *size != area.size());
        let (_, map) = map.get_or_insert_with(|| {
            (area.size(), marks.picture(&reading.draft.obstacles, self.theme, area.size()))
        });
        let place = area.centred(map.size());
        ui.outline(place.inset(-1, -1), Color::STEEL);
        ui.blit(map, place.corner(), 1);
        if self.is_stale {
            ui.dim(place, 4);
        }
    }
}

fn hint_for(fix: Fix) -> Hint {
    Hint::key(Key::Char('f'), fix.action())
}
