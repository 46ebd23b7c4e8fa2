use crate::scene::{LEVEL_HEIGHT, Scene, block, pixels};
use std::collections::{HashMap, HashSet};
use terrace::{Box3, DebugRect, Dir, Filter, Rect, Role, Shape, Vec3, View, World};

fn draw(world: &World, screen: Rect, filter: Filter) -> Vec<DebugRect> {
    let mut rects = Vec::new();
    world.debug_draw(screen, filter, &mut rects).unwrap();
    rects
}

#[test]
fn the_rectangles_cover_exactly_the_pixels_of_what_they_show() {
    for (name, mut scene) in Scene::many(40) {
        let (view, corner, filter) = (scene.world.view(), scene.point(), scene.filter());
        let screen = Rect::new(corner.x - 16, corner.y - 16, scene.rng.i32(1..60), scene.rng.i32(1..60));
        let (shown, mut expected): (HashSet<_>, _) = (pixels(screen).collect(), HashSet::new());
        for piece in
            scene.admitted(filter).into_iter().filter(|piece| Some(piece.body) != scene.world.ground())
        {
            let Box3 { min, size } = piece.bounds;
            let (area, level) = match view {
                View::TopDown => (Rect::new(min.x, min.y - min.z - size.z, size.x, size.y + size.z), min.z),
                _ => (Rect::new(min.x, min.y, size.x, size.y), min.z + 1),
            };
            let what = (piece.body, piece.kind, piece.role, piece.tag, level / LEVEL_HEIGHT);
            expected.extend(pixels(area).filter(|pixel| shown.contains(pixel)).map(|pixel| (pixel, what)));
        }
        let rects = draw(&scene.world, screen, filter);
        assert!(rects.iter().all(|drawn| drawn.rect.width > 0 && drawn.rect.height > 0), "{name}");
        let painted = rects
            .iter()
            .flat_map(|r| pixels(r.rect).map(|at| (at, (r.body, r.kind, r.role, r.tag, r.level))));
        assert_eq!(painted.collect::<HashSet<_>>(), expected, "{name}");
    }
}

#[test]
fn painting_terrain_in_order_shows_the_faces_that_picking_does() {
    let ramp = |rises| Shape::ramp(View::TopDown, Vec3::new(4, 4, 4), rises, 0, 4).unwrap();
    let (ramps, mut places) = ([Dir::PosX, Dir::NegX, Dir::PosY, Dir::NegY].map(ramp), Vec::new());
    for seed in 0..8 {
        let (mut scene, screen) = (Scene::empty(View::TopDown, seed), Rect::new(-30, -40, 60, 70));
        scene.add_grid(&ramps, 0.1 + 0.1 * seed as f32);
        let filter = Filter::ALL.except(scene.world.ground().unwrap());
        let rects = draw(&scene.world, screen, filter);
        let picture: HashMap<_, _> =
            rects.iter().flat_map(|r| pixels(r.rect).map(|at| (at, (r.face, r.level)))).collect();
        for (x, y) in pixels(screen) {
            scene.world.pick(x, y, filter, &mut places).unwrap();
            let nearest = places.first().map(|place| (place.face, place.cell.unwrap().z));
            assert_eq!(picture.get(&(x, y)).copied(), nearest, "seed {seed}: ({x}, {y})");
        }
    }
}

#[test]
fn cells_merge_both_ways_and_across_chunks_but_stacked_one_ways_keep_their_tops() {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(8, 8), Vec3::xy(200, 200)).unwrap();
    let ledge = world.add_shape(&Shape::full(Role::OneWay(Dir::NegY), 0)).unwrap();
    world.fill_cells(grid, Box3::rect(10, 20, 150, 130), Shape::FULL).unwrap();
    world.fill_cells(grid, Box3::rect(60, 2, 10, 2), ledge).unwrap();
    let rects = draw(&world, Rect::new(0, 0, 1600, 1000), Filter::ALL);
    assert_eq!(
        rects.iter().map(|drawn| drawn.rect).collect::<Vec<_>>(),
        [Rect::new(480, 16, 80, 8), Rect::new(480, 24, 80, 8), Rect::new(80, 160, 1200, 840)]
    );
    assert_ne!(rects[0].color, rects[2].color);
}

#[test]
fn a_top_down_box_has_a_top_and_a_darker_front_and_terrain_never_covers_an_actor() {
    let mut world = World::new(View::TopDown);
    let actor = world.add_actor(block(0..8, 20..28, 0..8)).unwrap();
    let solid = world.add_solid(block(0..16, 32..64, 0..32)).unwrap();
    let rects = draw(&world, Rect::new(-100, -100, 200, 200), Filter::ALL);
    assert_eq!(
        rects.iter().map(|drawn| (drawn.body, drawn.face, drawn.rect)).collect::<Vec<_>>(),
        [
            (solid, Dir::PosZ, Rect::new(0, 0, 16, 32)),
            (solid, Dir::PosY, Rect::new(0, 32, 16, 32)),
            (actor, Dir::PosZ, Rect::new(0, 12, 8, 8)),
            (actor, Dir::PosY, Rect::new(0, 20, 8, 8)),
        ]
    );
    assert!((0..3).all(|channel| rects[1].color[channel] < rects[0].color[channel]));
}
