//! The rules of one tick, for any number of snakes. No rule depends on the order of the snakes.

use super::{Round, Snake, new_body};
use crate::grid::Heading;
use crate::snake::field::Content;
use crate::snake::slots::Slot;
use crate::snake::{Crash, End, Event, MAX_SNAKES, Mode, placement};

/// What a snake on the field is about to do.
#[derive(Clone, Copy)]
struct Move {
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
    /// that is off the field is ignored. Once the round is over, nothing changes.
    #[inline(always)]
    pub fn step(&mut self, commands: &[Heading]) -> &[Event] {
        self.events.clear();
        // Both arms run the same rules. With a count of 1 the compiler drops their loops, which makes the
        // move of a single snake several times as fast.
        match self.snakes.len() {
            _ if self.end.is_some() => {}
            1 => self.play_tick::<1>(commands),
            _ => self.play_tick_of_several(commands),
        }
        &self.events
    }

    #[inline(never)]
    fn play_tick_of_several(&mut self, commands: &[Heading]) {
        self.play_tick::<MAX_SNAKES>(commands);
    }

    #[inline(always)]
    fn play_tick<const MOST_SNAKES: usize>(&mut self, commands: &[Heading]) {
        self.tick += 1;
        let mut moves = [None; MOST_SNAKES];
        for (snake, planned) in moves.iter_mut().enumerate() {
            *planned = self.plan_move(snake, commands.get(snake).copied());
        }
        let mut collisions = [None; MOST_SNAKES];
        for (snake, planned) in each(&moves) {
            collisions[snake] = self.find_collision(snake, planned, &moves);
        }
        // Every tail goes before any head, because a head may enter the cell that a tail leaves.
        for (snake, planned) in each(&moves) {
            match collisions[snake] {
                Some(collision) => self.crash(snake, planned, collision),
                None if self.eats(snake, planned, &moves) => self.eat(snake, planned.to),
                None => self.snakes[snake].body.move_tail(&mut self.field),
            }
        }
        for (snake, planned) in each(&moves) {
            self.moves_hash = hash_move(self.moves_hash, planned.heading);
            if collisions[snake].is_none() {
                self.snakes[snake].body.move_head(&mut self.field, planned.to, planned.heading);
            }
        }
        if !self.events.is_empty() {
            self.remove_eaten_eggs();
        }
        if MOST_SNAKES > 1 {
            self.bring_snakes_back();
        }
        if self.eggs.is_empty() {
            self.lay_batch();
        }
        if self.tick == self.last_tick && self.end.is_none() {
            self.finish(End::Time);
        }
    }

    #[inline(always)]
    fn plan_move(&self, snake: usize, command: Option<Heading>) -> Option<Move> {
        let body = &self.snakes.get(snake)?.body;
        let heading = body.steered(command.unwrap_or(body.heading));
        body.is_on_field().then(|| Move { heading, to: self.field.slots.step(body.head, heading) })
    }

    /// A snake eats if its head is the only one to enter an egg's cell.
    #[inline(always)]
    fn eats(&self, snake: usize, planned: Move, moves: &[Option<Move>]) -> bool {
        self.field.at(planned.to) == Content::EGG && sharer(snake, planned, moves).is_none()
    }

    /// What a snake runs into once every snake is in its new place: the first of the four causes that holds.
    #[inline(always)]
    fn find_collision(&self, snake: usize, planned: Move, moves: &[Option<Move>]) -> Option<Collision> {
        let content = self.field.at(planned.to);
        if content == Content::WALL {
            return Some((Crash::Wall, None));
        }
        // A tail moves on unless its snake eats, even if that snake is about to crash.
        let stays = |&owner: &usize| {
            planned.to != self.snakes[owner].body.tail
                || each(moves).any(|(other, its)| other == owner && self.eats(other, its, moves))
        };
        let occupant = content.owner().filter(stays);
        if occupant == Some(snake) {
            return Some((Crash::Bite, None));
        }
        let head_of = |snake: usize| self.snakes[snake].body.head;
        let swaps = |&(other, its): &(usize, Move)| {
            other != snake && planned.to == head_of(other) && its.to == head_of(snake)
        };
        match sharer(snake, planned, moves).or_else(|| each(moves).find(swaps).map(|(other, _)| other)) {
            Some(other) => Some((Crash::Head, Some(other))),
            None => occupant.map(|other| (Crash::Snake, Some(other))),
        }
    }

    /// Whether a command crashes a snake when the other snakes do nothing but move their tails.
    #[inline]
    pub(super) fn is_blocked(&self, snake: usize, command: Heading) -> bool {
        let planned = self.plan_move(snake, Some(command));
        planned.is_some_and(|planned| self.find_collision(snake, planned, &[]).is_some())
    }

    #[cold]
    fn crash(&mut self, snake: usize, planned: Move, (cause, other): Collision) {
        self.events.push(Event::Crashed { snake, cause, at: self.field.slots.cell(planned.to), other });
        let state = &mut self.snakes[snake];
        state.crash = Some((cause, self.tick));
        state.body.heading = planned.heading;
        state.body.keep_tail();
        if self.rules.mode() == Mode::Versus {
            state.body.leave(&mut self.field);
            self.scores.get_mut().halve(snake, self.level.obstacles());
        } else {
            self.finish(if cause == Crash::Wall { End::Wall } else { End::Bite });
        }
    }

    /// Scores an egg by all the eggs that lay there before the tick, and opens its cell for the head.
    #[cold]
    fn eat(&mut self, snake: usize, to: Slot) {
        let at = self.field.slots.cell(to);
        let egg = *self.eggs.iter().find(|egg| egg.at() == at).expect("every egg on the field is listed");
        self.events.push(Event::Ate { snake, egg });
        self.scores.get_mut().add(snake, egg, &self.eggs, self.level.obstacles());
        self.snakes[snake].body.keep_tail();
        self.field.clear(to);
    }

    #[cold]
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
            let Some(start) = placement::best_place(&self.field, self.level.torus(), &heads) else { return };
            self.snakes[snake].body = new_body(&mut self.field, &self.level, snake, start);
            self.snakes[snake].crash = None;
            self.events.push(Event::Returned { snake });
        }
    }

    #[cold]
    pub(super) fn lay_batch(&mut self) {
        let open = self.level.free_cells() - self.covered_cells();
        self.eggs = self.supply.lay(self.batches, &self.level, &mut self.field, open);
        self.scores.get_mut().open_batch(&self.eggs);
        if self.eggs.is_empty() {
            self.finish(if self.rules.mode() == Mode::Puzzle { End::Done } else { End::Full });
        } else {
            self.batches += 1;
            self.events.push(Event::NewBatch);
        }
    }

    #[cold]
    fn finish(&mut self, end: End) {
        self.end = Some(end);
        self.events.push(Event::Ended(end));
    }
}

/// The moves of the snakes that are on the field, each with its snake.
#[inline(always)]
fn each(moves: &[Option<Move>]) -> impl Iterator<Item = (usize, Move)> + '_ {
    moves.iter().enumerate().filter_map(|(snake, planned)| Some((snake, (*planned)?)))
}

/// Another snake whose head enters the same cell.
#[inline(always)]
fn sharer(snake: usize, planned: Move, moves: &[Option<Move>]) -> Option<usize> {
    each(moves).find(|&(other, its)| other != snake && its.to == planned.to).map(|(other, _)| other)
}
