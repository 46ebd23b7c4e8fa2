//! Loading Tiled and LDtk files, and turning outlines into boxes.

mod cut;
mod outline;

#[cfg(feature = "maps")]
#[path = "."]
mod loading {
    mod abuse;
    mod corpus;
    mod errors;
    mod height;
    mod in_a_world;
    mod ldtk;
    mod mutate;
    mod rules;
    mod second_opinion;
    mod support;
    mod tiled_files;
    mod tiled_shapes;
}

#[cfg(not(feature = "maps"))]
#[test]
fn without_the_feature_loading_is_unsupported() {
    let error = terrace::World::new(terrace::View::Side).load_map("cave.tmx", None).unwrap_err();
    assert_eq!(error.kind(), terrace::ErrorKind::Unsupported);
}
