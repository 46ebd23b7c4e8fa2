using System;
using System.Collections.Generic;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Terrace.Tests
{
    /// <summary>Lines, surfaces, hurtboxes, held things, and what a box tells the game.</summary>
    public sealed class GameTests : SceneFixture
    {
        readonly TerraceSolid ground;

        public GameTests() => ground = New<TerraceSolid>(-200, -8, 400, 8);

        public void A_move_sees_its_whole_so_a_snap_leaves_a_jump_alone_and_nudges_do_not_undo_each_other()
        {
            New<TerraceSolid>(0, 0, 8, 1);
            TerraceActor hero = New<TerraceActor>(6, 1);
            hero.snap = 1;
            Equal(Units(4, 2), hero.Move(Units(4, 2)).moved);

            New<TerraceSolid>(100, 100, 64, 64);
            TerraceActor walker = New<TerraceActor>(88, 163, 12, 12);
            walker.nudgeLeft = walker.nudgeRight = walker.nudgeUp = walker.nudgeDown = 3;
            for (int tick = 0; tick < 40; tick++) walker.Move(Units(1.06f, -1.06f));
            True(At(walker).x > 100 || At(walker).y < 150);
        }

        public void A_bullet_goes_along_its_line_and_a_cast_or_a_ray_asks_first_with_no_garbage()
        {
            TerraceActor bullet = New<TerraceActor>(0, 0, 2, 2);
            TerraceSolid wall = New<TerraceSolid>(20, 0, 4, 100);
            Listen(New<TerraceSensor>(10, 5, 2, 2), "zone");
            bullet.hitX += hit => log.Add($"{hit.other == wall}{hit.normal}");
            True(bullet.Cast(Units(40, 20), out BodyHit ahead, out Vector2 moved));
            Equal(((TerraceBody)wall, Units(18, 9), 0), (ahead.other, moved, log.Count));
            Equal((Units(18, 20), "zone+ zone- True(-1, 0, 0)"), (bullet.MoveLine(Units(40, 20), slide: true).moved, string.Join(" ", log)));

            TerraceWorld world = Main;
            wall.bodyTag = 3;
            True(world.Linecast(Units(19, 21), Units(19, -50), out RayContact contact, kinds: Kinds.Actors | Kinds.Solids, except: bullet));
            Equal(((TerraceBody)ground, Units(19.5f, -0.5f), new Vector3(0, 1, 0)), (contact.other, contact.point, contact.normal));
            Equal(false, world.Linecast(Units(19, 21), Units(19, -50), out _, tag: 3));
            var near = new List<TerraceBody>();
            Equal((3, 1), (world.OverlapBox(Units(20, 10), Units(8, 30), near), world.OverlapBox(Units(20, 10), Units(8, 30), near, tag: 3)));
            TerraceActor other = New<TerraceActor>(0);
            Equal(0, Garbage(() =>
            {
                other.MoveLine(Units(3, -3), slide: true);
                other.Cast(Units(3), out _, out _);
                world.Linecast(Units(0, 20), Units(99, 20), out _);
                world.OverlapBox(Units(20, 10), Units(8, 30), near);
            }));
        }

        public void A_surface_makes_a_belt_and_ice_and_follows_edits_and_restores()
        {
            TerracePushable box = New<TerracePushable>(0);
            TerraceActor hero = New<TerraceActor>(-100);
            TerraceController controller = hero.gameObject.AddComponent<TerraceController>();
            TerraceSurface surface = ground.gameObject.AddComponent<TerraceSurface>();
            surface.belt = Units(60);
            Player.Run(30);
            Equal((30, true, true), (At(box).x, Math.Abs(At(hero).x + 70) <= 1, box.floorTag == ground.bodyTag));
            byte[] saved = Main.SaveSnapshot();
            (surface.belt, surface.friction, controller.stick) = (default, 0.05f, new Vector2(-1, 0));
            Player.Run(12);
            True(At(box).x == 30 && hero.velocity.x < 0 && hero.velocity.x > -1);
            Throws<TerraceException>(() => surface.friction = -1, "friction");
            Main.RestoreSnapshot(saved);
            Equal((Units(60), 1), (surface.belt, surface.friction));
            surface.enabled = false;
            Player.Run(9);
            Equal(30, At(box).x);
        }

        public void A_surface_gives_a_Tilemap_a_path_cost_and_a_ledge_and_outlasts_a_twin()
        {
            TerraceSurface[] mud = { Mud(), Mud() };
            Player.Run(1);
            Object.DestroyImmediate(mud[0].gameObject);
            Equal((4, Dir.PosY), (Main.simulation.PathCost(0, 9), Main.simulation.Ledge(9)));
            mud[1].GetComponent<TerraceTilemap>().bodyTag = 10;
            Equal((1, 4), (Main.simulation.PathCost(0, 9), Main.simulation.PathCost(0, 10)));

            static TerraceSurface Mud()
            {
                TerraceTilemap tiles = NewTiles(NewTile(), (0, 0));
                TerraceSurface surface = tiles.gameObject.AddComponent<TerraceSurface>();
                (tiles.bodyTag, surface.pathCost, surface.ledge) = (9, 4, Side.Down);
                return surface;
            }
        }

        public void A_box_says_when_it_lands_and_hits_a_wall_and_how_fast()
        {
            TerracePushable box = New<TerracePushable>(0, 32);
            TerraceSolid wall = New<TerraceSolid>(80, 0, 8, 99);
            (box.gravity, box.exactFall, box.velocity) = (25, true, new Vector2(6, 0));
            box.landed += hit => log.Add($"landed {hit.other == ground} {Math.Round(hit.speed)} {hit.normal.y}");
            box.hitX += hit => log.Add($"hit {hit.other == wall} {hit.speed}");
            Player.Run(90);
            Listed("landed True 10 1 hit True 6", log);
        }

        public void A_box_says_who_pushes_or_pulls_it_but_not_that_it_is_carried()
        {
            TerracePushable near = New<TerracePushable>(10), far = New<TerracePushable>(18), top = New<TerracePushable>(10, 8);
            TerraceActor hero = New<TerraceActor>(0);
            hero.pushStrength = 9;
            foreach (TerracePushable box in new[] { near, far, top })
                box.pushed += push => log.Add($"{At(box).x}:{(push.pusher == hero ? "hero" : "box")}:{push.moved.x * 16}");
            hero.MovePixels(5, 0);
            ground.MovePixels(10, 0);
            hero.Grip((TerracePushable)hero.GetTouching(Side.Right));
            hero.MovePixels(-4, 0);
            Equal((near, (TerraceMovable)hero), (hero.gripped, near.holder));
            hero.Release();
            hero.MovePixels(-4, 0);
            Listed("13:hero:3 21:box:3 19:hero:-4", log);
        }

        public void A_hurtbox_meets_a_hitbox_and_spikes_in_one_move()
        {
            TerraceActor hero = New<TerraceActor>(0);
            TerraceSensor hurtbox = New<TerraceSensor>(0, parent: hero), spear = New<TerraceSensor>(60);
            TerraceTilemap spikes = NewTiles(NewTile(), (1, 0));
            (hurtbox.seesSensors, spikes.role, spikes.bodyTag) = (true, TileRole.Sensor, 3);
            hurtbox.entered += contact => log.Add(contact.body == spear ? "spear" : $"{contact.body == spikes}{contact.tag}");
            hurtbox.exited += _ => log.Add("out");
            hero.MovePixels(99, 0);
            Listed("True3 out spear out", log);
        }

        public void A_pot_is_carried_through_a_restore_put_down_and_thrown()
        {
            TerraceActor hero = New<TerraceActor>(0, 0, 8, 16);
            TerracePushable pot = New<TerracePushable>(8, 0, 6, 6);
            hero.Carry(pot, Units(0, 11));
            byte[] saved = Main.SaveSnapshot();
            hero.MovePixels(20, 0);
            Equal((21, 16), At(pot));
            Equal((false, true, false), (hero.TryPutDown(Units(40, 0)), hero.TryPutDown(Units(40, 3)), hero.TryPutDown(Units(40, 3))));
            pot.velocity = Units(60);
            Player.Run(10);
            Equal((47, 0), At(pot));
            Main.RestoreSnapshot(saved);
            Equal(((1, 16), (TerraceMovable)pot), (At(pot), hero.carried));
            Object.DestroyImmediate(hero.gameObject);
            True(pot.holder == null);
            Throws<InvalidOperationException>(() => pot.Carry(hero, default), "enabled");
        }

        public void An_enemy_that_is_carried_rests_and_goes_on_once_it_is_put_down()
        {
            TerraceActor hero = New<TerraceActor>(0), enemy = New<TerraceActor>(50);
            enemy.gameObject.AddComponent<TerraceChaser>().target = New<TerraceSensor>(150).transform;
            Player.Run(5);
            hero.Carry(enemy, Units(0, 8));
            Main.RestoreSnapshot(Main.SaveSnapshot());
            Player.Run(20);
            Equal(((0, 8), 0, false), (At(enemy), enemy.floorTag, enemy.TryUnstick(4)));
            True(hero.TryPutDown(Units(20, 4)));
            Player.Run(120);
            True(Math.Abs(At(enemy).x - 150) < 16);
        }

        public void With_down_flipped_a_controller_stands_and_jumps_under_a_ceiling()
        {
            TerraceActor hero = New<TerraceActor>(0, -60, 8, 16);
            TerraceController controller = hero.gameObject.AddComponent<TerraceController>();
            hero.down = Side.Up;
            Player.Run(40);
            Equal(((0, -24), true, new Vector3(0, -1, 0)), (At(hero), hero.isGrounded, hero.floorNormal));
            controller.jump = true;
            Player.Run(20);
            True(At(hero).y < -70);
        }

        public void A_remainder_and_a_lift_speed_can_be_set_and_an_actor_shoves_or_ignores_another()
        {
            TerraceActor hero = New<TerraceActor>(0), other = New<TerraceActor>(8);
            (hero.remainder, hero.liftSpeed) = (new Vector2(0, 0.25f), new Vector2(1, 2));
            Equal((new Vector2(1, 2), Units(0, 1), -0.25f), (hero.liftSpeed, hero.Move(Units(0, 0.5f)).moved, hero.remainder.y));
            (hero.blocks, other.blocks, hero.shoveStrength) = (true, true, 1);
            hero.MovePixels(5, 0);
            Equal((13, 0), At(other));
            hero.IgnoreCollision(other);
            hero.MovePixels(20, 0);
            Equal((25, 13), (At(hero).x, At(other).x));
        }

        public void A_controller_that_starts_in_the_floor_gets_out_and_a_bare_actor_stays_with_one_warning()
        {
            TerraceActor hero = New<TerraceActor>(0, -1), bare = New<TerraceActor>(50, -1);
            hero.gameObject.AddComponent<TerraceController>();
            Player.Run(2);
            for (int tick = 0; tick < 3; tick++) bare.MovePixels(1, 0);
            Logged("inside a wall");
            Equal(((0, 0), (50, -1)), (At(hero), At(bare)));
        }
    }
}
