using UnityEngine;

namespace Terrace
{
    /// <summary>A player, an enemy or a bullet: it moves and is blocked.</summary>
    [AddComponentMenu("Terrace/Terrace Actor"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerraceActor : TerraceMovable
    {
        internal override Kind Kind => Kind.Actor;

        private protected override BodyId Add(World simulation, Box3 box) => simulation.AddActor(box);
    }
}
