using System.Linq;
using StandIn;
using UnityEditor;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Terrace.Tests
{
    /// <summary>A small platformer that was made for Physics2D: tiles, a crate, a ramp, a ledge, a belt and a coin.</summary>
    public sealed class ConverterTests : SceneFixture
    {
        readonly GameObject hero, crate, coin, ghost;

        public ConverterTests()
        {
            Player.Stop();
            TerraceTilemap tiles = NewTiles(NewTile(), Enumerable.Range(-4, 30).Select(x => (x, -1)).ToArray());
            tiles.gameObject.AddComponent<TilemapCollider2D>().compositeOperation = Collider2D.CompositeOperation.Merge;
            tiles.gameObject.AddComponent<CompositeCollider2D>();
            Object.DestroyImmediate(tiles);

            (hero, crate, coin, ghost) = (Add<CapsuleCollider2D>(0, 20), Add<BoxCollider2D>(-40, 40), Add<CircleCollider2D>(150, 40),
                Add<BoxCollider2D>(30, 8));
            Add<PolygonCollider2D>(64, 0).GetComponent<PolygonCollider2D>().SetPath(0, new[] { Units(0), Units(32, 32), Units(120, 32), Units(120) });
            GameObject belt = Add<BoxCollider2D>(-40, 8);
            belt.GetComponent<Collider2D>().usedByEffector = true;
            belt.AddComponent<SurfaceEffector2D>().speed = -4;
            coin.GetComponent<Collider2D>().isTrigger = true;
            crate.AddComponent<Rigidbody2D>().interpolation = RigidbodyInterpolation2D.Interpolate;
            hero.AddComponent<Rigidbody2D>().gravityScale = 3;
            hero.AddComponent<OldPlayer>();
            (hero.layer, ghost.layer) = (3, 4);
            Physics2D.SetLayerCollisionMask(3, ~(1 << 4));
        }

        public void It_plays_once_it_is_converted_and_the_script_that_needs_porting_is_listed()
        {
            SceneConverter.Convert();
            Listed("Thing: OldPlayer uses a Rigidbody2D Thing: OldPlayer hears collisions", Player.Errors.Select(line => line.Split('.')[0]));
            Player.Errors.Clear();
            Player.PlayInPlace(Package, scripts => scripts);
            TerraceActor actor = hero.GetComponent<TerraceActor>();
            coin.GetComponent<TerraceSensor>().entered += contact => log.Add($"{contact.body == actor}");
            for (int frame = 0; frame < 160; frame++, Player.Run(1)) actor.velocity = new Vector2(3.75f, actor.velocity.y);
            Equal(("True", 32), (string.Concat(log), At(actor).y));
            (float x, float y) = At(crate.GetComponent<TerracePushable>());
            True(x <= -64 && y == 0);
        }

        public void A_second_run_adds_nothing_and_one_undo_takes_all_back()
        {
            string Scene() => string.Join(" ", Player.Objects.SelectMany(each => each.transform.GetComponents<Component>())
                .Select(part => part is Rigidbody2D rigid ? $"{rigid.bodyType}" : part.GetType().Name));
            string before = Scene();
            SceneConverter.Convert();
            string after = Scene();
            Undo.PerformUndo();
            Equal(before, Scene());
            SceneConverter.Convert();
            SceneConverter.Convert();
            Equal((after, true), (Scene(), after != before));
            Player.Errors.Clear();
        }

        static GameObject Add<T>(float x, float y) where T : Collider2D
        {
            var thing = new GameObject("Thing");
            thing.transform.position = Units(x, y);
            thing.AddComponent<T>();
            return thing;
        }

        sealed class OldPlayer : MonoBehaviour
        {
            public Rigidbody2D body;

            void OnCollisionEnter2D() => body = null;
        }
    }
}
