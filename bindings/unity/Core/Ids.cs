using System;
using System.Runtime.InteropServices;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>Names a body in one world and its copies. The default value names none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct BodyId : IEquatable<BodyId>
    {
        /// <summary>The number that the C ABI uses, for a save file or the network.</summary>
        public readonly ulong Value;

        /// <summary>The id with this number.</summary>
        public BodyId(ulong value) => Value = value;

        /// <summary>Whether this is the default value.</summary>
        public bool IsNone => Value == 0;

        /// <summary>Whether the numbers are equal.</summary>
        public static bool operator ==(BodyId a, BodyId b) => a.Value == b.Value;
        /// <summary>Whether the numbers differ.</summary>
        public static bool operator !=(BodyId a, BodyId b) => a.Value != b.Value;

        /// <inheritdoc/>
        public bool Equals(BodyId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is BodyId other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => Value.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => $"body {Value}";
    }

    /// <summary>Names a grid, which is also a body.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct GridId : IEquatable<GridId>
    {
        /// <summary>The number that the C ABI uses, for a save file or the network.</summary>
        public readonly ulong Value;

        /// <summary>The id with this number.</summary>
        public GridId(ulong value) => Value = value;

        /// <summary>The grid as a body.</summary>
        public static implicit operator BodyId(GridId grid) => new BodyId(grid.Value);
        /// <summary>A body as a grid. Calls that need a grid throw if it is none.</summary>
        public static explicit operator GridId(BodyId body) => new GridId(body.Value);

        /// <summary>Whether the numbers are equal.</summary>
        public static bool operator ==(GridId a, GridId b) => a.Value == b.Value;
        /// <summary>Whether the numbers differ.</summary>
        public static bool operator !=(GridId a, GridId b) => a.Value != b.Value;

        /// <inheritdoc/>
        public bool Equals(GridId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is GridId other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => Value.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => $"grid {Value}";
    }

    /// <summary>Names a loaded map: a group of bodies.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct MapId : IEquatable<MapId>
    {
        /// <summary>The number that the C ABI uses, for a save file or the network.</summary>
        public readonly ulong Value;

        /// <summary>The id with this number.</summary>
        public MapId(ulong value) => Value = value;

        /// <summary>The map's id, for the calls that take any: remove, bounds, kind and user data.</summary>
        public static implicit operator BodyId(MapId map) => new BodyId(map.Value);
        /// <summary>An id as a map. Calls that need a map throw if it is none.</summary>
        public static explicit operator MapId(BodyId id) => new MapId(id.Value);

        /// <summary>Whether the numbers are equal.</summary>
        public static bool operator ==(MapId a, MapId b) => a.Value == b.Value;
        /// <summary>Whether the numbers differ.</summary>
        public static bool operator !=(MapId a, MapId b) => a.Value != b.Value;

        /// <inheritdoc/>
        public bool Equals(MapId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is MapId other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => Value.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => $"map {Value}";
    }

    /// <summary>Names a shape in a world's palette.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ShapeId : IEquatable<ShapeId>
    {
        /// <summary>The number that the C ABI uses, for a save file or the network.</summary>
        public readonly ushort Value;

        /// <summary>The id with this number.</summary>
        public ShapeId(ushort value) => Value = value;

        /// <summary>The shape that holds nothing.</summary>
        public static ShapeId Empty => new ShapeId(TERRACE_SHAPE_EMPTY);
        /// <summary>The solid shape that fills its cell, with tag 0.</summary>
        public static ShapeId Full => new ShapeId(TERRACE_SHAPE_FULL);

        /// <summary>Whether the numbers are equal.</summary>
        public static bool operator ==(ShapeId a, ShapeId b) => a.Value == b.Value;
        /// <summary>Whether the numbers differ.</summary>
        public static bool operator !=(ShapeId a, ShapeId b) => a.Value != b.Value;

        /// <inheritdoc/>
        public bool Equals(ShapeId other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is ShapeId other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => Value.GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => $"shape {Value}";
    }
}
