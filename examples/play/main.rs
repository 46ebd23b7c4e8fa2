//! Small games on Terrace. See docs/play.md.
//!
//! The engine is used in `side` and `above`, which hold the scenes, and in `own_map.rs`. Only `desktop` knows of the
//! window, the clock and files. The rest is pictures and input.

mod above;
mod art;
mod camera;
mod canvas;
mod desktop;
mod font;
mod game;
mod own_map;
mod scene;
mod script;
mod side;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

fn main() -> ExitCode {
    desktop::run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
