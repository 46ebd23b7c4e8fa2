using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// A component that has a body while it is enabled. Distances and speeds are in units with y up; sizes are in pixels.
    /// Rotation and scale are ignored. Handlers of its events may move, create, destroy or restore anything.
    /// </summary>
    public abstract partial class TerraceBody : MonoBehaviour
    {
        // Kept while there is no body, and not marked NonSerialized so that it outlasts a domain reload.
        Vector3 keptVelocity;

        /// <summary>
        /// A move was stopped along x. The body is flush against what it hit, and has yet to move along y.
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
            if (IsBound) Roster.Teleport(binding, Roster.Units.Nearest(position.x, position.y));
            transform.position = new Vector3(position.x, position.y, transform.position.z);
            if (IsBound) Roster.Flush();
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

        /// <summary>A setting that goes into the body as it is made, and that the body itself does not hold.</summary>
        private protected virtual SettingKey? Baked => null;

        /// <summary>
        /// Sets a field that is a setting. A value that the world refuses leaves the field as it was.
        /// </summary>
        internal void Set<T>(ref T field, T value, SettingKey key)
        {
            if (key == Baked)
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
            new Tuning { Roster = Roster, Id = binding.Id, Def = def, Reads = reads, Except = Baked, Only = only };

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
