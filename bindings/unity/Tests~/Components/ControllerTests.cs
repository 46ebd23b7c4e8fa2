using System;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    public sealed class ControllerTests : SceneFixture
    {
        readonly TerraceSolid ground;
        readonly TerraceActor actor;

        public ControllerTests() => (ground, actor) = (New<TerraceSolid>(-400, -16, 800, 16), New<TerraceActor>(0, 0, 8, 16));

        TerraceController Add() => actor.gameObject.AddComponent<TerraceController>();

        float Highest(int frames, params KeyCode[] keys)
        {
            float highest = float.MinValue;
            for (int frame = 0; frame < frames; frame++)
            {
                Player.Run(1, keys);
                highest = Math.Max(highest, At(actor).y);
            }
            return highest;
        }

        public void As_soon_as_it_is_added_the_keys_take_it_on_to_three_tiles()
        {
            TerraceSolid ledge = New<TerraceSolid>(24, 0, 400, 48);
            TerraceController controller = Add();
            Player.Run(5);
            controller.jumped += () => log.Add("jumped");
            controller.leftGround += () => log.Add("left");
            controller.landed += speed => log.Add($"landed {speed > 0 && speed < 20}");
            Player.Run(60, KeyCode.D, KeyCode.Space);
            Listed("jumped left landed True", log);
            Equal((48f, true, (TerraceBody)ledge), (At(actor).y, controller.isGrounded, controller.floor));
            Equal((7.5f, new Vector3(0, 1, 0)), (actor.velocity.x, controller.floorNormal));
        }

        public void Its_tuning_is_in_units_at_any_scale_and_follows_scripts_the_Inspector_and_restores()
        {
            NewWorld().pixelsPerUnit = 32;
            True(actor.hasBody);
            TerraceController controller = Add();
            Settings settings = Main.simulation.Settings(actor.id);
            Equal((240, 108), (settings.RunSpeed, settings.JumpHeight));
            byte[] saved = Main.SaveSnapshot();
            controller.jumpHeight = 2;
            Player.Inspect(controller, "m_RunSpeed", 3f);
            Player.Run(1);
            Equal((96, 64), (settings.RunSpeed, settings.JumpHeight));
            Throws<TerraceException>(() => controller.runSpeed = float.NaN, "RUN_SPEED");
            Equal(3, controller.runSpeed);
            Main.RestoreSnapshot(saved);
            Equal((7.5f, 3.375f), (controller.runSpeed, controller.jumpHeight));
        }

        public void A_script_takes_over_from_the_keys_and_a_tap_between_steps_still_jumps()
        {
            TerraceController controller = Add();
            Player.Run(5, KeyCode.A);
            float x = At(actor).x;
            controller.jump = true;
            controller.jump = false;
            float height = Highest(60, KeyCode.D);
            True(x < 0 && At(actor).x <= x && height > 4 && height < 40 && !controller.readsKeyboard);
        }

        public void Up_on_the_stick_climbs_a_ladder()
        {
            NewTiles(NewTile(), (0, 0), (0, 1), (0, 2)).role = TileRole.Ladder;
            TerraceController controller = Add();
            controller.stick = new Vector2(0, 1);
            Player.Run(20);
            True(controller.isOnLadder && At(actor).y > 16);
            Player.Run(60);
            Equal((48f, true), (At(actor).y, controller.isGrounded));
        }

        public void It_reports_its_head_and_walls()
        {
            New<TerraceSolid>(-99, 24, 200, 8);
            New<TerraceSolid>(-20, 0, 8, 24);
            TerraceController controller = Add();
            controller.hitHead += () => log.Add("head");
            Player.Run(5);
            Equal(8, Highest(40, KeyCode.LeftArrow, KeyCode.Space));
            Equal(("head", Side.Left), (string.Concat(log), controller.wall));
        }

        public void A_crouch_leaves_the_transform_and_the_standing_size_alone()
        {
            TerraceController controller = Add();
            controller.crouchHeight = 6;
            Player.Run(5, KeyCode.S);
            byte[] crouched = Main.SaveSnapshot();
            void Require(int height) => Equal(((0, 0), 16, Box3.Rect(0, -height, 8, height)),
                (At(actor), actor.size.y, Main.simulation.Bounds(actor.id)));
            Require(6);
            Player.Inspect(controller, "m_RunSpeed", 3f);
            Require(6);
            Player.Run(5);
            Require(16);
            Main.RestoreSnapshot(crouched);
            Require(6);
            actor.enabled = false;
            actor.enabled = true;
            Require(16);
        }

        public void It_moves_only_in_its_worlds_steps_and_gives_the_actor_back_when_it_is_disabled()
        {
            Main.stepMode = StepMode.Script;
            TerraceController controller = Add();
            controller.stick = new Vector2(1, 0);
            Player.Run(10);
            Equal((0, 0), At(actor));
            for (int step = 0; step < 10; step++) Main.Step(0.02f);
            Equal(0, Garbage(() => Main.Step(0.001f)));
            float x = At(actor).x;
            controller.enabled = false;
            actor.velocity = new Vector2(1, 0);
            Main.Step(1);
            True(x > 0 && At(actor).x == x + 16);
        }

        public void A_handler_may_throw_or_destroy_it_and_a_reload_keeps_it_going()
        {
            TerraceController controller = Add();
            Player.ReloadDomain(Package);
            Player.Run(5);
            controller.jumped += () => throw new Exception("from the game");
            controller.leftGround += () => UnityEngine.Object.DestroyImmediate(actor.gameObject);
            Player.Run(5, KeyCode.Space);
            Logged("from the game");
            True(actor == null && ground.hasBody);
        }

        public void A_chaser_jumps_to_its_target_and_again_after_that_moves_or_a_restore()
        {
            New<TerraceSolid>(48, 0, 64, 40);
            New<TerraceSolid>(96, 40, 16, 40);
            TerraceActor hero = New<TerraceActor>(100, 80);
            TerraceChaser chaser = actor.gameObject.AddComponent<TerraceChaser>();
            chaser.target = hero.transform;
            byte[] saved = Main.SaveSnapshot();
            void Reaches(float y)
            {
                Player.Run(30, KeyCode.LeftArrow);
                for (int frame = 0; frame < 900 && !chaser.hasArrived; frame++) Player.Run(1);
                Equal((y, true), (At(actor).y, Math.Abs(At(actor).x - At(hero).x) < 8));
            }
            Reaches(80);
            hero.Teleport(Units(-100, 100));
            Reaches(0);
            Main.RestoreSnapshot(saved);
            Reaches(80);
        }

        public void A_chaser_draws_its_plan_and_stops_with_no_target()
        {
            TerraceChaser chaser = actor.gameObject.AddComponent<TerraceChaser>();
            (chaser.target, chaser.budget) = (New<TerraceSensor>(200).transform, 0);
            Player.Run(10);
            Player.Send(chaser, "OnDrawGizmosSelected");
            True(Player.Drawn.Count > 0 && Player.Drawn[0].EndsWith(", 0.5, 0)"));
            chaser.target = null;
            Player.Run(60);
            True(At(actor).x < 40 && actor.velocity.x == 0);
        }

        public void A_chaser_says_that_it_needs_steps_of_one_length()
        {
            Main.stepMode = StepMode.Update;
            actor.gameObject.AddComponent<TerraceChaser>().target = ground.transform;
            Player.Run(5);
            Logged("step mode");
        }
    }
}
