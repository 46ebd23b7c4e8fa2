using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// A wall or a platform. However it is moved, by a call, a script or an Animator, it pushes and carries.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Solid"), DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerraceSolid : TerraceBoxBody
    {
        const int ReshapesWorthAWarning = 100;

        // The outline of its colliders, unless they make one box. The body is then a grid, whose cells hold the tag.
        [NonSerialized] Tracing tracing;
        [NonSerialized] bool isGrid;
        [NonSerialized] Side effectorSide;
        [NonSerialized] int reshapes;

        internal override Kind Kind => Kind.Solid;
        private protected override Color GizmoColor => new Color(0.5f, 0.7f, 1);
        private protected override bool NeedsNewBody => isGrid || tracing != null;

        private protected override bool IsBaked(SettingKey key) =>
            isGrid && (key == SettingKey.Tag || key == SettingKey.OneWay);

        internal override bool TrySetLevel(int level)
        {
            if (!isGrid) return base.TrySetLevel(level);
            Rebuild();
            return true;
        }

        private protected override Box3 Fit(Figure figure)
        {
            if (IsBound && ++reshapes == ReshapesWorthAWarning)
                Warn("its colliders keep turning or changing, which pushes and carries nothing. Move its transform instead.");
            Box3[] boxes = figure.Boxes();
            var traced = new Tracing(boxes.Length > 0 ? boxes : new[] { figure.Bounds() });
            tracing = traced.IsBox ? null : traced;
            TakeEffector();
            return traced.Bounds;
        }

        private protected override BodyDef Define(Box3 box)
        {
            isGrid = usesColliders && tracing != null;
            return !isGrid ? BodyDef.Solid(box)
                : tracing.Define(box.Min, Roster.View == View.TopDown ? box.Size.Z : Roster.LevelHeight);
        }

        private protected override void Fill()
        {
            base.Fill();
            if (!isGrid) return;
            // A grid's own tag is never reported, so it can tell a restore which outline the cells have.
            Roster.World.Settings(Binding.Id).Tag = FittedTo ?? 0;
            tracing.Fill(Roster.World, (GridId)Binding.Id, (Dir)oneWay, (uint)bodyTag);
            Binding.NoteCorner(Roster.World.Bounds(Binding.Id).Size);
        }

        private protected override void NoteRestore()
        {
            isGrid = Roster.World.Kind(Binding.Id) == Kind.Grid;
            base.NoteRestore();
            if (isGrid) FittedTo = Roster.World.Settings(Binding.Id).Tag;
        }

        private protected override void ApplyShape()
        {
            if (isGrid) Rebuild();
            else base.ApplyShape();
        }

        internal override void Advise()
        {
            base.Advise();
            bool isScaled = Advice.IsScaled(Math.Abs(transform.lossyScale.x), Math.Abs(transform.lossyScale.y));
            if (!usesColliders && (Advice.IsTurned(transform) || (isScaled && HasFirstSize)))
                Warn("its box does not turn or scale with its transform. Add a Collider2D, and turn on Uses Colliders.");
        }

        void TakeEffector()
        {
            Side? side = null;
            foreach (Collider2D collider in Colliders.Of(this))
            {
                if (!Colliders.IsOn(collider)) continue;
                side ??= Colliders.OneWay(collider);
                if (side != Colliders.OneWay(collider))
                    Warn("all its colliders are one-way as the first is. Give the others a Terrace Solid of their own.");
            }
            // With no effector, the field is the game's.
            if (effectorSide == Side.None && (side ?? Side.None) == Side.None) return;
            m_OneWay = effectorSide = side ?? Side.None;
            if (IsBound && !isGrid) Roster.World.Settings(Binding.Id).OneWay = (Dir)m_OneWay;
        }
    }
}
