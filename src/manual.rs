//! Runs the Rust samples of the README and the manual as doctests.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    readme: "../README.md",
    checking_maps: "../docs/checking-maps.md",
    concepts: "../docs/concepts.md",
    controller: "../docs/controller.md",
    drawing: "../docs/drawing.md",
    hordes: "../docs/hordes.md",
    maps: "../docs/maps.md",
    paths: "../docs/paths.md",
    plans: "../docs/plans.md",
    snapshots: "../docs/snapshots.md",
    top_down: "../docs/top-down.md",
}
