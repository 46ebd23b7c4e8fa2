using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    // A box that follows Collider2Ds.
    public abstract partial class TerraceBoxBody
    {
        // How far the transform was from its pixel at the first fit. Keeping it keeps the box the same ever after.
        [NonSerialized] FloatVec2? shift;
        [NonSerialized] int stamp;
        [NonSerialized] bool isFitted, isStale;
        // With all its colliders off, a body keeps its box, but is on no layer and heeds none.
        [NonSerialized] bool isGhost;

        /// <summary>
        /// Whether the Collider2Ds on and under the object give the shape, in place of <see cref="size"/>. A sensor takes
        /// the triggers, and any other body the rest. A solid has their outline, and any other body the box round them.
        /// </summary>
        public bool usesColliders { get => m_UsesColliders; set => Rebuild(ref m_UsesColliders, value); }

        /// <summary>Stands for the shape that the body was last fitted to, if that is known.</summary>
        private protected uint? FittedTo { get; set; }

        /// <summary>The box for a figure that is not empty, from the pivot.</summary>
        private protected virtual Box3 Fit(Figure figure) => figure.Bounds();

        /// <summary>Whether a body that was fitted again must be made anew, as resizing will not do.</summary>
        private protected virtual bool NeedsNewBody => false;

        private protected override bool Withholds(SettingKey key) =>
            base.Withholds(key) || (isGhost && (key == SettingKey.Layer || key == SettingKey.Mask));

        internal override void NoticeChanges()
        {
            if (!isFitted || stamp == (stamp = Colliders.Stamp(this))) return;
            isStale = true;
            Wait();
        }

        private protected override void Fill()
        {
            if (isFitted) Roster.StoreCorner(Binding, Corner);
        }

        private protected override void CatchUp()
        {
            if (!isStale) return;
            isStale = false;
            Figure figure = ReadColliders();
            if (!figure.IsEmpty && FittedTo != (FittedTo = Digest(figure)))
            {
                Box3 box = Fit(figure), crouch = Crouch();
                if (NeedsNewBody)
                {
                    Rebuild();
                    return;
                }
                var extent = new Vec3(box.Size.X, box.Size.Y, m_SizeZ);
                Roster.TryResize(Binding, box.Min + crouch.Min, extent - crouch.Size, forced: true);
                TakeBox(box);
                Roster.StoreCorner(Binding, Corner);
            }
            if (isGhost == (isGhost = figure.IsEmpty)) return;
            Settings settings = Roster.World.Settings(Binding.Id);
            (settings.Layer, settings.Mask) = isGhost ? (0, 0) : ((uint)collisionLayer.value, (uint)collisionMask.value);
        }

        // A snapshot may be of any state of the colliders. They are not part of it, so the body follows them again.
        private protected override void NoteRestore()
        {
            Settings settings = Roster.World.Settings(Binding.Id);
            Binding.Watches = isFitted = m_UsesColliders;
            isGhost = isFitted && settings.Layer == 0 && settings.Mask == 0;
            (stamp, FittedTo) = (0, null);
        }

        void FitNewBody()
        {
            (Binding.Watches, isFitted, isStale, isGhost) = (m_UsesColliders, m_UsesColliders, false, false);
            FittedTo = null;
            if (!isFitted) return;
            stamp = Colliders.Stamp(this);
            Figure figure = ReadColliders();
            isGhost = figure.IsEmpty;
            if (isGhost) return;
            FittedTo = Digest(figure);
            TakeBox(Fit(figure));
        }

        Figure ReadColliders()
        {
            if (shift == null)
            {
                FloatVec3 exact = ((IPuppet)this).ExactPivot;
                shift = new FloatVec2(Figure.Clean(exact.X - Binding.Shown.X), Figure.Clean(exact.Y - Binding.Shown.Y));
            }
            return Colliders.Read(this, Roster.Units, shift.Value);
        }

        uint Digest(Figure figure)
        {
            uint digest = figure.Digest();
            foreach (Collider2D collider in Colliders.Of(this)) digest = 7 * digest + (uint)Colliders.OneWay(collider);
            return digest;
        }

        void TakeBox(Box3 box)
        {
            (int x, int y) = Units.Offset(box.Size.X, box.Size.Y, box.Min);
            (m_Size, m_Offset) = (new Vector2Int(box.Size.X, box.Size.Y), new Vector2Int(x, y));
        }

        private protected override void OnDestroy()
        {
            base.OnDestroy();
            shift = null;
        }

        bool HasBoxOfColliders()
        {
            Figure figure = Colliders.Read(this, Roster.Units, default);
            return figure.IsEmpty || figure.Bounds() == new Box3(Corner, new Vec3(m_Size.x, m_Size.y, 1));
        }

        internal override void Advise()
        {
            base.Advise();
            List<Collider2D> colliders = Colliders.Of(this);
            string sort = this is TerraceSensor ? "a trigger" : "not a trigger";
            if (m_UsesColliders && colliders.Count == 0)
                Warn($"it meets nothing, as it has no Collider2D that is {sort}. Add one, or turn off Uses Colliders.");
            else if (!m_UsesColliders && colliders.Count > 0 && HasFirstSize && !HasBoxOfColliders())
                Warn("its box is 16 by 16 pixels, whatever its Collider2D is. Turn on Uses Colliders, or set its size.");
            else if (m_UsesColliders)
                foreach (Collider2D collider in colliders) Advice.OnCollider(this, collider);
        }
    }
}
