using System;
using Terrace.Native;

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
        /// <summary>The index of the point that the body is heading for.</summary>
        public int Next => (int)Follower.next;

        /// <summary>Forgets the path.</summary>
        public void Clear() => (Count, Cost, Follower) = (0, 0, default);

        /// <summary>Becomes a copy of another route with its progress, as for rollback.</summary>
        public void CopyFrom(Route source)
        {
            if (Buffer.Length < source.Count) Buffer = new Vec3[source.Buffer.Length];
            source.Points.CopyTo(Buffer);
            (Count, Cost, Follower) = (source.Count, source.Cost, source.Follower);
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
