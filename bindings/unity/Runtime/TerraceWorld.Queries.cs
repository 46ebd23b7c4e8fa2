using System.Collections.Generic;
using UnityEngine;

namespace Terrace
{
    // Questions about the scene, in units.
    public sealed partial class TerraceWorld
    {
        readonly List<Found> found = new List<Found>();
        readonly List<CastHit> castHits = new List<CastHit>();
        readonly HashSet<BodyId> listed = new HashSet<BodyId>();

        /// <summary>Lists the floors and faces that are drawn at a point of the scene, nearest first.</summary>
        public int Pick(Vector2 point, List<Place> results, int mask = ~0)
        {
            Vec3 pixel = ToPixel(point);
            var standable = new Filter(Kinds.Blockers | Kinds.OneWays | Kinds.Stairs, (uint)mask);
            return simulation.Pick(pixel.X, pixel.Y, results, standable);
        }

        /// <summary>
        /// Finds the first thing on the line between two points, at a height in levels. A one-way counts only at its closed
        /// face. It may be for one tag only, and may leave out a body, such as the one that the ray starts in.
        /// </summary>
        public bool Linecast(Vector2 from, Vector2 to, out RayContact contact, int mask = ~0,
            Kinds kinds = Kinds.Blockers | Kinds.OneWays, TerraceBody except = null, int? tag = null, int height = 0)
        {
            Filter filter = FilterOf(kinds, mask, except);
            RayHit hit = simulation.Ray(ToPixel(from, height), ToPixel(to, height), out FloatVec3 normal, filter, (uint?)tag);
            contact = !hit.Exists ? default : new RayContact(FindBody(hit.Body), hit,
                ToVector(roster.Units.ToUnits(hit.Point.X + 0.5f, hit.Point.Y + 0.5f)), ToNormal(normal));
            return hit.Exists;
        }

        /// <summary>
        /// Finds the first thing that an upright box meets as it goes so far along a straight line, at a height in levels.
        /// It passes through what it starts in. One-ways, if they are asked for, stop it from every side.
        /// </summary>
        public bool BoxCast(Vector2 centre, Vector2 size, Vector2 motion, out RayContact contact, int mask = ~0,
            Kinds kinds = Kinds.Blockers, TerraceBody except = null, int? tag = null, int height = 0)
        {
            World asked = simulation;
            double scale = roster.Units.PixelsPerUnit;
            var box = new Cast((centre.x - size.x / 2.0) * scale, -(centre.y + size.y / 2.0) * scale, size.x * scale,
                size.y * scale, motion.x * scale, -motion.y * scale, height * roster.LevelHeight);
            contact = default;
            if (asked.Cast(box, castHits, FilterOf(kinds, mask, except), (uint?)tag) == 0) return false;
            CastHit hit = castHits[0];
            contact = new RayContact(FindBody(hit.Body), hit, ToVector(roster.Units.ToUnits((float)hit.X, (float)hit.Y)));
            return true;
        }

        /// <summary>
        /// Replaces the contents of a list with the components that fill part of a box, at a height in levels, and returns
        /// their number.
        /// </summary>
        public int OverlapBox(Vector2 centre, Vector2 size, List<TerraceBody> results, int mask = ~0,
            Kinds kinds = Kinds.Blockers | Kinds.Actors, int? tag = null, int height = 0)
        {
            World asked = simulation;
            Vec3 min = roster.Units.Nearest(centre.x - size.x / 2, centre.y + size.y / 2);
            Vec3 max = roster.Units.Nearest(centre.x + size.x / 2, centre.y - size.y / 2);
            var box = new Box3(min + new Vec3(0, 0, height * roster.LevelHeight),
                max - min + new Vec3(0, 0, roster.LevelHeight));
            var filter = new Filter(kinds, (uint)mask);
            if (tag == null) asked.AllIn(box, found, filter);
            else asked.AllIn(box, found, filter, (uint)tag);
            results.Clear();
            listed.Clear();
            foreach (Found each in found)
                if (listed.Add(each.Body) && FindBody(each.Body) is TerraceBody body) results.Add(body);
            return results.Count;
        }

        Filter FilterOf(Kinds kinds, int mask, TerraceBody except) =>
            new Filter(kinds, (uint)mask, except != null && except.world == this ? except.id : default);
    }
}
