//! The small WebAssembly module that unpacks the game in the page. Browsers can only gunzip, and LZMA makes the
//! page a fifth smaller.

use std::io::Read;
use std::sync::Mutex;

use lzma_rust2::LzmaReader;

/// The packed game, and then the unpacked one.
static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Gives the buffer this length, and returns where it lies in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    let Ok(mut buffer) = BUFFER.lock() else { return std::ptr::null_mut() };
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Unpacks the buffer, and returns its new length, which is 0 if it was damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let Ok(mut buffer) = BUFFER.lock() else { return 0 };
    let packed = std::mem::take(&mut *buffer);
    LzmaReader::new_mem_limit(&packed[..], u32::MAX, None)
        .and_then(|mut reader| reader.read_to_end(&mut buffer))
        .unwrap_or(0)
}
