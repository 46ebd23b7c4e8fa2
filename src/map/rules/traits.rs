//! Ledges, belts, friction and path costs. A world keeps them by tag, so things that a rule gives one need a tag.

use super::expected;
use super::setting::{direction, side_name};
use crate::error::{Result, fail};
use crate::map::model::key;
use crate::map::read::node::Node;
use crate::{Dir, World, limits};
use std::fmt;
use twox_hash::XxHash64;

/// The keys of the rules.
pub(super) const KEYS: [&str; 4] = ["ledge", "belt", "friction", "path_cost"];

/// The tags that are made from traits start here, far above those that people type.
const FIRST_MADE_TAG: u32 = 1 << 30;

/// The bits of an `f32`, which can be compared and sorted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Real(u32);

impl Real {
    fn new(value: f32) -> Self {
        // Adding zero turns -0 into 0.
        Self((value + 0.0).to_bits())
    }

    fn get(self) -> f32 {
        f32::from_bits(self.0)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Traits {
    /// The way that it is hopped, as an index into [`Dir::ALL`].
    ledge: Option<u8>,
    belt: Option<[Real; 2]>,
    friction: Option<Real>,
    path_cost: Option<Real>,
}

impl Traits {
    /// What one entry under one of the [`KEYS`] gives.
    pub(super) fn parse(name: &str, value: &Node) -> Result<Self> {
        let real = |number: f64| Real::new(number as f32);
        let is_speed = |speed: f64| speed.abs() <= limits::SPACE.into();
        let [cheapest, dearest] = limits::PATH_COST.map(f64::from);
        let mut traits = Self::default();
        match (name, value, value.items()) {
            ("ledge", ..) => match value.spelling().and_then(|word| direction(&key(&word))) {
                Some(dir) => traits.ledge = Some(dir as u8),
                None => return expected("the way that it is hopped: north, east, south or west", value),
            },
            ("belt", _, &[Node::Number(x), Node::Number(y)]) if is_speed(x) && is_speed(y) => {
                traits.belt = Some([x, y].map(real))
            }
            ("belt", &Node::Number(x), _) if is_speed(x) => traits.belt = Some([x, 0.0].map(real)),
            ("belt", ..) => return expected("pixels a second along x, or [x, y]", value),
            ("friction", &Node::Number(factor), _) if factor >= 0.0 && is_speed(factor) => {
                traits.friction = Some(real(factor))
            }
            ("friction", ..) => return expected("a number from 0, where 1 is ordinary ground", value),
            (_, &Node::Number(cost), _) if (cheapest..=dearest).contains(&cost) => {
                traits.path_cost = Some(real(cost))
            }
            (_, Node::Text(word), _) if word == "forbidden" => traits.path_cost = Some(real(f64::INFINITY)),
            _ => return expected(&format!("a number from {cheapest} to {dearest}, or \"forbidden\""), value),
        }
        Ok(traits)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn ledge(&self) -> Option<Dir> {
        self.ledge.map(|index| Dir::ALL[usize::from(index)])
    }

    pub(super) fn without_ledge(self) -> Self {
        Self { ledge: None, ..self }
    }

    /// These, and from `other` those that they lack.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            ledge: self.ledge.or(other.ledge),
            belt: self.belt.or(other.belt),
            friction: self.friction.or(other.friction),
            path_cost: self.path_cost.or(other.path_cost),
        }
    }

    /// Adds those of another thing with the same tag.
    pub fn join(&mut self, other: Self, tag: u32) -> Result<()> {
        if self.or(other) != other.or(*self) {
            fail!(
                BadMap,
                "the tag {tag} has{other} here, and{self} elsewhere; give these things different tags, or none"
            );
        }
        *self = self.or(other);
        Ok(())
    }

    /// As on a tile or object that takes each direction to `turn` of it.
    pub fn turned(self, turn: impl Fn(Dir) -> Dir) -> Self {
        let turn_belt = |belt: [Real; 2]| {
            let mut turned = belt;
            for (speed, dir) in belt.into_iter().zip([Dir::PosX, Dir::PosY].map(&turn)) {
                turned[dir.index()] = Real::new(speed.get() * dir.sign() as f32);
            }
            turned
        };
        Self { ledge: self.ledge().map(|dir| turn(dir) as u8), belt: self.belt.map(turn_belt), ..self }
    }

    /// A tag for things that have none. It follows from the values alone, so all the maps in a world agree on it.
    pub fn made_tag(&self) -> u32 {
        let reals = [self.belt.map(|it| it[0]), self.belt.map(|it| it[1]), self.friction, self.path_cost];
        let words = reals.map(|real| real.map(|real| real.0)).into_iter().chain([self.ledge.map(u32::from)]);
        let bytes: Vec<u8> = words.flat_map(|word| word.unwrap_or(u32::MAX).to_le_bytes()).collect();
        FIRST_MADE_TAG + XxHash64::oneshot(0, &bytes) as u32 % FIRST_MADE_TAG
    }

    /// Sets them for a tag, and leaves what else the game has set for it.
    pub fn give_to(&self, tag: u32, world: &mut World) -> Result<()> {
        let mut surface = world.surface(tag);
        surface.belt = self.belt.map_or(surface.belt, |[x, y]| [x.get(), y.get(), 0.0]);
        surface.friction = self.friction.map_or(surface.friction, Real::get);
        world.set_surface(tag, surface)?;
        if self.ledge.is_some() {
            world.set_ledge(tag, self.ledge())?;
        }
        self.path_cost.map_or(Ok(()), |cost| world.set_path_cost(0, tag, cost.get()))
    }
}

/// Each in brackets, after a space.
impl fmt::Display for Traits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.ledge().map(|dir| format!("ledge to the {}", side_name(dir))),
            self.belt.map(|[x, y]| format!("belt {}, {}", x.get(), y.get())),
            self.friction.map(|factor| format!("friction {}", factor.get())),
            self.path_cost.map(Real::get).map(|cost| {
                if cost.is_finite() { format!("path cost {cost}") } else { "forbidden to paths".into() }
            }),
        ];
        parts.into_iter().flatten().try_for_each(|part| write!(f, " ({part})"))
    }
}
