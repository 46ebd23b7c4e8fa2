//! The tags that a loaded map gives to things with well-known names. Other things have tag 0.

/// A ladder.
pub const LADDER: u32 = 1;
/// Water.
pub const WATER: u32 = 2;
/// Spikes.
pub const SPIKES: u32 = 3;
