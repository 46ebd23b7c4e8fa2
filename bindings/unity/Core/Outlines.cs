using System;
using System.Runtime.InteropServices;
using Terrace.Native;

namespace Terrace
{
    /// <summary>A point or a vector in the plane of x and y, such as a corner of an outline.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct FloatVec2
    {
        /// <summary>One coordinate.</summary>
        public float X, Y;

        /// <summary>A point, with y running down.</summary>
        public FloatVec2(float x, float y) => (X, Y) = (x, y);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y})";

        internal static FloatVec2 From(TerracePoint raw) => new FloatVec2(raw.x, raw.y);
    }

    /// <summary>The part of a box that lies in one cell.</summary>
    [Wraps("CellBox")]
    public readonly partial struct CellBox
    {
        /// <summary>Which cell.</summary>
        public Vec3 Cell => Vec3.From(raw.cell);
    }

    /// <summary>Turns figures into the boxes of a shape. A pixel belongs to a figure when its centre does.</summary>
    public static partial class Outlines
    {
        /// <summary>The pixels inside a polygon of three or more points, as upright strips.</summary>
        [Calls("polygon_boxes")]
        public static partial Box3[] PolygonBoxes(ReadOnlySpan<FloatVec2> points);

        /// <summary>The pixels along an open line of two or more points, one pixel thick.</summary>
        [Calls("polyline_boxes")]
        public static partial Box3[] PolylineBoxes(ReadOnlySpan<FloatVec2> points);

        /// <summary>The pixels inside the ellipse that fills a rectangle.</summary>
        [Calls("ellipse_boxes")]
        public static partial Box3[] EllipseBoxes(float x, float y, float width, float height);

        /// <summary>
        /// Cuts a figure's boxes at the edges of cells, in the order of the cells by y and then x. For a one-way, give
        /// its closed face, and only the parts that hold that face are kept.
        /// </summary>
        [Calls("cut_into_cells")]
        public static partial CellBox[] CutIntoCells(ReadOnlySpan<Box3> boxes, Vec3 cellSize, Dir oneWay = Dir.None);

        /// <summary>The boxes of <see cref="World.AddRampShape"/>, for a slope of another role.</summary>
        [Calls("ramp_boxes")]
        public static partial Box3[] RampBoxes(View view, Vec3 cellSize, Dir rises, int low, int high);
    }
}
