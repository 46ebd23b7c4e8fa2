using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>A body that is one box, centred on its transform plus an offset, or taken from its Collider2Ds.</summary>
    public abstract partial class TerraceBoxBody : TerraceBody
    {
        [Header("Box")]
        [SerializeField]
        [Tooltip("Whether the Collider2Ds on and under the object give the shape, in place of the size and offset. A sensor takes the triggers.")]
        bool m_UsesColliders;
        [SerializeField, Tooltip("The box's width and height, in pixels. Seen from above, it is the footprint.")]
        Vector2Int m_Size = new Vector2Int(16, 16);
        [SerializeField]
        [Tooltip("From the transform to the box's centre, in pixels with y up. An odd pixel of the size goes right and up.")]
        Vector2Int m_Offset;
        [SerializeField, Min(1)]
        [Tooltip("How far the box reaches towards the sky, in pixels. Only a top-down world uses it.")]
        int m_SizeZ = 16;

        /// <summary>
        /// The box's width and height in pixels. Setting it throws if there is no room: see <see cref="TryResize"/>.
        /// </summary>
        public Vector2Int size { get => m_Size; set => Require(TryResize(value, m_Offset, m_SizeZ)); }
        /// <summary>From the transform to the box's centre, in pixels with y up.</summary>
        public Vector2Int offset { get => m_Offset; set => Require(TryResize(m_Size, value, m_SizeZ)); }
        /// <summary>How far the box reaches towards the sky in a top-down world, in pixels.</summary>
        public int sizeZ { get => m_SizeZ; set => Require(TryResize(m_Size, m_Offset, value)); }

        private protected virtual Color GizmoColor => new Color(0.4f, 0.9f, 0.4f);

        /// <summary>Whether the box is as a new component has it, and so may never have been set.</summary>
        private protected bool HasFirstSize => m_Size.x == 16 && m_Size.y == 16 && m_Offset.x == 0 && m_Offset.y == 0;

        Vec3 Corner => Units.Corner(m_Size.x, m_Size.y, m_Offset.x, m_Offset.y);

        /// <summary>Changes the box, as for crouching. False if an actor or pushable has no room for it.</summary>
        public bool TryResize(Vector2Int newSize, Vector2Int newOffset, int? newSizeZ = null) =>
            Resize(newSize, newOffset, newSizeZ, forced: false);

        /// <summary>Changes the box whatever is there, as the Inspector does. It may end up inside a wall.</summary>
        public void ForceResize(Vector2Int newSize, Vector2Int newOffset, int? newSizeZ = null) =>
            Resize(newSize, newOffset, newSizeZ, forced: true);

        bool Resize(Vector2Int newSize, Vector2Int newOffset, int? newSizeZ, bool forced)
        {
            if (m_UsesColliders && !(newSize.Equals(m_Size) && newOffset.Equals(m_Offset)))
                throw new InvalidOperationException($"{name}: its colliders give its box. Change them, or turn off usesColliders.");
            var extent = new Vec3(newSize.x, newSize.y, newSizeZ ?? m_SizeZ);
            if (IsBound && ReadyToAsk())
            {
                Vec3 corner = Units.Corner(newSize.x, newSize.y, newOffset.x, newOffset.y);
                Box3 crouch = Crouch();
                if (!Roster.TryResize(Binding, corner + crouch.Min, extent - crouch.Size, forced)) return false;
            }
            (m_Size, m_Offset, m_SizeZ) = (newSize, newOffset, extent.Z);
            Retry();
            return true;
        }

        /// <summary>
        /// How far the controller has moved the box's least corner, and how much size it has taken. The fields keep the
        /// standing box, so that a new body does not start short.
        /// </summary>
        private protected virtual Box3 Crouch() => default;

        /// <summary>Keeps the transform where it is when the controller crouches or stands up.</summary>
        internal void FitCorner() => Binding.Corner = Corner + Crouch().Min;

        private protected abstract BodyDef Define(Box3 box);

        private protected virtual int StartingZ(Binding host) =>
            TryGetComponent(out Height2D height) ? checked(height.height * Roster.LevelHeight) : 0;

        private protected override BodyDef Define(Vec3 pivot, Binding host)
        {
            FitNewBody();
            Binding.Corner = Corner;
            Vec3 least = pivot + Corner + new Vec3(0, 0, StartingZ(host));
            BodyDef def = Define(new Box3(least, new Vec3(m_Size.x, m_Size.y, m_SizeZ)));
            return isGhost ? def.WithInt(SettingKey.Layer, 0).WithInt(SettingKey.Mask, 0) : def;
        }

        private protected override void ReadShape()
        {
            Box3 crouch = Crouch();
            Vec3 held = Roster.World.Bounds(Binding.Id).Size, extent = held + crouch.Size;
            m_Size = new Vector2Int(extent.X, extent.Y);
            if (Roster.View == View.TopDown) m_SizeZ = extent.Z;
            if (Binding.EarlierCorners != null && Binding.EarlierCorners.TryGetValue(held, out Vec3 corner))
                TakeBox(new Box3(corner - crouch.Min, extent));
            if (isFitted) TakeBox(new Box3(Roster.StoredCorner(Binding, Corner), extent));
            FitCorner();
        }

        private protected override void ApplyShape()
        {
            if (m_UsesColliders != isFitted) Rebuild();
            else if (isFitted) (isStale, FittedTo) = (true, null);
            else ForceResize(m_Size, m_Offset);
        }

        // Fits a new component to its colliders, or else to its sprite, as Unity's own colliders do.
        void Reset()
        {
            m_UsesColliders = Colliders.Of(this).Count > 0;
            if (!TryGetComponent(out SpriteRenderer picture) || picture.sprite == null) return;
            Sprite sprite = picture.sprite;
            float scale = SceneUnits.PixelsPerUnit / sprite.pixelsPerUnit;
            Vec3 extent = new Units(scale).Nearest(sprite.rect.width, -sprite.rect.height);
            (int x, int y) = Units.Offset(extent.X, extent.Y,
                new Units(scale).Nearest(-sprite.pivot.x, sprite.rect.height - sprite.pivot.y));
            (m_Size, m_Offset) = (new Vector2Int(extent.X, extent.Y), new Vector2Int(x, y));
        }

        private protected virtual void OnDrawGizmosSelected()
        {
            // Unity draws the colliders.
            if (m_UsesColliders && (!IsBound || NeedsNewBody)) return;
            Gizmos.color = GizmoColor;
            Box3 box = SceneBox();
            DrawRect(SceneUnits, new PixelRect(box.Min.X, box.Min.Y, box.Size.X, box.Size.Y));
        }

        private protected Box3 SceneBox() =>
            new Box3(SceneUnits.Nearest(transform.position.x, transform.position.y) + Corner,
                new Vec3(m_Size.x, m_Size.y));

        void Require(bool hadRoom)
        {
            if (!hadRoom)
                throw new InvalidOperationException(
                    $"{name}: there is no room for that box. TryResize returns false instead.");
        }
    }
}
