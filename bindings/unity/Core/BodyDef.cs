using System;
using Terrace.Native;

namespace Terrace
{
    /// <summary>
    /// A body to be made by <see cref="World.AddBody"/>, with its settings and its host. It can be used many times.
    /// Nothing is checked until then.
    /// </summary>
    public sealed class BodyDef
    {
        internal TerraceBodyDef Raw;
        internal TerraceSettingValue[] Values = new TerraceSettingValue[32];
        internal int Count;

        BodyDef(Kind kind, Box3 bounds) => (Raw.kind, Raw.bounds) = ((uint)kind, bounds.ToRaw());

        /// <inheritdoc cref="Kind.Actor"/>
        public static BodyDef Actor(Box3 bounds) => new BodyDef(Kind.Actor, bounds);
        /// <inheritdoc cref="Kind.Solid"/>
        public static BodyDef Solid(Box3 bounds) => new BodyDef(Kind.Solid, bounds);
        /// <inheritdoc cref="Kind.Pushable"/>
        public static BodyDef Pushable(Box3 bounds) => new BodyDef(Kind.Pushable, bounds);
        /// <inheritdoc cref="Kind.Sensor"/>
        public static BodyDef Sensor(Box3 bounds) => new BodyDef(Kind.Sensor, bounds);

        /// <summary>Stairs, as <see cref="World.AddStairs"/> makes them.</summary>
        public static BodyDef Stairs(Box3 area, Dir up, int lower, int upper) =>
            new BodyDef(Kind.Stairs, area) { Raw = { up = (uint)up, lower = lower, upper = upper } };

        /// <summary>A grid, as <see cref="World.AddGrid"/> makes it.</summary>
        public static BodyDef Grid(Vec3 origin, Vec3 cellSize, Vec3 cellCount) =>
            new BodyDef(Kind.Grid, new Box3(origin, cellSize)) { Raw = { cell_count = cellCount.ToRaw() } };

        /// <summary>Gives it a setting, in place of any earlier value, and returns it. A flag is 0 or 1.</summary>
        public BodyDef WithInt(SettingKey key, long value) =>
            With(new TerraceSettingValue { key = (uint)key, int_value = value });

        /// <summary>Gives it a float setting, in place of any earlier value, and returns it.</summary>
        public BodyDef WithFloat(SettingKey key, float value) =>
            With(new TerraceSettingValue { key = (uint)key, float_value = value });

        /// <summary>Gives a sensor its host, or none, and returns it.</summary>
        public BodyDef AttachedTo(BodyId host)
        {
            Raw.host = host.Value;
            return this;
        }

        BodyDef With(TerraceSettingValue value)
        {
            int index = 0;
            while (index < Count && Values[index].key != value.key) index++;
            if (index == Values.Length) Array.Resize(ref Values, 2 * index);
            (Values[index], Count) = (value, Math.Max(Count, index + 1));
            return this;
        }
    }
}
