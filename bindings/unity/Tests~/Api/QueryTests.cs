using System;
using System.Collections.Generic;
using System.Text;
using System.IO;
using System.Linq;

namespace Terrace.Tests
{
    /// <summary>Each call passes its arguments, and reads its results, the right way round.</summary>
    public sealed class QueryTests : WorldFixture
    {
        readonly List<Found> found = new List<Found>();

        public void Bodies_can_be_listed_placed_and_resized()
        {
            BodyId actor = Actor(1, 2, 3, 4), wall = Solid(10, -20, 8, 40);
            var ids = new List<BodyId>();
            var corners = new Vec3[2];
            world.Bodies(ids);
            world.Positions(ids.ToArray(), corners);
            Listed("(1, 2, 0) (10, -20, 0)", corners);
            Equal((Box3.Rect(1, 2, 3, 4), Kind.Solid, View.Side, true),
                (world.Bounds(actor), world.Kind(wall), world.View, world.Ground.IsNone));
            Equal((true, false),
                (world.TryResize(actor, Box3.Rect(1, 2, 9, 4)), world.TryResize(actor, Box3.Rect(1, 2, 10, 4))));
            world.Teleport(actor, new Vec3(3, 0));
            Equal((false, true, new Vec3(-2, 0)),
                (world.TryUnstick(actor, 1, out _), world.TryUnstick(actor, 4, out Vec3 offset), offset));
        }

        public void A_filter_chooses_kinds_and_layers_and_leaves_one_body_out()
        {
            BodyId wall = Solid(0, 0, 8, 8), actor = Actor(4), box = Crate(6);
            world.Settings(box).Layer = 2;
            Box3 all = Box3.Rect(0, 0, 20, 8);
            Equal((2, 3), (world.AllIn(all, found), world.AllAt(new Vec3(7, 0), found, Kinds.All)));
            Equal((wall, box), (world.BlockerIn(all), world.BlockerIn(all, 2)));
            Equal((actor, box), (world.FirstIn(all, new Filter(Kinds.All, except: wall)).Body,
                world.FirstAt(new Vec3(7, 0), new Filter(Kinds.All, 2)).Body));
            Equal((true, false, false),
                (world.AnyIn(all), world.AnyIn(all, Kinds.Sensors), world.AnyAt(new Vec3(14, 0))));
        }

        public void A_list_grows_to_what_is_found()
        {
            GridId grid = world.AddGrid(default, new Vec3(1, 1), new Vec3(300, 200));
            world.FillCells(grid, Box3.Rect(0, 0, 300, 200), world.AddFullShape(Role.Solid, 9));
            Equal(60000, world.AllIn(Box3.Rect(0, 0, 999, 999), found));
            Equal(((BodyId)grid, (Vec3?)new Vec3(299, 199), 9u),
                (found[59999].Body, found[59999].Cell, found[59999].Tag));
            Equal((0, 0), (world.AllIn(Box3.Rect(-9, 0, 1, 1), found), found.Count));
        }

        public void A_body_can_ask_what_is_near_it()
        {
            BodyId actor = Actor(0), wall = Solid(8, 0, 8, 8);
            Equal((wall, false), (world.Touching(actor, Dir.PosX).Body, world.Touching(actor, Dir.NegX).Exists));
            Equal((wall, false),
                (world.BlockerAt(actor, new Vec3(1, 0)).Body, world.BlockerAt(actor, new Vec3(1, 0), 2).Exists));
            Equal((1, -1), (world.FirstFree(actor, new[] { new Vec3(1, 0), new Vec3(1, 8) }),
                world.FirstFree(actor, default)));
            RayHit hit = world.Ray(new Vec3(0, 3), new Vec3(15, 3));
            Equal((wall, new Vec3(8, 3), new Vec3(7, 3), Dir.NegX, 0.5f),
                (hit.Body, hit.Point, hit.LastFree, hit.Face, hit.Fraction));
            Equal((false, true),
                (world.LineOfSight(default, new Vec3(20, 0)), world.LineOfSight(default, new Vec3(0, 20))));
        }

        public void Dry_runs_change_nothing_and_a_batch_moves_all()
        {
            BodyId actor = Strong(Actor(0), 1), box = Crate(10);
            Solid(21, 0, 8, 8);
            ulong before = world.Checksum();
            var pushed = new List<Pushed>();
            Equal((5, 9), (world.TryMove(actor, 9, 0).Moved.X, world.TryMove(actor, 9, 0, 0, 2).Moved.X));
            Equal((5, box, new Vec3(3, 0)),
                (world.TryPush(actor, new Vec3(9, 0), pushed).Moved.X, pushed.Single().Body, pushed[0].Moved));
            Equal(before, world.Checksum());
            var results = new MoveResult[2];
            var moved = new List<BodyId>();
            world.WatchMoves(true);
            world.MoveMany(new[] { box, actor }, new[] { new FloatVec3(9, 0), new FloatVec3(-1, 2) }, results);
            Listed("((3, 0, 0), True) ((-1, 2, 0), False)", results.Select(move => (move.Moved, move.IsBlocked)));
            world.MoveMany(new[] { actor }, new[] { new FloatVec3(-3, 0) });
            world.Move(actor, 2, -1, 0, out MoveResult single);
            Equal(new Vec3(2, -1), single.Moved);
            Equal((-2, 2, actor), (X(actor), world.TakeMoved(moved), moved[0]));
        }

        public void Time_moves_what_has_gravity()
        {
            BodyId box = Crate(0);
            Solid(0, 20, 8, 8);
            world.Settings(box).Gravity = 100;
            Equal((false, true), (world.IsAtRest(), world.IsAtRest(2)));
            world.Step(1);
            Equal((12, true), (Y(box), world.IsAtRest()));
        }

        public void Each_setting_property_reads_and_writes_its_own_key()
        {
            Restart(View.Layered);
            BodyId[] bodies = { Actor(0), Crate(20), Solid(40, 0, 8, 8), world.AddSensor(Box3.Rect(60, 0, 8, 8)),
                world.AddStairs(Box3.Rect(80, 0, 8, 32), Dir.NegY, 0, 1) };
            // Only a side world takes another down, and that has no stairs.
            foreach (SettingKey key in Enum.GetValues(typeof(SettingKey)).Cast<SettingKey>().Where(key => key != SettingKey.Down))
            {
                var property = typeof(Settings).GetProperty(key.ToString());
                Type type = property.PropertyType;
                BodyId body = bodies[key switch { SettingKey.Weight => 1, SettingKey.OneWay =>
                    2, SettingKey.SeesSolids or SettingKey.SeesSensors => 3, SettingKey.OpenSides => 4, _ => 0 }];
                // A share or a time may not take a large number, and none of those starts at 1.
                int number = type == typeof(bool) ? 1 - (int)world.GetInt(body, key)
                    : type.IsEnum || (type == typeof(float) && !Takes(body, key, 200)) ? 1 : 100 + (int)key;
                object value = type.IsEnum ? Enum.ToObject(type, number) : Convert.ChangeType(number, type);
                property.SetValue(world.Settings(body), value);
                Equal((key, value), (key, property.GetValue(world.Settings(body))));
                Equal(number, type == typeof(float) ? world.GetFloat(body, key) : world.GetInt(body, key));
            }
            world.Settings(bodies[0]).UserData = ulong.MaxValue;
            Equal((ulong.MaxValue, uint.MaxValue),
                (world.Settings(bodies[0]).UserData, world.Settings(bodies[1]).Mask));
            Restart();
            BodyId spider = Actor(0);
            world.Settings(spider).Down = Dir.NegX;
            Equal((Dir.NegX, (long)Dir.NegX), (world.Settings(spider).Down, world.GetInt(spider, SettingKey.Down)));

            bool Takes(BodyId body, SettingKey key, float value)
            {
                using World copy = world.Clone();
                try { copy.SetFloat(body, key, value); }
                catch (TerraceException) { return false; }
                return true;
            }
        }

        public void Grids_and_shapes_read_back()
        {
            GridId grid = world.AddGrid(new Vec3(8, 0), new Vec3(8, 4), new Vec3(2, 3));
            ShapeId shape = world.AddShape(new[] { Box3.Rect(1, 2, 3, 1) }, Role.OneWay, 5, Dir.NegX);
            var boxes = new List<Box3>();
            Equal((Role.OneWay, Dir.NegX, 5u),
                (world.Shape(shape).Role, world.Shape(shape).Face, world.Shape(shape).Tag));
            Equal((1, Box3.Rect(1, 2, 3, 1)), (world.ShapeBoxes(shape, boxes), boxes[0]));
            world.SetCell(grid, new Vec3(1, 2), shape);
            world.ResizeGrid(grid, Box3.Rect(-1, 0, 5, 3));
            Equal((new Vec3(8, 4, 1), new Vec3(5, 3, 1), shape),
                (world.CellSize(grid), world.CellCount(grid), world.Cell(grid, new Vec3(2, 2))));
            var rects = new List<DebugRect>();
            world.DebugDraw(new PixelRect(0, 0, 99, 99), rects, Kinds.All);
            Equal((new PixelRect(17, 10, 3, 1), Kind.Grid, Role.OneWay, Dir.NegX, true),
                (rects[0].Rect, rects[0].Kind, rects[0].Role, rects[0].ClosedFace, rects[0].Color >> 24 > 0));
        }

        public void Outlines_become_boxes()
        {
            string slope = $"{Box3.Rect(0, 1, 1, 1)} {Box3.Rect(1, 0, 1, 2)}";
            Listed(slope, Outlines.PolygonBoxes(
                new[] { new FloatVec2(0, 2), new FloatVec2(2, 0), new FloatVec2(2, 2) }));
            Listed(slope, Outlines.RampBoxes(View.Side, new Vec3(2, 2), Dir.PosX, 0, 2));
            Listed($"{Box3.Rect(0, 3, 5, 1)}",
                Outlines.PolylineBoxes(new[] { new FloatVec2(0, 3), new FloatVec2(5, 3) }));
            Listed($"{Box3.Rect(4, 6, 2, 2)}", Outlines.EllipseBoxes(4, 6, 2, 2));
        }

        public void Bands_count_sixteen_to_a_level()
        {
            Listed("0 8 19 -8 24", new[] { Bands.Band(0, false), Bands.Band(0, true), Bands.Band(1, false, 3),
                Bands.Band(-1, true), Bands.Band(0, true, 0, -1) });
            Equal(ErrorKind.Limit, Throws<TerraceException>(() => Bands.Band(2048, false)).Kind);
        }

        public void A_map_loads_from_disk_and_from_memory_with_names_in_UTF_8()
        {
            const string Map = @"<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>
                <layer name='Walls' width='2' height='1'><data encoding='csv'>0,1</data></layer>
                <tileset firstgid='1' source='tiles.tsx'/>
                <objectgroup name='Things'><object id='1' name='Drachenhöhle' type='Spawn' x='1' y='2' width='3' height='4'/></objectgroup></map>";
            const string Tiles = "<tileset name='t' tilewidth='8' tileheight='8' tilecount='1' columns='1'/>",
                Rules = "{\"solid\": [\"Walls\"]}";
            using var files = new FileSet();
            files.Add("höhle.tmx", Encoding.UTF8.GetBytes(Map));
            Equal(ErrorKind.MissingFile,
                Throws<TerraceException>(() => world.LoadMap(files, "höhle.tmx", Rules), "tiles.tsx").Kind);
            files.Add("tiles.tsx", Encoding.UTF8.GetBytes(Tiles));
            MapId map = world.LoadMap(files, "höhle.tmx", Rules);
            MapObject spawn = world.MapObjects(map).Single();
            Equal(("Drachenhöhle", "Spawn", "Things", new Vec3(1, 2)),
                (spawn.Name, spawn.Class, spawn.Layer, spawn.Bounds.Min));
            var bodies = new List<BodyId>();
            world.MapBodies(map, bodies);
            Equal(bodies[0], world.BlockerIn(Box3.Rect(8, 0, 1, 1)));
            world.Remove(map);
            Equal(false, world.Contains(bodies[0]));

            string folder = Directory.CreateDirectory(Path.Combine(AppContext.BaseDirectory, "map")).FullName;
            File.WriteAllText($"{folder}/cave.tmx", Map);
            File.WriteAllText($"{folder}/tiles.tsx", Tiles);
            Equal(Box3.Rect(0, 0, 16, 8), world.Bounds(world.LoadMap($"{folder}/cave.tmx", Rules)));
            Throws<TerraceException>(() => world.LoadMap($"{folder}/cave.tmx\0junk"), "zero character");
            Throws<TerraceException>(() => world.LoadMap(null), "path");
            files.Dispose();
            Throws<ObjectDisposedException>(() => world.LoadMap(files, "höhle.tmx"));
        }
    }
}
