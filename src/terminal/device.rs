//! The terminal itself: raw mode, reading keys, painting, and putting everything back afterwards.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::{Attribute, Color, Print, SetAttribute, SetBackgroundColor, SetForegroundColor};
use crossterm::{cursor, execute, queue, terminal};

use super::canvas::Canvas;
#[cfg(unix)]
use super::job_control::{self, Notice};
use super::style::Style;
use crate::grid::Heading;
use crate::keys::Key;

/// The size to assume for a terminal that reports none, as a serial line does.
const USUAL_SIZE: (u16, u16) = (80, 24);

static NEEDS_RESTORING: AtomicBool = AtomicBool::new(false);

pub(super) enum Input {
    Key(Key),
    FocusLost,
    /// The size has changed, or the player pressed Ctrl+L.
    Redraw,
    /// The player pressed Ctrl+Z, or SIGTSTP came.
    #[cfg(unix)]
    Suspend,
    /// The game was stopped, and something else may have used the terminal since.
    #[cfg(unix)]
    Continued,
    Quit,
}

/// Owns the terminal, and restores it when dropped.
pub(super) struct Device {
    has_color: bool,
    size: (u16, u16),
    /// What the terminal shows, if that is known.
    shown: Option<Canvas>,
}

impl Device {
    /// Takes the terminal over, and sends its input to `inputs`.
    pub(super) fn open(inputs: Sender<Input>) -> io::Result<Self> {
        let has_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut device = Self { has_color, size: USUAL_SIZE, shown: None };
        // Dropping restores the terminal too, but only after a panic's message had gone to the alternate screen.
        let print_message = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            print_message(panic);
        }));
        #[cfg(unix)]
        listen_to_job_control(inputs.clone())?;
        device.take_over()?;
        // crossterm does not return from a read once the terminal has hung up, so reading needs its own thread.
        std::thread::Builder::new().name("keys".into()).spawn(move || read_input(&inputs))?;
        Ok(device)
    }

    /// Sets the terminal up for the game, whatever state it is in.
    pub(super) fn take_over(&mut self) -> io::Result<()> {
        // A shell undoes raw mode when the game is stopped, and crossterm would take it to be still on.
        if NEEDS_RESTORING.load(Ordering::SeqCst) {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        NEEDS_RESTORING.store(true, Ordering::SeqCst);
        self.refresh();
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide,
            event::EnableFocusChange
        )
    }

    /// Gives the terminal back to the shell, and stops until the shell continues the game or ends it.
    #[cfg(unix)]
    pub(super) fn suspend(&self) {
        restore();
        job_control::stop();
    }

    /// Reads the size again, and makes the next [`show`](Self::show) paint everything.
    pub(super) fn refresh(&mut self) {
        self.size =
            terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or(USUAL_SIZE);
        self.shown = None;
    }

    pub(super) fn blank_canvas(&self) -> Canvas {
        Canvas::new(self.size.0.into(), self.size.1.into())
    }

    /// Paints the rows that have changed, in one write so that nothing flickers.
    pub(super) fn show(&mut self, canvas: Canvas) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut old_rows = self.shown.iter().flat_map(Canvas::rows);
        for (y, row) in (0..).zip(canvas.rows()) {
            if old_rows.next() == Some(row) {
                continue;
            }
            let mut x = 0;
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                // Each run is placed by itself, so that wide letters in a name shift nothing after it.
                queue!(bytes, cursor::MoveTo(x, y))?;
                self.set_style(&mut bytes, run[0].1)?;
                queue!(bytes, Print(run.iter().map(|glyph| glyph.0).collect::<String>()))?;
                x += run.len() as u16;
            }
        }
        drop(old_rows);
        self.shown = Some(canvas);
        let mut output = io::stdout().lock();
        output.write_all(&bytes)?;
        output.flush()
    }

    fn set_style(&self, bytes: &mut Vec<u8>, style: Style) -> io::Result<()> {
        queue!(bytes, SetAttribute(Attribute::Reset))?;
        if !self.has_color {
            return queue!(bytes, SetAttribute(style.attribute_without_color()));
        }
        let (text, background) = style.colors();
        queue!(bytes, SetForegroundColor(Color::AnsiValue(text)))?;
        queue!(bytes, SetBackgroundColor(Color::AnsiValue(background)))?;
        if style.is_bold() {
            queue!(bytes, SetAttribute(Attribute::Bold))?;
        }
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored, because they mean that the terminal has gone.
fn restore() {
    if NEEDS_RESTORING.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            event::DisableFocusChange,
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
fn listen_to_job_control(inputs: Sender<Input>) -> io::Result<()> {
    job_control::listen(move |notice| {
        let _ = inputs.send(match notice {
            Notice::Stop => Input::Suspend,
            Notice::Continued => Input::Continued,
        });
    })
}

fn read_input(inputs: &Sender<Input>) {
    while let Ok(event) = event::read() {
        if translate(&event).is_some_and(|input| inputs.send(input).is_err()) {
            return;
        }
    }
    let _ = inputs.send(Input::Quit);
}

fn translate(event: &Event) -> Option<Input> {
    let press = match event {
        Event::Resize(..) => return Some(Input::Redraw),
        Event::FocusLost => return Some(Input::FocusLost),
        Event::Key(press) if press.kind != KeyEventKind::Release => press,
        _ => return None,
    };
    let has_control = press.modifiers.contains(KeyModifiers::CONTROL);
    Some(Input::Key(match press.code {
        KeyCode::Char('c' | 'd') if has_control => return Some(Input::Quit),
        KeyCode::Char('l') if has_control => return Some(Input::Redraw),
        #[cfg(unix)]
        KeyCode::Char('z') if has_control => return Some(Input::Suspend),
        _ if has_control => return None,
        KeyCode::Up => Key::Arrow(Heading::Up),
        KeyCode::Left => Key::Arrow(Heading::Left),
        KeyCode::Down => Key::Arrow(Heading::Down),
        KeyCode::Right => Key::Arrow(Heading::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Char(' ') => Key::Space,
        // Lower case, so that Caps Lock makes no difference.
        KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        _ => return None,
    }))
}
