using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// A wall or a platform. However it is moved, by a call, a script or an Animator, it pushes and carries.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Solid"), DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed class TerraceSolid : TerraceBoxBody
    {
        [SerializeField]
        [Tooltip("The only face that blocks. Up makes a ledge in a side world, and Above a floor in a world with height.")]
        Side m_OneWay;

        /// <summary>The only face that blocks, or none for a solid that blocks from every side.</summary>
        public Side oneWay { get => m_OneWay; set => Set(ref m_OneWay, value, SettingKey.OneWay); }

        internal override Kind Kind => Kind.Solid;
        private protected override Color GizmoColor => new Color(0.5f, 0.7f, 1);

        private protected override BodyId Add(World simulation, Box3 box) => simulation.AddSolid(box);

        private protected override void Tune(Tuning tuning)
        {
            base.Tune(tuning);
            m_OneWay = (Side)tuning.Int(SettingKey.OneWay, (int)m_OneWay);
        }
    }
}
