//! What the ground with some tag is like.

/// What things with one tag do to a body that stands on them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// The velocity, in pixels a second, at which it takes a body along. The part along the body's down is ignored.
    pub belt: [f32; 3],
    /// What it multiplies a body's [braking](crate::setting::BRAKING) and the controller's grip by: 1 for ordinary
    /// ground, and near 0 for ice.
    pub friction: f32,
}

impl Default for Surface {
    fn default() -> Self {
        Self { belt: [0.0; 3], friction: 1.0 }
    }
}

impl Surface {
    /// The same surface with a [belt](Self::belt).
    #[must_use]
    pub const fn with_belt(self, belt: [f32; 3]) -> Self {
        Self { belt, ..self }
    }

    /// The same surface with another [friction](Self::friction).
    #[must_use]
    pub const fn with_friction(self, friction: f32) -> Self {
        Self { friction, ..self }
    }

    pub(crate) fn is_belt(&self) -> bool {
        self.belt != [0.0; 3]
    }
}
