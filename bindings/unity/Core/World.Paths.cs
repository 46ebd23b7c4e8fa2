using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Finds the cheapest path for an actor or pushable, over the cells of a grid, to a position of its least corner.
        /// Every blocker counts, not only the grid. If there is none, it empties the route and returns false.
        /// </summary>
        public bool FindPath(GridId grid, BodyId body, Vec3 goal, Route route, PathOptions options = default)
        {
            if (route == null) throw new ArgumentNullException(nameof(route));
            TerraceSearchOptions raw = options.ToRaw();
            TerracePathResult result;
            Scratch room = Scratch.Current;
            while (Grew<Vec3>(room,
                terrace_path_search(Handle, grid.Value, body.Value, (TerraceVec*)&goal, &raw, &result,
                (TerraceVec*)room.Items, room.Room<Vec3>(), room.Count))) { }
            ReadOnlySpan<Vec3> points = room.Written<Vec3>();
            if (route.Buffer.Length < points.Length) route.Buffer = new Vec3[2 * points.Length];
            points.CopyTo(route.Buffer);
            // A chase finds a new path before the last has ended, and would lose a fraction of a pixel each time.
            route.Follower = new TerraceFollower { spare = route.Next < route.Count ? route.Follower.spare : 0 };
            (route.Count, route.Cost) = (points.Length, points.IsEmpty ? 0 : result.cost);
            route.Shortfall = (Shortfall)result.shortfall;
            return !points.IsEmpty;
        }

        /// <summary>
        /// Lists the points of that path with the default options, for a game that moves along it itself. 0 means no
        /// path.
        /// </summary>
        [Calls("path_find")]
        public partial int FindPath(GridId grid, BodyId body, Vec3 goal, List<Vec3> results);

        /// <summary>
        /// The goal that takes a body to the cell where a floor is drawn at a pixel of the screen, as for a click. In a
        /// side world it is the bottom of the cell under the pixel.
        /// </summary>
        public PathGoal PathGoal(GridId grid, BodyId body, int x, int y, GoalOptions options = default)
        {
            uint flags = (options.Corner ? TERRACE_GOAL_CORNER : 0)
                | (options.Level.HasValue ? TERRACE_GOAL_ON_LEVEL : 0);
            PathGoal result;
            Check(terrace_path_goal(Handle, grid.Value, body.Value, x, y, flags, options.Level ?? 0,
                (TerracePathGoal*)&result));
            return result;
        }

        /// <summary>
        /// Takes a body up to a distance in pixels further along a route, by real moves. Call it each frame.
        /// </summary>
        public Progress FollowPath(BodyId body, Route route, float distance)
        {
            if (route == null) throw new ArgumentNullException(nameof(route));
            uint progress;
            fixed (Vec3* points = route.Buffer)
            fixed (TerraceFollower* follower = &route.Follower)
                Check(terrace_path_follow(Handle, body.Value, (TerraceVec*)points, (nuint)route.Count, follower,
                    distance, &progress));
            return (Progress)progress;
        }
    }
}
