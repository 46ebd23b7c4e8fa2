using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Terrace.Tests
{
    /// <summary>
    /// A scene in play mode. Boxes are given in pixels by their bottom left corner, with y up, at 16 pixels a unit.
    /// </summary>
    public abstract class SceneFixture : Fixture
    {
        protected static readonly Assembly Package = typeof(TerraceWorld).Assembly;

        protected readonly List<string> log = new List<string>();

        protected SceneFixture()
        {
            Player.Errors.Clear();
            Player.Drawn.Clear();
            Play();
        }

        /// <summary>Enters play mode with one fixed step in each frame, so that a test can count either.</summary>
        protected static void Play()
        {
            Player.Play(Package);
            Time.fixedDeltaTime = Player.FrameSeconds;
        }

        protected static TerraceWorld Main => TerraceWorld.main;

        public override void Verify()
        {
            Player.Stop();
            Listed("", Player.Errors);
            Equal(0, Player.TileListeners);
        }

        public override void Dispose() => Player.Stop();

        /// <summary>Requires that exactly one error or warning was logged, with this text in it.</summary>
        protected static void Logged(string part)
        {
            Equal(part, string.Join("\n", Player.Errors.Select(error => error.Contains(part) ? part : error)));
            Player.Errors.Clear();
        }

        protected static TerraceWorld NewWorld(View view = View.Side)
        {
            TerraceWorld world = new GameObject("World").AddComponent<TerraceWorld>();
            world.view = view;
            return world;
        }

        protected static T New<T>(int x, int y = 0, int width = 8, int height = 8,
            Component parent = null) where T : TerraceBoxBody
        {
            var holder = new GameObject(typeof(T).Name);
            holder.transform.position = Units(x + width / 2, y + height / 2);
            if (parent != null) holder.transform.SetParent(parent.transform, true);
            T body = holder.AddComponent<T>();
            body.size = new Vector2Int(width, height);
            return body;
        }

        protected static TerraceTilemap NewTiles(Tile tile, params (int x, int y)[] cells)
        {
            var layer = new GameObject("Tiles");
            layer.transform.SetParent(new GameObject("Grid").AddComponent<Grid>().transform, false);
            layer.AddComponent<TilemapRenderer>();
            foreach ((int x, int y) in cells) layer.GetComponent<Tilemap>().SetTile(new Vector3Int(x, y, 0), tile);
            return layer.AddComponent<TerraceTilemap>();
        }

        protected static Tile NewTile(Tile.ColliderType collider = Tile.ColliderType.Grid, float pixelsPerUnit = 16)
        {
            Tile tile = ScriptableObject.CreateInstance<Tile>();
            (tile.colliderType, tile.sprite) = (collider,
                Sprite.Create(new Texture2D(16, 16), new Rect(0, 0, 16, 16), new Vector2(0.5f, 0.5f), pixelsPerUnit));
            return tile;
        }

        protected static Vector2 Units(float x, float y = 0) => new Vector2(x / 16, y / 16);

        /// <summary>The bottom left corner, as the transform shows it.</summary>
        protected static (float x, float y) At(TerraceBoxBody body) =>
            (body.transform.position.x * 16 - body.size.x / 2, body.transform.position.y * 16 - body.size.y / 2);

        protected static int Order(Component shown) => shown.GetComponent<Renderer>().sortingOrder;

        protected void Listen(TerraceBody body, string label)
        {
            body.entered += _ => log.Add($"{label}+");
            body.exited += _ => log.Add($"{label}-");
        }
    }
}
