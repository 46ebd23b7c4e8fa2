using System;
using System.Collections.Generic;
using Terrace.Logic;
using Unity.Collections;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Terrace
{
    /// <summary>What the tiles of a <see cref="TerraceTilemap"/> do.</summary>
    public enum TileRole
    {
        /// <summary>They block from every side, and are drawn upright.</summary>
        Wall = 0,
        /// <summary>
        /// They block only from above: one-ways in a side world, and the floor of their level in the others.
        /// </summary>
        Floor = 1,
        /// <summary>They report what enters and leaves, and are drawn as a floor.</summary>
        Sensor = 2,
        /// <summary>They are sensors that also hold a body up, and are drawn upright.</summary>
        Ladder = 3,
    }

    /// <summary>Bakes a Tilemap into a grid on one level, follows its changes, and sorts it by that level.</summary>
    [AddComponentMenu("Terrace/Terrace Tilemap"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    [RequireComponent(typeof(Tilemap))]
    public sealed partial class TerraceTilemap : TerraceBody, ITiles
    {
        [SerializeField]
        [Tooltip("The height of these tiles, in levels. It sets what they block and their sorting order. A side world ignores it.")]
        int m_Level;
        [SerializeField]
        [Tooltip("Wall: blocks. Floor: a one-way in a side world, else the floor of the level. Sensor and Ladder: report what enters.")]
        TileRole m_Role;
        [SerializeField, Range(0, 7)]
        [Tooltip("Orders the floors of one level among themselves, and likewise its walls and bodies.")]
        int m_OrderInLevel;
        [SerializeField]
        [Tooltip("Whether tiles whose Collider Type is Sprite fill their cells, instead of using their physics shapes.")]
        bool m_FullCells;

        readonly List<Vector3Int> changed = new List<Vector3Int>();
        [NonSerialized] Tilemap tilemap;
        [NonSerialized] Baker baker;
        [NonSerialized] string clipped;

        /// <summary>The height of these tiles, in levels.</summary>
        public int level { get => m_Level; set => Rebuild(ref m_Level, value); }
        /// <summary>What the tiles do.</summary>
        public TileRole role { get => m_Role; set => Rebuild(ref m_Role, value); }
        /// <summary>Whether every tile that collides fills its cell.</summary>
        public bool fullCells { get => m_FullCells; set => Rebuild(ref m_FullCells, value); }

        /// <summary>
        /// From 0 to 7. Orders the floors of one level among themselves, and likewise its walls and bodies.
        /// </summary>
        public int orderInLevel
        {
            get => m_OrderInLevel;
            set
            {
                Bands.Band(m_Level, IsUpright, value);
                m_OrderInLevel = value;
                if (IsBound) Sort(Roster.View);
            }
        }

        internal override Kind Kind => Kind.Grid;
        // A grid reports its cells' tags, so the tag goes into their shapes.
        private protected override bool IsBaked(SettingKey key) => key == SettingKey.Tag;

        Tilemap Tiles => tilemap != null ? tilemap : tilemap = GetComponent<Tilemap>();
        bool IsUpright => m_Role == TileRole.Wall || m_Role == TileRole.Ladder;

        Box3 ITiles.Bounds
        {
            get
            {
                BoundsInt bounds = Tiles.cellBounds;
                return Box3.Rect(bounds.position.x, bounds.position.y, bounds.size.x, bounds.size.y);
            }
        }

        /// <summary>
        /// Reads every tile again, now. Tiles that are set are followed without it, once Unity reports them.
        /// </summary>
        public void Rebake()
        {
            if (!Ready()) return;
            Fill();
            Binding.Corner = baker.Corner;
        }

        internal override bool TrySetLevel(int newLevel)
        {
            level = newLevel;
            return true;
        }

        internal Vector3Int? TileOf(Vec3? cell)
        {
            if (cell == null) return null;
            Vec3 tile = baker.TileOf(cell.Value);
            return new Vector3Int(tile.X, tile.Y, 0);
        }

        internal Sprite AnySprite()
        {
            Box3 bounds = ((ITiles)this).Bounds;
            for (int y = bounds.Min.Y; y < bounds.Max.Y; y++)
                for (int x = bounds.Min.X; x < bounds.Max.X; x++)
                {
                    Sprite sprite = Tiles.GetSprite(new Vector3Int(x, y, 0));
                    if (sprite != null) return sprite;
                }
            return null;
        }

        private protected override BodyDef Define(Vec3 pivot, Binding host)
        {
            baker = NewBaker();
            Sort(Roster.View);
            BodyDef grid = baker.Define(pivot, Roster.View == View.Side ? 0 : m_Level);
            Binding.Corner = baker.Corner;
            return grid;
        }

        private protected override void Fill()
        {
            changed.Clear();
            baker.BakeAll((GridId)Binding.Id);
        }

        private protected override void ReadShape()
        {
            if (baker == null || baker.Roster != Roster) baker = NewBaker();
            int restoredLevel = baker.ReadBack((GridId)Binding.Id);
            if (Roster.View != View.Side) m_Level = restoredLevel;
            Binding.Corner = baker.Corner;
            Sort(Roster.View);
        }

        private protected override void CatchUp()
        {
            try
            {
                foreach (Vector3Int tile in changed) baker.Bake((GridId)Binding.Id, tile.x, tile.y);
            }
            finally
            {
                changed.Clear();
                Binding.Corner = baker.Corner;
            }
        }

        private protected override void OnEnable()
        {
            base.OnEnable();
            Tilemap.tilemapPositionsChanged -= OnTilesChanged;
            Tilemap.tilemapPositionsChanged += OnTilesChanged;
        }

        private protected override void OnDisable()
        {
            Tilemap.tilemapPositionsChanged -= OnTilesChanged;
            base.OnDisable();
        }

        private protected override void OnValidate()
        {
            base.OnValidate();
            Registry.AfterValidate(this, () => Sort(Registry.Find(this)?.view ?? TerraceWorld.GuessView()));
        }

        internal override void Advise()
        {
            base.Advise();
            if (Advice.IsTurned(transform)) Warn("its collision does not turn with its transform. Set its rotation to 0.");
            if (clipped != null)
                Warn($"the physics shape of '{clipped}' collides only in its cell. Slice it, or use a Terrace Solid.");
            BoundsInt bounds = Tiles.cellBounds;
            if (bounds.size.x > 0 && (bounds.position.z != 0 || bounds.size.z > 1))
                Warn("only tiles at z = 0 collide. Give the others a Tilemap of their own, and compress this one's bounds.");
            if (m_Role == TileRole.Wall && TryGetComponent(out PlatformEffector2D effector) && effector.useOneWay)
                Warn("its Platform Effector 2D is not used. Set its role to Floor.");
        }

        // The baked boxes while playing. Before that there are none.
        void OnDrawGizmosSelected()
        {
            if (!IsBound) return;
            var rects = new List<DebugRect>();
            World simulation = Roster.World;
            var filter = new Filter(Kinds.Solids | Kinds.OneWays | Kinds.Sensors);
            simulation.DebugDraw(simulation.ScreenRect(simulation.Bounds(Binding.Id)), rects, filter);
            Gizmos.color = new Color(0.5f, 0.7f, 1);
            foreach (DebugRect part in rects)
                if (part.Body == Binding.Id) DrawRect(Roster.Units, part.Rect);
        }

        void OnTilesChanged(Tilemap source, NativeArray<Vector3Int> tiles)
        {
            if (source != Tiles || !IsBound) return;
            for (int i = 0; i < tiles.Length; i++) changed.Add(tiles[i]);
            Wait();
        }

        Baker NewBaker()
        {
            Vector3 gap = Tiles.cellGap, scale = transform.lossyScale;
            if (Tiles.cellLayout != GridLayout.CellLayout.Rectangle || gap.x != 0 || gap.y != 0
                || Advice.IsScaled(scale.x, scale.y))
                throw new InvalidOperationException("The Grid must have rectangular cells, no gap, and a scale of 1.");
            if (Tiles.cellSwizzle != GridLayout.CellSwizzle.XYZ || Tiles.orientation != Tilemap.Orientation.XY)
                throw new InvalidOperationException("The Grid's swizzle must be XYZ, and the Tilemap's orientation XY.");
            Role shapeRole = m_Role switch
            {
                TileRole.Floor => Role.OneWay,
                TileRole.Sensor => Role.Sensor,
                TileRole.Ladder => Role.Ladder,
                _ => Role.Solid,
            };
            return new Baker(Roster, this, Tiles.cellSize.x, Tiles.cellSize.y, shapeRole, (uint)bodyTag);
        }

        void Sort(View view)
        {
            if (view != View.Side && TryGetComponent(out TilemapRenderer picture))
                picture.sortingOrder = Bands.Band(m_Level, IsUpright, m_OrderInLevel);
        }

        bool ITiles.TryRead(int x, int y, out TileLook look)
        {
            look = default;
            var position = new Vector3Int(x, y, 0);
            if (!Tiles.HasTile(position)) return false;
            Tile.ColliderType collider = Tiles.GetColliderType(position);
            // Ground tiles seldom have a collider, and are floors all the same.
            if (collider == Tile.ColliderType.None) return m_Role == TileRole.Floor && Roster.View != View.Side;
            Sprite sprite = Tiles.GetSprite(position);
            if (collider == Tile.ColliderType.Grid || m_FullCells || sprite == null) return true;
            Matrix4x4 m = Tiles.GetTransformMatrix(position);
            Vector3 anchor = Tiles.tileAnchor, cell = Tiles.cellSize;
            look.Sprite = sprite;
            look.Matrix = (m.m00, m.m01, m.m03 + anchor.x * cell.x, m.m10, m.m11, m.m13 + anchor.y * cell.y);
            return true;
        }

        void ITiles.NoteClipped(object picture) => clipped ??= ((Sprite)picture).name;

        List<FloatVec2[]> ITiles.Outlines(object picture)
        {
            var sprite = (Sprite)picture;
            var outlines = new List<FloatVec2[]>();
            var points = new List<Vector2>();
            for (int i = 0; i < sprite.GetPhysicsShapeCount(); i++)
            {
                sprite.GetPhysicsShape(i, points);
                outlines.Add(points.ConvertAll(point => new FloatVec2(point.x, point.y)).ToArray());
            }
            return outlines;
        }
    }
}
