//! Failures, and how they reach Godot.

use crate::space::TerraceSpace;
use godot::prelude::*;
use std::cell::RefCell;

pub type Result<T> = std::result::Result<T, Failure>;

/// One of the header's statuses, with a message that names the argument and the cause.
#[derive(Clone, Default)]
pub struct Failure {
    pub status: i64,
    pub message: String,
    pub missing_file: String,
}

thread_local! {
    static LAST: RefCell<Failure> = RefCell::default();
    static IS_MAIN_THREAD: bool = godot::init::is_main_thread();
}

/// The `godot` crate reaches Godot's objects and containers only from the main thread.
#[inline]
pub fn require_main_thread() -> Result<()> {
    if IS_MAIN_THREAD.with(|is_main| *is_main) {
        return Ok(());
    }
    Err(Failure::invalid("thread: Terrace can be called only from the main thread; use call_deferred".into()))
}

impl Failure {
    pub fn new(status: i64, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), missing_file: String::new() }
    }

    pub fn invalid(message: String) -> Self {
        Self::new(TerraceSpace::INVALID_ARGUMENT, message)
    }

    pub fn last() -> Self {
        LAST.with_borrow(Clone::clone)
    }

    /// Keeps the failure for `last_error`, and raises a Godot error unless it is an answer that a correct game
    /// expects.
    #[cold]
    pub fn report(self, node: Option<InstanceId>) {
        if ![TerraceSpace::NO_ROOM, TerraceSpace::OVER_BUDGET].contains(&self.status) {
            let node = node.filter(|_| require_main_thread().is_ok());
            let name = match node.and_then(|node| Gd::<Node>::try_from_instance_id(node).ok()) {
                Some(node) if node.is_inside_tree() => node.get_path().to_string(),
                Some(node) => node.get_name().to_string(),
                None => "TerraceSpace".into(),
            };
            godot_error!("{name}: {}", self.message);
        }
        LAST.set(self);
    }
}

impl From<terrace::Error> for Failure {
    #[cold]
    fn from(error: terrace::Error) -> Self {
        let missing_file = error.missing_file().unwrap_or_default().into();
        Self { missing_file, ..Self::new(error.kind().code().into(), error.message()) }
    }
}

/// Runs a call that needs no world. A failure gives the empty value of the result's type.
pub fn attempt<T: Default>(call: impl FnOnce() -> Result<T>) -> T {
    require_main_thread().and_then(|()| call()).unwrap_or_else(|failure| {
        failure.report(None);
        T::default()
    })
}
