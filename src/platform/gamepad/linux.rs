//! Gamepads on Linux, read from the kernel's event devices so that no system library is needed.
//!
//! One thread watches for new devices and each pad has a thread of its own. All of them block while idle.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent};
use notify::Watcher;

use super::PadButton;
use super::layout::{AxisRange, Control, Description, Direction, Layout};
use super::stick::Stick;

const DEVICES: &str = "/dev/input";
/// How far an axis that stands for a button must move to press it.
const AXIS_PRESS: f32 = 0.5;

enum Message {
    /// A device has appeared, or its permissions have changed, as they do just after it appears.
    Seen(PathBuf),
    Gone(PathBuf),
    /// A button of the pad with this number went down, or up.
    Changed(u32, PadButton, bool),
}

pub(super) fn watch(changed: impl Fn(u32, PadButton, bool)) {
    let (sender, messages) = mpsc::channel();
    let from_watcher = sender.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Accesses are ignored, because our own opening of a device is one.
        let change = event.ok().filter(|event| event.kind.is_create() || event.kind.is_modify());
        for path in change.into_iter().flat_map(|event| event.paths) {
            let _ = from_watcher.send(Message::Seen(path));
        }
    });
    if let Ok(watcher) = &mut watcher {
        // If this fails, the pads that are plugged in already still work.
        let _ = watcher.watch(Path::new(DEVICES), notify::RecursiveMode::NonRecursive);
    }
    let present = std::fs::read_dir(DEVICES).into_iter().flatten().flatten();
    let mut numbers = HashMap::new();
    for message in present.map(|entry| Message::Seen(entry.path())).chain(messages) {
        match message {
            Message::Seen(path) if !numbers.contains_key(&path) => {
                let is_free = |number: &u32| numbers.values().all(|taken| taken != number);
                let number = (0..).find(is_free).unwrap_or(0);
                if start_reading(&path, number, sender.clone()).is_some() {
                    numbers.insert(path, number);
                }
            }
            Message::Seen(_) => {}
            Message::Gone(path) => drop(numbers.remove(&path)),
            Message::Changed(number, button, is_down) => changed(number, button, is_down),
        }
    }
}

/// Starts a thread that reads the device. Returns `None` if it is not a gamepad or cannot be read.
fn start_reading(path: &Path, number: u32, sender: Sender<Message>) -> Option<()> {
    if !path.file_name()?.as_encoded_bytes().starts_with(b"event") {
        return None;
    }
    let mut device = Device::open(path).ok()?;
    let mut pad = Pad::new(describe(&device))?;
    let path = path.to_owned();
    let read = move || {
        while let Ok(events) = device.fetch_events() {
            for event in events {
                let pressed = pad.press(event).map(|button| (button, true));
                if let Some((button, is_down)) = pressed.or(pad.release(event).map(|button| (button, false)))
                {
                    let _ = sender.send(Message::Changed(number, button, is_down));
                }
            }
        }
        let _ = sender.send(Message::Gone(path));
    };
    std::thread::Builder::new().name("gamepad".into()).spawn(read).ok().map(drop)
}

fn describe(device: &Device) -> Description {
    let id = device.input_id();
    let axes = device.get_absinfo().into_iter().flatten();
    Description {
        model: [id.bus_type().0, id.vendor(), id.product()],
        version: id.version(),
        keys: device.supported_keys().into_iter().flat_map(|keys| keys.iter()).collect(),
        axes: axes.map(|(axis, info)| AxisRange { axis, min: info.minimum(), max: info.maximum() }).collect(),
    }
}

/// Turns one device's events into presses.
struct Pad {
    layout: Layout,
    /// Each axis, with its position from -1 to 1.
    axes: Vec<(AxisRange, f32)>,
    stick: Stick,
}

impl Pad {
    fn new(device: Description) -> Option<Self> {
        let layout = Layout::of(&device)?;
        let axes = device.axes.into_iter().map(|range| (range, 0.0)).collect();
        Some(Self { layout, axes, stick: Stick::default() })
    }

    fn press(&mut self, event: InputEvent) -> Option<PadButton> {
        match event.destructure() {
            EventSummary::Key(_, key, 1) => self.button(|control| control == Control::Key(key)),
            EventSummary::AbsoluteAxis(_, axis, value) => self.move_axis(axis, value),
            // The two axes of a stick come as separate events, so it is read at the end of each report.
            EventSummary::Synchronization(..) => {
                let [right, down] = self.layout.stick?.map(|direction| self.position(direction));
                self.stick.moved(right, down)
            }
            _ => None,
        }
    }

    fn release(&self, event: InputEvent) -> Option<PadButton> {
        let EventSummary::Key(_, key, 0) = event.destructure() else { return None };
        self.button(|control| control == Control::Key(key))
    }

    fn move_axis(&mut self, axis: Axis, value: i32) -> Option<PadButton> {
        let (range, position) = self.axes.iter_mut().find(|(range, _)| range.axis == axis)?;
        let after = range.normalised(value);
        let before = std::mem::replace(position, after);
        let direction = Direction { axis, sign: after.signum() };
        if after.abs() < AXIS_PRESS || before * direction.sign >= AXIS_PRESS {
            return None;
        }
        // The table gives some pads one pair of axes as both D-pad and stick. For those, only the stick counts.
        if self.layout.stick.is_some_and(|stick| stick.iter().any(|direction| direction.axis == axis)) {
            return None;
        }
        self.button(|control| control == Control::Axis(direction))
    }

    fn position(&self, direction: Direction) -> f32 {
        let axis = self.axes.iter().find(|(range, _)| range.axis == direction.axis);
        axis.map_or(0.0, |(_, position)| position * direction.sign)
    }

    fn button(&self, is_pressed: impl Fn(Control) -> bool) -> Option<PadButton> {
        self.layout.buttons.iter().find(|&&(control, _)| is_pressed(control)).map(|&(_, button)| button)
    }
}

#[cfg(test)]
mod tests {
    use evdev::{EventType, KeyCode};

    use super::PadButton::*;
    use super::*;

    const UNKNOWN: [u16; 4] = [3, 0xffff, 0xffff, 1];
    const STICK: [(u16, i32, i32); 2] = [(0, 0, 255), (1, 0, 255)];
    const HAT: [(u16, i32, i32); 2] = [(0x10, -1, 1), (0x11, -1, 1)];
    /// The keys of an Xbox pad, from A to the right stick's button.
    const XBOX_KEYS: [u16; 11] =
        [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];

    fn pad(id: [u16; 4], keys: impl IntoIterator<Item = u16>, axes: &[(u16, i32, i32)]) -> Option<Pad> {
        Pad::new(Description {
            model: [id[0], id[1], id[2]],
            version: id[3],
            keys: keys.into_iter().map(KeyCode).collect(),
            axes: axes.iter().map(|&(code, min, max)| AxisRange { axis: Axis(code), min, max }).collect(),
        })
    }

    fn presses(pad: Option<Pad>, events: impl IntoIterator<Item = InputEvent>) -> Vec<PadButton> {
        let mut pad = pad.expect("it is a gamepad");
        events.into_iter().filter_map(|event| pad.press(event)).collect()
    }

    fn key(code: u16) -> InputEvent {
        InputEvent::new(EventType::KEY.0, code, 1)
    }

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    fn report() -> InputEvent {
        InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0)
    }

    #[test]
    fn a_keyboard_is_not_a_gamepad() {
        assert!(pad(UNKNOWN, 1..128, &[]).is_none());
    }

    #[test]
    fn buttons_and_the_hat_press_once_and_not_on_release_or_repeat() {
        let keys = [KeyCode::BTN_SOUTH, KeyCode::BTN_EAST, KeyCode::BTN_TL, KeyCode::BTN_START]
            .into_iter()
            .flat_map(|key| [1, 2, 0].map(|value| InputEvent::new(EventType::KEY.0, key.0, value)));
        let hat =
            [Axis::ABS_HAT0X, Axis::ABS_HAT0Y].into_iter().flat_map(|hat| [-1, 0, 1].map(|to| axis(hat, to)));
        let pressed = presses(pad(UNKNOWN, XBOX_KEYS, &HAT), keys.chain(hat));
        assert_eq!(pressed, [Accept, Back, Start, Left, Right, Up, Down]);
    }

    #[test]
    fn a_button_is_released_when_it_goes_up() {
        let pad = pad(UNKNOWN, XBOX_KEYS, &HAT).unwrap();
        let events = [1, 2, 0].map(|value| InputEvent::new(EventType::KEY.0, KeyCode::BTN_SOUTH.0, value));
        assert_eq!(events.map(|event| pad.release(event)), [None, None, Some(Accept)]);
    }

    #[test]
    fn a_stick_is_read_in_its_own_range_and_both_axes_at_once() {
        for (min, max) in [(0, 255), (-32768, 32767)] {
            let pad = pad(UNKNOWN, XBOX_KEYS, &[0, 1, 2].map(|code| (code, min, max)));
            let at = |percent| min + (max - min) * percent / 100;
            let events = [(50, 50), (80, 0), (50, 50), (0, 50)].map(|(x, y)| {
                [axis(Axis::ABS_X, at(x)), axis(Axis::ABS_Y, at(y)), axis(Axis::ABS_Z, max), report()]
            });
            assert_eq!(presses(pad, events.into_iter().flatten()), [Up, Left]);
        }
    }

    #[test]
    fn a_pad_that_reports_its_d_pad_twice_presses_once() {
        let wireless_360 = pad(
            [3, 0x045e, 0x0719, 0x0100],
            XBOX_KEYS.into_iter().chain(0x2c0..0x2c4),
            &[STICK, HAT].concat(),
        );
        assert_eq!(presses(wireless_360, [key(0x2c2), axis(Axis::ABS_HAT0Y, -1)]), [Up]);
        let unknown = pad(UNKNOWN, XBOX_KEYS.into_iter().chain(0x220..0x224), &HAT);
        assert_eq!(presses(unknown, [key(0x220), axis(Axis::ABS_HAT0Y, -1)]), [Up]);
    }

    #[test]
    fn a_wireless_xbox_360_pad_steers_rightly_with_the_codes_of_linux_6_17() {
        let keys = XBOX_KEYS.into_iter().chain(0x220..0x224);
        let pad = pad([3, 0x045e, 0x0719, 0x0100], keys, &[STICK, HAT].concat());
        let events = [0x220, 0x221, 0x222, 0x223].map(key).into_iter().chain([axis(Axis::ABS_HAT0Y, -1)]);
        assert_eq!(presses(pad, events), [Up, Down, Left, Right]);
    }

    #[test]
    fn the_top_face_button_opens_the_menu_as_select_does() {
        let xbox = pad([3, 0x045e, 0x028e, 0x0110], XBOX_KEYS, &[STICK, HAT].concat());
        assert_eq!(presses(xbox, [key(0x133), key(0x134), key(0x13a)]), [Menu, Menu]);
        assert_eq!(presses(pad(UNKNOWN, XBOX_KEYS, &HAT), [key(KeyCode::BTN_NORTH.0)]), [Menu]);
    }

    #[test]
    fn an_8bitdo_pad_has_its_own_accept_and_back_in_any_version() {
        for version in [0x0111, 0x0200] {
            let pad = pad([3, 0x2dc8, 0x6001, version], 0x130..0x140, &[STICK, HAT].concat());
            assert_eq!(presses(pad, [key(0x131), key(0x130)]), [Accept, Back]);
        }
    }

    #[test]
    fn a_generic_pad_has_start_and_select_where_the_table_says() {
        let hori = pad([3, 0x0f0d, 0x00c1, 0x0111], 0x130..0x13e, &[STICK, HAT].concat());
        assert_eq!(presses(hori, [key(0x139), key(0x138)]), [Start, Menu]);
    }

    #[test]
    fn a_d_pad_made_of_axes_presses_once() {
        let pad = pad([3, 0x0079, 0x0011, 0x0110], 0x120..0x12a, &STICK);
        let events = [0, 0, 127, 255].into_iter().flat_map(|x| [axis(Axis::ABS_X, x), report()]);
        assert_eq!(presses(pad, events), [Left, Right]);
    }

    #[test]
    fn the_steam_decks_trackpad_is_not_a_hat() {
        let keys = [0x121, 0x122, 0x126].into_iter().chain(0x130..0x13d).chain(0x220..0x224);
        let axes = [0, 1, 0x10, 0x11].map(|code| (code, -32767, 32767));
        let deck = pad([3, 0x28de, 0x1205, 0x0111], keys, &axes);
        assert_eq!(presses(deck, [axis(Axis::ABS_HAT0X, -30000), key(0x220), key(0x130)]), [Up, Accept]);
    }
}
