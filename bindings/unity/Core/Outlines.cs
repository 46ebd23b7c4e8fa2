using System;
using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>A corner of an outline, in pixels.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct FloatVec2
    {
        /// <summary>One coordinate.</summary>
        public float X, Y;

        /// <summary>A point, with y running down.</summary>
        public FloatVec2(float x, float y) => (X, Y) = (x, y);
    }

    /// <summary>The part of a box that lies in one cell.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CellBox
    {
        readonly TerraceCellBox raw;

        /// <summary>Which cell.</summary>
        public Vec3 Cell => Vec3.From(raw.cell);
        /// <summary>The part, from the cell's corner. It is as tall as the cell.</summary>
        public Box3 Bounds => Box3.From(raw.bounds);
    }

    /// <summary>Turns figures into the boxes of a shape. A pixel belongs to a figure when its centre does.</summary>
    public static unsafe class Outlines
    {
        /// <summary>The pixels inside a polygon of three or more points, as upright strips.</summary>
        public static Box3[] PolygonBoxes(ReadOnlySpan<FloatVec2> points)
        {
            Scratch room = Scratch.Current;
            fixed (FloatVec2* first = points)
                while (room.Grew<Box3>(terrace_polygon_boxes((TerracePoint*)first, (nuint)points.Length,
                    (TerraceBox*)room.Items, room.Room<Box3>(), room.Count))) { }
            return room.Written<Box3>().ToArray();
        }

        /// <summary>The pixels along an open line of two or more points, one pixel thick.</summary>
        public static Box3[] PolylineBoxes(ReadOnlySpan<FloatVec2> points)
        {
            Scratch room = Scratch.Current;
            fixed (FloatVec2* first = points)
                while (room.Grew<Box3>(terrace_polyline_boxes((TerracePoint*)first, (nuint)points.Length,
                    (TerraceBox*)room.Items, room.Room<Box3>(), room.Count))) { }
            return room.Written<Box3>().ToArray();
        }

        /// <summary>The pixels inside the ellipse that fills a rectangle.</summary>
        public static Box3[] EllipseBoxes(float x, float y, float width, float height)
        {
            Scratch room = Scratch.Current;
            while (room.Grew<Box3>(terrace_ellipse_boxes(x, y, width, height,
                (TerraceBox*)room.Items, room.Room<Box3>(), room.Count))) { }
            return room.Written<Box3>().ToArray();
        }

        /// <summary>
        /// Cuts a figure's boxes at the edges of cells, in the order of the cells by y and then x. For a one-way, give
        /// its closed face, and only the parts that hold that face are kept.
        /// </summary>
        public static CellBox[] CutIntoCells(ReadOnlySpan<Box3> boxes, Vec3 cellSize, Dir oneWay = Dir.None)
        {
            Scratch room = Scratch.Current;
            fixed (Box3* first = boxes)
                while (room.Grew<CellBox>(terrace_cut_into_cells((TerraceBox*)first, (nuint)boxes.Length,
                    (TerraceVec*)&cellSize, (uint)oneWay,
                    (TerraceCellBox*)room.Items, room.Room<CellBox>(), room.Count))) { }
            return room.Written<CellBox>().ToArray();
        }

        /// <summary>The boxes of <see cref="World.AddRampShape"/>, for a slope of another role.</summary>
        public static Box3[] RampBoxes(View view, Vec3 cellSize, Dir rises, int low, int high)
        {
            Scratch room = Scratch.Current;
            while (room.Grew<Box3>(terrace_ramp_boxes((uint)view, (TerraceVec*)&cellSize, (uint)rises, low, high,
                (TerraceBox*)room.Items, room.Room<Box3>(), room.Count))) { }
            return room.Written<Box3>().ToArray();
        }
    }
}
