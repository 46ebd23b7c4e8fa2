using UnityEngine;

namespace Terrace
{
    /// <summary>A player, an enemy or a bullet: it moves and is blocked.</summary>
    [AddComponentMenu("Terrace/Terrace Actor"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerraceActor : TerraceMovable
    {
        internal override Kind Kind => Kind.Actor;

        private protected override BodyDef Define(Box3 box) => BodyDef.Actor(box);
    }
}
