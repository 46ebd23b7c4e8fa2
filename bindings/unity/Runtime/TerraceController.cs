using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Runs, jumps and climbs with its object's actor. It plays by the arrows or WASD, and Space, until a script gives it
    /// an input. Its speed is the actor's velocity, which a script may set for a dash or a spring.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Controller"), DisallowMultipleComponent, RequireComponent(typeof(TerraceActor))]
    [DefaultExecutionOrder(TerraceWorld.Order - 1)]
    public sealed partial class TerraceController : TerraceMover
    {
        [SerializeField, Tooltip("Whether the arrows or WASD, and Space, drive it. A script's input turns this off.")]
        bool m_ReadsKeyboard = true;

        [NonSerialized] TerraceActor body;
        [NonSerialized] TerraceChaser chaser;
        [NonSerialized] Vector2 heldStick;
        [NonSerialized] bool isJumpHeld, wasJumpPressed;
        [NonSerialized] DriveResult last;

        /// <summary>It jumped: from the ground, a ladder, a wall or the air.</summary>
        public event Action jumped;
        /// <summary>It landed, from a fall of so many units a second.</summary>
        public event Action<float> landed;
        /// <summary>It stood before this tick, and no longer does.</summary>
        public event Action leftGround;
        /// <summary>Something stopped it while it rose.</summary>
        public event Action hitHead;

        /// <summary>The actor that it moves.</summary>
        public TerraceActor actor => body ??= GetComponent<TerraceActor>();
        /// <summary>Whether the keyboard drives it. Setting <see cref="stick"/> or <see cref="jump"/> turns this off.</summary>
        public bool readsKeyboard
        {
            get => m_ReadsKeyboard;
            set
            {
                if (value != m_ReadsKeyboard) (heldStick, isJumpHeld, wasJumpPressed) = (default, false, false);
                m_ReadsKeyboard = value;
            }
        }
        /// <summary>From -1 to 1 on each axis, with y up. It holds until it is set again.</summary>
        public Vector2 stick { get => heldStick; set => (readsKeyboard, heldStick) = (false, value); }
        /// <summary>Whether the button is held. A press that ends before the next step still counts.</summary>
        public bool jump
        {
            get => isJumpHeld;
            set
            {
                readsKeyboard = false;
                HoldJump(value);
            }
        }

        /// <summary>Whether the last tick left it standing.</summary>
        public bool isGrounded => last.OnGround;
        /// <summary>Whether it holds a ladder.</summary>
        public bool isOnLadder => last.OnLadder;
        /// <summary>Whether it crouches. The actor's size and transform stay those of the standing box.</summary>
        public bool isCrouching => last.Crouching;
        /// <summary>Whether a wall slows its fall.</summary>
        public bool isWallSliding => last.WallSliding;
        /// <summary>The side on which it presses against a wall, or none.</summary>
        public Side wall => (Side)last.Wall;
        /// <summary>What it stands on, if that has a component.</summary>
        public TerraceBody floor => actor.IsBound ? actor.BodyOf(last.Floor) : null;
        /// <summary>The tag of the floor under most of it, or 0.</summary>
        public int floorTag => (int)last.FloorTag;
        /// <summary>The floor's normal, with y up and z towards the sky. It is zero if there is no floor.</summary>
        public Vector3 floorNormal => TerraceWorld.ToNormal(last.FloorNormal);

        /// <summary>Its timers and what else it remembers. With no body, or while it is carried, it has none.</summary>
        public DriveState state
        {
            get => actor.ReadyToWalk() ? actor.Roster.World.DriveState(actor.id) : default;
            set
            {
                if (!actor.Ready()) throw new InvalidOperationException($"{name}: its actor has no body.");
                actor.Roster.World.SetDriveState(actor.id, value);
            }
        }

        /// <summary>What plays it in place of the input, while that is enabled.</summary>
        internal void Obey(TerraceChaser follower) => chaser = follower;

        internal override TerraceWorld Home => actor.world;

        internal override void Tick(float seconds)
        {
            last = default;
            if (!actor.ReadyToWalk()) return;
            Roster roster = actor.Roster;
            actor.GetOut();
            var input = new DriveInput(heldStick.x, -heldStick.y, isJumpHeld || wasJumpPressed);
            wasJumpPressed = false;
            DriveResult tick = last = chaser != null && chaser.enabled
                ? chaser.Drive(actor, seconds) : roster.World.Drive(actor.Binding.Id, input, seconds);
            actor.FitCorner();
            roster.Flush();
            if (tick.Jumped) Raise(jumped);
            if (tick.LeftGround) Raise(leftGround);
            if (tick.HitHead) Raise(hitHead);
            if (tick.Landed) Raise(landed, tick.LandingSpeed / roster.Units.PixelsPerUnit);
        }

        private protected override void OnEnable()
        {
            base.OnEnable();
            actor.driven = true;
            actor.NoteEdit();
        }

        // The world's step takes the actor over again.
        private protected override void OnDisable()
        {
            base.OnDisable();
            if (actor != null) actor.driven = false;
            (heldStick, isJumpHeld, wasJumpPressed, last) = (default, false, false, default);
        }

        void OnValidate()
        {
            if (actor != null) actor.NoteEdit();
        }

        // With scene reload off, the editor uses this same object in the next play.
        void OnDestroy() => (jumped, landed, leftGround, hitHead) = (null, null, null, null);

        void Update()
        {
            if (!m_ReadsKeyboard) return;
            heldStick = Devices.Stick;
            HoldJump(Devices.Jump);
        }

        void HoldJump(bool held) => (wasJumpPressed, isJumpHeld) = (wasJumpPressed || (held && !isJumpHeld), held);

        void Set<T>(ref T field, T value, SettingKey key) => actor.Set(ref field, value, key);
    }
}
