using System;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>The native library.</summary>
    public static class Library
    {
        /// <summary>The release of the native library that is loaded.</summary>
        public static Version Version => ToVersion(terrace_version());

        // The Unity editor never unloads a native library, so an update can leave an old one in memory.
        internal static void Require() => RequireAtLeast(terrace_version(), GeneratedForRelease);

        internal static void RequireAtLeast(uint loaded, uint needed)
        {
            if (loaded >= needed) return;
            throw new TerraceException(ErrorKind.Unsupported,
                $"Terrace {ToVersion(needed)} found the native library {ToVersion(loaded)}. Update it, and restart the program or the editor.");
        }

        static Version ToVersion(uint release) =>
            new Version((int)(release / 1000000), (int)(release / 1000 % 1000), (int)(release % 1000));
    }

    /// <summary>A call that would pass one of these throws, and changes nothing.</summary>
    public static class Limits
    {
        /// <summary>Space runs from minus this to this on each axis, in pixels. Its edge blocks like a wall.</summary>
        public static int Space => TERRACE_MAX_SPACE;
        /// <summary>The longest move on one axis, in pixels.</summary>
        public static int Move => TERRACE_MAX_MOVE;
        /// <summary>The most pixels for climb, snap, nudge and the radius of Unstick.</summary>
        public static int Assist => TERRACE_MAX_ASSIST;
        /// <summary>The most bodies in a world.</summary>
        public static int Bodies => TERRACE_MAX_BODIES;
        /// <summary>The most shapes in a world, the two built-in ones included.</summary>
        public static int Shapes => TERRACE_MAX_SHAPES;
        /// <summary>The most boxes in one shape.</summary>
        public static int ShapeBoxes => TERRACE_MAX_SHAPE_BOXES;
        /// <summary>The most cells in a grid.</summary>
        public static int Cells => TERRACE_MAX_CELLS;
        /// <summary>The most events that wait in the queue.</summary>
        public static int Events => TERRACE_MAX_EVENTS;
        /// <summary>The most bytes in all the files of one map, once unpacked.</summary>
        public static int MapBytes => TERRACE_MAX_MAP_BYTES;
        /// <summary>How deep the files and groups of one map may nest.</summary>
        public static int MapDepth => TERRACE_MAX_MAP_DEPTH;
        /// <summary>The most things that one query lists.</summary>
        public static int Found => TERRACE_MAX_FOUND;
        /// <summary>The greatest height of a level, in pixels.</summary>
        public static int LevelHeight => TERRACE_MAX_LEVEL_HEIGHT;
        /// <summary>The most chunks of 64 by 64 by 1 cells that one call may fill.</summary>
        public static int FilledChunks => TERRACE_MAX_FILLED_CHUNKS;
        /// <summary>The greatest budget of a path search, in nodes.</summary>
        public static int PathNodes => TERRACE_MAX_PATH_NODES;
        /// <summary>The widest and deepest cell of a grid that paths are found over, in pixels.</summary>
        public static int PathCell => TERRACE_MAX_PATH_CELL;
    }
}
