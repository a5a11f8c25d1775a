//! Mazes and rooms. Each chamber of a lattice has a wall along its top and its left, and these are opened.

use std::ops::Range;

use super::lattice::Lattice;
use crate::grid::{Heading, Mask, Torus};
use crate::random::Random;

/// The least columns and rows of a room, with its walls.
const ROOM: (u16, u16) = (8, 6);

/// Joined chambers have no wall between them, so they form corridors.
pub(super) fn maze(size: Torus, passage: u16, random: &mut Random) -> Mask {
    let lattice = Lattice::new(size, (passage + 1, passage + 1), random);
    let mut walls = Mask::new(size);
    for chamber in lattice.chambers().cells() {
        let (columns, rows) = lattice.bounds(chamber);
        let (left, top) = (columns.start..columns.start + 1, rows.start..rows.start + 1);
        if !lattice.is_open(chamber, Heading::Up) {
            fill(&mut walls, columns.start..columns.end + 1, top, true);
        }
        if !lattice.is_open(chamber, Heading::Left) {
            fill(&mut walls, left, rows.start..rows.end + 1, true);
        }
    }
    walls
}

/// Joined chambers have a door between them, or now and then no wall at all. Some rooms get a pillar.
pub(super) fn rooms(size: Torus, passage: u16, random: &mut Random) -> Mask {
    let lattice = Lattice::new(size, ROOM, random);
    let mut walls = Mask::new(size);
    for chamber in lattice.chambers().cells() {
        let (columns, rows) = lattice.bounds(chamber);
        let (left, top) = (columns.start..columns.start + 1, rows.start..rows.start + 1);
        fill(&mut walls, columns.clone(), top.clone(), true);
        fill(&mut walls, left.clone(), rows.clone(), true);
        let (columns, rows) = (left.end..columns.end, top.end..rows.end);
        // Extra doors give the player a choice of routes.
        if lattice.is_open(chamber, Heading::Up) || random.below(3) == 0 {
            fill(&mut walls, door(&columns, passage, random), top, false);
        }
        if lattice.is_open(chamber, Heading::Left) || random.below(3) == 0 {
            fill(&mut walls, left, door(&rows, passage, random), false);
        }
        // A pillar leaves a passage free all round it.
        let inset =
            |span: Range<i32>| span.start + i32::from(passage.max(2))..span.end - i32::from(passage.max(2));
        if random.below(3) == 0 {
            fill(&mut walls, inset(columns), inset(rows), true);
        }
    }
    walls
}

/// The part of a wall to leave open. One time in five it is the whole wall, which merges two rooms.
fn door(wall: &Range<i32>, passage: u16, random: &mut Random) -> Range<i32> {
    let width = i32::from(passage);
    if random.below(5) == 0 || wall.end - wall.start < width + 2 {
        return wall.clone();
    }
    // Two narrow doors in one corner would be no better than one door.
    let first = random.between(wall.start + 1, wall.end - width - 1);
    first..first + width
}

fn fill(walls: &mut Mask, columns: Range<i32>, rows: Range<i32>, is_wall: bool) {
    for y in rows {
        for x in columns.clone() {
            walls.set(walls.torus().wrap(x, y), is_wall);
        }
    }
}
