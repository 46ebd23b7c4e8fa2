using System;
using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>A half-open rectangle of the screen, in the world's pixels: no camera has moved or scaled it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PixelRect
    {
        /// <summary>Its top left corner and its size.</summary>
        public readonly int X, Y, Width, Height;

        /// <summary>A rectangle from its top left corner.</summary>
        public PixelRect(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y}, {Width}, {Height})";

        internal static PixelRect From(TerraceRect raw) => new PixelRect(raw.x, raw.y, raw.width, raw.height);
    }

    /// <summary>Something to draw, for <see cref="World.SortSprites"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SpriteBox
    {
        /// <summary>The box that it fills in the world. A size may be 0, as the height of a rug is.</summary>
        public readonly Box3 Bounds;
        /// <summary>The pixels that its picture covers.</summary>
        public readonly PixelRect Screen;

        /// <summary>A sprite from its box and its rectangle.</summary>
        public SpriteBox(Box3 bounds, PixelRect screen) => (Bounds, Screen) = (bounds, screen);
    }

    /// <summary>Where a sort broke a cycle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cycle
    {
        readonly TerraceCycle raw;

        /// <summary>The index of a sprite that is behind the other, yet is drawn after it.</summary>
        public int Behind => (int)raw.behind;
        /// <summary>The index of the other.</summary>
        public int Before => (int)raw.before;
    }

    /// <summary>One rectangle of a picture of the world.</summary>
    [Wraps("DebugRect")]
    public readonly partial struct DebugRect
    {
        /// <summary>Where to paint it.</summary>
        public PixelRect Rect => PixelRect.From(raw.rect);
        /// <summary>Red in the lowest byte, then green, blue and alpha, not premultiplied.</summary>
        public unsafe uint Color => (uint)(raw.color[0] | raw.color[1] << 8 | raw.color[2] << 16 | raw.color[3] << 24);
    }

    /// <summary>Draw order for art that is sliced by level.</summary>
    public static class Bands
    {
        /// <summary>
        /// 8 * (2 * (level - baseLevel) + upright) + sub. Floors are not upright; walls and bodies are. Sub is from 0 to 7.
        /// It throws if the renderer cannot take the number, which by default has the 16 bits of Unity's sorting order.
        /// </summary>
        public static unsafe int Band(int level, bool upright, int sub = 0, int baseLevel = 0,
            int least = short.MinValue, int most = short.MaxValue)
        {
            int band;
            TerraceException.Check(terrace_band(level, upright ? 1u : 0, (uint)sub, baseLevel, least, most, &band));
            return band;
        }
    }
}
