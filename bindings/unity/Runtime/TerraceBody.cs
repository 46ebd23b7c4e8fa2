using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// A component that has a body while it is enabled. Distances and speeds are in units with y up; sizes are in pixels.
    /// Handlers of its events may move, create, destroy or restore anything.
    /// </summary>
    public abstract partial class TerraceBody : MonoBehaviour
    {
        // Kept while there is no body, and not marked NonSerialized so that it outlasts a domain reload.
        Vector3 keptVelocity;

        /// <summary>
        /// A move was stopped along x. The body is flush against what it hit, and has yet to move along y. The world's
        /// step raises hits only for a body with <see cref="TerraceMovable.reportHits"/>.
        /// </summary>
        public event Action<BodyHit> hitX;
        /// <summary>A move was stopped along y.</summary>
        public event Action<BodyHit> hitY;
        /// <summary>A move was stopped while it rose or fell, in a top-down world.</summary>
        public event Action<BodyHit> hitZ;
        /// <summary>A body entered a sensor. It is raised on the sensor, and then on the body.</summary>
        public event Action<SensorContact> entered;
        /// <summary>The end of an enter, whatever caused it.</summary>
        public event Action<SensorContact> exited;
        /// <summary>
        /// A restore went back to before this body was made. Destroy the object, or keep it for a redo.
        /// </summary>
        public event Action unbound;

        /// <summary>Whether the component has a body now.</summary>
        public bool hasBody => Ready();
        /// <summary>
        /// The body's id in <see cref="TerraceWorld.simulation"/>, or none. Its user data belongs to the component.
        /// </summary>
        public BodyId id => Ready() ? binding.Id : default;
        /// <summary>The world that the body is in, or null.</summary>
        public TerraceWorld world => Ready() ? home : null;

        /// <summary>
        /// Units a second. The world's step applies it, and clears it on a blocked axis. Riders take it as their lift
        /// speed.
        /// </summary>
        public Vector2 velocity
        {
            get => Velocity;
            set => Velocity = new Vector3(value.x, value.y, Velocity.z);
        }

        /// <summary>Units a second towards the sky, in a top-down world.</summary>
        public float velocityZ
        {
            get => Velocity.z;
            set => Velocity = new Vector3(Velocity.x, Velocity.y, value);
        }

        /// <summary>The fractions of a pixel, from -0.5 to 0.5 with y up, that its moves have left over.</summary>
        public Vector2 remainder
        {
            get
            {
                FloatVec3 pixels = Ready() ? Roster.World.Remainder(binding.Id) : default;
                return new Vector2(pixels.X, 0 - pixels.Y);
            }
            set
            {
                if (!ReadyToMove()) return;
                Roster.World.SetRemainder(binding.Id, new FloatVec3(value.x, -value.y, Roster.World.Remainder(binding.Id).Z));
            }
        }

        Vector3 Velocity
        {
            get
            {
                if (!IsBound) return keptVelocity;
                Settings settings = Roster.World.Settings(binding.Id);
                FloatVec3 units = Roster.Units.ToUnits(settings.VelocityX, settings.VelocityY, settings.VelocityZ);
                return new Vector3(units.X, units.Y, units.Z);
            }
            set
            {
                if (IsBound)
                {
                    Settings settings = Roster.World.Settings(binding.Id);
                    FloatVec3 pixels = Roster.Units.ToPixels(value.x, value.y, value.z);
                    (float, float) before = (settings.VelocityX, settings.VelocityY);
                    try
                    {
                        (settings.VelocityX, settings.VelocityY, settings.VelocityZ) = (pixels.X, pixels.Y, pixels.Z);
                    }
                    catch (TerraceException)
                    {
                        (settings.VelocityX, settings.VelocityY) = before;
                        throw;
                    }
                }
                keptVelocity = value;
            }
        }

        /// <summary>
        /// Moves along x, then y, then z, each as far as it can. Fractions of a pixel are kept for the next move.
        /// </summary>
        public Movement Move(Vector2 units, float z = 0) =>
            ReadyToMove() ? Travel(Roster.Units.ToPixels(units.x, units.y, z), false) : default;

        /// <summary>
        /// Moves along the straight line, where <see cref="Move"/> makes an L, so that it meets what is on its way. It stops
        /// there, or slides on along it. Events and hits come once the move is over.
        /// </summary>
        public Movement MoveLine(Vector2 units, bool slide = false, float z = 0)
        {
            if (!ReadyToMove()) return default;
            Roster roster = Roster;
            return new Movement(roster.Units, roster.MoveLine(binding, roster.Units.ToPixels(units.x, units.y, z), slide));
        }

        /// <summary>
        /// A box cast: whether <see cref="MoveLine"/> would hit anything on the layers of a mask, what that is, and how far
        /// the body would get. Nothing changes.
        /// </summary>
        public bool Cast(Vector2 units, out BodyHit hit, out Vector2 moved, int mask = ~0, float z = 0)
        {
            (hit, moved) = (default, units);
            if (!ReadyToAsk()) return false;
            FloatVec3 pixels = Roster.Units.ToPixels(units.x, units.y, z);
            MoveResult result = Roster.World.TryMoveLine(binding.Id, pixels.X, pixels.Y, pixels.Z, mask: (uint)mask);
            Hit first = result.BlockedX ? result.HitX : result.BlockedY ? result.HitY : result.HitZ;
            if (first.Exists) hit = new BodyHit(BodyOf(first.Body), first, default);
            moved = new Movement(Roster.Units, result).moved;
            return first.Exists;
        }

        /// <summary>Moves along x.</summary>
        public Movement MoveX(float units) => Move(new Vector2(units, 0));

        /// <summary>Moves along y.</summary>
        public Movement MoveY(float units) => Move(new Vector2(0, units));

        /// <summary>Moves by whole pixels, with y up, and leaves the kept fractions alone.</summary>
        public Movement MovePixels(int x, int y, int z = 0) =>
            ReadyToMove() ? Travel(new Units(1).ToPixels(x, y, z), true) : default;

        /// <summary>
        /// Puts the object at a position, whatever is there. Unlike setting a solid's transform, it pushes and carries
        /// nothing.
        /// </summary>
        public void Teleport(Vector2 position)
        {
            var place = new Vector3(position.x, position.y, transform.position.z);
            if (!IsBound)
            {
                transform.position = place;
                return;
            }
            using Roster.ExactScope exactly = Roster.Exactly();
            Roster.Teleport(binding, Roster.Units.Nearest(position.x, position.y));
            transform.position = place;
            Roster.Flush();
        }

        /// <summary>
        /// Lets it and another body pass through each other whatever their layers, until either is disabled, or ends that.
        /// </summary>
        public void IgnoreCollision(TerraceBody other, bool ignore = true)
        {
            RequireBoth(other);
            Roster.World.SetException(binding.Id, other.binding.Id, ignore);
        }

        /// <summary>
        /// Takes over a body of the same kind that has no component, such as an orphan of a restore, in place of its
        /// own.
        /// </summary>
        public void Adopt(BodyId body)
        {
            if (!isJoined || !FindWorld())
                throw new InvalidOperationException($"{name}: only an enabled component in a world can adopt a body.");
            Roster.Adopt(binding, body);
            (binding.IsEnabled, wantsBody) = (true, false);
        }

        Movement Travel(FloatVec3 pixels, bool exact)
        {
            Roster roster = Roster;
            (Vec3 moved, bool x, bool y, bool z) = roster.Move(binding, pixels, exact);
            return new Movement(TerraceWorld.ToVector(roster.Units.ToUnits(moved.X, moved.Y)), x, y, z);
        }

        /// <summary>Whether a setting goes into the body as it is made, so that the body itself does not hold it.</summary>
        private protected virtual bool IsBaked(SettingKey key) => false;

        /// <inheritdoc cref="IPuppet.Withholds"/>
        private protected virtual bool Withholds(SettingKey key) => IsBaked(key);

        /// <summary>Throws unless both components have bodies, in one world.</summary>
        private protected void RequireBoth(TerraceBody other)
        {
            if (other is null) throw new ArgumentNullException(nameof(other));
            if (!ReadyToAsk() || !other.ReadyToAsk() || other.Roster != Roster)
                throw new InvalidOperationException($"{name}: both components must be enabled, and in one world.");
        }

        /// <summary>
        /// Sets a field that is a setting. A value that the world refuses leaves the field as it was.
        /// </summary>
        internal void Set<T>(ref T field, T value, SettingKey key)
        {
            if (IsBaked(key))
            {
                Rebuild(ref field, value);
                return;
            }
            T before = field;
            field = value;
            try
            {
                if (IsBound) TuneAll(NewTuning(only: key));
                else Retry();
                // Its surface goes by its tag.
                if (IsBound && key == SettingKey.Tag) Wait();
            }
            catch (TerraceException)
            {
                field = before;
                throw;
            }
        }

        /// <summary>Copies its own settings, and those that other components of its object hold for it.</summary>
        private protected virtual void TuneAll(Tuning tuning) => Tune(tuning);

        Tuning NewTuning(BodyDef def = null, bool reads = false, SettingKey? only = null) =>
            new Tuning { Roster = Roster, Id = binding.Id, Def = def, Reads = reads, Owner = this, Only = only };

        /// <summary>Sets a field that only a new body can have.</summary>
        private protected void Rebuild<T>(ref T field, T value)
        {
            if (EqualityComparer<T>.Default.Equals(field, value)) return;
            field = value;
            Rebuild();
        }

        private protected void DrawRect(Units units, PixelRect rect)
        {
            FloatVec3 centre = units.ToUnits(rect.X + rect.Width / 2f, rect.Y + rect.Height / 2f),
                extent = units.ToUnits(rect.Width, -rect.Height);
            Gizmos.DrawWireCube(new Vector3(centre.X, centre.Y, transform.position.z), TerraceWorld.ToVector(extent));
        }

        private protected void Raise<T>(Action<T> handlers, T report) => Handlers.Raise(handlers, report, this);
    }
}
