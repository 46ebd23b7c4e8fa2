using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>
    /// The settings of one body. Each is 0 or off at first unless it says otherwise, and throws on the wrong kind of
    /// body.
    /// </summary>
    public readonly struct Settings
    {
        readonly World world;
        readonly BodyId id;

        internal Settings(World world, BodyId id) => (this.world, this.id) = (world, id);

        /// <summary>The total weight of pushables that an actor or pushable can push. 0 at first.</summary>
        public int PushStrength
        {
            get => (int)Int(SettingKey.PushStrength);
            set => Set(SettingKey.PushStrength, value);
        }
        /// <summary>What a pushable weighs. 1 at first.</summary>
        public int Weight { get => (int)Int(SettingKey.Weight); set => Set(SettingKey.Weight, value); }
        /// <summary>The layer bits that other bodies' masks are tested against. 1 at first.</summary>
        public uint Layer { get => (uint)Int(SettingKey.Layer); set => Set(SettingKey.Layer, value); }
        /// <summary>The layers that block, push or carry this body, or that this sensor sees. All at first.</summary>
        public uint Mask { get => (uint)Int(SettingKey.Mask); set => Set(SettingKey.Mask, value); }
        /// <summary>64 bits of the game's own. Snapshots keep them; the checksum leaves them out.</summary>
        public ulong UserData { get => (ulong)Int(SettingKey.UserData); set => Set(SettingKey.UserData, (long)value); }
        /// <summary>
        /// The game's own number, reported with hits and events. A grid reports its cells' tags instead.
        /// </summary>
        public uint Tag { get => (uint)Int(SettingKey.Tag); set => Set(SettingKey.Tag, value); }
        /// <summary>Whether an actor blocks others.</summary>
        public bool Blocks { get => Int(SettingKey.Blocks) != 0; set => Set(SettingKey.Blocks, value ? 1 : 0); }
        /// <summary>Makes a solid one-way, with this face closed. In a layered world, +z makes it a floor.</summary>
        public Dir OneWay { get => (Dir)Int(SettingKey.OneWay); set => Set(SettingKey.OneWay, (long)value); }
        /// <summary>While on, one-ways that face up neither block nor support the body.</summary>
        public bool DropThrough
        {
            get => Int(SettingKey.DropThrough) != 0;
            set => Set(SettingKey.DropThrough, value ? 1 : 0);
        }
        /// <summary>Whether a hit clears the remainder of its axis.</summary>
        public bool ClearRemainder
        {
            get => Int(SettingKey.ClearRemainder) != 0;
            set => Set(SettingKey.ClearRemainder, value ? 1 : 0);
        }
        /// <summary>The most pixels that a supported body rises to get past something, as on a slope.</summary>
        public int Climb { get => (int)Int(SettingKey.Climb); set => Set(SettingKey.Climb, value); }
        /// <summary>The most pixels that a body sinks to keep its support, as down a slope.</summary>
        public int Snap { get => (int)Int(SettingKey.Snap); set => Set(SettingKey.Snap, value); }
        /// <summary>Whether a body drops a pixel as soon as it loses its support. On at first for pushables.</summary>
        public bool Catch { get => Int(SettingKey.Catch) != 0; set => Set(SettingKey.Catch, value ? 1 : 0); }
        /// <summary>The most pixels that a body shifts across to get round a corner while it goes right.</summary>
        public int NudgePosX { get => (int)Int(SettingKey.NudgePosX); set => Set(SettingKey.NudgePosX, value); }
        /// <summary>The most pixels that a body shifts across to get round a corner while it goes left.</summary>
        public int NudgeNegX { get => (int)Int(SettingKey.NudgeNegX); set => Set(SettingKey.NudgeNegX, value); }
        /// <summary>
        /// The most pixels that a body shifts across to get round a corner while it goes down the screen.
        /// </summary>
        public int NudgePosY { get => (int)Int(SettingKey.NudgePosY); set => Set(SettingKey.NudgePosY, value); }
        /// <summary>
        /// The most pixels that a body shifts across to get round a corner while it goes up the screen.
        /// </summary>
        public int NudgeNegY { get => (int)Int(SettingKey.NudgeNegY); set => Set(SettingKey.NudgeNegY, value); }
        /// <summary>The most pixels that a body shifts across to get round a corner while it rises along z.</summary>
        public int NudgePosZ { get => (int)Int(SettingKey.NudgePosZ); set => Set(SettingKey.NudgePosZ, value); }
        /// <summary>The most pixels that a body shifts across to get round a corner while it falls along z.</summary>
        public int NudgeNegZ { get => (int)Int(SettingKey.NudgeNegZ); set => Set(SettingKey.NudgeNegZ, value); }
        /// <summary>Whether the body is carried at all. On at first.</summary>
        public bool Rides { get => Int(SettingKey.Rides) != 0; set => Set(SettingKey.Rides, value ? 1 : 0); }
        /// <summary>
        /// The side on which the body clings. It rides a wall that it touches there, ahead of its support.
        /// </summary>
        public Dir Cling { get => (Dir)Int(SettingKey.Cling); set => Set(SettingKey.Cling, (long)value); }
        /// <summary>What happens when a solid pushes the body against something immovable.</summary>
        public Squish Squish { get => (Squish)Int(SettingKey.Squish); set => Set(SettingKey.Squish, (long)value); }
        /// <summary>
        /// Pixels a second along x, for <see cref="World.Step"/>. It is also the lift speed that the body gives its
        /// riders.
        /// </summary>
        public float VelocityX
        {
            get => world.GetFloat(id, SettingKey.VelocityX);
            set => world.SetFloat(id, SettingKey.VelocityX, value);
        }
        /// <summary>Pixels a second along y, for <see cref="World.Step"/>.</summary>
        public float VelocityY
        {
            get => world.GetFloat(id, SettingKey.VelocityY);
            set => world.SetFloat(id, SettingKey.VelocityY, value);
        }
        /// <summary>Pixels a second along z, for <see cref="World.Step"/>.</summary>
        public float VelocityZ
        {
            get => world.GetFloat(id, SettingKey.VelocityZ);
            set => world.SetFloat(id, SettingKey.VelocityZ, value);
        }
        /// <summary>Pixels a second squared, downwards, for <see cref="World.Step"/>.</summary>
        public float Gravity
        {
            get => world.GetFloat(id, SettingKey.Gravity);
            set => world.SetFloat(id, SettingKey.Gravity, value);
        }
        /// <summary>The top speed of a fall in <see cref="World.Step"/>, in pixels a second. 10^9 at first.</summary>
        public float MaxFall
        {
            get => world.GetFloat(id, SettingKey.MaxFall);
            set => world.SetFloat(id, SettingKey.MaxFall, value);
        }
        /// <summary>Seconds of <see cref="World.Step"/> for which the body keeps a lift speed. 0.15 at first.</summary>
        public float LiftTime
        {
            get => world.GetFloat(id, SettingKey.LiftTime);
            set => world.SetFloat(id, SettingKey.LiftTime, value);
        }
        /// <summary>The most pixels that a path may have the body fall. 0 at first.</summary>
        public int MaxDrop { get => (int)Int(SettingKey.MaxDrop); set => Set(SettingKey.MaxDrop, value); }
        /// <summary>Whether stairs have no rails.</summary>
        public bool OpenSides
        {
            get => Int(SettingKey.OpenSides) != 0;
            set => Set(SettingKey.OpenSides, value ? 1 : 0);
        }
        /// <summary>Whether a sensor reports solids as well as actors and pushables.</summary>
        public bool SeesSolids
        {
            get => Int(SettingKey.SeesSolids) != 0;
            set => Set(SettingKey.SeesSolids, value ? 1 : 0);
        }

        long Int(SettingKey key) => world.GetInt(id, key);
        void Set(SettingKey key, long value) => world.SetInt(id, key, value);
    }

    /// <summary>The settings by number, for code that handles them in general.</summary>
    public enum SettingKey : uint
    {
        /// <inheritdoc cref="Settings.PushStrength"/>
        PushStrength = TERRACE_KEY_PUSH_STRENGTH,
        /// <inheritdoc cref="Settings.Weight"/>
        Weight = TERRACE_KEY_WEIGHT,
        /// <inheritdoc cref="Settings.Layer"/>
        Layer = TERRACE_KEY_LAYER,
        /// <inheritdoc cref="Settings.Mask"/>
        Mask = TERRACE_KEY_MASK,
        /// <inheritdoc cref="Settings.UserData"/>
        UserData = TERRACE_KEY_USER_DATA,
        /// <inheritdoc cref="Settings.Tag"/>
        Tag = TERRACE_KEY_TAG,
        /// <inheritdoc cref="Settings.Blocks"/>
        Blocks = TERRACE_KEY_BLOCKS,
        /// <inheritdoc cref="Settings.OneWay"/>
        OneWay = TERRACE_KEY_ONE_WAY,
        /// <inheritdoc cref="Settings.DropThrough"/>
        DropThrough = TERRACE_KEY_DROP_THROUGH,
        /// <inheritdoc cref="Settings.ClearRemainder"/>
        ClearRemainder = TERRACE_KEY_CLEAR_REMAINDER,
        /// <inheritdoc cref="Settings.Climb"/>
        Climb = TERRACE_KEY_CLIMB,
        /// <inheritdoc cref="Settings.Snap"/>
        Snap = TERRACE_KEY_SNAP,
        /// <inheritdoc cref="Settings.Catch"/>
        Catch = TERRACE_KEY_CATCH,
        /// <inheritdoc cref="Settings.NudgePosX"/>
        NudgePosX = TERRACE_KEY_NUDGE_POS_X,
        /// <inheritdoc cref="Settings.NudgeNegX"/>
        NudgeNegX = TERRACE_KEY_NUDGE_NEG_X,
        /// <inheritdoc cref="Settings.NudgePosY"/>
        NudgePosY = TERRACE_KEY_NUDGE_POS_Y,
        /// <inheritdoc cref="Settings.NudgeNegY"/>
        NudgeNegY = TERRACE_KEY_NUDGE_NEG_Y,
        /// <inheritdoc cref="Settings.NudgePosZ"/>
        NudgePosZ = TERRACE_KEY_NUDGE_POS_Z,
        /// <inheritdoc cref="Settings.NudgeNegZ"/>
        NudgeNegZ = TERRACE_KEY_NUDGE_NEG_Z,
        /// <inheritdoc cref="Settings.Rides"/>
        Rides = TERRACE_KEY_RIDES,
        /// <inheritdoc cref="Settings.Cling"/>
        Cling = TERRACE_KEY_CLING,
        /// <inheritdoc cref="Settings.Squish"/>
        Squish = TERRACE_KEY_SQUISH,
        /// <inheritdoc cref="Settings.VelocityX"/>
        VelocityX = TERRACE_KEY_VELOCITY_X,
        /// <inheritdoc cref="Settings.VelocityY"/>
        VelocityY = TERRACE_KEY_VELOCITY_Y,
        /// <inheritdoc cref="Settings.VelocityZ"/>
        VelocityZ = TERRACE_KEY_VELOCITY_Z,
        /// <inheritdoc cref="Settings.Gravity"/>
        Gravity = TERRACE_KEY_GRAVITY,
        /// <inheritdoc cref="Settings.MaxFall"/>
        MaxFall = TERRACE_KEY_MAX_FALL,
        /// <inheritdoc cref="Settings.LiftTime"/>
        LiftTime = TERRACE_KEY_LIFT_TIME,
        /// <inheritdoc cref="Settings.MaxDrop"/>
        MaxDrop = TERRACE_KEY_MAX_DROP,
        /// <inheritdoc cref="Settings.OpenSides"/>
        OpenSides = TERRACE_KEY_OPEN_SIDES,
        /// <inheritdoc cref="Settings.SeesSolids"/>
        SeesSolids = TERRACE_KEY_SEES_SOLIDS,
    }

    /// <summary>What happens when a solid pushes a body against something immovable.</summary>
    public enum Squish
    {
        /// <summary>The body stays, overlapped, and an event says so.</summary>
        Report = (int)TERRACE_SQUISH_REPORT,
        /// <summary>The solid stops.</summary>
        Block = (int)TERRACE_SQUISH_BLOCK,
    }
}
