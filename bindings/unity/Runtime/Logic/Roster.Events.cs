using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    // The order in which handlers run. Any of them may move, remove, restore or close anything.
    internal sealed partial class Roster
    {
        readonly List<BodyId> removed = new List<BodyId>();
        bool flushing;

        /// <summary>
        /// Moves along x, y and z in turn. After each axis the transforms are written, the events are delivered, and then
        /// the hit. The rest is dropped if a handler takes the body away or restores the world.
        /// </summary>
        public (Vec3 moved, bool x, bool y, bool z) Move(Binding binding, FloatVec3 amounts, bool exact = false)
        {
            using ExactScope exactly = Exactly();
            BodyId id = binding.Id;
            (Vec3 moved, bool x, bool y, bool z) total = default;
            int era = restores;
            total.x = Stride(Axis.X, amounts.X);
            total.y = Stride(Axis.Y, amounts.Y);
            total.z = Stride(Axis.Z, amounts.Z);
            return total;

            bool StillThere() => binding.Id == id && restores == era && Holds(binding);

            bool Stride(Axis axis, float amount)
            {
                if (amount == 0 || !StillThere()) return false;
                Follow(binding);
                MoveResult result = World.MoveWith(id, amounts,
                    new MoveOptions { Exact = exact, LiftSpeed = LiftOf(binding, SpeedOf(amounts)), Only = axis });
                total.moved += result.Moved;
                if (result.IsBlocked && result.Moved == default) binding.Puppet.NoteStuck();
                Flush();
                if (result.IsBlocked && StillThere()) RaiseHit(binding, axis, result.Hit(axis));
                return result.IsBlocked;
            }
        }

        /// <summary>Moves along the line. Then the transforms are written, the events are delivered, and each hit.</summary>
        public MoveResult MoveLine(Binding binding, FloatVec3 amounts, bool slide)
        {
            using ExactScope exactly = Exactly();
            (BodyId id, int era) = (binding.Id, restores);
            Follow(binding);
            MoveResult result = World.MoveLine(id, amounts.X, amounts.Y, amounts.Z, slide);
            if (result.IsBlocked && result.Moved == default) binding.Puppet.NoteStuck();
            Flush();
            for (Axis axis = Axis.X; axis <= Axis.Z; axis++)
                if (result.Hit(axis).Exists && binding.Id == id && restores == era && Holds(binding))
                    RaiseHit(binding, axis, result.Hit(axis));
            return result;
        }

        /// <summary>
        /// Writes the transforms and delivers the waiting events. From an event's handler, the events wait their turn.
        /// </summary>
        public void Flush()
        {
            if (World.IsDisposed) return;
            using ExactScope exactly = Exactly();
            ShowMoved();
            if (flushing) return;
            flushing = true;
            try
            {
                World.DispatchEvents();
                DeliverPushes();
            }
            finally
            {
                flushing = false;
            }
            if (removed.Count == 0 || World.IsDisposed || World.EventCount > 0) return;
            foreach (BodyId id in removed) byId.Remove(id);
            removed.Clear();
        }

        // A handler that moves into the same wall again would otherwise call itself until the stack ran out.
        static void RaiseHit(Binding binding, Axis axis, Hit hit)
        {
            int bit = 1 << (int)axis;
            if ((binding.Hitting & bit) != 0) return;
            binding.Hitting |= bit;
            binding.Puppet.OnHit(axis, hit);
            binding.Hitting &= ~bit;
        }

        void Route(WorldEvent happened)
        {
            int era = restores;
            Tell(happened.Sensor, happened);
            if (restores == era && !World.IsDisposed) Tell(happened.Body, happened);
        }

        void Tell(BodyId id, WorldEvent happened)
        {
            if (byId.TryGetValue(id, out Binding binding) && binding.IsEnabled) binding.Puppet.OnEvent(happened);
        }
    }
}
