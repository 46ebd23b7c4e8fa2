//! The class, and the calls that concern a whole world. The other files follow the header's sections.

mod bodies;
mod calls;
mod casts;
mod constants;
mod controller;
mod definitions;
mod grids;
mod holding;
mod hordes;
mod levels;
mod map_values;
mod maps;
mod moves;
mod nodes;
mod parts;
mod path_rules;
mod paths;
mod queries;
mod sensors;
mod settings;
mod shapes;
mod sight;
mod slides;
mod surfaces;
mod watches;

use crate::convert::*;
use crate::failure::{Failure, Result, attempt, require_main_thread};
use calls::calls;
use godot::prelude::*;
use terrace::{View, World};

/// A Terrace world with no nodes: bodies are integer ids.
///
/// It has one method for each function of the C header, without the `terrace_`, and the same constants.
/// `TerraceSpace.new()` makes a side world. Use it for bullets and crowds that need no nodes, either alone or as
/// the `space` of a `TerraceWorld`.
///
/// A box is two arguments, `min` and `size`. A list of boxes has six integers for each. A struct is a Dictionary
/// with the header's field names, which is empty where nothing was found.
///
/// A call that fails raises a Godot error, changes nothing, and returns false, 0 or an empty value. NO_ROOM and
/// OVER_BUDGET are answers, and raise no error.
#[derive(GodotClass)]
#[class(base = RefCounted, tool)]
pub struct TerraceSpace {
    world: World,
    /// On during each call, so that it stays on after a panic, which the `godot` crate turns into an error.
    poisoned: bool,
    nodes: nodes::Nodes,
    watches: watches::Watches,
}

#[godot_api]
impl IRefCounted for TerraceSpace {
    fn init(_: Base<RefCounted>) -> Self {
        Self::holding(World::new(View::Side))
    }
}

#[cold]
fn poisoned() -> Failure {
    Failure::new(TerraceSpace::POISONED, "world: an earlier call panicked; restore or free it")
}

impl TerraceSpace {
    fn holding(world: World) -> Self {
        Self { world, poisoned: false, nodes: nodes::Nodes::default(), watches: watches::Watches::default() }
    }

    fn share(world: World) -> Option<Gd<Self>> {
        Some(Gd::from_object(Self::holding(world)))
    }

    /// Runs a call on the world, unless an earlier one panicked.
    #[inline]
    fn guarded<T>(&mut self, call: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        require_main_thread()?;
        if std::mem::replace(&mut self.poisoned, true) {
            return Err(poisoned());
        }
        let result = call(&mut self.world);
        self.poisoned = false;
        result
    }

    /// A failure names the node of the body `id`, and gives `None`.
    #[inline]
    fn reported<T>(&self, id: i64, result: Result<T>) -> Option<T> {
        result.map_err(|failure| failure.report(self.nodes.of(id))).ok()
    }

    /// Both of those, for a method that `calls!` cannot make.
    #[inline]
    fn try_run<T>(&mut self, id: i64, call: impl FnOnce(&mut World) -> Result<T>) -> Option<T> {
        let result = self.guarded(call);
        self.reported(id, result)
    }

    /// Runs a call that replaces the whole world, which is the cure for a poisoned one.
    fn replace(&mut self, call: impl FnOnce(&mut World) -> Result<()>) -> bool {
        let was_poisoned = std::mem::take(&mut self.poisoned);
        let replaced = self.try_run(0, call).is_some();
        self.poisoned = was_poisoned && !replaced;
        if replaced {
            self.nodes.start_over();
            self.watches.start_over();
        }
        replaced
    }
}

#[godot_api]
impl TerraceSpace {
    /// The release of the library: major * 1000000 + minor * 1000 + patch.
    #[func]
    fn version() -> i64 {
        env!("CARGO_PKG_VERSION").split('.').fold(0, |sum, part| sum * 1000 + part.parse().unwrap_or(0))
    }

    /// Why this thread's last failed call failed.
    #[func]
    fn last_error() -> GString {
        Failure::last().message.as_str().into()
    }

    /// The status of this thread's last failed call, such as STALE_ID or NO_ROOM.
    #[func]
    fn last_status() -> i64 {
        Failure::last().status
    }

    /// The file that this thread's last failed call could not read, or "" if it failed for another reason.
    #[func]
    fn last_missing_file() -> GString {
        Failure::last().missing_file.as_str().into()
    }

    /// Makes an empty world with one of VIEW_*. A top-down or layered one starts with its ground.
    #[func]
    fn world_new(view: i64) -> Option<Gd<Self>> {
        attempt(|| Ok(Self::share(World::new(to_view(view)?))))
    }

    /// Frees all that is in the world now, and leaves it as new. The last reference to go does this too.
    #[func]
    fn world_free(&mut self) {
        self.replace(|world| {
            *world = World::new(world.view());
            Ok(())
        });
    }

    /// Makes this world a copy of another of the same view. This is the fast way to save and restore.
    #[func(gd_self)]
    fn world_copy(mut this: Gd<Self>, source: Option<Gd<Self>>) -> bool {
        attempt(|| {
            let source = source.ok_or_else(|| Failure::invalid("source: it is null".into()))?;
            let other = source.bind();
            if other.poisoned {
                return Err(poisoned());
            }
            if source == this {
                return Ok(true);
            }
            Ok(this.bind_mut().replace(|world| Ok(world.copy_from(&other.world)?)))
        })
    }

    /// Makes a new world from a snapshot of any view.
    #[func]
    fn world_from_snapshot(bytes: PackedByteArray) -> Option<Gd<Self>> {
        attempt(|| Ok(Self::share(World::from_snapshot(bytes.as_slice())?)))
    }

    /// The VIEW_* that the world was made with.
    #[func]
    fn view(&self) -> i64 {
        code_of(self.world.view(), &VIEWS)
    }

    /// Becomes the world that a snapshot of the same view was taken of. Ids made since then end.
    #[func]
    fn snapshot_restore(&mut self, bytes: PackedByteArray) -> bool {
        self.replace(|world| Ok(world.restore_snapshot(bytes.as_slice())?))
    }
}

calls! { |world|
    /// Makes a copy with the same ids and waiting events. The two share their grids until either edits them.
    fn world_clone() -> Option<Gd<Self>> = Self::share(world.clone());

    /// The solid that fills everything below z = 0. It is 0 in a side world, or once it is removed.
    fn ground() -> i64 = world.ground();

    /// The world as bytes that every later release can restore, on any platform.
    fn snapshot_save() -> PackedByteArray = world.save_snapshot();

    /// A hash of all that a snapshot holds, less user data. It is the C checksum read as a signed number.
    fn checksum() -> i64 = world.checksum().cast_signed();
}
