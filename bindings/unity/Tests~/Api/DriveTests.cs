using System.Collections.Generic;

namespace Terrace.Tests
{
    public sealed class DriveTests : WorldFixture
    {
        const float Tick = 1 / 60f;

        readonly BodyId floor, hero;

        public DriveTests() => (floor, hero) = (Solid(-200, 0, 400, 16), Actor(0, -8));

        public void A_held_jump_rises_by_its_height_and_is_reported()
        {
            world.Settings(hero).JumpHeight = 40;
            world.Settings(floor).Tag = 7;
            DriveResult tick = world.Drive(hero, default, Tick);
            Equal((true, floor, 7u, -1f), (tick.OnGround, tick.Floor, tick.FloorTag, tick.FloorNormal.Y));
            var held = new DriveInput(0, jump: true);
            tick = world.Drive(hero, held, Tick);
            True(tick.Jumped && tick.LeftGround && tick.Velocity.Y < 0 && tick.Moved.Y < 0);
            int top = 0;
            for (int i = 0; i < 200 && !tick.Landed; i++, top = System.Math.Min(top, Y(hero) + 8))
                tick = world.Drive(hero, held, Tick);
            True(System.Math.Abs(top + 40) <= 1 && tick.LandingSpeed > 0);
            Equal(0, Garbage(() => world.Drive(hero, held, Tick)));
            Throws<TerraceException>(() => world.Drive(hero, held, 0), "seconds");
        }

        public void Coyote_time_that_the_game_grants_allows_a_jump_in_the_air()
        {
            world.Teleport(hero, new Vec3(0, -100));
            world.Drive(hero, default, Tick);
            DriveState state = world.DriveState(hero);
            Equal((false, 0f), (state.OnGround, state.CoyoteLeft));
            (state.CoyoteLeft, state.JumpHeld) = (1, true);
            world.SetDriveState(hero, state);
            Equal(false, world.Drive(hero, new DriveInput(0, 0, true), Tick).Jumped);
            world.Drive(hero, default, Tick);
            True(world.Drive(hero, new DriveInput(0, 0, true), Tick).Jumped && world.DriveState(hero).Jumping);
        }

        public void A_plan_that_is_found_over_several_calls_arrives()
        {
            Solid(40, -48, 32, 48);
            var (plan, copy, goal) = (new Plan(), new Plan(), Box3.Rect(60, -50, 2, 2));
            int calls = 1;
            while (!world.TryPlan(hero, goal, Tick, plan, new PlanOptions { Budget = 200 })) True(++calls < 9999);
            True(calls > 1 && plan.Arrives);
            copy.CopyFrom(plan);
            using World twin = world.Clone();
            foreach (PlanStep step in copy.Steps) twin.Drive(hero, step.Input, Tick);
            Progress progress;
            while ((progress = world.FollowPlan(hero, plan, Tick, out _)) == Progress.Moving) { }
            Equal((Progress.Arrived, -56, twin.Position(hero)), (progress, Y(hero), world.Position(hero)));
            Equal(copy.Steps[copy.Steps.Length - 1].Position, world.Position(hero));
        }

        public void A_tag_to_avoid_cuts_the_way_off()
        {
            world.Settings(world.AddSensor(Box3.Rect(40, -999, 16, 1200))).Tag = 9;
            var (plan, places, goal) = (new Plan(), new List<Box3>(), Box3.Rect(100, -4, 2, 2));
            var careful = new PlanOptions { Avoid = new uint[] { 9 } };
            True(world.TryPlan(hero, goal, Tick, plan, careful) && plan.IsEmpty);
            True(world.Reachable(hero, Tick, places, careful) > 0 && places.TrueForAll(place => place.Max.X <= 40));
            careful.Nearest = true;
            True(world.TryPlan(hero, goal, Tick, plan, careful) && !plan.IsEmpty && !plan.Arrives);
            careful.Avoid = new uint[9];
            Throws<TerraceException>(() => world.TryPlan(hero, goal, Tick, plan, careful), "avoid");
        }
    }
}
