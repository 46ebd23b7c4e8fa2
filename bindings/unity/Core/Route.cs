using System;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>
    /// A path, and how far along it a body is. Keep one for each walker and reuse it, so that searches make no garbage.
    /// </summary>
    public sealed class Route
    {
        internal Vec3[] Buffer = new Vec3[64];
        internal int Count;
        internal TerraceFollower Follower;

        /// <summary>
        /// Positions for the body's least corner: where it was, one for each cell on the way, and the goal.
        /// </summary>
        public ReadOnlySpan<Vec3> Points => new ReadOnlySpan<Vec3>(Buffer, 0, Count);
        /// <summary>Whether it has no points.</summary>
        public bool IsEmpty => Count == 0;
        /// <summary>The pixels along the ground plus those climbed, as the last search found them.</summary>
        public double Cost { get; internal set; }
        /// <summary>Why the last search did not reach its goal. If there are points too, they lead as near as can be.</summary>
        public Shortfall Shortfall { get; internal set; }
        /// <summary>The index of the point that the body is heading for.</summary>
        public int Next => (int)Follower.next;
        /// <summary>The part of a pixel that the body has been given, and has yet to walk.</summary>
        public float Spare => Follower.spare;

        /// <summary>Forgets the path.</summary>
        public void Clear() => (Count, Cost, Follower, Shortfall) = (0, 0, default, default);

        /// <summary>Becomes a copy of another route with its progress, as for rollback.</summary>
        public void CopyFrom(Route source)
        {
            if (Buffer.Length < source.Count) Buffer = new Vec3[source.Buffer.Length];
            source.Points.CopyTo(Buffer);
            (Count, Cost, Follower, Shortfall) = (source.Count, source.Cost, source.Follower, source.Shortfall);
        }
    }

    /// <summary>How a path is searched for. The default value allows diagonals.</summary>
    public struct PathOptions
    {
        /// <summary>Whether to leave diagonal steps out.</summary>
        public bool FourWay { get; set; }
        /// <summary>The most nodes to look at before the search throws, or 0 for the default.</summary>
        public int Budget { get; set; }
        /// <summary>How many pixels above or below the goal the path may end, for clicks on ramps and stairs.</summary>
        public int HeightTolerance { get; set; }
        /// <summary>Whether to go as near to the goal as the body can, if there is no way to it.</summary>
        public bool Nearest { get; set; }
        /// <summary>Whether the path goes at any angle, and is not bound to the cells.</summary>
        public bool Straight { get; set; }
        /// <summary>Whether the search runs over every map and grid, and never leaves them.</summary>
        public bool Joined { get; set; }
        /// <summary>A body to go up to, in place of the goal. It does not block the search.</summary>
        public BodyId Target { get; set; }
        /// <summary>How many pixels from the goal or the target the path may end.</summary>
        public int Within { get; set; }
        /// <summary>Which table of <see cref="World.SetPathCost"/> counts.</summary>
        public uint Costs { get; set; }

        internal TerraceSearchOptions ToRaw() => new TerraceSearchOptions
        {
            path =
            {
                flags = (FourWay ? TERRACE_PATH_FOUR_WAY : 0) | (Nearest ? TERRACE_PATH_NEAREST : 0)
                    | (Straight ? TERRACE_PATH_STRAIGHT : 0) | (Joined ? TERRACE_PATH_JOINED : 0),
                budget = (uint)Budget,
                height_tolerance = (uint)HeightTolerance,
            },
            target = Target.Value,
            within = (uint)Within,
            costs = Costs,
        };
    }

    /// <summary>How a click becomes a goal. The default value takes the middle of the nearest floor's cell.</summary>
    public struct GoalOptions
    {
        /// <summary>Whether the body's least corner goes to the cell's.</summary>
        public bool Corner { get; set; }
        /// <summary>The only level whose floors count, if any.</summary>
        public int? Level { get; set; }
    }

    /// <summary>Where a click sends a body.</summary>
    [Wraps("PathGoal")]
    public readonly partial struct PathGoal
    {
        /// <summary>False if nothing there would support the body, or the place is off the grid.</summary>
        public bool Exists => raw.found != 0;
    }
}
