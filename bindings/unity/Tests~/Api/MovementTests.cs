using System.Linq;

namespace Terrace.Tests
{
    /// <summary>The rules' own cases in a side world, through C#.</summary>
    public sealed class MovementTests : WorldFixture
    {
        public void An_actor_stops_flush_against_a_wall()
        {
            BodyId actor = Actor(0), wall = Solid(11, 0, 8, 8);
            world.Settings(wall).Tag = 7;
            MoveResult move = world.Move(actor, 4, 2);
            Equal(new Vec3(3, 2), move.Moved);
            Equal((true, true, false, false), (move.IsBlocked, move.BlockedX, move.BlockedY, move.BlockedZ));
            Equal((wall, Dir.PosX, 7u, (Vec3?)null), (move.HitX.Body, move.HitX.Dir, move.HitX.Tag, move.HitX.Cell));
            Equal((true, false), (move.Hit(Axis.X).Exists, move.Hit(Axis.Y).Exists));
        }

        public void Quarters_add_up_and_halves_round_to_even()
        {
            BodyId actor = Actor(0), half = Actor(0);
            foreach (int x in new[] { 0, 0, 1, 1, 1, 1, 2, 2 })
            {
                world.MoveAxis(actor, Axis.X, 0.25f);
                Equal(x, X(actor));
            }
            world.Move(half, 0.5f, 0);
            for (int tick = 0; tick < 10; tick++) Equal(0, world.Move(half, 0, 0).Moved.X);
            Equal(0.5f, world.Remainder(half).X);
        }

        public void Nothing_tunnels()
        {
            Solid(5000, 0, 1, 8);
            Equal(4992, world.Move(Actor(0), 100000, 0).Moved.X);
        }

        public void A_body_fits_a_groove_of_its_own_width_and_no_narrower()
        {
            Solid(-16, 16, 16, 16);
            Solid(16, 16, 16, 16);
            Solid(0, 32, 16, 16);
            Equal(16, world.Move(Actor(0, 0, 16, 16), 0, 99).Moved.Y);
            Equal(0, world.Move(Actor(0, 0, 17, 16), 0, 99).Moved.Y);
        }

        public void An_actor_never_snags_on_flush_solids()
        {
            for (int tile = 0; tile < 1000; tile++) Solid(8 * tile, 8, 8, 8);
            BodyId actor = Actor(0);
            for (int tick = 0; tick < 2000; tick++) Equal(new Vec3(3, 0), world.Move(actor, 3, 1).Moved);
        }

        public void A_body_in_a_wall_can_only_back_out()
        {
            Solid(10, 0, 10, 8);
            Equal((-3, 0), (world.MoveExact(Actor(4), -3, 0).Moved.X, world.MoveExact(Actor(4), 3, 0).Moved.X));
        }

        public void A_ceiling_stops_a_climb()
        {
            BodyId actor = Actor(0), ceiling = Solid(0, -8, 8, 8);
            Solid(0, 8, 8, 8);
            Solid(8, 6, 8, 8);
            world.Settings(actor).Climb = 2;
            True(world.Move(actor, 1, 0).BlockedX);
            world.Remove(ceiling);
            Equal(new Vec3(1, -2), world.Move(actor, 1, 0).Moved);
        }

        public void A_walker_keeps_to_two_ramps_both_ways()
        {
            GridId grid = world.AddGrid(default, new Vec3(16, 16), new Vec3(6, 5));
            ShapeId ramp = world.AddRampShape(new Vec3(16, 16), Dir.PosX, 0, 16);
            world.FillCells(grid, Box3.Rect(0, 4, 6, 1), ShapeId.Full);
            world.FillCells(grid, Box3.Rect(4, 2, 2, 2), ShapeId.Full);
            world.SetCells(grid, Box3.Rect(2, 2, 2, 2), new[] { ShapeId.Empty, ramp, ramp, ShapeId.Full });
            BodyId actor = Actor(8, 56);
            world.Settings(actor).Climb = world.Settings(actor).Snap = 1;
            foreach ((int speed, Vec3 end) in new[] { (2, new Vec3(72, 24)), (-2, new Vec3(8, 56)) })
            {
                for (int tick = 0; tick < 32; tick++)
                    True(!world.Move(actor, speed, 0).IsBlocked && world.Support(actor).Exists);
                Equal(end, world.Position(actor));
            }
        }

        public void A_one_way_blocks_only_from_above()
        {
            OneWay(Solid(32, 32, 16, 16));
            Equal(40, world.Move(Actor(16, 36), 40, 0).Moved.X);
            foreach ((int jump, int end) in new[] { (35, 45), (36, 24) })
            {
                BodyId actor = Actor(36, 60);
                world.Move(actor, 0, -jump);
                world.Move(actor, 0, 20);
                Equal(end, Y(actor));
            }
        }

        public void A_solid_pushes_and_squishes_by_the_policy_of_the_body()
        {
            BodyId solid = Solid(0, 0, 2, 8), actor = Actor(10);
            world.Move(solid, 100, 0);
            Equal(102, X(actor));
            foreach ((Squish policy, string ends, int squishes) in new[] { (Squish.Report, "100 52", 1),
                (Squish.Block, "50 52", 0) })
            {
                Restart();
                (solid, actor) = (Solid(0, 0, 2, 8), Actor(10));
                BodyId wall = Solid(60, 0, 8, 8);
                world.Settings(actor).Squish = policy;
                world.Move(solid, 100, 0);
                Equal(ends, Xs(solid, actor));
                Listed(string.Join(" ", Enumerable.Repeat((EventKind.Squish, actor, solid, wall, Dir.PosX), squishes)),
                    Events().Select(e => (e.Kind, e.Body, e.Pusher, e.Blocker, e.Dir)));
            }
        }

        public void A_rider_on_two_platforms_is_carried_once()
        {
            foreach (bool leftFirst in new[] { true, false })
            {
                Restart();
                BodyId left = Solid(0, 8, 16, 4), right = Solid(16, 8, 16, 4), actor = Actor(12);
                Equal(left, world.Carrier(actor));
                world.Move(leftFirst ? left : right, 2, 0);
                world.Move(leftFirst ? right : left, 2, 0);
                Equal(14, X(actor));
            }
        }

        public void A_rider_that_meets_a_wall_stays_behind_and_falls_with_its_platform()
        {
            BodyId platform = Solid(-20, 8, 40, 4), actor = Actor(0);
            Solid(11, 0, 8, 8);
            world.Settings(platform).VelocityX = 30;
            world.Move(platform, 10, 0);
            Equal(("-10 3", 0, 30f), (Xs(platform, actor), world.EventCount, world.LiftSpeed(actor).X));
            world.Move(platform, 0, 50);
            Equal((50, platform), (Y(actor), world.Support(actor).Body));
        }

        public void Rows_and_stacks_ride_together()
        {
            BodyId platform = Solid(0, 16, 32, 4), left = Crate(0, 8), right = Crate(8, 8), top = Crate(0, 0);
            world.Move(platform, 4, -4);
            Equal(("4 12 4", 4, -4, 0), (Xs(left, right, top), Y(left), Y(top), world.EventCount));
        }

        public void A_rising_one_way_lifts_what_it_meets()
        {
            Solid(0, 8, 16, 4);
            BodyId ledge = OneWay(Solid(16, 8, 16, 4)), halfOn = Actor(12), inTheAir = Actor(24, -10);
            world.Move(ledge, 0, -4);
            Equal((-4, -10), (Y(halfOn), Y(inTheAir)));
            world.Move(ledge, 0, -36);
            Equal(-40, Y(inTheAir));
        }

        public void Strength_decides_how_long_a_chain_moves()
        {
            foreach ((int strength, string ends) in new[] { (2, "5 13 29"), (1, "2 10 26") })
            {
                Restart();
                BodyId actor = Strong(Actor(0), strength), near = Crate(8, 0, 16), far = Crate(26, 0, 16);
                Solid(45, 0, 8, 8);
                True(world.Move(actor, 10, 0).BlockedX);
                Equal(ends, Xs(actor, near, far));
            }
        }

        public void A_pushed_box_falls_into_its_groove_and_makes_a_floor()
        {
            Solid(0, 16, 40, 16);
            Solid(56, 16, 99, 16);
            Solid(40, 32, 16, 8);
            BodyId actor = Strong(Actor(24, 8), 1), box = Crate(32, 0, 16, 16);
            for (int frame = 0; frame < 30; frame++)
            {
                world.Move(actor, 3, 1);
                world.Move(box, 0, 4);
            }
            Equal((new Vec3(40, 16), 8, true), (world.Position(box), Y(actor), X(actor) > 56));
        }

        public void A_box_pushes_an_actor_and_a_tall_actor_pushes_a_stack()
        {
            BodyId actor = Strong(Actor(0), 1), box = Crate(8), other = Actor(16);
            world.Move(actor, 4, 0);
            Equal("4 12 20", Xs(actor, box, other));
            BodyId tall = Strong(Actor(0, 100, 8, 16), 2), upper = Crate(8, 100), lower = Crate(8, 108);
            world.Move(tall, 1, 0);
            Equal("1 9 9", Xs(tall, upper, lower));
        }

        public void A_ledge_scrapes_the_top_box_off()
        {
            Solid(0, 24, 99, 8);
            Solid(18, 0, 8, 8);
            BodyId actor = Strong(Actor(0, 16), 1), low = Crate(8, 16), middle = Crate(8, 8), top = Crate(8, 0);
            world.Move(actor, 6, 0);
            Equal("14 14 10", Xs(low, middle, top));
        }

        public void Of_two_walls_met_at_once_the_first_made_is_reported()
        {
            BodyId first = Solid(32, 0, 8, 8), actor = Actor(0, 4);
            Solid(32, 8, 8, 8);
            using World restored = World.FromSnapshot(world.SaveSnapshot());
            Equal((first, first), (world.Move(actor, 40, 0).HitX.Body, restored.Move(actor, 40, 0).HitX.Body));
            Equal((24, restored.Checksum()), (X(actor), world.Checksum()));
        }

        public void Removal_gives_one_exit_that_names_the_right_body()
        {
            BodyId sensor = world.AddSensor(Box3.Rect(0, 0, 32, 32)), a = Actor(4, 4), b = Actor(20, 4);
            Events();
            world.Remove(a);
            Actor(100);
            Listed($"{(EventKind.Exit, sensor, a)}", Events().Select(e => (e.Kind, e.Sensor, e.Body)));
            world.Remove(sensor);
            Listed($"{(EventKind.Exit, sensor, b)}", Events().Select(e => (e.Kind, e.Sensor, e.Body)));
        }
    }
}
