using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Terrace.Tests
{
    public sealed class BodyTests : SceneFixture
    {
        public void Up_in_the_scene_is_up_and_a_box_is_centred_on_its_transform()
        {
            TerraceActor actor = New<TerraceActor>(16, 32, 5, 7);
            Equal(Box3.Rect(16, -39, 5, 7), Main.simulation.Bounds(actor.id));
            New<TerraceSolid>(0, 44, 64, 8);
            Movement move = actor.Move(Units(2, 16));
            Equal(((18, 37), Units(2, 5), false, true), (At(actor), move.moved, move.blockedX, move.blockedY));
            Equal((true, false), (actor.IsTouching(Side.Up), actor.isGrounded));
            actor.offset = new Vector2Int(3, -2);
            Equal(Box3.Rect(21, -42, 5, 7), Main.simulation.Bounds(actor.id));
            Equal((new Vec3(16, -33), Units(16, 33)),
                (Main.ToPixel(Units(16.5f, 32.5f)), Main.ToPoint(new Vec3(16, -33))));
        }

        public void Nothing_drifts_at_any_scale_or_under_a_parent()
        {
            foreach (float scale in new[] { 1, 3, 16, 100, 12.5f })
            {
                TerraceWorld world = NewWorld();
                world.pixelsPerUnit = scale;
                world.transform.position = new Vector2(0.3f, -7.7f);
                TerraceActor actor = New<TerraceActor>(0, 0, parent: world);
                Vec3 start = world.simulation.Position(actor.id);
                for (int i = 0; i < 20000; i++)
                {
                    actor.MovePixels(7, 3);
                    world.Sync();
                }
                Equal(start + new Vec3(140000, -60000), world.simulation.Position(actor.id));
                actor.MovePixels(-140000, -60000);
                True(Math.Abs(actor.transform.position.x * scale - (start.X + 4)) < 1e-3);
            }
        }

        public void A_body_beyond_the_precision_of_a_float_still_moves_by_single_pixels()
        {
            TerraceActor actor = New<TerraceActor>(100_000_000);
            int start = Main.simulation.Position(actor.id).X;
            for (int i = 0; i < 21; i++) actor.MovePixels(1, 0);
            Player.Run(1);
            Equal(start + 21, Main.simulation.Position(actor.id).X);
        }

        public void A_body_can_rest_against_the_edge_of_space()
        {
            TerraceActor actor = New<TerraceActor>(0);
            actor.offset = new Vector2Int(0, 100);
            (actor.maxFall, actor.velocity) = (1e7f, new Vector2(0, -1e7f));
            Player.Run(300);
            Equal(Limits.Space, Main.simulation.Bounds(actor.id).Max.Y);
        }

        public void Sensors_come_before_the_hit_and_x_before_y()
        {
            TerraceActor actor = New<TerraceActor>(0);
            TerraceSolid wall = New<TerraceSolid>(30, 0, 8, 64);
            New<TerraceSolid>(0, 20, 30, 8).bodyTag = -5;
            Listen(New<TerraceSensor>(10, 0, 2, 8), "sensor");
            Listen(actor, "actor");
            actor.hitX += hit => log.Add($"x{At(actor)}{hit.side}{hit.other == wall}");
            actor.hitY += hit => log.Add($"y{At(actor)}{hit.side}{hit.tag}");
            actor.Move(Units(99, 99));
            Listed("sensor+ actor+ sensor- actor- x(22, 0)RightTrue y(22, 12)Up-5", log);
        }

        public void A_hit_handler_may_do_anything()
        {
            var cases = new (Action<TerraceActor> handler, Func<TerraceActor, bool> outcome)[]
            {
                (actor => Object.DestroyImmediate(actor.gameObject), actor => actor == null),
                (actor => Object.Destroy(actor.gameObject), actor => At(actor) == (2, 5)),
                (actor => actor.gameObject.SetActive(false), actor => At(actor) == (2, 0)),
                (actor => Object.DestroyImmediate(Main.gameObject), actor => At(actor) == (2, 0)),
                (actor => actor.MoveX(1), actor => At(actor) == (2, 5)),
                (actor => actor.transform.position = Units(104, 4), actor => At(actor) == (100, 5)),
                (actor => New<TerraceSolid>(0, 10).MoveX(0), actor => At(actor) == (2, 2)),
                (actor => Main.RestoreSnapshot(Main.SaveSnapshot()), actor => At(actor) == (2, 0)),
            };
            foreach ((Action<TerraceActor> handler, Func<TerraceActor, bool> outcome) in cases)
            {
                TerraceActor actor = New<TerraceActor>(0);
                New<TerraceSolid>(10);
                actor.hitX += _ => handler(actor);
                actor.Move(Units(5, 5));
                log.Add($"{outcome(actor)}");
                Player.Run(1);
                Player.Unload(scripts => scripts);
            }
            Listed(string.Join(" ", cases.Select(_ => true)), log);
        }

        public void A_handler_that_throws_is_logged_and_the_move_goes_on()
        {
            TerraceActor actor = New<TerraceActor>(0);
            New<TerraceSensor>(10).entered += _ => throw new FormatException("mine");
            Listen(actor, "actor");
            actor.Move(Units(5, 5));
            Logged("mine");
            Equal(((5, 5), "actor+"), (At(actor), log.Single()));
        }

        public void A_sensor_handler_may_destroy_either_side_and_the_exit_still_names_it()
        {
            TerraceActor actor = New<TerraceActor>(0);
            TerraceSensor coin = New<TerraceSensor>(10), trap = New<TerraceSensor>(40);
            actor.exited += contact => log.Add($"left {ReferenceEquals(contact.sensor, coin)}");
            trap.exited += contact => log.Add($"ate {ReferenceEquals(contact.body, actor)}");
            coin.entered += _ => Object.DestroyImmediate(coin.gameObject);
            trap.entered += contact => Object.DestroyImmediate(contact.body.gameObject);
            actor.MoveX(Units(5).x);
            actor.Move(Units(35, 5));
            Listed("left True ate True", log);
        }

        public void A_new_body_raises_no_event_that_its_mask_or_host_forbids()
        {
            TerraceActor actor = New<TerraceActor>(0);
            Listen(actor, "actor");
            Player.Run(1);
            New<TerraceSensor>(0).collisionMask = 2;
            New<TerraceSensor>(0, parent: actor);
            Player.Run(1);
            Listed("", log);
        }

        public void A_sensor_under_a_body_sweeps_with_it_and_outlives_it()
        {
            TerraceActor actor = New<TerraceActor>(0), other = New<TerraceActor>(50);
            TerraceSensor sword = New<TerraceSensor>(8, parent: actor);
            Listen(sword, "sword");
            actor.MovePixels(100, 0);
            Equal((108, 0), At(sword));
            sword.transform.localPosition = Units(-8);
            actor.MovePixels(-40, 0);
            var inside = new List<TerraceBody>();
            Equal((1, other, (52, 0)), (sword.GetContents(inside), inside[0], At(sword)));
            actor.enabled = false;
            Equal((true, true), (sword.hasBody, Main.simulation.Host(sword.id).IsNone));
            actor.enabled = true;
            Equal(actor.id, Main.simulation.Host(sword.id));
            sword.transform.SetParent(other.transform, true);
            Player.Run(1);
            Listed("sword+ sword- sword+ sword-", log);
        }

        public void A_solid_moved_by_its_transform_pushes_and_carries_and_a_teleport_does_not()
        {
            TerraceSolid platform = New<TerraceSolid>(0, 0, 32, 8);
            TerraceActor rider = New<TerraceActor>(0, 8), child = New<TerraceActor>(8, 8, parent: platform),
                pushed = New<TerraceActor>(32);
            Player.Run(1);
            for (int frame = 0; frame < 16; frame++)
            {
                platform.transform.position += (Vector3)Units(0.25f);
                Player.Run(1);
            }
            Equal(((4, 8), (12, 8), (36, 0)), (At(rider), At(child), At(pushed)));
            platform.MovePixels(3, 0);
            Player.Run(1);
            Equal(((7, 8), (15, 8)), (At(rider), At(child)));
            platform.Teleport(Units(16, 4));
            Player.Run(1);
            Equal(((0, 0), (7, 8)), (At(platform), At(rider)));
        }

        public void A_transform_that_the_game_has_set_wins_over_a_carry()
        {
            TerraceSolid platform = New<TerraceSolid>(0, 0, 32, 8);
            TerraceActor rider = New<TerraceActor>(0, 8);
            Player.Run(1);
            rider.transform.position = new Vector3(10.25f, 0.25f, -3);
            platform.MovePixels(4, 0);
            rider.MovePixels(1, 0);
            Equal(((161, 0), -3), (At(rider), rider.transform.position.z));
        }

        public void A_squish_is_raised_or_sends_the_solid_back()
        {
            TerraceSolid crusher = New<TerraceSolid>(0), wall = New<TerraceSolid>(16);
            TerraceActor actor = New<TerraceActor>(8);
            actor.squished += contact =>
                log.Add($"{contact.pusher == crusher} {contact.blocker == wall} {contact.side}");
            actor.squish = Squish.Block;
            Player.Run(1);
            crusher.transform.position += (Vector3)Units(3);
            Player.Run(1);
            Equal((0, 0), At(crusher));
            actor.squish = Squish.Report;
            crusher.MovePixels(3, 0);
            Listed("True True Right", log);
            Equal((true, (8, 8)), (actor.TryUnstick(8), At(actor)));
        }

        public void The_step_applies_gravity_and_velocity_in_units()
        {
            TerracePushable box = New<TerracePushable>(0, 40);
            TerraceSolid floor = New<TerraceSolid>(0);
            box.gravity = 50;
            Player.Run(30);
            Equal(((0, 8), true), (At(box), box.isGrounded));
            floor.velocity = new Vector2(0, 3.75f);
            Player.Run(10);
            Equal(((0, 18), new Vector2(0, 3.75f)), (At(box), box.liftSpeed));
            Main.stepMode = StepMode.Script;
            Player.Run(10);
            Main.stepMode = StepMode.Update;
            Player.Run(1);
            Equal((0, 19), At(box));
        }

        public void Every_setting_of_a_component_reaches_its_body()
        {
            TerraceActor actor = New<TerraceActor>(0);
            Settings settings = Main.simulation.Settings(actor.id);
            (actor.collisionLayer, actor.collisionMask, actor.bodyTag, actor.gravity, actor.maxFall) = (4, int.MinValue,
                3, 2, 5);
            (actor.nudgeRight, actor.nudgeLeft, actor.nudgeUp, actor.nudgeDown, actor.climb, actor.snap) = (1, 2, 3, 4,
                5, 6);
            (actor.pushStrength, actor.maxDrop, actor.liftTime, actor.cling, actor.velocity) = (7, 8, 9, Side.Left,
                new Vector2(1, 2));
            Equal((4u, 1u << 31, 3u, 32f, 80f),
                (settings.Layer, settings.Mask, settings.Tag, settings.Gravity, settings.MaxFall));
            Equal((1, 2, 3, 4, 5, 6), (settings.NudgePosX, settings.NudgeNegX, settings.NudgeNegY, settings.NudgePosY,
                settings.Climb, settings.Snap));
            Equal((7, 8, 9f, Dir.NegX, 16f, -32f), (settings.PushStrength, settings.MaxDrop, settings.LiftTime,
                settings.Cling, settings.VelocityX, settings.VelocityY));
            (actor.blocks, actor.rides, actor.dropThrough, actor.catchGrooves, actor.clearRemainder) = (true, false,
                true, true, true);
            Equal((true, false, true, true, true),
                (settings.Blocks, settings.Rides, settings.DropThrough, settings.Catch, settings.ClearRemainder));
            TerracePushable box = New<TerracePushable>(20);
            TerraceSensor sensor = New<TerraceSensor>(40);
            Player.Run(1);
            (box.weight, sensor.seesSolids) = (6, true);
            World simulation = Main.simulation;
            Equal((6, true, true), (simulation.Settings(box.id).Weight, simulation.Settings(box.id).Catch,
                simulation.Settings(sensor.id).SeesSolids));
        }

        public void A_new_component_has_the_defaults_of_the_engine()
        {
            TerraceBody[] bodies = { New<TerraceActor>(0), New<TerracePushable>(20), New<TerraceSolid>(40), New<TerraceSensor>(60) };
            World simulation = Main.simulation;
            var box = Box3.Rect(0, 99, 8, 8);
            BodyId[] plain = { simulation.AddActor(box), simulation.AddPushable(box), simulation.AddSolid(box), simulation.AddSensor(box) };
            foreach (SettingKey key in Enum.GetValues(typeof(SettingKey)))
                for (int i = 0; i < bodies.Length; i++)
                    // User data ties the body to its component, and the top speed of a fall is in units.
                    if (key != SettingKey.UserData && key != SettingKey.MaxFall)
                        Equal((key, Read(plain[i], key)), (key, Read(bodies[i].id, key)));

            // Null if this kind of body does not have it.
            double? Read(BodyId id, SettingKey key)
            {
                try
                {
                    return Convert.ToDouble(typeof(Settings).GetProperty(key.ToString()).GetValue(simulation.Settings(id)));
                }
                catch (Exception error) when (error.InnerException is TerraceException { Kind: ErrorKind.WrongKind })
                {
                    return null;
                }
            }
        }

        public void A_misuse_names_the_object_and_changes_nothing()
        {
            TerraceActor actor = New<TerraceActor>(0), flat = New<TerraceActor>(0, 0, 0, 8);
            New<TerraceSolid>(0, 8);
            Player.Run(3);
            Logged("TerraceActor: TerraceActor: box");
            flat.MoveX(1);
            Logged("has no body");
            flat.size = new Vector2Int(2, 2);
            True(flat.hasBody);
            Throws<TerraceException>(() => actor.Move(new Vector2(1, float.NaN)), "dy");
            Throws<TerraceException>(() => actor.climb = -1);
            Throws<TerraceException>(() => actor.velocity = new Vector2(1, float.NaN));
            Throws<InvalidOperationException>(() => actor.size = new Vector2Int(8, 10), "no room");
            Throws<InvalidOperationException>(() => Main.view = View.Layered, "in use");
            actor.transform.position = new Vector2(float.NaN, 0);
            Player.Run(3);
            Logged("outside space");
            Equal(((0, 0), 0, 8), (At(actor), actor.climb, actor.size.y));
        }

        public void A_body_removed_behind_its_component_leaves_it_with_none()
        {
            TerraceActor actor = New<TerraceActor>(0);
            Main.simulation.Remove(actor.id);
            actor.transform.position = Units(50);
            Player.Run(2);
            Equal((false, false), (actor.hasBody, actor.isGrounded));
        }

        public void Edits_in_the_Inspector_apply_while_playing()
        {
            TerraceActor actor = New<TerraceActor>(0);
            BodyId id = actor.id;
            Player.Inspect(actor, "m_Climb", 3);
            Player.Inspect(actor, "m_Size", new Vector2Int(4, 2));
            Equal((3, Box3.Rect(2, -5, 4, 2)), (Main.simulation.Settings(id).Climb, Main.simulation.Bounds(id)));
        }

        public void A_component_fits_its_sprite_and_draws_its_box_in_edit_mode()
        {
            Player.Stop();
            NewWorld();
            TerraceStairs stairs = New<TerraceStairs>(-4, -4);
            stairs.gameObject.AddComponent<SpriteRenderer>().sprite = Sprite.Create(new Texture2D(32, 64),
                new Rect(0, 0, 32, 64), new Vector2(0.5f, 0), 32);
            Player.Send(stairs, "Reset");
            Player.Send(stairs, "OnDrawGizmosSelected");
            Listed("box (0, 1, 0) (1, 2, 0) line (0, 0, 0) (0, 2, 0)", Player.Drawn.Take(2));
            Equal(false, stairs.hasBody);
        }

        public void Moving_and_stepping_make_no_garbage()
        {
            TerraceActor actor = New<TerraceActor>(0);
            TerracePushable box = New<TerracePushable>(12);
            TerraceSolid floor = New<TerraceSolid>(-50, -8, 200, 8);
            New<TerraceSolid>(30);
            New<TerraceSensor>(10, 0, 1, 8);
            New<TerraceSensor>(0, parent: actor);
            int events = 0;
            actor.pushStrength = 1;
            actor.hitX += _ => events++;
            actor.entered += _ => events++;
            TerraceWorld world = Main;
            using var copy = new World();
            Equal(0, Garbage(() =>
            {
                actor.Move(new Vector2(4, -1));
                actor.Teleport(Units(4, 4));
                box.transform.position = Units(16, 4);
                actor.velocity = Vector2.zero;
                actor.dropThrough = actor.isGrounded;
                floor.transform.position = Units(50 + events / 2 % 2, -4);
                world.Step(0.01f);
                world.SaveTo(copy);
            }));
            True(events > 2000);
        }
    }
}
