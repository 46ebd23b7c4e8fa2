using System;

namespace Terrace.Logic
{
    internal sealed partial class Roster
    {
        const int MostCollisions = 6;

        /// <summary>
        /// Slides an actor by its velocity, and gives it the one to go on with. Then the transforms are written, the
        /// events are delivered, and the first hit on each axis, in the order in which they came.
        /// </summary>
        public SlideResult MoveAndSlide(Binding binding, float seconds, SlideOptions options)
        {
            using ExactScope exactly = Exactly();
            (BodyId id, int era) = (binding.Id, restores);
            Follow(binding);
            Settings own = World.Settings(id);
            // Whether it stood is kept in the body, so that a restore brings that back too.
            DriveState state = World.DriveState(id);
            Span<SlideCollision> met = stackalloc SlideCollision[MostCollisions];
            SlideResult result = World.MoveAndSlide(id, new FloatVec2(own.VelocityX, own.VelocityY), seconds,
                state.OnGround, options, met);
            (own.VelocityX, own.VelocityY, state.OnGround) = (result.Velocity.X, result.Velocity.Y, result.IsOnFloor);
            World.SetDriveState(id, state);
            Flush();

            Axis? first = null;
            foreach (SlideCollision each in met.Slice(0, result.CollisionCount))
            {
                Axis axis = each.Hit.Dir == Dir.PosX || each.Hit.Dir == Dir.NegX ? Axis.X : Axis.Y;
                if (axis == first) continue;
                if (binding.Id == id && restores == era && Holds(binding)) RaiseHit(binding, axis, each.Hit);
                if (first != null) break;
                first = axis;
            }
            return result;
        }
    }
}
