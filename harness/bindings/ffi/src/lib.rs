//! The protocol behind a C interface: JSON text goes in, and JSON text comes out. Built for
//! WebAssembly, the same functions are the exports of the npm package's module.
//!
//! The comments on the functions below become those of `include/puzzlewright.h`.

#![allow(unsafe_code, reason = "C hands over raw pointers, and finds functions by their names")]

mod json_engine;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod wasm;

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use json_engine::JsonEngine;

thread_local! {
    static LAST_ERROR: RefCell<Option<CString>> = const { RefCell::new(None) };
}

/// A running engine. Use it from one thread at a time.
pub struct PwEngine {
    engine: JsonEngine,
    /// The latest reply, which the caller borrows.
    reply: CString,
}

impl PwEngine {
    fn lend(&mut self, reply: String) -> Result<*const c_char, String> {
        self.reply = CString::new(reply).map_err(|cause| cause.to_string())?;
        Ok(self.reply.as_ptr())
    }
}

/// Starts an engine. `options` is NULL or a JSON object with any of `seed`, `inline`, `pictures`,
/// `config` and `events`. Returns NULL on failure.
///
/// # Safety
///
/// `options` must be NULL or end with a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pw_engine_new(options: *const c_char) -> *mut PwEngine {
    guarded(ptr::null_mut(), || {
        // SAFETY: the caller promises a terminated string.
        let options = unsafe { bytes(options) }.unwrap_or(b"{}");
        let engine = JsonEngine::new(options)?;
        Ok(Box::into_raw(Box::new(PwEngine { engine, reply: CString::default() })))
    })
}

/// Finishes every request that was sent, and frees the engine. NULL is ignored.
///
/// # Safety
///
/// `engine` must be NULL or live, and is not live afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pw_engine_free(engine: *mut PwEngine) {
    guarded((), || {
        if !engine.is_null() {
            // SAFETY: a live engine is a box from `pw_engine_new`, which the caller gives up.
            drop(unsafe { Box::from_raw(engine) });
        }
        Ok(())
    });
}

/// Sends a request in UTF-8, and blocks for its reply. A bad request gets `{"error": ...}`. The
/// reply belongs to the engine, and lasts until the next call on it. Returns NULL on failure.
///
/// # Safety
///
/// `engine` must be NULL or live, and `request` must be NULL or end with a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pw_ask(engine: *mut PwEngine, request: *const c_char) -> *const c_char {
    guarded(ptr::null(), || {
        // SAFETY: the caller promises a live engine and a terminated string.
        let (handle, request) = unsafe { (live(engine)?, bytes(request)?) };
        let reply = handle.engine.ask(request)?;
        handle.lend(reply)
    })
}

/// Queues a request, without blocking. Returns false on failure, as when 256 requests already
/// await their replies: poll, then send it again.
///
/// # Safety
///
/// `engine` must be NULL or live, and `request` must be NULL or end with a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pw_send(engine: *mut PwEngine, request: *const c_char) -> bool {
    guarded(false, || {
        // SAFETY: the caller promises a live engine and a terminated string.
        let (handle, request) = unsafe { (live(engine)?, bytes(request)?) };
        handle.engine.send(request).map(|()| true)
    })
}

/// The next reply to `pw_send`, in order, or NULL if none is ready. Call it each frame. The reply
/// belongs to the engine, and lasts until the next call on it.
///
/// # Safety
///
/// `engine` must be NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pw_poll(engine: *mut PwEngine) -> *const c_char {
    guarded(ptr::null(), || {
        // SAFETY: the caller promises a live engine.
        let handle = unsafe { live(engine) }?;
        handle.engine.poll()?.map_or(Ok(ptr::null()), |reply| handle.lend(reply))
    })
}

/// Stops making the puzzle that is being made, if there is one. Its `start` gets an error.
///
/// # Safety
///
/// `engine` must be NULL or live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pw_cancel(engine: *mut PwEngine) {
    // SAFETY: the caller promises a live engine.
    guarded((), || unsafe { live(engine) }.map(|handle| handle.engine.cancel()));
}

/// Why this thread's latest call failed, or NULL if it did not. The text lasts until the thread's
/// next call of any other function here.
#[unsafe(no_mangle)]
pub extern "C" fn pw_last_error() -> *const c_char {
    let text = |error: &RefCell<Option<CString>>| error.borrow().as_deref().map(CStr::as_ptr);
    LAST_ERROR.try_with(text).ok().flatten().unwrap_or(ptr::null())
}

/// Turns an error or a panic into `failed`, and keeps its cause for [`pw_last_error`].
fn guarded<T>(failed: T, work: impl FnOnce() -> Result<T, String>) -> T {
    let result = catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err("the engine panicked; free it, and start another".into()));
    let cause = result.as_ref().err().and_then(|cause| CString::new(cause.replace('\0', " ")).ok());
    // A thread that is shutting down has nowhere to keep the cause.
    let _ = LAST_ERROR.try_with(|error| error.replace(cause));
    result.unwrap_or(failed)
}

/// # Safety
///
/// `engine` must be null, or come from [`pw_engine_new`] and be in use nowhere else.
unsafe fn live<'call>(engine: *mut PwEngine) -> Result<&'call mut PwEngine, String> {
    // SAFETY: passed on to the caller.
    unsafe { engine.as_mut() }.ok_or_else(|| "the engine is NULL".into())
}

/// # Safety
///
/// `text` must be null, or end with a zero byte and outlive the call.
unsafe fn bytes<'call>(text: *const c_char) -> Result<&'call [u8], &'static str> {
    // SAFETY: it is not null, and the rest is passed on to the caller.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes()).ok_or("the text is NULL")
}
