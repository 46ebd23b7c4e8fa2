using UnityEngine;

namespace Terrace
{
    /// <summary>A box that is blocked like an actor, blocks like a solid, and can be pushed.</summary>
    [AddComponentMenu("Terrace/Terrace Pushable"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerracePushable : TerraceMovable
    {
        internal override Kind Kind => Kind.Pushable;
        private protected override Color GizmoColor => new Color(1, 0.7f, 0.2f);

        private protected override BodyDef Define(Box3 box) => BodyDef.Pushable(box);
    }
}
