using System;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>
    /// The controller's inputs that lead to a goal, and how many have been played. Keep one for each body and reuse it,
    /// so that searches make no garbage.
    /// </summary>
    public sealed class Plan
    {
        internal PlanStep[] Buffer = new PlanStep[64];
        internal int Count;
        internal uint Played;

        /// <summary>One for each tick.</summary>
        public ReadOnlySpan<PlanStep> Steps => new ReadOnlySpan<PlanStep>(Buffer, 0, Count);
        /// <summary>Whether it has no steps.</summary>
        public bool IsEmpty => Count == 0;
        /// <summary>Whether it ends in the goal. If not, it is empty or leads to the nearest place.</summary>
        public bool Arrives { get; internal set; }
        /// <summary>The index of the step that is played next.</summary>
        public int Next => (int)Played;

        /// <summary>Forgets the steps.</summary>
        public void Clear() => (Count, Played, Arrives) = (0, 0, false);

        /// <summary>Becomes a copy of another plan with its progress, as for rollback.</summary>
        public void CopyFrom(Plan source)
        {
            Fill(source.Steps, source.Arrives);
            Played = source.Played;
        }

        internal void Fill(ReadOnlySpan<PlanStep> steps, bool arrives)
        {
            if (Buffer.Length < steps.Length) Buffer = new PlanStep[2 * steps.Length];
            steps.CopyTo(Buffer);
            (Count, Played, Arrives) = (steps.Length, 0, arrives);
        }
    }

    /// <summary>One tick of a plan.</summary>
    [Wraps("PlanStep")]
    public readonly partial struct PlanStep
    {
        /// <summary>What to give the controller.</summary>
        public DriveInput Input => new DriveInput(raw.input);
    }

    /// <summary>How a plan is searched for. The default value sets no budget.</summary>
    public struct PlanOptions
    {
        /// <summary>Whether to go as near to the goal as the body can, if there is no way to it.</summary>
        public bool Nearest { get; set; }
        /// <summary>The most ticks of dry runs in one call, or 0 for no limit.</summary>
        public int Budget { get; set; }
        /// <summary>Up to eight tags that the body must keep away from, or null.</summary>
        public uint[] Avoid { get; set; }

        internal unsafe TerracePlanOptions ToRaw()
        {
            var raw = new TerracePlanOptions
            {
                flags = Nearest ? TERRACE_PLAN_NEAREST : 0,
                budget = (uint)Budget,
                avoid_count = (uint)(Avoid?.Length ?? 0),
            };
            // The library refuses a count that is over the array's room.
            for (int i = 0; i < Math.Min(raw.avoid_count, TERRACE_MAX_PLAN_TAGS); i++) raw.avoid[i] = Avoid[i];
            return raw;
        }
    }
}
