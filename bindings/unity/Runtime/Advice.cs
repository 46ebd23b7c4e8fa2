using System;
using System.Collections.Generic;
using UnityEngine;

namespace Terrace
{
    /// <summary>Says what Unity's own physics would do with an object and Terrace does not, and what to do instead.</summary>
    internal static class Advice
    {
        public static void OnRigidbody(TerraceBody body)
        {
            if (body.Kind == Kind.Sensor || !body.TryGetComponent(out Rigidbody2D rigid) || !rigid.simulated) return;
            if (rigid.bodyType == RigidbodyType2D.Dynamic)
                body.Warn("its Rigidbody2D moves it too, through Terrace's walls. Make that Kinematic, or remove it.");
            else if (rigid.interpolation != RigidbodyInterpolation2D.None)
                body.Warn("its Rigidbody2D drags its transform back. Set Interpolate to None, and use the world's Smoothing.");
        }

        /// <summary>A world with nothing to stand on, in a scene whose ground is only Physics2D's, has been half converted.</summary>
        public static void OnGround(TerraceWorld world)
        {
            var ids = new List<BodyId>();
            World simulation = world.simulation;
            simulation.Bodies(ids);
            if (ids.Exists(id => id != simulation.Ground && simulation.Kind(id) is Kind.Solid or Kind.Grid)) return;
            foreach (GameObject root in world.gameObject.scene.GetRootGameObjects())
                foreach (Collider2D collider in root.GetComponentsInChildren<Collider2D>(false))
                {
                    if (collider.isTrigger || collider.GetComponentInParent<TerraceBody>() != null) continue;
                    Debug.LogWarning($"{collider.name}: Terrace's bodies pass through its {collider.GetType().Name}. Add a "
                        + "Terrace Solid or Tilemap, or use Tools > Terrace > Convert Open Scene.", collider);
                    return;
                }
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

        public static bool IsScaled(float x, float y) => Math.Abs(x - 1) + Math.Abs(y - 1) > 1e-3;
    }
}
