using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>An object or entity of a map, such as a spawn point.</summary>
    public sealed class MapObject
    {
        internal MapObject() { }

        /// <summary>Its name, which may be empty.</summary>
        public string Name { get; internal set; }
        /// <summary>Its class, type or entity identifier.</summary>
        public string Class { get; internal set; }
        /// <summary>The name of the layer that it is on.</summary>
        public string Layer { get; internal set; }
        /// <summary>Tiled's number for it, or LDtk's iid. References name it by this.</summary>
        public string Id { get; internal set; }
        /// <summary>Its room in a Tiled world, or else empty.</summary>
        public string Room { get; internal set; }
        /// <summary>Where the file puts it. A point has size 0.</summary>
        public Box3 Bounds { get; internal set; }
        /// <summary>The body that was made for it, or none.</summary>
        public BodyId Body { get; internal set; }
        /// <summary>The corners of its polygon or polyline, in the world's pixels.</summary>
        public IReadOnlyList<Vec3> Points { get; internal set; }
        /// <summary>Its properties or fields, with those of its template, tile and class.</summary>
        public MapValue Properties { get; internal set; }
    }

    /// <summary>A layer of a map.</summary>
    public sealed class MapLayer
    {
        internal MapLayer(MapValue value) =>
            (Name, Room, Properties) = (value["name"].AsText(), value["room"].AsText(), value["properties"]);

        /// <summary>Its name.</summary>
        public string Name { get; }
        /// <summary>Its room in a Tiled world, or else empty.</summary>
        public string Room { get; }
        /// <summary>Its properties.</summary>
        public MapValue Properties { get; }
    }

    /// <summary>A tile that has a class or properties, and where one layer uses it.</summary>
    public sealed class MapTile
    {
        internal MapTile(MapValue value)
        {
            (Layer, Tileset, Id) = (value["layer"].AsText(), value["tileset"].AsText(), value["id"].AsInt());
            (Class, Properties) = (value["class"].AsText(), value["properties"]);
            Places = value["places"].Each(place => place.AsBox().Value);
        }

        /// <summary>The name of the layer.</summary>
        public string Layer { get; }
        /// <summary>The name of its tileset.</summary>
        public string Tileset { get; }
        /// <summary>Its number in the tileset.</summary>
        public int Id { get; }
        /// <summary>Its class, which may be empty.</summary>
        public string Class { get; }
        /// <summary>Its properties.</summary>
        public MapValue Properties { get; }
        /// <summary>Each cell that has it, in the world's pixels.</summary>
        public IReadOnlyList<Box3> Places { get; }
    }

    /// <summary>What a layer, value or class of a map became.</summary>
    public sealed class MapReportLine
    {
        internal MapReportLine(MapValue value)
        {
            (Layer, What, Became) = (value["layer"].AsText(), value["what"].AsText(), value["became"].AsText());
            (Count, Because, Place) = (value["count"].AsLong(), value["because"].AsText(), value["place"].AsBox());
        }

        /// <summary>The name of the layer.</summary>
        public string Layer { get; }
        /// <summary>Which of its tiles, values or objects.</summary>
        public string What { get; }
        /// <summary>What they became.</summary>
        public string Became { get; }
        /// <summary>How many there are.</summary>
        public long Count { get; }
        /// <summary>The name or rule that decided it.</summary>
        public string Because { get; }
        /// <summary>Where to look, if anywhere.</summary>
        public Box3? Place { get; }
    }

    /// <summary>Something that looks wrong in a map that loaded.</summary>
    public sealed class MapWarning
    {
        internal MapWarning(MapValue value) => (Kind, Message, Rule, Place) =
            (value["kind"].AsText(), value["message"].AsText(), value["rule"].AsText(), value["place"].AsBox());

        /// <summary>A short name for this sort of fault.</summary>
        public string Kind { get; }
        /// <summary>What looks wrong.</summary>
        public string Message { get; }
        /// <summary>The rule that would mend it, as JSON, or null.</summary>
        public string Rule { get; }
        /// <summary>Where to look, if anywhere.</summary>
        public Box3? Place { get; }
    }

    /// <summary>A map of a Tiled world or a level of an LDtk project, which a game can load when it comes near.</summary>
    public sealed partial class MapRoom
    {
        MapRoom(MapValue value)
        {
            (Name, Id, Bounds) = (value["name"].AsText(), value["id"].AsText(), value["bounds"].AsBox().Value);
            (Depth, Neighbours) = (value["depth"].AsInt(), value["neighbours"].Each(index => index.AsInt()));
        }

        /// <summary>Its name, for the rule "map".</summary>
        public string Name { get; }
        /// <summary>LDtk's iid for it, or the name of its file.</summary>
        public string Id { get; }
        /// <summary>Where it lies when it is loaded with the rule "offset": "world".</summary>
        public Box3 Bounds { get; }
        /// <summary>LDtk's world depth.</summary>
        public int Depth { get; }
        /// <summary>The index of each room that it touches.</summary>
        public IReadOnlyList<int> Neighbours { get; }

        /// <summary>Lists the rooms of a .world or .ldtk file without loading them: on disk, or else in a set.</summary>
        public static MapRoom[] List(string path, FileSet files = null)
        {
            Library.Require();
            MapValue rooms = MapValue.Read(Values(files, path), Texts(files, path));
            GC.KeepAlive(files);
            return rooms.Each(room => new MapRoom(room));
        }

        [Calls("room_values")]
        private static partial TerraceValue[] Values(FileSet files, string path);

        [Calls("room_values_text")]
        private static partial byte[] Texts(FileSet files, string path);
    }

    /// <summary>The tags that a map's default rules give to cells.</summary>
    public static class Tags
    {
        /// <summary>The tag of what the map calls by this name.</summary>
        public const uint Ladder = TERRACE_TAG_LADDER, Water = TERRACE_TAG_WATER, Spikes = TERRACE_TAG_SPIKES;
    }
}
