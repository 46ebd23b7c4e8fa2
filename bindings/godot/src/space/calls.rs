//! The one way in which a call of the engine becomes a method of the class.

/// Makes a method of each `fn name(arguments) -> Result = expression;`. The expression uses the world by the name that
/// is given first.
///
/// - Arguments have Godot's types. Each reaches the expression as the type that is needed there, by `Argument`.
/// - The value goes back by `Answer`. A failure gives the empty value, or the one after `, else`.
/// - `name: Type = value` is an optional argument.
/// - `; filter = FIND_*` adds the optional `kinds`, `mask`, `except` and `tag`, and gives the expression their `Filter`.
/// - `fn name as other` gives Godot a name that Rust cannot have.
macro_rules! calls {
    (|$world:ident| $(
        $(#[doc = $doc:tt])*
        fn $name:ident $(as $renamed:ident)? (
            $($argument:ident: $type:ty $(= $default:expr)?),* $(; $filter:ident = $kinds:ident)?
        ) -> $result:ty = $body:expr $(, else $failed:expr)?;
    )*) => {
        #[godot_api(secondary)]
        impl TerraceSpace {$(
            $(#[doc = $doc])*
            #[func($(rename = $renamed)?)]
            #[allow(clippy::too_many_arguments, reason = "a filter adds four")]
            pub(super) fn $name(
                &mut self,
                $($(#[opt(default = $default)])? $argument: $type,)*
                $(
                    #[opt(default = TerraceSpace::$kinds)] kinds: i64,
                    #[opt(default = ALL_LAYERS)] mask: i64,
                    #[opt(default = 0)] except: i64,
                    #[opt(default = -1)] tag: i64,
                )?
            ) -> $result {
                let subject = &mut 0;
                let result = self.guarded(|$world| {
                    $(let $argument = Argument::read($argument, stringify!($argument), subject)?;)*
                    $(let $filter = to_filter(kinds, mask, except, tag)?;)?
                    Ok(Answer::answer($body))
                });
                self.reported(*subject, result)$(.or(Some($failed)))?.unwrap_or_default()
            }
        )*}
    };
}
pub(super) use calls;
