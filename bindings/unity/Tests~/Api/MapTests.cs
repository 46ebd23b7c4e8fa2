using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Terrace.Tests
{
    public sealed class MapTests : WorldFixture
    {
        public const string Cases = "tests/map_data/cases/";

        public void Objects_have_ids_points_and_typed_properties_that_outlast_a_snapshot()
        {
            MapId map = world.LoadMap(Cases + "object-properties.tmx");
            using World copy = World.FromSnapshot(world.SaveSnapshot());
            MapObject[] objects = copy.MapObjects(map);
            MapValue exit = objects[0].Properties;
            Equal(("7", "cellar", 5, 5f, 1.5, true), (objects[0].Id, exit["goes_to"].AsText(), exit["arrive_x"].AsInt(),
                exit["arrive_x"].AsFloat(), exit["speed"].AsDouble(), exit["locked"].AsBool()));
            Equal((true, 9), (exit["no"]["such"].IsNull, exit["none"].AsInt(9)));
            Throws<InvalidCastException>(() => exit["speed"].AsInt(), "\"speed\" is Float, not Int");
            Listed("(4, 12, 0) (24, 4, 0) (44, 12, 0)", objects[1].Points);
            Equal(("{music: drip}", "1.5"), (copy.MapProperties(map).ToString(), copy.MapPropertyText(map, 0, "speed")));
        }

        public void An_entity_has_a_list_of_points()
        {
            MapObject guard = world.MapObjects(world.LoadMap(Cases + "entity-fields.ldtk")).Single();
            Equal(("g1", 3, "Key"), (guard.Id, guard.Properties["health"].AsInt(), guard.Properties["drops"].AsText()));
            Listed("(0, 0, 0) (48, 0, 0)", guard.Properties["patrol"].Items.Select(point => point.AsPoint()));
        }

        public void Layers_and_tiles_have_properties_of_every_sort()
        {
            using var files = new FileSet();
            files.Add("a.tmx", Encoding.UTF8.GetBytes(@"
<map version='1.10' orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>
 <tileset firstgid='1' name='set' tilewidth='16' tileheight='16' tilecount='4' columns='4'>
  <tile id='2'><properties><property name='glow' type='color' value='#80112233'/></properties></tile>
 </tileset>
 <layer name='Walls' width='2' height='1'>
  <properties>
   <property name='wind' type='class'><properties><property name='имя' value='é'/></properties></property>
   <property name='zone' type='int' value='-4'/>
  </properties>
  <data encoding='csv'>0,3</data>
 </layer>
</map>".TrimStart()));
            MapId map = world.LoadMap(files, "a.tmx");
            MapLayer layer = world.MapLayers(map).Single();
            Equal(("Walls", "{wind: {имя: é}, zone: -4}"), (layer.Name, layer.Properties.ToString()));
            MapTile tile = world.MapTiles(map).Single();
            Equal(("set", 2, 0x11223380u), (tile.Tileset, tile.Id, tile.Properties["glow"].AsColor()));
            Equal(new Vec3(16, 0), tile.Places.Single().Min);
        }

        public void A_load_reports_each_layer_and_warns_with_a_rule_that_mends_it()
        {
            var lines = new List<string>();
            world.MapWarned += lines.Add;
            MapId map = world.LoadMap(Cases + "terrain-and-platforms.tmx");
            MapWarning warning = world.MapWarnings(map).Single();
            True(warning.Message.Contains("Terrain") && lines.Single().EndsWith(world.MapWarningsText(map).TrimEnd()));
            True(world.MapReport(map).Any(line => line.Layer == "Platforms" && line.Count > 0));
            True(world.MapReportText(map).Contains("Platforms"));
            Equal((0, 1), (world.MapWarnings(world.LoadMap(Cases + "terrain-and-platforms.tmx", warning.Rule)).Length, lines.Count));
        }

        public void The_rooms_of_a_world_are_listed_and_loaded_one_by_one()
        {
            MapRoom[] rooms = MapRoom.List(Cases + "two-rooms.world");
            Listed("0 64", rooms.Select(room => room.Bounds.Min.X));
            Listed("1 0", rooms.SelectMany(room => room.Neighbours));
            world.LoadMap(Cases + "two-rooms.world", $"{{\"map\": \"{rooms[1].Name}\", \"offset\": \"world\"}}");
            Equal((false, true), (world.AnyAt(new Vec3(8, 20)), world.AnyAt(new Vec3(72, 20))));

            using var files = new FileSet();
            foreach (string name in new[] { "two-rooms.world", "room-a.tmx", "room-b.tmx" })
                files.Add(name, File.ReadAllBytes(Cases + name));
            Equal(2, MapRoom.List("two-rooms.world", files).Length);
            Equal("gone.world", Throws<TerraceException>(() => MapRoom.List("gone.world", files)).MissingFile);
        }
    }
}
