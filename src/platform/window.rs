//! The window and its event loop: events go in to the app, and frames and effects come out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use super::audio::Audio;
use super::devices::Devices;
use super::present::Presenter;
use super::watch::Watcher;
use super::workers::Workers;
use super::{WindowError, trace};
use crate::app::{App, Effect, Input};
use crate::gfx::{Size, Sprite, Zoom};
use crate::storage::Store;

const USUAL_FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// From another thread.
pub(super) enum Message {
    Input(Input),
    Answered,
}

pub(super) struct Driver {
    app: App,
    started: Instant,
    screen: Option<Screen>,
    devices: Devices,
    workers: Workers,
    watcher: Watcher,
    audio: Audio,
    /// Something has happened that the last frame doesn't show.
    is_stale: bool,
    has_had_focus: bool,
    /// No frame is drawn before this, except to answer a key.
    next_frame: Instant,
    error: Option<WindowError>,
}

struct Screen {
    presenter: Presenter,
    window: Arc<Window>,
    zoom: Zoom,
    frame_time: Duration,
    is_occluded: bool,
    shows_pointer: bool,
}

impl Driver {
    pub(super) fn new(app: App, store: Store, started: Instant, proxy: EventLoopProxy<Message>) -> Self {
        let waker = proxy.clone();
        let send = move |input| drop(proxy.send_event(Message::Input(input)));
        Self {
            app,
            started,
            screen: None,
            devices: Devices::new(send.clone()),
            workers: Workers::new(store, move || drop(waker.send_event(Message::Answered))),
            watcher: Watcher::new(send),
            audio: Audio::new(),
            is_stale: true,
            has_had_focus: false,
            next_frame: started,
            error: None,
        }
    }

    /// Waits for unfinished saves. Gives the notices that the window closed too soon to show.
    pub(super) fn finish(mut self) -> (Vec<String>, Option<WindowError>) {
        self.workers.finish(&mut self.app, self.started.elapsed());
        let (notices, fault) = self.app.exit_messages();
        (notices, self.error.or(fault.map(WindowError::Other)))
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Screen, WindowError> {
        let icon = Sprite::embedded(include_bytes!("../../sprites/icon.png"));
        let least = Zoom::SMALLEST_FRAME;
        let attributes = Window::default_attributes()
            .with_title("Glotona")
            .with_window_icon(
                Icon::from_rgba(icon.rgba().to_vec(), icon.size().w as u32, icon.size().h as u32).ok(),
            )
            .with_inner_size(first_size(event_loop))
            .with_min_inner_size(PhysicalSize::new(least.w, least.h))
            .with_fullscreen(self.app.is_fullscreen().then_some(Fullscreen::Borderless(None)));
        // Desktops match this name to the desktop entry.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "glotona", "glotona");
        let window = event_loop.create_window(attributes).map_err(|_| WindowError::window_refused())?;
        let window = Arc::new(window);
        let zoom = zoom_of(&window);
        let presenter = Presenter::new(&window, zoom)?;
        self.app.input(self.started.elapsed(), Input::Resized(zoom.frame));
        Ok(Screen {
            presenter,
            frame_time: frame_time(&window),
            window,
            zoom,
            is_occluded: false,
            shows_pointer: true,
        })
    }

    fn tell(&mut self, input: Input) {
        self.has_had_focus |= matches!(input, Input::Focus(true));
        // A new window may be told that it lacks the focus, which would pause whatever it opened with.
        if matches!(input, Input::Focus(false)) && !self.has_had_focus {
            return;
        }
        if matches!(input, Input::Key(_)) {
            trace(self.started, "key");
            self.next_frame = Instant::now();
        }
        self.app.input(self.started.elapsed(), input);
        self.is_stale = true;
    }

    /// Takes the size from the window itself, so that a burst of resizes costs one.
    fn draw(&mut self) -> Result<(), WindowError> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let now = Instant::now();
        let zoom = zoom_of(&screen.window);
        if zoom != screen.zoom {
            (screen.zoom, screen.frame_time) = (zoom, frame_time(&screen.window));
            self.app.input(now - self.started, Input::Resized(zoom.frame));
        }
        self.app.update(now - self.started);
        self.is_stale = false;
        // Counting from the last deadline keeps the rate exact; a late frame is not made up.
        let is_on_time = (self.next_frame..self.next_frame + screen.frame_time).contains(&now);
        self.next_frame = if is_on_time { self.next_frame } else { now } + screen.frame_time;

        if screen.shows_pointer == self.app.hides_pointer() {
            screen.shows_pointer ^= true;
            screen.window.set_cursor_visible(screen.shows_pointer);
        }
        if !screen.is_hidden() {
            screen.presenter.show(&screen.window, zoom, |frame| self.app.draw(frame))?;
            trace(self.started, "frame");
        }
        Ok(())
    }

    fn carry_out_effects(&mut self, event_loop: &ActiveEventLoop) {
        for effect in self.app.take_effects() {
            match (effect, &self.screen) {
                (Effect::Job(job), _) => self.workers.start(job),
                (Effect::Sound { sound, volume }, _) => self.audio.play(sound, volume),
                (Effect::Watch(path), _) => self.watcher.watch(path),
                (Effect::Fullscreen(on), Some(screen)) => {
                    screen.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
                }
                (Effect::Fullscreen(_), None) => {}
                (Effect::Quit, _) => event_loop.exit(),
            }
        }
    }

    fn stop_on(&mut self, result: Result<(), WindowError>, event_loop: &ActiveEventLoop) {
        if let Err(error) = result {
            self.error = Some(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Driver {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            let opened = self.open(event_loop).map(|screen| self.screen = Some(screen));
            self.stop_on(opened, event_loop);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        let has_focus = self.screen.as_ref().is_some_and(|screen| screen.window.has_focus());
        match message {
            // A gamepad reports to every program, whichever has the focus.
            Message::Input(Input::Key(_)) if !has_focus => {}
            Message::Input(input) => self.tell(input),
            Message::Answered => self.workers.answer().into_iter().for_each(|answer| self.tell(answer)),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        match event {
            WindowEvent::RedrawRequested => {
                let drawn = self.draw();
                self.stop_on(drawn, event_loop);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.is_stale = true,
            WindowEvent::Occluded(is_occluded) => {
                screen.is_occluded = is_occluded;
                let is_attended = !is_occluded && screen.window.has_focus();
                self.tell(Input::Focus(is_attended));
            }
            other => {
                if let Some(input) = self.devices.translate(other, screen.zoom) {
                    self.tell(input);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let wanted = if self.is_stale { Some(Duration::ZERO) } else { self.app.wake() };
        let due = wanted.map(|time| (self.started + time).max(self.next_frame));
        event_loop.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if let Some(screen) = self.screen.as_ref().filter(|_| due.is_some_and(|due| due <= Instant::now())) {
            if screen.is_hidden() {
                // A hidden window may never be asked to redraw, but its answers and timers still count.
                let updated = self.draw();
                self.stop_on(updated, event_loop);
            } else {
                screen.window.request_redraw();
                event_loop.set_control_flow(ControlFlow::Wait);
            }
        }
        self.carry_out_effects(event_loop);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On Wayland with GL, a surface that outlives the event loop crashes.
        self.screen = None;
    }
}

impl Screen {
    fn is_hidden(&self) -> bool {
        self.is_occluded || self.zoom.window.area() == 0
    }
}

fn zoom_of(window: &Window) -> Zoom {
    let PhysicalSize { width, height } = window.inner_size();
    Zoom::filling(Size::new(width as i32, height as i32))
}

/// The largest whole multiple of the smallest frame that leaves room for the desktop around it.
fn first_size(event_loop: &ActiveEventLoop) -> winit::dpi::Size {
    let Some(monitor) = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next())
    else {
        return LogicalSize::new(1280, 720).into();
    };
    let room = Size::new(monitor.size().width as i32 * 19 / 20, monitor.size().height as i32 * 19 / 20);
    let size = Zoom::SMALLEST_FRAME.times(Zoom::filling(room).scale);
    PhysicalSize::new(size.w, size.h).into()
}

fn frame_time(window: &Window) -> Duration {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    millihertz
        .filter(|rate| (24_000..=500_000).contains(rate))
        .map_or(USUAL_FRAME_TIME, |rate| Duration::from_secs(1000) / rate)
}
