using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed partial class World
    {
        /// <summary>Raised at the end of a load for each thing that looks wrong in the map, with a line to log.</summary>
        public event Action<string> MapWarned;

        /// <summary>
        /// Loads the collision of a Tiled map or world, or of one level of an LDtk project. The rules are JSON, or null
        /// for the defaults.
        /// </summary>
        public MapId LoadMap(string path, string rules = null) => Warned(LoadFromDisk(path, rules), path);

        /// <summary>
        /// Loads a map from a set of files in memory. If it needs another file, the exception names that.
        /// </summary>
        public MapId LoadMap(FileSet files, string name, string rules = null)
        {
            MapId map = LoadFromSet(files ?? throw new ArgumentNullException(nameof(files)), name, rules);
            GC.KeepAlive(files);
            return Warned(map, name);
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
                objects[index] = new MapObject
                {
                    Name = ObjectText(map, index, TERRACE_TEXT_NAME),
                    Class = ObjectText(map, index, TERRACE_TEXT_CLASS),
                    Layer = ObjectText(map, index, TERRACE_TEXT_LAYER),
                    Id = ObjectText(map, index, TERRACE_TEXT_ID),
                    Room = ObjectText(map, index, TERRACE_TEXT_ROOM),
                    Bounds = Box3.From(listed[index].bounds),
                    Body = new BodyId(listed[index].body),
                    Points = Part(map, TERRACE_PART_OBJECT_POINTS, index).Each(point => point.AsPoint()),
                    Properties = Part(map, TERRACE_PART_OBJECT_PROPERTIES, index),
                };
            return objects;
        }

        /// <summary>A property of the object at an index, as text: 60, 1.5, true, cellar.</summary>
        [Calls("map_property_text")]
        public partial string MapPropertyText(MapId map, int index, string name);

        /// <summary>The properties of the map itself, or the fields of an LDtk level.</summary>
        public MapValue MapProperties(MapId map) => Part(map, TERRACE_PART_PROPERTIES);

        /// <summary>The layers of a map, with their properties.</summary>
        public MapLayer[] MapLayers(MapId map) => Part(map, TERRACE_PART_LAYERS).Each(each => new MapLayer(each));

        /// <summary>The tiles of a map that have a class or properties.</summary>
        public MapTile[] MapTiles(MapId map) => Part(map, TERRACE_PART_TILES).Each(each => new MapTile(each));

        /// <summary>What each layer, value and class of a map became.</summary>
        public MapReportLine[] MapReport(MapId map) =>
            Part(map, TERRACE_PART_REPORT).Each(each => new MapReportLine(each));

        /// <summary>The same as text, a line for each.</summary>
        [Calls("map_report")]
        public partial string MapReportText(MapId map);

        /// <summary>What looks wrong in a map. A right one has none.</summary>
        public MapWarning[] MapWarnings(MapId map) =>
            Part(map, TERRACE_PART_WARNINGS).Each(each => new MapWarning(each));

        /// <summary>The same as text, a line for each.</summary>
        [Calls("map_warnings")]
        public partial string MapWarningsText(MapId map);

        MapId Warned(MapId map, string name)
        {
            if (MapWarned != null)
                foreach (string line in MapWarningsText(map).Split('\n', StringSplitOptions.RemoveEmptyEntries))
                    MapWarned?.Invoke($"{name}: {line}");
            return map;
        }

        MapValue Part(MapId map, uint part, int index = 0) =>
            MapValue.Read(PartValues(map, part, index), PartTexts(map, part, index));

        [Calls("map_load")]
        private partial MapId LoadFromDisk(string path, string rules);

        [Calls("map_load_from")]
        private partial MapId LoadFromSet(FileSet files, string name, string rules);

        [Calls("map_objects")]
        private partial TerraceMapObject[] RawObjects(MapId map);

        [Calls("map_object_text")]
        private partial string ObjectText(MapId map, int index, uint which);

        [Calls("map_values")]
        private partial TerraceValue[] PartValues(MapId map, uint part, int index);

        [Calls("map_values_text")]
        private partial byte[] PartTexts(MapId map, uint part, int index);
    }
}
