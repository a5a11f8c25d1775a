//! Gamepads on Windows and macOS, read through gilrs, which needs nothing installed there.

use std::collections::HashMap;

use gilrs::{Axis, Button, EventType, Gilrs};

use super::PadButton;
use super::stick::Stick;

pub(super) fn watch(changed: impl Fn(u32, PadButton, bool)) {
    let Ok(mut pads) = Gilrs::new() else { return };
    let mut sticks = HashMap::<_, Stick>::new();
    loop {
        let Some(event) = pads.next_event_blocking(None) else {
            // The call should only return with an event. The sleep keeps a failure from using a whole core.
            std::thread::sleep(std::time::Duration::from_millis(10));
            continue;
        };
        let changed_button = match event.event {
            EventType::ButtonPressed(which, _) | EventType::ButtonReleased(which, _) => button(which),
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                let pad = pads.gamepad(event.id);
                sticks
                    .entry(event.id)
                    .or_default()
                    .moved(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY))
            }
            _ => None,
        };
        if let Some(button) = changed_button {
            let is_down = !matches!(event.event, EventType::ButtonReleased(..));
            changed(usize::from(event.id) as u32, button, is_down);
        }
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadLeft => PadButton::Left,
        Button::DPadDown => PadButton::Down,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::Accept,
        Button::East => PadButton::Back,
        Button::Start => PadButton::Start,
        Button::Select | Button::North => PadButton::Menu,
        _ => return None,
    })
}
