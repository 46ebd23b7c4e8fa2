using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>A box on its way along a straight line, in pixels. With no size it is a ray.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cast
    {
        readonly TerraceCast raw;

        /// <summary>
        /// From its least corner, its size, how far it goes, and the height at which it does. It passes through what it
        /// starts in, unless it hits from inside.
        /// </summary>
        public Cast(double x, double y, double width, double height, double dx, double dy, int z = 0,
            bool hitsFromInside = false) =>
            raw = new TerraceCast
            {
                x = x, y = y, width = width, height = height, dx = dx, dy = dy, z = z,
                flags = hitsFromInside ? TERRACE_CAST_HITS_FROM_INSIDE : 0,
            };
    }

    /// <summary>What a cast met.</summary>
    [Wraps("CastHit")]
    public readonly partial struct CastHit { }
}
