//! A crushed body comes out on its own side of a wall.

use crate::stage::{Form, Frame, flat, play};
use terrace::View;

#[test]
fn a_crushed_body_is_not_put_through_the_wall_if_its_own_side_has_room() {
    // The far side of the wall is 9 px away, and the nearest place on this side is 14 px away.
    for (crusher, expected) in
        [((2, -40, 10, 80), (-6, 0)), ((-30, -3, 42, 60), (8, -14)), ((2, -40, 14, 80), (-6, 0))]
    {
        for is_one_piece in [false, true] {
            // In one grid of many cells, nothing tells the wall's cells from the crusher's.
            let suits =
                |frame: &Frame| frame.view != View::TopDown && !(is_one_piece && frame.form == Form::Tiles);
            play(flat().into_iter().filter(suits).collect(), |s| {
                let parts = [crusher, (16, -50, 1, 100)];
                parts.chunks(if is_one_piece { 2 } else { 1 }).for_each(|parts| _ = s.solid(parts));
                let [near, far] = [(); 2].map(|()| s.actor((8, 0, 8, 11)));
                s.world.unstick(near, 16).unwrap();
                assert_eq!(s.at(near), expected);
                s.world.unstick(far, 13).unwrap();
                assert_eq!(s.at(far), (17, 0), "with no room on its own side, any place will do");
            });
        }
    }
}

#[test]
fn a_body_leaves_through_a_wide_crusher_of_many_cells_sooner_than_through_the_wall() {
    play(flat().into_iter().filter(|frame| frame.view != View::TopDown).collect(), |s| {
        s.solid(&[(-32, -96, 44, 192)]);
        s.solid(&[(16, -96, 1, 192)]);
        let actor = s.actor((8, 0, 8, 11));
        s.world.unstick(actor, 64).unwrap();
        assert_eq!(s.at(actor), (-40, 0));
    });
}
