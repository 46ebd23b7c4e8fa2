using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>What stopped a ray.</summary>
    [Wraps("RayHit")]
    public readonly partial struct RayHit
    {
        /// <summary>Whether anything did.</summary>
        public bool Exists => raw.body != 0;
    }

    /// <summary>A face of a body or cell that is drawn at a point of the screen.</summary>
    [Wraps("Place")]
    public readonly partial struct Place
    {
        /// <summary>Whether nothing nearer hides it.</summary>
        public bool IsVisible => (raw.flags & TERRACE_PLACE_VISIBLE) != 0;
        /// <summary>Whether it would support a body. That body may still not fit there.</summary>
        public bool IsStandable => (raw.flags & TERRACE_PLACE_STANDABLE) != 0;
    }

    /// <summary>The highest floor under a body.</summary>
    [Wraps("Floor")]
    public readonly partial struct Floor
    {
        /// <summary>Whether there is one.</summary>
        public bool Exists => raw.body != 0;
    }

    /// <summary>The piece of a body's shadow that lies on one floor.</summary>
    [Wraps("Shadow")]
    public readonly partial struct ShadowPiece { }
}
