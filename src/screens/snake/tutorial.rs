//! The tutorial that a first launch leads into: a welcome, the first group of built-in puzzles, and where to go next.

use super::exit::Exit;
use super::puzzle::PuzzleScreen;
use crate::audio::music::Music;
use crate::play::groups::groups;
use crate::play::level_sets;
use crate::route::{LevelSet, Route, Setup};
use crate::screens::Screen;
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
    pub(crate) fn new(cx: &mut Context) -> Self {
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
        level_sets::leave_off_at(&self.puzzles, self.index, cx);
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
    level_sets::leave_off_at(puzzles, index, cx);
    let level = puzzles.source.level(index).expect("a test checks the built-in puzzles");
    PuzzleScreen::new(&level, Setup::puzzle(), cx).with_next(true).leaving_with(Hint::escape("Skip"))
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
                cx.push(Route::Picker(LevelSet::campaign(), Setup::sprint()));
            }
            Some(Answer::Puzzles) => {
                cx.pop();
                cx.push(Route::Picker(self.puzzles.clone(), Setup::puzzle()));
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
