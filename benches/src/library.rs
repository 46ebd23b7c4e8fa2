//! *crowd* through the shared library, as a C program would run it.

use crate::crowd::{bounce, to_box};
use crate::scene::{Scene, TICKS, TILE, TILES};
use crate::table::{Result, time_each};
use libloading::{Library, Symbol};
use std::ffi::{CStr, c_char, c_void};
use terrace::{Box3, Vec3};

type World = *mut c_void;
type NewBody = unsafe extern "C" fn(World, &Box3, &mut u64) -> i32;
type NewGrid = unsafe extern "C" fn(World, &Vec3, &Vec3, &Vec3, &mut u64) -> i32;

/// `TerraceHit` of include/terrace.h.
#[derive(Default)]
#[repr(C)]
struct Hit {
    body: u64,
    cell: Vec3,
    tag: u32,
    dir: u16,
    flags: u16,
    reserved: u32,
}

/// `TerraceMove`.
#[derive(Default)]
#[repr(C)]
struct Move {
    moved: Vec3,
    flags: u32,
    hits: [Hit; 3],
}

/// Loads the library that cargo built along with this program.
pub fn load() -> Result<Library> {
    let path = std::env::current_exe()?.with_file_name("deps").join(libloading::library_filename("terrace"));
    // SAFETY: the library runs no code when it is loaded.
    Ok(unsafe { Library::new(&path) }.map_err(|error| format!("{}: {error}", path.display()))?)
}

/// Builds the scene and runs it. Returns the nanoseconds of a move, and where each actor ended.
pub fn lap(library: &Library, scene: &Scene) -> Result<(f64, Vec<Vec3>)> {
    // SAFETY: the signatures are those of include/terrace.h, and the world is not used after it is freed.
    unsafe {
        let last_error: Symbol<unsafe extern "C" fn() -> *const c_char> =
            library.get("terrace_last_error")?;
        let world_new: Symbol<unsafe extern "C" fn(u32, &mut World) -> i32> =
            library.get("terrace_world_new")?;
        let world_free: Symbol<unsafe extern "C" fn(World)> = library.get("terrace_world_free")?;
        let grid_new: Symbol<NewGrid> = library.get("terrace_grid_new")?;
        let grid_set: Symbol<unsafe extern "C" fn(World, u64, &Vec3, u16) -> i32> =
            library.get("terrace_grid_set")?;
        let solid_new: Symbol<NewBody> = library.get("terrace_solid_new")?;
        let actor_new: Symbol<NewBody> = library.get("terrace_actor_new")?;
        let bounds: Symbol<unsafe extern "C" fn(World, u64, &mut Box3) -> i32> =
            library.get("terrace_bounds")?;
        let move_by: unsafe extern "C" fn(World, u64, f32, f32, f32, &mut Move) -> i32 =
            *library.get("terrace_move")?;
        let check = |status: i32| -> Result<()> {
            if status == 0 { Ok(()) } else { Err(CStr::from_ptr(last_error()).to_string_lossy().into()) }
        };

        let (mut world, mut id) = (std::ptr::null_mut(), 0);
        check(world_new(0, &mut world))?;
        check(grid_new(world, &Vec3::ZERO, &Vec3::new(TILE, TILE, 1), &Vec3::new(TILES, TILES, 1), &mut id))?;
        scene.solid_tiles().try_for_each(|(x, y)| check(grid_set(world, id, &Vec3::xy(x, y), 1)))?;
        scene.boxes.iter().try_for_each(|&rect| check(solid_new(world, &to_box(rect), &mut id)))?;
        let mut actors = Vec::new();
        for &(rect, velocity) in &scene.actors {
            check(actor_new(world, &to_box(rect), &mut id))?;
            actors.push((id, velocity));
        }

        let mut result = Move::default();
        let figure = time_each(actors.len() * TICKS, || {
            for _ in 0..TICKS {
                for (id, velocity) in &mut actors {
                    check(move_by(world, *id, velocity[0], velocity[1], 0.0, &mut result))?;
                    bounce(velocity, [result.hits[0].dir != 0, result.hits[1].dir != 0]);
                }
            }
            Ok(())
        })?;

        let mut ends = Vec::new();
        for &(id, _) in &actors {
            let mut end = Box3::default();
            check(bounds(world, id, &mut end))?;
            ends.push(end.min);
        }
        world_free(world);
        Ok((figure, ends))
    }
}
