//! Draw order for art that is sliced by level.

use crate::error::{Result, fail};

/// Numbers the layers of art that is sliced by level, for a renderer's z index or sorting order.
///
/// ```
/// use terrace::Bands;
///
/// // A cellar is level -1. The floor of level 1 covers a body that stands on level 0.
/// let bands = Bands::GODOT.counted_from(-1);
/// assert_eq!(bands.band(0, true, 0)?, 24);
/// assert_eq!(bands.band(1, false, 0)?, 32);
/// # Ok::<(), terrace::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bands {
    base: i32,
    least: i32,
    most: i32,
}

impl Bands {
    /// For Godot's `z_index`, from -4096 to 4096.
    pub const GODOT: Self = Self::within(-4096, 4096);
    /// For Unity's sorting order, which has 16 bits.
    pub const UNITY: Self = Self::within(i16::MIN as i32, i16::MAX as i32);

    /// For a renderer that takes the numbers from `least` to `most`. Levels count from 0.
    pub const fn within(least: i32, most: i32) -> Self {
        Self { base: 0, least, most }
    }

    /// The same range, with band 0 on the floor of the level `base`.
    pub const fn counted_from(self, base: i32) -> Self {
        Self { base, ..self }
    }

    /// `8 * (2 * (level - base) + upright) + sub`. Floors are not upright; walls and bodies are. `sub`, from 0
    /// to 7, orders the layers of each. It fails if the renderer cannot take the number.
    pub fn band(self, level: i32, upright: bool, sub: u32) -> Result<i32> {
        if sub > 7 {
            fail!(InvalidArgument, "sub: {sub} is not from 0 to 7");
        }
        let Self { base, least, most } = self;
        let band = 8 * (2 * (i64::from(level) - i64::from(base)) + i64::from(upright)) + i64::from(sub);
        if band < least.into() || band > most.into() {
            fail!(
                Limit,
                "level: {level}, counted from {base}, has band {band}, which is not from {least} to {most}"
            );
        }
        Ok(band as i32)
    }
}
