using System;
using System.Runtime.CompilerServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Moves any body along the straight line, where a plain move makes an L, so that it meets what is on its way. It
        /// stops at the first blocked step, or slides on along what it meets. Each axis reports its first hit.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public MoveResult MoveLine(BodyId id, float dx, float dy, float dz = 0, bool slide = false)
        {
            MoveResult result;
            Check(terrace_move_line(Handle, id.Value, dx, dy, dz, LineFlags(slide), (TerraceMove*)&result));
            return result;
        }

        /// <summary>
        /// Moves each body along its line, in order, after checking them all. The results may be left out.
        /// </summary>
        public void MoveLineMany(ReadOnlySpan<BodyId> ids, ReadOnlySpan<FloatVec3> amounts,
            Span<MoveResult> results = default, bool slide = false)
        {
            RequireLength(nameof(amounts), amounts.Length, ids.Length);
            if (!results.IsEmpty) RequireLength(nameof(results), results.Length, ids.Length);
            fixed (BodyId* first = ids)
            fixed (FloatVec3* by = amounts)
            fixed (MoveResult* moves = results)
                Check(terrace_move_line_many(Handle, (ulong*)first, (TerraceFloatVec*)by, (nuint)ids.Length,
                    LineFlags(slide), (TerraceMove*)moves));
        }

        /// <summary>
        /// A box cast: the dry run of <see cref="MoveLine"/>, which heeds only the layers that are also in the mask.
        /// </summary>
        public MoveResult TryMoveLine(BodyId id, float dx, float dy, float dz = 0, bool slide = false,
            uint mask = Filter.AllLayers)
        {
            MoveResult result;
            Check(terrace_try_move_line(Handle, id.Value, dx, dy, dz, LineFlags(slide), mask, (TerraceMove*)&result));
            return result;
        }

        static uint LineFlags(bool slide) => slide ? TERRACE_LINE_SLIDE : 0;
    }
}
