using System;
using System.Runtime.InteropServices;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>The native library.</summary>
    public static class Library
    {
        /// <summary>The release of the native library that is loaded.</summary>
        public static Version Version => ToVersion(Load());

        // The Unity editor never unloads a native library, so an update can leave an old one in memory.
        internal static void Require() => RequireAtLeast(Load(), GeneratedForRelease);

        internal static void RequireAtLeast(uint loaded, uint needed)
        {
            if (loaded >= needed) return;
            throw new TerraceException(ErrorKind.Unsupported,
                $"Terrace {ToVersion(needed)} found the native library {ToVersion(loaded)}. Update it, and restart the program or the editor.");
        }

        static uint Load()
        {
            try
            {
                return terrace_version();
            }
            catch (Exception error) when (error is DllNotFoundException || error is BadImageFormatException)
            {
                throw new DllNotFoundException(
                    $"Terrace has no native library that loads on {RuntimeInformation.OSDescription.Trim()} for "
                    + $"{RuntimeInformation.ProcessArchitecture}. Install a package whose Plugins folder has one for this "
                    + "platform, or build one with bindings/unity/package, and restart. The sources alone hold none.",
                    error);
            }
        }

        static Version ToVersion(uint release) =>
            new Version((int)(release / 1000000), (int)(release / 1000 % 1000), (int)(release % 1000));
    }
}
