using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Loads the collision of a Tiled map, or of one level of an LDtk project. The rules are JSON, or null for the
        /// defaults.
        /// </summary>
        [Calls("map_load")]
        public partial MapId LoadMap(string path, string rules = null);

        /// <summary>
        /// Loads a map from a set of files in memory. If it needs another file, the exception names that.
        /// </summary>
        public MapId LoadMap(FileSet files, string name, string rules = null)
        {
            if (files == null) throw new ArgumentNullException(nameof(files));
            MapId map;
            fixed (byte* nameText = Utf8.Write(name, nameof(name)), rulesText = Utf8.Write(rules, nameof(rules)))
                Check(terrace_map_load_from(Handle, files.Handle, nameText, rulesText, (ulong*)&map));
            GC.KeepAlive(files);
            return map;
        }

        /// <summary>Lists the bodies of a map that have not been removed. The first is its main grid.</summary>
        [Calls("map_bodies")]
        public partial int MapBodies(MapId map, List<BodyId> results);

        /// <summary>The objects and entities of a map, in the order of the file.</summary>
        public MapObject[] MapObjects(MapId map)
        {
            TerraceMapObject[] listed = RawObjects(map);
            var objects = new MapObject[listed.Length];
            for (int index = 0; index < listed.Length; index++)
            {
                TerraceMapObject raw = listed[index];
                objects[index] = new MapObject(ObjectText(map, index, TERRACE_TEXT_NAME),
                    ObjectText(map, index, TERRACE_TEXT_CLASS), ObjectText(map, index, TERRACE_TEXT_LAYER),
                    Box3.From(raw.bounds), new BodyId(raw.body));
            }
            return objects;
        }

        [Calls("map_objects")]
        private partial TerraceMapObject[] RawObjects(MapId map);

        [Calls("map_object_text")]
        private partial string ObjectText(MapId map, int index, uint which);
    }

    /// <summary>An object or entity of a map, such as a spawn point.</summary>
    public sealed class MapObject
    {
        internal MapObject(string name, string objectClass, string layer, Box3 bounds, BodyId body) =>
            (Name, Class, Layer, Bounds, Body) = (name, objectClass, layer, bounds, body);

        /// <summary>Its name, which may be empty.</summary>
        public string Name { get; }
        /// <summary>Its class, type or entity identifier.</summary>
        public string Class { get; }
        /// <summary>The name of the layer that it is on.</summary>
        public string Layer { get; }
        /// <summary>Where the file puts it. A point has size 0.</summary>
        public Box3 Bounds { get; }
        /// <summary>The body that was made for it, or none.</summary>
        public BodyId Body { get; }
    }

    /// <summary>The tags that a map's default rules give to cells.</summary>
    public static class Tags
    {
        /// <summary>The tag of what the map calls by this name.</summary>
        public const uint Ladder = TERRACE_TAG_LADDER, Water = TERRACE_TAG_WATER, Spikes = TERRACE_TAG_SPIKES;
    }
}
