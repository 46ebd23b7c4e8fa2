//! What is derived from the bodies agrees with them after every tick and every plan.

#[path = "../../tests/drive/common.rs"]
#[allow(dead_code, reason = "it serves the tests outside the crate too")]
mod common;
#[path = "../../tests/drive/levels.rs"]
#[allow(dead_code, reason = "it serves the tests outside the crate too")]
mod levels;
#[path = "../../tests/drive/medley.rs"]
mod medley;

#[test]
fn the_store_stays_valid_while_bodies_are_driven() {
    (100..110).for_each(|seed| medley::play_twins(seed, |world| world.store().validate()));
}

#[test]
fn the_store_stays_valid_while_plans_are_made() {
    let arrivals: usize =
        (100..102).map(|seed| medley::plan_amid_changes(seed, |world| world.store().validate())).sum();
    assert!(arrivals > 0);
}
