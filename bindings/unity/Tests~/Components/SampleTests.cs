using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using Terrace.Samples;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>The samples played by scripted input, and the code of the guide.</summary>
    public sealed class SampleTests : SceneFixture
    {
        TerraceActor player;

        Vector2 Place => player.transform.position;
        int Height => player.GetComponent<Height2D>().height;

        public void The_puzzle_room_is_solved_and_undone()
        {
            PuzzleRoom room = Start<PuzzleRoom>();
            var box = Named<TerracePushable>("Box");
            Hold(KeyCode.RightArrow, () => Place.x >= 9);
            Equal(((96, 16), 32), (At(box), At(player).y));
            Player.Run(1, KeyCode.Z);
            Equal((48, 32), At(box));
            Hold(KeyCode.RightArrow, () => Place.x >= 9.5f);
            Hold(null, () => At(Named<TerraceSolid>("Lift")).y == 24);
            Hold(KeyCode.RightArrow, () => room.IsSolved);
            Player.Run(5, KeyCode.Space);
            True(At(player).y > 96);
        }

        public void The_hunter_shows_its_plan_and_catches_the_player_twice()
        {
            Start<Hunt>();
            TerraceActor enemy = Named<TerraceActor>("Enemy");
            bool Caught() => Math.Abs(At(enemy).x - At(player).x) < 8 && At(enemy).y == At(player).y;
            Hold(null, () => At(enemy).x > 40);
            True(Player.Objects.Count(each => each.name == "Dot" && each.activeInHierarchy) > 10);
            Hold(null, Caught);
            Equal(128, At(enemy).y);
            Hold(KeyCode.LeftArrow, () => Place.x < 2 && player.isGrounded);
            Hold(null, Caught);
        }

        public void The_player_crosses_the_bridge_and_then_walks_under_it()
        {
            Start<BridgeAndCastle>();
            int deck = Order(Named<Renderer>("Floor 1"));
            Hold(KeyCode.RightArrow, () => Place.x >= 6.5f);
            Player.Run(40, KeyCode.UpArrow);
            Equal((1, 5.75f, true), (Height, Place.y, Order(player) > deck));
            Hold(KeyCode.RightArrow, () => Place.x >= 12);
            Hold(KeyCode.DownArrow, () => Place.y <= 3);
            Hold(KeyCode.LeftArrow, () => Place.x <= 6.5f);
            Hold(KeyCode.UpArrow, () => Place.y >= 5.5f);
            Equal((0, true), (Height, Order(player) < deck));
            Hold(KeyCode.UpArrow, () => Place.y >= 8);
        }

        public void A_click_leads_up_the_castle_and_a_glide_leads_out_under_the_arch()
        {
            Start<BridgeAndCastle>();
            player.GetComponent<Height2D>().heightChanged += (_, to) => log.Add($"{to}");
            Hold(KeyCode.DownArrow, () => Place.y <= 2.5f);
            Hold(KeyCode.RightArrow, () => Place.x >= 12);
            Player.ClickAt(19.2f, 9.9f);
            Hold(null, () => Place.x == 19.5f && Place.y == 9.5f);
            Player.Run(1, KeyCode.Space);
            Hold(KeyCode.DownArrow, () => Place.y <= 4.5f);
            Listed("1 2 1", log);
            True(Order(player) < Order(Named<Renderer>("Floor 2")));
            Hold(KeyCode.DownArrow, () => Height == 0);

            var route = new Route();
            foreach (int? height in new int?[] { null, 0 })
            {
                True(player.FindPath(Named<TerraceTilemap>("Floor 0"), new Vector2(6.5f, 5.5f), route, height));
                Equal((Progress.Arrived, height ?? 1), (player.Follow(route, 99), Height));
            }
            Equal(false, player.FindPath(Named<TerraceTilemap>("Floor 0"), new Vector2(-3, 5), route));
        }

        public void The_first_game_is_won_with_both_coins_after_a_fall_on_the_spikes()
        {
            Time.fixedDeltaTime = 0.02f;
            NewWorld();
            using var map = new World();
            MapObject[] things = map.MapObjects(map.LoadMap("examples/first-game/level.tmx"));
            (int, int)[] Painted(Kinds kinds) => Enumerable.Range(0, 26 * 11).Select(i => (x: i % 26, y: i / 26)).Where(cell =>
                map.FirstAt(new Vec3(cell.x * 16, cell.y * 16 + 15), kinds).Cell != null).Select(cell => (cell.x, 10 - cell.y)).ToArray();
            NewTiles(NewTile(), Painted(Kinds.Solids));
            TerraceTilemap spikes = NewTiles(NewTile(), Painted(Kinds.Sensors));
            (spikes.role, spikes.bodyTag) = (TileRole.Sensor, 3);
            T[] Place<T>(string name, int tag = 0) where T : TerraceBoxBody => things.Where(thing => thing.Name == name).Select(thing =>
            {
                T body = New<T>(thing.Bounds.Min.X, 176 - thing.Bounds.Max.Y, thing.Bounds.Size.X, thing.Bounds.Size.Y);
                body.bodyTag = tag;
                return body;
            }).ToArray();
            Place<TerracePushable>("crate")[0].gravity = 56;
            Place<TerraceSensor>("coin", 10);
            Place<TerraceSensor>("flag", 11);
            TerraceSolid ferry = Place<TerraceSolid>("ferry")[0];
            ferry.gameObject.AddComponent<Ferry>();
            (player = Place<TerraceActor>("start")[0]).pushStrength = 1;
            Hero hero = player.gameObject.AddComponent<Hero>();

            void Climb()
            {
                Player.Run(90, KeyCode.D);
                Player.Run(60, KeyCode.D, KeyCode.Space);
                Equal((116, 48), At(player));
                Player.Run(2);
                for (int frame = 0; frame < 99 && At(player).x < 132; frame++) Player.Run(1, KeyCode.D, KeyCode.Space);
                Player.Run(30);
                Hold(KeyCode.D, () => At(player).x >= 156);
            }
            Climb();
            Hold(null, () => At(ferry).x > 280);
            Hold(KeyCode.D, () => hero.deaths > 0);
            Player.Run(10);
            Equal(32, At(player).y);
            Climb();
            Hold(null, () => At(ferry).x <= 176);
            Hold(KeyCode.D, () => At(player).x >= At(ferry).x + 6);
            Hold(null, () => At(ferry).x >= 304);
            Hold(KeyCode.D, () => hero.hasWon);
            Equal((2, 1), (hero.coins, hero.deaths));
        }

        public void The_guide_lifts_and_throws_a_pot()
        {
            New<TerraceSolid>(-99, -8, 999, 8);
            Porter porter = (player = New<TerraceActor>(0, 0, 8, 16)).gameObject.AddComponent<Porter>();
            TerracePushable pot = New<TerracePushable>(8);
            (pot.gravity, pot.braking) = (50, 50);
            porter.Use();
            Equal((0, 20), At(pot));
            porter.Use();
            Player.Run(60);
            True(At(pot).x > 32 && At(pot).y == 0 && porter.broken == 1);
        }

        public void The_guide_walks_and_finds_its_way()
        {
            player = New<TerraceActor>(4, 4);
            player.gameObject.AddComponent<Height2D>();
            TerraceTilemap ground = NewTiles(NewTile(), (0, 0), (5, 3));
            ground.role = TileRole.Floor;
            Walker walker = player.gameObject.AddComponent<Walker>();
            walker.direction = new Vector2(1, 0);
            Player.Run(60);
            Equal((68, 4), At(player));
            walker.enabled = false;
            ClickToWalk clicker = player.gameObject.AddComponent<ClickToWalk>();
            clicker.ground = ground;
            True(clicker.GoTo(new Vector2(1.2f, 2.7f)));
            Player.Run(90);
            Equal((20, 36), At(player));
        }

        public void The_guide_jumps_collects_and_goes_back_to_a_checkpoint()
        {
            New<TerraceSolid>(-99, -8, 999, 8);
            player = New<TerraceActor>(0);
            Jumper jumper = player.gameObject.AddComponent<Jumper>();
            Hero hero = player.gameObject.AddComponent<Hero>();
            Checkpoint checkpoint = player.gameObject.AddComponent<Checkpoint>();
            TerracePushable hidden = New<TerracePushable>(-50);
            New<TerraceSensor>(16, 24).bodyTag = 10;
            checkpoint.Save();
            (jumper.run, jumper.jump) = (1, true);
            hidden.gameObject.SetActive(false);
            Player.Run(30);
            checkpoint.Load();
            Equal((1, (0, 0), true, 4),
                (hero.coins, At(player), hidden.hasBody, Main.simulation.Bodies(new List<BodyId>())));
            jumper.jump = false;
            jumper.Spring();
            Player.Run(15);
            True(At(player).y > 60);
        }

        public void The_guide_reads_a_door_and_the_world_logs_what_looks_wrong()
        {
            Doors doors = new GameObject("Doors").AddComponent<Doors>();
            doors.Load(MapTests.Cases + "object-properties.tmx");
            Equal(("cellar", 1.5f, 3f), (doors.destination, doors.speed, doors.transform.position.x));
            Listed("", Player.Errors);
            doors.Load(MapTests.Cases + "terrain-and-platforms.tmx");
            Logged("Terrain");
        }

        public void The_guide_prints_what_it_says_and_has_no_code_that_is_not_run()
        {
            Equal("14 True True 2", Tour.Run());
            Listed("Checkpoint ClickToWalk Doors Ferry Hero Jumper Porter Skater Tour Walker",
                Assembly.GetExecutingAssembly().GetExportedTypes().Where(type => type.Namespace == null).Select(type =>
                type.Name).OrderBy(name => name));
        }

        static T Named<T>(string name) => Player.Objects.Single(found => found.name == name).GetComponent<T>();

        T Start<T>() where T : MonoBehaviour
        {
            Time.fixedDeltaTime = 0.02f;
            T sample = new GameObject("Sample").AddComponent<T>();
            Player.Run(1);
            player = Named<TerraceActor>("Player");
            return sample;
        }

        void Hold(KeyCode? key, Func<bool> until)
        {
            for (int frame = 0; !until(); frame++)
            {
                if (frame == 900) throw new TimeoutException($"holding {key}, the player is still at {Place}");
                Player.Run(1, key == null ? new KeyCode[0] : new[] { key.Value });
            }
        }
    }
}
