//! Huge and bad input. Work that went pixel by pixel, or by recursion, would never finish these.

use crate::scene::{Scene, VIEWS, block};
use crate::sort::sorted;
use terrace::limits::SPACE;
use terrace::{Box3, Dir, DrawOrder, ErrorKind, Filter, Rect, Shape, Sprite, Vec3, View, World, setting};

#[test]
fn a_ray_across_all_of_space_finds_one_pixel_and_misses_its_neighbours() {
    let mut world = World::new(View::TopDown);
    world.remove(world.ground().unwrap()).unwrap();
    let (all, last) = (-SPACE..SPACE, SPACE - 1);
    for _ in 0..100 {
        let fog = world.add_solid(block(all.clone(), all.clone(), all.clone())).unwrap();
        world.set(fog, setting::ONE_WAY, Some(Dir::PosZ)).unwrap();
    }
    // The walk takes x, then y, then z, so it passes (n + 1, n, n) and never (n, n + 1, n).
    for n in (-SPACE..last).step_by(1 << 20) {
        world.add_solid(Vec3::new(n, n + 1, n).into()).unwrap();
    }
    let target = Vec3::new(last - 6, last - 7, last - 7);
    let speck = world.add_solid(target.into()).unwrap();
    let (from, to) = (Vec3::from([-SPACE; 3]), Vec3::from([last; 3]));
    let hit = world.ray(from, to, Filter::ALL).unwrap().unwrap();
    assert_eq!((hit.body, hit.point, hit.face), (speck, target, Some(Dir::NegX)));
    assert_eq!(world.ray(from, to, Filter::ALL.except(speck)), Ok(None));
}

#[test]
fn a_long_ray_runs_down_a_diagonal_corridor() {
    let mut world = World::new(View::Side);
    let grid = world.add_grid(Vec3::ZERO, Vec3::xy(4096, 4096), Vec3::xy(300, 300)).unwrap();
    world.fill_cells(grid, Box3::rect(0, 0, 300, 300), Shape::FULL).unwrap();
    (0..298).for_each(|n| world.fill_cells(grid, Box3::rect(n, n, 2, 1), Shape::EMPTY).unwrap());
    let hit = world.ray(Vec3::ZERO, Vec3::xy(SPACE - 1, SPACE - 1), Filter::ALL).unwrap().unwrap();
    assert_eq!((hit.cell, hit.point), (Some(Vec3::xy(298, 298)), Vec3::xy(298 * 4096, 298 * 4096)));
}

#[test]
fn any_screen_position_is_answered_and_a_point_outside_space_is_refused() {
    let edges = [i32::MIN, -2 * SPACE, -SPACE - 1, -SPACE, 0, SPACE - 1, SPACE, 2 * SPACE - 1, i32::MAX];
    for view in VIEWS {
        let mut world = Scene::random(view, 1).world;
        let giant = world.add_actor(block(-SPACE..SPACE, -SPACE..SPACE, 40..SPACE)).unwrap();
        let (mut places, mut rects, mut found, mut shadow) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (x, y) in edges.into_iter().flat_map(|x| edges.map(|y| (x, y))) {
            let within = |value| (-SPACE..SPACE).contains(&value);
            world.pick(x, y, Filter::ALL, &mut places).unwrap();
            let rows = if view == View::TopDown { -2 * SPACE..SPACE - 40 } else { -SPACE..SPACE };
            assert_eq!(places.iter().any(|place| place.body == giant), within(x) && rows.contains(&y));
            let screen = Rect::new(x, y, i32::MAX, i32::MAX);
            world.debug_draw(screen, Filter::ALL, &mut rects).unwrap();
            assert!(rects.iter().all(|drawn| drawn.rect.x >= x && drawn.rect.y >= y));
            world.occluders(giant, Some(screen), Filter::ALL, &mut found).unwrap();
            let refusal = world.ray(Vec3::ZERO, Vec3::xy(x, y), Filter::ALL).err().map(|error| error.kind());
            assert_eq!(refusal, (!within(x) || !within(y)).then_some(ErrorKind::Limit));
            let sprite = Sprite::new(Box3::rect(0, 0, 1, 1), screen);
            assert_eq!(sorted(view, &[sprite, sprite]).order(), [0, 1]);
        }
        world.shadow(giant, u32::MAX, &mut shadow).unwrap();
        let area = shadow.iter().map(|piece| i64::from(piece.bounds.size.x) * i64::from(piece.bounds.size.y));
        assert_eq!(area.sum::<i64>(), if view == View::Side { 0 } else { 1 << 58 });
    }
}

#[test]
fn a_floor_is_found_from_the_top_of_space() {
    let mut world = World::new(View::Side);
    let body = world.add_actor(Box3::rect(0, -SPACE, 8, 8)).unwrap();
    assert_eq!(world.floor_below(body, u32::MAX), Ok(None));
    world.add_solid(Box3::rect(7, SPACE - 1, 1, 1)).unwrap();
    assert_eq!(world.floor_below(body, u32::MAX).unwrap().unwrap().distance, 2 * SPACE - 9);
}

#[test]
fn a_chain_of_a_hundred_thousand_sprites_is_sorted() {
    let link = |n: i32| Sprite::new(block(0..1, -n..1 - n, 0..1), Rect::new(0, n, 1, 2));
    let sprites: Vec<Sprite> = (0..100_000).map(link).collect();
    assert!(sorted(View::TopDown, &sprites).order().iter().copied().eq((0..100_000).rev()));
}

#[test]
fn bad_input_is_refused_by_name_and_leaves_no_result() {
    let (mut world, mut order) = (World::new(View::TopDown), DrawOrder::new());
    let good = Sprite::new(Box3::rect(0, 0, 8, 8), Rect::new(0, 0, 8, 8));
    for (sprites, kind, start) in [
        (
            vec![good, Sprite { bounds: Box3::rect(0, 0, -1, 8), ..good }],
            ErrorKind::InvalidArgument,
            "sprites[1]",
        ),
        (vec![Sprite { screen: Rect::new(0, 0, 8, -8), ..good }], ErrorKind::InvalidArgument, "sprites[0]"),
        (vec![Sprite { bounds: Box3::rect(i32::MAX, 0, 8, 8), ..good }], ErrorKind::Limit, "sprites[0]"),
        (vec![good; 100_000], ErrorKind::Limit, "sprites:"),
    ] {
        world.sort_sprites(&[good], &mut order).unwrap();
        let error = world.sort_sprites(&sprites, &mut order).unwrap_err();
        assert!(error.kind() == kind && error.message().starts_with(start), "{error}");
        assert_eq!(order.order(), [0; 0]);
    }
    let error = world.debug_draw(Rect::new(0, 0, 0, 8), Filter::ALL, &mut Vec::new()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    let grid = world.add_grid(Vec3::ZERO, Vec3::new(8, 8, 8), Vec3::new(1, 1, 1)).unwrap();
    assert_eq!(world.floor_below(grid, 1).unwrap_err().kind(), ErrorKind::WrongKind);
    world.remove(grid).unwrap();
    assert_eq!(world.shadow(grid, 1, &mut Vec::new()).unwrap_err().kind(), ErrorKind::StaleId);
}
