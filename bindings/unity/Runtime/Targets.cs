using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>What the components that chase a transform make of it.</summary>
    internal static class Targets
    {
        /// <summary>Its box in this world, or null if it is only a point.</summary>
        public static TerraceBody BodyOf(Transform target, Roster roster)
        {
            // A hurtbox on the same object may come before the body that it belongs to.
            TerraceBoxBody body = target.TryGetComponent(out TerraceMovable movable) ? movable : null;
            if (body == null) target.TryGetComponent(out body);
            return body != null && body.ReadyToAsk() && body.Roster == roster ? body : null;
        }
    }
}
