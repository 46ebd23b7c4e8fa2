//! The game as functions that `page.js` calls. Text and files pass through one buffer, which the page reads and
//! writes in place.

// Naming a function for the linker counts as unsafe. Nothing here reads through a pointer.
#![allow(unsafe_code)]

mod dropped;

use crate::canvas::Canvas;
use crate::game::Game;
use crate::own_map::VIEWS;
use crate::scene::{Input, Scene};
use dropped::Dropped;
use std::cell::RefCell;
use std::rc::Rc;

struct Page {
    game: Game,
    canvas: Canvas,
    dropped: Rc<Dropped>,
    buffer: Vec<u8>,
    /// Why the last tick or picture failed.
    failure: Option<String>,
}

thread_local! {
    static PAGE: RefCell<Page> = RefCell::new({
        let mut game = Game::new();
        // The page lists them as text.
        game.toggle_messages();
        Page { game, canvas: Canvas::new(), dropped: Rc::default(), buffer: Vec::new(), failure: None }
    });
}

impl Page {
    /// The buffer as a name of `length` bytes, and the rest.
    fn take_named(&mut self, length: usize) -> (String, Vec<u8>) {
        let rest = self.buffer.split_off(length);
        (String::from_utf8_lossy(&self.buffer).into_owned(), rest)
    }

    fn start(&mut self, open: impl FnOnce(&mut Game)) {
        open(&mut self.game);
        self.game.toggle_messages();
        self.failure = None;
    }
}

/// Puts lines of text in the buffer, each followed by a zero, and returns its length.
fn say(lines: impl FnOnce(&Page) -> Vec<String>) -> usize {
    PAGE.with_borrow_mut(|page| {
        page.buffer = lines(page).iter().flat_map(|line| line.bytes().chain([0])).collect();
        page.buffer.len()
    })
}

/// Makes the buffer so long, keeping what is in it, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn play_buffer(length: usize) -> *mut u8 {
    PAGE.with_borrow_mut(|page| {
        page.buffer.resize(length, 0);
        page.buffer.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn play_menu() -> usize {
    say(|page| page.game.menu.iter().map(|entry| entry.name.into()).collect())
}

#[unsafe(no_mangle)]
extern "C" fn play_messages() -> usize {
    say(|page| page.game.messages().into_iter().chain(page.failure.clone()).collect())
}

/// The scene's name, and where its hero is, if it opened.
#[unsafe(no_mangle)]
extern "C" fn play_status() -> usize {
    say(|page| {
        let place = page.game.progress().map(|progress| progress.position.to_string());
        [page.game.entry().name.into()].into_iter().chain(place).collect()
    })
}

#[unsafe(no_mangle)]
extern "C" fn play_choose(index: usize) {
    PAGE.with_borrow_mut(|page| {
        if index < page.game.menu.len() {
            page.start(|game| game.choose(index));
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn play_restart() {
    PAGE.with_borrow_mut(|page| page.start(Game::restart));
}

#[unsafe(no_mangle)]
extern "C" fn play_forget_files() {
    PAGE.with_borrow_mut(|page| page.dropped = Rc::default());
}

/// The buffer holds a file's path, of `path_length` bytes, and then its contents.
#[unsafe(no_mangle)]
extern "C" fn play_add_file(path_length: usize) {
    PAGE.with_borrow_mut(|page| {
        let (path, contents) = page.take_named(path_length);
        Rc::make_mut(&mut page.dropped).add(path, contents);
    });
}

/// The buffer holds the path of a file that was added, and then any rules. `view` is a place in `VIEWS`.
#[unsafe(no_mangle)]
extern "C" fn play_open(path_length: usize, view: usize) {
    PAGE.with_borrow_mut(|page| {
        let (path, rules) = page.take_named(path_length);
        let rules = String::from_utf8(rules).ok().filter(|rules| !rules.trim().is_empty());
        let dropped = page.dropped.clone();
        let load = move |world: &mut terrace::World| Ok(dropped.load(world, &path, rules.as_deref())?);
        page.start(|game| game.open_map(Rc::new(load), VIEWS[view].0));
    });
}

/// Returns false if the tick failed. With no click, `click_x` is negative.
#[unsafe(no_mangle)]
extern "C" fn play_tick(
    x: i32,
    y: i32,
    jump: bool,
    undo: bool,
    act: bool,
    click_x: i32,
    click_y: i32,
) -> bool {
    let input = Input { x, y, jump, undo, act, click: (click_x >= 0).then_some([click_x, click_y]) };
    PAGE.with_borrow_mut(|page| {
        page.game.update(input).map_err(|error| page.failure = Some(error.to_string())).is_ok()
    })
}

/// Puts the picture in the buffer, as red, green, blue and alpha, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn play_draw() -> usize {
    PAGE.with_borrow_mut(|page| {
        if let Err(error) = page.game.draw(&mut page.canvas) {
            page.failure = Some(error.to_string());
        }
        page.buffer.clear();
        page.buffer.extend(page.canvas.pixels.iter().flat_map(|colour| (colour << 8 | 255).to_be_bytes()));
        page.buffer.len()
    })
}
