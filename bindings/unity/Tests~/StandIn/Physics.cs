using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Physics2D
    {
        static readonly int[] ignored = new int[32];

        public static Vector2 gravity { get; set; } = new Vector2(0, -9.81f);

        public static int GetLayerCollisionMask(int layer) => ~ignored[layer];
        public static void SetLayerCollisionMask(int layer, int layerMask) => ignored[layer] = ~layerMask;

        public static void SyncTransforms()
        {
            foreach (Collider2D collider in StandIn.Player.Objects.SelectMany(o => o.Components).OfType<Collider2D>())
                collider.Pose = collider.transform.position;
        }
    }

    public enum RigidbodyType2D { Dynamic = 0, Kinematic = 1, Static = 2 }

    public enum RigidbodyInterpolation2D { None = 0, Interpolate = 1 }

    public sealed class Rigidbody2D : Component
    {
        public RigidbodyInterpolation2D interpolation { get; set; }
        public RigidbodyType2D bodyType { get; set; }
        public bool simulated { get; set; } = true;
        public float gravityScale { get; set; } = 1;
    }

    public sealed class PhysicsMaterial2D : Object
    {
        public float bounciness { get; set; }
    }

    public class Joint2D : Behaviour { }

    public class Collider2D : Behaviour
    {
        // What Physics2D has made of it, and where that last saw its transform.
        internal readonly List<(PhysicsShape2D shape, Vector2[] vertices)> Shapes = new List<(PhysicsShape2D, Vector2[])>();
        internal Vector2 Pose;

        public enum CompositeOperation { None = 0, Merge = 1 }

        public Vector2 offset { get; set; }
        public bool isTrigger { get; set; }
        public bool usedByEffector { get; set; }
        public PhysicsMaterial2D sharedMaterial { get; set; }
        public CompositeCollider2D composite => GetComponentInParent<CompositeCollider2D>();
        // Unity 2023.1 replaced the first with the second.
        public bool usedByComposite => compositeOperation != CompositeOperation.None;
        public CompositeOperation compositeOperation { get; set; }

        // With no Rigidbody2D its vertices are in world space, so this changes when it moves.
        public uint GetShapeHash() =>
            (uint)HashCode.Combine(Geometry(), offset.x, offset.y, transform.position.x, transform.position.y);

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            physicsShapeGroup.Shapes = Shapes;
            physicsShapeGroup.localToWorldMatrix = new Matrix4x4 { m00 = 1, m11 = 1, m03 = Pose.x, m13 = Pose.y };
            return Shapes.Count;
        }

        internal virtual int Geometry() => Shapes.Count;

        internal static int Hash(Vector2[] points)
        {
            int hash = 0;
            foreach (Vector2 point in points) hash = HashCode.Combine(hash, point.x, point.y);
            return hash;
        }

        internal static int Copy(Vector2[] points, List<Vector2> results)
        {
            results.Clear();
            foreach (Vector2 point in points) results.Add(point);
            return results.Count;
        }
    }

    public sealed class BoxCollider2D : Collider2D
    {
        public Vector2 size { get; set; } = new Vector2(1, 1);
        public float edgeRadius { get; set; }
        public bool autoTiling { get; set; }

        internal override int Geometry() => HashCode.Combine(size.x, size.y, edgeRadius);
    }

    public sealed class CircleCollider2D : Collider2D
    {
        public float radius { get; set; } = 0.5f;

        internal override int Geometry() => radius.GetHashCode();
    }

    public enum CapsuleDirection2D { Vertical = 0, Horizontal = 1 }

    public sealed class CapsuleCollider2D : Collider2D
    {
        public Vector2 size { get; set; } = new Vector2(0.5f, 1);
        public CapsuleDirection2D direction { get; set; }

        internal override int Geometry() => HashCode.Combine(size.x, size.y, (int)direction);
    }

    public sealed class PolygonCollider2D : Collider2D
    {
        Vector2[][] paths = { new Vector2[0] };

        public bool autoTiling { get; set; }
        public int pathCount { get => paths.Length; set => Array.Resize(ref paths, value); }

        public int GetPath(int index, List<Vector2> points) => Copy(paths[index], points);
        public void SetPath(int index, Vector2[] points) => paths[index] = points;

        internal override int Geometry() => HashCode.Combine(Hash(paths[0]), paths.Length);
    }

    public sealed class EdgeCollider2D : Collider2D
    {
        public Vector2[] points { get; set; }
        public float edgeRadius { get; set; }

        public int GetPoints(List<Vector2> points) => Copy(this.points, points);

        internal override int Geometry() => HashCode.Combine(Hash(points), edgeRadius);
    }

    public sealed class CompositeCollider2D : Collider2D { }

    public sealed class CustomCollider2D : Collider2D { }

    public enum PhysicsShapeType2D { Circle = 0, Capsule = 1, Polygon = 2, Edges = 3 }

    public struct PhysicsShape2D
    {
        public PhysicsShapeType2D shapeType { get; set; }
        public float radius { get; set; }
    }

    public class PhysicsShapeGroup2D
    {
        internal List<(PhysicsShape2D shape, Vector2[] vertices)> Shapes;

        public PhysicsShapeGroup2D(int shapeCapacity = 1, int vertexCapacity = 8) { }

        public Matrix4x4 localToWorldMatrix { get; set; }

        public PhysicsShape2D GetShape(int shapeIndex) => Shapes[shapeIndex].shape;
        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices) =>
            Collider2D.Copy(Shapes[shapeIndex].vertices, vertices);
    }

    public class Effector2D : Behaviour { }

    public class SurfaceEffector2D : Effector2D
    {
        public float speed { get; set; } = 1;
    }

    public class AreaEffector2D : Effector2D { }

    public class PlatformEffector2D : Effector2D
    {
        public bool useOneWay { get; set; } = true;
        public float rotationalOffset { get; set; }
    }
}

namespace StandIn
{
    using UnityEngine;

    public static class Physics
    {
        /// <summary>Gives a collider one of the shapes that Physics2D would make of it.</summary>
        public static void AddShape(Collider2D collider, PhysicsShapeType2D type, float radius, params Vector2[] vertices) =>
            collider.Shapes.Add((new PhysicsShape2D { shapeType = type, radius = radius }, vertices));
    }
}
