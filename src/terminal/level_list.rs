//! The list of levels, with the best score on each.

use std::cell::OnceCell;

use super::canvas::{Canvas, Style};
use super::context::Context;
use super::device::Key;
use super::{Navigation, Screen};
use crate::grid::Heading;
use crate::snake::Mode;
use crate::storage::scores::Board;

const PAGE: usize = 10;
/// The header, the column titles and the footer's two lines.
const OTHER_ROWS: usize = 4;

pub(super) struct LevelList {
    cursor: usize,
    /// Each level's board, or `None` if the level is faulty. A level is checked only when it comes into view.
    boards: Vec<OnceCell<Option<Board>>>,
}

impl LevelList {
    pub(super) fn new(cx: &Context) -> Self {
        Self { cursor: 0, boards: vec![OnceCell::new(); cx.source.len()] }
    }

    pub(super) fn select(&mut self, index: usize) {
        self.cursor = index.min(self.boards.len() - 1);
    }

    fn line(&self, index: usize, cx: &Context) -> String {
        let summary = cx.source.summary(index);
        let board =
            self.boards[index].get_or_init(|| cx.source.level(index).ok().map(|level| cx.board(&level)));
        let best = board.as_ref().and_then(|board| cx.best_score(board));
        let target = summary.target().filter(|_| cx.setup.mode == Mode::Classic);
        let state = match (board, best, target) {
            (None, ..) => "faulty",
            (_, Some(best), Some(target)) if best >= target => "cleared",
            _ => "",
        };
        let size = summary.size().map_or(String::new(), |size| format!("{}x{}", size.width(), size.height()));
        let best = best.map_or("-".to_owned(), |best| best.to_string());
        let cursor = if index == self.cursor { '>' } else { ' ' };
        format!("{cursor}{:>4} {size:>9} {best:>8} {state:7}  {}", index + 1, summary.name())
    }
}

impl Screen for LevelList {
    fn key(&mut self, key: Key, cx: &mut Context) -> Navigation {
        let count = self.boards.len();
        match (cx.steering(key), key) {
            (Some(Heading::Up), _) => self.select((self.cursor + count - 1) % count),
            (Some(Heading::Down), _) => self.select((self.cursor + 1) % count),
            (Some(Heading::Left), _) | (_, Key::PageUp) => self.select(self.cursor.saturating_sub(PAGE)),
            (Some(Heading::Right), _) | (_, Key::PageDown) => self.select(self.cursor + PAGE),
            (_, Key::Enter | Key::Char(' ')) => return Navigation::Open(self.cursor),
            (_, Key::Char('m')) if let Some(mode) = other_mode(cx) => {
                cx.setup.mode = mode;
                self.boards.fill(OnceCell::new());
            }
            (_, Key::Escape | Key::Char('q')) => return Navigation::Back,
            _ => {}
        }
        Navigation::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (count, shown) = (self.boards.len(), canvas.height() - OTHER_ROWS);
        let figures =
            [("Mode", cx.setup.mode.name().to_owned()), ("Level", format!("{} of {count}", self.cursor + 1))];
        canvas.header(cx.source.title(), &figures);
        canvas.text(1, 1, Style::Faint, format_args!("{:>15} {:>8} {:7}  Name", "Size", "Best", ""));
        let first = self.cursor.saturating_sub(shown / 2).min(count.saturating_sub(shown));
        let width = canvas.width() - 2;
        for (y, index) in (2..).zip(first..count).take(shown) {
            let style = if index == self.cursor { Style::Selected } else { Style::Plain };
            canvas.text(1, y, style, format_args!("{:width$}", self.line(index, cx)));
        }
        let switch =
            other_mode(cx).map(|mode| ("M", if mode == Mode::Sprint { "Sprints" } else { "Classic" }));
        let hints = [Some(("Up/Down", "Move")), Some(("Enter", "Play")), switch, Some(("Esc", "Quit"))];
        canvas.footer(cx.message(""), &hints.into_iter().flatten().collect::<Vec<_>>());
    }
}

/// The mode that the list can switch to. Puzzles have levels of their own.
fn other_mode(cx: &Context) -> Option<Mode> {
    match cx.setup.mode {
        Mode::Classic => Some(Mode::Sprint),
        Mode::Sprint => Some(Mode::Classic),
        _ => None,
    }
}
