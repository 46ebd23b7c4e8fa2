using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>A direction as the scene shows it, or the face of a box that looks that way.</summary>
    public enum Side
    {
        /// <summary>No direction.</summary>
        None = Dir.None,
        /// <summary>Along +x.</summary>
        Right = Dir.PosX,
        /// <summary>Along -x.</summary>
        Left = Dir.NegX,
        /// <summary>Down the screen.</summary>
        Down = Dir.PosY,
        /// <summary>Up the screen.</summary>
        Up = Dir.NegY,
        /// <summary>Towards the sky, in a world with height.</summary>
        Above = Dir.PosZ,
        /// <summary>Towards the ground, in a world with height.</summary>
        Below = Dir.NegZ,
    }

    /// <summary>How far a component's move went.</summary>
    public readonly struct Movement
    {
        internal Movement(Vector2 moved, bool x, bool y, bool z) =>
            (this.moved, blockedX, blockedY, blockedZ) = (moved, x, y, z);

        internal Movement(Units units, MoveResult result)
            : this(TerraceWorld.ToVector(units.ToUnits(result.Moved.X, result.Moved.Y)), result.BlockedX, result.BlockedY,
                result.BlockedZ) { }

        /// <summary>The change of position, in units.</summary>
        public Vector2 moved { get; }
        /// <summary>Whether it was stopped along x.</summary>
        public bool blockedX { get; }
        /// <summary>Whether it was stopped along y.</summary>
        public bool blockedY { get; }
        /// <summary>Whether it was stopped while it rose or fell, in a top-down world.</summary>
        public bool blockedZ { get; }
    }

    /// <summary>How far an actor's slide went, and what it ended on. Lengths are in units, with y up.</summary>
    public readonly struct SlideMovement
    {
        readonly Units units;
        readonly SlideResult result;

        internal SlideMovement(Units units, SlideResult result) => (this.units, this.result) = (units, result);

        /// <summary>How far it went, fractions of a pixel included.</summary>
        public Vector2 moved => InUnits(result.Travel);
        /// <summary>Whether it is on a floor.</summary>
        public bool isOnFloor => result.IsOnFloor;
        /// <summary>Whether it is on a wall. Seen from above, every surface is a wall.</summary>
        public bool isOnWall => result.IsOnWall;
        /// <summary>Whether it is on a ceiling.</summary>
        public bool isOnCeiling => result.IsOnCeiling;
        /// <summary>The normal of that floor, or zero.</summary>
        public Vector2 floorNormal => new Vector2(result.FloorNormal.X, 0 - result.FloorNormal.Y);
        /// <summary>The normal of that wall, or zero.</summary>
        public Vector2 wallNormal => new Vector2(result.WallNormal.X, 0 - result.WallNormal.Y);
        /// <summary>The velocity of the platform or belt that it stood on when the move began.</summary>
        public Vector2 platformVelocity => InUnits(result.PlatformVelocity);
        /// <summary>How fast it really went, with the speed of a platform that carried it.</summary>
        public Vector2 realVelocity => InUnits(result.RealVelocity);

        // The result of a move that was not made has no scale.
        Vector2 InUnits(FloatVec2 pixels) =>
            units.PixelsPerUnit == 0 ? default : TerraceWorld.ToVector(units.ToUnits(pixels.X, pixels.Y));
    }

    /// <summary>What stopped a component's move on one axis.</summary>
    public readonly struct BodyHit
    {
        internal BodyHit(TerraceBody other, Hit hit, FloatVec3 normal) =>
            (this.other, otherId, side, tag, tile, this.normal, speed) = (other, hit.Body, (Side)hit.Dir, (int)hit.Tag,
                (other as TerraceTilemap)?.TileOf(hit.Cell), NormalOf(hit.Dir, normal), 0);

        internal BodyHit(TerraceBody other, WorldEvent hit, FloatVec3 normal, float speed) =>
            (this.other, otherId, side, tag, tile, this.normal, this.speed) =
                (other, hit.Blocker, (Side)hit.Dir, (int)hit.Tag, null, NormalOf(hit.Dir, normal), speed);

        /// <summary>What was hit. It is null for the ground, the edge of space, and a body with no component.</summary>
        public TerraceBody other { get; }
        /// <summary>The id of what was hit.</summary>
        public BodyId otherId { get; }
        /// <summary>The side of the mover that was hit.</summary>
        public Side side { get; }
        /// <summary>The body tag of what was hit.</summary>
        public int tag { get; }
        /// <summary>The position of the tile, if a call moved the body into a Tilemap.</summary>
        public Vector3Int? tile { get; }
        /// <summary>
        /// The normal of the surface, with y up and z towards the sky. If the body is not flush with it, as in a cast, it is
        /// that of the pixel's face.
        /// </summary>
        public Vector3 normal { get; }
        /// <summary>For a hit in the world's step, how fast the body was going that way, in units a second.</summary>
        public float speed { get; }

        static Vector3 NormalOf(Dir way, FloatVec3 flush) => !flush.IsZero() ? TerraceWorld.ToNormal(flush) : new Vector3(
            way == Dir.PosX ? -1 : way == Dir.NegX ? 1 : 0, way == Dir.PosY ? 1 : way == Dir.NegY ? -1 : 0,
            way == Dir.PosZ ? -1 : way == Dir.NegZ ? 1 : 0);
    }

    /// <summary>What a ray or a box cast met.</summary>
    public readonly struct RayContact
    {
        internal RayContact(TerraceBody other, RayHit hit, Vector2 point, Vector3 normal) =>
            (this.other, otherId, tag, tile, this.point, this.normal, fraction) =
                (other, hit.Body, (int)hit.Tag, (other as TerraceTilemap)?.TileOf(hit.Cell), point, normal, hit.Fraction);

        internal RayContact(TerraceBody other, CastHit hit, Vector2 point) =>
            (this.other, otherId, tag, tile, this.point, normal, fraction) =
                (other, hit.Body, (int)hit.Tag, (other as TerraceTilemap)?.TileOf(hit.Cell), point,
                    TerraceWorld.ToNormal(new FloatVec3(hit.Normal.X, hit.Normal.Y)), (float)hit.Fraction);

        /// <summary>What it met, if that has a component.</summary>
        public TerraceBody other { get; }
        /// <summary>The id of what it met.</summary>
        public BodyId otherId { get; }
        /// <summary>The body tag of what it met.</summary>
        public int tag { get; }
        /// <summary>The position of the tile, if it met a Tilemap.</summary>
        public Vector3Int? tile { get; }
        /// <summary>The middle of the first pixel that a ray met, or where a box touches.</summary>
        public Vector2 point { get; }
        /// <summary>The share of the way that was free, from 0 to 1.</summary>
        public float fraction { get; }
        /// <summary>The normal of the surface, with y up and z towards the sky. It is zero if the ray starts inside.</summary>
        public Vector3 normal { get; }
    }

    /// <summary>What pushed or pulled a box, and how far.</summary>
    public readonly struct PushContact
    {
        internal PushContact(TerraceBody pusher, Vector2 moved) => (this.pusher, this.moved) = (pusher, moved);

        /// <summary>The body that is flush behind the box, or that grips it.</summary>
        public TerraceBody pusher { get; }
        /// <summary>How far the box went, in units.</summary>
        public Vector2 moved { get; }
    }

    /// <summary>A sensor, and a body that entered or left it. After an exit, either may already be destroyed.</summary>
    public readonly struct SensorContact
    {
        internal SensorContact(TerraceBody sensor, TerraceBody body, int tag) =>
            (this.sensor, this.body, this.tag) = (sensor, body, tag);

        /// <summary>The sensor or Tilemap, if it has a component.</summary>
        public TerraceBody sensor { get; }
        /// <summary>The body, if it has a component.</summary>
        public TerraceBody body { get; }
        /// <summary>The sensor's body tag.</summary>
        public int tag { get; }
    }

    /// <summary>What a body was squished between.</summary>
    public readonly struct SquishContact
    {
        internal SquishContact(TerraceBody pusher, TerraceBody blocker, Side side) =>
            (this.pusher, this.blocker, this.side) = (pusher, blocker, side);

        /// <summary>The solid or Tilemap that moved, if it has a component.</summary>
        public TerraceBody pusher { get; }
        /// <summary>What the body met, if it has a component.</summary>
        public TerraceBody blocker { get; }
        /// <summary>The way that the body was pushed.</summary>
        public Side side { get; }
    }
}
