//! Skips and lone steps change no result, and what is derived from the bodies always agrees with them.

#[path = "../../tests/engine/script/mod.rs"]
#[allow(dead_code, unused_imports, unreachable_patterns, reason = "it is written for use outside the crate")]
mod script;

use script::{Player, Script, check_random_scripts, check_scripts_with_options};

#[test]
fn a_world_that_takes_every_step_as_a_group_ends_like_one_that_takes_short_cuts() {
    let check = |script: &Script| {
        let (mut quick, mut stepping) = (Player::new(script), Player::new(script));
        stepping.world.motion.stepwise = true;
        for (key, call) in &script.calls {
            if let (Some(result), Some(stepped)) = (quick.play(*key, call), stepping.play(*key, call)) {
                result.must_equal(&stepped)?;
            }
            quick.world.store().validate();
        }
        let is_same = quick.world.checksum() == stepping.world.checksum();
        is_same.then_some(()).ok_or_else(|| "the checksums differ".to_owned())
    };
    check_random_scripts(600, check);
    check_scripts_with_options(400, check);
}
