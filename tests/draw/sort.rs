use crate::scene::{VIEWS, block, holds, pixels, sight_line};
use fastrand::Rng;
use std::collections::{HashMap, HashSet};
use terrace::{Axis, Box3, DrawOrder, Rect, Sprite, Vec3, View, World};

fn top_down(bounds: Box3) -> Sprite {
    let Box3 { min, size } = bounds;
    Sprite::new(bounds, Rect::new(min.x, min.y - min.z - size.z, size.x, size.y + size.z))
}

pub fn sorted(view: View, sprites: &[Sprite]) -> DrawOrder {
    let mut order = DrawOrder::new();
    World::new(view).sort_sprites(sprites, &mut order).unwrap();
    let mut indices = order.order().to_vec();
    indices.sort_unstable();
    assert!(indices.into_iter().eq(0..sprites.len() as u32));
    order
}

/// Rods that do not run through each other. Long thin ones often form cycles.
fn apart(rng: &mut Rng) -> Vec<Box3> {
    let mut boxes: Vec<Box3> = Vec::new();
    for _ in 0..rng.u32(1..160) {
        let mut size = Vec3::new(rng.i32(1..4), rng.i32(1..3), rng.i32(1..3));
        size[Axis::ALL[rng.usize(0..3)]] = rng.i32(1..30);
        let new = Box3::new(Vec3::new(rng.i32(0..24), rng.i32(0..24), rng.i32(0..24)), size);
        let clear =
            |old: &Box3| Axis::ALL.iter().any(|&a| old.min[a] >= new.max()[a] || new.min[a] >= old.max()[a]);
        if boxes.iter().all(clear) {
            boxes.push(new);
        }
    }
    boxes
}

#[test]
fn painting_in_order_gives_the_picture_of_a_depth_buffer_except_at_reported_cycles() {
    let (mut with_cycles, mut compared, mut skipped) = (0, 0, 0);
    for seed in 0..120 {
        let boxes = apart(&mut Rng::with_seed(seed));
        // A layered box is given where its underside is drawn.
        let view = if seed % 2 == 0 { View::TopDown } else { View::Layered };
        let shift = |bounds: Box3| Vec3::xy(0, if view == View::Layered { bounds.min.z } else { 0 });
        let sprites: Vec<Sprite> = boxes
            .iter()
            .map(|&b| Sprite::new(Box3::new(b.min - shift(b), b.size), top_down(b).screen))
            .collect();
        let order = sorted(view, &sprites);
        let mut painted: HashMap<(i32, i32), Vec<u32>> = HashMap::new();
        for &index in order.order() {
            pixels(sprites[index as usize].screen).for_each(|at| painted.entry(at).or_default().push(index));
        }
        for ((x, row), layers) in painted {
            if order.cycles().iter().any(|pair| pair.iter().all(|index| layers.contains(index))) {
                skipped += 1;
                continue;
            }
            let at = |point| layers.iter().find(|&&index| holds(boxes[index as usize], point));
            assert_eq!(
                layers.last(),
                sight_line(View::TopDown, x, row).into_iter().find_map(at),
                "seed {seed}"
            );
            compared += 1;
        }
        with_cycles += usize::from(!order.cycles().is_empty());
    }
    assert!((10..110).contains(&with_cycles), "{with_cycles} scenes had cycles");
    assert!(skipped * 20 < compared, "{skipped} pixels skipped and {compared} compared");
}

/// The pairs of indices that the rule orders, found by trying them all.
fn ruled_pairs(view: View, sprites: &[Sprite]) -> HashSet<[u32; 2]> {
    let measures = |index: u32| {
        let (min, max) = (sprites[index as usize].bounds.min, sprites[index as usize].bounds.max());
        match view {
            View::Side => (min.y, max.y, 0, 1),
            View::Layered => (min.y + min.z, max.y + min.z, min.z, max.z),
            _ => (min.y, max.y, min.z, max.z),
        }
    };
    let is_ruled = |&[a, b]: &[u32; 2]| {
        let (r, s) = (sprites[a as usize].screen, sprites[b as usize].screen);
        let overlap = r.x.max(s.x) < (r.x + r.width).min(s.x + s.width)
            && r.y.max(s.y) < (r.y + r.height).min(s.y + s.height);
        let ((a_back, a_front, a_low, a_high), (b_back, b_front, b_low, b_high)) = (measures(a), measures(b));
        let (a_behind, b_behind) =
            (a_front <= b_back || a_high <= b_low, b_front <= a_back || b_high <= a_low);
        overlap && if a_behind == b_behind { (a_front, a_low, a) < (b_front, b_low, b) } else { a_behind }
    };
    let count = sprites.len() as u32;
    (0..count).flat_map(|a| (0..count).map(move |b| [a, b])).filter(is_ruled).collect()
}

fn leads_to(pairs: &HashSet<[u32; 2]>, from: u32, to: u32) -> bool {
    let mut reached = HashSet::from([from]);
    while !reached.contains(&to) {
        let before = reached.len();
        let next: Vec<u32> =
            pairs.iter().filter(|pair| reached.contains(&pair[0])).map(|pair| pair[1]).collect();
        reached.extend(next);
        if reached.len() == before {
            return false;
        }
    }
    true
}

#[test]
fn the_pairs_out_of_order_are_exactly_those_reported_and_each_is_in_a_cycle() {
    for seed in 0..150 {
        let (mut rng, view) = (Rng::with_seed(seed), VIEWS[seed as usize % 3]);
        let spread = rng.i32(20..400);
        let sprites: Vec<Sprite> = (0..rng.u32(0..150))
            .map(|_| {
                let mut extent = || if rng.u32(0..20) == 0 { rng.i32(0..500) } else { rng.i32(0..16) };
                let (size, width, height) = (Vec3::new(extent(), extent(), extent()), extent(), extent());
                let min = Vec3::new(rng.i32(-spread..spread), rng.i32(-spread..spread), rng.i32(0..12));
                Sprite::new(Box3::new(min, size), Rect::new(min.x, min.y - rng.i32(0..16), width, height))
            })
            .collect();
        let (order, pairs) = (sorted(view, &sprites), ruled_pairs(view, &sprites));
        let turn = |index: u32| order.order().iter().position(|&other| other == index);
        let mut wrong: Vec<[u32; 2]> = pairs.iter().copied().filter(|&[a, b]| turn(a) > turn(b)).collect();
        wrong.sort_unstable();
        assert_eq!(order.cycles(), wrong, "seed {seed}");
        assert!(wrong.iter().all(|&[a, b]| leads_to(&pairs, b, a)), "seed {seed}");
    }
}

#[test]
fn a_wall_comes_before_a_taller_body_in_front_of_it() {
    let sprites = [block(0..8, 32..40, 0..32), block(0..32, 0..32, 0..16)].map(top_down);
    assert_eq!(sorted(View::TopDown, &sprites).order(), [1, 0]);
}

#[test]
fn a_flat_shadow_goes_between_its_floor_and_its_body() {
    let boxes = [block(8..16, 8..16, 16..32), block(8..16, 8..16, 16..16), block(0..32, 0..32, 0..16)];
    assert_eq!(sorted(View::TopDown, &boxes.map(top_down)).order(), [2, 1, 0]);
}

/// A beam, a pillar, a wall and a deck, each behind the next.
fn cycle() -> Vec<Sprite> {
    let boxes = [
        block(0..32, 0..8, 24..32),
        block(0..8, 12..20, 0..40),
        block(0..32, 24..32, 0..8),
        block(16..32, 0..40, 12..20),
    ];
    boxes.map(top_down).to_vec()
}

#[test]
fn a_cycle_is_broken_at_one_pair_and_reported() {
    let order = sorted(View::TopDown, &cycle());
    assert_eq!((order.order(), order.cycles()), (&[0, 1, 2, 3][..], &[[3, 0]][..]));
}

#[test]
fn a_cycle_is_broken_at_the_same_pair_whatever_the_input_order_and_whoever_walks_by() {
    for (x, y) in pixels(Rect::new(-4, -40, 40, 100)).filter(|&(_, y)| y % 3 == 0) {
        let mut sprites = cycle();
        sprites.push(top_down(block(x..x + 4, y + 50..y + 54, 50..60)));
        let turn = (x + 4) as u32 % 5;
        sprites.rotate_right(turn as usize);
        assert_eq!(sorted(View::TopDown, &sprites).cycles(), [[(3 + turn) % 5, turn]]);
    }
}

#[test]
fn one_who_walks_under_a_bridge_is_drawn_before_its_deck_and_one_on_it_after() {
    for (height, reaches) in [(16, 68), (29, 24)] {
        let mut world = World::new(View::TopDown);
        let deck = world.add_solid(block(32..48, 0..64, 28..32)).unwrap();
        let above = world.add_actor(block(36..44, 20..28, 32..48)).unwrap();
        let below = world.add_actor(block(4..12, 24..32, 0..height)).unwrap();
        if !world.move_by(below, 32.0, 0.0, 0.0).unwrap().is_blocked() {
            let sprites = [above, deck, below].map(|id| {
                let bounds = world.bounds(id).unwrap();
                Sprite::new(bounds, world.screen_rect(bounds).unwrap())
            });
            assert_eq!(sprites, sprites.map(|sprite| top_down(sprite.bounds)));
            assert_eq!(sorted(View::TopDown, &sprites).order(), [2, 1, 0]);
        }
        world.move_by(below, 32.0, 0.0, 0.0).unwrap();
        assert_eq!(world.position(below), Ok(Vec3::xy(reaches, 24)));
        assert_eq!(world.position(above), Ok(Vec3::new(36, 20, 32)));
    }
}
