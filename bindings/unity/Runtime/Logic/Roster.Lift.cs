namespace Terrace.Logic
{
    // The speed of a platform that is moved by hand, which its riders take as their lift speed.
    internal sealed partial class Roster
    {
        /// <summary>The time that a move by hand stands for now, or 0 if that is not known.</summary>
        public float Seconds { get; set; }

        /// <summary>
        /// Begins a fixed step, or a part of a frame. A transform may be followed long after it was set, so its speed
        /// is taken here, by the length of the phase that set it.
        /// </summary>
        public void BeginPhase(float seconds)
        {
            foreach (Binding binding in byToken.Values)
                if (binding.Pushes && binding.HasBody) Gauge(binding);
            Seconds = seconds;
        }

        // It keeps fractions of a pixel. Otherwise a slow platform would stand still, and then go a pixel in one frame.
        void Gauge(Binding platform)
        {
            FloatVec3 now = platform.Puppet.ExactPivot, seen = platform.Gauged;
            if (now.X == seen.X && now.Y == seen.Y) return;
            (platform.Gauged, platform.Speed) = (now, SpeedOf(new FloatVec3(now.X - seen.X, now.Y - seen.Y)));
        }

        FloatVec3? SpeedOf(FloatVec3 pixels)
        {
            var speed = new FloatVec3(pixels.X / Seconds, pixels.Y / Seconds, pixels.Z / Seconds);
            return float.IsFinite(speed.X + speed.Y + speed.Z) ? speed : (FloatVec3?)null;
        }

        /// <summary>The lift speed to give a move. A platform that has a velocity gives that instead.</summary>
        FloatVec3? LiftOf(Binding mover, FloatVec3? speed)
        {
            Settings own = World.Settings(mover.Id);
            return mover.Pushes && own.VelocityX == 0 && own.VelocityY == 0 && own.VelocityZ == 0 ? speed : null;
        }
    }
}
