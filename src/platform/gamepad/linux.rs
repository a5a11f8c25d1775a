//! Reads the kernel's event devices, which needs no system library. Every thread here sleeps until woken.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use notify::Watcher;

use super::PadButton;
use super::stick::Stick;

const DEVICES: &str = "/dev/input";

enum News {
    /// A device has come, or its permissions have changed, as they do just after it comes.
    Seen(PathBuf),
    Gone(PathBuf),
    Pressed(PadButton),
}

pub(super) fn watch(pressed: impl Fn(PadButton)) {
    let (sender, news) = mpsc::channel();
    let from_watcher = sender.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Not accesses: our own opening of a device is one.
        let change = event.ok().filter(|event| event.kind.is_create() || event.kind.is_modify());
        for path in change.into_iter().flat_map(|event| event.paths) {
            let _ = from_watcher.send(News::Seen(path));
        }
    });
    if let Ok(watcher) = &mut watcher {
        // If this fails, the pads that are plugged in already still work.
        let _ = watcher.watch(Path::new(DEVICES), notify::RecursiveMode::NonRecursive);
    }
    let present = std::fs::read_dir(DEVICES).into_iter().flatten().flatten();
    let mut open = HashSet::new();
    for item in present.map(|entry| News::Seen(entry.path())).chain(news) {
        match item {
            News::Seen(path) if !open.contains(&path) && start_reading(&path, sender.clone()) => {
                open.insert(path);
            }
            News::Seen(_) => {}
            News::Gone(path) => drop(open.remove(&path)),
            News::Pressed(button) => pressed(button),
        }
    }
}

/// Whether the device is a gamepad, and now has a thread. Keyboards and mice are never read.
fn start_reading(path: &Path, news: Sender<News>) -> bool {
    let is_event_device = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"event"));
    let is_pad = |device: &Device| {
        let keys = device.supported_keys();
        keys.is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER))
    };
    let Some(mut device) = is_event_device.then(|| Device::open(path).ok()).flatten().filter(is_pad) else {
        return false;
    };
    let mut pad = Pad::default();
    for (axis, info) in device.get_absinfo().into_iter().flatten() {
        pad.calibrate(axis, info.minimum(), info.maximum());
    }
    let path = path.to_owned();
    let read = move || {
        while let Ok(events) = device.fetch_events() {
            for button in events.filter_map(|event| pad.press(event)) {
                let _ = news.send(News::Pressed(button));
            }
        }
        let _ = news.send(News::Gone(path));
    };
    std::thread::Builder::new().name("gamepad".into()).spawn(read).is_ok()
}

/// Turns one device's events into presses.
#[derive(Default)]
struct Pad {
    x: Travel,
    y: Travel,
    stick: Stick,
}

/// One axis of the stick. Devices count in any range, such as 0 to 255.
#[derive(Default)]
struct Travel {
    centre: f32,
    /// Zero until calibrated, so an axis that the device lacks stays at rest.
    scale: f32,
    lean: f32,
}

impl Pad {
    fn travel(&mut self, axis: Axis) -> Option<&mut Travel> {
        match axis {
            Axis::ABS_X => Some(&mut self.x),
            Axis::ABS_Y => Some(&mut self.y),
            _ => None,
        }
    }

    fn calibrate(&mut self, axis: Axis, least: i32, most: i32) {
        if let Some(travel) = self.travel(axis).filter(|_| least < most) {
            let (least, most) = (least as f32, most as f32);
            *travel = Travel { centre: least.midpoint(most), scale: 2.0 / (most - least), lean: 0.0 };
        }
    }

    fn press(&mut self, event: InputEvent) -> Option<PadButton> {
        match event.destructure() {
            EventSummary::Key(_, key, 1) => button(key),
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, ..=-1) => Some(PadButton::Left),
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, 1..) => Some(PadButton::Right),
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, ..=-1) => Some(PadButton::Up),
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, 1..) => Some(PadButton::Down),
            EventSummary::AbsoluteAxis(_, axis, value) => {
                let travel = self.travel(axis)?;
                travel.lean = (value as f32 - travel.centre) * travel.scale;
                None
            }
            // Only now have both axes had their say.
            EventSummary::Synchronization(..) => self.stick.moved(self.x.lean, self.y.lean),
            _ => None,
        }
    }
}

/// The second name in each line is what plain USB pads, or wireless Xbox 360 ones, report instead.
fn button(key: KeyCode) -> Option<PadButton> {
    Some(match key {
        KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => PadButton::Up,
        KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => PadButton::Left,
        KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => PadButton::Down,
        KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => PadButton::Right,
        KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER => PadButton::Accept,
        KeyCode::BTN_EAST | KeyCode::BTN_THUMB => PadButton::Back,
        KeyCode::BTN_START | KeyCode::BTN_BASE4 => PadButton::Start,
        KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => PadButton::Menu,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::PadButton::*;
    use super::*;

    fn key(key: KeyCode, value: i32) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.0, value)
    }

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    #[test]
    fn buttons_and_the_hat_press_once_and_not_on_release_or_repeat() {
        let keys = [
            KeyCode::BTN_SOUTH,
            KeyCode::BTN_EAST,
            KeyCode::BTN_TL,
            KeyCode::BTN_START,
            KeyCode::BTN_DPAD_UP,
        ];
        let keys = keys.into_iter().flat_map(|code| [1, 2, 0].map(|value| key(code, value)));
        let hat =
            [Axis::ABS_HAT0X, Axis::ABS_HAT0Y].into_iter().flat_map(|hat| [-1, 0, 1].map(|to| axis(hat, to)));
        let mut pad = Pad::default();
        let presses: Vec<_> = keys.chain(hat).filter_map(|event| pad.press(event)).collect();
        assert_eq!(presses, [Accept, Back, Start, Up, Left, Right, Up, Down]);
    }

    #[test]
    fn a_stick_is_read_in_its_own_range_and_both_axes_at_once() {
        for (least, most) in [(0, 255), (-32768, 32767)] {
            let mut pad = Pad::default();
            [Axis::ABS_X, Axis::ABS_Y].into_iter().for_each(|axis| pad.calibrate(axis, least, most));
            let at = |percent| least + (most - least) * percent / 100;
            let report = InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0);
            let events = [(50, 50), (80, 0), (50, 50), (0, 50)].map(|(x, y)| {
                [axis(Axis::ABS_X, at(x)), axis(Axis::ABS_Y, at(y)), axis(Axis::ABS_Z, most), report]
            });
            let presses: Vec<_> = events.into_iter().flatten().filter_map(|event| pad.press(event)).collect();
            assert_eq!(presses, [Up, Left]);
        }
    }
}
