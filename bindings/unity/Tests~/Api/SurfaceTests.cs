using System;
using System.Collections.Generic;
using System.Linq;

namespace Terrace.Tests
{
    /// <summary>Lines, normals, surfaces, hurtboxes and holding.</summary>
    public sealed class SurfaceTests : WorldFixture
    {
        public void A_line_meets_what_is_on_its_way_and_may_slide_alone_or_in_a_batch_with_no_garbage()
        {
            BodyId[] bullets = { Actor(0, 0, 2, 2), Actor(0, 0, 2, 2), Actor(0, 0, 2, 2) };
            Solid(20, 0, 4, 100);
            Equal(new Vec3(18, 9), world.TryMoveLine(bullets[0], 40, 20).Moved);
            Equal(new Vec3(40, 20), world.TryMoveLine(bullets[0], 40, 20, mask: 2).Moved);
            Equal(new Vec3(18, 20), world.MoveLine(bullets[0], 40, 20, slide: true).Moved);
            var (amounts, results) = (Enumerable.Repeat(new FloatVec3(40, 20), 3).ToArray(), new MoveResult[3]);
            world.MoveLineMany(bullets, amounts, results, slide: true);
            Listed("(0, 20, 0) (18, 20, 0) (18, 20, 0)", results.Select(result => result.Moved));
            Throws<TerraceException>(() => world.MoveLineMany(bullets, amounts.AsSpan(1)), "amounts");
            Equal(0, Garbage(() =>
            {
                world.MoveLineMany(bullets, amounts, results);
                world.MoveLine(bullets[0], 1, 1);
            }));
        }

        public void One_axis_of_a_move_sees_the_whole_so_a_snap_leaves_a_jump_alone()
        {
            Ramp(Dir.NegX);
            BodyId hero = Actor(6, -5, 8, 11);
            world.Settings(hero).Snap = 1;
            Listed("(4, 0, 0) (0, -2, 0)", new[] { Axis.X, Axis.Y }.Select(axis =>
                world.MoveWith(hero, new FloatVec3(4, -2), new MoveOptions { Only = axis }).Moved));
            Throws<TerraceException>(() => world.MoveWith(hero, default, new MoveOptions { Only = (Axis)7 }), "axis");
        }

        public void A_slope_has_one_normal_for_a_side_a_footing_and_a_ray()
        {
            GridId ramp = Ramp(Dir.PosX, 64);
            BodyId hero = Actor(24, -20);
            Equal((false, 0f), (world.Footing(hero).Exists, world.Normal(hero, Dir.PosY).Y));
            world.Move(hero, 0, 99);
            Footing footing = world.Footing(hero);
            Equal(((BodyId)ramp, (Vec3?)default(Vec3)), (footing.Body, footing.Cell));
            True(world.Ray(new Vec3(40, -9), new Vec3(40, 99), out FloatVec3 struck).Exists);
            foreach (FloatVec3 normal in new[] { footing.Normal, world.Normal(hero, Dir.PosY), struck })
                Equal((-0.71, -0.71), (Math.Round(normal.X, 2), Math.Round(normal.Y, 2)));
        }

        public void A_belt_takes_a_box_along_and_queries_find_it_by_its_tag()
        {
            BodyId belt = Solid(0, 100, 128, 16), box = Crate(8, 84, 16, 16);
            world.Settings(belt).Tag = 7;
            world.SetSurface(7, new FloatVec3(60, 0), friction: 0.25f);
            for (int tick = 0; tick < 60; tick++) world.Step(1 / 60f);
            Equal((68, 7u, 60f, 0.25f, 1f), (X(box), world.Footing(box).Tag, world.Footing(box).Surface.Belt.X,
                world.Surface(7).Friction, world.Surface(8).Friction));
            Throws<TerraceException>(() => world.SetSurface(7, friction: -1), "friction");

            var found = new List<Found>();
            world.AllIn(Box3.Rect(0, 0, 200, 200), found, Kinds.Blockers, tag: 7);
            Equal(belt, found.Single().Body);
            Equal(belt, world.Ray(new Vec3(70, 0), new Vec3(70, 200), out _, tag: 7).Body);
        }

        public void A_step_reports_a_hit_with_its_speed_and_a_hurtbox_sees_a_sensor()
        {
            BodyId box = Crate(0), wall = Solid(20, 0, 8, 8), spear = world.AddSensor(Box3.Rect(12, 0, 1, 1));
            BodyId hurtbox = world.AddBody(
                BodyDef.Sensor(Box3.Rect(0, 0, 8, 8)).WithInt(SettingKey.SeesSensors, 1).AttachedTo(box));
            Settings settings = world.Settings(box);
            (settings.ReportHits, settings.Bounce, settings.VelocityX) = (true, 0.5f, 100);
            var heard = new List<string>();
            world.Hit += hit => heard.Add($"{hit.Body == box} {hit.Blocker == wall} {hit.Dir} {hit.Speed}");
            world.Entered += enter => heard.AddRange(enter.Sensor == hurtbox ? new[] { $"{enter.Body == spear}" } : new string[0]);
            world.Step(0.25f);
            world.DispatchEvents();
            Equal(("True True True PosX 100", -50f), (string.Join(" ", heard), settings.VelocityX));
        }

        public void A_body_is_carried_put_down_gripped_and_let_go()
        {
            Solid(-99, 8, 999, 8);
            BodyId hero = Strong(Actor(0), 1), pot = Crate(8);
            world.Carry(hero, pot, new Vec3(0, -8));
            world.Move(hero, 20, 0);
            Equal((new Vec3(20, -8), pot, hero), (world.Position(pot), world.Carried(hero), world.Holder(pot)));
            Equal((false, true), (world.TryPutDown(hero, new Vec3(28, 4)), world.TryPutDown(hero, new Vec3(28, 0))));
            world.Grip(hero, pot);
            world.Move(hero, -5, 0);
            Equal((23, pot), (X(pot), world.Gripped(hero)));
            world.Release(hero);
            world.Move(hero, -5, 0);
            Throws<TerraceException>(() => world.Grip(hero, pot), "beside");
        }

        public void A_remainder_and_a_lift_speed_can_be_set()
        {
            BodyId hero = Actor(0);
            world.SetRemainder(hero, new FloatVec3(0.4f, 0));
            world.SetLiftSpeed(hero, new FloatVec3(0, -90));
            Equal((1, -90f), (world.Move(hero, 0.2f, 0).Moved.X, world.LiftSpeed(hero).Y));
            Throws<TerraceException>(() => world.SetRemainder(hero, new FloatVec3(2, 0)), "remainder");
        }

        public void Two_bodies_with_an_exception_pass_through_each_other()
        {
            BodyId hero = Actor(0), wall = Solid(10, 0, 8, 8);
            var passed = new List<BodyId>();
            world.SetException(hero, wall);
            Equal((30, 1), (world.Move(hero, 30, 0).Moved.X, world.Exceptions(wall, passed)));
            world.SetException(wall, hero, false);
            Equal((-12, hero), (world.Move(hero, -30, 0).Moved.X, passed[0]));
        }

        GridId Ramp(Dir rises, int side = 16)
        {
            GridId grid = world.AddGrid(default, new Vec3(side, side), new Vec3(1, 1));
            world.SetCell(grid, default, world.AddRampShape(new Vec3(side, side), rises, 0, side));
            return grid;
        }
    }
}
