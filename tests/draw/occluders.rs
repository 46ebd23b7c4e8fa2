use crate::scene::{Piece, Scene, block, holds, pixels, sight_line};
use std::collections::HashSet;
use terrace::{Axis, Box3, Filter, Rect, Vec3, View, World};

fn overlap(a: Box3, b: Box3) -> bool {
    Axis::ALL.iter().all(|&axis| a.min[axis] < b.max()[axis] && b.min[axis] < a.max()[axis])
}

#[test]
fn occluders_are_what_the_eye_passes_on_its_way_to_the_body() {
    let (mut found, mut total) = (Vec::new(), 0);
    for (name, mut scene) in Scene::many(60) {
        for _ in 0..4 {
            let (body, filter) = (scene.add_body(), scene.filter());
            let Box3 { min, size } = body.bounds;
            let mut passed = HashSet::<Vec3>::new();
            for (x, row) in pixels(Rect::new(min.x, min.y - 24, size.x, size.y + 26)) {
                let line = sight_line(scene.world.view(), x, row);
                let nearer = line.iter().position(|&point| holds(body.bounds, point)).unwrap_or(0);
                passed.extend(&line[..nearer]);
            }
            let hides = |piece: &&Piece| {
                let in_line = overlap(piece.bounds, block(min.x..min.x + size.x, -99..99, 0..99));
                in_line
                    && !overlap(piece.bounds, body.bounds)
                    && passed.iter().any(|&at| holds(piece.bounds, at))
            };
            let mut expected: Vec<_> =
                scene.admitted(filter).iter().filter(hides).map(|p| (p.body, p.cell, p.tag)).collect();
            expected.dedup();
            scene.world.occluders(body.body, None, filter, &mut found).unwrap();
            assert_eq!(found.iter().map(|f| (f.body, f.cell, f.tag)).collect::<Vec<_>>(), expected, "{name}");
            total += found.len();
        }
    }
    assert!(total > 200, "only {total} occluders");
}

#[test]
fn a_picture_that_is_wider_than_its_body_is_hidden_by_more() {
    let mut world = World::new(View::TopDown);
    let body = world.add_actor(block(0..8, 0..8, 0..16)).unwrap();
    let pillar_in_front = world.add_solid(block(10..14, 12..16, 0..32)).unwrap();
    world.add_solid(block(10..14, -8..-4, 0..32)).unwrap();
    let mut found = Vec::new();
    world.occluders(body, None, Filter::ALL, &mut found).unwrap();
    assert_eq!(found, []);
    world.occluders(body, Some(Rect::new(-4, -16, 16, 24)), Filter::ALL, &mut found).unwrap();
    assert_eq!(found.iter().map(|found| found.body).collect::<Vec<_>>(), [pillar_in_front]);
}
