//! The tutorial that a first launch leads into: a welcome, the first group of built-in puzzles, and where to go next.

use super::PuzzleScreen;
use crate::audio::music::Music;
use crate::play::LevelSet;
use crate::play::groups::groups;
use crate::screens::snake::play::Exit;
use crate::screens::{Picker, Screen, Setup};
use crate::ui::Context;
use crate::ui::Ui;
use crate::ui::hint::Hint;
use crate::ui::input::Event;
use crate::ui::widgets::Dialog;

#[derive(Clone, Copy)]
enum Answer {
    Start,
    Sprints,
    Puzzles,
    Title,
}

pub(crate) struct Tutorial {
    puzzles: LevelSet,
    index: usize,
    screen: PuzzleScreen,
    dialog: Option<Dialog<Answer>>,
}

impl Tutorial {
    /// Opens the tutorial if the player has no score and has never started a level or been offered it.
    pub(crate) fn offer_to_newcomer(cx: &mut Context) {
        if cx.scores.is_empty() {
            cx.push_with(Self::new);
        }
    }

    fn new(cx: &mut Context) -> Self {
        let puzzles = LevelSet::puzzles();
        let text = "Glotona is Snake with numbered eggs, and the order in which you eat them decides your score. \
            Five short puzzles show how. They take about two minutes.";
        let answers = [(Answer::Start, "Start the tutorial"), (Answer::Title, "Skip it")];
        let dialog = Some(Dialog::new("Welcome", text, &answers, Answer::Title));
        Self { screen: open(&puzzles, 0, cx), puzzles, index: 0, dialog }
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.index += 1;
        if groups(&self.puzzles.source).first().is_some_and(|(_, lessons)| lessons.contains(&self.index)) {
            self.screen = open(&self.puzzles, self.index, cx);
            return;
        }
        self.puzzles.leave_off_at(self.index, cx);
        let text = "That is the whole score: an egg pays by its nearest neighbour. In a sprint the snake never \
            stops, new eggs keep coming, and a good route wins a medal.";
        let answers = [
            (Answer::Sprints, "Play a sprint"),
            (Answer::Puzzles, "More puzzles"),
            (Answer::Title, "Main menu"),
        ];
        self.dialog = Some(Dialog::new("Well done!", text, &answers, Answer::Title));
    }
}

fn open(puzzles: &LevelSet, index: usize, cx: &mut Context) -> PuzzleScreen {
    // This also records that the tutorial was offered.
    puzzles.leave_off_at(index, cx);
    let level = puzzles.source.level(index).expect("a test checks the built-in puzzles");
    PuzzleScreen {
        leave: Hint::escape("Skip"),
        ..PuzzleScreen::new(&level, Setup::puzzle(), cx).with_next(true)
    }
}

impl Screen for Tutorial {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let Some(dialog) = &mut self.dialog else {
            self.screen.event(event, cx);
            if self.screen.take_exit() == Some(Exit::Next) {
                self.go_on(cx);
            }
            return;
        };
        match dialog.event(event, cx) {
            None => {}
            Some(Answer::Start) => self.dialog = None,
            Some(Answer::Title) => cx.pop(),
            Some(Answer::Sprints) => {
                cx.pop();
                cx.push(Picker::new(LevelSet::campaign(), Setup::sprint()));
            }
            Some(Answer::Puzzles) => {
                cx.pop();
                cx.push(Picker::new(self.puzzles.clone(), Setup::puzzle()));
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.screen.update(cx);
    }

    fn draw(&self, ui: &mut Ui) {
        self.screen.draw(ui);
        if let Some(dialog) = &self.dialog {
            dialog.draw(ui);
        }
    }

    fn music(&self) -> Option<Music> {
        self.screen.music()
    }
}
