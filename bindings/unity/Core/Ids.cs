using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>Names a body in one world and its copies. The default value names none.</summary>
    public readonly partial struct BodyId
    {
        /// <summary>Whether this is the default value.</summary>
        public bool IsNone => Value == 0;
    }

    /// <summary>Names a grid, which is also a body.</summary>
    public readonly partial struct GridId
    {
        /// <summary>The grid as a body.</summary>
        public static implicit operator BodyId(GridId grid) => new BodyId(grid.Value);
        /// <summary>A body as a grid. Calls that need a grid throw if it is none.</summary>
        public static explicit operator GridId(BodyId body) => new GridId(body.Value);
    }

    /// <summary>Names a loaded map: a group of bodies.</summary>
    public readonly partial struct MapId
    {
        /// <summary>The map's id, for the calls that take any: remove, bounds, kind and user data.</summary>
        public static implicit operator BodyId(MapId map) => new BodyId(map.Value);
        /// <summary>An id as a map. Calls that need a map throw if it is none.</summary>
        public static explicit operator MapId(BodyId id) => new MapId(id.Value);
    }

    /// <summary>Names a shape in a world's palette.</summary>
    public readonly partial struct ShapeId
    {
        /// <summary>The shape that holds nothing.</summary>
        public static ShapeId Empty => new ShapeId(TERRACE_SHAPE_EMPTY);
        /// <summary>The solid shape that fills its cell, with tag 0.</summary>
        public static ShapeId Full => new ShapeId(TERRACE_SHAPE_FULL);
    }
}
