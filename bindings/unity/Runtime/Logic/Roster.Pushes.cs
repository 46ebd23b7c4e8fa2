using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    // The world has no event for a push, so it is read from which bodies moved together.
    internal sealed partial class Roster
    {
        readonly Queue<(Binding box, Binding pusher, Vec3 by)> pushes = new Queue<(Binding, Binding, Vec3)>();
        readonly List<Found> behind = new List<Found>();

        // A box was pushed if it went further than its carrier, and what is flush behind it or grips it went that way too.
        void NotePush(Binding box)
        {
            BodyId holder = World.Holder(box.Id);
            if (!holder.IsNone)
            {
                if (box.Puppet.HearsPushes && World.Gripped(holder) == box.Id && WentJustNow(holder) is Binding gripper)
                    pushes.Enqueue((box, gripper, box.Went));
                return;
            }
            Vec3 own = box.Went - (WentJustNow(World.Carrier(box.Id))?.Went ?? default);
            Binding pusher = Behind(box, Math.Sign(own.X), 0) ?? Behind(box, 0, Math.Sign(own.Y));
            if (pusher == null) return;
            if (isInFixedStep) (box.Glide.Pusher, box.Glide.IsPushedAlongX) = (pusher, own.X != 0);
            if (box.Puppet.HearsPushes) pushes.Enqueue((box, pusher, own));
        }

        Binding Behind(Binding box, int x, int y)
        {
            Dir way = x > 0 ? Dir.PosX : x < 0 ? Dir.NegX : y > 0 ? Dir.PosY : y < 0 ? Dir.NegY : Dir.None;
            // What rides a falling box is behind it, but does not push it.
            if (way == Dir.None || (View == View.Side && way == World.Settings(box.Id).Down)) return null;
            Box3 bounds = World.Bounds(box.Id);
            var filter = new Filter(Kinds.Blockers | Kinds.Actors | Kinds.OneWays, except: box.Id);
            World.AllIn(new Box3(bounds.Min - new Vec3(x, y), bounds.Size), behind, filter);
            foreach (Found each in behind)
                if (WentJustNow(each.Body) is Binding other && other.Went.X * x + other.Went.Y * y > 0
                    && (other.Pushes || other.Kind == Kind.Pushable || World.Settings(other.Id).PushStrength > 0))
                    return other;
            return null;
        }

        Binding WentJustNow(BodyId id) =>
            byId.TryGetValue(id, out Binding binding) && binding.WentIn == showings ? binding : null;

        void DeliverPushes()
        {
            // Handlers may push again. Those wait for the next flush, so that this one ends.
            for (int left = pushes.Count; left > 0 && pushes.Count > 0 && !World.IsDisposed; left--)
            {
                (Binding box, Binding pusher, Vec3 by) = pushes.Dequeue();
                if (box.IsEnabled) box.Puppet.OnPushed(pusher.Puppet, by);
            }
        }
    }
}
