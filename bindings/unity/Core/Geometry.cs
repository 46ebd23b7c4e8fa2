using System;
using System.Runtime.InteropServices;
using Terrace.Native;

namespace Terrace
{
    /// <summary>A position, offset or size in pixels, or a cell of a grid. x runs right, y down and z up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec3 : IEquatable<Vec3>
    {
        /// <summary>One coordinate.</summary>
        public readonly int X, Y, Z;

        /// <summary>A side world ignores z.</summary>
        public Vec3(int x, int y, int z = 0) => (X, Y, Z) = (x, y, z);

        /// <summary>Adds axis by axis.</summary>
        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        /// <summary>Subtracts axis by axis.</summary>
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        /// <summary>Whether all three coordinates are equal.</summary>
        public static bool operator ==(Vec3 a, Vec3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;
        /// <summary>Whether any coordinate differs.</summary>
        public static bool operator !=(Vec3 a, Vec3 b) => !(a == b);

        /// <inheritdoc/>
        public bool Equals(Vec3 other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Vec3 other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y, Z);
        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y}, {Z})";

        internal static Vec3 From(TerraceVec raw) => new Vec3(raw.x, raw.y, raw.z);
        internal TerraceVec ToRaw() => new TerraceVec { x = X, y = Y, z = Z };
    }

    /// <summary>A half-open box: two that touch do not overlap.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Box3 : IEquatable<Box3>
    {
        /// <summary>The corner with the least x, y and z: the top left, on the screen.</summary>
        public readonly Vec3 Min;
        /// <summary>The extent on each axis.</summary>
        public readonly Vec3 Size;

        /// <summary>A box from its least corner and its size.</summary>
        public Box3(Vec3 min, Vec3 size) => (Min, Size) = (min, size);

        /// <summary>The corner just past the box on every axis.</summary>
        public Vec3 Max => Min + Size;

        /// <summary>A box for a side world, or for level 0 of a layered one.</summary>
        public static Box3 Rect(int x, int y, int width, int height) =>
            new Box3(new Vec3(x, y), new Vec3(width, height, 1));

        /// <summary>Whether corner and size are equal.</summary>
        public static bool operator ==(Box3 a, Box3 b) => a.Min == b.Min && a.Size == b.Size;
        /// <summary>Whether corner or size differs.</summary>
        public static bool operator !=(Box3 a, Box3 b) => !(a == b);

        /// <inheritdoc/>
        public bool Equals(Box3 other) => this == other;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Box3 other && this == other;
        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Min, Size);
        /// <inheritdoc/>
        public override string ToString() => $"{Min} size {Size}";

        internal static Box3 From(TerraceBox raw) => new Box3(Vec3.From(raw.min), Vec3.From(raw.size));
        internal TerraceBox ToRaw() => new TerraceBox { min = Min.ToRaw(), size = Size.ToRaw() };
    }

    /// <summary>The amounts of a move, remainders or a speed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct FloatVec3
    {
        /// <summary>One coordinate.</summary>
        public float X, Y, Z;

        /// <summary>A side world ignores z.</summary>
        public FloatVec3(float x, float y, float z = 0) => (X, Y, Z) = (x, y, z);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y}, {Z})";

        internal static FloatVec3 From(TerraceFloatVec raw) => new FloatVec3(raw.x, raw.y, raw.z);
        internal TerraceFloatVec ToRaw() => new TerraceFloatVec { x = X, y = Y, z = Z };
    }
}
