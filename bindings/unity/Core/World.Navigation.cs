using System;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    // Costs, ledges, links and fields are part of the world, and so of its snapshots.
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Sets what a pixel of the floors and sensors with a tag costs a path: 1 is ordinary, and infinity is forbidden.
        /// Table 0 is the default, and the others fall back on it.
        /// </summary>
        [Calls("path_cost_set")]
        public partial void SetPathCost(uint table, uint tag, float cost);

        /// <summary>What a tag costs in a table.</summary>
        [Calls("path_cost_get")]
        public partial float PathCost(uint table, uint tag);

        /// <summary>Makes the solids and solid cells with a tag ledges, which are hopped this way. None undoes that.</summary>
        [Calls("ledge_set")]
        public partial void SetLedge(uint tag, Dir dir);

        /// <summary>The way that the ledges with a tag are hopped, or none.</summary>
        [Calls("ledge_get")]
        public partial Dir Ledge(uint tag);

        /// <summary>Takes a body over a ledge on that side of it. False if there is none, or no room to land.</summary>
        [Calls("hop")]
        public partial bool TryHop(BodyId body, Dir dir);

        /// <summary>Adds a link under a key of the game's choice, in place of any that had it.</summary>
        [Calls("link_set")]
        public partial void SetLink(uint key, PathLink link);

        /// <summary>The link with a key, if there is one.</summary>
        [Calls("link_get")]
        public partial bool TryGetLink(uint key, out PathLink link);

        /// <summary>Removes the link with a key, if there is one.</summary>
        public void RemoveLink(uint key) => Check(terrace_link_set(Handle, key, null));

        /// <summary>The key of the link that takes a body from one point of a path to the next, if one does.</summary>
        [Calls("link_between")]
        public partial bool TryLinkBetween(BodyId body, Vec3 from, Vec3 to, out uint key);

        /// <summary>
        /// Finds the distances to a goal for every body like this one, and keeps them under a key of the game's choice.
        /// They reach a range in pixels round the goal, or with 0, everywhere. False if nothing leads there.
        /// </summary>
        [Calls("field_find")]
        public partial bool FindField(uint key, GridId grid, BodyId body, Vec3 goal, uint range = 0,
            PathOptions options = default);

        /// <summary>Removes the field with a key, if there is one.</summary>
        [Calls("field_remove")]
        public partial void RemoveField(uint key);

        /// <summary>Where a field leads a body next.</summary>
        [Calls("field_step")]
        public partial FieldStep FieldStep(uint key, BodyId body);

        /// <summary>
        /// One tick of a horde: moves each body up to its distance in pixels along a field, and keeps them apart. The
        /// results may be left out.
        /// </summary>
        public void Steer(uint key, ReadOnlySpan<BodyId> bodies, ReadOnlySpan<float> distances,
            Span<Progress> results = default)
        {
            RequireLength(nameof(distances), distances.Length, bodies.Length);
            if (!results.IsEmpty) RequireLength(nameof(results), results.Length, bodies.Length);
            fixed (BodyId* first = bodies)
            fixed (float* by = distances)
            fixed (Progress* written = results)
                Check(terrace_steer(Handle, key, (ulong*)first, by, (nuint)bodies.Length, (uint*)written));
        }
    }
}
