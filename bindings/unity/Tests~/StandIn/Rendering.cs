using System.Collections.Generic;
using StandIn;

namespace UnityEngine
{
    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
        public int sortingOrder { get; set; }
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite sprite { get; set; }
    }

    public enum FilterMode { Point = 0 }

    public class Texture : Object
    {
        public FilterMode filterMode { get; set; }
    }

    public sealed class Texture2D : Texture
    {
        readonly Color[,] pixels;

        public Texture2D(int width, int height) => pixels = new Color[width, height];

        public void SetPixel(int x, int y, Color color) => pixels[x, y] = color;
        public void Apply() { }
    }

    public sealed class Sprite : Object
    {
        // In units from the pivot, as GetPhysicsShape returns them.
        internal Vector2[][] Outlines = { };

        public Rect rect { get; private set; }
        public Vector2 pivot { get; private set; }
        public float pixelsPerUnit { get; private set; }

        // The pivot is given as a fraction of the rectangle, and read back in pixels.
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit) =>
            texture == null ? null : new Sprite
            {
                rect = rect,
                pivot = new Vector2(pivot.x * rect.width, pivot.y * rect.height),
                pixelsPerUnit = pixelsPerUnit,
            };

        public int GetPhysicsShapeCount() => Outlines.Length;

        public int GetPhysicsShape(int shapeIdx, List<Vector2> physicsShape)
        {
            physicsShape.Clear();
            physicsShape.AddRange(Outlines[shapeIdx]);
            return physicsShape.Count;
        }
    }

    // One screen pixel is a sixteenth of a unit, and the screen starts at the world's origin.
    public sealed class Camera : Behaviour
    {
        public static Camera main => FindAnyObjectByType<Camera>();

        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }

        public Vector3 ScreenToWorldPoint(Vector3 position) =>
            new Vector3(position.x / 16, position.y / 16, transform.position.z);
    }

    public sealed class Gizmos
    {
        public static Color color { get; set; }

        public static void DrawWireCube(Vector3 center, Vector3 size) => Player.Drawn.Add($"box {center} {size}");
        public static void DrawLine(Vector3 from, Vector3 to) => Player.Drawn.Add($"line {from} {to}");
    }
}

namespace UnityEngine.Rendering
{
    public sealed class SortingGroup : Behaviour
    {
        public int sortingOrder { get; set; }
    }
}
