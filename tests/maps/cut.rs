//! Cutting boxes into cells.

use std::collections::BTreeSet;
use terrace::{Box3, Dir, ErrorKind, Vec3, cut_into_cells, limits};

fn pixels(area: Box3) -> impl Iterator<Item = (i32, i32)> {
    (area.min.y..area.max().y).flat_map(move |y| (area.min.x..area.max().x).map(move |x| (x, y)))
}

#[test]
fn the_pieces_hold_each_pixel_once_within_its_own_cell() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let size = Vec3::new(random.i32(1..9), random.i32(1..9), random.i32(1..9));
        let whole =
            Box3::rect(random.i32(-20..20), random.i32(-20..20), random.i32(1..20), random.i32(1..20));
        let pieces = cut_into_cells(&[whole], size, None).unwrap();
        assert!(pieces.is_sorted_by(|a, b| (a.cell.y, a.cell.x) < (b.cell.y, b.cell.x)));
        let mut left: BTreeSet<_> = pixels(whole).collect();
        for piece in pieces {
            assert_eq!((piece.bounds.min.z, piece.bounds.size.z), (0, size.z));
            for (x, y) in pixels(piece.bounds) {
                assert!((0..size.x).contains(&x) && (0..size.y).contains(&y));
                assert!(left.remove(&(piece.cell.x * size.x + x, piece.cell.y * size.y + y)));
            }
        }
        assert!(left.is_empty());
    }
}

#[test]
fn a_one_way_keeps_only_the_pieces_with_its_closed_face() {
    let cells = |face| -> Vec<_> {
        let pieces = cut_into_cells(&[Box3::rect(4, -4, 8, 8)], Vec3::xy(8, 8), Some(face)).unwrap();
        pieces.iter().map(|piece| (piece.cell.x, piece.cell.y)).collect()
    };
    assert_eq!(cells(Dir::NegY), [(0, -1), (1, -1)]);
    assert_eq!(cells(Dir::PosX), [(1, -1), (1, 0)]);
    assert_eq!(cells(Dir::PosZ), [(0, -1), (1, -1), (0, 0), (1, 0)]);
}

#[test]
fn bad_boxes_and_too_many_pieces_are_refused() {
    let space = limits::SPACE;
    for (whole, cell, kind) in [
        (Box3::rect(0, 0, 0, 1), 8, ErrorKind::InvalidArgument),
        (Box3::rect(0, 0, 1, 1), 0, ErrorKind::InvalidArgument),
        (Box3::rect(i32::MAX, 0, i32::MAX, 1), 8, ErrorKind::Limit),
        (Box3::rect(-space, -space, 2 * space, 2 * space), 1, ErrorKind::Limit),
    ] {
        assert_eq!(cut_into_cells(&[whole], Vec3::xy(cell, cell), None).unwrap_err().kind(), kind);
    }
}
