//! The one error type.

use std::fmt;

/// The result of a call that can fail. A call that fails changes nothing.
pub type Result<T> = std::result::Result<T, Error>;

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument makes no sense: NaN, an empty size, a cell outside its grid.
    InvalidArgument,
    /// The id was removed, or never belonged to this world.
    StaleId,
    /// The call does not apply to this kind of body, or to this view.
    WrongKind,
    /// A documented limit would be passed.
    Limit,
    /// The body does not fit where it was asked to be.
    NoRoom,
    /// Memory ran out.
    OutOfMemory,
    /// A file that a map needs could not be read.
    MissingFile,
    /// A map file or its rules are damaged, or describe nothing that can be built.
    BadMap,
    /// A snapshot is damaged, cut short or from a newer release.
    BadSnapshot,
    /// This build of the library leaves the feature out.
    Unsupported,
    /// A path search used up its budget of nodes.
    OverBudget,
}

/// A failure, with a message that names the argument and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<(ErrorKind, String)>);

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new((kind, message.into())))
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    /// The message, for people.
    pub fn message(&self) -> &str {
        &self.0.1
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::new(ErrorKind::OutOfMemory, "out of memory")
    }
}

/// Returns an [`Error`] of the given kind with a formatted message.
macro_rules! fail {
    ($kind:ident, $($message:tt)*) => {
        return Err($crate::Error::new($crate::ErrorKind::$kind, format!($($message)*)))
    };
}
pub(crate) use fail;
