using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>Random play of a scene that has every component of a platformer.</summary>
    public sealed class TogetherTests : SceneFixture
    {
        const int Steps = 300;

        public void Neither_the_frame_rate_nor_smoothing_changes_a_game()
        {
            for (int seed = 0; seed < 2; seed++)
            {
                List<ulong> plain = PlayGame(seed, 50, Smoothing.Off);
                True(plain.Distinct().Count() > Steps / 2);
                foreach (int rate in new[] { 24, 144 })
                    Equal((seed, rate, Steps), (seed, rate, plain.Zip(PlayGame(seed, rate, Smoothing.On), (a, b) => a == b).TakeWhile(same => same).Count()));
            }
        }

        List<ulong> PlayGame(int seed, int rate, Smoothing smoothing)
        {
            Verify();
            Player.Play(Package);
            (Player.FrameSeconds, NewWorld().smoothing) = (1f / rate, smoothing);
            Game game = new GameObject("Game").AddComponent<Game>();
            game.Build(seed);
            while (game.Checksums.Count < Steps) Player.Run(1);
            return game.Checksums.GetRange(0, Steps);
        }

        sealed class Game : MonoBehaviour
        {
            public readonly List<ulong> Checksums = new List<ulong>();
            System.Random random;
            TerraceActor hero, enemy;
            TerracePushable crate;
            TerraceSolid ramp, lift;
            byte[] saved;

            public void Build(int seed)
            {
                random = new System.Random(seed);
                TerraceTilemap floor = NewTiles(NewTile(), Enumerable.Range(-12, 24).Select(x => (x, -1))
                    .Concat(Enumerable.Range(0, 20).SelectMany(y => new[] { (-12, y), (11, y) })).ToArray());
                floor.gameObject.AddComponent<TerraceSurface>().belt = Units(10);
                (ramp, lift) = (New<TerraceSolid>(40, -4), New<TerraceSolid>(-90, 8, 32, 4));
                ramp.gameObject.AddComponent<PolygonCollider2D>().SetPath(0, new[] { Units(0), Units(50, 30), Units(70) });
                (hero, enemy, crate) = (New<TerraceActor>(0, 4), New<TerraceActor>(-140), New<TerracePushable>(20, 40));
                var capsule = hero.gameObject.AddComponent<CapsuleCollider2D>();
                capsule.offset = Units(1, 4);
                Collider2D blade = Samples.Props.Child(hero, "Sword", 1, 1).AddComponent<CircleCollider2D>();
                TerraceSensor sword = blade.gameObject.AddComponent<TerraceSensor>();
                blade.isTrigger = sword.seesSensors = sword.usesColliders = hero.usesColliders = ramp.usesColliders = true;
                New<TerraceSensor>(-140, parent: enemy);
                (lift.oneWay, hero.pushStrength, crate.gravity, crate.climb, crate.bounce) = (Side.Up, 1, 50, 2, 0.3f);
                hero.gameObject.AddComponent<TerraceController>().crouchHeight = 8;
                TerraceChaser chaser = enemy.gameObject.AddComponent<TerraceChaser>();
                (chaser.target, chaser.budget) = (hero.transform, 300);
                sword.entered += contact => hero.velocity = new Vector2(-3, 5);
                crate.pushed += _ => blade.enabled = !blade.enabled;
                crate.landed += _ => ramp.transform.localScale = new Vector3(-ramp.transform.localScale.x, 1, 1);
            }

            void FixedUpdate()
            {
                TerraceController controller = hero.GetComponent<TerraceController>();
                lift.velocity = Units(0, Checksums.Count / 40 % 2 == 0 ? 33 : -33);
                switch (random.Next(60))
                {
                    case < 8: controller.stick = new Vector2(random.Next(-1, 2), random.Next(-1, 2)); break;
                    case < 14: controller.jump = !controller.jump; break;
                    case < 16: hero.transform.localScale = new Vector3(-hero.transform.localScale.x, 1, 1); break;
                    case 16 when hero.carried == null: hero.Carry(random.Next(2) == 0 ? crate : (TerraceMovable)enemy, Units(0, 16)); break;
                    case 17 or 18: hero.TryPutDown((Vector2)hero.transform.position + Units(12, 12)); break;
                    case 19: saved = Main.SaveSnapshot(); break;
                    case 20 when saved != null: Main.RestoreSnapshot(saved); break;
                    case 21: hero.MoveLine(Units(random.Next(-30, 30), random.Next(-30, 30)), slide: true); break;
                    case 22: hero.Teleport(Units(random.Next(-150, 150), 70)); break;
                }
                // A change of colliders would otherwise be noticed in LateUpdate or in the next step, whichever is first.
                Main.Sync();
                Checksums.Add(Main.simulation.Checksum());
                Player.Errors.RemoveAll(line => line.Contains("inside a wall"));
            }
        }
    }
}
