using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>Reads the Collider2Ds of a body. What it gives holds until it is next asked, and makes no garbage.</summary>
    internal static class Colliders
    {
        static readonly List<Collider2D> found = new List<Collider2D>(), onObject = new List<Collider2D>();
        static readonly List<TerraceBody> bodies = new List<TerraceBody>();
        static readonly List<Vector2> read = new List<Vector2>();
        static readonly List<FloatVec2> placed = new List<FloatVec2>();
        static readonly Figure figure = new Figure();
        static readonly PhysicsShapeGroup2D shapes = new PhysicsShapeGroup2D();

        /// <summary>
        /// Those on and under a body's object, enabled or not, but for those of other bodies. A sensor has the triggers,
        /// and any other body the rest.
        /// </summary>
        public static List<Collider2D> Of(TerraceBody body)
        {
            found.Clear();
            Gather(body.transform, body is TerraceSensor);
            return found;
        }

        public static bool IsOn(Collider2D collider) => collider.enabled && collider.gameObject.activeInHierarchy;

        /// <summary>A number that changes when they do. It is cheap, and may also change when the body only moves.</summary>
        public static int Stamp(TerraceBody body)
        {
            var stamp = new HashCode();
            foreach (Collider2D collider in Of(body))
            {
                if (!IsOn(collider)) continue;
                Matrix4x4 m = Placement(collider, body.transform);
                stamp.Add(HashCode.Combine(m.m00, m.m01, m.m03, m.m10, m.m11, m.m13));
                stamp.Add(HashCode.Combine(collider.GetShapeHash(), (int)OneWay(collider)));
            }
            return stamp.ToHashCode();
        }

        /// <summary>Those that are enabled, in pixels from a point that is this many pixels before the transform.</summary>
        public static Figure Read(TerraceBody body, Units units, FloatVec2 shift)
        {
            figure.Clear();
            foreach (Collider2D collider in Of(body))
                if (IsOn(collider)) new Reader(collider, body.transform, units, shift).Read();
            return figure;
        }

        /// <summary>The side that a Platform Effector 2D closes, to the nearest right angle, or none.</summary>
        public static Side OneWay(Collider2D collider)
        {
            if (!collider.usedByEffector || !collider.TryGetComponent(out PlatformEffector2D effector)
                || !effector.enabled || !effector.useOneWay)
                return Side.None;
            double angle = (collider.transform.eulerAngles.z + effector.rotationalOffset) * Math.PI / 180;
            (double x, double y) = (-Math.Sin(angle), Math.Cos(angle));
            return Math.Abs(x) > Math.Abs(y) + 1e-3 ? (x > 0 ? Side.Right : Side.Left) : y > 0 ? Side.Up : Side.Down;
        }

#if UNITY_2023_1_OR_NEWER
        public static bool IsMerged(Collider2D collider) =>
            collider.compositeOperation != Collider2D.CompositeOperation.None && collider.composite != null;
#else
        public static bool IsMerged(Collider2D collider) => collider.usedByComposite && collider.composite != null;
#endif

        static void Gather(Transform at, bool triggers)
        {
            at.GetComponents(onObject);
            foreach (Collider2D collider in onObject)
                if (collider.isTrigger == triggers && !IsMerged(collider)) found.Add(collider);
            for (int i = 0; i < at.childCount; i++)
                if (!HasOwner(at.GetChild(i), triggers)) Gather(at.GetChild(i), triggers);
        }

        // A sensor on a child leaves that child's other colliders to the body above.
        static bool HasOwner(Transform at, bool triggers)
        {
            at.GetComponents(bodies);
            foreach (TerraceBody body in bodies)
                if (triggers || !(body is TerraceSensor)) return true;
            return false;
        }

        // From a collider's space to units from the body. Local positions keep it free of the noise of world positions.
        static Matrix4x4 Placement(Collider2D collider, Transform body)
        {
            Matrix4x4 m = collider.transform.localToWorldMatrix;
            Vector3 offset = m.MultiplyVector(collider.offset);
            for (Transform at = collider.transform; at != body; at = at.parent)
                offset += at.parent.localToWorldMatrix.MultiplyVector(at.localPosition);
            (m.m03, m.m13) = (offset.x, offset.y);
            return m;
        }

        // The plain colliders are read from their fields, which are right before Physics2D has seen their transforms.
        struct Reader
        {
            readonly Collider2D collider;
            readonly Transform body;
            readonly Units units;
            readonly FloatVec2 shift;
            Matrix4x4 m;

            public Reader(Collider2D collider, Transform body, Units units, FloatVec2 shift) =>
                (this.collider, this.body, this.units, this.shift, m) =
                    (collider, body, units, shift, Placement(collider, body));

            float ScaleX => (float)Math.Sqrt(m.m00 * m.m00 + m.m10 * m.m10);
            float ScaleY => (float)Math.Sqrt(m.m01 * m.m01 + m.m11 * m.m11);

            public void Read()
            {
                read.Clear();
                switch (collider)
                {
                    case BoxCollider2D box when !box.autoTiling:
                        (float x, float y) = (box.size.x / 2, box.size.y / 2);
                        for (int i = 0; i < 4; i++) read.Add(new Vector2(i < 2 ? -x : x, i % 3 == 0 ? -y : y));
                        AddRounded(box.edgeRadius);
                        break;
                    case CircleCollider2D circle:
                        read.Add(Vector2.zero);
                        AddRounded(circle.radius * Math.Max(ScaleX, ScaleY));
                        break;
                    case CapsuleCollider2D capsule:
                        AddCapsule(capsule.size, capsule.direction == CapsuleDirection2D.Vertical);
                        break;
                    case PolygonCollider2D polygon when !polygon.autoTiling:
                        for (int i = 0; i < polygon.pathCount; i++)
                        {
                            polygon.GetPath(i, read);
                            figure.AddRing(Placed());
                        }
                        figure.EndPolygon();
                        break;
                    case EdgeCollider2D edge:
                        edge.GetPoints(read);
                        figure.AddLine(Placed(), edge.edgeRadius * units.PixelsPerUnit);
                        break;
                    default:
                        AddShapes();
                        break;
                }
            }

            // Scale stretches a capsule's size, and its ends stay round.
            void AddCapsule(Vector2 size, bool isUpright)
            {
                float width = isUpright ? size.x * ScaleX : size.y * ScaleY;
                float length = isUpright ? size.y * ScaleY : size.x * ScaleX;
                float half = length > width ? (length - width) / 2 / (isUpright ? ScaleY : ScaleX) : 0;
                Vector2 end = isUpright ? new Vector2(0, half) : new Vector2(half, 0);
                read.Add(end);
                if (half > 0) read.Add(end * -1);
                AddRounded(width / 2);
            }

            // A Composite, Tilemap or Custom collider, or one that tiles with its sprite, is what Physics2D made of it.
            void AddShapes()
            {
                Physics2D.SyncTransforms();
                int count = collider.GetShapes(shapes);
                m = shapes.localToWorldMatrix;
                (m.m03, m.m13) = (m.m03 - body.position.x, m.m13 - body.position.y);
                for (int i = 0; i < count; i++)
                {
                    PhysicsShape2D shape = shapes.GetShape(i);
                    shapes.GetShapeVertices(i, read);
                    if (shape.shapeType != PhysicsShapeType2D.Edges) AddRounded(shape.radius);
                    else if (collider is CompositeCollider2D && shape.radius == 0) figure.AddRing(Placed());
                    else figure.AddLine(Placed(), shape.radius * units.PixelsPerUnit);
                }
                figure.EndPolygon();
            }

            void AddRounded(float radius) => figure.AddRounded(Placed(), 0, read.Count, radius * units.PixelsPerUnit);

            List<FloatVec2> Placed()
            {
                placed.Clear();
                foreach (Vector2 point in read)
                {
                    Vector3 scene = m.MultiplyPoint3x4(point);
                    FloatVec3 pixels = units.ToPixels(scene.x, scene.y);
                    placed.Add(new FloatVec2(pixels.X + shift.X, pixels.Y + shift.Y));
                }
                return placed;
            }
        }
    }
}
