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

impl ErrorKind {
    /// Its status in the C ABI, from 1, for bindings that report the same numbers.
    pub const fn code(self) -> i32 {
        match self {
            Self::InvalidArgument => 1,
            Self::StaleId => 2,
            Self::WrongKind => 3,
            Self::Limit => 4,
            Self::NoRoom => 5,
            Self::OutOfMemory => 6,
            Self::MissingFile => 7,
            Self::BadMap => 8,
            Self::BadSnapshot => 9,
            Self::Unsupported => 10,
            Self::OverBudget => 11,
        }
    }
}

/// A failure, with a message that names the argument and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a result stays small on the paths that succeed.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    missing_file: Option<String>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), missing_file: None }))
    }

    #[cfg(feature = "maps")]
    pub(crate) fn unreadable(name: impl fmt::Display, cause: impl fmt::Display) -> Self {
        let mut error = Self::new(ErrorKind::MissingFile, format!("cannot read \"{name}\": {cause}"));
        error.0.missing_file = Some(name.to_string());
        error
    }

    /// The same failure as a `kind`, with `place` before its message.
    #[cfg(feature = "maps")]
    pub(crate) fn restated(mut self, kind: ErrorKind, place: impl fmt::Display) -> Self {
        (self.0.kind, self.0.message) = (kind, format!("{place}: {self}"));
        self
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The message, for people.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// For [`ErrorKind::MissingFile`], the path that could not be read, or the name to add to the
    /// [`FileSet`](crate::FileSet) before loading again.
    pub fn missing_file(&self) -> Option<&str> {
        self.0.missing_file.as_deref()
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
