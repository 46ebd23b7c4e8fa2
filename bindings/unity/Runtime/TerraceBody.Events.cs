using System;
using Terrace.Logic;

namespace Terrace
{
    // From what the roster reports to the events that a game handles.
    public abstract partial class TerraceBody
    {
        private protected virtual bool HearsPushes => false;

        bool IPuppet.HearsPushes => HearsPushes;

        private protected virtual void OnSquish(SquishContact contact) { }

        private protected virtual void OnStepHit(BodyHit hit) { }

        private protected virtual void OnPushed(PushContact contact) { }

        private protected virtual void NoteStuck() { }

        void IPuppet.NoteStuck() => NoteStuck();

        void IPuppet.OnHit(Axis axis, Hit hit)
        {
            Action<BodyHit> handlers = HitHandlers(hit.Dir);
            if (handlers != null) Raise(handlers, new BodyHit(BodyOf(hit.Body), hit, NormalOn(hit.Dir)));
        }

        void IPuppet.OnPushed(IPuppet pusher, Vec3 by) =>
            OnPushed(new PushContact((TerraceBody)pusher, TerraceWorld.ToVector(Roster.Units.ToUnits(by.X, by.Y))));

        void IPuppet.OnUnbound() => Raise(handlers => handlers?.Invoke(), unbound);

        void IPuppet.OnEvent(WorldEvent happened)
        {
            switch (happened.Kind)
            {
                case EventKind.Enter:
                case EventKind.Exit:
                    var contact = new SensorContact(BodyOf(happened.Sensor), BodyOf(happened.Body), (int)happened.Tag);
                    Raise(happened.Kind == EventKind.Enter ? entered : exited, contact);
                    break;
                case EventKind.Squish:
                    OnSquish(new SquishContact(BodyOf(happened.Pusher), BodyOf(happened.Blocker), (Side)happened.Dir));
                    break;
                case EventKind.Hit:
                    var hit = new BodyHit(BodyOf(happened.Blocker), happened, NormalOn(happened.Dir),
                        happened.Speed / Roster.Units.PixelsPerUnit);
                    Raise(HitHandlers(happened.Dir), hit);
                    if (IsBound) OnStepHit(hit);
                    break;
                // A sensor on the same object changes level with its host, and must not report it twice.
                case EventKind.Level when !SharesObjectWith(binding.Host):
                    if (TryGetComponent(out Height2D height)) height.RaiseChanged(happened.FromLevel, happened.ToLevel);
                    break;
            }
        }

        Action<BodyHit> HitHandlers(Dir dir) =>
            dir == Dir.PosX || dir == Dir.NegX ? hitX : dir == Dir.PosY || dir == Dir.NegY ? hitY : hitZ;

        FloatVec3 NormalOn(Dir side) => IsBound && binding.IsMovable ? Roster.World.Normal(binding.Id, side) : default;
    }
}
