using System;
using System.Collections.Generic;
using Terrace.Native;

namespace Terrace
{
    public sealed partial class World
    {
        /// <summary>
        /// The first solid, pushable or grid that fills part of a box, or none. One-ways do not count.
        /// </summary>
        [Calls("blocker_in")]
        public partial BodyId BlockerIn(Box3 box, uint mask = Filter.AllLayers);

        /// <summary>Whether anything that the filter admits fills part of a box.</summary>
        [Calls("any_in")]
        public partial bool AnyIn(Box3 box, Filter filter = default);

        /// <summary>The first such thing: of the body created first, the lowest cell by z, y and x.</summary>
        [Calls("first_in")]
        public partial Found FirstIn(Box3 box, Filter filter = default);

        /// <summary>Lists every such body and cell, in that order.</summary>
        [Calls("all_in")]
        public partial int AllIn(Box3 box, List<Found> results, Filter filter = default);

        /// <summary>Lists only those that have a tag.</summary>
        public int AllIn(Box3 box, List<Found> results, Filter filter, uint tag) =>
            AllInWith(box, filter.ToRaw(tag), results);

        /// <summary>Whether anything that the filter admits fills a pixel.</summary>
        [Calls("any_at")]
        public partial bool AnyAt(Vec3 point, Filter filter = default);

        /// <summary>The first such thing: of the body created first, the lowest cell by z, y and x.</summary>
        [Calls("first_at")]
        public partial Found FirstAt(Vec3 point, Filter filter = default);

        /// <summary>Lists every such body and cell, in that order.</summary>
        [Calls("all_at")]
        public partial int AllAt(Vec3 point, List<Found> results, Filter filter = default);

        /// <summary>
        /// The first blocker that a body would overlap at an offset from where it is. One-ways do not count.
        /// </summary>
        [Calls("blocker_at")]
        public partial Found BlockerAt(BodyId id, Vec3 offset, uint mask = Filter.AllLayers);

        /// <summary>The index of the first offset at which a body would overlap no blocker, else -1.</summary>
        [Calls("first_free")]
        public partial int FirstFree(BodyId id, ReadOnlySpan<Vec3> offsets, uint mask = Filter.AllLayers);

        /// <summary>The first blocker that a body stands on, or the first ladder that holds it.</summary>
        [Calls("support")]
        public partial Found Support(BodyId id, uint mask = Filter.AllLayers);

        /// <summary>The first blocker that is flush against one side of a body, as a wall or a ceiling is.</summary>
        [Calls("touching")]
        public partial Found Touching(BodyId id, Dir side, uint mask = Filter.AllLayers);

        /// <summary>
        /// The wall on one side of a body, or with no side, on the first that has one. A wall is flush and would stop a
        /// step, so it is not a slope that the body climbs or a box that it can push.
        /// </summary>
        [Calls("wall")]
        public partial Hit Wall(BodyId id, Dir side = Dir.None, uint mask = Filter.AllLayers);

        /// <summary>The first blocker that is flush against a body's top.</summary>
        [Calls("ceiling")]
        public partial Found Ceiling(BodyId id, uint mask = Filter.AllLayers);

        /// <summary>The one body that would carry this one if it moved, or none.</summary>
        [Calls("carrier")]
        public partial BodyId Carrier(BodyId id);

        [Calls("all_in_with")]
        private partial int AllInWith(Box3 box, TerraceFilter filter, List<Found> results);
    }
}
