//! Jumping over uneventful steps changes no result.

#[path = "../../tests/engine/script/mod.rs"]
#[allow(dead_code, unused_imports, unreachable_patterns, reason = "it is written for use outside the crate")]
mod script;

use script::{Player, check_random_scripts};

#[test]
fn a_world_that_takes_every_step_ends_like_one_that_jumps() {
    check_random_scripts(600, |script| {
        let (mut jumping, mut stepping) = (Player::new(script), Player::new(script));
        stepping.world.motion.stepwise = true;
        for (key, call) in &script.calls {
            if let (Some(jumped), Some(stepped)) = (jumping.play(*key, call), stepping.play(*key, call)) {
                jumped.must_equal(&stepped)?;
            }
        }
        let is_same = jumping.world.checksum() == stepping.world.checksum();
        is_same.then_some(()).ok_or_else(|| "the checksums differ".to_owned())
    });
}
