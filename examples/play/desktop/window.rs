//! The window, its keys and the clock.

use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::game::Game;
use crate::scene::{Input, Result, Scene};
use minifb::{Key, KeyRepeat, MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use std::time::{Duration, Instant};

const SIZE: [usize; 2] = [WIDTH as usize, HEIGHT as usize];
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
const SCENE_KEYS: [Key; 9] =
    [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5, Key::Key6, Key::Key7, Key::Key8, Key::Key9];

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

pub fn play(mut window: Window, mut game: Game) -> Result<()> {
    let mut canvas = Canvas::new();
    let mut button_was_down = false;
    let mut due = Instant::now();
    while window.is_open() {
        let Presses { keys, mut click } = wait_until(due, &mut window, &mut button_was_down);
        if keys.contains(&Key::Escape) {
            break;
        }
        keys.iter().for_each(|&key| use_menu(&mut game, key));
        let mut act = keys.contains(&Key::X);

        // A slow machine skips pictures, not ticks, but does not race to make up a long pause.
        let behind = (due.elapsed().as_nanos() / TICK.as_nanos()) as u32;
        due += TICK * (behind + 1);
        for _ in 0..=behind.min(4) {
            game.update(Input {
                act: std::mem::take(&mut act),
                click: click.take(),
                ..held_keys(&window, &keys)
            })?;
        }
        game.draw(&mut canvas)?;
        window.update_with_buffer(&canvas.pixels, SIZE[0], SIZE[1])?;
    }
    Ok(())
}

fn use_menu(game: &mut Game, key: Key) {
    match (key, SCENE_KEYS.iter().position(|&each| each == key)) {
        (Key::R, _) => game.restart(),
        (Key::V, _) => game.next_view(),
        (Key::M, _) => return game.toggle_messages(),
        (_, Some(index)) => game.choose(index),
        _ => return,
    }
    super::print_messages(game);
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
        ..Input::default()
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
