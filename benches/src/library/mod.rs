//! A build of the shared library, loaded by path, so that rows run as a C program would and two builds can be
//! compared in one run. Only calls of the first release are needed, which every build has.

mod world;

pub use world::{Key, World};

use crate::table::Result;
use std::ffi::{c_char, c_void};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use terrace::{Box3, Vec3};

/// `TerraceId` of include/terrace.h.
pub type Id = u64;
type Handle = *mut c_void;

/// `TERRACE_VIEW_*`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Side,
    TopDown,
    Layered,
}

/// `TERRACE_DIR_*`.
#[derive(Clone, Copy)]
pub enum Dir {
    PosX = 1,
    NegX,
    PosY,
    NegY,
    PosZ,
}

/// `TERRACE_ROLE_*`, with the closed face of a one-way.
#[derive(Clone, Copy)]
pub enum Role {
    Solid,
    OneWay(Dir),
    Sensor,
}

/// `TERRACE_SHAPE_FULL`.
pub const FULL: u16 = 1;

/// `TerraceHit`.
#[derive(Default)]
#[repr(C)]
struct Hit {
    body: Id,
    cell: Vec3,
    tag: u32,
    dir: u16,
    flags: u16,
    reserved: u32,
}

/// `TerraceMove`.
#[derive(Default)]
#[repr(C)]
pub struct Move {
    pub moved: Vec3,
    flags: u32,
    hits: [Hit; 3],
}

impl Move {
    /// Whether the move hit something along x, and along y.
    pub fn blocked(&self) -> [bool; 2] {
        [self.hits[0].dir != 0, self.hits[1].dir != 0]
    }

    /// Whether it hit something below it, in a side world.
    pub fn landed(&self) -> bool {
        self.hits[1].dir == Dir::PosY as u16
    }
}

/// `TerraceEvent`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Event {
    pub kind: u32,
    flags: u32,
    pub body: Id,
    pub sensor: Id,
    pusher: Id,
    blocker: Id,
    pub tag: u32,
    dir: u32,
    from_level: i32,
    pub to_level: i32,
    reserved: u64,
}

/// Declares [`Library`], with a field for each function.
macro_rules! functions {
    ($($name:ident($($argument:ty),*) -> $result:ty;)*) => {
        #[derive(Clone)]
        pub struct Library {
            file: &'static libloading::Library,
            $($name: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        impl Library {
            /// # Safety
            /// The file must be a build of Terrace.
            unsafe fn find(file: &'static libloading::Library) -> Result<Self> {
                let symbol = |name: &str| format!("terrace_{}", name.trim_start_matches("r#"));
                Ok(Self { file, $($name: *unsafe { file.get(symbol(stringify!($name))) }?,)* })
            }
        }
    };
}

functions! {
    last_error() -> *const c_char;
    world_new(u32, &mut Handle) -> i32;
    world_free(Handle) -> ();
    world_clone(Handle, &mut Handle) -> i32;
    world_copy(Handle, Handle) -> i32;
    set_level_height(Handle, i32) -> i32;
    checksum(Handle, &mut u64) -> i32;
    actor_new(Handle, &Box3, &mut Id) -> i32;
    solid_new(Handle, &Box3, &mut Id) -> i32;
    pushable_new(Handle, &Box3, &mut Id) -> i32;
    sensor_new(Handle, &Box3, &mut Id) -> i32;
    stairs_new(Handle, &Box3, u32, i32, i32, &mut Id) -> i32;
    attach(Handle, Id, Id) -> i32;
    remove(Handle, Id) -> i32;
    set_int(Handle, Id, u32, i64) -> i32;
    set_float(Handle, Id, u32, f32) -> i32;
    position(Handle, Id, &mut Vec3) -> i32;
    teleport(Handle, Id, &Vec3) -> i32;
    unstick(Handle, Id, i32, &mut Vec3) -> i32;
    blocker_in(Handle, &Box3, u32, &mut Id) -> i32;
    grid_new(Handle, &Vec3, &Vec3, &Vec3, &mut Id) -> i32;
    grid_set(Handle, Id, &Vec3, u16) -> i32;
    grid_fill(Handle, Id, &Box3, u16) -> i32;
    grid_resize(Handle, Id, &Box3) -> i32;
    grid_set_column(Handle, Id, i32, i32, *const u32, usize) -> i32;
    shape_new_full(Handle, u32, u32, u32, &mut u16) -> i32;
    shape_new_ramp(Handle, &Vec3, u32, i32, i32, u32, &mut u16) -> i32;
    map_load(Handle, *const c_char, *const c_char, &mut Id) -> i32;
    r#move(Handle, Id, f32, f32, f32, &mut Move) -> i32;
    step(Handle, f32) -> i32;
    is_at_rest(Handle, u32, &mut u32) -> i32;
    take_events(Handle, *mut Event, usize, &mut usize) -> i32;
}

impl Library {
    /// The library that cargo built along with this program.
    pub fn own_path() -> Result<PathBuf> {
        Ok(std::env::current_exe()?.with_file_name("deps").join(libloading::library_filename("terrace")))
    }

    /// The same build with a sliding `terrace_move_line` in the place of `terrace_move`, so that any workload can be
    /// played with either. A run has only one such build.
    pub fn sliding(&self) -> Result<&'static Self> {
        type MoveLine = unsafe extern "C" fn(Handle, Id, f32, f32, f32, u32, &mut Move) -> i32;
        static MOVE_LINE: OnceLock<MoveLine> = OnceLock::new();
        unsafe extern "C" fn slide(world: Handle, id: Id, dx: f32, dy: f32, dz: f32, out: &mut Move) -> i32 {
            // SAFETY: the caller's promises are those of `terrace_move`, and 1 is `TERRACE_LINE_SLIDE`.
            unsafe { MOVE_LINE.wait()(world, id, dx, dy, dz, 1, out) }
        }
        // SAFETY: the signature is the header's.
        let move_line: MoveLine = *unsafe { self.file.get("terrace_move_line") }?;
        MOVE_LINE.get_or_init(|| move_line);
        Ok(Box::leak(Box::new(Self { r#move: slide, ..self.clone() })))
    }

    /// Loads a build, for as long as the program runs.
    pub fn load(path: &Path) -> Result<&'static Self> {
        let load = || -> Result<Self> {
            // A bare file name would be looked for among the system's libraries.
            let path = path.canonicalize()?;
            // SAFETY: Terrace runs no code when it is loaded, and the signatures above are its header's.
            unsafe { Self::find(Box::leak(Box::new(libloading::Library::new(&path)?))) }
        };
        Ok(Box::leak(Box::new(load().map_err(|error| format!("{}: {error}", path.display()))?)))
    }
}
