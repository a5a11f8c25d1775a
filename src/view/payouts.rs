//! Shows on the field what each egg pays: a tag with the points, and an arrow to the egg whose number it pays.

use arrayvec::ArrayVec;

use super::detours::{Detours, Offset};
use super::eggs::{self, Grade};
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Style};
use crate::grid::Cell;
use crate::level::Draft;
use crate::snake::{Egg, Payout, Round};

/// A larger batch gets small tags, or they would hide the field.
const MOST_LARGE_TAGS: u8 = 16;
/// Room for every egg of a batch and its tag, and for a few that show on both sides of an edge.
const MOST_RECTS: usize = 3 * Draft::MAX_EGGS as usize;

/// Each egg whose payout is known, with that payout.
pub(super) fn known(round: &Round) -> impl Iterator<Item = (Egg, Payout)> + '_ {
    round.eggs().iter().filter_map(|&egg| Some((egg, round.known_payout(egg)?)))
}

/// Which arrows to draw. Most go beneath the eggs, but between eggs that touch there is no room for that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    Apart,
    Touching,
}

/// Calls `draw` with the payout, the start and the corners of each leg of each arrow. An arrow leads from an egg to
/// the one whose number it pays. Without a detour, it goes straight by the shorter way round the world.
pub(super) fn for_each_leg(
    round: &Round,
    detours: Option<&Detours>,
    mut draw: impl FnMut(Payout, Cell, &[Offset]),
) {
    for (egg, payout) in known(round) {
        match detours.and_then(|detours| detours.between(egg.at(), payout.from.at())) {
            Some(legs) => legs.iter().for_each(|leg| draw(payout, leg.from, &leg.corners)),
            None => draw(payout, egg.at(), &[round.level().torus().displacement(egg.at(), payout.from.at())]),
        }
    }
}

/// Calls `draw` with each egg, its payout, and the corners of the first leg of its arrow.
pub(super) fn for_each_link(
    round: &Round,
    detours: Option<&Detours>,
    mut draw: impl FnMut(Egg, Payout, &[Offset]),
) {
    for_each_leg(round, detours, |payout, from, corners| {
        if let Some(&egg) = round.eggs().iter().find(|egg| egg.at() == from) {
            draw(egg, payout, corners);
        }
    });
}

/// Draws an arrow from each egg to the one whose number it pays.
pub(super) fn draw_links(
    frame: &mut Frame,
    camera: &Camera,
    round: &Round,
    detours: Option<&Detours>,
    wanted: Links,
) {
    let side = camera.cell();
    for_each_leg(round, detours, |payout, start, corners| {
        let links = if matches!(corners, [(-1..=1, -1..=1)]) { Links::Touching } else { Links::Apart };
        if links != wanted {
            return;
        }
        let offsets = corners.iter().map(|&corner| camera.offset_on_screen(corner));
        let least = offsets
            .clone()
            .fold(Point::default(), |least, at| Point::new(least.x.min(at.x), least.y.min(at.y)));
        let most =
            offsets.clone().fold(Point::default(), |most, at| Point::new(most.x.max(at.x), most.y.max(at.y)));
        let extent = Rect::at(
            camera.square(start).corner() + least,
            Size::new(most.x - least.x + side, most.y - least.y + side),
        );
        for place in camera.places(extent) {
            let from = (place.corner() - least).moved(side / 2, side / 2);
            let grade = Grade::of(payout.from.value(), round.batch_size());
            draw_link(frame, from, offsets.clone().map(|offset| from + offset), side, grade);
        }
    });
}

/// Draws a dotted line from the centre of an egg through `corners` to that of another, with an arrowhead at its start.
pub(super) fn draw_link(
    frame: &mut Frame,
    mut from: Point,
    corners: impl ExactSizeIterator<Item = Point>,
    egg_side: i32,
    grade: Grade,
) {
    let count = corners.len();
    for (index, to) in corners.enumerate() {
        Segment { from, to, is_first: index == 0, is_last: index + 1 == count }.draw(frame, egg_side, grade);
        from = to;
    }
}

/// A straight part of an arrow.
struct Segment {
    from: Point,
    to: Point,
    is_first: bool,
    is_last: bool,
}

impl Segment {
    fn draw(&self, frame: &mut Frame, egg_side: i32, grade: Grade) {
        let (dx, dy) = ((self.to.x - self.from.x) as f32, (self.to.y - self.from.y) as f32);
        let (length, radius) = (dx.hypot(dy), egg_side as f32 / 2.0);
        // The last egg pays its own number, and between the smallest eggs an arrow would cover a digit.
        if length < 1.0 || length < 11.0 && self.is_first && self.is_last {
            return;
        }
        let scale = 1 + egg_side / 32;
        let unit = scale as f32;
        // Each line keeps to its right, so the lines of two eggs that pay each other's numbers lie side by side.
        let mark_at = |along: f32, across: f32, side: i32| {
            let across = across + 2.5 * unit;
            let (x, y) = ((dx * along - dy * across) / length, (dy * along + dx * across) / length);
            Rect::around(self.from.moved(x.round() as i32, y.round() as i32), Size::new(side, side))
        };
        let (head_start, head_length) = match (self.is_first, self.is_last) {
            (false, _) => (0.0, 0),
            (true, false) => (radius + unit, if egg_side < 12 { 3 } else { 5 }),
            (true, true) => {
                ((radius + unit).min(length / 2.0 - 2.0 * unit), if egg_side < 12 { 3 } else { 5 })
            }
        };
        // The head is sampled at half steps, so that it has no holes at any angle.
        let head = (0..head_length * 2).flat_map(|row| {
            let half_width = (head_length * 2 - 1 - row) * 2 / 3;
            (-half_width..=half_width).map(move |column| (row as f32 / 2.0, column as f32 / 2.0))
        });
        let head = head.map(|(along, across)| mark_at(head_start + along * unit, across * unit, scale));
        let end = if self.is_last { length - radius } else { length };
        let dot_side =
            if egg_side >= 16 || grade >= Grade::High && egg_side >= 12 { scale + 1 } else { scale };
        let dots = (0..)
            .map(|dot| head_start + (head_length + 3 + dot * 6) as f32 * unit)
            .take_while(|&along| along < end);
        let marks = head.chain(dots.map(|along| mark_at(along, 0.0, dot_side)));
        marks.clone().for_each(|mark| frame.fill_rounded(mark.inset(-1, -1), Color::INK));
        marks.for_each(|mark| frame.fill(mark, grade.color()));
    }
}

/// Draws a tag beside each egg in view.
pub(super) fn draw_tags(frame: &mut Frame, camera: &Camera, round: &Round, detours: Option<&Detours>) {
    let squares = |egg: Egg| camera.places(camera.square(egg.at()));
    let mut tags = Tags::new(camera.viewport(), camera.cell(), round.batch_size());
    for &egg in round.eggs() {
        squares(egg).for_each(|square| tags.avoid_egg(square, egg));
    }
    for_each_link(round, detours, |egg, payout, corners| {
        let starts_downwards = corners.first().is_some_and(|&corner| camera.offset_on_screen(corner).y > 0);
        squares(egg).for_each(|square| tags.draw(frame, square, egg, payout, starts_downwards));
    });
}

/// Places tags so that they cover as little as possible of the eggs and of each other.
pub(crate) struct Tags {
    bounds: Rect,
    /// How much the text is enlarged, or `None` for digits of 3 × 5 pixels.
    scale: Option<i32>,
    highest: u8,
    taken: ArrayVec<Rect, MOST_RECTS>,
}

impl Tags {
    /// Tags within `bounds` for eggs of this size, whose values go up to `highest`.
    pub(crate) fn new(bounds: Rect, egg_side: i32, highest: u8) -> Self {
        let is_large = egg_side >= 24 || egg_side >= 12 && highest <= MOST_LARGE_TAGS;
        Self { bounds, scale: is_large.then_some(1 + egg_side / 40), highest, taken: ArrayVec::new() }
    }

    pub(super) fn avoid(&mut self, area: Rect) {
        // Past the limit, tags may overlap, which is better than having none.
        let _ = self.taken.try_push(area);
    }

    pub(crate) fn avoid_egg(&mut self, square: Rect, egg: Egg) {
        self.avoid(self.with_crown(square, egg));
    }

    /// Draws the tag of the egg in `square`. It goes below the egg if there is room, unless the egg's arrow
    /// starts downwards.
    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame,
        square: Rect,
        egg: Egg,
        payout: Payout,
        starts_downwards: bool,
    ) {
        let (square, size) = (self.with_crown(square, egg), self.size_for(payout.points));
        let centred = square.centred(size);
        let below = Rect { y: square.bottom(), ..centred };
        let above = Rect { y: square.y - size.h, ..centred };
        let (first, second) = if starts_downwards { (above, below) } else { (below, above) };
        let places =
            [first, second, Rect { x: square.right(), ..centred }, Rect { x: square.x - size.w, ..centred }];
        let covered = |place: &Rect| {
            self.taken.iter().map(|taken| taken.intersect(*place).size().area()).sum::<usize>()
        };
        let place = places
            .into_iter()
            .map(|place| place.kept_within(self.bounds))
            .min_by_key(covered)
            .unwrap_or(first);
        self.avoid(place);
        self.draw_at(frame, place, payout.points);
    }

    fn with_crown(&self, square: Rect, egg: Egg) -> Rect {
        let rise = eggs::crown_height(square.w, egg.value(), self.highest);
        Rect { y: square.y - rise, h: square.h + rise, ..square }
    }

    fn size_for(&self, points: u64) -> Size {
        let text = match self.scale {
            Some(scale) => {
                let style = Style::plain(Color::INK).times(scale);
                Size::new(style.width(points), style.height())
            }
            None => eggs::small_number_size(points),
        };
        Size::new(text.w + 4, text.h + 4)
    }

    /// The tag that pays the most possible is dark on gold, and the others are light on dark.
    fn draw_at(&self, frame: &mut Frame, area: Rect, points: u64) {
        let grade = Grade::of_points(points, self.highest);
        let text_grade = (grade != Grade::Top).then_some(grade);
        if grade == Grade::Top {
            frame.fill_rounded(area, Color::INK);
        }
        frame.fill_rounded(area.inset(1, 1), if grade == Grade::Top { Color::GOLD } else { Color::INK });
        let corner = area.corner().moved(2, 2);
        match self.scale {
            Some(scale) => {
                frame.text(
                    corner,
                    Style::plain(text_grade.map_or(Color::INK, Grade::color)).times(scale),
                    points,
                );
            }
            None => eggs::draw_small_number(frame, corner, points, text_grade, 1),
        }
    }
}
