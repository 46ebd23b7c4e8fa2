using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>How <see cref="World.MoveWith"/> moves. The default value gives a plain move.</summary>
    public struct MoveOptions
    {
        /// <summary>Whether the amounts are whole pixels, which leave the remainders alone.</summary>
        public bool Exact { get; set; }
        /// <summary>Whether ending flush against what would stop the next pixel counts as a hit.</summary>
        public bool Press { get; set; }
        /// <summary>What the move gives those that it pushes or carries, in place of the mover's velocity.</summary>
        public FloatVec3? LiftSpeed { get; set; }
        /// <summary>
        /// The one axis of the move to make. Nudges and snaps still see which way the whole of it goes, so a game that
        /// reacts between the axes gets the result of one move.
        /// </summary>
        public Axis? Only { get; set; }

        internal TerraceMoveOptions ToRaw() => new TerraceMoveOptions
        {
            flags = (Exact ? TERRACE_MOVE_EXACT : 0) | (Press ? TERRACE_MOVE_PRESS : 0)
                | (LiftSpeed.HasValue ? TERRACE_MOVE_LIFT : 0) | Only switch
                {
                    null => 0,
                    Axis.X => TERRACE_MOVE_ONLY_X,
                    Axis.Y => TERRACE_MOVE_ONLY_Y,
                    Axis.Z => TERRACE_MOVE_ONLY_Z,
                    _ => throw new TerraceException(ErrorKind.InvalidArgument, $"Only: {Only} is not an axis"),
                },
            lift_speed = LiftSpeed.GetValueOrDefault().ToRaw(),
        };
    }

    /// <summary>How far a move went, and what stopped it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct MoveResult
    {
        /// <summary>The change of position, with any climb, nudge, snap, catch or change of level.</summary>
        public readonly Vec3 Moved;
        readonly uint flags;
        /// <summary>What stopped the move on one axis, if anything did.</summary>
        public readonly Hit HitX, HitY, HitZ;

        /// <summary>Whether anything stopped it.</summary>
        public bool IsBlocked => (flags & TERRACE_BLOCKED) != 0;
        /// <summary>Whether it was stopped along x.</summary>
        public bool BlockedX => (flags & (TERRACE_BLOCKED_POS_X | TERRACE_BLOCKED_NEG_X)) != 0;
        /// <summary>Whether it was stopped along y.</summary>
        public bool BlockedY => (flags & (TERRACE_BLOCKED_POS_Y | TERRACE_BLOCKED_NEG_Y)) != 0;
        /// <summary>Whether it was stopped along z.</summary>
        public bool BlockedZ => (flags & (TERRACE_BLOCKED_POS_Z | TERRACE_BLOCKED_NEG_Z)) != 0;

        /// <summary>What stopped the move on this axis, if anything did.</summary>
        public Hit Hit(Axis axis) => axis == Axis.X ? HitX : axis == Axis.Y ? HitY : HitZ;
    }

    /// <summary>What stopped a move on one axis.</summary>
    [Wraps("Hit")]
    public readonly partial struct Hit
    {
        internal Hit(TerraceHit raw) => this.raw = raw;

        /// <summary>Whether there was a hit at all.</summary>
        public bool Exists => raw.dir != 0;
        /// <summary>The body or grid. It is none for the edge of space.</summary>
        public BodyId Body => new BodyId(raw.body);
    }

    /// <summary>A body that a move would push or carry.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Pushed
    {
        readonly TerracePushed raw;

        /// <summary>Which body.</summary>
        public BodyId Body => new BodyId(raw.body);
        /// <summary>How far it would go.</summary>
        public Vec3 Moved => Vec3.From(raw.moved);
    }
}
