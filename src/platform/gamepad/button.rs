//! The eight buttons that every gamepad is reduced to.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadButton {
    Up,
    Left,
    Down,
    Right,
    /// The lowest face button.
    Accept,
    /// The right-hand face button.
    Back,
    Start,
    /// The top face button, or the button beside Start, which is often marked Select.
    Menu,
}
