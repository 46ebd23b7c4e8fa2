using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>
    /// Holds bodies and moves them, in whole pixels, with y running down. One thread uses a world at a time.
    /// A call that fails throws a <see cref="TerraceException"/> and leaves the world as it was.
    /// A call that takes a list replaces its contents and returns their number.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        TerraceWorld* handle;

        /// <summary>An empty world. A top-down or layered one starts with its <see cref="Ground"/>.</summary>
        public World(View view = View.Side)
        {
            Library.Require();
            TerraceWorld* made;
            Check(terrace_world_new((uint)view, &made));
            handle = made;
        }

        World(TerraceWorld* made) => handle = made;

        /// <summary>Frees a world that was never disposed.</summary>
        ~World() => Free();

        /// <summary>Whether <see cref="Dispose"/> was called. Every other member then throws.</summary>
        public bool IsDisposed => handle == null;

        /// <summary>The view that the world was made with.</summary>
        public View View
        {
            get
            {
                uint view;
                Check(terrace_view(Handle, &view));
                return (View)view;
            }
        }

        /// <summary>
        /// The solid that fills everything below z = 0. It is none in a side world, or once it is removed.
        /// </summary>
        public BodyId Ground
        {
            get
            {
                BodyId ground;
                Check(terrace_ground(Handle, (ulong*)&ground));
                return ground;
            }
        }

        internal TerraceWorld* Handle
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get
            {
                if (handle == null) ThrowDisposed();
                return handle;
            }
        }

        /// <summary>Frees the world and all that is in it. A second call does nothing.</summary>
        public void Dispose()
        {
            Free();
            GC.SuppressFinalize(this);
        }

        /// <summary>A new world with the same ids and waiting events, and no event handlers.</summary>
        public World Clone()
        {
            TerraceWorld* made;
            Check(terrace_world_clone(Handle, &made));
            return new World(made);
        }

        /// <summary>
        /// Becomes a copy of a world of the same view. This is the fast way to save and restore for rollback.
        /// </summary>
        public void CopyFrom(World source)
        {
            Check(terrace_world_copy(Handle, (source ?? throw new ArgumentNullException(nameof(source))).Handle));
            GC.KeepAlive(source);
        }

        /// <summary>
        /// The world as bytes that every later release can restore, on any platform. Waiting events are left out.
        /// </summary>
        [Calls("snapshot_save")]
        public partial byte[] SaveSnapshot();

        /// <summary>
        /// Saves into a buffer, which is replaced if it is null or too short, and returns the length.
        /// </summary>
        public int SaveSnapshot(ref byte[] buffer)
        {
            while (true)
            {
                nuint count, capacity = (nuint)(buffer?.Length ?? 0);
                int status;
                fixed (byte* bytes = buffer) status = terrace_snapshot_save(Handle, bytes, capacity, &count);
                if (status != TERRACE_SHORT_BUFFER) Check(status);
                if (count <= capacity) return (int)count;
                buffer = new byte[count + count / 4];
            }
        }

        /// <summary>
        /// Goes back to a snapshot of the same view. Ids made since the save end, and will be handed out again.
        /// </summary>
        [Calls("snapshot_restore")]
        public partial void RestoreSnapshot(ReadOnlySpan<byte> snapshot);

        /// <summary>A new world from a snapshot of any view.</summary>
        public static World FromSnapshot(ReadOnlySpan<byte> snapshot)
        {
            Library.Require();
            TerraceWorld* made;
            fixed (byte* bytes = snapshot)
                TerraceException.Check(terrace_world_from_snapshot(bytes, (nuint)snapshot.Length, &made));
            return new World(made);
        }

        /// <summary>
        /// A hash of all that a snapshot holds, less user data. Within one release it is the same on every platform.
        /// </summary>
        [Calls("checksum")]
        public partial ulong Checksum();

        void Free()
        {
            if (handle != null) terrace_world_free(handle);
            handle = null;
        }

        // Every native call ends here or in Grew, which keeps the finalizer from freeing the world under it.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        void Check(int status)
        {
            if (status != TERRACE_OK) TerraceException.Check(status);
            GC.KeepAlive(this);
        }

        bool Grew<T>(Scratch room, int status, List<T> results) where T : unmanaged
        {
            GC.KeepAlive(this);
            return room.Grew(status, results);
        }

        bool Grew<T>(Scratch room, int status) where T : unmanaged
        {
            GC.KeepAlive(this);
            return room.Grew<T>(status);
        }

        // No room is an ordinary outcome in a game, and so must not cost an exception.
        bool HadRoom(int status)
        {
            if (status == TERRACE_NO_ROOM) return false;
            Check(status);
            return true;
        }

        static void RequireLength(string name, int length, int wanted)
        {
            if (length != wanted)
                throw new TerraceException(ErrorKind.InvalidArgument,
                    $"{name}: its length is {length}, and must be {wanted}");
        }

        static void ThrowDisposed() => throw new ObjectDisposedException(nameof(World));
    }
}
