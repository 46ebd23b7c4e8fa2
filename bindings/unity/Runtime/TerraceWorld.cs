using System;
using System.Collections;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>When a <see cref="TerraceWorld"/> applies velocity and gravity.</summary>
    public enum StepMode
    {
        /// <summary>Before the scripts' FixedUpdate.</summary>
        FixedUpdate = 0,
        /// <summary>Before the scripts' Update. It is smoother, but the results depend on the frame rate.</summary>
        Update = 1,
        /// <summary>Only when a script calls <see cref="TerraceWorld.Step"/>.</summary>
        Script = 2,
    }

    /// <summary>Whether a <see cref="TerraceWorld"/> draws its bodies between their places at two fixed steps.</summary>
    public enum Smoothing
    {
        /// <summary>It does while a controller, an agent or a horde is enabled.</summary>
        Automatic = 0,
        /// <summary>It always does.</summary>
        On = 1,
        /// <summary>Bodies are drawn on whole pixels, where they are.</summary>
        Off = 2,
    }

    /// <summary>
    /// The world that bodies share. A body joins the nearest world above it, or else one in its scene, or else any.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace World"), DisallowMultipleComponent, DefaultExecutionOrder(Order)]
    public sealed partial class TerraceWorld : MonoBehaviour
    {
        internal const int Order = -100;
        const float DefaultPixelsPerUnit = 16;

        [SerializeField]
        [Tooltip("Side: a platformer. Layered: maps painted level by level, joined by stairs. Top Down: real height, with jumps and falls.")]
        View m_View = View.Side;
        [SerializeField, Min(0.001f), Tooltip("The Pixels Per Unit of your sprites. Bodies move in whole pixels.")]
        float m_PixelsPerUnit = DefaultPixelsPerUnit;
        [SerializeField, Min(2), Tooltip("The height of one level, in pixels.")]
        int m_LevelHeight = 16;
        [SerializeField, Tooltip("When velocity and gravity are applied. Calls to Move always take effect at once.")]
        StepMode m_StepMode = StepMode.FixedUpdate;
        [SerializeField]
        [Tooltip("Whether what moves in fixed steps is drawn between them. Automatic: while a controller, agent or horde is enabled.")]
        Smoothing m_Smoothing;

        // Not marked NonSerialized, so that it outlasts a domain reload.
        bool isDefault;
        [NonSerialized] int? retiredInPlay;
        [NonSerialized] Roster roster;
        [NonSerialized] bool wasAdvised;
        readonly List<TerraceMover> movers = new List<TerraceMover>();

        /// <summary>
        /// A restore brought back a body whose component is disabled, or destroyed and so null here. Enable that component,
        /// give the body to a new one with <see cref="TerraceBody.Adopt"/>, or remove it.
        /// </summary>
        public event Action<BodyId, TerraceBody> orphaned;

        /// <summary>
        /// The first world that was loaded. One is created if there is none, so do not ask in OnDisable or OnDestroy.
        /// </summary>
        public static TerraceWorld main => Application.isPlaying ? Registry.FindOrCreate(null) : Registry.Find(null);

        /// <summary>Which way is down. It can be set until the world is first used.</summary>
        public View view
        {
            get => isDefault && roster == null ? GuessView() : m_View;
            set => Configure(ref m_View, value);
        }
        /// <summary>How many pixels make one unit. It can be set until the world is first used.</summary>
        public float pixelsPerUnit
        {
            get => isDefault && roster == null ? GuessPixelsPerUnit() : m_PixelsPerUnit;
            set => Configure(ref m_PixelsPerUnit, new Units(value).PixelsPerUnit);
        }
        /// <summary>The height of one level in pixels. It can be set until the world is first used.</summary>
        public int levelHeight { get => m_LevelHeight; set => Configure(ref m_LevelHeight, value); }
        /// <summary>When velocity and gravity are applied.</summary>
        public StepMode stepMode
        {
            get => m_StepMode;
            set
            {
                if (roster != null && value != m_StepMode) roster.Seconds = 0;
                m_StepMode = value;
            }
        }

        /// <summary>
        /// Whether what moves in fixed steps is drawn between them. Only LateUpdate and rendering see such transforms.
        /// </summary>
        public Smoothing smoothing { get => m_Smoothing; set => m_Smoothing = value; }

        /// <summary>
        /// The whole API, in pixels with y down. Restore through this component, and leave disposing to it.
        /// </summary>
        public World simulation => Prepared().World;

        internal bool IsDefault => isDefault;
        internal bool IsRetired => this == null || (Application.isPlaying && retiredInPlay == Registry.Play);

        /// <summary>The pixel that holds a point of the scene, at a height in levels.</summary>
        public Vec3 ToPixel(Vector2 point, int height = 0) =>
            Open().Units.Holding(point.x, point.y) + new Vec3(0, 0, height * roster.LevelHeight);

        /// <summary>The point of the scene at the top left corner of a pixel.</summary>
        public Vector2 ToPoint(Vec3 pixel) => ToVector(Open().Units.ToUnits(pixel.X, pixel.Y));

        /// <summary>The component of a body, or null.</summary>
        public TerraceBody FindBody(BodyId id) => roster?.Find(id) as TerraceBody;

        /// <summary>
        /// Follows moved transforms and changed colliders, writes the transforms of moved bodies, and raises waiting events.
        /// It also runs in every frame and step.
        /// </summary>
        public void Sync()
        {
            Roster current = Prepared();
            using Roster.ExactScope exactly = current.Exactly();
            Follow(current);
            current.Flush();
        }

        /// <summary>Applies velocity and gravity for a time, and then gives each <see cref="TerraceMover"/> a tick.</summary>
        public void Step(float seconds)
        {
            if (m_StepMode == StepMode.Script && seconds > 0) Prepared().Seconds = seconds;
            using Roster.ExactScope exactly = Prepared().Exactly();
            Sync();
            Roster current = roster;
            current?.World.Step(seconds);
            current?.Flush();
            if (seconds > 0) TickMovers(seconds);
        }

        /// <summary>The state of every body, for undo.</summary>
        public byte[] SaveSnapshot() => Followed().SaveSnapshot();

        /// <summary>Saves into a world of the same view. It makes no garbage, so it suits rollback.</summary>
        public void SaveTo(World copy) => copy.CopyFrom(Followed());

        /// <summary>
        /// Goes back to a snapshot. Components take their bodies' positions, sizes, heights and settings.
        /// </summary>
        public void RestoreSnapshot(ReadOnlySpan<byte> snapshot)
        {
            simulation.RestoreSnapshot(snapshot);
            roster.Restored(ReportOrphan);
        }

        /// <summary>Goes back to what <see cref="SaveTo"/> saved, in the same way.</summary>
        public void RestoreFrom(World copy)
        {
            simulation.CopyFrom(copy);
            roster.Restored(ReportOrphan);
        }

        internal static Vector2 ToVector(FloatVec3 units) => new Vector2(units.X, units.Y);

        internal static Vector3 ToNormal(FloatVec3 normal) => new Vector3(normal.X, 0 - normal.Y, normal.Z);

        internal static View GuessView() =>
            FindAnyObjectByType<Height2D>() != null || FindAnyObjectByType<TerraceStairs>() != null
                ? View.Layered : View.Side;

        internal static float GuessPixelsPerUnit()
        {
            TerraceTilemap tiles = FindAnyObjectByType<TerraceTilemap>();
            Sprite sprite = tiles != null ? tiles.AnySprite() : null;
            if (sprite == null)
            {
                TerraceBoxBody body = FindAnyObjectByType<TerraceBoxBody>();
                if (body != null && body.TryGetComponent(out SpriteRenderer picture)) sprite = picture.sprite;
            }
            return sprite != null ? sprite.pixelsPerUnit : DefaultPixelsPerUnit;
        }

        internal static TerraceWorld CreateDefault()
        {
            TerraceWorld world = new GameObject("Terrace World (default)").AddComponent<TerraceWorld>();
            world.isDefault = true;
            Registry.Add(world);
            return world;
        }

        internal Roster Open()
        {
            if (roster != null) return roster;
            if (IsRetired || !Application.isPlaying)
                throw new InvalidOperationException("A Terrace World exists only in play mode, until it is destroyed.");
            (m_View, m_PixelsPerUnit) = (view, pixelsPerUnit);
            roster = new Roster(m_View, new Units(m_PixelsPerUnit), m_LevelHeight);
            if (m_StepMode != StepMode.Script) roster.Seconds = Time.deltaTime;
            roster.World.Overflowed += () =>
                Debug.LogWarning($"{name}: more than {Limits.Events} events were waiting, and some were lost.", this);
            // The Console reads rich text, and a zero-width space keeps a name such as <b> from being a tag.
            roster.World.MapWarned += line => Debug.LogWarning(line.Replace("<", "<\u200B"), this);
            Registry.Add(this);
            return roster;
        }

        /// <summary>Frees the native world. Its components that are still enabled wait for another.</summary>
        internal void Close()
        {
            if (roster == null) return;
            roster.Draw(null);
            foreach (Binding binding in roster.Bindings()) ((TerraceBody)binding.Puppet).LeaveWorld();
            roster.Dispose();
            roster = null;
        }

        /// <summary>A default world makes way for one that the game brings.</summary>
        internal void Retire()
        {
            OnDestroy();
            Destroy(gameObject);
        }

        void OnEnable()
        {
            retiredInPlay = null;
            Registry.Add(this);
            StartCoroutine(EndFrames());
        }

        void OnDisable()
        {
            StopAllCoroutines();
            roster?.Draw(null);
        }

        // Only a world that is added in the editor starts with this, so that scenes and scripts from before keep theirs.
        void Reset() => m_Smoothing = Smoothing.On;

        void OnDestroy()
        {
            (retiredInPlay, orphaned, wasAdvised) = (Registry.Play, null, false);
            Registry.Remove(this);
            Close();
        }

        void FixedUpdate()
        {
            if (BeginPhase(isFixedStep: true) && m_StepMode == StepMode.FixedUpdate) Step(Time.deltaTime);
        }

        void Update()
        {
            if (BeginPhase(isFixedStep: false) && m_StepMode == StepMode.Update) Step(Time.deltaTime);
        }

        // After the Animator, and before the cameras that follow bodies.
        void LateUpdate()
        {
            if (!BeginPhase(isFixedStep: false)) return;
            Sync();
            Registry.Advise();
            if (roster != null && !wasAdvised) Advice.OnGround(this);
            wasAdvised = true;
            roster?.Draw((float)Math.Clamp((Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime, 0, 1));
        }

        // Input and UI scripts run before this component's next phase, and must find the transforms on their bodies.
        IEnumerator EndFrames()
        {
            var rendered = new WaitForEndOfFrame();
            while (true)
            {
                yield return rendered;
                roster?.Draw(null);
            }
        }

        // False if the world cannot run.
        bool BeginPhase(bool isFixedStep)
        {
            if (IsRetired || !Registry.HasLibrary) return false;
            // A frame that is not rendered has no end.
            roster?.Draw(null);
            // A game that steps the world itself must get the same results at any frame rate.
            if (m_StepMode != StepMode.Script) roster?.BeginPhase(Time.deltaTime);
            roster?.BeginSmoothing(
                m_Smoothing == Smoothing.On || (m_Smoothing == Smoothing.Automatic && Registry.Movers.Count > 0), isFixedStep);
            return true;
        }

        // A handler may enable or disable a mover, or step again, so each call works on its own stretch of a copy.
        void TickMovers(float seconds)
        {
            int first = movers.Count;
            foreach (TerraceMover mover in Registry.Movers) movers.Add(mover);
            for (int index = first, end = movers.Count; index < end; index++)
                Handlers.Raise(tick =>
                {
                    if (tick.mover != null && tick.mover.isActiveAndEnabled && tick.mover.Home == tick.world)
                        tick.mover.Tick(tick.seconds);
                }, (mover: movers[index], world: this, seconds), movers[index]);
            movers.RemoveRange(first, movers.Count - first);
        }

        Roster Prepared()
        {
            Registry.Prepare();
            return Open();
        }

        World Followed()
        {
            Follow(Prepared());
            return roster.World;
        }

        static void Follow(Roster current)
        {
            using Roster.ExactScope exactly = current.Exactly();
            current.FollowAll();
            current.NoticeChanges();
            Registry.Prepare();
        }

        void Configure<T>(ref T field, T value)
        {
            if (roster != null && !field.Equals(value))
                throw new InvalidOperationException(
                    $"{name}: the view, pixels per unit and level height are fixed once the world is in use.");
            if (isDefault) (m_View, m_PixelsPerUnit, isDefault) = (view, pixelsPerUnit, false);
            field = value;
        }

        void ReportOrphan(BodyId id, IPuppet owner)
        {
            try
            {
                if (orphaned == null)
                    Debug.LogWarning($"{name}: the restored {id} has no enabled component. Handle the orphaned event.",
                        this);
                else orphaned(id, owner as TerraceBody);
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }
    }
}
