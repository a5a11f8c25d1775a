//! Playing one level, as a sprint or in the classic mode: waiting for the first key, running, paused, and over.

mod announcer;
mod briefing;
mod ghost;
mod practice;
mod result;
mod run_over;
mod view;

use super::exit::Exit;
use crate::audio::music::Music;
use crate::audio::sound::Sound;
use crate::level::{Level, Speed};
use crate::play::challenge::Challenge;
use crate::play::records;
use crate::play::session::{self, Session, Status};
use crate::play::{daily, links};
use crate::route::{Award, GhostChoice, Practice, Route, Setup};
use crate::runner::{Countdown, Player, Recorded, Runner};
use crate::screens::Screen;
use crate::snake::{End, Pilot, Replay, Round};
use crate::storage::scores::ScoreEntry;
use crate::ui::Context;
use crate::ui::Ui;
use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key};
use crate::ui::widgets::{Confirmation, Item, Menu};
use crate::view::field_view::FieldView;
use crate::view::hud;
use announcer::Announcer;
use briefing::Briefing;
use ghost::Ghost;
use run_over::{Offers, RunOver};

const RETRY: Hint = Hint::letter('r', "Retry");
const NEXT: Hint = Hint::letter('n', "Next level");
const GHOST: Hint = Hint::letter('g', "Ghost");
const STUDY: Hint = Hint::key(Key::Tab, "Study");

/// What the player can ask for from the pause menu and the end screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Resume,
    Retry,
    Next,
    Review,
    Replay,
    Share,
    Copy,
    Help,
    Options,
    Leave,
}

enum Phase {
    /// The autopilot is waiting for the planner's route through a sprint.
    Planning,
    Ready,
    Running,
    Paused(Menu<Action>),
    Countdown(Countdown),
    Over(Box<RunOver>),
}

pub(crate) struct Play {
    /// The level as it is now. That of the session may be older, but plays the same.
    level: Level,
    setup: Setup,
    challenge: Challenge,
    practice: Option<Practice>,
    session: Session,
    phase: Phase,
    /// Asks whether to give up the paused run.
    question: Option<Confirmation<Action>>,
    briefing: Briefing,
    ghost: Ghost,
    announcer: Announcer,
    has_next: bool,
    exit: Option<Exit>,
    /// The entry that stands for this run in the stored scores until it ends.
    interim: Option<ScoreEntry>,
}

impl Play {
    pub(crate) fn new(level: &Level, setup: Setup, cx: &mut Context) -> Self {
        Self::start(level, setup, None, cx)
    }

    /// Takes up a sprint at the start of a batch, with the original run as the ghost.
    pub(crate) fn practice(practice: Practice, cx: &mut Context) -> Self {
        let original = &practice.original;
        let ghost = GhostChoice::of(original, "the reviewed run");
        let setup = Setup { ghost, ..Setup::racing(original).unwrap_or_default() };
        Self::start(&original.level().clone(), setup, Some(practice), cx)
    }

    fn start(level: &Level, setup: Setup, practice: Option<Practice>, cx: &mut Context) -> Self {
        let challenge = Challenge::new(level, &setup);
        let seed = setup.mode.seed_for(level, setup.seed).unwrap_or_else(|| cx.seed());
        let round = Round::new(level, challenge.rules, seed).expect("a limit is checked where it is read");
        let (speed, pilot, ghost) = match setup.autopilot {
            true => (level.speed(), Pilot::Autopilot, &GhostChoice::Off),
            false => (session::assisted(level.speed(), cx), Pilot::Person, &setup.ghost),
        };
        let ghost = Ghost::new(ghost, &challenge, &round, cx);
        let mut session = Session::new(round, speed, pilot, cx.options().look);
        if let Some(practice) = &practice {
            for &heading in practice.original.moves().iter().take(practice.first_tick as usize) {
                session.runner.step_with(&[heading]);
            }
        }
        let mut play = Self {
            level: level.clone(),
            announcer: Announcer::default(),
            setup,
            challenge,
            practice,
            session,
            phase: Phase::Ready,
            question: None,
            briefing: Briefing::Full,
            ghost,
            has_next: false,
            exit: None,
            interim: None,
        };
        match (play.setup.autopilot, challenge.is_sprint()) {
            (true, true) => play.phase = Phase::Planning,
            (true, false) => play.run(cx),
            (false, _) => {}
        }
        play
    }

    /// Says whether there is a next level to offer. The player's choice comes back from [`take_exit`](Self::take_exit).
    pub(crate) fn set_has_next(&mut self, has_next: bool) {
        self.has_next = has_next;
    }

    pub(crate) fn take_exit(&mut self) -> Option<Exit> {
        self.exit.take()
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    /// The setup, with the ghost that the player has chosen since.
    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Takes in a change to the level's files without ending the run, if the level still plays the same.
    /// Returns whether it does.
    pub(crate) fn try_update_level(&mut self, level: &Level, cx: &Context) -> bool {
        let challenge = Challenge::new(level, &self.setup);
        let plays_the_same = challenge.plays_like(&self.challenge);
        if plays_the_same && *level != self.level {
            self.session.view = FieldView::new(level, cx.options().look);
            self.level = level.clone();
            self.challenge = challenge;
        }
        plays_the_same
    }

    /// What this run has won so far. Practice and the autopilot win nothing.
    pub(crate) fn award(&self, cx: &Context) -> Option<Award> {
        let can_win = self.practice.is_none() && !self.setup.autopilot;
        self.challenge.award_for(self.session.round().known_score(0).0, cx).filter(|_| can_win)
    }

    /// Keeps the score and the replay of a run that is being left unfinished.
    pub(crate) fn abandon(&mut self, cx: &mut Context) {
        if !matches!(self.phase, Phase::Over(_)) && self.session.round().tick() > 0 {
            self.end(cx);
        }
    }

    fn speed(&self) -> Speed {
        self.session.runner.replay().speed()
    }

    fn offers(&self) -> Offers {
        let is_sprint = self.challenge.is_sprint();
        Offers {
            next: self.has_next,
            review: is_sprint && !self.setup.autopilot && self.practice.is_none(),
            copy: self.setup.daily.is_some(),
        }
    }

    fn can_choose_ghost(&self) -> bool {
        self.challenge.is_sprint() && !matches!(self.setup.ghost, GhostChoice::Given(_))
    }

    fn choose_next_ghost(&mut self, cx: &mut Context) {
        self.setup.ghost = self.setup.ghost.next(self.challenge.best(cx).is_some());
        self.ghost = Ghost::new(&self.setup.ghost, &self.challenge, self.session.round(), cx);
        self.briefing = Briefing::Full;
        cx.sound(Sound::Move);
    }

    fn run(&mut self, cx: &mut Context) {
        self.session.runner.resume(cx.now);
        self.phase = Phase::Running;
    }

    /// Lets the autopilot follow the planner's route, once there is one.
    fn follow_plan(&mut self, cx: &mut Context) {
        if !self.challenge.request_plan_of(&self.level, cx) {
            return;
        }
        if let Some(plan) = self.challenge.plan(cx) {
            let (round, empty) = (self.session.round().clone(), self.session.runner.replay().clone());
            let mut planned = empty.clone();
            plan.moves.iter().for_each(|&heading| planned.record(heading));
            let players = vec![Player::program(Recorded::new(&planned, 0))];
            self.session = Session::of(Runner::new(round, empty, players), cx.options().look);
        }
        self.run(cx);
    }

    fn pause(&mut self) {
        self.session.runner.pause();
        let leave = match (self.setup.is_playtest, &self.practice) {
            (true, _) => "Back to the editor",
            (false, Some(_)) => "Back to the review",
            (false, None) => "Leave the level",
        };
        let items = [
            Some(Item::new(Action::Resume, "Resume")),
            Some(Item::new(Action::Retry, "Start again")),
            self.has_next.then(|| Item::new(Action::Next, NEXT.action)),
            Some(Item::new(Action::Help, "How to play")),
            Some(Item::new(Action::Options, "Options")),
            Some(Item::new(Action::Leave, leave)),
        ];
        self.phase = Phase::Paused(Menu::new(items.into_iter().flatten()));
    }

    fn sets_records(&self) -> bool {
        !self.setup.is_playtest && self.practice.is_none()
    }

    fn end(&mut self, cx: &mut Context) {
        let (earlier_best, replay) = (self.challenge.best(cx), self.session.runner.finish().clone());
        let end = replay.end();
        let (interim, file) = (self.interim.take(), self.setup.record.clone());
        let kept = self
            .sets_records()
            .then(|| records::keep_in_place_of(interim, replay, self.setup.daily, file, cx));
        if end == Some(End::Time) {
            cx.sound(Sound::TimeUp);
        }
        self.phase = Phase::Over(Box::new(RunOver::new(kept, earlier_best, end, cx)));
    }

    fn replay(&self) -> Replay {
        self.session.runner.replay().clone()
    }

    /// Puts today's sprint in the place of an earlier day's. Returns whether it did.
    fn follow_date(&mut self, cx: &mut Context) -> bool {
        if self.setup.daily.is_none_or(|date| date == cx.today()) {
            return false;
        }
        let (level, setup) = daily::sprint(cx.today());
        *self = Self::new(&level, setup, cx);
        cx.reply("A new day has begun, and this is its sprint.");
        true
    }

    /// Returns an action of the pause menu, unless it would end a run that counts. Then it asks first.
    fn unless_asking(&mut self, action: Action, cx: &Context) -> Option<Action> {
        let counts = self.sets_records() && !self.setup.autopilot;
        let label = match action {
            _ if !counts || self.session.round().tick() == 0 => return Some(action),
            Action::Retry => "Start again",
            Action::Next => "Go to the next level",
            Action::Leave => "Leave the level",
            _ => return Some(action),
        };
        self.question =
            Some(Confirmation::new(action, label, "This run would end with its score so far.", cx));
        None
    }

    fn perform(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Resume => self.phase = Phase::Countdown(Countdown::new(cx.now)),
            Action::Retry => {
                self.abandon(cx);
                if self.follow_date(cx) {
                    return;
                }
                let again = Self::start(&self.level, self.setup.clone(), self.practice.take(), cx);
                *self = Self { briefing: Briefing::Short, has_next: self.has_next, ..again };
            }
            Action::Next => {
                self.abandon(cx);
                self.exit = Some(Exit::Next);
            }
            Action::Review => cx.push(Route::Review(self.replay())),
            Action::Replay => cx.push(Route::replay(self.replay())),
            Action::Share => links::copy_run(&self.replay(), cx),
            Action::Copy => match self.daily_line(cx) {
                Some(_) if self.challenge.medals(cx).is_none() => {
                    cx.reply("The planner is still setting the medals. Copy the result in a moment.")
                }
                Some(line) => cx.copy(line),
                None => cx.reply("Eat an egg first, and there will be a result to copy."),
            },
            Action::Help => cx.push(Route::Help),
            Action::Options => cx.push(Route::Options),
            Action::Leave => {
                self.abandon(cx);
                self.exit = Some(Exit::Back);
                cx.pop();
            }
        }
    }
}

impl Screen for Play {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let key = event.fresh_key();
        // The key was meant for yesterday's level, so it must not start today's.
        if matches!(self.phase, Phase::Ready) && key != Some(Key::Escape) && self.follow_date(cx) {
            return;
        }
        let turn = cx.steering(event).filter(|_| key.is_some());
        let pauses = turn.is_none() && key.is_some_and(session::is_pause_key);
        let backwards = self.session.round().snake(0).heading().opposite();
        let is_reversal = turn.is_some_and(|turn| self.session.heading_in_rules(turn, cx) == backwards);
        let (offers, can_choose_ghost) = (self.offers(), self.can_choose_ghost());
        let mut action = None;
        match &mut self.phase {
            Phase::Ready | Phase::Planning if key == Some(Key::Escape) => action = Some(Action::Leave),
            Phase::Ready if is_reversal => {
                cx.sound(Sound::Refuse);
                cx.reply("The snake can't go backwards. Start in another direction.");
            }
            Phase::Ready if turn.is_some() || matches!(key, Some(Key::Space | Key::Enter)) => self.run(cx),
            Phase::Ready if STUDY.is_pressed(event, cx) => self.briefing = self.toggled_briefing(cx),
            Phase::Ready if can_choose_ghost && GHOST.is_pressed(event, cx) => self.choose_next_ghost(cx),
            Phase::Ready if event == Event::Resized => self.briefing = Briefing::Full,
            Phase::Running | Phase::Countdown(_) if pauses || event == Event::FocusLost => self.pause(),
            // A sprint is short and is often started again. A classic run is too long to lose to a stray key.
            Phase::Running | Phase::Paused(_)
                if self.challenge.is_sprint() && RETRY.is_pressed(event, cx) =>
            {
                action = Some(Action::Retry)
            }
            Phase::Paused(_) if self.question.is_some() => {
                action = Confirmation::answer(&mut self.question, event, cx)
            }
            Phase::Paused(_) if pauses && key != Some(Key::Enter) => action = Some(Action::Resume),
            Phase::Paused(_) if RETRY.is_pressed(event, cx) => action = self.unless_asking(Action::Retry, cx),
            Phase::Paused(menu) => {
                action = menu.chosen(event, cx).and_then(|chosen| self.unless_asking(chosen, cx))
            }
            Phase::Over(end_screen) => action = end_screen.event(event, offers, cx),
            _ => {}
        }
        if let (Phase::Running | Phase::Countdown(_), Some(heading)) = (&self.phase, turn)
            && self.session.steer(0, heading, cx)
        {
            cx.sound(Sound::Turn);
        }
        if let Some(action) = action {
            self.perform(action, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::Ready) {
            self.follow_date(cx);
        }
        if self.challenge.needs_planner_for_medals() {
            self.challenge.request_plan_of(&self.level, cx);
        }
        if matches!(self.phase, Phase::Planning) {
            self.follow_plan(cx);
        }
        if let Phase::Countdown(countdown) = &mut self.phase
            && session::count_down(countdown, cx)
        {
            self.run(cx);
        }
        if matches!(self.phase, Phase::Running) {
            match self.session.advance(cx) {
                Status::Running => {
                    let seconds_left = hud::seconds_left(self.session.round(), self.speed());
                    self.announcer.update(self.award(cx), seconds_left, cx);
                    cx.animate();
                }
                Status::Stalled => self.pause(),
                Status::Over => self.end(cx),
            }
        }
        let award = self.award(cx);
        if let Phase::Over(end_screen) = &mut self.phase {
            end_screen.update(award, cx);
        }
        self.ghost.update(&self.level, &self.challenge, self.session.round().tick(), cx);
        self.session.view.set_look(&self.level, cx.options().look);
        self.session.update(cx);
    }

    fn draw(&self, ui: &mut Ui) {
        self.draw_screen(ui);
    }

    fn music(&self) -> Option<Music> {
        let music = Music::of(&self.level);
        Some(if matches!(self.phase, Phase::Paused(_) | Phase::Over(_)) { music.paused() } else { music })
    }

    fn may_close(&mut self, cx: &mut Context) -> bool {
        self.abandon(cx);
        true
    }

    fn save_progress(&mut self, cx: &mut Context) {
        let stored_ticks = self.interim.as_ref().map_or(0, |entry| entry.ticks);
        let has_news = !matches!(self.phase, Phase::Over(_)) && self.session.round().tick() > stored_ticks;
        if has_news && self.sets_records() {
            let mut replay = self.replay();
            replay.finish(self.session.round());
            self.interim = Some(records::keep_interim(self.interim.take(), replay, self.setup.daily, cx));
        }
    }

    fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Countdown(_))
    }
}
