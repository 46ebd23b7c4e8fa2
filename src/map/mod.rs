//! Map files: read into one neutral model, which rules turn into a plan, which is built in a world.

#[cfg(feature = "maps")]
mod budget;
#[cfg(feature = "maps")]
mod build;
#[cfg(feature = "maps")]
mod context;
mod file_set;
#[cfg(feature = "maps")]
mod model;
#[cfg(feature = "maps")]
mod plan;
#[cfg(feature = "maps")]
mod read;
#[cfg(feature = "maps")]
mod rules;
#[cfg(feature = "maps")]
mod stairs;
pub mod tags;

#[cfg(feature = "maps")]
pub(crate) use build::load;
pub use file_set::FileSet;
pub(crate) use file_set::Source;

#[cfg(not(feature = "maps"))]
pub(crate) fn load(_: &mut crate::World, source: Source, _: Option<&str>) -> crate::Result<crate::Id> {
    crate::error::fail!(Unsupported, "{source}: this build of the library leaves out the feature \"maps\"")
}
