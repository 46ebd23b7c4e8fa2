using System;
using System.Collections.Generic;
using Unity.Collections;

namespace Unity.Collections
{
    public struct NativeArray<T> where T : struct
    {
        readonly T[] items;

        internal NativeArray(params T[] items) => this.items = items;

        public int Length => items.Length;
        public T this[int index] => items[index];
    }
}

namespace UnityEngine
{
    public class GridLayout : Behaviour
    {
        public enum CellLayout { Rectangle = 0, Hexagon = 1 }
        public enum CellSwizzle { XYZ = 0, XZY = 1 }

        internal Vector3 Size = new Vector3(1, 1, 0), Gap;
        internal CellLayout Layout;
        internal CellSwizzle Axes;

        GridLayout Source => GetComponentInParent<Grid>();

        public Vector3 cellSize => Source.Size;
        public Vector3 cellGap => Source.Gap;
        public CellLayout cellLayout => Source.Layout;
        public CellSwizzle cellSwizzle => Source.Axes;
    }

    public sealed class Grid : GridLayout
    {
        public new Vector3 cellSize { get => Size; set => Size = value; }
        public new Vector3 cellGap { get => Gap; set => Gap = value; }
        public new CellLayout cellLayout { get => Layout; set => Layout = value; }
        public new CellSwizzle cellSwizzle { get => Axes; set => Axes = value; }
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

    public sealed class TilemapCollider2D : Collider2D { }

    public sealed class Tilemap : GridLayout
    {
        readonly Dictionary<Vector3Int, Tile> tiles = new Dictionary<Vector3Int, Tile>();
        readonly Dictionary<Vector3Int, Matrix4x4> matrices = new Dictionary<Vector3Int, Matrix4x4>();

        public static event Action<Tilemap, NativeArray<Vector3Int>> tilemapPositionsChanged;

        public enum Orientation { XY = 0, XZ = 1 }

        public Vector3 tileAnchor { get; set; } = new Vector3(0.5f, 0.5f, 0);
        public Orientation orientation { get; set; }

        // Erasing a tile does not shrink them.
        public BoundsInt cellBounds { get; private set; }

        internal static int Listeners => tilemapPositionsChanged?.GetInvocationList().Length ?? 0;

        public bool HasTile(Vector3Int position) => tiles.ContainsKey(position);
        public Sprite GetSprite(Vector3Int position) => HasTile(position) ? tiles[position].sprite : null;
        public Tile.ColliderType GetColliderType(Vector3Int position) =>
            HasTile(position) ? tiles[position].colliderType : default;
        public Matrix4x4 GetTransformMatrix(Vector3Int position) =>
            matrices.TryGetValue(position, out Matrix4x4 m) ? m : Matrix4x4.identity;

        // These two tell no listener, which is the worst that Unity may do.
        public void SetTransformMatrix(Vector3Int position, Matrix4x4 transform) => matrices[position] = transform;

        public void ClearAllTiles()
        {
            tiles.Clear();
            cellBounds = default;
        }

        public void SetTile(Vector3Int position, TileBase tile)
        {
            matrices.Remove(position);
            if (tile is null) tiles.Remove(position);
            else tiles[position] = (Tile)tile;
            if (tile is object) Cover(position);
            tilemapPositionsChanged?.Invoke(this, new NativeArray<Vector3Int>(position));
        }

        void Cover(Vector3Int cell)
        {
            Vector3Int size = cellBounds.size, from = size.x == 0 ? cell : cellBounds.position;
            var min = new Vector3Int(Math.Min(from.x, cell.x), Math.Min(from.y, cell.y), Math.Min(from.z, cell.z));
            int right = Math.Max(from.x + size.x, cell.x + 1), top = Math.Max(from.y + size.y, cell.y + 1);
            int front = Math.Max(from.z + size.z, cell.z + 1);
            cellBounds = new BoundsInt { position = min, size = new Vector3Int(right - min.x, top - min.y, front - min.z) };
        }
    }
}
