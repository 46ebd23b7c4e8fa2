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

    /// <summary>The sorts of failure. Later releases may add more.</summary>
    public enum ErrorKind
    {
        /// <summary>An argument makes no sense: NaN, an empty size, a cell outside its grid.</summary>
        InvalidArgument = TERRACE_INVALID_ARGUMENT,
        /// <summary>The id was removed, or never belonged to this world.</summary>
        StaleId = TERRACE_STALE_ID,
        /// <summary>The call does not apply to this kind of body, or to this view.</summary>
        WrongKind = TERRACE_WRONG_KIND,
        /// <summary>A limit would be passed.</summary>
        Limit = TERRACE_LIMIT,
        /// <summary>The body does not fit where it was asked to be.</summary>
        NoRoom = TERRACE_NO_ROOM,
        /// <summary>Memory ran out.</summary>
        OutOfMemory = TERRACE_OUT_OF_MEMORY,
        /// <summary>A file that a map needs could not be read. MissingFile names it.</summary>
        MissingFile = TERRACE_MISSING_FILE,
        /// <summary>A map file or its rules are damaged.</summary>
        BadMap = TERRACE_BAD_MAP,
        /// <summary>A snapshot is damaged, cut short or from a newer release.</summary>
        BadSnapshot = TERRACE_BAD_SNAPSHOT,
        /// <summary>The native library leaves the feature out, or is older than this assembly.</summary>
        Unsupported = TERRACE_UNSUPPORTED,
        /// <summary>A path search used up its budget of nodes.</summary>
        OverBudget = TERRACE_OVER_BUDGET,
        /// <summary>A fault in the library was caught. The world is now poisoned.</summary>
        Panic = TERRACE_PANIC,
        /// <summary>An earlier call panicked. Dispose of the world, or restore it.</summary>
        Poisoned = TERRACE_POISONED,
    }
}
