//! The questions that the editor asks before unsaved work, or a file, could be lost.

use std::path::{Path, PathBuf};

use super::request::PendingAction;
use crate::editor::Document;
use crate::grid::Cell;
use crate::screens::editor::validation::explain;
use crate::source::Error;
use crate::storage::autosave::UnsavedDrawing;
use crate::storage::document::{Container, Overwrite, SaveError};
use crate::ui::widgets::Dialog;

#[derive(Clone)]
pub(super) enum DialogChoice {
    Cancel,
    Save,
    SaveAs,
    SaveIn(Container),
    Write(PathBuf, Overwrite),
    ShowProblem {
        level: usize,
        at: Option<Cell>,
    },
    /// Saves one level alone, as a PNG.
    Export {
        level: usize,
    },
    KeepAutosave(PendingAction),
    Discard(PendingAction),
    Restore(UnsavedDrawing),
    DeleteAutosave(UnsavedDrawing),
    /// Lists the user's levels, so that some can be deleted.
    MakeRoom,
}

pub(super) type Question = Dialog<DialogChoice>;

fn ask(title: &str, text: impl Into<String>, answers: &[(DialogChoice, &str)]) -> Question {
    Dialog::new(title, text, answers, DialogChoice::Cancel)
}

pub(super) fn unsaved(action: PendingAction) -> Question {
    let mut answers = vec![
        (DialogChoice::Save, "Save"),
        (DialogChoice::Discard(action), "Throw it away"),
        (DialogChoice::Cancel, "Go on editing"),
    ];
    if matches!(action, PendingAction::Leave | PendingAction::Quit) {
        answers.insert(1, (DialogChoice::KeepAutosave(action), "Keep it as an autosave for next time"));
    }
    ask("Save your work?", "There are changes that have not been saved.", &answers)
}

pub(super) fn format(document: &Document) -> Question {
    let (image, pack, cancel) = (
        DialogChoice::SaveIn(Container::Image),
        DialogChoice::SaveIn(Container::Pack),
        (DialogChoice::Cancel, "Cancel"),
    );
    let text = "A PNG opens in any paint program, and can hold an unfinished level. Its settings go in a TOML file \
        beside it. A pack is one file to share, and holds only levels that can be played.";
    match document.drafts().len() {
        1 => ask("Save as", text, &[(image, "A PNG with its settings"), (pack, "A pack"), cancel]),
        _ => ask(
            "Save as",
            text,
            &[(pack, "A pack of all the levels"), (image, "A PNG of this level alone"), cancel],
        ),
    }
}

pub(super) fn refused(error: SaveError, path: &Path, document: &Document) -> Question {
    let name = path.file_name().unwrap_or_default().display();
    let [replace, append] = [Overwrite::Replace, Overwrite::Append]
        .map(|overwrite| DialogChoice::Write(path.to_owned(), overwrite));
    let (elsewhere, cancel) =
        ((DialogChoice::SaveAs, "Save under another name"), (DialogChoice::Cancel, "Cancel"));
    match error {
        SaveError::NeedsAnotherFormat => format(document),
        SaveError::Taken if Container::of(path) == Some(Container::Pack) => {
            let answers =
                [(append, "Add to its levels"), elsewhere, (replace, "Replace the whole pack"), cancel];
            ask("That pack exists", format!("There is a pack called {name} already."), &answers)
        }
        SaveError::Taken => {
            let text = format!("There is a file called {name} already.");
            ask("That name is taken", text, &[elsewhere, (replace, "Replace it"), cancel])
        }
        SaveError::Changed => {
            let text =
                format!("{name} may have been changed since you opened it. Saving would undo those changes.");
            ask("The file has changed", text, &[elsewhere, (replace, "Replace it"), cancel])
        }
        SaveError::Artwork => {
            let text = format!(
                "{name} has colours or a size of its own. Saving would turn it into the legend's colours, one pixel a cell."
            );
            ask("That picture is artwork", text, &[elsewhere, (replace, "Replace the artwork"), cancel])
        }
        SaveError::Unfinished { index, problem } => {
            let level = &document.drafts()[index].name;
            let text = format!(
                "A pack takes only levels that can be played, and \"{level}\" can't yet.\n{}",
                explain(&problem)
            );
            let answers = [
                (DialogChoice::ShowProblem { level: index, at: problem.at() }, "Show me"),
                (DialogChoice::Export { level: index }, "Save that level as a PNG"),
                cancel,
            ];
            ask("A level is unfinished", text, &answers)
        }
        SaveError::Failed(error) => not_saved(&error),
    }
}

pub(super) fn not_saved(error: &Error) -> Question {
    let answers = [(DialogChoice::SaveAs, "Save somewhere else"), (DialogChoice::Cancel, "Go on editing")];
    ask("Not saved", format!("{error}\nYour work is still here."), &answers)
}

pub(super) fn not_opened(error: &Error) -> Question {
    ask("That won't open", error.to_string(), &[(DialogChoice::Cancel, "Back")])
}

/// `text` says why the browser did not keep the work, and where it went instead.
pub(super) fn downloaded(text: String, can_make_room: bool) -> Question {
    let answers = [(DialogChoice::MakeRoom, "Make room"), (DialogChoice::Cancel, "Go on editing")];
    ask("Not saved", text, &answers[usize::from(!can_make_room)..])
}

/// Offers the newest of the autosaves, of which there are `count`.
pub(super) fn restore(newest: UnsavedDrawing, count: usize) -> Question {
    let mut text = if newest.is_held {
        format!("\"{}\" has unsaved changes in another tab, or in one that has just crashed.", newest.name)
    } else {
        format!("The editor was closed while \"{}\" had unsaved changes.", newest.name)
    };
    if count > 1 {
        text += &format!("\nIt is the newest of {count}, which are all in My levels.");
    }
    let (restore, delete) = (DialogChoice::Restore(newest.clone()), DialogChoice::DeleteAutosave(newest));
    ask(
        "Your work was autosaved",
        text,
        &[(restore, "Go on with it"), (DialogChoice::Cancel, "Not now"), (delete, "Delete the autosave")],
    )
}
