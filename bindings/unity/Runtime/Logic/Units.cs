using System;

namespace Terrace.Logic
{
    /// <summary>
    /// The one place where a scene's units, with y up, become the world's pixels, with y down, and back.
    /// </summary>
    internal readonly struct Units
    {
        public Units(float pixelsPerUnit)
        {
            if (!(pixelsPerUnit > 0 && pixelsPerUnit < float.PositiveInfinity))
                throw new ArgumentOutOfRangeException(nameof(pixelsPerUnit),
                    $"Pixels per unit must be above 0, not {pixelsPerUnit}.");
            PixelsPerUnit = pixelsPerUnit;
        }

        public float PixelsPerUnit { get; }

        /// <summary>
        /// From a pivot to the top left corner of a box centred at an offset from it. An odd pixel goes right and up.
        /// </summary>
        public static Vec3 Corner(int width, int height, int offsetX, int offsetY) =>
            new Vec3(offsetX - width / 2, -offsetY - (height - height / 2));

        /// <summary>The inverse of <see cref="Corner"/>.</summary>
        public static (int x, int y) Offset(int width, int height, Vec3 corner) =>
            (corner.X + width / 2, -corner.Y - (height - height / 2));

        /// <summary>
        /// Turns a scene's cell, whose rows count up, into a grid's, whose rows count down, or the reverse.
        /// </summary>
        public static Vec3 FlipCell(int x, int y) => new Vec3(x, -1 - y);

        /// <summary>
        /// The nearest corner of a pixel. Halves go the same way everywhere, so rounding never depends on the place.
        /// </summary>
        public Vec3 Nearest(float x, float y) =>
            new Vec3(Floor(x * (double)PixelsPerUnit + 0.5), -Floor(y * (double)PixelsPerUnit + 0.5));

        /// <summary>The pixel that holds a point.</summary>
        public Vec3 Holding(float x, float y) =>
            FlipCell(Floor(x * (double)PixelsPerUnit), Floor(y * (double)PixelsPerUnit));

        public FloatVec3 ToPixels(float x, float y, float z = 0) =>
            new FloatVec3(x * PixelsPerUnit, -y * PixelsPerUnit, z * PixelsPerUnit);

        // Subtracting from zero avoids the -0 that the Inspector would show.
        public FloatVec3 ToUnits(float x, float y, float z = 0) =>
            new FloatVec3(x / PixelsPerUnit, 0 - y / PixelsPerUnit, z / PixelsPerUnit);

        /// <summary>A cell's width or height in pixels, which must be whole.</summary>
        public int CellLength(float units)
        {
            double pixels = units * (double)PixelsPerUnit, whole = Math.Round(pixels);
            if (whole >= 1 && Math.Abs(pixels - whole) < 0.01) return Floor(whole);
            throw new InvalidOperationException(
                $"A cell of {units} units is {pixels:0.##} pixels. Give the Terrace World the Pixels Per Unit of the tiles' sprites.");
        }

        // The pivot of a body at the edge of space may lie beyond it.
        static int Floor(double pixels) => Math.Abs(pixels) <= 2.0 * Limits.Space
            ? (int)Math.Floor(pixels)
            : throw new ArgumentOutOfRangeException(nameof(pixels), $"{pixels} px is outside space.");
    }
}
