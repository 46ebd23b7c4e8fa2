using System;
using System.Linq;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>A yard of 16 by 8 cells. A wall runs up from its bottom at x = 8, and leaves a gap of two cells.</summary>
    public sealed class AgentTests : SceneFixture
    {
        readonly TerraceTilemap wall;

        public AgentTests()
        {
            NewWorld(View.Layered);
            NewTiles(NewTile(), (0, 0), (15, 7)).role = TileRole.Floor;
            wall = NewTiles(NewTile(), Enumerable.Range(0, 6).Select(y => (8, y)).ToArray());
        }

        static TerraceAgent NewAgent() => New<TerraceActor>(4, 4).gameObject.AddComponent<TerraceAgent>();

        static int Wait(Func<bool> until)
        {
            int frames = 0;
            for (; !until(); frames++, Player.Run(1)) True(frames < 2000);
            return frames;
        }

        public void A_chase_that_searches_in_every_step_is_no_slower_and_follows_its_target()
        {
            TerraceActor hero = New<TerraceActor>(228, 4);
            hero.blocks = true;
            int Chase(float interval)
            {
                TerraceAgent agent = NewAgent();
                (agent.target, agent.interval, agent.speed) = (hero.transform, interval, 2.6f);
                int frames = Wait(() => agent.hasArrived);
                True(Math.Abs(At(agent.actor).x - 228) <= 8 && Math.Abs(At(agent.actor).y - 4) <= 8);
                UnityEngine.Object.DestroyImmediate(agent.gameObject);
                return frames;
            }
            True(Chase(0) <= 1.1 * Chase(99));

            TerraceAgent chaser = NewAgent();
            chaser.arrived += () => log.Add("there");
            (chaser.target, chaser.stoppingDistance) = (hero.transform, 2);
            foreach (int arrivals in new[] { 1, 2 })
            {
                Wait(() => log.Count == arrivals);
                Player.Run(60);
                (float x, float y) = (At(chaser.actor).x - At(hero).x, At(chaser.actor).y - At(hero).y);
                True(log.Count == arrivals && Math.Max(Math.Abs(x), Math.Abs(y)) is > 16 and <= 40);
                hero.Teleport(Units(8, 120));
            }
        }

        public void A_click_on_a_wall_leads_up_to_it_and_says_why()
        {
            new GameObject("Camera") { tag = "MainCamera" }.AddComponent<Camera>();
            TerraceAgent agent = NewAgent();
            agent.followsClicks = true;
            Player.ClickAt(8.4f, 2.5f);
            Wait(() => agent.hasArrived);
            True(At(agent.actor).x is >= 112 and <= 120 && Math.Abs(At(agent.actor).y - 36) <= 8);
            Equal(Shortfall.Taken, agent.route.Shortfall);
        }

        public void It_waits_at_a_link_for_the_game()
        {
            Main.simulation.SetLink(5, new PathLink(new Vec3(32, -16), new Vec3(208, -16), 1));
            TerraceAgent agent = NewAgent();
            agent.reachedLink += key => log.Add($"{key}");
            agent.SetDestination(new Vector2(14.5f, 0.5f));
            Player.Run(120);
            Equal(("5", true, (32, 8)), (string.Concat(log), agent.isAtLink, At(agent.actor)));
            agent.CompleteLink();
            Equal((208, 8), At(agent.actor));
            Wait(() => agent.hasArrived);
            Equal((228, 4), At(agent.actor));
        }

        public void A_ledge_is_hopped_one_way_only()
        {
            wall.bodyTag = 7;
            Main.simulation.SetLedge(7, Dir.PosX);
            TerraceActor hero = New<TerraceActor>(100, 20);
            hero.hitX += hit => log.Add($"{hero.TryHop(hit.side)}");
            hero.MovePixels(30, 0);
            hero.MovePixels(-30, 0);
            Equal(("True False", (144, 20)), (string.Join(" ", log), At(hero)));
        }

        public void A_horde_goes_round_the_wall_without_overlapping_and_may_lose_members()
        {
            TerraceActor hero = New<TerraceActor>(212, 36);
            TerraceHorde horde = new GameObject("Horde").AddComponent<TerraceHorde>();
            var monsters = Enumerable.Range(0, 12)
                .Select(i => New<TerraceActor>(4 + i % 4 * 16, 4 + i / 4 * 16, parent: horde)).ToList();
            monsters.ForEach(monster => monster.blocks = true);
            byte[] saved = Main.SaveSnapshot();
            horde.target = hero.transform;
            Player.Run(10);
            Main.RestoreSnapshot(saved);
            Player.Run(10);
            UnityEngine.Object.DestroyImmediate(monsters[0].gameObject);
            monsters.RemoveAt(0);
            Wait(() => monsters.All(each => Math.Abs(At(each).x - 212) < 48 && Math.Abs(At(each).y - 36) < 48));
            True(monsters.All(each => !Main.simulation.BlockerAt(each.id, default).Exists));
        }
    }
}
