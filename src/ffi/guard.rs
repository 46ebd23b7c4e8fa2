//! Panics stop here. One that is caught poisons the world of its call.

use super::handle::TerraceWorld;
use super::pointers::{borrow, borrow_mut};
use super::status::{Failure, Outcome, TERRACE_OK, TERRACE_PANIC, TERRACE_POISONED, TerraceStatus};
use crate::World;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs a call that has no world to poison.
#[inline(always)]
pub(super) fn guarded(call: impl FnOnce() -> Outcome) -> TerraceStatus {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => TERRACE_OK,
        Ok(Err(failure)) => failure.status(),
        Err(panic) => caught(panic).status(),
    }
}

/// Runs a call that reads a world.
#[inline(always)]
pub(super) unsafe fn reading(
    w: *const TerraceWorld,
    call: impl FnOnce(&TerraceWorld) -> Outcome,
) -> TerraceStatus {
    unsafe {
        poisoning(w, || {
            let w = borrow("w", w)?;
            require_sound("w", w)?;
            call(w)
        })
    }
}

/// Runs a call that changes a world.
#[inline(always)]
pub(super) unsafe fn changing(
    w: *mut TerraceWorld,
    call: impl FnOnce(&mut TerraceWorld) -> Outcome,
) -> TerraceStatus {
    unsafe {
        poisoning(w, || {
            let w = borrow_mut("w", w)?;
            require_sound("w", w)?;
            call(w)
        })
    }
}

/// Runs a call that overwrites the whole of a world, and so cures a poisoned one.
pub(super) unsafe fn replacing(
    w: *mut TerraceWorld,
    call: impl FnOnce(&mut World) -> Outcome,
) -> TerraceStatus {
    unsafe {
        poisoning(w, || {
            let w = borrow_mut("w", w)?;
            if !w.poisoned.get() {
                return call(&mut w.world);
            }
            // A panic can also leave the working memory half used, so nothing of the old world is kept.
            let mut world = w.world.successor();
            call(&mut world)?;
            *w = TerraceWorld::new(world);
            Ok(())
        })
    }
}

#[inline(always)]
pub(super) fn require_sound(name: &str, w: &TerraceWorld) -> Outcome {
    if w.poisoned.get() { Err(poisoned(name)) } else { Ok(()) }
}

#[inline(always)]
unsafe fn poisoning(w: *const TerraceWorld, call: impl FnOnce() -> Outcome) -> TerraceStatus {
    let status = guarded(call);
    if status == TERRACE_PANIC
        && let Ok(w) = unsafe { borrow("w", w) }
    {
        w.poisoned.set(true);
    }
    status
}

#[cold]
fn poisoned(name: &str) -> Failure {
    Failure::new(
        TERRACE_POISONED,
        &format!("{name}: an earlier call panicked, so free or restore this world"),
    )
}

#[cold]
fn caught(panic: Box<dyn Any + Send>) -> Failure {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Failure::new(TERRACE_PANIC, &format!("a fault in Terrace: {}", cause.unwrap_or("unknown")))
}
