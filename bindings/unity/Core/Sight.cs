using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>What stopped a ray.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RayHit
    {
        readonly TerraceRayHit raw;

        /// <summary>Whether anything did.</summary>
        public bool Exists => raw.body != 0;
        /// <summary>The body or grid.</summary>
        public BodyId Body => new BodyId(raw.body);
        /// <summary>The cell, if the body is a grid.</summary>
        public Vec3? Cell => Found.CellOf(raw.cell, raw.flags);
        /// <summary>The tag of the cell's shape, or else of the body.</summary>
        public uint Tag => raw.tag;
        /// <summary>The first pixel of the ray that is inside it.</summary>
        public Vec3 Point => Vec3.From(raw.point);
        /// <summary>The pixel before that, or the same if the ray starts inside.</summary>
        public Vec3 LastFree => Vec3.From(raw.last_free);
        /// <summary>The face that the ray went in by, or none if it starts inside.</summary>
        public Dir Face => (Dir)raw.face;
        /// <summary>How far along the segment that face is, from 0 to 1.</summary>
        public float Fraction => raw.fraction;
    }

    /// <summary>A face of a body or cell that is drawn at a point of the screen.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Place
    {
        readonly TerracePlace raw;

        /// <summary>The body or grid.</summary>
        public BodyId Body => new BodyId(raw.body);
        /// <summary>The cell, if the body is a grid.</summary>
        public Vec3? Cell => Found.CellOf(raw.cell, raw.flags);
        /// <summary>The tag of the cell's shape, or else of the body.</summary>
        public uint Tag => raw.tag;
        /// <summary>
        /// The pixel that touches the face from outside. On a top it has the z of a body that stands there.
        /// </summary>
        public Vec3 Point => Vec3.From(raw.point);
        /// <summary>+y for a front in a top-down world, else +z.</summary>
        public Dir Face => (Dir)raw.face;
        /// <summary>The level of the point.</summary>
        public int Level => raw.level;
        /// <summary>Whether nothing nearer hides it.</summary>
        public bool IsVisible => (raw.flags & TERRACE_PLACE_VISIBLE) != 0;
        /// <summary>Whether it would support a body. That body may still not fit there.</summary>
        public bool IsStandable => (raw.flags & TERRACE_PLACE_STANDABLE) != 0;
    }

    /// <summary>The highest floor under a body.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Floor
    {
        readonly TerraceFloor raw;

        /// <summary>Whether there is one.</summary>
        public bool Exists => raw.body != 0;
        /// <summary>The body or grid.</summary>
        public BodyId Body => new BodyId(raw.body);
        /// <summary>The cell, if the body is a grid.</summary>
        public Vec3? Cell => Found.CellOf(raw.cell, raw.flags);
        /// <summary>The tag of the cell's shape, or else of the body.</summary>
        public uint Tag => raw.tag;
        /// <summary>Where its top is: a z, or a y in a side world.</summary>
        public int Top => raw.top;
        /// <summary>The level of a body that stands on it.</summary>
        public int Level => raw.level;
        /// <summary>Pixels below the body, which stands on it if this is 0.</summary>
        public int Distance => raw.distance;
    }

    /// <summary>The piece of a body's shadow that lies on one floor.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ShadowPiece
    {
        readonly TerraceShadow raw;

        /// <summary>What it lies on.</summary>
        public BodyId Body => new BodyId(raw.body);
        /// <summary>Where it lies. The box is flat.</summary>
        public Box3 Bounds => Box3.From(raw.bounds);
        /// <summary>Where to draw it.</summary>
        public PixelRect Screen => PixelRect.From(raw.screen);
        /// <summary>Pixels below the body that casts it.</summary>
        public int Distance => raw.distance;
    }
}
