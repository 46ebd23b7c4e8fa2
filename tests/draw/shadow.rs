use crate::scene::{Piece, Scene, block, holds, pixels, step};
use std::collections::HashMap;
use terrace::{Box3, Kind, Rect, Shape, Vec3, View, World, setting};

/// Where a pixel that falls from `start` lands: after how far, and on what.
fn fall(view: View, floors: &[Piece], start: Vec3) -> Option<(i32, usize)> {
    let mut at = start;
    (0..80).find_map(|distance| {
        let above = at;
        at = at + step(view.down());
        Some((
            distance,
            floors.iter().position(|floor| holds(floor.bounds, at) && !holds(floor.bounds, above))?,
        ))
    })
}

#[test]
fn each_pixel_of_a_shadow_lies_where_that_pixel_would_fall() {
    let (mut shadow, mut broken) = (Vec::new(), 0);
    for (name, mut scene) in Scene::many(40) {
        let view = scene.world.view();
        for _ in 0..6 {
            let (caster, mask, own_mask) = (scene.add_body(), scene.rng.u32(1..4), scene.rng.u32(2..4));
            scene.world.set(caster.body, setting::MASK, own_mask).unwrap();
            let counts = |piece: &Piece| piece.is_floor(view) && piece.layer & mask & own_mask != 0;
            let floors: Vec<Piece> = scene.pieces.iter().copied().filter(counts).collect();
            let Box3 { min, size } = caster.bounds;
            let underside = match view {
                View::Side => Rect::new(min.x, min.y + size.y - 1, size.x, 1),
                _ => Rect::new(min.x, min.y, size.x, size.y),
            };
            let falls: Vec<_> = pixels(underside)
                .filter_map(|(x, y)| Some(((x, y), fall(view, &floors, Vec3::new(x, y, min.z))?)))
                .collect();

            let floor = scene.world.floor_below(caster.body, mask).unwrap();
            let highest = falls.iter().map(|&(_, landing)| landing).min().map(|(distance, index)| {
                let Piece { body, cell, tag, bounds, .. } = floors[index];
                (body, cell, tag, distance, if view == View::Side { bounds.min.y } else { bounds.max().z })
            });
            assert_eq!(floor.map(|f| (f.body, f.cell, f.tag, f.distance, f.top)), highest, "{name}");

            scene.world.shadow(caster.body, mask, &mut shadow).unwrap();
            let mut cast = HashMap::new();
            for piece in &shadow {
                let Box3 { min: at, size } = piece.bounds;
                let area = match view {
                    View::Side => Rect::new(at.x, at.y - piece.distance - 1, size.x, size.y + 1),
                    _ => Rect::new(at.x, at.y, size.x, size.y),
                };
                assert!(view == View::Side || (at.z, size.z) == (min.z - piece.distance, 0), "{name}");
                assert!(pixels(area).all(|pixel| cast.insert(pixel, (piece.distance, piece.body)).is_none()));
            }
            let expected =
                falls.iter().map(|&(pixel, (distance, index))| (pixel, (distance, floors[index].body)));
            assert_eq!(cast, expected.collect(), "{name}");
            broken += usize::from(shadow.len() > 2 && caster.kind != Kind::Solid);
        }
    }
    assert!(broken > 50, "only {broken} shadows were in several pieces");
}

#[test]
fn a_shadow_breaks_at_a_ledge() {
    let mut world = World::new(View::TopDown);
    let ledge = world.add_solid(block(16..48, 0..32, 0..16)).unwrap();
    let body = world.add_actor(block(12..20, 8..16, 24..40)).unwrap();
    let mut shadow = Vec::new();
    world.shadow(body, u32::MAX, &mut shadow).unwrap();
    assert_eq!(
        shadow.iter().map(|piece| (Some(piece.body), piece.bounds, piece.screen)).collect::<Vec<_>>(),
        [
            (Some(ledge), block(16..20, 8..16, 16..16), Rect::new(16, -8, 4, 8)),
            (world.ground(), block(12..16, 8..16, 0..0), Rect::new(12, 8, 4, 8))
        ]
    );
    let floor = world.floor_below(body, u32::MAX).unwrap().unwrap();
    assert_eq!((floor.body, floor.top, floor.level, floor.distance), (ledge, 16, 1, 8));
}

#[test]
fn a_shadow_on_level_cells_is_one_piece() {
    let mut world = World::new(View::TopDown);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(8, 8, 16), Vec3::new(200, 200, 1)).unwrap();
    world.fill_cells(grid, Box3::rect(0, 0, 200, 200), Shape::FULL).unwrap();
    let body = world.add_actor(block(3..1500, 5..1400, 9000..9010)).unwrap();
    let mut shadow = Vec::new();
    world.shadow(body, u32::MAX, &mut shadow).unwrap();
    assert_eq!(
        shadow.iter().map(|piece| piece.bounds).collect::<Vec<_>>(),
        [block(3..1500, 5..1400, 16..16)]
    );
}
