using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>A box that is blocked like an actor, blocks like a solid, and can be pushed.</summary>
    [AddComponentMenu("Terrace/Terrace Pushable"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed class TerracePushable : TerraceMovable
    {
        [Header("Pushable")]
        [SerializeField, Min(0)]
        [Tooltip("A body pushes a row of boxes whose total weight is within its Push Strength.")]
        int m_Weight = 1;

        /// <summary>For Unity to call. Scripts use AddComponent.</summary>
        public TerracePushable() : base(catchGrooves: true) { }

        /// <summary>What it weighs, against a pusher's strength.</summary>
        public int weight { get => m_Weight; set => Set(ref m_Weight, value, SettingKey.Weight); }

        internal override Kind Kind => Kind.Pushable;
        private protected override Color GizmoColor => new Color(1, 0.7f, 0.2f);

        private protected override BodyId Add(World simulation, Box3 box) => simulation.AddPushable(box);

        private protected override void Tune(Tuning tuning)
        {
            base.Tune(tuning);
            m_Weight = tuning.Int(SettingKey.Weight, m_Weight);
        }
    }
}
