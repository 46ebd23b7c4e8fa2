using System;
using System.Linq;
using System.Text;

namespace Terrace.Tests
{
    /// <summary>The calls that the engines' bindings are built on.</summary>
    public sealed class SharedLogicTests : WorldFixture
    {
        static readonly Box3 Square = Box3.Rect(0, 0, 8, 8);

        public void A_body_is_made_with_its_settings_and_host_and_no_false_event()
        {
            BodyId host = Actor(0), other = Actor(4);
            BodyId sensor = world.AddBody(BodyDef.Sensor(Square).WithInt(SettingKey.Mask, 1).AttachedTo(host));
            BodyDef ghost = BodyDef.Actor(Square).WithInt(SettingKey.Layer, 4).WithFloat(SettingKey.Gravity, 1.5f);
            Settings made = world.Settings(world.AddBody(ghost.WithInt(SettingKey.Layer, 2)));
            Equal((host, 2u, 1.5f), (world.Host(sensor), made.Layer, made.Gravity));
            Listed($"Enter {other}", Events().Select(happened => $"{happened.Kind} {happened.Body}"));
        }

        public void Every_kind_of_body_has_a_definition()
        {
            Restart(View.Layered);
            BodyId[] ids = new[]
            {
                BodyDef.Actor(Square), BodyDef.Solid(Square), BodyDef.Pushable(Square), BodyDef.Sensor(Square),
                BodyDef.Stairs(Square, Dir.PosX, 2, 3), BodyDef.Grid(new Vec3(5, 6), new Vec3(4, 8, 16), new Vec3(3, 2, 1)),
            }.Select(world.AddBody).ToArray();
            Listed("Actor Solid Pushable Sensor Stairs Grid", ids.Select(world.Kind));
            // On a level, everything is one pixel less tall than the level.
            Equal((2, Box(5, 6, 0, 12, 16, 15)), (world.Level(ids[4]), world.Bounds(ids[5])));
        }

        public void One_bad_setting_refuses_the_whole_body()
        {
            ulong before = world.Checksum();
            Throws<TerraceException>(() => world.AddBody(BodyDef.Actor(Square).WithInt(SettingKey.Climb, -1)), "CLIMB");
            Throws<TerraceException>(() => world.AddBody(BodyDef.Actor(Square).WithInt(SettingKey.Weight, 2)), "WEIGHT");
            BodyDef crowded = Enumerable.Range(1000, 99).Aggregate(BodyDef.Actor(Square), (def, key) => def.WithInt((SettingKey)key, 1));
            Throws<TerraceException>(() => world.AddBody(crowded), "no setting 1000");
            Throws<ArgumentNullException>(() => world.AddBody(null));
            Equal(before, world.Checksum());
        }

        public void A_move_takes_a_lift_speed_whole_pixels_and_a_press()
        {
            BodyId lift = Solid(0, 8, 32, 8), rider = Actor(0);
            world.MoveWith(lift, new FloatVec3(2, 0), new MoveOptions { LiftSpeed = new FloatVec3(120, -5) });
            Equal((2, "(120, -5, 0)", 0f), (X(rider), world.LiftSpeed(rider).ToString(), world.Settings(lift).VelocityX));
            var nudge = new FloatVec3(0, 0.1f);
            Equal((false, true), (world.MoveWith(rider, nudge, default).BlockedY,
                world.MoveWith(rider, nudge, new MoveOptions { Press = true }).BlockedY));
            Throws<TerraceException>(() => world.MoveWith(rider, nudge, new MoveOptions { Exact = true }), "whole");
            Equal(0, Garbage(() => world.MoveWith(lift, nudge, new MoveOptions { LiftSpeed = nudge })));
        }

        public void A_wall_would_stop_a_step_and_a_forced_box_needs_no_room()
        {
            BodyId hero = Actor(0), crate = Crate(8), roof = Solid(0, -8, 8, 8);
            Equal((crate, Dir.PosX, roof), (world.Wall(hero).Body, world.Wall(hero).Dir, world.Ceiling(hero).Body));
            Equal((false, false), (world.Wall(hero, Dir.NegX).Exists, world.Ceiling(hero, mask: 2).Exists));
            True(!world.Wall(Strong(hero, 1)).Exists);
            Box3 tall = Box3.Rect(0, -4, 8, 12);
            True(!world.TryResize(hero, tall));
            world.ForceResize(hero, tall);
            Equal(tall, world.Bounds(hero));
        }

        public void A_click_gives_a_goal_in_its_cell()
        {
            Restart(View.Layered);
            GridId grid = world.AddGrid(default, new Vec3(16, 16, 16), new Vec3(4, 4, 1));
            BodyId hero = Actor(0);
            Equal(new Vec3(36, 20), world.PathGoal(grid, hero, 47, 16).Point);
            Equal(new Vec3(32, 16), world.PathGoal(grid, hero, 47, 16, new GoalOptions { Corner = true }).Point);
            Equal((true, false, false), (world.PathGoal(grid, hero, 0, 0).Exists, world.PathGoal(grid, hero, 64, 0).Exists,
                world.PathGoal(grid, hero, 0, 0, new GoalOptions { Level = 1 }).Exists));
        }

        public void Boxes_are_cut_at_the_edges_of_cells()
        {
            Box3[] figure = { Box3.Rect(-2, 6, 5, 4) };
            string Cut(Dir oneWay) => string.Join(" ", Outlines.CutIntoCells(figure, new Vec3(8, 8, 1), oneWay).Select(part =>
                $"{part.Cell.X},{part.Cell.Y}:{part.Bounds.Min.X},{part.Bounds.Min.Y}+{part.Bounds.Size.X}x{part.Bounds.Size.Y}"));
            Equal("-1,0:6,6+2x2 0,0:0,6+3x2 -1,1:6,0+2x2 0,1:0,0+3x2", Cut(Dir.None));
            Equal("-1,0:6,6+2x2 0,0:0,6+3x2", Cut(Dir.NegY));
        }

        public void A_missing_file_is_named_apart_from_the_message()
        {
            using var files = new FileSet();
            files.Add("cave.tmx", Encoding.UTF8.GetBytes(
                "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' source='röck: a.tsx'/></map>"));
            Equal("röck: a.tsx", Throws<TerraceException>(() => world.LoadMap(files, "cave.tmx")).MissingFile);
            Equal(null, Throws<TerraceException>(() => world.Remove(default)).MissingFile);
        }
    }
}
