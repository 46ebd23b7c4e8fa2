using System.Runtime.InteropServices;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>A stick and a button, for one tick of the controller. The default value is idle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DriveInput
    {
        readonly TerraceInput raw;

        /// <summary>The stick runs from -1 to 1, with y down. Jump is true for as long as it is held.</summary>
        public DriveInput(float x, float y = 0, bool jump = false) =>
            raw = new TerraceInput { x = x, y = y, buttons = jump ? TERRACE_BUTTON_JUMP : 0 };

        internal DriveInput(TerraceInput raw) => this.raw = raw;

        /// <summary>From -1, left, to 1, right.</summary>
        public float X => raw.x;
        /// <summary>From -1, up the screen, to 1, down it.</summary>
        public float Y => raw.y;
        /// <summary>Whether the button is held.</summary>
        public bool Jump => (raw.buttons & TERRACE_BUTTON_JUMP) != 0;
    }

    /// <summary>What happened in one tick of the controller, and how it left the body.</summary>
    [Wraps("Drive")]
    public readonly partial struct DriveResult
    {
        /// <summary>Whether it stands.</summary>
        public bool OnGround => Has(TERRACE_DRIVE_ON_GROUND);
        /// <summary>Whether it holds a ladder.</summary>
        public bool OnLadder => Has(TERRACE_DRIVE_ON_LADDER);
        /// <summary>Whether it crouches.</summary>
        public bool Crouching => Has(TERRACE_DRIVE_CROUCHING);
        /// <summary>Whether a wall slows its fall.</summary>
        public bool WallSliding => Has(TERRACE_DRIVE_WALL_SLIDING);
        /// <summary>Whether it jumped: from the ground, a ladder, a wall or the air.</summary>
        public bool Jumped => Has(TERRACE_DRIVE_JUMPED);
        /// <summary>Whether it landed.</summary>
        public bool Landed => Has(TERRACE_DRIVE_LANDED);
        /// <summary>Whether it stood before the tick, and no longer does.</summary>
        public bool LeftGround => Has(TERRACE_DRIVE_LEFT_GROUND);
        /// <summary>Whether something stopped it while it rose.</summary>
        public bool HitHead => Has(TERRACE_DRIVE_HIT_HEAD);

        bool Has(uint flag) => (raw.flags & flag) != 0;
    }

    /// <summary>
    /// What the controller remembers between ticks. Its timers are in seconds. Its speed is the body's velocity.
    /// </summary>
    [Wraps("DriveState")]
    public partial struct DriveState
    {
        /// <summary>Whether it stands.</summary>
        public bool OnGround { get => Has(TERRACE_DRIVE_ON_GROUND); set => Put(TERRACE_DRIVE_ON_GROUND, value); }
        /// <summary>Whether it holds a ladder.</summary>
        public bool OnLadder { get => Has(TERRACE_DRIVE_ON_LADDER); set => Put(TERRACE_DRIVE_ON_LADDER, value); }
        /// <summary>Whether the button must be let go before the next jump.</summary>
        public bool JumpHeld { get => Has(TERRACE_DRIVE_JUMP_HELD); set => Put(TERRACE_DRIVE_JUMP_HELD, value); }
        /// <summary>Whether it is in the air by a jump, which the button can still cut short or lighten.</summary>
        public bool Jumping { get => Has(TERRACE_DRIVE_JUMPING); set => Put(TERRACE_DRIVE_JUMPING, value); }

        bool Has(uint flag) => (raw.flags & flag) != 0;
        void Put(uint flag, bool on) => raw.flags = on ? raw.flags | flag : raw.flags & ~flag;
    }
}
