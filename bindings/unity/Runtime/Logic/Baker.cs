using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    /// <summary>What a <see cref="Baker"/> needs of a tile map. Its cells count right and up.</summary>
    internal interface ITiles
    {
        /// <summary>A box of cells that holds every tile.</summary>
        Box3 Bounds { get; }

        /// <summary>False for a cell that does not collide. A look with no sprite fills its cell.</summary>
        bool TryRead(int x, int y, out TileLook look);

        /// <summary>A sprite's physics outlines, in units from its pivot.</summary>
        List<FloatVec2[]> Outlines(object sprite);

        /// <summary>A sprite's outlines reach out of its cell, where they do not collide.</summary>
        void NoteClipped(object sprite);
    }

    /// <summary>A tile's sprite, and the matrix that takes it to units from the bottom left of its cell.</summary>
    internal struct TileLook
    {
        public object Sprite;
        public (float xx, float xy, float x, float yx, float yy, float y) Matrix;
    }

    /// <summary>Keeps a grid equal to a tile map.</summary>
    internal sealed class Baker
    {
        const int Growth = 16;

        readonly Dictionary<(object, (float, float, float, float, float, float)), ShapeId> shapes =
            new Dictionary<(object, (float, float, float, float, float, float)), ShapeId>();
        readonly ITiles tiles;
        readonly Vec3 cellSize;
        readonly Role role;
        readonly uint tag;
        readonly bool isFloor;
        // The grid's cell (0, 0), counted from the tile map's origin with rows running down.
        Vec3 first;
        ShapeId? full;
        int drawnAbove;

        public Baker(Roster roster, ITiles tiles, float cellWidth, float cellHeight, Role role, uint tag)
        {
            (Roster, this.tiles, this.role, this.tag) = (roster, tiles, role, tag);
            cellSize = new Vec3(roster.Units.CellLength(cellWidth), roster.Units.CellLength(cellHeight),
                roster.LevelHeight);
            isFloor = role == Role.OneWay && roster.View != View.Side;
            first = Covering(tiles.Bounds).Min;
        }

        public Roster Roster { get; }

        /// <summary>From the tile map's origin to the grid's least corner, in pixels.</summary>
        public Vec3 Corner => new Vec3(first.X * cellSize.X, first.Y * cellSize.Y + drawnAbove);

        World World => Roster.World;
        // A top-down floor is the top of the cell under its level. A layered world does that itself.
        int Sunk => isFloor && Roster.View == View.TopDown ? 1 : 0;

        /// <summary>An empty grid that covers the tiles.</summary>
        public BodyDef Define(Vec3 pivot, int level)
        {
            int z = checked((level - Sunk) * cellSize.Z);
            NoteHeight(z);
            return BodyDef.Grid(pivot + Corner + new Vec3(0, 0, z), cellSize, Covering(tiles.Bounds).Size)
                .WithInt(SettingKey.Tag, PackedFirst);
        }

        public void BakeAll(GridId grid)
        {
            shapes.Clear();
            Cover(grid, Covering(tiles.Bounds), 0);
            Vec3 count = World.CellCount(grid);
            var cells = new ShapeId[count.X * count.Y];
            for (int y = 0; y < count.Y; y++)
                for (int x = 0; x < count.X; x++) cells[y * count.X + x] = ShapeOf(TileOf(new Vec3(x, y)));
            World.SetCells(grid, new Box3(default, count), cells);
        }

        public void Bake(GridId grid, int x, int y)
        {
            ShapeId shape = ShapeOf(new Vec3(x, y));
            Vec3 cell = Units.FlipCell(x, y);
            if (shape != ShapeId.Empty) Cover(grid, new Box3(cell, new Vec3(1, 1, 1)), Growth);
            Vec3 inGrid = cell - first, count = World.CellCount(grid);
            if ((uint)inGrid.X < count.X && (uint)inGrid.Y < count.Y) World.SetCell(grid, inGrid, shape);
        }

        /// <summary>The tile map's cell for a cell of the grid.</summary>
        public Vec3 TileOf(Vec3 cell) => Units.FlipCell(first.X + cell.X, first.Y + cell.Y);

        /// <summary>
        /// After a restore, which may have undone growth and dropped shapes from the palette. Returns the level.
        /// </summary>
        public int ReadBack(GridId grid)
        {
            shapes.Clear();
            full = null;
            uint stored = World.Settings(grid).Tag;
            first += new Vec3((short)(stored - first.X), (short)((stored >> 16) - first.Y));
            NoteHeight(World.Position(grid).Z);
            return World.Level(grid) + Sunk;
        }

        // Tiles are painted where their tops appear, which in a top-down world is above where they stand.
        void NoteHeight(int z) => drawnAbove = Roster.View == View.TopDown ? z + cellSize.Z : 0;

        // A grid's own tag is never reported, so it can carry the low bits of the first cell through a snapshot.
        uint PackedFirst => (uint)((ushort)first.X | (ushort)first.Y << 16);

        static Box3 Covering(Box3 tiles)
        {
            var size = new Vec3(Math.Max(tiles.Size.X, 1), Math.Max(tiles.Size.Y, 1), 1);
            return new Box3(Units.FlipCell(tiles.Min.X, tiles.Min.Y + size.Y - 1), size);
        }

        void Cover(GridId grid, Box3 cells, int spare)
        {
            Vec3 count = World.CellCount(grid), low = cells.Min - first, high = cells.Max - first;
            var min = new Vec3(low.X < 0 ? low.X - spare : 0, low.Y < 0 ? low.Y - spare : 0);
            var max = new Vec3(
                high.X > count.X ? high.X + spare : count.X, high.Y > count.Y ? high.Y + spare : count.Y, 1);
            if (max - min == count) return;
            World.ResizeGrid(grid, new Box3(min, max - min));
            first += min;
            World.Settings(grid).Tag = PackedFirst;
        }

        ShapeId ShapeOf(Vec3 tile)
        {
            if (!tiles.TryRead(tile.X, tile.Y, out TileLook look)) return ShapeId.Empty;
            if (look.Sprite == null) return Full();
            if (!shapes.TryGetValue((look.Sprite, look.Matrix), out ShapeId shape))
                shapes[(look.Sprite, look.Matrix)] = shape = Trace(look);
            return shape;
        }

        ShapeId Full() => full ??= World.AddFullShape(role, tag);

        ShapeId Trace(TileLook look)
        {
            var figure = new Figure();
            foreach (FloatVec2[] outline in tiles.Outlines(look.Sprite))
                figure.AddRing(Array.ConvertAll(outline, point => InCell(point, look)));
            figure.EndPolygon();
            if (figure.IsEmpty) return Full();
            var boxes = new List<Box3>();
            foreach (CellBox part in Outlines.CutIntoCells(figure.Boxes(), cellSize))
            {
                if (part.Cell == default) boxes.Add(part.Bounds);
                else tiles.NoteClipped(look.Sprite);
            }
            if (boxes.Contains(new Box3(default, cellSize))) return Full();
            return boxes.Count == 0 ? ShapeId.Empty : World.AddShape(boxes.ToArray(), role, tag);
        }

        FloatVec2 InCell(FloatVec2 point, TileLook look)
        {
            var m = look.Matrix;
            FloatVec3 pixels = Roster.Units.ToPixels(m.xx * point.X + m.xy * point.Y + m.x,
                m.yx * point.X + m.yy * point.Y + m.y);
            return new FloatVec2(pixels.X, pixels.Y + cellSize.Y);
        }
    }
}
