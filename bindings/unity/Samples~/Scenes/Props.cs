using UnityEngine;
using UnityEngine.Tilemaps;

namespace Terrace.Samples
{
    /// <summary>
    /// Makes the samples' objects and art, so that they need no assets. One tile is one unit of 16 pixels.
    /// </summary>
    public static class Props
    {
        const int Pixels = 16;

        public static GameObject Child(Component parent, string name, float x = 0, float y = 0)
        {
            var child = new GameObject(name);
            child.transform.SetParent(parent.transform, false);
            child.transform.position = new Vector2(x, y);
            return child;
        }

        public static GameObject Picture(Component parent, string name, float x, float y, int width, int height,
            Color color)
        {
            GameObject picture = Child(parent, name, x, y);
            picture.AddComponent<SpriteRenderer>().sprite = Block(width, height, color);
            return picture;
        }

        /// <summary>A body that looks like its box, which is centred on a point and measured in pixels.</summary>
        public static T Box<T>(Component parent, string name, float x, float y, int width, int height,
            Color color) where T : TerraceBoxBody
        {
            T body = Picture(parent, name, x, y, width, height, color).AddComponent<T>();
            body.size = new Vector2Int(width, height);
            return body;
        }

        /// <summary>
        /// A Tilemap with a tile wherever the plan has one of these letters. The last row of the plan is y = 0.
        /// </summary>
        public static TerraceTilemap Tiles(Grid grid, string name, string[] plan, string letters, Color color)
        {
            Tile tile = ScriptableObject.CreateInstance<Tile>();
            tile.sprite = Block(Pixels, Pixels, color);
            tile.colliderType = Tile.ColliderType.Grid;
            GameObject layer = Child(grid, name);
            Tilemap tilemap = layer.AddComponent<Tilemap>();
            layer.AddComponent<TilemapRenderer>();
            for (int row = 0; row < plan.Length; row++)
                for (int x = 0; x < plan[row].Length; x++)
                    if (letters.IndexOf(plan[row][x]) >= 0)
                        tilemap.SetTile(new Vector3Int(x, plan.Length - 1 - row, 0), tile);
            return layer.AddComponent<TerraceTilemap>();
        }

        public static void Frame(string[] plan)
        {
            Camera camera = Camera.main;
            if (camera == null) camera = new GameObject("Camera") { tag = "MainCamera" }.AddComponent<Camera>();
            camera.orthographic = true;
            camera.orthographicSize = plan.Length / 2f + 1;
            camera.transform.position = new Vector3(plan[0].Length / 2f, plan.Length / 2f, -10);
        }

        static Sprite Block(int width, int height, Color color)
        {
            var texture = new Texture2D(width, height) { filterMode = FilterMode.Point };
            var edge = new Color(color.r * 0.75f, color.g * 0.75f, color.b * 0.75f);
            for (int y = 0; y < height; y++)
                for (int x = 0; x < width; x++) texture.SetPixel(x, y, x == width - 1 || y == 0 ? edge : color);
            texture.Apply();
            return Sprite.Create(texture, new Rect(0, 0, width, height), new Vector2(0.5f, 0.5f), Pixels);
        }
    }
}
