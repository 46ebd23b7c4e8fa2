using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Adds a body that moves and is blocked. Like every body, it is placed where it is told, even inside a wall.
        /// </summary>
        public BodyId AddActor(Box3 bounds)
        {
            BodyId result;
            Check(terrace_actor_new(Handle, (TerraceBox*)&bounds, (ulong*)&result));
            return result;
        }

        /// <summary>Adds a body that blocks, and that pushes and carries when it moves.</summary>
        public BodyId AddSolid(Box3 bounds)
        {
            BodyId result;
            Check(terrace_solid_new(Handle, (TerraceBox*)&bounds, (ulong*)&result));
            return result;
        }

        /// <summary>Adds a box of weight 1 that is blocked, blocks, and can be pushed.</summary>
        public BodyId AddPushable(Box3 bounds)
        {
            BodyId result;
            Check(terrace_pushable_new(Handle, (TerraceBox*)&bounds, (ulong*)&result));
            return result;
        }

        /// <summary>Adds a body that blocks nothing, and reports what enters and leaves it.</summary>
        public BodyId AddSensor(Box3 bounds)
        {
            BodyId result;
            Check(terrace_sensor_new(Handle, (TerraceBox*)&bounds, (ulong*)&result));
            return result;
        }

        /// <summary>
        /// Adds a body of any kind with its settings and its host. Sensors hear of it once, as it ends up.
        /// </summary>
        public BodyId AddBody(BodyDef def)
        {
            if (IsDisposed) ThrowDisposed();
            TerraceBodyDef raw = (def ?? throw new ArgumentNullException(nameof(def))).Raw;
            BodyId result;
            fixed (TerraceSettingValue* values = def.Values)
                Check(terrace_body_new(Handle, &raw, values, (nuint)def.Count, (ulong*)&result));
            return result;
        }

        /// <summary>Removes a body with its attached sensors, or a map with all its bodies.</summary>
        public void Remove(BodyId id) => Check(terrace_remove(Handle, id.Value));

        /// <summary>Whether the id names something in this world.</summary>
        public bool Contains(BodyId id)
        {
            uint result;
            Check(terrace_contains(Handle, id.Value, &result));
            return result != 0;
        }

        /// <summary>What the id names.</summary>
        public Kind Kind(BodyId id)
        {
            uint result;
            Check(terrace_kind(Handle, id.Value, &result));
            return (Kind)result;
        }

        /// <summary>Lists every body and map, in the order of creation.</summary>
        public int Bodies(List<BodyId> results)
        {
            Scratch room = Scratch.Current;
            while (Grew(room, terrace_bodies(Handle,
                (ulong*)room.Items, room.Room<BodyId>(), room.Count), results)) { }
            return results.Count;
        }

        /// <summary>The box of a body, or the extent of a map.</summary>
        public Box3 Bounds(BodyId id)
        {
            Box3 result;
            Check(terrace_bounds(Handle, id.Value, (TerraceBox*)&result));
            return result;
        }

        /// <summary>The least corner of a body.</summary>
        public Vec3 Position(BodyId id)
        {
            Vec3 result;
            Check(terrace_position(Handle, id.Value, (TerraceVec*)&result));
            return result;
        }

        /// <summary>Writes the least corner of each body into a span of the same length.</summary>
        public void Positions(ReadOnlySpan<BodyId> ids, Span<Vec3> positions)
        {
            RequireLength(nameof(positions), positions.Length, ids.Length);
            fixed (BodyId* first = ids)
            fixed (Vec3* corners = positions)
                Check(terrace_positions(Handle, (ulong*)first, (nuint)ids.Length, (TerraceVec*)corners));
        }

        /// <summary>
        /// Puts a body's least corner at a position, whatever is there. It pushes and carries nothing.
        /// </summary>
        public void Teleport(BodyId id, Vec3 position) =>
            Check(terrace_teleport(Handle, id.Value, (TerraceVec*)&position));

        /// <summary>
        /// Gives a body a new box, as for crouching. False if the pixels that it would newly cover are taken.
        /// </summary>
        public bool TryResize(BodyId id, Box3 bounds) =>
            HadRoom(terrace_resize(Handle, id.Value, (TerraceBox*)&bounds));

        /// <summary>Gives a body a new box whatever is there, as an editor does. It may end up inside a wall.</summary>
        public void ForceResize(BodyId id, Box3 bounds) =>
            Check(terrace_force_resize(Handle, id.Value, (TerraceBox*)&bounds));

        /// <summary>
        /// Puts an actor or pushable in the nearest free place within a radius. False if there is none.
        /// </summary>
        public bool TryUnstick(BodyId id, int radius, out Vec3 offset)
        {
            offset = default;
            fixed (Vec3* result = &offset)
                return HadRoom(terrace_unstick(Handle, id.Value, radius, (TerraceVec*)result));
        }

        /// <summary>The settings of a body, as properties: <c>world.Settings(id).Climb = 2</c>.</summary>
        public Settings Settings(BodyId id)
        {
            if (IsDisposed) ThrowDisposed();
            return new Settings(this, id);
        }

        /// <summary>Changes a setting by its key. A flag is 0 or 1.</summary>
        public void SetInt(BodyId id, SettingKey key, long value) =>
            Check(terrace_set_int(Handle, id.Value, (uint)key, value));

        /// <summary>Changes a float setting by its key.</summary>
        public void SetFloat(BodyId id, SettingKey key, float value) =>
            Check(terrace_set_float(Handle, id.Value, (uint)key, value));

        /// <summary>Reads an integer setting by its key.</summary>
        public long GetInt(BodyId id, SettingKey key)
        {
            long result;
            Check(terrace_get_int(Handle, id.Value, (uint)key, &result));
            return result;
        }

        /// <summary>Reads a float setting by its key.</summary>
        public float GetFloat(BodyId id, SettingKey key)
        {
            float result;
            Check(terrace_get_float(Handle, id.Value, (uint)key, &result));
            return result;
        }
    }
}
