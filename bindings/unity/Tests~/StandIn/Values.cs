namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static Vector2 zero => default;

        // With those of Vector3, these make a sum of one of each ambiguous, as it is in Unity.
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public override string ToString() => $"({x}, {y})";
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public override string ToString() => $"({x}, {y}, {z})";
    }

    public struct Vector2Int
    {
        public Vector2Int(int x, int y) => (this.x, this.y) = (x, y);

        public int x { get; set; }
        public int y { get; set; }

        public bool Equals(Vector2Int other) => x == other.x && y == other.y;
        public override string ToString() => $"({x}, {y})";
    }

    public struct Vector3Int
    {
        public Vector3Int(int x, int y, int z) => (this.x, this.y, this.z) = (x, y, z);

        public int x { get; set; }
        public int y { get; set; }
        public int z { get; set; }
    }

    public struct BoundsInt
    {
        public Vector3Int position { get; set; }
        public Vector3Int size { get; set; }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
    }

    // Only the part that acts on x and y.
    public struct Matrix4x4
    {
        public float m00, m01, m03, m10, m11, m13;

        public static Matrix4x4 identity => new Matrix4x4 { m00 = 1, m11 = 1 };

        public Vector3 MultiplyVector(Vector3 vector) =>
            new Vector3(m00 * vector.x + m01 * vector.y, m10 * vector.x + m11 * vector.y, vector.z);
        public Vector3 MultiplyPoint3x4(Vector3 point) => MultiplyVector(point) + new Vector3(m03, m13, 0);
    }

    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b) => (this.r, this.g, this.b, a) = (r, g, b, 1);
    }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }
}

namespace UnityEngine.SceneManagement
{
    public class SceneManager
    {
        public static Scene GetActiveScene() => new Scene { Number = StandIn.Player.ActiveScene };
    }

    public struct Scene
    {
        internal int Number;

        public GameObject[] GetRootGameObjects()
        {
            Scene self = this;
            return StandIn.Player.Objects.FindAll(o => o.scene == self && o.transform.parent is null).ToArray();
        }

        public static bool operator ==(Scene lhs, Scene rhs) => lhs.Number == rhs.Number;
        public static bool operator !=(Scene lhs, Scene rhs) => !(lhs == rhs);
        public override bool Equals(object other) => other is Scene scene && this == scene;
        public override int GetHashCode() => Number;
    }
}
