using System;
using System.Linq;

namespace Terrace.Logic
{
    /// <summary>A figure's pixels, as the grid that stands for a solid that is no box.</summary>
    internal sealed class Tracing
    {
        const int Cell = 32;

        readonly Box3[] boxes;

        /// <summary>The boxes count from the pivot, and there is at least one.</summary>
        public Tracing(Box3[] fromPivot)
        {
            var min = new Vec3(fromPivot.Min(box => box.Min.X), fromPivot.Min(box => box.Min.Y));
            Bounds = new Box3(min, new Vec3(fromPivot.Max(box => box.Max.X), fromPivot.Max(box => box.Max.Y), 1) - min);
            boxes = Array.ConvertAll(fromPivot, box => new Box3(box.Min - min, box.Size));
        }

        /// <summary>The box round its pixels, from the pivot.</summary>
        public Box3 Bounds { get; }
        public bool IsBox => boxes.Length == 1;

        public BodyDef Define(Vec3 origin, int sizeZ) => BodyDef.Grid(origin, new Vec3(Cell, Cell, sizeZ),
            new Vec3((Bounds.Size.X + Cell - 1) / Cell, (Bounds.Size.Y + Cell - 1) / Cell, 1));

        public void Fill(World world, GridId grid, Dir oneWay, uint tag)
        {
            Role role = oneWay == Dir.None ? Role.Solid : Role.OneWay;
            foreach (IGrouping<Vec3, Box3> cell in Outlines.CutIntoCells(boxes, world.CellSize(grid), oneWay)
                .GroupBy(part => part.Cell, part => part.Bounds))
                world.SetCell(grid, cell.Key, world.AddShape(cell.ToArray(), role, tag, oneWay));
        }
    }
}
