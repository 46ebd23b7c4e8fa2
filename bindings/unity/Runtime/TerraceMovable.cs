using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// What actors and pushables share: they are blocked, pushed and carried. Setting the transform teleports them.
    /// </summary>
    public abstract partial class TerraceMovable : TerraceBoxBody
    {
        private protected TerraceMovable() { }

        /// <summary>A solid pushed it against something immovable, and it stayed, overlapped.</summary>
        public event Action<SquishContact> squished;

        /// <summary>Whether it stands on something, or a ladder holds it.</summary>
        public bool isGrounded => ReadyToAsk() && Roster.World.Support(Binding.Id).Exists;

        /// <summary>
        /// Whether a wall is flush against a side. A slope that it climbs or a box that it can push is not one.
        /// </summary>
        public bool isOnWall => ReadyToAsk() && Roster.World.Wall(Binding.Id).Exists;

        /// <summary>Whether a blocker is flush against its top.</summary>
        public bool isOnCeiling => ReadyToAsk() && Roster.World.Ceiling(Binding.Id).Exists;

        /// <summary>The velocity of what last carried or pushed it, in units a second. Add it to a jump.</summary>
        public Vector2 liftSpeed
        {
            get
            {
                if (!Ready()) return default;
                FloatVec3 pixels = Roster.World.LiftSpeed(Binding.Id);
                return TerraceWorld.ToVector(Roster.Units.ToUnits(pixels.X, pixels.Y));
            }
            set
            {
                if (ReadyToMove() && ReadyToWalk())
                    Roster.World.SetLiftSpeed(Binding.Id, Roster.Units.ToPixels(value.x, value.y));
            }
        }

        /// <summary>What is under most of it. It is null in the air, and on a floor that is too steep.</summary>
        public TerraceBody floor => ReadyToWalk() ? BodyOf(Roster.World.Footing(Binding.Id).Body) : null;

        /// <summary>The tag of that floor, or 0.</summary>
        public int floorTag => ReadyToWalk() ? (int)Roster.World.Footing(Binding.Id).Tag : 0;

        /// <summary>The normal of that floor, with y up and z towards the sky, or zero.</summary>
        public Vector3 floorNormal => ReadyToWalk() ? TerraceWorld.ToNormal(Roster.World.Footing(Binding.Id).Normal) : default;

        /// <summary>The blocker that is flush against one of its sides, such as a box to grip, or null.</summary>
        public TerraceBody GetTouching(Side side) =>
            ReadyToAsk() ? BodyOf(Roster.World.Touching(Binding.Id, (Dir)side).Body) : null;

        /// <summary>Whether a blocker is flush against one of its sides, as a wall or a ceiling is.</summary>
        public bool IsTouching(Side side) => ReadyToAsk() && Roster.World.Touching(Binding.Id, (Dir)side).Exists;

        /// <summary>Puts it in the nearest free place within a radius in pixels. False if there is none.</summary>
        public bool TryUnstick(int radius) =>
            ReadyToWalk() && Flushed(Roster.World.TryUnstick(Binding.Id, radius, out _));

        /// <summary>
        /// Drops it to the highest floor under it, in a layered world. False if there is none, or the place is taken.
        /// </summary>
        public bool TryDrop() => ReadyToWalk() && Flushed(Roster.World.TryDrop(Binding.Id));

        /// <summary>Hops a ledge on that side of it, as after a hit. False if there is none, or no room to land.</summary>
        public bool TryHop(Side side) => ReadyToWalk() && Flushed(Roster.World.TryHop(Binding.Id, (Dir)side));

        /// <summary>
        /// Finds the way, over the cells of a Tilemap, to the floor that is drawn at a point: the one at this height, or else
        /// the nearest to the eye. Every blocker counts, and the way may use stairs. False if there is none.
        /// </summary>
        public bool FindPath(TerraceTilemap over, Vector2 point, Route route, int? height = null)
        {
            bool found = over.Ready() && ReadyToWalk() && Search(over, point, route, height);
            if (!found) route.Clear();
            return found;
        }

        bool Search(TerraceTilemap over, Vector2 point, Route route, int? height)
        {
            if (over.world != world)
                throw new ArgumentException($"{name}: {over.name} is in another world.", nameof(over));
            var grid = (GridId)over.id;
            Vec3 pixel = Roster.Units.Holding(point.x, point.y);
            PathGoal goal = Roster.World.PathGoal(grid, Binding.Id, pixel.X, pixel.Y,
                new GoalOptions { Level = height });
            return goal.Exists && Roster.World.FindPath(grid, Binding.Id, goal.Point, route,
                new PathOptions { HeightTolerance = goal.HeightTolerance });
        }

        /// <summary>Walks a distance in units along a route, by real moves.</summary>
        public Progress Follow(Route route, float units) => ReadyToMove() && ReadyToWalk()
            ? Flushed(Roster.World.FollowPath(Binding.Id, route, Roster.Units.ToPixels(units, 0).X))
            : Progress.Blocked;

        /// <summary>Draws a gizmo of the way that its transform takes between two places of its least corner.</summary>
        internal void DrawLeg(Vec3 from, Vec3 to)
        {
            if (!IsBound) return;
            Gizmos.color = new Color(1, 0.8f, 0.2f);
            Gizmos.DrawLine(world.ToPoint(from - Binding.Corner), world.ToPoint(to - Binding.Corner));
        }

        /// <summary>Whether it has a body that is where its transform is, and that nothing carries.</summary>
        internal bool ReadyToWalk() => ReadyToAsk() && !Roster.IsCarried(Binding);

        /// <summary>Takes it out of a wall that it starts in, or that has appeared round it.</summary>
        internal void GetOut()
        {
            if (IsBuried && !Roster.World.TryUnstick(Binding.Id, Math.Min(Math.Max(size.x, size.y), Limits.Assist), out _))
                NoteStuck();
        }

        bool IsBuried => Roster.World.BlockerAt(Binding.Id, default).Exists && !Roster.IsCarried(Binding);

        private protected override void NoteStuck()
        {
            if (IsBuried) Warn("it is inside a wall, and cannot go further in. Move it clear, or call TryUnstick.");
        }

        internal override void Advise()
        {
            base.Advise();
            // One that a controller or an agent moves gets out by itself.
            if (gravity > 0 && !TryGetComponent(out TerraceMover _)) NoteStuck();
        }

        private protected override void OnSquish(SquishContact contact) => Raise(squished, contact);

        private protected override void OnDestroy()
        {
            base.OnDestroy();
            squished = null;
        }

        T Flushed<T>(T result)
        {
            Roster.Flush();
            return result;
        }
    }
}
