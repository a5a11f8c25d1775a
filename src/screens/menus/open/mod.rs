//! The screens that choose a file and open it as levels, as a picture to import, or as a replay.

mod import;

use std::path::{Path, PathBuf};

use super::sharing::{PASTE, RestorePrompt};
use crate::formats::options::Options;
use crate::play::LevelSet;
use crate::screens::snake::level_loader::LevelLoader;
use crate::screens::{Picker, ReplayViewer, Screen, Setup};
use crate::snake::Replay;
use crate::storage::backup::Backup;
use crate::storage::{Error, FileKind, Overrides, Source, Store};
use crate::ui::Context;
use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key};
use crate::ui::jobs::JobHandle;
use crate::ui::widgets::{Dialog, FileBrowser, Picked};
use crate::ui::{TEXT, Ui};
use import::{GuessedPicture, ImportScreen};

const KINDS: &[FileKind] =
    &[FileKind::Folder, FileKind::Level, FileKind::Pack, FileKind::Replay, FileKind::Backup];

/// Opens a level, a pack, a folder, a replay or a backup on top of the current screen.
pub(crate) fn open_file(path: PathBuf, cx: &mut Context) {
    cx.push_with(|cx| FileLoader::new(path, Overrides::default(), Setup::default(), cx).remembering());
}

/// Opens one of the game's own files, without adding it to the list of recent files.
pub(crate) fn open_kept_file(path: PathBuf, cx: &mut Context) {
    cx.push_with(|cx| FileLoader::new(path, Overrides::default(), Setup::default(), cx));
}

/// Whether a file is a picture that opens on the import screen. This is slow, so it belongs in a job.
pub(crate) fn needs_import(store: &Store, file: &Path) -> bool {
    matches!(Content::read(store, file, &Overrides::default()), Ok(Content::Picture(_)))
}

/// Shows the picker. If a level is chosen, or there is only one, that level is started at once.
///
/// A single picture that has yet to be made into a level goes to the import screen instead.
pub(crate) fn open_level_set(level_set: LevelSet, level: Option<usize>, setup: Setup, cx: &mut Context) {
    if let Some(path) = level_set.path.clone().filter(|_| import::is_raw_picture(&level_set.source)) {
        return cx.push_with(|cx| FileLoader::new(path, level_set.overrides, setup, cx));
    }
    show_levels(level_set, level, setup, cx);
}

fn show_levels(level_set: LevelSet, level: Option<usize>, setup: Setup, cx: &mut Context) {
    if level_set.source.len() > 1 {
        cx.push(Picker::new(level_set.clone(), setup.clone()));
    }
    if let Some(index) = level.or((level_set.source.len() == 1).then_some(0)) {
        cx.push(LevelLoader::new(level_set, index, setup));
    }
}

/// The file browser behind Open in the title menu.
pub(crate) struct Open(FileBrowser);

impl Open {
    pub(crate) fn new(cx: &mut Context) -> Self {
        Self(FileBrowser::to_open("Open a level, a pack or a replay", KINDS, None, cx).with_hint(PASTE))
    }

    pub(crate) fn for_backup(cx: &mut Context) -> Self {
        Self(FileBrowser::to_open("Choose a backup", &[FileKind::Backup], None, cx))
    }
}

impl Screen for Open {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if PASTE.is_pressed(event, cx) {
            return cx.paste();
        }
        match self.0.event(event, cx) {
            Some(Picked::Path(path)) => open_file(path, cx),
            Some(Picked::Nothing) => cx.back(),
            None => {}
        }
    }

    fn update(&mut self, _: &mut Context) {
        self.0.update();
    }

    fn draw(&self, ui: &mut Ui) {
        self.0.draw(ui);
    }
}

enum Content {
    Levels(Source),
    Picture(Box<GuessedPicture>),
    Replay(Replay),
    Backup(Box<Backup>),
}

impl Content {
    fn read(store: &Store, file: &Path, flags: &Overrides) -> Result<Self, Error> {
        match store.identify(file)? {
            FileKind::Replay => {
                return Replay::from_bytes(&store.read(file)?)
                    .map(Self::Replay)
                    .map_err(|why| Error::new(file, why));
            }
            FileKind::Backup => return Ok(Self::Backup(Box::new(Backup::open(store, file)?))),
            _ => {}
        }
        let levels = store.open_levels(file, flags);
        let is_clean = levels.as_ref().is_ok_and(|source| !import::is_needed_for(source));
        // If the picture does not open either, the error about its levels says why.
        if !is_clean && let Ok(Some(picture)) = store.open_picture(file) {
            return Ok(Self::Picture(Box::new(GuessedPicture::of(picture, flags))));
        }
        levels.map(Self::Levels)
    }
}

/// Reads a file in the background, and then gives way to the screen that suits it.
struct FileLoader {
    path: PathBuf,
    flags: Overrides,
    setup: Setup,
    /// Whether the file joins the list of recent files once it has opened.
    is_remembered: bool,
    content: JobHandle<Result<Content, Error>>,
    failure: Option<Dialog<()>>,
}

impl FileLoader {
    fn new(path: PathBuf, flags: Overrides, setup: Setup, cx: &mut Context) -> Self {
        let (file, overrides) = (path.clone(), flags.clone());
        let content = cx.on_disk(move |store| Content::read(store, &file, &overrides));
        Self { path, flags, setup, is_remembered: false, content, failure: None }
    }

    fn remembering(self) -> Self {
        Self { is_remembered: true, ..self }
    }
}

impl Screen for FileLoader {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let is_done = match &mut self.failure {
            Some(dialog) => dialog.event(event, cx).is_some(),
            None => event.fresh_key() == Some(Key::Escape),
        };
        if is_done {
            cx.pop();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let content = match self.content.take() {
            Some(Ok(content)) => content,
            Some(Err(error)) => {
                self.failure = Some(Dialog::new("That won't open", error.to_string(), &[((), "Back")], ()));
                return;
            }
            None => return,
        };
        // A browser has no list of recent files.
        if self.is_remembered && !cx.is_browser {
            cx.change_options(|options| {
                options.recent.retain(|path| *path != self.path);
                options.recent.insert(0, self.path.clone());
                options.recent.truncate(Options::MAX_RECENT);
            });
        }
        cx.pop();
        match content {
            Content::Replay(replay) => cx.push_with(|cx| ReplayViewer::new(replay, cx)),
            Content::Backup(backup) => cx.push(RestorePrompt::new(*backup)),
            Content::Picture(picture) => {
                cx.push_with(|cx| ImportScreen::new(*picture, self.flags.clone(), self.setup.clone(), cx));
            }
            Content::Levels(source) => {
                let level_set =
                    LevelSet { source, path: Some(self.path.clone()), overrides: self.flags.clone() };
                show_levels(level_set, None, self.setup.clone(), cx);
            }
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let body = ui.page("Open", &[Hint::BACK]);
        match &self.failure {
            Some(dialog) => dialog.draw(ui),
            None => _ = ui.label(body, TEXT.centred(), "Opening…"),
        }
    }
}
