using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>What the screen shows at Unity's default of 50 fixed steps a second.</summary>
    public sealed class SmoothingTests : SceneFixture
    {
        public SmoothingTests() => Time.fixedDeltaTime = 0.02f;

        public void A_steady_fall_is_drawn_in_jerks_unless_it_is_smoothed()
        {
            TerraceActor actor = New<TerraceActor>(0);
            actor.velocity = Units(0, -180);
            Listed("0 3 4", Strides(Film(60, () => -At(actor).y)).Distinct().OrderBy(stride => stride));
            Main.smoothing = Smoothing.On;
            Player.Run(5);
            Listed("3", Strides(Film(60, () => -At(actor).y)).Distinct());
        }

        public void A_slow_body_and_its_rider_are_drawn_at_a_steady_speed_at_any_frame_rate()
        {
            foreach (int rate in new[] { 30, 60, 144 })
                foreach (string way in new[] { "velocity", "Move", "transform" })
                {
                    Verify();
                    Player.Play(Package);
                    (Player.FrameSeconds, Main.smoothing) = (1f / rate, Smoothing.On);
                    TerraceSolid lift = New<TerraceSolid>(0, -8, 64, 8);
                    TerraceActor rider = New<TerraceActor>(0), load = New<TerraceActor>(99);
                    rider.gravity = 50;
                    rider.Carry(load, Units(0, 8));
                    if (way == "velocity") lift.velocity = Units(40);
                    else if (way == "Move") Script(lift).Fixed = () => lift.Move(Units(40) * Time.deltaTime);
                    else Script(lift).Fixed = () => lift.transform.position += (Vector3)(Units(40) * Time.deltaTime);
                    Player.Run(rate / 2);
                    foreach (TerraceBoxBody body in new TerraceBoxBody[] { lift, rider, load })
                        Listed($"{way} 40", Strides(Film(rate / 2, () => At(body).x * rate), 0).Distinct().Select(speed => $"{way} {speed}"));
                    Listed("0", Film(9, () => At(rider).y).Distinct());
                }
        }

        public void A_controller_is_smooth_with_no_set_up_and_rests_flush_with_a_wall()
        {
            New<TerraceSolid>(-99, -8, 999, 8);
            New<TerraceSolid>(300, 0, 8, 99);
            TerraceActor hero = New<TerraceActor>(0);
            hero.gameObject.AddComponent<TerraceController>().stick = new Vector2(1, 0);
            Player.Run(20);
            Listed("2", Strides(Film(60, () => At(hero).x)).Distinct());
            Equal(292, Film(100, () => At(hero).x).Max());
            Listed("(292, 0)", Film(30, () => At(hero)).Distinct());
        }

        public void A_pushed_box_is_drawn_flush_with_its_pusher_and_on_its_pixel_once_that_leaves()
        {
            New<TerraceSolid>(-99, -8, 999, 8);
            TerraceActor hero = New<TerraceActor>(0);
            TerracePushable box = New<TerracePushable>(8);
            TerraceController controller = hero.gameObject.AddComponent<TerraceController>();
            (hero.pushStrength, controller.runSpeed, controller.stick) = (1, 30 / 16f, new Vector2(1, 0));
            Player.Run(20);
            Listed("0.5", Strides(Film(60, () => At(box).x)).Distinct());
            Listed("8", Film(60, () => Math.Round(At(box).x - At(hero).x, 2)).Distinct());
            controller.stick = new Vector2(-1, 0);
            Player.Run(15);
            Listed("0", Film(30, () => At(box).x % 1).Distinct());
        }

        public void An_agent_is_drawn_at_its_speed_at_any_angle()
        {
            NewWorld(View.Layered);
            NewTiles(NewTile(), (0, 0), (19, 19)).role = TileRole.Floor;
            foreach (float y in new[] { 0.5f, 7.5f })
            {
                TerraceAgent agent = New<TerraceActor>(4, 4).gameObject.AddComponent<TerraceAgent>();
                agent.speed = 60 / 16f;
                agent.SetDestination(new Vector2(18.5f, y));
                Player.Run(10);
                List<(float x, float y)> drawn = Film(120, () => At(agent.actor));
                Listed("", drawn.Zip(drawn.Skip(1), (a, b) => Math.Sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y)))
                    .Where(stride => Math.Abs(stride - 1) > 0.02));
            }
        }

        public void A_teleport_or_a_restore_is_a_cut_for_the_body_and_its_load()
        {
            Main.smoothing = Smoothing.On;
            TerraceActor actor = New<TerraceActor>(0), load = New<TerraceActor>(50);
            actor.Carry(load, Units(0, 8));
            actor.velocity = Units(100);
            byte[] saved = Main.SaveSnapshot();
            Hooks script = Script(actor);
            Action[] jumps =
            {
                () => actor.Teleport(Units(1000, 4)), () => Main.RestoreSnapshot(saved), () => actor.transform.position = Units(1000, 4),
            };
            foreach (Action jump in jumps)
                for (int phase = 0; phase < 3; phase++)
                {
                    actor.Teleport(Units(500, 4));
                    Player.Run(7);
                    Action once = () =>
                    {
                        (script.Fixed, script.Early, script.Late) = (null, null, null);
                        jump();
                    };
                    (script.Fixed, script.Early, script.Late) = (phase == 0 ? once : null, phase == 1 ? once : null, phase == 2 ? once : null);
                    List<(float, float)> drawn = Film(4, () => (At(actor).x, At(load).x));
                    Listed("", drawn.SelectMany(xs => new[] { xs.Item1, xs.Item2 }).Where(x => Math.Abs(x - 500 * Math.Round(x / 500)) > 25));
                    True(Math.Abs(At(actor).x - 500) > 400);
                }
        }

        public void Smoothing_changes_no_result_and_only_LateUpdate_sees_it()
        {
            ulong Play(Smoothing smoothing, bool renders)
            {
                Verify();
                Player.Play(Package);
                (Main.smoothing, Player.Renders) = (smoothing, renders);
                TerraceSolid lift = New<TerraceSolid>(0, -8, 64, 8);
                TerraceActor rider = New<TerraceActor>(0, parent: lift), late = New<TerraceActor>(0, 50);
                TerraceSensor sword = New<TerraceSensor>(8, parent: rider);
                (lift.velocity, late.velocity) = (Units(70, 35), Units(33));
                Hooks script = Script(rider);
                int between = 0;
                script.Early = () => Equal(0, At(rider).x % 1 + At(late).x % 1);
                script.Late = () =>
                {
                    True(rider.isGrounded);
                    late.MovePixels(0, 1);
                    New<TerraceSensor>(0, parent: sword).transform.localPosition = default;
                    between += At(rider).x % 1 != 0 ? 1 : 0;
                };
                Player.Run(30);
                Equal(smoothing == Smoothing.On, between > 15);
                return Main.simulation.Checksum();
            }
            Equal(Play(Smoothing.Off, true), Play(Smoothing.On, true));
            Equal(Play(Smoothing.Off, true), Play(Smoothing.On, false));
        }

        public void A_jump_seen_from_above_is_smooth_and_a_body_that_is_disabled_is_left_on_its_pixel()
        {
            NewWorld(View.TopDown).smoothing = Smoothing.On;
            TerraceActor actor = New<TerraceActor>(0);
            Height2D height = actor.gameObject.AddComponent<Height2D>();
            height.lifted = Samples.Props.Child(actor, "Picture").transform;
            (actor.velocityZ, actor.velocity) = (90 / 16f, Units(70));
            Player.Run(9);
            Listed("1.5", Strides(Film(20, () => height.lifted.localPosition.y * 16)).Distinct());
            Script(actor).Late = () => actor.enabled = false;
            Listed("0", Film(3, () => At(actor).x % 1).Distinct());
        }

        public void Smoothing_makes_no_garbage()
        {
            Main.smoothing = Smoothing.On;
            New<TerraceSolid>(0, -8, 64, 8).velocity = Units(40);
            New<TerraceActor>(0);
            Player.Run(9);
            Logic.Roster roster = Main.Open();
            TerraceWorld world = Main;
            Equal(0, Garbage(() =>
            {
                roster.BeginSmoothing(true, isFixedStep: true);
                world.Step(0.02f);
                roster.BeginSmoothing(true, isFixedStep: false);
                roster.Draw(0.5f);
                roster.Draw(null);
            }));
        }

        internal static List<T> Film<T>(int frames, Func<T> look)
        {
            var seen = new List<T>();
            void Shoot() => seen.Add(look());
            Player.Rendering += Shoot;
            Player.Run(frames);
            Player.Rendering -= Shoot;
            return seen;
        }

        internal static IEnumerable<double> Strides(List<float> places, int digits = 2) =>
            places.Zip(places.Skip(1), (from, to) => Math.Round(to - from, digits) + 0);

        static Hooks Script(Component on) => on.gameObject.AddComponent<Hooks>();

        sealed class Hooks : MonoBehaviour
        {
            public Action Fixed, Early, Late;

            void FixedUpdate() => Fixed?.Invoke();
            void Update() => Early?.Invoke();
            void LateUpdate() => Late?.Invoke();
        }
    }
}
