using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Walks its object's actor to a target, a click or a destination, or as near as it can get, in a game that is seen
    /// from above. It uses stairs, ledges and links.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Agent"), DisallowMultipleComponent, RequireComponent(typeof(TerraceActor))]
    [DefaultExecutionOrder(TerraceWorld.Order - 1)]
    public sealed class TerraceAgent : TerraceMover
    {
        [SerializeField, Tooltip("What to chase: an object with a body, or any point.")]
        Transform m_Target;
        [SerializeField, Tooltip("Whether a click of the mouse, through the main camera, sets its destination.")]
        bool m_FollowsClicks;
        [SerializeField, Min(0), Tooltip("In units a second.")]
        float m_Speed = 4;
        [SerializeField, Min(0), Tooltip("How far from the target or destination it stops, in units.")]
        float m_StoppingDistance;
        [SerializeField, Min(0), Tooltip("The seconds between searches while it chases, or is held up.")]
        float m_Interval = 0.25f;
        [SerializeField, Tooltip("Whether it walks at any angle, and not from cell to cell.")]
        bool m_Straight = true;
        [SerializeField, Tooltip("Which of the world's tables of path costs it heeds.")]
        uint m_CostTable;
        [SerializeField, Tooltip("The Tilemap whose cells it keeps to. With none, it keeps to all Tilemaps and maps.")]
        TerraceTilemap m_Tilemap;

        [NonSerialized] TerraceActor body;
        [NonSerialized] Vector2? destination;
        [NonSerialized] int? destinationHeight;
        [NonSerialized] float untilNextSearch;
        [NonSerialized] int restoresSeen;
        [NonSerialized] bool isThere, isWaiting;

        /// <summary>It has come to the end of its way. The route's shortfall says whether that is the goal.</summary>
        public event Action arrived;
        /// <summary>
        /// It stands at the start of the link with this key, and waits for <see cref="CompleteLink"/>. With no handler,
        /// it goes through at once.
        /// </summary>
        public event Action<uint> reachedLink;

        /// <summary>The actor that it moves.</summary>
        public TerraceActor actor => body ??= GetComponent<TerraceActor>();
        /// <summary>What to chase. Another target replaces any destination.</summary>
        public Transform target
        {
            get => m_Target;
            set
            {
                if (value != m_Target) Head(value, null, null);
            }
        }
        /// <summary>Whether a click of the mouse sets its destination.</summary>
        public bool followsClicks { get => m_FollowsClicks; set => m_FollowsClicks = value; }
        /// <summary>In units a second.</summary>
        public float speed { get => m_Speed; set => m_Speed = value; }
        /// <summary>How far from the target or destination it stops, in units.</summary>
        public float stoppingDistance { get => m_StoppingDistance; set => m_StoppingDistance = value; }
        /// <summary>The seconds between searches while it chases, or is held up.</summary>
        public float interval { get => m_Interval; set => m_Interval = value; }
        /// <summary>Whether it walks at any angle, and not from cell to cell.</summary>
        public bool straight { get => m_Straight; set => m_Straight = value; }
        /// <summary>Which table of <see cref="World.SetPathCost"/> it heeds.</summary>
        public uint costTable { get => m_CostTable; set => m_CostTable = value; }
        /// <summary>The Tilemap whose cells it keeps to. With none, it keeps to all Tilemaps and maps.</summary>
        public TerraceTilemap tilemap { get => m_Tilemap; set => m_Tilemap = value; }
        /// <summary>The path that it follows, in pixels.</summary>
        public Route route { get; } = new Route();
        /// <summary>Whether it is at the end of its way.</summary>
        public bool hasArrived => isThere;
        /// <summary>Whether it waits for <see cref="CompleteLink"/>.</summary>
        public bool isAtLink => isWaiting;

        internal override TerraceWorld Home => actor.world;

        /// <summary>
        /// Sends it, in place of any target, to the floor that is drawn at a point: the one at this height, or else the
        /// nearest to the eye.
        /// </summary>
        public void SetDestination(Vector2 point, int? height = null) => Head(null, point, height);

        /// <summary>Forgets its target and its destination.</summary>
        public void Stop() => Head(null, null, null);

        /// <summary>Puts it at the end of the link that it waits at, and lets it go on.</summary>
        public void CompleteLink()
        {
            if (!isWaiting || !actor.ReadyToAsk()) return;
            isWaiting = false;
            actor.Roster.World.Teleport(actor.Binding.Id, route.Points[route.Next]);
            actor.Roster.Cut(actor.Binding);
            actor.Roster.Flush();
        }

        internal override void Tick(float seconds)
        {
            if (!actor.ReadyToWalk()) return;
            Roster roster = actor.Roster;
            if (restoresSeen != roster.Restores) Head(m_Target, destination, destinationHeight);
            restoresSeen = roster.Restores;
            if (m_Target == null && destination == null)
            {
                // The target may have been destroyed on the way to it.
                if (!isThere) Stop();
                return;
            }
            if (isWaiting) return;
            actor.GetOut();
            if ((untilNextSearch -= seconds) <= 0) Search(roster);
            if (route.IsEmpty) return;

            Progress progress = actor.Follow(route, m_Speed * seconds);
            // A handler of the move's events may have sent it elsewhere.
            if (this == null || route.IsEmpty || !actor.IsBound) return;
            if (progress == Progress.Moving && route.Next > 0) actor.Binding.Glide.Lead = Lead(roster.World);
            if (progress == Progress.Blocked) untilNextSearch = Math.Min(untilNextSearch, m_Interval);
            if (progress == Progress.AtLink) ReachLink(roster.World);
            bool wasThere = isThere;
            isThere = progress == Progress.Arrived;
            if (isThere) destination = null;
            if (isThere && !wasThere) Raise(arrived);
        }

        // From the body's pixel to its place on the leg that it walks, were it not bound to pixels.
        FloatVec3 Lead(World world)
        {
            Vec3 start = route.Points[route.Next - 1], leg = route.Points[route.Next] - start;
            Vec3 gone = world.Position(actor.Binding.Id) - start;
            double length = Math.Sqrt((double)leg.X * leg.X + (double)leg.Y * leg.Y);
            if (length == 0) return default;
            // Each pixel, along x or y, takes the same share of the leg.
            double share = (Math.Abs(gone.X) + Math.Abs(gone.Y)) / (double)(Math.Abs(leg.X) + Math.Abs(leg.Y))
                + route.Spare / length;
            var lead = new FloatVec3((float)(leg.X * share - gone.X), (float)(leg.Y * share - gone.Y));
            // One that was pushed off its leg is drawn where it is.
            return Math.Abs(lead.X) + Math.Abs(lead.Y) < 3 ? lead : default;
        }

        // It keeps the route, whose fraction of a pixel a chase needs, unless there is nowhere left to go.
        void Head(Transform quarry, Vector2? point, int? height)
        {
            (m_Target, destination, destinationHeight) = (quarry, point, height);
            (untilNextSearch, isThere, isWaiting) = (0, false, false);
            if (quarry == null && point == null) route.Clear();
        }

        void Search(Roster roster)
        {
            untilNextSearch = m_Interval;
            (GridId grid, Vec3 goal, PathOptions options) =
                Targets.Aim(actor, m_Tilemap, m_Target, destination ?? default, destinationHeight);
            (options.Straight, options.Costs) = (m_Straight, m_CostTable);
            options.Within = (int)(m_StoppingDistance * roster.Units.PixelsPerUnit);
            // A destination does not move, so one path serves until it is blocked.
            if (roster.World.FindPath(grid, actor.Binding.Id, goal, route, options) && m_Target == null)
                untilNextSearch = float.PositiveInfinity;
        }

        void ReachLink(World world)
        {
            isWaiting = true;
            BodyId id = actor.Binding.Id;
            if (reachedLink == null) CompleteLink();
            else if (world.TryLinkBetween(id, route.Points[route.Next - 1], route.Points[route.Next], out uint key))
                Raise(reachedLink, key);
            else Head(m_Target, destination, destinationHeight);
        }

        private protected override void OnDisable()
        {
            base.OnDisable();
            Head(m_Target, destination, destinationHeight);
        }

        // With scene reload off, the editor uses this same object in the next play.
        void OnDestroy() => (arrived, reachedLink, destination) = (null, null, null);

        void Update()
        {
            if (m_FollowsClicks && Devices.Click is Vector2 pointer && Camera.main != null)
                SetDestination(Camera.main.ScreenToWorldPoint(pointer));
        }

        void OnDrawGizmosSelected()
        {
            for (int i = Math.Max(route.Next, 1); i < route.Points.Length; i++)
                actor.DrawLeg(route.Points[i - 1], route.Points[i]);
        }
    }
}
