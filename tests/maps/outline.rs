//! Polygons, polylines and ellipses as boxes.

use std::collections::BTreeSet;
use terrace::{Box3, ErrorKind, ellipse_boxes, polygon_boxes, polyline_boxes};

type Pixels = BTreeSet<(i32, i32)>;

fn pixels(boxes: &[Box3]) -> Pixels {
    let mut all = Pixels::new();
    for piece in boxes {
        for y in piece.min.y..piece.max().y {
            for x in piece.min.x..piece.max().x {
                assert!(all.insert((x, y)), "two boxes hold ({x}, {y})");
            }
        }
    }
    all
}

fn pixels_where(test: impl Fn(i32, i32) -> bool) -> Pixels {
    (-4..44).flat_map(|x| (-4..44).map(move |y| (x, y))).filter(|&(x, y)| test(x, y)).collect()
}

fn scattered_points(seed: u64, count: usize) -> Vec<[f32; 2]> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| [(); 2].map(|()| random.f32() * 40.0)).collect()
}

#[test]
fn a_45_degree_triangle_is_a_full_staircase_in_all_four_flips() {
    for (flip_x, flip_y) in [(false, false), (true, false), (false, true), (true, true)] {
        let mirror = |flip: bool, value: i32, end: i32| if flip { end - value } else { value };
        let corners = [(0, 16), (16, 0), (16, 16)]
            .map(|(x, y)| [mirror(flip_x, x, 16) as f32, mirror(flip_y, y, 16) as f32]);
        let expected = pixels_where(|x, y| {
            let (x, y) = (mirror(flip_x, x, 15), mirror(flip_y, y, 15));
            x < 16 && y < 16 && x + y >= 15
        });
        let boxes = polygon_boxes(&corners).unwrap();
        assert_eq!((pixels(&boxes), boxes.len()), (expected, 16));
    }
}

#[test]
fn a_rectangle_is_one_box_of_its_own_size_however_large_or_wherever_it_lies() {
    let rectangle = |x: f32, y: f32, size: f32| {
        polygon_boxes(&[[x, y], [x + size, y], [x + size, y + size], [x, y + size]]).unwrap()
    };
    assert_eq!(rectangle(0.5, -0.5, 16.0), [Box3::rect(1, 0, 16, 16)]);
    assert_eq!(rectangle(0.0, 0.0, 1e8), [Box3::rect(0, 0, 100_000_000, 100_000_000)]);
}

#[test]
fn a_polygon_holds_the_pixels_whose_centres_a_ray_test_puts_inside() {
    for seed in 0..200 {
        let points = scattered_points(seed, 3 + seed as usize % 6);
        let expected = pixels_where(|x, y| {
            let (x, y) = (f64::from(x) + 0.5, f64::from(y) + 0.5);
            let crossed = (0..points.len()).filter(|&i| {
                let [a, b] = [i, (i + 1) % points.len()].map(|i| points[i].map(f64::from));
                (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
            });
            crossed.count() % 2 == 1
        });
        assert_eq!(pixels(&polygon_boxes(&points).unwrap()), expected, "seed {seed}");
    }
}

#[test]
fn the_top_of_every_box_is_a_surface_of_the_figure() {
    for seed in 0..50 {
        let points = scattered_points(seed, 6);
        for boxes in
            [polygon_boxes(&points), polyline_boxes(&points), ellipse_boxes(0.0, 0.0, 30.0, points[0][1])]
        {
            let boxes = boxes.unwrap();
            let all = pixels(&boxes);
            let is_covered =
                |piece: &Box3| (piece.min.x..piece.max().x).any(|x| all.contains(&(x, piece.min.y - 1)));
            assert!(!boxes.iter().any(is_covered), "seed {seed}");
        }
    }
}

#[test]
fn an_ellipse_holds_the_pixels_whose_centres_satisfy_its_equation() {
    let expected = pixels_where(|x, y| (2 * x + 1 - 24).pow(2) + 4 * (2 * y + 1 - 16).pow(2) <= 400);
    assert_eq!(pixels(&ellipse_boxes(2.0, 3.0, 20.0, 10.0).unwrap()), expected);
}

#[test]
fn a_straight_line_lies_below_or_right_of_its_points_in_either_direction() {
    for (a, b, expected) in [
        ([0.0, 9.0], [70.0, 9.0], Box3::rect(0, 9, 70, 1)),
        ([4.0, 30.0], [4.0, 0.0], Box3::rect(4, 0, 1, 30)),
    ] {
        assert_eq!(polyline_boxes(&[a, b]).unwrap(), [expected]);
        assert_eq!(polyline_boxes(&[b, a]).unwrap(), [expected]);
    }
}

#[test]
fn a_slanted_line_is_the_surface_of_the_same_slope_as_a_polygon() {
    let expected = pixels_where(|x, y| (0..16).contains(&x) && x + y == 15);
    assert_eq!(pixels(&polyline_boxes(&[[0.0, 16.0], [16.0, 0.0]]).unwrap()), expected);
}

#[test]
fn a_line_has_no_gaps_at_its_joints() {
    for seed in 0..300 {
        let mut rest = pixels(&polyline_boxes(&scattered_points(seed, 5)).unwrap());
        let mut reached = vec![rest.pop_first().unwrap()];
        while let Some((x, y)) = reached.pop() {
            reached.extend((0..9).filter_map(|i| rest.take(&(x + i % 3 - 1, y + i / 3 - 1))));
        }
        assert_eq!(rest, Pixels::new(), "seed {seed}");
    }
}

#[test]
fn bad_and_huge_figures_are_refused() {
    for (far, kind) in [
        (f32::NAN, ErrorKind::InvalidArgument),
        (f32::INFINITY, ErrorKind::InvalidArgument),
        (1e30, ErrorKind::Limit),
        (2e8, ErrorKind::Limit),
    ] {
        let points = [[0.0, 0.0], [far, far], [0.0, far]];
        for result in [polygon_boxes(&points), polyline_boxes(&points), ellipse_boxes(0.0, 0.0, far, far)] {
            assert_eq!(result.unwrap_err().kind(), kind, "{far}");
        }
    }
    for result in [polygon_boxes(&[[0.0; 2]; 2]), polyline_boxes(&[]), ellipse_boxes(0.0, 0.0, 0.0, 4.0)] {
        assert_eq!(result.unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
}
