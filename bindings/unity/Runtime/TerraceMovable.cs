using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// What actors and pushables share: they are blocked, pushed and carried. Setting the transform teleports them.
    /// </summary>
    public abstract class TerraceMovable : TerraceBoxBody
    {
        [Header("Forces")]
        [SerializeField, Min(0), Tooltip("Units a second squared, downwards. The world's step applies it.")]
        float m_Gravity;
        [SerializeField, Min(0), Tooltip("The top speed of a fall, in units a second.")]
        float m_MaxFall = 1000;
        [SerializeField, Min(0), Tooltip("The total weight of pushables that it can push.")]
        int m_PushStrength;

        [Header("Slopes and corners")]
        [SerializeField, Range(0, 256), Tooltip("The most pixels that it rises to get past something, as on a slope.")]
        int m_Climb;
        [SerializeField, Range(0, 256)]
        [Tooltip("The most pixels that it sinks to stay on the ground, as down a slope.")]
        int m_Snap;
        [SerializeField]
        [Tooltip("Whether it drops a pixel as soon as it loses its support, and so never skips a groove.")]
        bool m_CatchGrooves;
        [SerializeField, Range(0, 256)]
        [Tooltip("The most pixels that it shifts across to get round a corner while it goes right.")]
        int m_NudgeRight;
        [SerializeField, Range(0, 256)]
        [Tooltip("The most pixels that it shifts across to get round a corner while it goes left.")]
        int m_NudgeLeft;
        [SerializeField, Range(0, 256)]
        [Tooltip("The most pixels that it shifts across to get round a corner while it goes up.")]
        int m_NudgeUp;
        [SerializeField, Range(0, 256)]
        [Tooltip("The most pixels that it shifts across to get round a corner while it goes down.")]
        int m_NudgeDown;
        [SerializeField, Tooltip("Whether a hit clears the fraction of a pixel that was kept on its axis.")]
        bool m_ClearRemainder;
        [SerializeField, Min(0), Tooltip("The most pixels that a path may have it fall.")]
        int m_MaxDrop;

        [Header("Platforms")]
        [SerializeField, Tooltip("Whether what it stands on carries it.")]
        bool m_Rides = true;
        [SerializeField, Tooltip("While on, one-ways that face up neither block nor support it.")]
        bool m_DropThrough;
        [SerializeField, Tooltip("The side on which it clings. It rides a wall that it touches there.")]
        Side m_Cling;
        [SerializeField]
        [Tooltip("When a solid pushes it against a wall. Report: it stays, and raises squished. Block: the solid stops.")]
        Squish m_Squish;
        [SerializeField, Min(0)]
        [Tooltip("Seconds for which it keeps the speed of what carried it, for jumps off a platform.")]
        float m_LiftTime = 0.15f;

        private protected TerraceMovable(bool catchGrooves) => m_CatchGrooves = catchGrooves;

        /// <summary>A solid pushed it against something immovable, and it stayed, overlapped.</summary>
        public event Action<SquishContact> squished;

        /// <summary>Units a second squared, downwards. The world's step applies it.</summary>
        public float gravity { get => m_Gravity; set => Set(ref m_Gravity, value, SettingKey.Gravity); }
        /// <summary>The top speed of a fall, in units a second.</summary>
        public float maxFall { get => m_MaxFall; set => Set(ref m_MaxFall, value, SettingKey.MaxFall); }
        /// <summary>The total weight of pushables that it can push.</summary>
        public int pushStrength
        {
            get => m_PushStrength;
            set => Set(ref m_PushStrength, value, SettingKey.PushStrength);
        }
        /// <summary>The most pixels that it rises to get past something, as on a slope.</summary>
        public int climb { get => m_Climb; set => Set(ref m_Climb, value, SettingKey.Climb); }
        /// <summary>The most pixels that it sinks to stay on the ground, as down a slope.</summary>
        public int snap { get => m_Snap; set => Set(ref m_Snap, value, SettingKey.Snap); }
        /// <summary>Whether it drops a pixel as soon as it loses its support, and so never skips a groove.</summary>
        public bool catchGrooves { get => m_CatchGrooves; set => Set(ref m_CatchGrooves, value, SettingKey.Catch); }
        /// <summary>The most pixels that it shifts across to get round a corner while it goes right.</summary>
        public int nudgeRight { get => m_NudgeRight; set => Set(ref m_NudgeRight, value, SettingKey.NudgePosX); }
        /// <summary>The most pixels that it shifts across to get round a corner while it goes left.</summary>
        public int nudgeLeft { get => m_NudgeLeft; set => Set(ref m_NudgeLeft, value, SettingKey.NudgeNegX); }
        /// <summary>The most pixels that it shifts across to get round a corner while it goes up.</summary>
        public int nudgeUp { get => m_NudgeUp; set => Set(ref m_NudgeUp, value, SettingKey.NudgeNegY); }
        /// <summary>The most pixels that it shifts across to get round a corner while it goes down.</summary>
        public int nudgeDown { get => m_NudgeDown; set => Set(ref m_NudgeDown, value, SettingKey.NudgePosY); }
        /// <summary>Whether a hit clears the fraction of a pixel that was kept on its axis.</summary>
        public bool clearRemainder
        {
            get => m_ClearRemainder;
            set => Set(ref m_ClearRemainder, value, SettingKey.ClearRemainder);
        }
        /// <summary>The most pixels that a path may have it fall.</summary>
        public int maxDrop { get => m_MaxDrop; set => Set(ref m_MaxDrop, value, SettingKey.MaxDrop); }
        /// <summary>Whether what it stands on carries it.</summary>
        public bool rides { get => m_Rides; set => Set(ref m_Rides, value, SettingKey.Rides); }
        /// <summary>While on, one-ways that face up neither block nor support it.</summary>
        public bool dropThrough { get => m_DropThrough; set => Set(ref m_DropThrough, value, SettingKey.DropThrough); }
        /// <summary>The side on which it clings. It rides a wall that it touches there.</summary>
        public Side cling { get => m_Cling; set => Set(ref m_Cling, value, SettingKey.Cling); }
        /// <summary>
        /// When a solid pushes it against a wall. Report: it stays, and raises squished. Block: the solid stops.
        /// </summary>
        public Squish squish { get => m_Squish; set => Set(ref m_Squish, value, SettingKey.Squish); }
        /// <summary>Seconds for which it keeps the speed of what carried it, for jumps off a platform.</summary>
        public float liftTime { get => m_LiftTime; set => Set(ref m_LiftTime, value, SettingKey.LiftTime); }

        /// <summary>Whether it stands on something, or a ladder holds it.</summary>
        public bool isGrounded => ReadyToAsk() && Stage.World.Support(Binding.Id).Exists;

        /// <summary>The velocity of what last carried or pushed it, in units a second. Add it to a jump.</summary>
        public Vector2 liftSpeed
        {
            get
            {
                if (!Ready()) return default;
                FloatVec3 pixels = Stage.World.LiftSpeed(Binding.Id);
                return TerraceWorld.ToVector(Stage.Units.ToUnits(pixels.X, pixels.Y));
            }
        }

        /// <summary>Whether a blocker is flush against one of its sides, as a wall or a ceiling is.</summary>
        public bool IsTouching(Side side) => ReadyToAsk() && Stage.World.Touching(Binding.Id, (Dir)side).Exists;

        /// <summary>Puts it in the nearest free place within a radius in pixels. False if there is none.</summary>
        public bool TryUnstick(int radius) =>
            ReadyToAsk() && Flushed(Stage.World.TryUnstick(Binding.Id, radius, out _));

        /// <summary>
        /// Drops it to the highest floor under it, in a layered world. False if there is none, or the place is taken.
        /// </summary>
        public bool TryDrop() => ReadyToAsk() && Flushed(Stage.World.TryDrop(Binding.Id));

        /// <summary>
        /// Finds the way, over the cells of a Tilemap, to the floor that is drawn at a point: the one at this height, or else
        /// the nearest to the eye. Every blocker counts, and the way may use stairs. False if there is none.
        /// </summary>
        public bool FindPath(TerraceTilemap over, Vector2 point, Route route, int? height = null)
        {
            route.Clear();
            if (!over.Ready() || !ReadyToAsk()) return false;
            if (over.world != world)
                throw new ArgumentException($"{name}: {over.name} is in another world.", nameof(over));
            return Stage.FindPath(Binding, (GridId)over.id, Stage.Units.Holding(point.x, point.y), height, route);
        }

        /// <summary>Walks a distance in units along a route, by real moves.</summary>
        public Progress Follow(Route route, float units) => ReadyToMove() && ReadyToAsk()
            ? Flushed(Stage.World.FollowPath(Binding.Id, route, Stage.Units.ToPixels(units, 0).X))
            : Progress.Blocked;

        private protected override void Tune(Tuning tuning)
        {
            base.Tune(tuning);
            m_Gravity = tuning.Distance(SettingKey.Gravity, m_Gravity);
            m_MaxFall = tuning.Distance(SettingKey.MaxFall, m_MaxFall);
            m_PushStrength = tuning.Int(SettingKey.PushStrength, m_PushStrength);
            m_Climb = tuning.Int(SettingKey.Climb, m_Climb);
            m_Snap = tuning.Int(SettingKey.Snap, m_Snap);
            m_CatchGrooves = tuning.Flag(SettingKey.Catch, m_CatchGrooves);
            m_NudgeRight = tuning.Int(SettingKey.NudgePosX, m_NudgeRight);
            m_NudgeLeft = tuning.Int(SettingKey.NudgeNegX, m_NudgeLeft);
            m_NudgeUp = tuning.Int(SettingKey.NudgeNegY, m_NudgeUp);
            m_NudgeDown = tuning.Int(SettingKey.NudgePosY, m_NudgeDown);
            m_ClearRemainder = tuning.Flag(SettingKey.ClearRemainder, m_ClearRemainder);
            m_MaxDrop = tuning.Int(SettingKey.MaxDrop, m_MaxDrop);
            m_Rides = tuning.Flag(SettingKey.Rides, m_Rides);
            m_DropThrough = tuning.Flag(SettingKey.DropThrough, m_DropThrough);
            m_Cling = (Side)tuning.Int(SettingKey.Cling, (int)m_Cling);
            m_Squish = (Squish)tuning.Int(SettingKey.Squish, (int)m_Squish);
            m_LiftTime = tuning.Seconds(SettingKey.LiftTime, m_LiftTime);
        }

        private protected override void OnSquish(SquishContact contact) => Raise(squished, contact);

        private protected override void OnDestroy()
        {
            base.OnDestroy();
            squished = null;
        }

        T Flushed<T>(T result)
        {
            Stage.Flush();
            return result;
        }
    }
}
