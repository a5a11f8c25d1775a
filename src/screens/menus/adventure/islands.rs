//! The picture of each world, with its levels, its way out and the player's snake.

use std::cell::{Ref, RefCell};
use std::time::Duration;

use super::place::Place;
use crate::formats::options::Look;
use crate::gfx::{Color, Point, Rect, Size};
use crate::level::THEMES;
use crate::play::adventure::{Progress, World};
use crate::ui::input::WidgetId;
use crate::ui::{Context, Ui};
use crate::view::icons::Icon;
use crate::view::posed_snake::PosedSnake;
use crate::view::scenery::island::Island;
use crate::view::scenery::props::Prop;
use crate::view::scenery::trail::{CELL, Trail};
use crate::view::theme::Theme;
use crate::view::tokens;

/// A stop, whose number is its place in the world on show.
pub(super) const STOP: &str = "stop";
const WALK_TIME: Duration = Duration::from_millis(450);
/// The snake's head rests this far short of a stop, so that both can be seen.
const STANDOFF: i32 = 21;
const SNAKE_LENGTH: usize = 3;

/// The snake's last move from one place to another.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub(super) from: Place,
    pub(super) to: Place,
    pub(super) started: Duration,
}

impl Walk {
    /// How far it has got, from 0 to 1. It slows down towards its end.
    pub(super) fn progress(self, cx: &Context) -> f32 {
        let part = cx.now.saturating_sub(self.started).div_duration_f32(WALK_TIME);
        if cx.options().reduced_motion { 1.0 } else { 1.0 - (1.0 - part.min(1.0)).powi(2) }
    }

    fn is_backwards(self) -> bool {
        (self.to.world, self.to.stop) < (self.from.world, self.from.stop)
    }
}

/// An island is costly to make, so those in sight are kept.
#[derive(Default)]
pub(super) struct Islands(RefCell<Vec<(usize, Island)>>);

impl Islands {
    fn get(&self, index: usize, world: &World, size: Size) -> Ref<'_, Island> {
        let mut kept = self.0.borrow_mut();
        let place = kept.iter().position(|(known, island)| (*known, island.size()) == (index, size));
        let wanted = match place {
            Some(place) => kept.remove(place),
            None => (index, Island::new(world.theme, size, world.levels.len() + 1)),
        };
        kept.truncate(1);
        kept.insert(0, wanted);
        drop(kept);
        Ref::map(self.0.borrow(), |kept| &kept[0].1)
    }

    /// The way from one place to another on the screen. Worlds lie side by side.
    pub(super) fn offset(&self, from: Place, to: Place, progress: &Progress, size: Size) -> Point {
        if from.world != to.world {
            return Point::new(to.world as i32 - from.world as i32, 0);
        }
        let island = self.get(from.world, &progress.adventure.worlds[from.world], size);
        island.trail.stop(to.stop) - island.trail.stop(from.stop)
    }

    /// On a walk to another world, the old one slides out of `area` as the new one slides in.
    pub(super) fn draw(&self, ui: &mut Ui, area: Rect, progress: &Progress, walk: Walk) {
        let is_sliding = walk.from.world != walk.to.world && walk.progress(ui.cx) < 1.0;
        let width = if walk.is_backwards() { -area.w } else { area.w };
        let shift = if is_sliding { ((1.0 - walk.progress(ui.cx)) * width as f32) as i32 } else { 0 };
        if is_sliding {
            self.draw_world(ui, area.moved(shift - width, 0), walk.from.world, progress, None);
        }
        self.draw_world(ui, area.moved(shift, 0), walk.to.world, progress, Some(walk));
    }

    fn draw_world(&self, ui: &mut Ui, area: Rect, index: usize, progress: &Progress, walk: Option<Walk>) {
        let (world, time) = (&progress.adventure.worlds[index], ui.cx.idle_time());
        let (island, is_open) = (self.get(index, world, area.size()), progress.is_open(index));
        island.draw(ui, area.corner(), time);
        if !is_open || ui.cx.options().look == Look::HighContrast {
            ui.dim(area, 4);
        }
        if let Some(walk) = walk.filter(|_| is_open) {
            draw_snake(ui, area.corner(), &island.trail, walk, world);
        }
        for stop in 0..=world.levels.len() {
            let (place, centre) = (Place { world: index, stop }, area.corner() + island.trail.stop(stop));
            let target = Rect::around(centre, Size::new(32, 32));
            let is_chosen = walk.is_some_and(|walk| walk.to == place);
            let height = draw_stop(ui, centre, place, progress, is_chosen || ui.is_pointed_at(target));
            if is_chosen {
                tokens::draw_pointer(ui, centre.moved(0, -height), time);
            }
            if walk.is_some() {
                ui.widget(target, WidgetId(STOP, stop));
            }
        }
    }
}

/// Returns how far it reaches above its centre.
fn draw_stop(ui: &mut Ui, centre: Point, place: Place, progress: &Progress, is_lit: bool) -> i32 {
    let (adventure, may_leave) = (progress.adventure, progress.may_leave(place.world));
    let Some(level) = place.level(adventure) else {
        if place.next(adventure).is_some() {
            (if may_leave { Prop::OPEN_GATE } else { Prop::SHUT_GATE }).draw(ui, centre.moved(0, 11));
            return 20;
        }
        Prop::GREAT_EGG.draw(ui, centre.moved(6, 22));
        if !may_leave {
            Icon::Padlock.draw(ui, Rect::around(centre.moved(6, -14), Size::default()));
        }
        return 40;
    };
    let mode = adventure.challenges[level].map(|challenge| challenge.mode()).unwrap_or_default();
    let (icon, color) = tokens::of_mode(mode);
    let color = if progress.is_open(place.world) { color } else { Color::SLATE };
    tokens::draw(ui, centre, icon, color, is_lit, progress.awards[level]);
    tokens::RADIUS + 2
}

fn draw_snake(ui: &mut Ui, corner: Point, trail: &Trail, walk: Walk, world: &World) {
    let mut path = trail.cells.clone();
    if walk.is_backwards() {
        path.reverse();
    }
    let distance_to = |stop: usize| {
        let cell = if walk.is_backwards() { path.len() - 1 - trail.stops[stop] } else { trail.stops[stop] };
        cell as i32 * CELL - STANDOFF
    };
    let start = if walk.from.world == walk.to.world { distance_to(walk.from.stop) } else { 4 * CELL };
    let distance = start + ((distance_to(walk.to.stop) - start) as f32 * walk.progress(ui.cx)) as i32;
    let (options, time) = (ui.cx.options(), ui.cx.idle_time());
    let theme = Theme::of(Some(THEMES[world.theme]), options.look).with_breed(options.snake);
    PosedSnake { path: &path, distance, length: SNAKE_LENGTH, time }.draw(ui, corner, 1, theme);
}
