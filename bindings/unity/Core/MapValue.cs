using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using Terrace.Native;

namespace Terrace
{
    /// <summary>
    /// A property or field of a map, or a list or class of them: <c>door.Properties["speed"].AsFloat(60)</c>.
    /// Each As method gives its fallback for a value that is null or missing, and throws an
    /// <see cref="InvalidCastException"/> that names the property for one of another kind.
    /// </summary>
    public sealed class MapValue
    {
        readonly TerraceValue raw;
        readonly string text;
        readonly MapValue[] children = Array.Empty<MapValue>();

        MapValue(string name) => Name = name;

        // The values come in pre-order: a list or class, and then each child with its own descendants.
        MapValue(TerraceValue[] values, byte[] texts, ref int next)
        {
            raw = values[next++];
            Name = Encoding.UTF8.GetString(texts, (int)raw.name, (int)raw.name_length);
            text = Encoding.UTF8.GetString(texts, (int)raw.text, (int)raw.text_length);
            if (raw.children > 0) children = new MapValue[raw.children];
            for (int i = 0; i < children.Length; i++) children[i] = new MapValue(values, texts, ref next);
        }

        /// <summary>Its name in the class that holds it. An item of a list has an empty one.</summary>
        public string Name { get; }
        /// <summary>Its type.</summary>
        public ValueKind Kind => (ValueKind)raw.kind;
        /// <summary>Whether it is missing, or a field that was left empty.</summary>
        public bool IsNull => Kind == ValueKind.Null;
        /// <summary>The items of a list, or the members of a class. Any other value has none.</summary>
        public IReadOnlyList<MapValue> Items => children;

        /// <summary>The member of a class that has this name, or else a null value.</summary>
        public MapValue this[string name]
        {
            get
            {
                if (Is(ValueKind.Class))
                    foreach (MapValue member in children)
                        if (member.Name == name) return member;
                return new MapValue(name);
            }
        }

        /// <summary>A flag.</summary>
        public bool AsBool(bool fallback = false) => Is(ValueKind.Bool) ? raw.integer != 0 : fallback;
        /// <summary>An integer. One that needs over 32 bits overflows.</summary>
        public int AsInt(int fallback = 0) => checked((int)AsLong(fallback));
        /// <summary>An integer.</summary>
        public long AsLong(long fallback = 0) => Is(ValueKind.Int) ? raw.integer : fallback;
        /// <summary>A float or an integer.</summary>
        public float AsFloat(float fallback = 0) => (float)AsDouble(fallback);
        /// <summary>A float or an integer.</summary>
        public double AsDouble(double fallback = 0) =>
            Kind == ValueKind.Int || Is(ValueKind.Float) ? raw.number : fallback;
        /// <summary>A text or an enum's value, a file's name, or the <see cref="MapObject.Id"/> of a reference.</summary>
        public string AsText(string fallback = null) =>
            Kind == ValueKind.File || Kind == ValueKind.Reference || Is(ValueKind.Text) ? text : fallback;
        /// <summary>A colour, as 0xRRGGBBAA.</summary>
        public uint AsColor(uint fallback = 0) => Is(ValueKind.Color) ? (uint)raw.integer : fallback;
        /// <summary>A point, in the world's pixels.</summary>
        public Vec3 AsPoint(Vec3 fallback = default) => Is(ValueKind.Point) ? Vec3.From(raw.bounds.min) : fallback;

        /// <inheritdoc/>
        public override string ToString() => Kind switch
        {
            ValueKind.Null => "null",
            ValueKind.Bool => AsBool() ? "true" : "false",
            ValueKind.Int => raw.integer.ToString(CultureInfo.InvariantCulture),
            ValueKind.Float => raw.number.ToString(CultureInfo.InvariantCulture),
            ValueKind.Point => AsPoint().ToString(),
            ValueKind.List => $"[{string.Join(", ", Items)}]",
            ValueKind.Class => $"{{{string.Join(", ", Items.Select(member => $"{member.Name}: {member}"))}}}",
            _ => text,
        };

        internal Box3? AsBox() => Is(ValueKind.Box) ? Box3.From(raw.bounds) : (Box3?)null;

        internal T[] Each<T>(Converter<MapValue, T> convert) => Array.ConvertAll(children, convert);

        internal static MapValue Read(TerraceValue[] values, byte[] texts)
        {
            int next = 0;
            return new MapValue(values, texts, ref next);
        }

        bool Is(ValueKind wanted) => Kind == wanted
            || (IsNull ? false : throw new InvalidCastException($"The property \"{Name}\" is {Kind}, not {wanted}."));
    }
}
