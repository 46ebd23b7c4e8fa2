using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>A player, an enemy or a bullet: it moves and is blocked.</summary>
    [AddComponentMenu("Terrace/Terrace Actor"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerraceActor : TerraceMovable
    {
        // What a crouch has taken of its height. The world does not tell that of a body that is carried.
        [NonSerialized] int lost;

        internal override Kind Kind => Kind.Actor;

        /// <summary>
        /// Moves by so many seconds of its velocity, slides along what it meets, and takes the blocked part out of that
        /// velocity. It turns <see cref="TerraceMovable.driven"/> on, so the script adds the gravity. Events and hits come once the
        /// move is over.
        /// </summary>
        public SlideMovement MoveAndSlide(float seconds, SlideOptions options = default)
        {
            if (!ReadyToMove() || !ReadyToWalk()) return default;
            (Roster roster, bool wasDriven) = (Roster, driven);
            try
            {
                // The field must agree with the body, or an edit in the Inspector would hand it back to the step.
                if (!wasDriven) driven = true;
                return new SlideMovement(roster.Units, roster.MoveAndSlide(Binding, seconds, options));
            }
            catch (TerraceException)
            {
                driven = wasDriven;
                throw;
            }
        }

        private protected override BodyDef Define(Box3 box) => BodyDef.Actor(box);

        private protected override void TuneAll(Tuning tuning)
        {
            Tune(tuning);
            if (TryGetComponent(out TerraceController controller)) controller.Tune(tuning);
        }

        private protected override Box3 Crouch()
        {
            if (!Roster.IsCarried(Binding)) lost = Roster.World.DriveState(Binding.Id).CrouchedBy;
            Dir down = Roster.World.Settings(Binding.Id).Down;
            Vec3 size = down == Dir.PosX || down == Dir.NegX ? new Vec3(lost, 0) : new Vec3(0, lost);
            // The feet stay, so the least corner moves only if it is at the head.
            return new Box3(down == Dir.PosX || down == Dir.PosY ? size : default, size);
        }
    }
}
