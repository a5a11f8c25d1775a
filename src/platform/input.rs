//! Keyboards, mice, touch screens, pens and gamepads, translated into the app's inputs.

use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::gamepad::{self, PadButton};
use crate::app::{Fingers, Input};
use crate::gfx::{Point, Zoom};
use crate::grid::Heading;
use crate::ui::{Button, Key, Press};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

#[derive(Default)]
pub(super) struct InputTranslator {
    modifiers: ModifiersState,
    /// The part of a notch that has been scrolled and not yet reported.
    scrolled: f64,
    fingers: Fingers,
}

impl InputTranslator {
    /// Gamepads are not part of winit, so their presses go to `send` from another thread.
    pub(super) fn new(send: impl Fn(Input) + Send + 'static) -> Self {
        gamepad::listen(move |pad, button, is_down| {
            let press = Press { pad: Some(pad), ..Press::of(pad_key(button)) };
            send(if is_down { Input::Key(press) } else { Input::Release(press) })
        });
        Self::default()
    }

    /// `scale_factor` is the number of the window's pixels in a logical pixel.
    pub(super) fn translate(
        &mut self,
        event: WindowEvent,
        zoom: Zoom,
        scale_factor: f64,
        can_slow_time: bool,
    ) -> Vec<Input> {
        match event {
            // The input method gives the letters that dead keys compose.
            WindowEvent::Ime(Ime::Commit(text)) => {
                text.chars().map(|letter| Input::Key(Press::typed(Key::Other, Some(letter)))).collect()
            }
            // A synthetic press is a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                self.press(&event).map_or_else(Vec::new, |press| vec![Input::Touch(false), Input::Key(press)])
            }
            WindowEvent::KeyboardInput { event, .. } if !event.state.is_pressed() => {
                self.press(&event).map(Input::Release).into_iter().collect()
            }
            WindowEvent::Touch(touch) => self.touch(touch, zoom, scale_factor, can_slow_time),
            other => self.single_input(other, zoom).into_iter().collect(),
        }
    }

    fn touch(
        &mut self,
        Touch { id, phase, location, .. }: Touch,
        zoom: Zoom,
        scale_factor: f64,
        can_slow_time: bool,
    ) -> Vec<Input> {
        let position = location.to_logical::<f64>(scale_factor).into();
        match phase {
            TouchPhase::Started => {
                self.fingers.start(id, position, frame_pixel(location, zoom), can_slow_time)
            }
            TouchPhase::Moved => self.fingers.move_to(id, position).into_iter().collect(),
            TouchPhase::Ended => self.fingers.end(id),
            TouchPhase::Cancelled => self.fingers.cancel(id).into_iter().collect(),
        }
    }

    fn single_input(&mut self, event: WindowEvent, zoom: Zoom) -> Option<Input> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Some(Input::Shift(self.modifiers.shift_key()))
            }
            WindowEvent::CursorMoved { position, .. } => Some(Input::Pointer(frame_pixel(position, zoom))),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return None,
                };
                Some(Input::Button { button, down: state.is_pressed() })
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
                };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                (notches != 0.0).then_some(Input::Wheel(notches as i32))
            }
            WindowEvent::Focused(focused) => Some(Input::Focus(focused)),
            WindowEvent::DroppedFile(path) => Some(Input::Dropped(path)),
            WindowEvent::CloseRequested => Some(Input::CloseRequested),
            _ => None,
        }
    }

    fn press(&self, event: &KeyEvent) -> Option<Press> {
        let position = match event.physical_key {
            PhysicalKey::Code(code) => key_at(code),
            PhysicalKey::Unidentified(_) => Key::Other,
        };
        let typed =
            event.text.as_deref().or(event.logical_key.to_text()).and_then(|text| text.chars().next());
        let press = match &event.logical_key {
            keyboard::Key::Named(named) if *named != NamedKey::Space => named_press(*named, position)?,
            keyboard::Key::Character(label) if typed.is_none_or(char::is_control) => {
                Press::typed(position, label.chars().next())
            }
            _ => Press::typed(position, typed),
        };
        let held = self.modifiers;
        let ctrl = held.control_key() || cfg!(target_os = "macos") && held.super_key();
        // Option types characters on macOS. Elsewhere, Alt alone makes a shortcut.
        let text = press.text.filter(|_| cfg!(target_os = "macos") || ctrl || !held.alt_key());
        Some(Press {
            text,
            ctrl,
            shift: held.shift_key(),
            alt: held.alt_key(),
            repeat: event.repeat,
            ..press
        })
    }
}

fn frame_pixel(position: PhysicalPosition<f64>, zoom: Zoom) -> Point {
    zoom.to_frame(Point::new(position.x as i32, position.y as i32))
}

fn pad_key(button: PadButton) -> Key {
    match button {
        PadButton::Up => Key::Arrow(Heading::Up),
        PadButton::Left => Key::Arrow(Heading::Left),
        PadButton::Down => Key::Arrow(Heading::Down),
        PadButton::Right => Key::Arrow(Heading::Right),
        PadButton::Accept => Key::Enter,
        PadButton::Back => Key::Escape,
        PadButton::Start => Key::Space,
        PadButton::Menu => Key::Menu,
    }
}

/// The variants of winit's key types have the W3C's names, which the app also gets from a browser.
fn named_press(named: NamedKey, position: Key) -> Option<Press> {
    Press::of_named_key(&format!("{named:?}"), position)
}

fn key_at(code: KeyCode) -> Key {
    Key::at_position(&format!("{code:?}"))
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;
    use winit::event::TouchPhase::{Cancelled, Ended, Moved, Started};

    use super::*;
    use crate::gfx::Size;

    /// The inputs for touches in a window that has twice the frame's size, and two pixels in a logical one.
    fn touched(touches: &[(u64, TouchPhase, i32, i32)]) -> String {
        let (mut translator, zoom) = (InputTranslator::default(), Zoom::filling(Size::new(1280, 720)));
        let inputs = touches.iter().flat_map(|&(id, phase, x, y)| {
            let touch =
                Touch { device_id: DeviceId::dummy(), phase, location: (x, y).into(), force: None, id };
            translator.translate(WindowEvent::Touch(touch), zoom, 2.0, false)
        });
        let words = inputs.map(|input| match input {
            Input::Touch(true) => "touch".to_owned(),
            Input::Pointer(at) => format!("{},{}", at.x, at.y),
            Input::Button { button: Button::Left, down } => if down { "press" } else { "release" }.to_owned(),
            Input::Swipe(heading) => heading.name().to_owned(),
            _ => "other".to_owned(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_touch_that_hardly_moves_is_a_click_where_it_came_down_unless_it_is_cancelled() {
        let tap = |ending| touched(&[(1, Started, 200, 100), (1, Moved, 240, 100), (1, ending, 240, 100)]);
        assert_eq!(tap(Ended), "touch 100,50 press release");
        assert_eq!(tap(Cancelled), "touch");
    }

    #[test]
    fn a_finger_swipes_once_for_each_turn_while_another_taps() {
        let inputs = touched(&[
            (1, Started, 200, 200),
            (1, Moved, 250, 210),
            (2, Started, 20, 20),
            (1, Moved, 300, 210),
            (1, Moved, 310, 160),
            (2, Ended, 20, 20),
            (1, Moved, 260, 160),
            (1, Moved, 260, 210),
            (1, Ended, 260, 210),
        ]);
        assert_eq!(inputs, "touch right touch up 10,10 press release left down");
    }

    #[test]
    fn winits_key_names_are_the_ones_that_the_app_expects() {
        let positions = [KeyCode::KeyW, KeyCode::Digit7, KeyCode::Numpad8, KeyCode::NumpadAdd].map(key_at);
        assert_eq!(positions, [Key::Char('w'), Key::Char('7'), Key::Keypad(8), Key::Other]);
        let named = [
            NamedKey::Enter,
            NamedKey::Tab,
            NamedKey::Backspace,
            NamedKey::Home,
            NamedKey::End,
            NamedKey::F11,
        ];
        let keys = [Key::Enter, Key::Tab, Key::Backspace, Key::Home, Key::End, Key::Function(11)];
        let named_key = |named| named_press(named, Key::Other).map(|press| press.key);
        assert_eq!(named.map(named_key), keys.map(Some));
        assert_eq!(named_key(NamedKey::Shift), None);
    }
}
