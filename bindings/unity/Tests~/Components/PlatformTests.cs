using System;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>Platforms that are moved by hand, and what a body feels round it.</summary>
    public sealed class PlatformTests : SceneFixture
    {
        static readonly Vector2 Speed = new Vector2(2, 0.5f);

        public void A_rider_has_the_speed_of_a_platform_however_it_is_moved_and_at_any_frame_rate()
        {
            foreach (int rate in new[] { 20, 60, 144 })
                foreach (string message in new[] { "FixedUpdate", "Update", "LateUpdate" })
                    foreach (bool byTransform in new[] { false, true })
                    {
                        Verify();
                        Player.Play(Package);
                        Player.FrameSeconds = 1f / rate;
                        TerraceActor rider = Ride(out TerraceSolid lift);
                        Mover mover = lift.gameObject.AddComponent<Mover>();
                        (mover.Message, mover.ByTransform) = (message, byTransform);
                        for (int frame = 0; frame < rate; frame++)
                        {
                            Player.Run(1);
                            Vector2 error = rider.liftSpeed - Speed;
                            if (frame > rate / 4 && Math.Abs(error.x) + Math.Abs(error.y) > 0.01)
                                throw new Exception($"{rate} frames a second, {message}, {byTransform}: {rider.liftSpeed}");
                        }
                    }
        }

        public void The_speed_runs_out_and_a_teleport_is_no_part_of_it()
        {
            TerraceActor rider = Ride(out TerraceSolid lift);
            Player.Run(1);
            lift.MovePixels(1, 0);
            Equal(60, Math.Round(rider.liftSpeed.x * 16));
            Player.Run(10);
            Equal(Vector2.zero, rider.liftSpeed);
            lift.Teleport(Units(1032, -4));
            rider.Teleport(Units(1004, 4));
            lift.transform.position = Units(1034, -4);
            Player.Run(1);
            Equal(120, Math.Round(rider.liftSpeed.x * 16));
        }

        public void A_platform_with_a_velocity_gives_that()
        {
            Main.stepMode = StepMode.Script;
            TerraceActor rider = Ride(out TerraceSolid lift);
            Main.Step(0.25f);
            lift.velocity = Speed;
            lift.MovePixels(3, 0);
            Equal(Speed, rider.liftSpeed);
        }

        public void A_game_that_steps_the_world_itself_sets_the_time_of_a_move()
        {
            Main.stepMode = StepMode.Script;
            TerraceActor rider = Ride(out TerraceSolid lift);
            lift.MovePixels(4, 0);
            Equal(Vector2.zero, rider.liftSpeed);
            Main.Step(0.125f);
            Player.Run(1);
            lift.MovePixels(4, 0);
            Equal(new Vector2(2, 0), rider.liftSpeed);
        }

        public void A_body_feels_walls_and_ceilings_and_keeps_its_id_through_a_forced_resize()
        {
            TerraceActor hero = New<TerraceActor>(0);
            Equal((false, false), (hero.isOnWall, hero.isOnCeiling));
            New<TerracePushable>(8);
            New<TerraceSolid>(0, 8);
            Equal((true, true), (hero.isOnWall, hero.isOnCeiling));
            hero.pushStrength = 1;
            Equal((false, true), (hero.isOnWall, hero.IsTouching(Side.Right)));

            Listen(New<TerraceSensor>(0), "zone");
            BodyId id = hero.id;
            hero.ForceResize(new Vector2Int(8, 10), default);
            Equal(10, Main.simulation.Bounds(id).Size.Y);
            Player.Inspect(hero, "m_Size", new Vector2Int(8, 12));
            Player.Run(1);
            Equal((id, 12), (hero.id, Main.simulation.Bounds(id).Size.Y));
            Listed("zone+", log);
        }

        static TerraceActor Ride(out TerraceSolid lift)
        {
            lift = New<TerraceSolid>(0, -8, 64, 8);
            return New<TerraceActor>(0);
        }

        sealed class Mover : MonoBehaviour
        {
            public string Message;
            public bool ByTransform;

            void FixedUpdate() => Go(nameof(FixedUpdate));
            void Update() => Go(nameof(Update));
            void LateUpdate() => Go(nameof(LateUpdate));

            void Go(string message)
            {
                if (message != Message) return;
                Vector2 way = Speed * Time.deltaTime;
                if (ByTransform) transform.position = (Vector2)transform.position + way;
                else GetComponent<TerraceSolid>().Move(way);
            }
        }
    }
}
