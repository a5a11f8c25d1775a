//! SDL2's software blitter, loaded when the benchmark runs so that no build needs it.
#![expect(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_int, c_void};
use std::ptr;

use libloading::Library;

const NAMES: [&str; 3] = ["libSDL2-2.0.so.0", "libSDL2-2.0.0.dylib", "SDL2.dll"];

/// The ways in which SDL can leave a sprite's background out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Transparency {
    Key,
    RunLengthKey,
    Alpha,
    RunLengthAlpha,
}

#[derive(Clone, Copy)]
pub(crate) struct Surface(*mut c_void);

type Create = unsafe extern "C" fn(*mut u8, c_int, c_int, c_int, c_int, u32, u32, u32, u32) -> *mut c_void;
type Blit = unsafe extern "C" fn(*mut c_void, *const [c_int; 4], *mut c_void, *mut [c_int; 4]) -> c_int;
type Set = unsafe extern "C" fn(*mut c_void, c_int) -> c_int;
type SetKey = unsafe extern "C" fn(*mut c_void, c_int, u32) -> c_int;

pub(crate) struct Sdl {
    create: Create,
    blit: Blit,
    set_key: SetKey,
    set_run_lengths: Set,
    _library: Library,
}

impl Sdl {
    pub(crate) fn load() -> Option<Self> {
        // SAFETY: these are the signatures in SDL_surface.h, and the library outlives the pointers.
        unsafe {
            let library = NAMES.iter().find_map(|name| Library::new(name).ok())?;
            Some(Self {
                create: *library.get(b"SDL_CreateRGBSurfaceFrom").ok()?,
                blit: *library.get(b"SDL_UpperBlit").ok()?,
                set_key: *library.get(b"SDL_SetColorKey").ok()?,
                set_run_lengths: *library.get(b"SDL_SetSurfaceRLE").ok()?,
                _library: library,
            })
        }
    }

    /// A surface over a copy of RGBA bytes, and that copy. Both are leaked.
    pub(crate) fn surface(
        &self,
        rgba: &[u8],
        width: i32,
        clear: Option<Transparency>,
    ) -> (Surface, *const [u8]) {
        use Transparency::{Alpha, Key, RunLengthAlpha, RunLengthKey};
        let (pixels, height) = (Box::into_raw(Box::<[u8]>::from(rgba)), rgba.len() as i32 / 4 / width);
        let alpha_mask = if matches!(clear, Some(Alpha | RunLengthAlpha)) { 0xff00_0000 } else { 0 };
        // SAFETY: the pixels are as many as stated, and are never freed.
        unsafe {
            let surface = (self.create)(
                pixels.cast(),
                width,
                height,
                32,
                width * 4,
                0xff,
                0xff00,
                0xff_0000,
                alpha_mask,
            );
            assert!(!surface.is_null());
            if matches!(clear, Some(Key | RunLengthKey)) {
                (self.set_key)(surface, 1, 0);
            }
            (self.set_run_lengths)(surface, matches!(clear, Some(RunLengthKey | RunLengthAlpha)).into());
            (Surface(surface), pixels)
        }
    }

    pub(crate) fn blit(&self, sprite: Surface, frame: Surface, x: i32, y: i32) {
        // SAFETY: both surfaces came from `surface`, and SDL clips.
        unsafe { (self.blit)(sprite.0, ptr::null(), frame.0, &mut [x, y, 0, 0]) };
    }

    pub(crate) fn copy_of(&self, pixels: *const [u8]) -> Vec<u8> {
        // SAFETY: the pixels came from `surface`, and no blit is under way.
        unsafe { (*pixels).to_vec() }
    }
}
