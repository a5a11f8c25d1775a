//! What winit does not do on X11: surviving the loss of the server, choosing a visual, and detecting fullscreen.

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

use libloading::Library;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, VisualClass};
use x11rb::rust_connection::RustConnection;

/// A connection of our own for queries, with the index of its screen. It is set only if the window is on X11.
static SERVER: OnceLock<(RustConnection, usize)> = OnceLock::new();
/// Says whether winit's connection has broken.
static IS_LOST: OnceLock<Box<dyn Fn() -> bool + Send + Sync>> = OnceLock::new();

/// Prepares the other functions, if the event loop is on X11.
pub(super) fn attach(event_loop: &impl HasDisplayHandle) {
    if let Ok(RawDisplayHandle::Xlib(handle)) = event_loop.display_handle().map(|handle| handle.as_raw())
        && let Some(display) = handle.display
    {
        // Before libX11 1.7 this fails, and Xlib ends the process when the server goes away.
        let _ = stop_xlib_exiting(display.as_ptr());
        if let Ok(server) = RustConnection::connect(None) {
            let _ = SERVER.set(server);
        }
    }
}

pub(super) fn is_lost() -> bool {
    IS_LOST.get().is_some_and(|is_lost| is_lost())
}

/// Xlib calls `exit` when its connection breaks, which would lose unsaved work. This makes it return instead.
#[expect(unsafe_code, reason = "winit has no way to set Xlib's handlers")]
fn stop_xlib_exiting(display: *mut c_void) -> Result<(), libloading::Error> {
    type Pointer = *mut c_void;
    extern "C" fn say_nothing(_display: Pointer) -> c_int {
        0
    }
    extern "C" fn do_not_exit(_display: Pointer, _data: Pointer) {}

    // SAFETY: winit has loaded these libraries, and they are never unloaded. The signatures are those of Xlib.h,
    // Xlib-xcb.h and xcb.h. winit keeps its display, and so the XCB connection, in a static until the process ends.
    unsafe {
        let load = |name: &str| Library::new(name).map(|library| &*Box::leak(Box::new(library)));
        let (xlib, xlib_xcb, xcb) = (load("libX11.so.6")?, load("libX11-xcb.so.1")?, load("libxcb.so.1")?);
        let set_handler = xlib
            .get::<unsafe extern "C" fn(extern "C" fn(Pointer) -> c_int) -> Pointer>(b"XSetIOErrorHandler")?;
        let set_exit_handler = xlib
            .get::<unsafe extern "C" fn(Pointer, extern "C" fn(Pointer, Pointer), Pointer)>(
                b"XSetIOErrorExitHandler",
            )?;
        let connection_of = xlib_xcb.get::<unsafe extern "C" fn(Pointer) -> Pointer>(b"XGetXCBConnection")?;
        let has_error = *xcb.get::<unsafe extern "C" fn(Pointer) -> c_int>(b"xcb_connection_has_error")?;
        set_handler(say_nothing);
        set_exit_handler(display, do_not_exit, std::ptr::null_mut());
        let connection = connection_of(display) as usize;
        let _ = IS_LOST.set(Box::new(move || has_error(connection as Pointer) != 0));
    }
    Ok(())
}

/// A visual with 8 bits for each colour, if the screen's default visual has another depth. Neither presenter can draw in any other.
pub(super) fn true_colour_visual() -> Option<u32> {
    let (connection, screen) = SERVER.get()?;
    let screen = connection.setup().roots.get(*screen).filter(|screen| screen.root_depth != 24)?;
    [24, 32].into_iter().find_map(|wanted| {
        let depth = screen.allowed_depths.iter().find(|depth| depth.depth == wanted)?;
        let mut visuals = depth.visuals.iter().filter(|visual| visual.class == VisualClass::TRUE_COLOR);
        visuals.find(|visual| visual.red_mask == 0xff_0000).map(|visual| visual.visual_id)
    })
}

/// Asks the window manager, because winit knows only of the fullscreen that it asked for itself.
pub(super) fn is_fullscreen(window: &Window) -> Option<bool> {
    let (connection, _) = SERVER.get()?;
    let atom = |name: &[u8]| Some(connection.intern_atom(false, name).ok()?.reply().ok()?.atom);
    let (state, fullscreen) = (atom(b"_NET_WM_STATE")?, atom(b"_NET_WM_STATE_FULLSCREEN")?);
    let id = u32::try_from(u64::from(window.id())).ok()?;
    let states = connection.get_property(false, id, state, AtomEnum::ATOM, 0, 64).ok()?.reply().ok()?;
    Some(states.value32().is_some_and(|mut states| states.any(|state| state == fullscreen)))
}
