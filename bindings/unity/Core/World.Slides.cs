using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    // Moves for a game that keeps its own velocity, and casts.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Moves an actor or pushable by so many seconds of a velocity, and slides it along what it meets. A buried body
        /// first gets out. With a down in a side world it tells floors, walls and ceilings apart, and goes along with
        /// belts; pass on what its last slide said of a floor. From now on <see cref="Step"/> leaves it alone. Of its
        /// first six collisions, the span gets as many as there is room for.
        /// </summary>
        public SlideResult MoveAndSlide(BodyId id, FloatVec2 velocity, float seconds, bool wasOnFloor,
            SlideOptions options = default, Span<SlideCollision> collisions = default)
        {
            TerraceSlideOptions raw = options.ToRaw();
            SlideResult result;
            fixed (SlideCollision* first = collisions)
                Check(terrace_move_and_slide(Handle, id.Value, velocity.X, velocity.Y, seconds, wasOnFloor ? 1u : 0, &raw,
                    (TerraceSlide*)&result, (TerraceCollision*)first, (nuint)collisions.Length));
            return result;
        }

        /// <summary>
        /// Moves an actor or pushable along a straight line up to the first surface, fractions of a pixel included. A
        /// buried body first gets out, which is a collision only if it reports burial.
        /// </summary>
        public SlideCollision MoveAndCollide(BodyId id, FloatVec2 motion, bool reportsBurial = false)
        {
            SlideCollision result;
            Check(terrace_move_and_collide(Handle, id.Value, motion.X, motion.Y, CollideFlags(reportsBurial),
                (TerraceCollision*)&result));
            return result;
        }

        /// <summary>
        /// What <see cref="MoveAndCollide"/> would return if the body were first put so far away. It changes nothing.
        /// </summary>
        public SlideCollision TryCollide(BodyId id, FloatVec2 from, FloatVec2 motion, bool reportsBurial = false)
        {
            SlideCollision result;
            Check(terrace_try_collide(Handle, id.Value, from.X, from.Y, motion.X, motion.Y, CollideFlags(reportsBurial),
                (TerraceCollision*)&result));
            return result;
        }

        /// <summary>Sinks a body by at most the options' snap, if that ends on a floor, and gives the floor's normal.</summary>
        public bool TrySnapToFloor(BodyId id, out FloatVec2 normal, SlideOptions options = default)
        {
            normal = SnapToFloor(id, options);
            return normal.X != 0 || normal.Y != 0;
        }

        /// <summary>
        /// Lists what a ray or a box that has no body meets first: several bodies, if it meets them at once. A one-way
        /// that the filter admits stops it from every side. It may be for one tag only, and may leave out more bodies.
        /// </summary>
        public int Cast(Cast cast, List<CastHit> results, Filter filter = default, uint? tag = null,
            ReadOnlySpan<BodyId> except = default) => CastWith(cast, filter.ToRaw(tag), except, results);

        [Calls("snap_to_floor")]
        private partial FloatVec2 SnapToFloor(BodyId id, SlideOptions options);

        [Calls("cast")]
        private partial int CastWith(Cast cast, TerraceFilter filter, ReadOnlySpan<BodyId> except, List<CastHit> results);

        static uint CollideFlags(bool reportsBurial) => reportsBurial ? TERRACE_COLLIDE_REPORTS_BURIAL : 0;
    }
}
