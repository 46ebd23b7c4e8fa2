//! Gives the library its version as one number, and names the shared library.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");

    let mut version = 0;
    for part in ["MAJOR", "MINOR", "PATCH"] {
        version = version * 1000 + env::var(format!("CARGO_PKG_VERSION_{part}"))?.parse::<u32>()?;
    }
    println!("cargo::rustc-env=TERRACE_VERSION={version}");

    // The ABI only grows, so the soname needs no number, and the file that Cargo writes loads as it is.
    // `rustc-cdylib-link-arg` would also give this name to every shared library that depends on the crate.
    let system = env::var("CARGO_CFG_TARGET_OS")?;
    if system == "linux" || system == "android" {
        println!("cargo::rustc-link-arg=-Wl,-soname,libterrace.so");
    }
    // Recent phones have pages of 16 KB. A library that holds this crate, such as Godot's, needs the same.
    if system == "android" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
    }
    Ok(())
}
