//! The game as a whole: any input, the command's arguments and the GIF.

use super::picture;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::desktop::{self, record};
use crate::game::built_in_scenes;
use crate::scene::{Input, Result};
use crate::script::Until::Ticks;
use crate::script::{self, Beat, RIGHT, WAIT};

#[test]
fn no_input_makes_a_scene_fail() -> Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    for entry in built_in_scenes() {
        let mut scene = (entry.open)()?;
        for _ in 0..150 {
            let click =
                Some([random.i32(-20..WIDTH + 20), random.i32(-20..HEIGHT + 20)]).filter(|_| random.bool());
            let keys = Input {
                x: random.i32(-1..2),
                y: random.i32(-1..2),
                jump: random.bool(),
                undo: random.u8(..8) == 0,
                act: random.bool(),
                click: None,
            };
            let input = if click.is_some() { Input { click, ..WAIT } } else { keys };
            script::play(&mut *scene, &[(input, Ticks(random.u32(1..60)))], |_| Ok(()))?;
            let at = scene.progress()?.position;
            assert!((0..WIDTH).contains(&at.x) && (0..HEIGHT).contains(&at.y), "{}: at {at}", entry.name);
        }
    }
    Ok(())
}

#[test]
fn a_scene_is_chosen_by_name_and_a_wrong_name_lists_them() -> Result<()> {
    let complaint = desktop::start(&["nowhere".into()], None).err().ok_or("it was accepted")?.to_string();
    for entry in built_in_scenes() {
        assert_eq!(desktop::start(&[entry.name.into()], None)?.entry().name, entry.name);
        assert!(complaint.contains(entry.name));
    }
    Ok(())
}

#[test]
fn a_gif_ends_on_the_picture_that_the_window_would_show() -> Result<()> {
    const BEATS: &[Beat] = &[(RIGHT, Ticks(5))];
    for entry in built_in_scenes() {
        let (mut game, mut bytes) = (desktop::start(&[entry.name.into()], None)?, Vec::new());
        script::play(&mut game, BEATS, |_| Ok(()))?;
        let canvas = picture(&game)?;
        game.restart();
        record::record(&mut game, BEATS, &mut bytes)?;

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..])?;
        let scale = usize::from(decoder.height()) / HEIGHT as usize;
        let (mut shown, mut frames) = (Canvas::new().pixels, 0);
        while let Some(frame) = decoder.read_next_frame()? {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                let (x, y) = ((left + at % width) / scale, (top + at / width) / scale);
                shown[y * WIDTH as usize + x] = u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]);
            }
            frames += 1;
        }
        assert_eq!(frames, 3);
        assert!(shown == canvas.pixels, "{}", entry.name);
    }
    Ok(())
}
