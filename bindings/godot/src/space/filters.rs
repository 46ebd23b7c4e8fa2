//! Queries that end in a filter: the kinds to find, a mask, and a body to leave out.

use super::TerraceSpace;
use crate::convert::{to_mask, to_optional_id};
use crate::failure::{Failure, Result};
use terrace::{Filter, Kinds};

/// In the order of their FIND_* bits.
const SORTS: [Kinds; 6] =
    [Kinds::SOLIDS, Kinds::PUSHABLES, Kinds::ACTORS, Kinds::ONE_WAYS, Kinds::SENSORS, Kinds::STAIRS];

pub fn to_filter(kinds: i64, mask: i64, except: i64) -> Result<Filter> {
    let chosen = SORTS.into_iter().enumerate().filter(|(bit, _)| kinds >> bit & 1 == 1).map(|(_, sort)| sort);
    let Some(chosen) = chosen.reduce(|a, b| a | b).filter(|_| kinds & !TerraceSpace::FIND_ALL == 0) else {
        return Err(Failure::invalid(format!("kinds: {kinds} is not a set of FIND_*")));
    };
    let mut filter = Filter::new(chosen, to_mask(mask));
    filter.except = to_optional_id(except);
    Ok(filter)
}

/// Makes methods that take the optional `kinds`, `mask` and `except` after their own arguments. The constant after the
/// semicolon is the default of `kinds`.
macro_rules! filtered_queries {
    ($(
        $(#[doc = $doc:tt])*
        fn $name:ident($($argument:ident: $type:ty),*; $kinds:ident) -> $result:ty =
            |$world:ident, $filter:ident| $body:expr;
    )*) => {
        #[godot_api(secondary)]
        impl TerraceSpace {$(
            $(#[doc = $doc])*
            #[func]
            fn $name(
                &mut self,
                $($argument: $type,)*
                #[opt(default = TerraceSpace::$kinds)] kinds: i64,
                #[opt(default = ALL_LAYERS)] mask: i64,
                #[opt(default = 0)] except: i64,
            ) -> $result {
                self.run(0, |$world| {
                    let $filter = super::filters::to_filter(kinds, mask, except)?;
                    $body
                })
            }
        )*}
    };
}
pub(super) use filtered_queries;
