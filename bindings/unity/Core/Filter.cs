using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>What a query looks for. The default value finds blockers on every layer.</summary>
    public readonly struct Filter
    {
        /// <summary>The mask that has every layer.</summary>
        public const uint AllLayers = TERRACE_ALL_LAYERS;

        // Stored as differences from the default.
        readonly Kinds changedKinds;
        readonly uint skippedLayers;

        /// <summary>
        /// Finds these kinds on the layers in a mask, leaving one body out, such as the one that asks.
        /// </summary>
        public Filter(Kinds kinds, uint mask = AllLayers, BodyId except = default) =>
            (changedKinds, skippedLayers, Except) = (kinds ^ Kinds.Blockers, ~mask, except);

        /// <summary>The sorts of thing to find.</summary>
        public Kinds Kinds => changedKinds ^ Kinds.Blockers;
        /// <summary>A body counts if its layer shares a bit with this.</summary>
        public uint Mask => ~skippedLayers;
        /// <summary>A body to leave out.</summary>
        public BodyId Except { get; }

        /// <summary>Finds these kinds on every layer.</summary>
        public static implicit operator Filter(Kinds kinds) => new Filter(kinds);

        internal TerraceFilter ToRaw(uint? tag) => new TerraceFilter
        {
            kinds = (uint)Kinds,
            mask = Mask,
            except = Except.Value,
            flags = tag.HasValue ? TERRACE_FILTER_TAG : 0,
            tag = tag ?? 0,
        };
    }

    /// <summary>A body or a cell that a query found.</summary>
    [Wraps("Found")]
    public readonly partial struct Found
    {
        /// <summary>Whether anything was found.</summary>
        public bool Exists => raw.body != 0;

        internal static Vec3? CellOf(TerraceVec cell, uint flags) =>
            (flags & TERRACE_HAS_CELL) == 0 ? (Vec3?)null : Vec3.From(cell);
    }
}
