//! The lobby's table of keys, with a row for each set and a column for each direction. A change is saved at once.

use super::seats::Seats;
use crate::audio::sound::Sound;
use crate::gfx::{Color, Rect, Size, Style};
use crate::grid::Heading;
use crate::keys::{KeySet, VERSUS_SETS};
use crate::route::Controls;
use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key, Press, WidgetId};
use crate::ui::widgets::cycled;
use crate::ui::{Context, FAINT, STRONG, TEXT, Ui, capitalised};

const BUTTON: &str = "versus key";
const COLUMNS: usize = Heading::ALL.len();
/// The row below the sets holds the one button that resets them.
const RESET_ROW: usize = VERSUS_SETS;
const WIDTH: i32 = 440;
const ROW_HEIGHT: i32 = 28;
const MESSAGE_HEIGHT: i32 = 48;
const ADVICE: &str = "Choose a key to change it. Keys go by their place, and are named as on a US keyboard. \
    These sets are only for versus.";

#[derive(Default)]
pub(super) struct KeyTable {
    row: usize,
    column: usize,
    /// The next press is the new key for the place of the cursor.
    is_asking: bool,
    /// What the last press did, or why it was refused.
    reply: Option<String>,
}

impl KeyTable {
    /// Returns whether the player is done with the table.
    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> bool {
        match (event, cx.steering(event)) {
            _ if Hint::BACK.is_pressed(event, cx) => {
                cx.sound(Sound::Back);
                self.reply = None;
                return !std::mem::take(&mut self.is_asking);
            }
            (Event::Click(WidgetId(BUTTON, index)), _) => {
                (self.row, self.column) = (index / COLUMNS, index % COLUMNS);
                self.choose(cx);
            }
            (Event::Key(press), _) if self.is_asking && event.fresh_key().is_some() => self.answer(press, cx),
            _ if self.is_asking => {}
            (Event::Hover(WidgetId(BUTTON, index)), _) => {
                (self.row, self.column) = (index / COLUMNS, index % COLUMNS);
            }
            // A key that has just been bound may still be held, and its repeats must not move the cursor.
            (_, Some(heading)) if event.fresh_key().is_some() => self.move_cursor(heading, cx),
            _ if matches!(event.fresh_key(), Some(Key::Enter | Key::Space)) => self.choose(cx),
            _ => {}
        }
        false
    }

    fn move_cursor(&mut self, heading: Heading, cx: &mut Context) {
        match heading {
            Heading::Up => self.row = cycled(self.row, -1, RESET_ROW + 1),
            Heading::Down => self.row = cycled(self.row, 1, RESET_ROW + 1),
            Heading::Left => self.column = cycled(self.column, -1, COLUMNS),
            Heading::Right => self.column = cycled(self.column, 1, COLUMNS),
        }
        self.reply = None;
        cx.sound(Sound::Move);
    }

    fn choose(&mut self, cx: &mut Context) {
        self.is_asking = self.row != RESET_ROW;
        self.reply = None;
        if !self.is_asking {
            cx.change_options(|options| options.versus_keys = None);
            self.reply = Some("All four sets have their usual keys again.".to_owned());
        }
        cx.sound(Sound::Select);
    }

    fn answer(&mut self, press: Press, cx: &mut Context) {
        // A gamepad, a swipe or a key such as Shift has no position that could be bound.
        if press.position == Key::Other {
            return;
        }
        let Some(key) = press.position.for_steering() else {
            self.reply =
                Some(format!("The game needs {} for itself. Press {}.", press.key, Key::FOR_STEERING));
            return cx.sound(Sound::Refuse);
        };
        let mut sets = cx.options().versus_sets();
        let swapped = KeySet::bind(&mut sets, self.row, Heading::ALL[self.column], key);
        self.reply = match swapped {
            Some((set, heading)) => Some(format!(
                "{key} was taken, so the two have swapped: set {} now steers {heading} with {}.",
                set + 1,
                sets[set].key(heading)
            )),
            None if key == Key::Char('p') => {
                Some("Whoever steers with P pauses with Esc, Space or Enter.".into())
            }
            None => None,
        };
        self.is_asking = false;
        if sets != cx.options().versus_sets() {
            cx.change_options(|options| options.versus_keys = Some(sets));
        }
        cx.sound(Sound::Select);
    }

    pub(super) fn draw(&self, ui: &mut Ui, seats: &Seats) {
        let hints: &[_] = match self.is_asking {
            true => &[Hint::escape("Cancel")],
            false => &[Hint::arrows("Move"), Hint::CHOOSE, Hint::BACK],
        };
        let body = ui.page("Versus  ·  Keys", hints);
        // The rows are the headings, the sets, the reset button, and one for the panel's margins.
        let height = (VERSUS_SETS as i32 + 3) * ROW_HEIGHT + MESSAGE_HEIGHT;
        let mut room = ui.panel(body.centred(Size::new(WIDTH.min(body.w - 8), height)));
        let width = room.w / (COLUMNS as i32 + 2);
        let split = |mut row: Rect| (row.cut_left(2 * width), Heading::ALL.map(|_| row.cut_left(width)));

        for (place, heading) in split(room.cut_top(ROW_HEIGHT)).1.into_iter().zip(Heading::ALL) {
            ui.label(place, TEXT.centred(), capitalised(&heading.to_string()));
        }
        let names = seats.names();
        for (row, set) in ui.cx.options().versus_sets().into_iter().enumerate() {
            let (mut title, places) = split(room.cut_top(ROW_HEIGHT));
            ui.label(title.cut_left(STRONG.width("Set 0 ")), STRONG, format_args!("Set {}", row + 1));
            ui.label(title, FAINT, seats.seat_with(Controls::Keys(row)).map_or("Free", |seat| &names[seat]));
            for (column, (place, key)) in places.into_iter().zip(set.0).enumerate() {
                let is_selected = (row, column) == (self.row, self.column);
                let label = if is_selected && self.is_asking { "…".to_owned() } else { key.to_string() };
                ui.button(place.inset(2, 3), label, is_selected, WidgetId(BUTTON, row * COLUMNS + column));
            }
        }
        let reset = room.cut_top(ROW_HEIGHT).cut_right(room.w - 2 * width).cut_left(COLUMNS as i32 * width);
        let widget = WidgetId(BUTTON, RESET_ROW * COLUMNS);
        ui.button(reset.inset(2, 3), "Reset the keys", self.row == RESET_ROW, widget);

        let question =
            format!("Press the key that steers {} in set {}.", Heading::ALL[self.column], self.row + 1);
        let (style, message) = match &self.reply {
            Some(reply) => (Style::plain(Color::GOLD), reply.as_str()),
            None if self.is_asking => (Style::plain(Color::GOLD), question.as_str()),
            None => (FAINT, ADVICE),
        };
        ui.paragraph(room.cut_bottom(MESSAGE_HEIGHT - 4), style.centred(), message);
    }
}
