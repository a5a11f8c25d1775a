//! Draws the minimap of a level that scrolls, and arrows to the eggs that are out of sight.

use arrayvec::ArrayVec;

use super::payouts::Tags;
use super::theme::Theme;
use super::{eggs, players, terrain};
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Sprite, Style};
use crate::grid::{Cell, Heading, Terrain};
use crate::level::Draft;
use crate::snake::Round;

const MINIMAP: Size = Size::new(84, 56);
const BADGE: Size = Size::new(12, 12);

/// Returns the area that it covers.
pub(super) fn draw_minimap(
    frame: &mut Frame,
    camera: &Camera,
    round: &Round,
    followed: usize,
    theme: Theme,
    minimap: &Sprite,
) -> Rect {
    let (field, size) = (camera.viewport(), minimap.size());
    let area = Rect::at(Point::new(field.right() - size.w - 5, field.y + 5), size);
    frame.fill_rounded(area.inset(-3, -3), Color::INK);
    frame.outline(area.inset(-2, -2), Color::MIST);
    frame.blit(minimap, area.corner(), 1);
    let mut mark = |cell: Cell, radius: i32, color: Color| {
        let (centre, world) = (camera.square(cell).centre(), camera.world());
        let dot = Rect::new(area.x + centre.x * area.w / world.w, area.y + centre.y * area.h / world.h, 1, 1);
        frame.fill_rounded(dot.inset(-radius - 1, -radius - 1), Color::INK);
        frame.fill_rounded(dot.inset(-radius, -radius), color);
    };
    round.eggs().iter().for_each(|egg| mark(egg.at(), 1, Color::WHITE));
    for rival in round.snakes().filter(|snake| snake.index() != followed && snake.is_on_field()) {
        mark(rival.head(), 1, players::color(theme, rival.index()));
    }
    mark(round.snake(followed).head(), 2, Color::LIME);
    area.inset(-3, -3)
}

/// Draws each egg that is out of sight at the edge of the field, with an arrow towards it and what it pays.
pub(super) fn point_to_hidden_eggs(frame: &mut Frame, camera: &Camera, round: &Round, minimap: Rect) {
    let (field, side) = (camera.viewport(), camera.cell());
    let (middle, middle_square) = camera.cell_under(field.centre());
    let mut tags = Tags::new(field, BADGE.w, round.batch_size());
    tags.avoid(minimap);
    let mut badges: ArrayVec<_, { Draft::MAX_EGGS as usize }> = ArrayVec::new();
    for &egg in round.eggs() {
        if camera.places(camera.square(egg.at()).inset(side / 3, side / 3)).next().is_some() {
            continue;
        }
        let (dx, dy) = camera.torus().displacement(middle, egg.at());
        let away = middle_square.centre().moved(dx * side, dy * side) - field.centre();
        let reach = Size::new(field.w / 2 - 18, field.h / 2 - 18);
        let (arrow, shrink) = if away.x.abs() * reach.h > away.y.abs() * reach.w {
            (if dx < 0 { Heading::Left } else { Heading::Right }, (reach.w, away.x.abs()))
        } else {
            (if dy < 0 { Heading::Up } else { Heading::Down }, (reach.h, away.y.abs().max(1)))
        };
        let centre = field.centre().moved(away.x * shrink.0 / shrink.1, away.y * shrink.0 / shrink.1);
        let keep_out = minimap.inset(-8, -8);
        let centre = match (keep_out.contains(centre), arrow) {
            (false, _) => centre,
            (true, Heading::Up) => Point { x: keep_out.x, ..centre },
            (true, _) => Point { y: keep_out.bottom(), ..centre },
        };
        let (badge, tip) = (Rect::around(centre, BADGE), centre.along(arrow.offset(), 11));
        frame.fill_rounded(badge.inset(-1, -1), Color::INK);
        frame.fill_rounded(Rect::around(tip, Size::new(11, 11)), Color::INK);
        eggs::draw(frame, badge, egg.value(), round.batch_size());
        frame.text(
            tip.moved(0, -3),
            Style::plain(Color::WHITE).centred(),
            ['↑', '←', '↓', '→'][arrow as usize],
        );
        tags.avoid_egg(badge, egg);
        tags.avoid(Rect::around(tip, Size::new(11, 11)));
        badges.extend(round.known_payout(egg).map(|payout| (badge, egg, payout)));
    }
    for (badge, egg, payout) in badges {
        tags.draw(frame, badge, egg, payout, false);
    }
}

pub(crate) fn minimap(terrain: Terrain, theme: Theme) -> Sprite {
    terrain::thumbnail(terrain, theme, MINIMAP)
}
