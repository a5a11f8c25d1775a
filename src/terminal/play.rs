//! A classic game or a sprint: waiting for the first key, running, paused, counting down, and over.

use std::time::Duration;

use super::canvas::Canvas;
use super::context::Context;
use super::field;
use super::screen::{Navigation, Screen};
use super::style::Style;
use crate::keys::Key;
use crate::level::Medals;
use crate::runner::{Countdown, Player, Poll, Recorded, Runner};
use crate::snake::{End, MedalPlanner, Mode, Pilot, Replay, Round};
use crate::storage::scores::TableKey;

/// The result waits this long, so that the crash can be seen.
const END_DELAY: Duration = Duration::from_millis(500);

enum Phase {
    /// The autopilot is planning its route through a sprint.
    Planning,
    Ready,
    Running,
    Paused,
    Countdown(Countdown),
    Over {
        rank: Option<usize>,
        shown_from: Duration,
    },
}

pub(super) struct Play {
    runner: Runner,
    /// The best run of this sprint, which keeps in step with the player.
    ghost: Option<Runner>,
    medals: Option<Medals>,
    /// Plans a sprint, a little on each update, if it states no medals or if the autopilot is to play it.
    planner: Option<MedalPlanner>,
    phase: Phase,
    board: TableKey,
    index: usize,
}

impl Play {
    pub(super) fn new(round: Round, index: usize, cx: &Context) -> Self {
        let (level, pilot) = (round.level().clone(), cx.setup.pilot);
        let (board, limit) = (cx.board(&level), round.rules().limit());
        let medals = cx.stated_medals(&level);
        let planner = (limit.is_some() && (medals.is_none() || pilot != Pilot::Person))
            .then(|| MedalPlanner::new(&round));
        let best = limit.and_then(|_| cx.best_replay(&board));
        let ghost = best.map(|best| new_runner(&round, Player::program(Recorded::new(&best, 0)), cx));
        let runner = new_runner(&round, Player::of(pilot, &round), cx);
        let phase = match pilot {
            Pilot::Person => Phase::Ready,
            _ if planner.is_some() => Phase::Planning,
            _ => Phase::Countdown(Countdown::new(cx.now)),
        };
        Self { runner, ghost, medals, planner, phase, board, index }
    }

    fn run(&mut self, cx: &Context) {
        self.runner.resume(cx.now);
        self.phase = Phase::Running;
    }

    fn advance(&mut self, cx: &mut Context) {
        loop {
            match self.runner.poll(cx.now) {
                Poll::Idle => return,
                Poll::Stalled => return self.pause(),
                Poll::Over => return self.end(cx),
                Poll::Ticked => {
                    self.ghost.take_if(|ghost| ghost.is_over());
                    if let Some(ghost) = &mut self.ghost {
                        ghost.step_now();
                    }
                }
            }
        }
    }

    fn plan(&mut self, cx: &Context) {
        let Some((medals, plan)) = self.planner.as_mut().and_then(MedalPlanner::advance) else { return };
        self.planner = None;
        self.medals.get_or_insert(medals);
        if matches!(self.phase, Phase::Planning) {
            let start = self.runner.round();
            self.runner = new_runner(start, Player::program(Recorded::new(&plan.replay(start), 0)), cx);
            self.phase = Phase::Countdown(Countdown::new(cx.now));
        }
    }

    fn end(&mut self, cx: &mut Context) {
        let rank = cx.save_run(self.runner.finish().clone());
        self.phase = Phase::Over { rank, shown_from: cx.now + END_DELAY };
    }

    fn figures(&self, cx: &Context) -> Vec<(&'static str, String)> {
        let round = self.runner.round();
        let (score, is_exact) = round.known_score(0);
        let goal = match round.moves_left() {
            Some(moves) => Some(("Moves left", moves.to_string())),
            None => round.level().target().map(|target| ("Target", target.to_string())),
        };
        let best = cx.best_score(&self.board).map(|best| ("Best", best.to_string()));
        let score = ("Score", format!("{score}{}", if is_exact { "" } else { "..." }));
        best.into_iter().chain(goal).chain([score]).collect()
    }

    /// How the score stands against the medals of a sprint, or the target of a classic game, in short lines.
    fn standing(&self) -> Vec<String> {
        let round = self.runner.round();
        let score = round.known_score(0).0;
        match (self.medals, round.level().target().filter(|_| round.rules().mode() == Mode::Classic)) {
            (Some(medals), _) => {
                let [bronze, silver, gold] = medals.scores();
                let earned = medals.earned(score).map_or("none", |medal| medal.name());
                vec![format!("Medal: {earned}"), format!("(bronze {bronze}, silver {silver}, gold {gold})")]
            }
            (None, Some(target)) if score >= target => vec!["Level cleared".to_owned()],
            (None, Some(target)) => vec![format!("{} short of the target", target - score)],
            (None, None) => Vec::new(),
        }
    }

    fn draw_result(&self, canvas: &mut Canvas, rank: Option<usize>, head_row: usize, cx: &Context) {
        let round = self.runner.round();
        let ending = match round.end() {
            Some(end) if end.is_crash() && cx.setup.pilot != Pilot::Person => "The autopilot crashed",
            Some(End::Wall) => "You hit a wall",
            Some(End::Bite) => "You bit yourself",
            Some(End::Full) => "A perfect game!",
            Some(End::Time | End::Done) => "Time is up",
            None => "The autopilot is stuck",
        };
        let new_best = if rank == Some(0) { ", a new best!" } else { "" };
        let mut lines = vec![
            (Style::Accent, ending.to_owned()),
            (Style::Strong, format!("Score {}{new_best}", round.score(0))),
        ];
        lines.extend(self.standing().into_iter().map(|line| (Style::Plain, line)));
        let best_runs = cx.scores.top(&self.board);
        if !best_runs.is_empty() {
            lines.push((Style::Plain, String::new()));
        }
        for (place, entry) in best_runs.iter().enumerate() {
            let (style, mark) = if rank == Some(place) { (Style::Accent, '>') } else { (Style::Plain, ' ') };
            lines.push((style, format!("{mark}{:>2}  {:3} {:>8} ", place + 1, entry.initials, entry.score)));
        }
        canvas.panel(&lines, head_row);
    }
}

fn new_runner(start: &Round, player: Player, cx: &Context) -> Runner {
    let replay = Replay::for_round(start, cx.speed(start.level()), cx.setup.pilot);
    Runner::new(start.clone(), replay, vec![player])
}

impl Screen for Play {
    fn key(&mut self, key: Key, cx: &mut Context) -> Navigation {
        if let Some(heading) = cx.steering(key) {
            match self.phase {
                Phase::Ready if heading == self.runner.facing(0).opposite() => {
                    cx.notice = Some("The snake can't go backwards. Start in another direction.".to_owned());
                }
                Phase::Ready => self.run(cx),
                _ => {}
            }
            if matches!(self.phase, Phase::Running | Phase::Countdown(_)) {
                self.runner.turn(0, heading);
            }
            return Navigation::Stay;
        }
        match (&self.phase, key) {
            (Phase::Ready, Key::Enter | Key::Space) => self.run(cx),
            (
                Phase::Running | Phase::Countdown(_),
                Key::Escape | Key::Enter | Key::Space | Key::Char('p' | 'q'),
            ) => self.pause(),
            (Phase::Paused, Key::Enter | Key::Space | Key::Char('p')) => {
                self.phase = Phase::Countdown(Countdown::new(cx.now))
            }
            // Someone who was too late to pause should still see the result.
            (&Phase::Over { shown_from, .. }, Key::Space) if cx.now < shown_from => {}
            (Phase::Paused | Phase::Over { .. }, Key::Enter | Key::Space | Key::Char('r')) => {
                return Navigation::Open(self.index);
            }
            (Phase::Over { .. }, Key::Char('n')) if cx.has_level_after(self.index) => {
                return Navigation::Open(self.index + 1);
            }
            (_, Key::Escape | Key::Char('q')) => return Navigation::Back,
            _ => {}
        }
        Navigation::Stay
    }

    fn update(&mut self, cx: &mut Context) -> bool {
        if let Phase::Countdown(countdown) = &mut self.phase
            && countdown.update(cx.now) == Some(0)
        {
            self.run(cx);
        }
        if matches!(self.phase, Phase::Running) {
            self.advance(cx);
        }
        self.plan(cx);
        if let Some(notice) = self.runner.take_notices().pop() {
            cx.notice = Some(notice);
        }
        let is_moving = match self.phase {
            Phase::Planning | Phase::Ready | Phase::Paused => false,
            Phase::Running | Phase::Countdown(_) => true,
            Phase::Over { shown_from, .. } => cx.now < shown_from,
        };
        !self.runner.work_out_payouts() || is_moving || self.planner.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let round = self.runner.round();
        canvas.header(round.level().name(), &self.figures(cx));
        let head_row =
            field::draw(canvas, round, self.runner.facing(0), self.ghost.as_ref().map(Runner::round));
        let running_hints: &[_] = match cx.setup.pilot {
            Pilot::Person => &[("Arrows", "Steer"), ("Space", "Pause")],
            Pilot::Autopilot => &[("Space", "Pause")],
        };
        match &self.phase {
            Phase::Planning => canvas.footer("The autopilot is planning its route.", &[("Esc", "Back")]),
            Phase::Ready => {
                let hint = round
                    .level()
                    .hint()
                    .unwrap_or("An egg pays 100 times the number of the nearest other egg.");
                canvas.footer(
                    cx.message(hint),
                    &[("Arrows", "Steer and start"), ("Space", "Start"), ("Esc", "Back")],
                );
            }
            Phase::Running => canvas.footer(cx.message(&self.standing().join(" ")), running_hints),
            Phase::Countdown(countdown) => {
                canvas.footer(&format!("Get ready: {}", countdown.number()), running_hints);
            }
            Phase::Paused => {
                canvas.footer(
                    cx.message("Paused"),
                    &[("Space", "Resume"), ("R", "Start again"), ("Esc", "Back")],
                );
            }
            &Phase::Over { rank, shown_from } => {
                let next = cx.has_level_after(self.index).then_some(("N", "Next level"));
                let hints: Vec<_> =
                    [Some(("Enter", "Retry")), next, Some(("Esc", "Back"))].into_iter().flatten().collect();
                canvas.footer(cx.message(""), &hints);
                if cx.now >= shown_from {
                    self.draw_result(canvas, rank, head_row, cx);
                }
            }
        }
    }

    fn pause(&mut self) {
        if matches!(self.phase, Phase::Running | Phase::Countdown(_)) {
            self.runner.pause();
            self.phase = Phase::Paused;
        }
    }

    fn close(&mut self, cx: &mut Context) {
        if !matches!(self.phase, Phase::Over { .. }) && self.runner.round().tick() > 0 {
            self.end(cx);
        }
    }
}
