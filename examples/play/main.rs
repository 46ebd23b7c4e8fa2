//! Small games on Terrace. See docs/play.md.
//!
//! The engine is used in `side` and `above`, which hold the scenes, and in `own_map.rs`. Only `desktop` and `browser`
//! know of a window, a clock and files. The rest is pictures and input.

// In a browser nothing plays the scenes' scripts.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod above;
mod art;
#[cfg(target_family = "wasm")]
mod browser;
mod camera;
mod canvas;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod font;
mod game;
mod own_map;
mod scene;
mod script;
mod side;
#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use std::process::ExitCode;

    desktop::run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The page calls the functions of `browser`.
#[cfg(target_family = "wasm")]
fn main() {}
