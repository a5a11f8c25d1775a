//! The rules of one tick, for any number of snakes. No rule depends on the order of the snakes.

use arrayvec::ArrayVec;

use super::setup::new_body;
use super::{Round, Snake, SnakeState};
use crate::grid::Heading;
use crate::snake::field::Content;
use crate::snake::slots::Slot;
use crate::snake::{Crash, End, Event, MAX_SNAKES, Mode, placement};

/// What a snake on the field is about to do.
#[derive(Clone, Copy)]
struct Move {
    snake: usize,
    heading: Heading,
    to: Slot,
}

/// What a snake runs into, and the other snake if it runs into one.
type Collision = (Crash, Option<usize>);

/// Adds a move to a hash of moves, as FNV-1a adds a byte.
#[inline]
pub(in crate::snake) fn hash_move(hash: u64, heading: Heading) -> u64 {
    (hash ^ (heading as u64 + 1)).wrapping_mul(0x0100_0000_01b3)
}

impl Round {
    /// Moves every snake at once, each by the command at its index, and returns what happened.
    ///
    /// A snake goes straight on if it has no command, or one opposite to its heading. The command of a snake
    /// that is on a current or off the field is ignored. Once the round is over, nothing changes.
    #[inline(always)]
    pub fn step(&mut self, commands: &[Heading]) -> &[Event] {
        self.events.clear();
        if self.end.is_none() {
            self.tick += 1;
            if !self.try_uneventful_tick(commands) {
                self.play_tick(commands);
            }
        }
        &self.events
    }

    /// A shortcut for nearly every tick of a single snake: it moves from plain floor to plain floor that is clear,
    /// and time is not up. It does what [`play_tick`](Self::play_tick) would, several times as fast. On any other
    /// tick it returns false.
    #[inline(always)]
    fn try_uneventful_tick(&mut self, commands: &[Heading]) -> bool {
        let ([SnakeState { body, .. }], &[command]) = (&mut self.snakes[..], commands) else { return false };
        let heading = body.heading.turned(command);
        let to = self.field.slots.beside(body.head, heading);
        let (here, ahead) = (self.field.at(body.head), self.field.at(to));
        let is_clear = ahead == Content::OPEN || to == body.tail && ahead.is_floor();
        if !is_clear || !here.is_floor() || self.tick == self.last_tick {
            return false;
        }
        self.moves_hash = hash_move(self.moves_hash, heading);
        body.move_tail(&mut self.field);
        body.move_head(&mut self.field, to, heading);
        true
    }

    fn play_tick(&mut self, commands: &[Heading]) {
        let moves: ArrayVec<_, MAX_SNAKES> = (0..self.snakes.len())
            .filter_map(|snake| self.plan_move(snake, commands.get(snake).copied()))
            .collect();
        let collisions: ArrayVec<_, MAX_SNAKES> =
            moves.iter().map(|&planned| self.find_collision(planned, &moves)).collect();
        // Every tail goes before any head, because a head may enter the cell that a tail leaves.
        for (&planned, &collision) in moves.iter().zip(&collisions) {
            match collision {
                Some(collision) => self.crash(planned, collision),
                None if self.eats(planned, &moves) => self.eat(planned),
                None => self.snakes[planned.snake].body.move_tail(&mut self.field),
            }
        }
        for (&Move { snake, heading, to }, collision) in moves.iter().zip(&collisions) {
            self.moves_hash = hash_move(self.moves_hash, heading);
            if collision.is_none() {
                self.snakes[snake].body.move_head(&mut self.field, to, heading);
            }
        }
        if !self.events.is_empty() {
            self.remove_eaten_eggs();
        }
        if self.rules.mode() == Mode::Versus {
            self.bring_snakes_back();
        }
        if self.eggs.is_empty() {
            self.lay_batch();
        }
        if self.tick == self.last_tick && self.end.is_none() {
            self.finish(End::Time);
        }
    }

    /// The move that a command gives; `None` if the snake is off the field.
    #[inline]
    fn plan_move(&self, snake: usize, command: Option<Heading>) -> Option<Move> {
        let (body, terrain) = (&self.snakes[snake].body, self.level.terrain());
        let head = self.field.slots.cell(body.head);
        let heading = terrain.steer(head, body.heading, command.unwrap_or(body.heading));
        body.is_on_field().then(|| Move {
            snake,
            heading,
            to: self.field.slots.of(terrain.ahead(head, heading)),
        })
    }

    /// A snake eats if its head is the only one to enter an egg's cell.
    #[inline]
    fn eats(&self, planned: Move, moves: &[Move]) -> bool {
        self.field.at(planned.to) == Content::EGG && other_head_entering(planned, moves).is_none()
    }

    /// What a snake runs into once every snake is in its new place: the first of the four causes that holds.
    #[inline]
    fn find_collision(&self, planned: Move, moves: &[Move]) -> Option<Collision> {
        let content = self.field.at(planned.to);
        if !content.is_floor() && !self.terrain().admits(self.field.slots.cell(planned.to), planned.heading) {
            return Some((Crash::Wall, None));
        }
        // A tail moves on unless its snake eats, even if that snake is about to crash.
        let stays = |&owner: &usize| {
            planned.to != self.snakes[owner].body.tail
                || moves.iter().any(|&other| other.snake == owner && self.eats(other, moves))
        };
        let occupant = content.owner().filter(stays);
        if occupant == Some(planned.snake) {
            return Some((Crash::Bite, None));
        }
        match other_head_entering(planned, moves).or_else(|| self.other_head_swapping(planned, moves)) {
            Some(other) => Some((Crash::Head, Some(other))),
            None => occupant.map(|other| (Crash::Snake, Some(other))),
        }
    }

    /// Another snake whose head swaps cells with the head that makes this move.
    #[inline]
    fn other_head_swapping(&self, planned: Move, moves: &[Move]) -> Option<usize> {
        let head_of = |snake: usize| self.snakes[snake].body.head;
        let swaps = |other: &&Move| planned.to == head_of(other.snake) && other.to == head_of(planned.snake);
        moves.iter().find(swaps).map(|other| other.snake)
    }

    /// Whether a command crashes a snake when the other snakes do nothing but move their tails.
    #[inline]
    pub(super) fn is_blocked(&self, snake: usize, command: Heading) -> bool {
        self.plan_move(snake, Some(command))
            .is_some_and(|planned| self.find_collision(planned, &[]).is_some())
    }

    fn crash(&mut self, Move { snake, heading, to }: Move, (cause, other): Collision) {
        self.events.push(Event::Crashed { snake, cause, at: self.field.slots.cell(to), other });
        let state = &mut self.snakes[snake];
        state.crash = Some((cause, self.tick));
        state.body.heading = heading;
        state.body.keep_tail();
        if self.rules.mode() == Mode::Versus {
            state.body.leave(&mut self.field);
            self.scores.get_mut().halve(snake, self.level.terrain());
        } else {
            self.finish(if cause == Crash::Wall { End::Wall } else { End::Bite });
        }
    }

    /// Scores an egg by all the eggs that lay there before the tick, and opens its cell for the head.
    fn eat(&mut self, Move { snake, to, .. }: Move) {
        let at = self.field.slots.cell(to);
        let egg = *self.eggs.iter().find(|egg| egg.at() == at).expect("every egg on the field is listed");
        self.events.push(Event::Ate { snake, egg });
        self.scores.get_mut().add(snake, egg, &self.eggs, self.level.terrain());
        self.snakes[snake].body.keep_tail();
        self.field.clear(to);
    }

    fn remove_eaten_eggs(&mut self) {
        self.eggs.retain(|egg| self.field.at(self.field.slots.of(egg.at())) == Content::EGG);
        self.scores.get_mut().keep_payouts_among(&self.eggs);
    }

    /// Snakes that are due together return in the order of their crashes' ticks and cells, so that their
    /// numbers make no difference.
    fn bring_snakes_back(&mut self) {
        let is_due = |snake: &Snake| snake.returns_in() == Some(0);
        let mut due: Vec<_> = self.snakes().filter(is_due).map(Snake::index).collect();
        due.sort_by_key(|&snake| (self.snakes[snake].crash.map(|(_, tick)| tick), self.snake(snake).head()));
        for snake in due {
            let on_field = self.snakes().filter(|other| other.is_on_field());
            let heads: Vec<_> = on_field.map(Snake::head).collect();
            let Some(start) = placement::best_place(&self.field, self.level.terrain(), &heads) else {
                return;
            };
            self.snakes[snake].body = new_body(&mut self.field, &self.level, snake, start);
            self.snakes[snake].crash = None;
            self.events.push(Event::Returned { snake });
        }
    }

    pub(super) fn lay_batch(&mut self) {
        self.eggs = self.supply.lay(self.batches, &self.level, &mut self.field);
        self.scores.get_mut().start_batch(&self.eggs);
        if self.eggs.is_empty() {
            self.finish(if self.rules.mode() == Mode::Puzzle { End::Done } else { End::Full });
        } else {
            self.batches += 1;
            self.events.push(Event::NewBatch);
        }
    }

    fn finish(&mut self, end: End) {
        self.end = Some(end);
        self.events.push(Event::Ended(end));
    }
}

/// Another snake whose head enters the same cell as this move.
#[inline]
fn other_head_entering(planned: Move, moves: &[Move]) -> Option<usize> {
    moves.iter().find(|other| other.snake != planned.snake && other.to == planned.to).map(|other| other.snake)
}
