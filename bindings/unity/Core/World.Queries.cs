using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// The first solid, pushable or grid that fills part of a box, or none. One-ways do not count.
        /// </summary>
        public BodyId BlockerIn(Box3 box, uint mask = Filter.AllLayers)
        {
            BodyId result;
            Check(terrace_blocker_in(Handle, (TerraceBox*)&box, mask, (ulong*)&result));
            return result;
        }

        /// <summary>Whether anything that the filter admits fills part of a box.</summary>
        public bool AnyIn(Box3 box, Filter filter = default)
        {
            uint result;
            Check(terrace_any_in(Handle, (TerraceBox*)&box, (uint)filter.Kinds, filter.Mask, filter.Except.Value,
                &result));
            return result != 0;
        }

        /// <summary>The first such thing: of the body created first, the lowest cell by z, y and x.</summary>
        public Found FirstIn(Box3 box, Filter filter = default)
        {
            Found result;
            Check(terrace_first_in(Handle, (TerraceBox*)&box, (uint)filter.Kinds, filter.Mask, filter.Except.Value,
                (TerraceFound*)&result));
            return result;
        }

        /// <summary>Lists every such body and cell, in that order.</summary>
        public int AllIn(Box3 box, List<Found> results, Filter filter = default)
        {
            Scratch room = Scratch.Current;
            while (Grew(room,
                terrace_all_in(Handle, (TerraceBox*)&box, (uint)filter.Kinds, filter.Mask, filter.Except.Value,
                (TerraceFound*)room.Items, room.Room<Found>(), room.Count), results)) { }
            return results.Count;
        }

        /// <summary>Whether anything that the filter admits fills a pixel.</summary>
        public bool AnyAt(Vec3 point, Filter filter = default)
        {
            uint result;
            Check(terrace_any_at(Handle, (TerraceVec*)&point, (uint)filter.Kinds, filter.Mask, filter.Except.Value,
                &result));
            return result != 0;
        }

        /// <summary>The first such thing: of the body created first, the lowest cell by z, y and x.</summary>
        public Found FirstAt(Vec3 point, Filter filter = default)
        {
            Found result;
            Check(terrace_first_at(Handle, (TerraceVec*)&point, (uint)filter.Kinds, filter.Mask, filter.Except.Value,
                (TerraceFound*)&result));
            return result;
        }

        /// <summary>Lists every such body and cell, in that order.</summary>
        public int AllAt(Vec3 point, List<Found> results, Filter filter = default)
        {
            Scratch room = Scratch.Current;
            while (Grew(room,
                terrace_all_at(Handle, (TerraceVec*)&point, (uint)filter.Kinds, filter.Mask, filter.Except.Value,
                (TerraceFound*)room.Items, room.Room<Found>(), room.Count), results)) { }
            return results.Count;
        }

        /// <summary>
        /// The first blocker that a body would overlap at an offset from where it is. One-ways do not count.
        /// </summary>
        public Found BlockerAt(BodyId id, Vec3 offset, uint mask = Filter.AllLayers)
        {
            Found result;
            Check(terrace_blocker_at(Handle, id.Value, (TerraceVec*)&offset, mask, (TerraceFound*)&result));
            return result;
        }

        /// <summary>The index of the first offset at which a body would overlap no blocker, else -1.</summary>
        public int FirstFree(BodyId id, ReadOnlySpan<Vec3> offsets, uint mask = Filter.AllLayers)
        {
            int result;
            fixed (Vec3* first = offsets)
                Check(terrace_first_free(Handle, id.Value, (TerraceVec*)first, (nuint)offsets.Length, mask, &result));
            return result;
        }

        /// <summary>The first blocker that a body stands on, or the first ladder that holds it.</summary>
        public Found Support(BodyId id, uint mask = Filter.AllLayers)
        {
            Found result;
            Check(terrace_support(Handle, id.Value, mask, (TerraceFound*)&result));
            return result;
        }

        /// <summary>The first blocker that is flush against one side of a body, as a wall or a ceiling is.</summary>
        public Found Touching(BodyId id, Dir side, uint mask = Filter.AllLayers)
        {
            Found result;
            Check(terrace_touching(Handle, id.Value, (uint)side, mask, (TerraceFound*)&result));
            return result;
        }

        /// <summary>
        /// The wall on one side of a body, or with no side, on the first that has one. A wall is flush and would stop a
        /// step, so it is not a slope that the body climbs or a box that it can push.
        /// </summary>
        public Hit Wall(BodyId id, Dir side = Dir.None, uint mask = Filter.AllLayers)
        {
            Hit result;
            Check(terrace_wall(Handle, id.Value, (uint)side, mask, (TerraceHit*)&result));
            return result;
        }

        /// <summary>The first blocker that is flush against a body's top.</summary>
        public Found Ceiling(BodyId id, uint mask = Filter.AllLayers)
        {
            Found result;
            Check(terrace_ceiling(Handle, id.Value, mask, (TerraceFound*)&result));
            return result;
        }

        /// <summary>The one body that would carry this one if it moved, or none.</summary>
        public BodyId Carrier(BodyId id)
        {
            BodyId result;
            Check(terrace_carrier(Handle, id.Value, (ulong*)&result));
            return result;
        }
    }
}
