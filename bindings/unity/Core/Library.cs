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
}
