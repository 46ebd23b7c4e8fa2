using System;
using UnityEngine;

namespace Terrace
{
    /// <summary>A box that is blocked like an actor, blocks like a solid, and can be pushed.</summary>
    [AddComponentMenu("Terrace/Terrace Pushable"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerracePushable : TerraceMovable
    {
        [NonSerialized] Action<BodyHit> onLanded;

        /// <summary>A step ended its fall. Adding a handler turns on <see cref="TerraceMovable.reportHits"/>.</summary>
        public event Action<BodyHit> landed
        {
            add => (onLanded, reportHits) = (onLanded + value, true);
            remove => onLanded -= value;
        }

        /// <summary>Another body pushed it, or pulled it by a grip.</summary>
        public event Action<PushContact> pushed;

        internal override Kind Kind => Kind.Pushable;
        private protected override Color GizmoColor => new Color(1, 0.7f, 0.2f);
        private protected override bool HearsPushes => pushed != null;

        private protected override BodyDef Define(Box3 box) => BodyDef.Pushable(box);

        private protected override void OnStepHit(BodyHit hit)
        {
            if (hit.side == (Roster.View == View.Side ? down : Side.Below)) Raise(onLanded, hit);
        }

        private protected override void OnPushed(PushContact contact) => Raise(pushed, contact);

        private protected override void OnDestroy()
        {
            base.OnDestroy();
            (onLanded, pushed) = (null, null);
        }
    }
}
