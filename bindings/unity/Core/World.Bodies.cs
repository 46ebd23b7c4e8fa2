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
        [Calls("actor_new")]
        public partial BodyId AddActor(Box3 bounds);

        /// <summary>Adds a body that blocks, and that pushes and carries when it moves.</summary>
        [Calls("solid_new")]
        public partial BodyId AddSolid(Box3 bounds);

        /// <summary>Adds a box of weight 1 that is blocked, blocks, and can be pushed.</summary>
        [Calls("pushable_new")]
        public partial BodyId AddPushable(Box3 bounds);

        /// <summary>Adds a body that blocks nothing, and reports what enters and leaves it.</summary>
        [Calls("sensor_new")]
        public partial BodyId AddSensor(Box3 bounds);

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
        [Calls("remove")]
        public partial void Remove(BodyId id);

        /// <summary>Whether the id names something in this world.</summary>
        [Calls("contains")]
        public partial bool Contains(BodyId id);

        /// <summary>What the id names.</summary>
        [Calls("kind")]
        public partial Kind Kind(BodyId id);

        /// <summary>Lists every body and map, in the order of creation.</summary>
        [Calls("bodies")]
        public partial int Bodies(List<BodyId> results);

        /// <summary>The box of a body, or the extent of a map.</summary>
        [Calls("bounds")]
        public partial Box3 Bounds(BodyId id);

        /// <summary>The least corner of a body.</summary>
        [Calls("position")]
        public partial Vec3 Position(BodyId id);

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
        [Calls("teleport")]
        public partial void Teleport(BodyId id, Vec3 position);

        /// <summary>
        /// Gives a body a new box, as for crouching. False if the pixels that it would newly cover are taken.
        /// </summary>
        [Calls("resize")]
        public partial bool TryResize(BodyId id, Box3 bounds);

        /// <summary>Gives a body a new box whatever is there, as an editor does. It may end up inside a wall.</summary>
        [Calls("force_resize")]
        public partial void ForceResize(BodyId id, Box3 bounds);

        /// <summary>
        /// Puts an actor or pushable in the nearest free place within a radius. False if there is none.
        /// </summary>
        [Calls("unstick")]
        public partial bool TryUnstick(BodyId id, int radius, out Vec3 offset);

        /// <summary>
        /// Lets two bodies pass through each other whatever their layers, or ends that. Sensors still see both.
        /// </summary>
        [Calls("set_exception")]
        public partial void SetException(BodyId id, BodyId other, bool on = true);

        /// <summary>Lists the bodies that one passes through, in the order of creation.</summary>
        [Calls("exceptions")]
        public partial int Exceptions(BodyId id, List<BodyId> results);

        /// <summary>The settings of a body, as properties: <c>world.Settings(id).Climb = 2</c>.</summary>
        public Settings Settings(BodyId id)
        {
            if (IsDisposed) ThrowDisposed();
            return new Settings(this, id);
        }

        /// <summary>Changes a setting by its key. A flag is 0 or 1.</summary>
        [Calls("set_int")]
        public partial void SetInt(BodyId id, SettingKey key, long value);

        /// <summary>Changes a float setting by its key.</summary>
        [Calls("set_float")]
        public partial void SetFloat(BodyId id, SettingKey key, float value);

        /// <summary>Reads an integer setting by its key.</summary>
        [Calls("get_int")]
        public partial long GetInt(BodyId id, SettingKey key);

        /// <summary>Reads a float setting by its key.</summary>
        [Calls("get_float")]
        public partial float GetFloat(BodyId id, SettingKey key);
    }
}
