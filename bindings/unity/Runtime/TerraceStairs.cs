using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Stairs or a ladder between two levels of a layered world. A body changes level as its centre crosses the middle.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Stairs"), DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerraceStairs : TerraceBoxBody
    {
        [SerializeField, Tooltip("The way to walk to go up: Right, Left, Down or Up.")]
        Side m_Rises = Side.Up;
        [SerializeField, Tooltip("The level at the lower end.")]
        int m_LowerLevel;
        [SerializeField, Tooltip("The level at the upper end.")]
        int m_UpperLevel = 1;

        /// <summary>The way to walk to go up.</summary>
        public Side rises { get => m_Rises; set => Rebuild(ref m_Rises, value); }
        /// <summary>The level at the lower end.</summary>
        public int lowerLevel { get => m_LowerLevel; set => Rebuild(ref m_LowerLevel, value); }
        /// <summary>The level at the upper end.</summary>
        public int upperLevel { get => m_UpperLevel; set => Rebuild(ref m_UpperLevel, value); }

        internal override Kind Kind => Kind.Stairs;
        private protected override Color GizmoColor => new Color(1, 1, 0.4f);

        internal override bool TrySetLevel(int level)
        {
            upperLevel += level - m_LowerLevel;
            lowerLevel = level;
            return true;
        }

        private protected override BodyDef Define(Box3 box) =>
            BodyDef.Stairs(box, (Dir)m_Rises, m_LowerLevel, m_UpperLevel);

        private protected override void ApplyShape() => Rebuild();

        // An arrow from the lower end to the upper.
        private protected override void OnDrawGizmosSelected()
        {
            base.OnDrawGizmosSelected();
            Box3 box = SceneBox();
            int x = m_Rises == Side.Right ? 1 : m_Rises == Side.Left ? -1 : 0,
                y = m_Rises == Side.Down ? 1 : m_Rises == Side.Up ? -1 : 0;
            Gizmos.DrawLine(At(-1, 0), At(1, 0));
            Gizmos.DrawLine(At(0.5f, -0.5f), At(1, 0));
            Gizmos.DrawLine(At(0.5f, 0.5f), At(1, 0));

            Vector3 At(float along, float across) => TerraceWorld.ToVector(SceneUnits.ToUnits(
                box.Min.X + box.Size.X * (1 + x * along + y * across) / 2,
                box.Min.Y + box.Size.Y * (1 + y * along + x * across) / 2));
        }
    }
}
