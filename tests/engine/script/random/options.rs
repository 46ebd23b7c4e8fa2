//! Straight moves, surfaces, holding and the settings that go with them, mixed into a script.

use super::super::setting_table::SETTINGS;
use super::{Call, Script};
use fastrand::Rng;
use terrace::{Kind, LineOptions, Surface, Vec3, View, setting};

/// Some of the added calls do not suit their body or view, and are refused.
pub fn with_options(mut script: Script, seed: u64) -> Script {
    let (mut rng, mut movables) = (Rng::with_seed(seed), Vec::new());
    let (share, height) = ([3, 10, 30][rng.usize(..3)], i32::from(script.view == View::TopDown));
    let options = &SETTINGS[setting::DOWN.key() as usize - 1..setting::DRIVEN.key() as usize];
    for (key, call) in std::mem::take(&mut script.calls) {
        let options_of_line = if rng.u32(..4) == 0 { LineOptions::default() } else { LineOptions::SLIDE };
        script.calls.push(match call {
            Call::Move(amounts) if rng.bool() => (key, Call::Line(amounts, options_of_line)),
            _ => (key, call.clone()),
        });
        if let Call::Add(kind, _) | Call::Define(kind, ..) = call {
            movables.extend(matches!(kind, Kind::Actor | Kind::Pushable).then_some(key));
            for row in options.iter().filter(|row| row.kinds.contains(&kind)) {
                if rng.u32(..100) < if kind == Kind::Sensor { 50 } else { share } {
                    script.calls.push((key, Call::set(row.key, *rng.choice(row.samples).unwrap())));
                }
            }
        }
        let (Some(&one), Some(&other)) = (rng.choice(&movables), rng.choice(&movables)) else { continue };
        let offset = Vec3::new(rng.i32(-9..=9), rng.i32(-9..=9), rng.i32(0..=9) * height);
        let fractions = <[i32; 3]>::from(offset).map(|pixels| pixels as f32 / 20.0);
        let surface =
            Surface::default().with_belt(fractions.map(|part| 40.0 * part)).with_friction(rng.f32());
        let extra = match rng.u32(..80) {
            0 => Call::Carry(other, offset),
            1..=6 => Call::PutDown(offset),
            7..=20 => Call::Grip(other),
            21 => Call::Release,
            22 => Call::SetSurface(rng.u32(..3), surface),
            23 => Call::SetRemainder(fractions),
            24 => Call::SetLiftSpeed(fractions),
            _ => continue,
        };
        script.calls.push((one, extra));
    }
    script
}
