using System;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>
    /// Named files in memory, to load maps from an archive or from assets. No world needs it after the load.
    /// </summary>
    public sealed unsafe class FileSet : IDisposable
    {
        TerraceFileSet* handle;

        /// <summary>An empty set.</summary>
        public FileSet()
        {
            Library.Require();
            TerraceFileSet* made;
            TerraceException.Check(terrace_file_set_new(&made));
            handle = made;
        }

        /// <summary>Frees a set that was never disposed.</summary>
        ~FileSet() => Dispose();

        internal TerraceFileSet* Handle => handle != null ? handle : throw new ObjectDisposedException(nameof(FileSet));

        /// <summary>Copies a file in, replacing any of that name. A name is a path such as "maps/cave.tmx".</summary>
        public void Add(string name, ReadOnlySpan<byte> bytes)
        {
            fixed (byte* text = Utf8.Write(name, nameof(name)), first = bytes)
                TerraceException.Check(terrace_file_set_add(Handle, text, first, (nuint)bytes.Length));
            GC.KeepAlive(this);
        }

        /// <summary>Frees the files. A second call does nothing.</summary>
        public void Dispose()
        {
            if (handle != null) terrace_file_set_free(handle);
            handle = null;
            GC.SuppressFinalize(this);
        }
    }
}
