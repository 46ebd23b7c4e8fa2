//! The window, its keys and the clock.

use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::scene::{Entry, Input, Result, draw_frame};
use minifb::{Key, KeyRepeat, MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use std::time::{Duration, Instant};

const SIZE: [usize; 2] = [WIDTH as usize, HEIGHT as usize];
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
const SCENE_KEYS: [Key; 5] = [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5];

/// Fails where there is no display.
pub fn open() -> minifb::Result<Window> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::AspectRatioStretch, ..Default::default() };
    let mut window = Window::new("Terrace", SIZE[0] * 3, SIZE[1] * 3, options)?;
    window.set_target_fps(0);
    Ok(window)
}

/// Presses that the game has not acted on yet. Some are shorter than a tick.
#[derive(Default)]
struct Presses {
    keys: Vec<Key>,
    click: Option<[i32; 2]>,
}

pub fn play(mut window: Window, menu: &[Entry], mut chosen: usize) -> Result<()> {
    let mut scene = (menu[chosen].open)()?;
    let mut canvas = Canvas::new();
    let mut button_was_down = false;
    let mut due = Instant::now();
    while window.is_open() {
        let Presses { keys, mut click } = wait_until(due, &mut window, &mut button_was_down);
        if keys.contains(&Key::Escape) {
            break;
        }
        let restart = keys.contains(&Key::R).then_some(chosen);
        if let Some(index) = SCENE_KEYS[..menu.len()].iter().position(|key| keys.contains(key)).or(restart) {
            (chosen, scene) = (index, (menu[index].open)()?);
        }

        // A slow machine skips pictures, not ticks, but does not race to make up a long pause.
        let behind = (due.elapsed().as_nanos() / TICK.as_nanos()) as u32;
        due += TICK * (behind + 1);
        for _ in 0..=behind.min(4) {
            scene.update(Input { click: click.take(), ..held_keys(&window, &keys) })?;
        }
        draw_frame(&mut canvas, &*scene, menu, chosen)?;
        window.update_with_buffer(&canvas.pixels, SIZE[0], SIZE[1])?;
    }
    Ok(())
}

/// Keeps reading input while it waits, so that a tick acts on the very latest.
fn wait_until(due: Instant, window: &mut Window, button_was_down: &mut bool) -> Presses {
    let mut presses = Presses::default();
    loop {
        presses.keys.extend(window.get_keys_pressed(KeyRepeat::No));
        let button_is_down = window.get_mouse_down(MouseButton::Left);
        if button_is_down && !*button_was_down {
            presses.click = pointer(window);
        }
        *button_was_down = button_is_down;
        let Some(left) = due.checked_duration_since(Instant::now()) else { return presses };
        std::thread::sleep(left.min(Duration::from_millis(2)));
        window.update();
    }
}

fn held_keys(window: &Window, tapped: &[Key]) -> Input {
    let held = |keys: [Key; 2]| keys.iter().any(|&key| window.is_key_down(key) || tapped.contains(&key));
    let axis = |less, more| i32::from(held(more)) - i32::from(held(less));
    Input {
        x: axis([Key::Left, Key::A], [Key::Right, Key::D]),
        y: axis([Key::Up, Key::W], [Key::Down, Key::S]),
        jump: held([Key::Space, Key::C]),
        undo: held([Key::Z, Key::Backspace]),
        click: None,
    }
}

/// The pixel of the canvas under the pointer. The canvas is stretched to fit the window, and centred.
fn pointer(window: &Window) -> Option<[i32; 2]> {
    let (x, y) = window.get_unscaled_mouse_pos(MouseMode::Discard)?;
    let (width, height) = window.get_size();
    let scale = (width as f32 / WIDTH as f32).min(height as f32 / HEIGHT as f32);
    let to_canvas =
        |at: f32, outer: usize, inner: i32| ((at - outer as f32 / 2.0) / scale).floor() as i32 + inner / 2;
    Some([to_canvas(x, width, WIDTH), to_canvas(y, height, HEIGHT)])
}
