using System;
using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>All of a shape but its boxes.</summary>
    [Wraps("Shape")]
    public readonly partial struct Shape
    {
        /// <summary>The game's own number, reported with hits and events.</summary>
        public uint Tag => raw.tag;
    }

    /// <summary>What one cell of a top-down column holds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ColumnSpace : IEquatable<ColumnSpace>
    {
        readonly uint code;

        ColumnSpace(uint code) => this.code = code;

        /// <summary>Nothing.</summary>
        public static ColumnSpace None => new ColumnSpace(TERRACE_SPACE_NONE);
        /// <summary>The full cell.</summary>
        public static ColumnSpace Solid => new ColumnSpace(TERRACE_SPACE_SOLID);
        /// <summary>A ladder that fills the cell.</summary>
        public static ColumnSpace Ladder => new ColumnSpace(TERRACE_SPACE_LADDER);

        /// <summary>The way that it rises, if this is a ramp.</summary>
        public Dir Rises =>
            code >= TERRACE_SPACE_RAMP && code < TERRACE_SPACE_SHAPE ? (Dir)(code - TERRACE_SPACE_RAMP) : Dir.None;
        /// <summary>Its shape, if this is none of the named spaces.</summary>
        public ShapeId? Shape =>
            code < TERRACE_SPACE_SHAPE ? (ShapeId?)null : new ShapeId((ushort)(code - TERRACE_SPACE_SHAPE));

        /// <summary>A ramp from the bottom of the cell to its top.</summary>
        public static ColumnSpace Ramp(Dir rises) => new ColumnSpace(TERRACE_SPACE_RAMP + (byte)rises);
        /// <summary>Any other shape.</summary>
        public static ColumnSpace Of(ShapeId shape) => new ColumnSpace(TERRACE_SPACE_SHAPE + shape.Value);

        /// <summary>Whether they hold the same.</summary>
        public static bool operator ==(ColumnSpace a, ColumnSpace b) => a.code == b.code;
        /// <summary>Whether they differ.</summary>
        public static bool operator !=(ColumnSpace a, ColumnSpace b) => a.code != b.code;

        /// <inheritdoc/>
        public bool Equals(ColumnSpace other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is ColumnSpace other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => (int)code;
    }
}
