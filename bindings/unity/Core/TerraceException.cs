using System;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>
    /// The library refused a call, and left the world as it was. The message names the argument and the cause.
    /// </summary>
    public sealed class TerraceException : Exception
    {
        internal TerraceException(ErrorKind kind, string message) : base(message) => Kind = kind;

        /// <summary>What sort of thing went wrong.</summary>
        public ErrorKind Kind { get; }

        /// <summary>The name of the file that a map needs, if that is what went wrong, and otherwise null.</summary>
        public string MissingFile { get; private set; }

        internal static void Check(int status)
        {
            if (status != TERRACE_OK) throw Last(status);
        }

        internal static unsafe TerraceException Last(int status) =>
            new TerraceException((ErrorKind)status, Utf8.Read(terrace_last_error()))
            {
                MissingFile = status == TERRACE_MISSING_FILE ? Utf8.Read(terrace_last_missing_file()) : null,
            };
    }
}
