using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>Adds a grid of empty cells, whose cell (0, 0, 0) has its least corner at the origin.</summary>
        public GridId AddGrid(Vec3 origin, Vec3 cellSize, Vec3 cellCount)
        {
            GridId result;
            Check(terrace_grid_new(Handle, (TerraceVec*)&origin, (TerraceVec*)&cellSize, (TerraceVec*)&cellCount,
                (ulong*)&result));
            return result;
        }

        /// <summary>The size of a grid's cells, in pixels.</summary>
        public Vec3 CellSize(GridId grid)
        {
            Vec3 result;
            Check(terrace_grid_cell_size(Handle, grid.Value, (TerraceVec*)&result));
            return result;
        }

        /// <summary>How many cells a grid has on each axis.</summary>
        public Vec3 CellCount(GridId grid)
        {
            Vec3 result;
            Check(terrace_grid_cell_count(Handle, grid.Value, (TerraceVec*)&result));
            return result;
        }

        /// <summary>The shape that a cell holds.</summary>
        public ShapeId Cell(GridId grid, Vec3 cell)
        {
            ShapeId result;
            Check(terrace_grid_get(Handle, grid.Value, (TerraceVec*)&cell, (ushort*)&result));
            return result;
        }

        /// <summary>Puts a shape in a cell. A body that is there stays there.</summary>
        public void SetCell(GridId grid, Vec3 cell, ShapeId shape) =>
            Check(terrace_grid_set(Handle, grid.Value, (TerraceVec*)&cell, shape.Value));

        /// <summary>
        /// Puts a shape in each cell of a box of cells. In the shapes, x counts fastest, then y, then z.
        /// </summary>
        public void SetCells(GridId grid, Box3 cells, ReadOnlySpan<ShapeId> shapes)
        {
            fixed (ShapeId* first = shapes)
                Check(terrace_grid_set_many(Handle, grid.Value, (TerraceBox*)&cells, (ushort*)first,
                    (nuint)shapes.Length));
        }

        /// <summary>Puts one shape in every cell of a box of cells.</summary>
        public void FillCells(GridId grid, Box3 cells, ShapeId shape) =>
            Check(terrace_grid_fill(Handle, grid.Value, (TerraceBox*)&cells, shape.Value));

        /// <summary>
        /// Makes a grid cover another box of cells, whose first becomes cell (0, 0, 0). What it keeps stays in place.
        /// </summary>
        public void ResizeGrid(GridId grid, Box3 cells) =>
            Check(terrace_grid_resize(Handle, grid.Value, (TerraceBox*)&cells));

        /// <summary>Writes a column of a top-down grid, from the bottom up. The cells above are emptied.</summary>
        public void SetColumn(GridId grid, int x, int y, ReadOnlySpan<ColumnSpace> spaces)
        {
            fixed (ColumnSpace* first = spaces)
                Check(terrace_grid_set_column(Handle, grid.Value, x, y, (uint*)first, (nuint)spaces.Length));
        }

        /// <summary>
        /// Lists a column of a top-down grid, from the bottom up to its highest cell that is not empty.
        /// </summary>
        public int Column(GridId grid, int x, int y, List<ColumnSpace> results)
        {
            Scratch room = Scratch.Current;
            while (Grew(room, terrace_grid_column(Handle, grid.Value, x, y,
                (uint*)room.Items, room.Room<ColumnSpace>(), room.Count), results)) { }
            return results.Count;
        }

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
        public ShapeId AddRampShape(Vec3 cellSize, Dir rises, int low, int high, uint tag = 0)
        {
            ShapeId result;
            Check(terrace_shape_new_ramp(Handle, (TerraceVec*)&cellSize, (uint)rises, low, high, tag,
                (ushort*)&result));
            return result;
        }

        /// <summary>The role, face and tag of a shape.</summary>
        public Shape Shape(ShapeId shape)
        {
            Shape result;
            Check(terrace_shape_get(Handle, shape.Value, (TerraceShape*)&result));
            return result;
        }

        /// <summary>Lists the boxes of a shape.</summary>
        public int ShapeBoxes(ShapeId shape, List<Box3> results)
        {
            Scratch room = Scratch.Current;
            while (Grew(room, terrace_shape_boxes(Handle, shape.Value,
                (TerraceBox*)room.Items, room.Room<Box3>(), room.Count), results)) { }
            return results.Count;
        }
    }
}
