//! Status codes, and the message of each thread's last failure.

use super::types::c_char;
use crate::Error;
use std::cell::RefCell;
use std::ffi::CString;
use std::num::NonZeroI32;

/// TERRACE_OK, or what sort of thing went wrong.
pub type TerraceStatus = i32;

/// Success.
pub const TERRACE_OK: TerraceStatus = 0;
/// An argument makes no sense: a null pointer, NaN, an empty size, a cell outside its grid.
pub const TERRACE_INVALID_ARGUMENT: TerraceStatus = 1;
/// The id was removed, or never belonged to this world.
pub const TERRACE_STALE_ID: TerraceStatus = 2;
/// The call does not apply to this kind of body, or to this view.
pub const TERRACE_WRONG_KIND: TerraceStatus = 3;
/// A limit would be passed.
pub const TERRACE_LIMIT: TerraceStatus = 4;
/// The body does not fit where it was asked to be.
pub const TERRACE_NO_ROOM: TerraceStatus = 5;
/// Memory ran out.
pub const TERRACE_OUT_OF_MEMORY: TerraceStatus = 6;
/// A file that a map needs could not be read. terrace_last_missing_file names it.
pub const TERRACE_MISSING_FILE: TerraceStatus = 7;
/// A map file or its rules are damaged, or describe nothing that can be built.
pub const TERRACE_BAD_MAP: TerraceStatus = 8;
/// A snapshot is damaged, cut short or from a newer release.
pub const TERRACE_BAD_SNAPSHOT: TerraceStatus = 9;
/// This build of the library leaves the feature out.
pub const TERRACE_UNSUPPORTED: TerraceStatus = 10;
/// A path search used up its budget of nodes.
pub const TERRACE_OVER_BUDGET: TerraceStatus = 11;
/// The list does not fit. `count` holds the room that it needs.
pub const TERRACE_SHORT_BUFFER: TerraceStatus = 12;
/// A fault in the library was caught. The world of the call is now poisoned.
pub const TERRACE_PANIC: TerraceStatus = 13;
/// An earlier call panicked. Free the world, restore a snapshot or copy another world into it.
pub const TERRACE_POISONED: TerraceStatus = 14;

thread_local! {
    static LAST: RefCell<Texts> = const { RefCell::new(Texts { message: None, missing_file: None }) };
}

/// What the caller can ask of a failure.
struct Texts {
    message: Option<CString>,
    missing_file: Option<CString>,
}

/// One of this thread's texts, or "".
fn last_text(which: fn(&Texts) -> &Option<CString>) -> *const c_char {
    let text = LAST.try_with(|last| which(&last.borrow()).as_ref().map(|text| text.as_ptr()));
    text.ok().flatten().unwrap_or(c"".as_ptr())
}

/// A status whose message is already recorded, so that a result fits in a register.
pub(super) struct Failure(NonZeroI32);

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    #[inline(never)]
    pub(super) fn new(status: TerraceStatus, message: &str) -> Self {
        Self::naming(status, message, None)
    }

    fn naming(status: TerraceStatus, message: &str, missing_file: Option<&str>) -> Self {
        let to_c = |text: &str| CString::new(text.replace('\0', "\\0")).ok();
        let texts = Texts { message: to_c(message), missing_file: missing_file.and_then(to_c) };
        // A thread that is ending has nowhere to keep a message.
        let _ = LAST.try_with(|last| last.replace(texts));
        Self(NonZeroI32::new(status).expect("a failure is not TERRACE_OK"))
    }

    #[inline]
    pub(super) fn status(self) -> TerraceStatus {
        self.0.get()
    }
}

impl From<Error> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: Error) -> Self {
        Self::naming(error.kind().code(), error.message(), error.missing_file())
    }
}

impl From<std::collections::TryReserveError> for Failure {
    fn from(error: std::collections::TryReserveError) -> Self {
        Error::from(error).into()
    }
}

/// Returns a [`Failure`] with the given status and a formatted message.
macro_rules! refuse {
    ($status:ident, $($message:tt)*) => {
        return Err($crate::ffi::status::Failure::new($crate::ffi::status::$status, &format!($($message)*)))
    };
}
pub(super) use refuse;

/// The release of the library: major * 1000000 + minor * 1000 + patch. It has all that earlier ones had.
#[unsafe(no_mangle)]
pub extern "C" fn terrace_version() -> u32 {
    const {
        match u32::from_str_radix(env!("TERRACE_VERSION"), 10) {
            Ok(version) => version,
            Err(_) => panic!("build.rs sets TERRACE_VERSION to a number"),
        }
    }
}

/// Why this thread's last failed call failed, in UTF-8. It is never null, and lasts until the thread's next
/// failure.
#[unsafe(no_mangle)]
pub extern "C" fn terrace_last_error() -> *const c_char {
    last_text(|texts| &texts.message)
}

/// If that failure was TERRACE_MISSING_FILE, the path that could not be read, or the name to add to the file set
/// before loading again. Otherwise it is "". It lasts as long as terrace_last_error's text.
#[unsafe(no_mangle)]
pub extern "C" fn terrace_last_missing_file() -> *const c_char {
    last_text(|texts| &texts.missing_file)
}
