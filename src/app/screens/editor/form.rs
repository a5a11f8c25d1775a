//! A panel of settings to type or step through. Nothing changes until it is confirmed.

use super::canvas;
use super::fields::{Field, Values};
use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::{Event, Key, Press, WidgetId};
use crate::app::sound::Sound;
use crate::app::theme::Theme;
use crate::app::ui::{self, ACCENT, FAINT, HEADLINE, STRONG, TEXT, Ui};
use crate::app::views::terrain;
use crate::app::widgets::TextField;
use crate::gfx::{Camera, Color, Point, Rect, Size, Style};
use crate::grid::{Cell, Heading, Mask};
use crate::level::Draft;

const ROW: &str = "form row";
const BACK: &str = "form back";
const ONWARD: &str = "form onward";
const CONFIRM: &str = "form confirm";
const CANCEL: &str = "form cancel";
const ROW_HEIGHT: i32 = 19;
/// Shows off a theme's corners, ends and solid walls.
const SAMPLE: [&str; 12] = [
    ".........",
    ".####..#.",
    ".#.....#.",
    ".#.....#.",
    ".......#.",
    ".........",
    ".........",
    ".##......",
    ".###..##.",
    ".###...#.",
    ".......#.",
    ".........",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Settings,
    NewDocument,
    NewLevel,
    Rename,
    Retitle,
}

pub(super) enum FormResult {
    Confirmed(Box<Values>),
    Cancelled,
}

pub(super) struct Form {
    pub(super) purpose: Purpose,
    before: Values,
    rows: Vec<(Field, TextField)>,
    cursor: usize,
    /// Whether the row under the cursor was refused.
    is_refused: bool,
}

impl Form {
    pub(super) fn new(purpose: Purpose, before: Values) -> Self {
        let fields: &[Field] = match purpose {
            Purpose::Rename => &[Field::Name],
            Purpose::Retitle => &[Field::PackTitle],
            _ => &Field::OF_A_LEVEL,
        };
        let rows = fields.iter().map(|&field| (field, entry(&field.read(&before)))).collect();
        Self { purpose, before, rows, cursor: 0, is_refused: false }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Option<FormResult> {
        let (field, text) = &mut self.rows[self.cursor];
        if field.choices().is_empty() && text.event(event) {
            self.is_refused = false;
            return None;
        }
        let count = self.rows.len();
        match (event, event.key()) {
            (Event::Click(WidgetId(CONFIRM, _)), _) => return self.confirm(cx),
            (Event::Click(WidgetId(CANCEL, _)), _) => return Some(FormResult::Cancelled),
            (Event::Click(WidgetId(part @ (ROW | BACK | ONWARD), row)), _) => {
                self.move_to(row);
                self.step(part != BACK, cx);
            }
            (Event::Key(Press { shift: true, .. }), Some(Key::Tab)) | (_, Some(Key::Arrow(Heading::Up))) => {
                self.move_to(self.cursor + count - 1);
            }
            (_, Some(Key::Tab | Key::Arrow(Heading::Down))) => self.move_to(self.cursor + 1),
            (_, Some(key @ (Key::Arrow(_) | Key::Space))) => self.step(key != Key::Arrow(Heading::Left), cx),
            _ if event.fresh_key() == Some(Key::Enter) => return self.confirm(cx),
            _ if event.fresh_key() == Some(Key::Escape) => return Some(FormResult::Cancelled),
            _ => {}
        }
        None
    }

    fn move_to(&mut self, row: usize) {
        (self.cursor, self.is_refused) = (row % self.rows.len(), false);
        let text = &mut self.rows[self.cursor].1;
        *text = entry(text.text());
    }

    fn step(&mut self, onward: bool, cx: &mut Context) {
        let (field, text) = &mut self.rows[self.cursor];
        let (choices, count) = (field.choices(), field.choices().len());
        if count > 0 {
            let now = choices.iter().position(|choice| choice.eq_ignore_ascii_case(text.text()));
            *text = entry(choices[now.map_or(0, |now| now + if onward { 1 } else { count - 1 }) % count]);
            cx.sound(Sound::Move);
        }
    }

    fn confirm(&mut self, cx: &mut Context) -> Option<FormResult> {
        let mut values = self.before.clone();
        if let Some(row) =
            self.rows.iter().position(|(field, text)| field.write(text.text(), &mut values).is_none())
        {
            self.move_to(row);
            self.is_refused = true;
            cx.sound(Sound::Refuse);
            return None;
        }
        cx.sound(Sound::Select);
        Some(FormResult::Confirmed(Box::new(values.resized())))
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        let (title, verb) = match self.purpose {
            Purpose::Settings => ("Level settings", "Apply"),
            Purpose::NewDocument => ("New level", "Create"),
            Purpose::NewLevel => ("Add a level", "Add"),
            Purpose::Rename => ("Rename the level", "Rename"),
            Purpose::Retitle => ("Name the pack", "Rename"),
        };
        ui.veil();
        ui.footer(
            &[Hint::MOVE, Hint::CHANGE, Hint::enter(verb), Hint::escape("Cancel")]
                [if self.rows.len() > 1 { 0 } else { 2 }..],
        );
        let height = self.rows.len() as i32 * ROW_HEIGHT + 88;
        let mut room = ui.panel(ui::body(ui.bounds()).centred(Size::new(460, height)));
        ui.label(room.cut_top(26).moved(0, -3), HEADLINE, title);

        let mut buttons = room.cut_bottom(20).centred(Size::new(190, 20));
        ui.button(buttons.cut_left(90), verb, true, WidgetId(CONFIRM, 0));
        ui.button(buttons.cut_right(90), "Cancel", false, WidgetId(CANCEL, 0));
        let (advice, line) = (self.rows[self.cursor].0.caption().1, room.cut_bottom(22));
        match self.is_refused {
            true => {
                ui.label(line, Style::plain(Color::PINK).centred(), format_args!("That won't do. {advice}"))
            }
            false => ui.label(line, FAINT.centred(), advice),
        };
        if let Some((_, theme)) = self.rows.iter().find(|(field, _)| *field == Field::Theme) {
            draw_sample(ui, room.cut_right(156), Theme::of(Some(theme.text()), ui.cx.options().look));
            room.cut_right(4);
        }
        (0..self.rows.len()).for_each(|row| self.draw_row(ui, room.cut_top(ROW_HEIGHT), row));
    }

    fn draw_row(&self, ui: &mut Ui, area: Rect, row: usize) {
        let ((field, text), is_focused, mut room) = (&self.rows[row], row == self.cursor, area.inset(0, 1));
        ui.widget(area, WidgetId(ROW, row));
        ui.label(room.cut_left(12), ACCENT, if is_focused { "▶" } else { "" });
        ui.label(room.cut_left(58), if is_focused { ACCENT } else { STRONG }, field.caption().0);
        if !matches!(field, Field::Name | Field::Author | Field::Group | Field::PackTitle) {
            room.w = 110;
        }
        if field.choices().is_empty() {
            text.draw(ui, room, is_focused);
            if text.text().is_empty() {
                ui.label(room.inset(7, 0), FAINT, if *field == Field::Start { "automatic" } else { "none" });
            }
            return;
        }
        ui.fill_rounded(room, if is_focused { Color::GOLD } else { Color::STEEL });
        ui.fill(room.inset(1, 1), Color::SLATE);
        for (end, arrow, part) in [(room.cut_left(18), '◀', BACK), (room.cut_right(18), '▶', ONWARD)] {
            ui.label(end, TEXT.centred(), arrow);
            ui.widget(end, WidgetId(part, row));
        }
        ui.label(room, Style::plain(Color::WHITE).centred(), text.text());
    }
}

fn entry(text: &str) -> TextField {
    TextField::new(text, Draft::MAX_TEXT)
}

fn draw_sample(ui: &mut Ui, area: Rect, theme: Theme) {
    let Some(walls) = Mask::from_rows(&SAMPLE) else { return };
    let camera = Camera::following(walls.torus(), 16, area, Point::default());
    ui.fill_rounded(camera.viewport().inset(-2, -2), Color::STEEL);
    terrain::draw(ui, &camera, &walls, theme);
    canvas::draw_snake(ui, &camera, theme, (Cell::new(4, 5), Heading::Right), true);
}
