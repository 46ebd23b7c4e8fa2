using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// A wall or a platform. However it is moved, by a call, a script or an Animator, it pushes and carries.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Solid"), DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerraceSolid : TerraceBoxBody
    {
        internal override Kind Kind => Kind.Solid;
        private protected override Color GizmoColor => new Color(0.5f, 0.7f, 1);

        private protected override BodyDef Define(Box3 box) => BodyDef.Solid(box);
    }
}
