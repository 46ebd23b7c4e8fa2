//! What a game asks of a plan, and what it gets.

use crate::drive::Input;
use crate::geom::Vec3;

/// How to search for a plan.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlanOptions {
    /// With no way to the goal, go as near to it as the body can.
    pub nearest: bool,
    /// About how many ticks of dry runs one call may spend on exploring before it fails with
    /// [`OverBudget`](crate::ErrorKind::OverBudget). The next call goes on from there.
    pub budget: Option<u32>,
    /// The body enters no sensor or sensor cell that has one of these tags, and touches no blocker that has one.
    pub avoid: Vec<u32>,
}

impl PlanOptions {
    /// The same options with [`nearest`](Self::nearest).
    #[must_use]
    pub fn nearest(self) -> Self {
        Self { nearest: true, ..self }
    }

    /// The same options with a [`budget`](Self::budget).
    #[must_use]
    pub fn with_budget(self, ticks: u32) -> Self {
        Self { budget: Some(ticks), ..self }
    }

    /// The same options with one more tag to [`avoid`](Self::avoid).
    #[must_use]
    pub fn avoiding(mut self, tag: u32) -> Self {
        self.avoid.push(tag);
        self
    }
}

/// One tick of a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlanStep {
    /// What to give the controller.
    pub input: Input,
    /// Where the body's min corner is after that.
    pub position: Vec3,
}

impl PlanStep {
    /// A step, as of a plan that the game has stored.
    pub const fn new(input: Input, position: Vec3) -> Self {
        Self { input, position }
    }
}
