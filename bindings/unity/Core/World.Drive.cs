using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// One tick of the character controller. It works on any actor, is tuned by that actor's settings, and needs no
        /// <see cref="Step"/>.
        /// </summary>
        [Calls("drive")]
        public partial DriveResult Drive(BodyId id, DriveInput input, float seconds);

        /// <summary>What the controller remembers of an actor.</summary>
        [Calls("drive_state")]
        public partial DriveState DriveState(BodyId id);

        /// <summary>Changes that between ticks, as for a dash or a spring.</summary>
        [Calls("set_drive_state")]
        public partial void SetDriveState(BodyId id, DriveState state);

        /// <summary>
        /// Finds the inputs that take an actor of a side world into a box, by ticks of this length. If there is no way,
        /// the plan is emptied. False if the budget ran out: the plan is as it was, and the next call goes on searching.
        /// </summary>
        public bool TryPlan(BodyId id, Box3 goal, float seconds, Plan plan, PlanOptions options = default)
        {
            if (IsDisposed) ThrowDisposed();
            if (plan == null) throw new ArgumentNullException(nameof(plan));
            TerracePlanOptions raw = options.ToRaw();
            Scratch room = Scratch.Current;
            uint arrives;
            int status;
            do
            {
                status = terrace_plan_steps(Handle, id.Value, (TerraceBox*)&goal, seconds, &raw, &arrives,
                    (TerracePlanStep*)room.Items, room.Room<PlanStep>(), room.Count);
                if (status == TERRACE_OVER_BUDGET) return false;
            } while (Grew<PlanStep>(room, status));
            plan.Fill(room.Written<PlanStep>(), arrives != 0);
            return true;
        }

        /// <summary>
        /// Drives one tick by a plan, or an idle one past its end. Blocked means that the body has left the plan, or
        /// that it is empty: plan again.
        /// </summary>
        public Progress FollowPlan(BodyId id, Plan plan, float seconds, out DriveResult tick)
        {
            if (IsDisposed) ThrowDisposed();
            if (plan == null) throw new ArgumentNullException(nameof(plan));
            return FollowSteps(id, plan.Steps, ref plan.Played, seconds, out tick);
        }

        /// <summary>
        /// Lists the boxes that an actor of a side world covers wherever it can come to stand or hold a ladder.
        /// </summary>
        [Calls("reachable")]
        public partial int Reachable(BodyId id, float seconds, List<Box3> results, PlanOptions options = default);

        [Calls("plan_follow")]
        private partial Progress FollowSteps(BodyId id, ReadOnlySpan<PlanStep> steps, ref uint next, float seconds,
            out DriveResult tick);
    }
}
