//! A board game being played.

mod view;

use std::time::Duration;

use super::analysis::Analysis;
use super::chooser::Chooser;
use super::marks::CONFETTI_TIME;
use super::pieces::BEAT;
use super::sidebar;
use super::table::{self, Table};
use crate::app::Context;
use crate::app::input::{Button, Event, Key};
use crate::app::jobs::JobHandle;
use crate::app::screens::Screen;
use crate::app::sound::Sound;
use crate::app::ui::{self, Ui};
use crate::app::widgets::{Dialog, Item, Menu};
use crate::board::{About, Match, Move, Point, Side};
use crate::gfx::Rect;
use crate::storage::board_games;

const HOP_TIME: Duration = Duration::from_millis(280);
/// From one move to the computer's next, so that the eye can follow.
const REPLY_TIME: Duration = Duration::from_millis(650);
/// From the last move to the menu, so that one press too many does not clear the board.
const ENDING_TIME: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    PlayOn,
    Rematch,
    SwapSides,
    Leave,
}

/// What the panel says until the position changes.
enum Remark {
    Hint,
    Refusal(String),
}

pub(super) struct BoardPlay {
    game: Match,
    table: Table,
    thinking: JobHandle<Analysis>,
    analysis: Option<Analysis>,
    /// There is one whenever a person is to move.
    chooser: Option<Chooser>,
    /// The pointer's button went down on the held piece, so letting go elsewhere moves it.
    dragging: bool,
    changed_at: Duration,
    /// The move that is still in the air.
    hop: Option<Move>,
    remark: Option<Remark>,
    coaching: bool,
    /// What to do now that the game is over.
    ending: Option<Menu<Next>>,
    abandoning: Option<Dialog<bool>>,
}

fn lay_table(about: &About, bounds: Rect) -> Table {
    let body = ui::body(bounds);
    Table::new(about, body, Rect { w: body.w - sidebar::WIDTH, ..body })
}

impl BoardPlay {
    pub(super) fn new(game: Match, cx: &mut Context) -> Self {
        let mut play = Self {
            table: lay_table(game.about(), cx.bounds),
            game,
            thinking: JobHandle::default(),
            analysis: None,
            chooser: None,
            dragging: false,
            changed_at: cx.now,
            hop: None,
            remark: None,
            coaching: false,
            ending: None,
            abandoning: None,
        };
        play.survey(cx);
        play
    }

    /// Drops all that belonged to the last position, and starts thinking about this one.
    fn survey(&mut self, cx: &mut Context) {
        let game = self.game.clone();
        self.thinking = cx.spawn(move || Analysis::of(&game));
        (self.analysis, self.hop, self.remark, self.ending) = (None, None, None, None);
        (self.changed_at, self.dragging) = (cx.now, false);
        let own_last = self.game.history().iter().nth_back(1).map_or(Point::new(0, 0), |last| last.to());
        let is_persons_turn = self.game.player(self.game.turn()).is_human();
        self.chooser = Chooser::new(self.game.legal_moves(), own_last).filter(|_| is_persons_turn);
    }

    fn changed(&mut self, cx: &mut Context) {
        self.survey(cx);
        if self.game.has_person() {
            let game = self.game.clone();
            cx.store(move |dirs| board_games::keep(dirs, &game));
        }
    }

    fn play(&mut self, chosen: Move, cx: &mut Context) {
        match self.game.play(chosen) {
            Ok(()) => {
                self.changed(cx);
                self.hop = Some(chosen);
                cx.sound(Sound::Hop);
            }
            Err(why) => self.refuse(why.to_string(), cx),
        }
    }

    fn refuse(&mut self, why: String, cx: &mut Context) {
        self.remark = Some(Remark::Refusal(why));
        cx.sound(Sound::Refuse);
    }

    fn travel(&mut self, go: fn(&mut Match) -> bool, cx: &mut Context) {
        if go(&mut self.game) {
            self.changed(cx);
            cx.sound(Sound::Move);
        } else {
            cx.sound(Sound::Refuse);
        }
    }

    /// Enter on a point, or a click on it.
    fn choose(&mut self, at: Point, cx: &mut Context) {
        let Some(chooser) = &mut self.chooser else { return };
        if let Some(chosen) = chooser.move_to(at) {
            return self.play(chosen, cx);
        }
        if chooser.pick_up(at) {
            self.remark = None;
            return cx.sound(Sound::Select);
        }
        match (self.game.position().piece_at(at), chooser.held()) {
            (Some(piece), _) if piece.side == self.game.turn() => {
                self.refuse(format!("That {} has no move.", piece.name), cx);
            }
            (_, Some(held)) => self.play(Move::new(held, at), cx),
            (_, None) => self.refuse("Pick one of the pieces on gold first.".to_owned(), cx),
        }
    }

    fn follow_hint(&mut self) {
        let hint = self.analysis.as_ref().and_then(|analysis| analysis.hint.as_ref());
        if let (Some(Remark::Hint), Some(chooser), Some((hint, _))) = (&self.remark, &mut self.chooser, hint)
        {
            chooser.suggest(*hint);
        }
    }

    fn go_on(&mut self, next: Next, cx: &mut Context) {
        match (next, self.analysis.as_ref().and_then(|analysis| analysis.blunder)) {
            (Next::Leave, _) => return cx.pop(),
            (Next::PlayOn, Some(blunder)) => self.game.go_to(blunder.ply()),
            _ => self.game = self.game.rematch(),
        }
        if next == Next::SwapSides {
            self.game.players_mut().reverse();
        }
        self.changed(cx);
    }

    fn conclude(&mut self, cx: &mut Context) {
        let Some(analysis) = &self.analysis else { return };
        let play_on = analysis.blunder.map(|_| Item::new(Next::PlayOn, "Play on from there"));
        let rest = [(Next::Rematch, "Rematch"), (Next::SwapSides, "Swap sides"), (Next::Leave, "Leave")];
        self.ending =
            Some(Menu::new(play_on.into_iter().chain(rest.map(|(next, label)| Item::new(next, label)))));
        cx.sound(if self.is_cause_for_joy() || !self.game.has_person() { Sound::Win } else { Sound::Lose });
    }

    fn is_cause_for_joy(&self) -> bool {
        let winner: Option<Side> = self.game.outcome().and_then(|outcome| outcome.winner());
        winner.is_some_and(|winner| self.game.player(winner).is_human())
    }

    /// Returns whether the key was one of the screen's own.
    fn shortcut(&mut self, event: Event, cx: &mut Context) -> bool {
        let can_put_down = self.chooser.as_ref().is_some_and(Chooser::can_put_down);
        let key = match event {
            Event::Key(press) if press.ctrl && press.key == Key::Char('z') => {
                Some(Key::Char(if press.shift { 'y' } else { 'u' }))
            }
            Event::Key(press) if press.ctrl && press.key == Key::Char('y') => Some(press.key),
            _ => event.fresh_key(),
        };
        match key {
            Some(Key::Escape) if !can_put_down => cx.back(),
            Some(Key::Char('u')) => self.travel(Match::undo, cx),
            Some(Key::Char('y')) => self.travel(Match::redo, cx),
            Some(Key::Char('c')) => {
                (self.coaching, self.remark) = (!self.coaching, None);
                cx.sound(Sound::Select);
            }
            Some(Key::Char('h')) if self.chooser.is_some() => {
                self.remark = Some(Remark::Hint);
                self.follow_hint();
                cx.sound(Sound::Select);
            }
            Some(Key::Char('r')) if self.game.outcome().is_none() && self.game.undo_target().is_some() => {
                let answers = [(false, "Keep playing"), (true, "Start again")];
                self.abandoning = Some(Dialog::new(
                    "Rematch?",
                    "This game is not over, and would be lost.",
                    &answers,
                    false,
                ));
            }
            Some(Key::Char('r')) => self.go_on(Next::Rematch, cx),
            _ => return false,
        }
        true
    }

    fn steer(&mut self, event: Event, cx: &mut Context) {
        let Some(chooser) = &mut self.chooser else { return };
        let before = chooser.cursor();
        match (event, cx.steering(event), event.fresh_key()) {
            (Event::Hover(widget), ..) => {
                table::point_of(self.game.about(), widget).into_iter().for_each(|at| chooser.hover(at))
            }
            (Event::Click(widget), ..) => {
                let Some(at) = table::point_of(self.game.about(), widget) else { return };
                self.dragging = chooser.movers().contains(&at);
                return self.choose(at, cx);
            }
            (Event::Button { button: Button::Left, down: false, at }, ..) => {
                let layout = self.table.layout;
                let dropped = chooser.offered().find(|legal| layout.square(legal.to()).contains(at));
                if let (true, Some(chosen)) = (std::mem::take(&mut self.dragging), dropped) {
                    return self.play(chosen, cx);
                }
            }
            (_, Some(heading), _) => chooser.step(heading),
            (Event::Key(press), _, Some(Key::Tab)) => chooser.cycle(if press.shift { -1 } else { 1 }),
            (.., Some(Key::Enter | Key::Space)) => return self.choose(before, cx),
            (Event::Button { down: true, .. }, ..) | (.., Some(Key::Escape | Key::Backspace)) => {
                chooser.put_down()
            }
            _ => {}
        }
        if chooser.cursor() != before {
            cx.sound(Sound::Move);
        }
    }
}

impl Screen for BoardPlay {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if matches!(event, Event::Resized | Event::Shown) {
            self.table = lay_table(self.game.about(), cx.bounds);
        } else if let Some(dialog) = &mut self.abandoning {
            let Some(abandoned) = dialog.event(event, cx) else { return };
            self.abandoning = None;
            if abandoned {
                self.go_on(Next::Rematch, cx);
            }
        } else if cx.steering(event).is_some() || !self.shortcut(event, cx) {
            self.steer(event, cx);
            if let Some(next) = self.ending.as_mut().and_then(|menu| menu.chosen(event, cx)) {
                self.go_on(next, cx);
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(analysis) = self.thinking.take() {
            self.analysis = Some(analysis);
            self.follow_hint();
        }
        let reply = self.analysis.as_ref().and_then(|analysis| analysis.reply);
        match reply.filter(|_| self.abandoning.is_none()) {
            Some(reply) if cx.now >= self.changed_at + REPLY_TIME => self.play(reply, cx),
            Some(_) => cx.wake_at(self.changed_at + REPLY_TIME),
            None => {}
        }
        let (age, lively) = (cx.now - self.changed_at, !cx.options().reduced_motion);
        self.hop = self.hop.filter(|_| lively && age < HOP_TIME);
        if self.game.outcome().is_some() && self.ending.is_none() {
            if age < ENDING_TIME { cx.wake_at(self.changed_at + ENDING_TIME) } else { self.conclude(cx) }
        }
        if self.hop.is_some() || lively && self.is_cause_for_joy() && age < ENDING_TIME + CONFETTI_TIME {
            cx.animate();
        } else if lively && cx.focused {
            let beats = cx.now.as_millis() / BEAT.as_millis();
            cx.wake_at(BEAT * (beats as u32 + 1));
        }
    }

    fn draw(&self, ui: &mut Ui) {
        self.draw_bars(ui);
        self.draw_board(ui);
        self.draw_panel(ui);
        if let Some(dialog) = &self.abandoning {
            dialog.draw(ui);
        }
    }
}
