//! How to play: three pages, each a picture and a few lines.

use super::Screen;
use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::{Event, Key, WidgetId};
use crate::app::session::Demo;
use crate::app::sound::Sound;
use crate::app::theme::{self, Theme};
use crate::app::ui::{ACCENT, FAINT, HEADLINE, STRONG, TEXT, Ui};
use crate::app::views::{eggs, terrain};
use crate::gfx::{Camera, Point, Rect, Size, Style};
use crate::grid::{Cell, Heading, Mask};
use crate::level::{Draft, Speed};

const PAGE: &str = "page";
const PAGES: [(&str, &str); 3] = [
    (
        "The world wraps round",
        "Leave by any edge and you come back in at the opposite one.\n\
         Every egg makes you longer. A wall, or your own body, ends the run.\n\
         Reach a level's target to clear it.",
    ),
    (
        "An egg pays its nearest neighbour",
        "Eating an egg scores 100 × the number on the nearest OTHER egg.\n\
         Near means few steps: walls make the way longer, and edges make it shorter.\n\
         Of two equally near, the higher counts. The last egg of a batch pays its own number.",
    ),
    (
        "So the order is everything",
        "Leave the big egg for last, and eat the eggs around it while it is still there.\n\
         The tag under each egg, and the strip below the field, show what it pays right now.",
    ),
];
const WRAP_MAP: [&str; 6] = [
    "####......####",
    "#.....##.....#",
    "......##......",
    "......##......",
    "#.....##.....#",
    "####......####",
];
const SCORE_MAP: [&str; 6] = [
    "##############",
    "....#.........",
    "....#.........",
    "....#.........",
    "..............",
    "##############",
];

pub(super) struct Help {
    page: usize,
    demo: Option<Demo>,
    score_map: Option<Mask>,
}

impl Help {
    pub(super) fn new(_: &mut Context) -> Self {
        Self { page: 0, demo: None, score_map: Mask::from_rows(&SCORE_MAP) }
    }

    fn turn_to(&mut self, page: usize, cx: &mut Context) {
        self.page = page % PAGES.len();
        cx.sound(Sound::Move);
    }

    fn draw_wrap(&self, ui: &mut Ui, picture: Rect) {
        if let Some(demo) = &self.demo {
            demo.scene(ui.cx).bare().draw(ui, picture);
        }
        let keys = ui.cx.options().keys.each_ref().map(|name| Key::named(name).unwrap_or(Key::Other));
        let (left, right) =
            (picture.centre().moved(-picture.w / 2 - 68, 0), picture.centre().moved(picture.w / 2 + 68, 0));
        for (index, (dx, dy)) in [(0, -1), (-1, 0), (0, 0), (1, 0)].into_iter().enumerate() {
            let cap = |centre: Point| Rect::around(centre.moved(dx * 20, dy * 15), Size::new(18, 11));
            ui.keycap(cap(left), keys[index], false);
            ui.keycap(cap(right), ['↑', '←', '↓', '→'][index], false);
        }
        ui.text(left.moved(0, 16), TEXT.centred(), "Steer");
        ui.text(right.moved(0, 16), TEXT.centred(), "or steer");
    }

    fn draw_score(&self, ui: &mut Ui, picture: Rect) {
        let Some(map) = &self.score_map else { return };
        let camera = Camera::new(map.torus(), 24, picture, Point::default());
        let square = |cell| camera.square(cell).moved(picture.x, picture.y);
        // The steps are written in the eggs' light tints, which need a dark floor.
        let theme = Theme::of(Some("foundry"), ui.cx.options().look);
        terrain::draw(ui, &camera, map, theme);
        let eaten = Cell::new(2, 1);
        for (value, way) in [(3, "aaaaa"), (2, "sssdddwwwd")] {
            let mut cell = eaten;
            for (steps, key) in (1..).zip(way.chars()) {
                cell = map.torus().step(cell, Heading::ALL["wasd".find(key).unwrap_or(0)]);
                ui.label(square(cell), Style::plain(theme::egg_tint(value)).centred(), steps);
            }
            eggs::draw(ui, square(cell), value);
        }
        eggs::draw(ui, square(eaten), 1);

        let mut note = Rect::new(picture.x - 130, picture.y + 26, 122, 96);
        ui.label(note.cut_top(14), STRONG.centred(), "Eat egg 1:");
        ui.paragraph(
            note.cut_top(40),
            TEXT.centred(),
            "egg 2 looks close,\nbut is 10 steps\nround the wall.",
        );
        let mut note = Rect::new(picture.right() + 8, picture.y + 26, 122, 96);
        ui.paragraph(note.cut_top(40), TEXT.centred(), "Egg 3 is only 5,\nthrough the edge,\nso you score");
        ui.label(note.cut_top(18), HEADLINE, "300");
    }

    fn draw_order(&self, ui: &mut Ui, picture: Rect) {
        let mut room = picture.inset(-90, 0);
        let mut row = room.cut_top(44).centred(Size::new(8 * 32, 32));
        let theme = Theme::of(None, ui.cx.options().look);
        ui.fill_rounded(row.inset(-6, -4), theme.floor_color());
        for value in [2, 0, 0, 3, 0, 0, 0, 1] {
            match (row.cut_left(32), value) {
                (square, 0) => ui.fill(square.centred(Size::new(3, 3)), theme.mark_color()),
                (square, _) => eggs::draw(ui, square, value),
            }
        }
        for (meals, verdict) in
            [([(3, 200), (2, 100), (1, 100)], TEXT), ([(1, 300), (2, 300), (3, 300)], ACCENT)]
        {
            let mut row = ui.panel(room.cut_top(50).inset(0, 3));
            ui.label(row.cut_left(44), FAINT, "Eat");
            for (index, (value, points)) in meals.into_iter().enumerate() {
                eggs::draw(ui, row.cut_left(24), value);
                ui.label(row.cut_left(44).moved(4, 0), STRONG, format_args!("+{points}"));
                ui.label(row.cut_left(46), FAINT.centred(), if index < 2 { "then" } else { "makes" });
            }
            ui.label(row, verdict.times(2).centred(), meals.iter().map(|meal| meal.1).sum::<u32>());
        }
    }
}

impl Screen for Help {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match (event, cx.steering(event), event.fresh_key()) {
            (Event::Click(WidgetId(PAGE, page)), ..) => self.turn_to(page, cx),
            (_, Some(Heading::Left | Heading::Up), Some(_)) => self.turn_to(self.page + PAGES.len() - 1, cx),
            (_, Some(_), Some(_)) => self.turn_to(self.page + 1, cx),
            (.., Some(Key::Enter | Key::Space)) if self.page + 1 < PAGES.len() => {
                self.turn_to(self.page + 1, cx)
            }
            (.., Some(Key::Enter | Key::Space | Key::Escape)) => cx.back(),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.page == 0
            && !self
                .demo
                .as_mut()
                .is_some_and(|demo| demo.update(cx) && demo.scene(cx).round.snake(0).length() < 16)
        {
            let level = Mask::from_rows(&WRAP_MAP)
                .and_then(|map| Draft::new(map).with_speed(Speed::new(4.0)?).check().ok());
            self.demo = level.map(|level| Demo::new(&level, cx.seed(), 14, cx.options().look));
            cx.animate();
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let next = if self.page + 1 < PAGES.len() { "Next" } else { "Done" };
        let body = ui.page("How to play", &[Hint::left_right("Page"), Hint::enter(next), Hint::BACK]);
        let mut room = ui.panel(body.centred(Size::new(620, 296)));
        let (headline, text) = PAGES[self.page];
        ui.label(room.cut_top(26), HEADLINE, headline);
        let picture = room.cut_top(164).centred(Size::new(14 * 24, 6 * 24));
        [Self::draw_wrap, Self::draw_score, Self::draw_order][self.page](self, ui, picture);
        let mut buttons = room.cut_bottom(18).centred(Size::new(PAGES.len() as i32 * 30, 18));
        ui.paragraph(room.inset(0, 8), TEXT.centred(), text);
        for page in 0..PAGES.len() {
            ui.button(buttons.cut_left(30).inset(3, 0), page + 1, page == self.page, WidgetId(PAGE, page));
        }
    }
}
