using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>A way for paths that the game takes a body along itself: a door, a warp or a leap.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PathLink
    {
        readonly TerraceLink raw;

        /// <summary>
        /// Between two positions of a body's least corner, at a cost in pixels, for bodies on the layers of a mask.
        /// </summary>
        public PathLink(Vec3 from, Vec3 to, float cost, bool bothWays = false, uint mask = Filter.AllLayers) =>
            raw = new TerraceLink
            {
                from = from.ToRaw(),
                to = to.ToRaw(),
                cost = cost,
                flags = bothWays ? TERRACE_LINK_BOTH_WAYS : 0,
                mask = mask,
            };

        /// <summary>Where a body's least corner is when it enters.</summary>
        public Vec3 From => Vec3.From(raw.from);
        /// <summary>Where it is when it comes out.</summary>
        public Vec3 To => Vec3.From(raw.to);
        /// <summary>What it adds to the cost of a path, in pixels.</summary>
        public float Cost => raw.cost;
        /// <summary>Whether it also leads back.</summary>
        public bool BothWays => (raw.flags & TERRACE_LINK_BOTH_WAYS) != 0;
        /// <summary>A body may use it if its layer shares a bit with this.</summary>
        public uint Mask => raw.mask;
    }

    /// <summary>Where a field leads a body next.</summary>
    [Wraps("FieldStep")]
    public readonly partial struct FieldStep
    {
        /// <summary>False if the field does not reach the body.</summary>
        public bool Exists => raw.found != 0;
    }
}
