using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    // From a point of the screen to the goal of a path.
    internal sealed partial class Roster
    {
        readonly List<Place> places = new List<Place>();

        public static Filter Standing(uint mask, BodyId except = default) =>
            new Filter(Kinds.Blockers | Kinds.OneWays | Kinds.Stairs, mask, except);

        /// <summary>
        /// Heads for the middle of the cell where a floor is drawn at a pixel: on this level, or else the nearest
        /// floor.
        /// </summary>
        public bool FindPath(Binding walker, GridId grid, Vec3 pixel, int? level, Route route)
        {
            Box3 cells = World.Bounds(grid);
            Vec3 cell = World.CellSize(grid), size = World.Bounds(walker.Id).Size;
            if (!TryFindFloor(walker, level, ref pixel)) return false;
            if (pixel.X < cells.Min.X || pixel.Y < cells.Min.Y || pixel.X >= cells.Max.X || pixel.Y >= cells.Max.Y)
                return false;
            int x = pixel.X - (pixel.X - cells.Min.X) % cell.X, y = pixel.Y - (pixel.Y - cells.Min.Y) % cell.Y;
            // In a side world the body stands on the bottom of the cell.
            int below = View == View.Side ? cell.Y - size.Y : Math.Max(cell.Y - size.Y, 0) / 2;
            var goal = new Vec3(x + Math.Max(cell.X - size.X, 0) / 2, y + below, pixel.Z);
            // On a ramp, the middle of the cell is not as high as the pixel is.
            return World.FindPath(grid, walker.Id, goal, route,
                new PathOptions { HeightTolerance = View == View.TopDown ? LevelHeight - 1 : 0 });
        }

        bool TryFindFloor(Binding walker, int? level, ref Vec3 pixel)
        {
            if (View == View.Side) return true;
            World.Pick(pixel.X, pixel.Y, places, Standing(World.Settings(walker.Id).Mask, walker.Id));
            foreach (Place place in places)
            {
                if (!place.IsStandable || (level ?? place.Level) != place.Level) continue;
                pixel = place.Point;
                return true;
            }
            return false;
        }
    }
}
