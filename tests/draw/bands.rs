use terrace::{Bands, ErrorKind};

#[test]
fn bands_rise_by_sub_then_upright_then_level() {
    let bands = Bands::GODOT;
    assert_eq!(bands.band(0, false, 0), Ok(0));
    assert_eq!(bands.band(0, true, 7), Ok(15));
    assert_eq!(bands.band(1, false, 0), Ok(16));
    assert_eq!(bands.band(2, true, 3), Ok(43));
    assert_eq!(bands.band(-1, true, 7), Ok(-1));
    assert_eq!(bands.counted_from(1000).band(1002, true, 3), Ok(43));
}

#[test]
fn a_band_that_the_renderer_cannot_take_is_refused() {
    assert_eq!(Bands::GODOT.band(256, false, 0), Ok(4096));
    assert_eq!(Bands::GODOT.band(-256, false, 0), Ok(-4096));
    assert_eq!(Bands::UNITY.band(2047, true, 7), Ok(32767));
    assert_eq!(Bands::UNITY.band(-2048, false, 0), Ok(-32768));
    for refused in [
        Bands::GODOT.band(256, false, 1),
        Bands::GODOT.band(-257, true, 7),
        Bands::UNITY.band(2048, false, 0),
        Bands::UNITY.band(-2049, true, 7),
        Bands::within(i32::MIN, i32::MAX).counted_from(i32::MIN).band(i32::MAX, true, 7),
    ] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::Limit);
    }
    assert_eq!(Bands::GODOT.band(0, false, 8).unwrap_err().kind(), ErrorKind::InvalidArgument);
}
