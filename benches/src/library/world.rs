//! A world of the shared library, with a safe method for each call that the rows make.

use super::{Dir, Event, Handle, Id, Library, Move, Role, View};
use crate::table::Result;
use std::ffi::{CStr, CString};
use std::path::Path;
use terrace::{Box3, Vec3};

/// `TERRACE_KEY_*`.
#[derive(Clone, Copy)]
pub enum Key {
    PushStrength = 1,
    Blocks = 7,
    Climb = 11,
    Snap = 12,
    NudgePosX = 14,
    NudgeNegX = 15,
    NudgePosY = 16,
    NudgeNegY = 17,
    Gravity = 26,
    MaxFall = 27,
}

/// `TERRACE_NO_ROOM`.
const NO_ROOM: i32 = 5;

pub struct World {
    library: &'static Library,
    handle: Handle,
}

/// Calls a function of the library on a world, and gives its status.
macro_rules! status {
    ($world:ident.$name:ident($($argument:expr),*)) => {
        // SAFETY: the handle is alive, and each pointer argument is to as many items as its count says.
        unsafe { ($world.library.$name)($world.handle, $($argument),*) }
    };
}

/// The same, with the status as a result. A last argument of `=> out` is where the function writes its answer.
macro_rules! call {
    ($world:ident.$name:ident($($argument:expr),*)) => {
        $world.library.check(status!($world.$name($($argument),*)))
    };
    ($world:ident.$name:ident($($argument:expr),* => out)) => {{
        let mut out = Default::default();
        call!($world.$name($($argument,)* &mut out)).map(|()| out)
    }};
}

impl Library {
    #[inline]
    fn check(&self, status: i32) -> Result<()> {
        if status == 0 {
            return Ok(());
        }
        // SAFETY: the message is a C string that lasts until this thread's next call.
        Err(unsafe { CStr::from_ptr((self.last_error)()) }.to_string_lossy().into())
    }
}

impl World {
    pub fn new(library: &'static Library, view: View) -> Result<Self> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: the only pointer is to `handle`.
        library.check(unsafe { (library.world_new)(view as u32, &mut handle) })?;
        Ok(Self { library, handle })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { library: self.library, handle: call!(self.world_clone(=> out))? })
    }

    pub fn copy_from(&mut self, source: &Self) -> Result<()> {
        assert!(std::ptr::eq(self.library, source.library), "the worlds are of different builds");
        call!(self.world_copy(source.handle))
    }

    pub fn set_level_height(&mut self, height: i32) -> Result<()> {
        call!(self.set_level_height(height))
    }

    pub fn checksum(&self) -> Result<u64> {
        call!(self.checksum(=> out))
    }

    pub fn add_actor(&mut self, bounds: Box3) -> Result<Id> {
        call!(self.actor_new(&bounds => out))
    }

    pub fn add_solid(&mut self, bounds: Box3) -> Result<Id> {
        call!(self.solid_new(&bounds => out))
    }

    pub fn add_pushable(&mut self, bounds: Box3) -> Result<Id> {
        call!(self.pushable_new(&bounds => out))
    }

    pub fn add_sensor(&mut self, bounds: Box3) -> Result<Id> {
        call!(self.sensor_new(&bounds => out))
    }

    pub fn add_attached_sensor(&mut self, bounds: Box3, host: Id) -> Result<()> {
        let sensor = self.add_sensor(bounds)?;
        call!(self.attach(sensor, host))
    }

    pub fn add_stairs(&mut self, area: Box3, up: Dir, lower: i32, upper: i32) -> Result<Id> {
        call!(self.stairs_new(&area, up as u32, lower, upper => out))
    }

    pub fn remove(&mut self, id: Id) -> Result<()> {
        call!(self.remove(id))
    }

    pub fn set(&mut self, id: Id, settings: &[(Key, i64)]) -> Result<()> {
        settings.iter().try_for_each(|&(key, value)| call!(self.set_int(id, key as u32, value)))
    }

    pub fn set_float(&mut self, id: Id, key: Key, value: f32) -> Result<()> {
        call!(self.set_float(id, key as u32, value))
    }

    pub fn position(&self, id: Id) -> Result<Vec3> {
        call!(self.position(id => out))
    }

    pub fn teleport(&mut self, id: Id, position: Vec3) -> Result<()> {
        call!(self.teleport(id, &position))
    }

    /// The offset, or `None` if there is no room within the radius.
    pub fn unstick(&mut self, id: Id, radius: i32) -> Result<Option<Vec3>> {
        let mut offset = Vec3::ZERO;
        match status!(self.unstick(id, radius, &mut offset)) {
            NO_ROOM => Ok(None),
            status => self.library.check(status).map(|()| Some(offset)),
        }
    }

    pub fn is_free(&self, bounds: Box3) -> Result<bool> {
        call!(self.blocker_in(&bounds, u32::MAX => out)).map(|blocker: Id| blocker == 0)
    }

    /// A grid with its least corner at (0, 0, 0).
    pub fn add_grid(&mut self, cell_size: Vec3, cell_count: Vec3) -> Result<Id> {
        call!(self.grid_new(&Vec3::ZERO, &cell_size, &cell_count => out))
    }

    pub fn set_cell(&mut self, grid: Id, cell: Vec3, shape: u16) -> Result<()> {
        call!(self.grid_set(grid, &cell, shape))
    }

    pub fn fill_cells(&mut self, grid: Id, cells: Box3, shape: u16) -> Result<()> {
        call!(self.grid_fill(grid, &cells, shape))
    }

    pub fn resize_grid(&mut self, grid: Id, cells: Box3) -> Result<()> {
        call!(self.grid_resize(grid, &cells))
    }

    /// `spaces` are `TERRACE_SPACE_*`.
    pub fn set_column(&mut self, grid: Id, x: i32, y: i32, spaces: &[u32]) -> Result<()> {
        call!(self.grid_set_column(grid, x, y, spaces.as_ptr(), spaces.len()))
    }

    pub fn add_full_shape(&mut self, role: Role, tag: u32) -> Result<u16> {
        let (role, face) = match role {
            Role::Solid => (0, 0),
            Role::OneWay(face) => (1, face as u32),
            Role::Sensor => (2, 0),
        };
        call!(self.shape_new_full(role, face, tag => out))
    }

    /// A ramp from the bottom of a cube of `side` pixels to its top.
    pub fn add_ramp_shape(&mut self, side: i32, rises: Dir) -> Result<u16> {
        call!(self.shape_new_ramp(&Vec3::new(side, side, side), rises as u32, 0, side, 0 => out))
    }

    pub fn load_map(&mut self, path: &Path, rules: &str) -> Result<Id> {
        let (path, rules) = (CString::new(path.as_os_str().as_encoded_bytes())?, CString::new(rules)?);
        call!(self.map_load(path.as_ptr(), rules.as_ptr() => out))
    }

    /// The caller keeps `result` from move to move, so that clearing and copying it are not timed.
    #[inline]
    pub fn move_by(&mut self, id: Id, [dx, dy, dz]: [f32; 3], result: &mut Move) -> Result<()> {
        call!(self.r#move(id, dx, dy, dz, result))
    }

    pub fn step(&mut self, seconds: f32) -> Result<()> {
        call!(self.step(seconds))
    }

    pub fn is_at_rest(&mut self) -> Result<bool> {
        call!(self.is_at_rest(u32::MAX => out)).map(|flag: u32| flag != 0)
    }

    /// Empties the queue of events into `take`.
    pub fn take_events(&mut self, mut take: impl FnMut(&Event)) -> Result<()> {
        let mut events = [Event::default(); 64];
        loop {
            let count: usize = call!(self.take_events(events.as_mut_ptr(), events.len() => out))?;
            events[..count].iter().for_each(&mut take);
            if count < events.len() {
                return Ok(());
            }
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        status!(self.world_free());
    }
}
