using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>Adds a grid of empty cells, whose cell (0, 0, 0) has its least corner at the origin.</summary>
        [Calls("grid_new")]
        public partial GridId AddGrid(Vec3 origin, Vec3 cellSize, Vec3 cellCount);

        /// <summary>The size of a grid's cells, in pixels.</summary>
        [Calls("grid_cell_size")]
        public partial Vec3 CellSize(GridId grid);

        /// <summary>How many cells a grid has on each axis.</summary>
        [Calls("grid_cell_count")]
        public partial Vec3 CellCount(GridId grid);

        /// <summary>The shape that a cell holds.</summary>
        [Calls("grid_get")]
        public partial ShapeId Cell(GridId grid, Vec3 cell);

        /// <summary>Puts a shape in a cell. A body that is there stays there.</summary>
        [Calls("grid_set")]
        public partial void SetCell(GridId grid, Vec3 cell, ShapeId shape);

        /// <summary>
        /// Puts a shape in each cell of a box of cells. In the shapes, x counts fastest, then y, then z.
        /// </summary>
        [Calls("grid_set_many")]
        public partial void SetCells(GridId grid, Box3 cells, ReadOnlySpan<ShapeId> shapes);

        /// <summary>Puts one shape in every cell of a box of cells.</summary>
        [Calls("grid_fill")]
        public partial void FillCells(GridId grid, Box3 cells, ShapeId shape);

        /// <summary>
        /// Makes a grid cover another box of cells, whose first becomes cell (0, 0, 0). What it keeps stays in place.
        /// </summary>
        [Calls("grid_resize")]
        public partial void ResizeGrid(GridId grid, Box3 cells);

        /// <summary>Writes a column of a top-down grid, from the bottom up. The cells above are emptied.</summary>
        [Calls("grid_set_column")]
        public partial void SetColumn(GridId grid, int x, int y, ReadOnlySpan<ColumnSpace> spaces);

        /// <summary>
        /// Lists a column of a top-down grid, from the bottom up to its highest cell that is not empty.
        /// </summary>
        [Calls("grid_column")]
        public partial int Column(GridId grid, int x, int y, List<ColumnSpace> results);

        /// <summary>
        /// Adds a shape to the palette. Its boxes count from a cell's least corner, and an equal shape gets the same id.
        /// Only a one-way has a face, which is its top if none is given.
        /// </summary>
        public ShapeId AddShape(ReadOnlySpan<Box3> boxes, Role role = Role.Solid, uint tag = 0, Dir face = Dir.None)
        {
            ShapeId result;
            fixed (Box3* first = boxes)
                Check(terrace_shape_new(Handle, (TerraceBox*)first, (nuint)boxes.Length, (uint)role, (uint)face, tag,
                    (ushort*)&result));
            return result;
        }

        /// <summary>Adds a shape that fills a cell of any size.</summary>
        public ShapeId AddFullShape(Role role, uint tag = 0, Dir face = Dir.None)
        {
            ShapeId result;
            Check(terrace_shape_new_full(Handle, (uint)role, (uint)face, tag, (ushort*)&result));
            return result;
        }

        /// <summary>
        /// Adds a solid slope, which rises from low to high pixels above the bottom of a cell of this size.
        /// </summary>
        [Calls("shape_new_ramp")]
        public partial ShapeId AddRampShape(Vec3 cellSize, Dir rises, int low, int high, uint tag = 0);

        /// <summary>The role, face and tag of a shape.</summary>
        [Calls("shape_get")]
        public partial Shape Shape(ShapeId shape);

        /// <summary>Lists the boxes of a shape.</summary>
        [Calls("shape_boxes")]
        public partial int ShapeBoxes(ShapeId shape, List<Box3> results);
    }
}
