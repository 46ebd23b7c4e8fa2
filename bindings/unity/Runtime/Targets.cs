using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>What the components that chase a transform make of it.</summary>
    internal static class Targets
    {
        static readonly List<BodyId> ids = new List<BodyId>();

        /// <summary>Its box in this world, or null if it is only a point.</summary>
        public static TerraceBody BodyOf(Transform target, Roster roster)
        {
            // A hurtbox on the same object may come before the body that it belongs to.
            TerraceBoxBody body = target.TryGetComponent(out TerraceMovable movable) ? movable : null;
            if (body == null) target.TryGetComponent(out body);
            return body != null && body.ReadyToAsk() && body.Roster == roster ? body : null;
        }

        /// <summary>
        /// What to search for, to take a walker to a target, or with none, to the floor that is drawn at a point. With no
        /// Tilemap, the search runs over every grid of the world.
        /// </summary>
        public static (GridId grid, Vec3 goal, PathOptions options) Aim(TerraceMovable walker, TerraceTilemap over,
            Transform target, Vector2 point, int? height = null)
        {
            World world = walker.Roster.World;
            ListGrids(walker, over);
            var options = new PathOptions { Nearest = true, Joined = over == null };
            if (target != null)
            {
                TerraceBody quarry = BodyOf(target, walker.Roster);
                options.Target = quarry != null ? quarry.Binding.Id : default;
                if (quarry != null) return ((GridId)ids[0], world.Position(options.Target), options);
                point = target.position;
            }
            Vec3 pixel = walker.Roster.Units.Holding(point.x, point.y);
            foreach (GridId grid in ids)
            {
                PathGoal goal = world.PathGoal(grid, walker.Binding.Id, pixel.X, pixel.Y, new GoalOptions { Level = height });
                options.HeightTolerance = goal.HeightTolerance;
                if (goal.Exists) return (grid, goal.Point, options);
            }
            // There is no floor there, so the walker heads for the point at its own height.
            Box3 box = world.Bounds(walker.Binding.Id);
            int rise = walker.Roster.View == View.TopDown ? box.Min.Z : 0;
            return ((GridId)ids[0], new Vec3(pixel.X - box.Size.X / 2, pixel.Y + rise - box.Size.Y / 2, box.Min.Z), options);
        }

        static void ListGrids(TerraceMovable walker, TerraceTilemap over)
        {
            World world = walker.Roster.World;
            ids.Clear();
            if (over == null)
            {
                world.Bodies(ids);
                int kept = 0;
                for (int i = 0; i < ids.Count; i++)
                    if (world.Kind(ids[i]) == Kind.Grid && !(walker.BodyOf(ids[i]) is TerraceSolid)) ids[kept++] = ids[i];
                ids.RemoveRange(kept, ids.Count - kept);
            }
            else if (over.world == walker.world) ids.Add(over.id);
            if (ids.Count == 0)
                throw new InvalidOperationException($"{walker.name}: paths need a Terrace Tilemap or a map in its world.");
        }
    }
}
