using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Moves any body along x, then y, then z. On each axis it adds the amount to the body's remainder, rounds that
        /// (halves to even), and takes so many steps of one pixel, up to the first that is blocked.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public MoveResult Move(BodyId id, float dx, float dy, float dz = 0)
        {
            MoveResult result;
            Check(terrace_move(Handle, id.Value, dx, dy, dz, (TerraceMove*)&result));
            return result;
        }

        /// <summary>The same move, with no copy of the result. On Mono that matters in a loop over many bodies.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Move(BodyId id, float dx, float dy, float dz, out MoveResult result)
        {
            fixed (MoveResult* written = &result)
                Check(terrace_move(Handle, id.Value, dx, dy, dz, (TerraceMove*)written));
        }

        /// <summary>Moves along one axis.</summary>
        [Calls("move_axis")]
        public partial MoveResult MoveAxis(BodyId id, Axis axis, float amount);

        /// <summary>Moves by whole pixels, and leaves the remainders alone.</summary>
        [Calls("move_exact")]
        public partial MoveResult MoveExact(BodyId id, int dx, int dy, int dz = 0);

        /// <summary>A move with options. This is how a platform moved by hand gives riders a lift speed.</summary>
        [Calls("move_with")]
        public partial MoveResult MoveWith(BodyId id, FloatVec3 amounts, MoveOptions options);

        /// <summary>
        /// Moves each body by its amounts, in order, after checking them all. The results may be left out.
        /// </summary>
        public void MoveMany(ReadOnlySpan<BodyId> ids, ReadOnlySpan<FloatVec3> amounts,
            Span<MoveResult> results = default)
        {
            RequireLength(nameof(amounts), amounts.Length, ids.Length);
            if (!results.IsEmpty) RequireLength(nameof(results), results.Length, ids.Length);
            fixed (BodyId* first = ids)
            fixed (FloatVec3* by = amounts)
            fixed (MoveResult* moves = results)
                Check(terrace_move_many(Handle, (ulong*)first, (TerraceFloatVec*)by, (nuint)ids.Length,
                    (TerraceMove*)moves));
        }

        /// <summary>
        /// A dry run of <see cref="Move(BodyId, float, float, float)"/> that heeds only the layers that are also in the mask. It changes nothing.
        /// </summary>
        [Calls("try_move")]
        public partial MoveResult TryMove(BodyId id, float dx, float dy, float dz = 0, uint mask = Filter.AllLayers);

        /// <summary>
        /// A dry run of <see cref="MoveExact"/> that also lists each body that would be pushed or carried.
        /// </summary>
        [Calls("try_push")]
        public partial MoveResult TryPush(BodyId id, Vec3 pixels, List<Pushed> results, uint mask = Filter.AllLayers);

        /// <summary>
        /// Turns on or off the log that <see cref="TakeMoved"/> reads. It is off in a new world or clone.
        /// </summary>
        [Calls("watch_moves")]
        public partial void WatchMoves(bool on);

        /// <summary>
        /// Lists the bodies whose position has changed since the last call, by any means, in the order of creation.
        /// </summary>
        [Calls("take_moved")]
        public partial int TakeMoved(List<BodyId> results);

        /// <summary>The fractions of a pixel, from -0.5 to 0.5, that moves have left over.</summary>
        [Calls("remainder")]
        public partial FloatVec3 Remainder(BodyId id);

        /// <summary>Sets those fractions. Only a top-down world has one on z.</summary>
        [Calls("set_remainder")]
        public partial void SetRemainder(BodyId id, FloatVec3 remainder);

        /// <summary>
        /// Lets time pass for the bodies that have a velocity or gravity. One that is blocked on an axis loses its
        /// velocity there.
        /// </summary>
        [Calls("step")]
        public partial void Step(float seconds);

        /// <summary>Whether every body on a layer in the mask has no velocity and is not about to fall.</summary>
        [Calls("is_at_rest")]
        public partial bool IsAtRest(uint mask = Filter.AllLayers);

        /// <summary>
        /// The velocity of the body whose move last pushed or carried this one, until it expires. Add it to a jump.
        /// </summary>
        [Calls("lift_speed")]
        public partial FloatVec3 LiftSpeed(BodyId id);

        /// <summary>Gives an actor or pushable a lift speed for its whole lift time, as a spring might.</summary>
        [Calls("set_lift_speed")]
        public partial void SetLiftSpeed(BodyId id, FloatVec3 speed);
    }
}
