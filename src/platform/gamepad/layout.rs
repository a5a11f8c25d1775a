//! Which of a Linux device's keys and axes are the game's eight buttons and its stick.
//!
//! Many pads do not use the kernel's standard codes, so SDL's table of known pads is asked first.

use evdev::{AbsoluteAxisCode as Axis, KeyCode};

use super::PadButton;

const KNOWN_PADS: &str = include_str!("layouts.txt");
/// The buttons in the order of the table's columns.
const COLUMNS: [PadButton; 9] = [
    PadButton::Accept,
    PadButton::Back,
    PadButton::Start,
    PadButton::Menu,
    PadButton::Menu,
    PadButton::Up,
    PadButton::Left,
    PadButton::Down,
    PadButton::Right,
];
/// The kernel's standard codes for a D-pad.
const D_PAD: [(KeyCode, PadButton); 4] = [
    (KeyCode::BTN_DPAD_UP, PadButton::Up),
    (KeyCode::BTN_DPAD_LEFT, PadButton::Left),
    (KeyCode::BTN_DPAD_DOWN, PadButton::Down),
    (KeyCode::BTN_DPAD_RIGHT, PadButton::Right),
];

/// What a device says about itself.
pub(super) struct Description {
    /// Its bus, vendor and product.
    pub(super) model: [u16; 3],
    pub(super) version: u16,
    /// Its keys, by rising code.
    pub(super) keys: Vec<KeyCode>,
    /// Its axes, by rising code.
    pub(super) axes: Vec<AxisRange>,
}

#[derive(Clone, Copy)]
pub(super) struct AxisRange {
    pub(super) axis: Axis,
    pub(super) min: i32,
    pub(super) max: i32,
}

/// Something on a device that can be held down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Key(KeyCode),
    Axis(Direction),
}

/// One direction along an axis: `sign` is 1 for rising values and -1 for falling ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Direction {
    pub(super) axis: Axis,
    pub(super) sign: f32,
}

pub(super) struct Layout {
    pub(super) buttons: Vec<(Control, PadButton)>,
    /// The directions that are rightwards and downwards on the left stick.
    pub(super) stick: Option<[Direction; 2]>,
}

impl Layout {
    /// Returns `None` for a device that is not a gamepad, so that keyboards and mice are never read.
    pub(super) fn of(device: &Description) -> Option<Self> {
        let is_pad = device.keys.contains(&KeyCode::BTN_SOUTH) || device.keys.contains(&KeyCode::BTN_TRIGGER);
        let mut layout =
            is_pad.then(|| Self::from_table(device).unwrap_or_else(|| Self::standard(device)))?;
        // These codes say which way they point. The table only counts buttons, so it goes wrong when a driver
        // changes its codes, as Linux 6.17 did for the wireless Xbox 360 pad. A hat beside them would press twice.
        if D_PAD.iter().all(|(key, _)| device.keys.contains(key)) {
            layout.buttons.retain(|(_, button)| D_PAD.iter().all(|(_, direction)| direction != button));
            layout.buttons.extend(D_PAD.map(|(key, direction)| (Control::Key(key), direction)));
        }
        Some(layout)
    }

    /// The table's entry for the nearest version of this model, if the device has the controls that it names.
    fn from_table(device: &Description) -> Option<Self> {
        let [bus, vendor, product] = device.model;
        let prefix = format!("{bus:04x}:{vendor:04x}:{product:04x}:");
        let entries = KNOWN_PADS.lines().filter_map(|line| {
            let (version, controls) = line.strip_prefix(&prefix)?.split_once(' ')?;
            Some((u16::from_str_radix(version, 16).ok()?, controls))
        });
        let (_, names) = entries.min_by_key(|(version, _)| version.abs_diff(device.version))?;
        let controls = names.split(' ').map(|name| match name {
            "-" => Some(None),
            _ => device.control_named(name).map(Some),
        });
        let controls: Vec<Option<Control>> = controls.collect::<Option<_>>()?;
        let stick = match controls.get(COLUMNS.len()..)? {
            &[Some(Control::Axis(right)), Some(Control::Axis(down))] => Some([right, down]),
            _ => None,
        };
        let buttons =
            controls.into_iter().zip(COLUMNS).filter_map(|(control, button)| Some((control?, button)));
        Some(Self { buttons: buttons.collect(), stick })
    }

    /// The kernel's standard codes, or the numbering that plain USB pads have in common.
    fn standard(device: &Description) -> Self {
        let face = match device.keys.contains(&KeyCode::BTN_SOUTH) {
            true => [
                KeyCode::BTN_SOUTH,
                KeyCode::BTN_EAST,
                KeyCode::BTN_START,
                KeyCode::BTN_SELECT,
                KeyCode::BTN_NORTH,
            ],
            false => [
                KeyCode::BTN_TRIGGER,
                KeyCode::BTN_THUMB,
                KeyCode::BTN_BASE4,
                KeyCode::BTN_BASE3,
                KeyCode::BTN_TOP,
            ],
        };
        let directions = ["h0.1", "h0.8", "h0.4", "h0.2"].map(|name| device.control_named(name));
        let controls = face.map(|key| Some(Control::Key(key))).into_iter().chain(directions);
        Self {
            buttons: controls.zip(COLUMNS).filter_map(|(control, button)| Some((control?, button))).collect(),
            stick: Some([Axis::ABS_X, Axis::ABS_Y].map(|axis| Direction { axis, sign: 1.0 })),
        }
    }
}

impl Description {
    /// Reads SDL's name for a control: `b3` is a button, `h0.4` a side of a hat, and `a1` an axis, which
    /// `-a1` and `a1~` reverse.
    fn control_named(&self, name: &str) -> Option<Control> {
        if let Some(number) = name.strip_prefix('b') {
            // SDL numbers the joystick and gamepad keys first, and then those with lower codes.
            let (lower, buttons) =
                self.keys.split_at(self.keys.partition_point(|key| key.0 < KeyCode::BTN_TRIGGER.0));
            return buttons.iter().chain(lower).nth(number.parse().ok()?).copied().map(Control::Key);
        }
        let (hats, sticks): (Vec<AxisRange>, _) = self.axes.iter().partition(|range| range.is_hat());
        if let Some((number, side)) = name.strip_prefix('h').and_then(|rest| rest.split_once('.')) {
            let (offset, sign) = match side {
                "1" => (1, -1.0),
                "2" => (0, 1.0),
                "4" => (1, 1.0),
                _ => (0, -1.0),
            };
            let axis = hats.get(2 * number.parse::<usize>().ok()? + offset)?.axis;
            return Some(Control::Axis(Direction { axis, sign }));
        }
        let number: usize = name.trim_matches(['+', '-', 'a', '~']).parse().ok()?;
        let sign = if name.starts_with('-') != name.ends_with('~') { -1.0 } else { 1.0 };
        Some(Control::Axis(Direction { axis: sticks.get(number)?.axis, sign }))
    }
}

impl AxisRange {
    /// The Steam Deck reports its trackpads under the codes of hats, but with a far wider range.
    fn is_hat(self) -> bool {
        (Axis::ABS_HAT0X.0..=Axis::ABS_HAT3Y.0).contains(&self.axis.0) && self.max <= 1
    }

    /// Where `value` lies in the range, from -1 to 1.
    pub(super) fn normalised(self, value: i32) -> f32 {
        let (min, max) = (self.min as f32, self.max as f32);
        if min < max { (value as f32 - min.midpoint(max)) * 2.0 / (max - min) } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_of_the_table_can_be_read() {
        let keys: Vec<_> = (0x120..0x320).map(KeyCode).collect();
        let axes: Vec<_> = (0..0x40).map(|code| AxisRange { axis: Axis(code), min: -1, max: 1 }).collect();
        let entries: Vec<_> = KNOWN_PADS.lines().filter(|line| !line.starts_with('#')).collect();
        assert!(entries.len() > 600);
        for entry in entries {
            let [bus, vendor, product, version] =
                [0, 5, 10, 15].map(|start| u16::from_str_radix(&entry[start..start + 4], 16).unwrap());
            let model = [bus, vendor, product];
            let device = Description { model, version, keys: keys.clone(), axes: axes.clone() };
            assert!(Layout::from_table(&device).is_some(), "{entry}");
        }
    }
}
