using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    /// <summary>Polygons and lines, in pixels from a body's pivot. It keeps its memory, so refilling makes no garbage.</summary>
    internal sealed class Figure
    {
        readonly List<FloatVec2> points = new List<FloatVec2>();
        readonly List<(int first, int count, bool isLine)> parts = new List<(int, int, bool)>();
        int firstOfPart;

        public bool IsEmpty => parts.Count == 0;

        /// <summary>Units and turns bring float noise, which would decide pixels whose centres lie on a slope.</summary>
        public static float Clean(float pixels) => (float)(Math.Round(pixels * 256.0) / 256);

        public void Clear()
        {
            points.Clear();
            parts.Clear();
            firstOfPart = 0;
        }

        /// <summary>Adds an outline to the polygon that <see cref="EndPolygon"/> ends. It may be a hole in another.</summary>
        public void AddRing(IReadOnlyList<FloatVec2> ring)
        {
            if (ring.Count < 3) return;
            // All rings make one polygon. The ways to this one and back cancel out.
            bool isFirst = points.Count == firstOfPart;
            if (!isFirst) points.Add(points[firstOfPart]);
            if (!isFirst) Add(ring[0].X, points[firstOfPart].Y);
            for (int i = 0; i < ring.Count; i++) Add(ring[i].X, ring[i].Y);
            if (isFirst) return;
            Add(ring[0].X, ring[0].Y);
            Add(ring[0].X, points[firstOfPart].Y);
        }

        public void EndPolygon() => End(isLine: false);

        /// <summary>Adds a point, a segment or a convex polygon, grown by a radius.</summary>
        public void AddRounded(List<FloatVec2> corners, int first, int count, float radius)
        {
            double area = 0;
            for (int i = 0; i < count; i++)
                area += (double)Corner(i).X * Corner(i + 1).Y - (double)Corner(i + 1).X * Corner(i).Y;
            int turn = area < 0 ? -1 : 1;
            // An arc's chords then stay within a twentieth of a pixel of it.
            double longest = Math.Min(Math.PI / 8, Math.Sqrt(0.4 / radius));
            for (int i = 0; i < count; i++)
            {
                FloatVec2 at = Corner(turn * i);
                if (radius <= 0)
                {
                    Add(at.X, at.Y);
                    continue;
                }
                double from = Outward(Corner(turn * (i - 1)), at);
                double arc = count == 1 ? 2 * Math.PI : count == 2 ? Math.PI
                    : Math.Abs(Math.IEEERemainder(Outward(at, Corner(turn * (i + 1))) - from, 2 * Math.PI));
                // A multiple of four has points at the top, the bottom and the sides of a circle.
                int chords = 4 * Math.Max(1, (int)Math.Ceiling(arc / longest / 4));
                for (int chord = 0; chord <= chords; chord++)
                {
                    double angle = from + arc * chord / chords;
                    Add((float)(at.X + radius * Math.Cos(angle)), (float)(at.Y + radius * Math.Sin(angle)));
                }
            }
            EndPolygon();

            FloatVec2 Corner(int index) => corners[first + (index % count + count) % count];
            static double Outward(FloatVec2 from, FloatVec2 to) => Math.Atan2(from.X - to.X, to.Y - from.Y);
        }

        /// <summary>Adds an open line, which is one pixel thick unless its radius makes it more.</summary>
        public void AddLine(List<FloatVec2> line, float radius)
        {
            if (radius > 0.5f)
                for (int i = 0; i + 1 < line.Count; i++) AddRounded(line, i, 2, radius);
            else if (line.Count > 1)
            {
                foreach (FloatVec2 point in line) Add(point.X, point.Y);
                End(isLine: true);
            }
        }

        /// <summary>An FNV-1a hash of its points. It goes into snapshots, so it is the same in every run.</summary>
        public uint Digest()
        {
            uint digest = 2166136261;
            foreach (FloatVec2 point in points) digest = Mix(Mix(digest, point.X), point.Y);
            return digest;

            static uint Mix(uint hash, float pixels) => unchecked((hash ^ (uint)(long)(pixels * 256)) * 16777619);
        }

        /// <summary>The box round it. It keeps its size wherever it lies, and its bottom rounds as a floor's top does.</summary>
        public Box3 Bounds()
        {
            float left = float.MaxValue, top = float.MaxValue, right = float.MinValue, bottom = float.MinValue;
            foreach (FloatVec2 point in points)
                (left, top, right, bottom) = (Math.Min(left, point.X), Math.Min(top, point.Y),
                    Math.Max(right, point.X), Math.Max(bottom, point.Y));
            int width = Math.Max(Round(right - left), 1), height = Math.Max(Round(bottom - top), 1);
            return Box3.Rect(Round(left), Round(bottom) - height, width, height);

            static int Round(float pixels) => Math.Abs(pixels) <= Limits.Space ? (int)Math.Floor(pixels + 0.5)
                : throw new InvalidOperationException($"Its colliders reach {pixels} px, which is outside space.");
        }

        /// <summary>The pixels whose centres it holds.</summary>
        public Box3[] Boxes()
        {
            var boxes = new List<Box3>();
            FloatVec2[] all = points.ToArray();
            foreach ((int first, int count, bool isLine) in parts)
                boxes.AddRange(isLine
                    ? Outlines.PolylineBoxes(all.AsSpan(first, count)) : Outlines.PolygonBoxes(all.AsSpan(first, count)));
            return boxes.ToArray();
        }

        void Add(float x, float y) => points.Add(new FloatVec2(Clean(x), Clean(y)));

        void End(bool isLine)
        {
            int count = points.Count - firstOfPart;
            if (count >= (isLine ? 2 : 3)) parts.Add((firstOfPart, count, isLine));
            else points.RemoveRange(firstOfPart, count);
            firstOfPart = points.Count;
        }
    }
}
