//! A body, its settings and the boxes that it is made of.

use super::region::Region;
use crate::script::setting_table::SETTINGS;
use crate::script::{Key, Thing};
use std::array::from_fn;
use std::collections::BTreeMap;
use std::rc::Rc;
use terrace::setting::{self, Setting};
use terrace::{Dir, Kind, Role, Shape, Vec3, View};

#[derive(Clone)]
pub struct Body {
    pub kind: Kind,
    pub region: Region,
    /// By key. An `f64` holds every value exactly.
    pub settings: Rc<[f64; SETTINGS.len() + 1]>,
    pub remainder: [f32; 3],
    pub lift_speed: [f32; 3],
    pub lift_time_left: f32,
    pub last_carrier: Option<Key>,
    pub host: Option<Key>,
    /// What it carries or grips.
    pub held: Option<Key>,
    pub is_carried: bool,
    /// Its exceptions, each as the pair of keys, the lower first. The other body lists the same pair.
    pub exceptions: Vec<[Key; 2]>,
    pub stairs_up: Option<Dir>,
    pub grid: Option<Rc<Grid>>,
}

#[derive(Clone)]
pub struct Grid {
    pub cell_size: [i32; 3],
    pub count: [i32; 3],
    /// By z, y and x.
    pub cells: BTreeMap<[i32; 3], Shape>,
    /// The boxes of the cells in that order, from the grid's least corner.
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub region: Region,
    pub role: Role,
    pub cell: Option<Vec3>,
    pub tag: u32,
}

impl Part {
    pub fn of(self, body: Key) -> Thing {
        Thing { body: Some(body), cell: self.cell, tag: self.tag }
    }
}

impl Grid {
    pub fn list_parts(&mut self, view: View) {
        let size = self.cell_size;
        self.parts.clear();
        for (&[z, y, x], shape) in &self.cells {
            for &bounds in &shape.boxes {
                let whole = Region::of(bounds);
                let clipped = Region { lo: whole.lo, hi: from_fn(|axis| whole.hi[axis].min(size[axis])) };
                let region = match view {
                    View::Side => clipped.with_z(0, 1),
                    View::Layered if shape.role == Role::OneWay(Dir::PosZ) => clipped.with_z(-1, 1),
                    View::Layered => clipped.with_z(0, size[2] - 1),
                    _ => clipped,
                };
                let region = region.moved([x * size[0], y * size[1], z * size[2]]);
                self.parts.push(Part {
                    region,
                    role: shape.role,
                    cell: Some(Vec3::new(x, y, z)),
                    tag: shape.tag,
                });
            }
        }
    }
}

impl Body {
    pub fn new(kind: Kind, region: Region) -> Self {
        let mut settings = [0.0; SETTINGS.len() + 1];
        for (key, value) in [
            (setting::WEIGHT.key(), f64::from(kind == Kind::Pushable)),
            (setting::CATCH.key(), f64::from(kind == Kind::Pushable)),
            (setting::LAYER.key(), 1.0),
            (setting::MASK.key(), u32::MAX.into()),
            (setting::RIDES.key(), 1.0),
            (setting::MAX_FALL.key(), 1e9),
            (setting::LIFT_TIME.key(), 0.15),
            (setting::DOWN.key(), 3.0),
            (setting::STEEPEST_FLOOR.key(), 1e9),
            (setting::SHOVE_WEIGHT.key(), 1.0),
        ] {
            settings[key as usize] = value;
        }
        Self {
            kind,
            region,
            settings: Rc::new(settings),
            remainder: [0.0; 3],
            lift_speed: [0.0; 3],
            lift_time_left: 0.0,
            last_carrier: None,
            host: None,
            held: None,
            is_carried: false,
            exceptions: Vec::new(),
            stairs_up: None,
            grid: None,
        }
    }

    pub fn set(&mut self, key: u32, value: f64) {
        Rc::make_mut(&mut self.settings)[key as usize] = value;
    }

    pub fn number<T>(&self, setting: Setting<T>) -> u32 {
        self.settings[setting.key() as usize] as u32
    }

    pub fn is_on<T>(&self, setting: Setting<T>) -> bool {
        self.number(setting) != 0
    }

    pub fn float(&self, setting: Setting<f32>) -> f32 {
        self.settings[setting.key() as usize] as f32
    }

    pub fn is_on_float(&self, setting: Setting<f32>) -> bool {
        self.float(setting) > 0.0
    }

    pub fn forget_motion(&mut self) {
        (self.remainder, self.lift_speed, self.last_carrier) = ([0.0; 3], [0.0; 3], None);
    }

    pub fn set_lift_speed(&mut self, speed: [f32; 3]) {
        (self.lift_speed, self.lift_time_left) = (speed, self.float(setting::LIFT_TIME));
    }

    pub fn direction(&self, setting: Setting<Option<Dir>>) -> Option<Dir> {
        self.number(setting).checked_sub(1).map(|index| Dir::ALL[index as usize])
    }

    pub fn velocity(&self) -> [f32; 3] {
        [setting::VELOCITY_X, setting::VELOCITY_Y, setting::VELOCITY_Z].map(|axis| self.float(axis))
    }

    pub fn set_velocity(&mut self, axis: usize, speed: f32) {
        self.set(setting::VELOCITY_X.key() + axis as u32, speed.into());
    }

    pub fn is_movable(&self) -> bool {
        matches!(self.kind, Kind::Actor | Kind::Pushable) && !self.is_carried
    }

    pub fn is_blocker(&self) -> bool {
        (matches!(self.kind, Kind::Solid | Kind::Grid | Kind::Pushable) || self.is_on(setting::BLOCKS))
            && !self.is_carried
    }

    pub fn is_in(&self, mask: u32) -> bool {
        self.number(setting::LAYER) & mask != 0
    }

    pub fn heeds(&self, other: &Self) -> bool {
        other.is_in(self.number(setting::MASK))
    }

    pub fn blocks(&self, other: &Self) -> bool {
        self.is_blocker() && other.is_movable() && other.heeds(self) && !self.passes(other)
    }

    pub fn passes(&self, other: &Self) -> bool {
        self.exceptions.iter().any(|pair| other.exceptions.contains(pair))
    }

    /// The body as one box.
    pub fn whole(&self) -> Part {
        let role = match self.kind {
            Kind::Sensor => Role::Sensor,
            _ => self.direction(setting::ONE_WAY).map_or(Role::Solid, Role::OneWay),
        };
        Part { region: self.region, role, cell: None, tag: self.number(setting::TAG) }
    }

    /// Its boxes that overlap a region.
    pub fn parts_in(&self, region: Region) -> Vec<Part> {
        let overlapping = |part: &Part| part.region.overlaps(region);
        let Some(grid) = &self.grid else {
            return Some(self.whole()).filter(overlapping).into_iter().collect();
        };
        let within = region.moved(self.region.lo.map(|at| -at));
        let found = grid.parts.iter().filter(|part| part.region.overlaps(within));
        found.map(|&part| Part { region: part.region.moved(self.region.lo), ..part }).collect()
    }

    pub fn has_part_in(&self, region: Region, role: Role) -> bool {
        self.parts_in(region).iter().any(|part| part.role == role)
    }
}
