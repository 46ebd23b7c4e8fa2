using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class GridLayout : Behaviour
    {
        public enum CellLayout { Rectangle = 0, Hexagon = 1 }

        internal Vector3 Size = new Vector3(1, 1, 0), Gap;
        internal CellLayout Layout;

        GridLayout Source => GetComponentInParent<Grid>();

        public Vector3 cellSize => Source.Size;
        public Vector3 cellGap => Source.Gap;
        public CellLayout cellLayout => Source.Layout;
    }

    public sealed class Grid : GridLayout
    {
        public new Vector3 cellSize { get => Size; set => Size = value; }
        public new Vector3 cellGap { get => Gap; set => Gap = value; }
        public new CellLayout cellLayout { get => Layout; set => Layout = value; }
    }
}

namespace UnityEngine.Tilemaps
{
    public abstract class TileBase : ScriptableObject { }

    public class Tile : TileBase
    {
        public enum ColliderType { None = 0, Sprite = 1, Grid = 2 }

        public Sprite sprite { get; set; }
        public ColliderType colliderType { get; set; } = ColliderType.Sprite;
    }

    [RequireComponent(typeof(Tilemap))]
    public sealed class TilemapRenderer : Renderer { }

    public sealed class Tilemap : GridLayout
    {
        readonly Dictionary<Vector3Int, Tile> tiles = new Dictionary<Vector3Int, Tile>();
        readonly Dictionary<Vector3Int, Matrix4x4> matrices = new Dictionary<Vector3Int, Matrix4x4>();

        public static event Action<Tilemap, SyncTile[]> tilemapTileChanged;

        public struct SyncTile
        {
            public Vector3Int position { get; internal set; }
        }

        public Vector3 tileAnchor { get; set; } = new Vector3(0.5f, 0.5f, 0);

        public BoundsInt cellBounds
        {
            get
            {
                if (tiles.Count == 0) return default;
                var min = new Vector3Int(tiles.Keys.Min(p => p.x), tiles.Keys.Min(p => p.y), 0);
                var size = new Vector3Int(tiles.Keys.Max(p => p.x) - min.x + 1, tiles.Keys.Max(p => p.y) - min.y + 1,
                    1);
                return new BoundsInt { position = min, size = size };
            }
        }

        internal static int Listeners => tilemapTileChanged?.GetInvocationList().Length ?? 0;

        public bool HasTile(Vector3Int position) => tiles.ContainsKey(position);
        public Sprite GetSprite(Vector3Int position) => HasTile(position) ? tiles[position].sprite : null;
        public Tile.ColliderType GetColliderType(Vector3Int position) =>
            HasTile(position) ? tiles[position].colliderType : default;
        public Matrix4x4 GetTransformMatrix(Vector3Int position) =>
            matrices.TryGetValue(position, out Matrix4x4 m) ? m : Matrix4x4.identity;

        // These two tell no listener, which is the worst that Unity may do.
        public void SetTransformMatrix(Vector3Int position, Matrix4x4 transform) => matrices[position] = transform;
        public void ClearAllTiles() => tiles.Clear();

        public void SetTile(Vector3Int position, TileBase tile)
        {
            matrices.Remove(position);
            if (tile is null) tiles.Remove(position);
            else tiles[position] = (Tile)tile;
            tilemapTileChanged?.Invoke(this, new[] { new SyncTile { position = position } });
        }
    }
}
