using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>A player, an enemy or a bullet: it moves and is blocked.</summary>
    [AddComponentMenu("Terrace/Terrace Actor"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed class TerraceActor : TerraceMovable
    {
        [Header("Actor")]
        [SerializeField, Tooltip("Whether it blocks other actors and pushables.")]
        bool m_Blocks;

        /// <summary>For Unity to call. Scripts use AddComponent.</summary>
        public TerraceActor() : base(catchGrooves: false) { }

        /// <summary>Whether it blocks other actors and pushables.</summary>
        public bool blocks { get => m_Blocks; set => Set(ref m_Blocks, value, SettingKey.Blocks); }

        internal override Kind Kind => Kind.Actor;

        private protected override BodyId Add(World simulation, Box3 box) => simulation.AddActor(box);

        private protected override void Tune(Tuning tuning)
        {
            base.Tune(tuning);
            m_Blocks = tuning.Flag(SettingKey.Blocks, m_Blocks);
        }
    }
}
