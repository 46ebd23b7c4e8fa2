//! Sorting free sprites for drawing.

use crate::scene::Random;
use crate::table::{Measure, Row, time_each};
use terrace::{Box3, DrawOrder, Sprite, Vec3, View, World};

pub fn rows() -> Vec<Row> {
    vec![Row::new("sort", sort(10_000)).times(sort(1000))]
}

/// Boxes of 8 to 32 px on four levels, one to every 32 x 32 px of ground, in no order.
fn sort(count: usize) -> Measure {
    // Each lap sorts this many different sprites, so that the processor cannot learn the smaller scene by heart.
    const SPRITES: usize = 100_000;
    Measure::new(format!("sort {count} sprites"), "us", move || {
        let (world, mut order, mut random) = (World::new(View::TopDown), DrawOrder::new(), Random(1));
        let side = ((count as f64).sqrt() * 32.0) as i32;
        let mut sprites = Vec::new();
        for _ in 0..SPRITES {
            let min = Vec3::new(random.below(side), random.below(side), 16 * random.below(4));
            let bounds = Box3::new(min, [(); 3].map(|()| 8 + random.below(25)).into());
            sprites.push(Sprite::new(bounds, world.screen_rect(bounds)?));
        }
        Ok(move || {
            let sort_all =
                || Ok(sprites.chunks(count).try_for_each(|scene| world.sort_sprites(scene, &mut order))?);
            Ok(time_each(SPRITES / count, sort_all)? / 1000.0)
        })
    })
}
