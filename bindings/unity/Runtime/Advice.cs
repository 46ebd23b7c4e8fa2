using System;
using UnityEngine;

namespace Terrace
{
    /// <summary>Says what Unity's own physics would do with an object and Terrace does not, and what to do instead.</summary>
    internal static class Advice
    {
        public static void OnRigidbody(TerraceBody body)
        {
            if (body.TryGetComponent(out Rigidbody2D rigid) && rigid.simulated && rigid.bodyType == RigidbodyType2D.Dynamic
                && body.Kind != Kind.Sensor)
                body.Warn("its Rigidbody2D moves it too, through Terrace's walls. Make that Kinematic, or remove it.");
        }

        public static void OnCollider(TerraceBody body, Collider2D collider)
        {
            if (collider.sharedMaterial != null && collider.sharedMaterial.bounciness > 0
                && !(body is TerraceMovable movable && movable.bounce > 0))
                body.Warn("the bounciness of its Physics Material 2D is not used. Set Bounce on what is to bounce.");
            if (!collider.usedByEffector || !collider.TryGetComponent(out Effector2D effector)) return;
            if (effector is SurfaceEffector2D)
            {
                if (!body.TryGetComponent(out TerraceSurface _))
                    body.Warn("its Surface Effector 2D moves no Terrace body. Add a Terrace Surface with a belt.");
            }
            else if (!(effector is PlatformEffector2D && body is TerraceSolid))
                body.Warn($"its {effector.GetType().Name} acts on no Terrace body. Set their velocity from a script.");
        }

        public static bool IsTurned(Transform at) => Math.Abs(Math.IEEERemainder(at.eulerAngles.z, 360)) > 0.01;

        public static bool IsScaled(Transform at) => Math.Abs(at.lossyScale.x - 1) + Math.Abs(at.lossyScale.y - 1) > 1e-3;
    }
}
