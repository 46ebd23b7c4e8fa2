using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    // When a component gains and loses its body, and what the roster asks of it.
    public abstract partial class TerraceBody : IPuppet
    {
        [NonSerialized] TerraceWorld home;
        [NonSerialized] Binding binding;
        [NonSerialized] bool isJoined, isWaiting, wantsBody, wasEdited;
        [NonSerialized] int? joinedInPlay;

        internal Binding Binding => binding;
        internal bool IsBound => binding != null && Roster.Holds(binding);
        internal abstract Kind Kind { get; }
        internal Roster Roster => binding.Roster;

        /// <summary>The scale to draw gizmos at, in edit mode too.</summary>
        private protected Units SceneUnits
        {
            get
            {
                if (binding != null) return Roster.Units;
                TerraceWorld found = Registry.Find(this);
                return new Units(found != null ? found.pixelsPerUnit : TerraceWorld.GuessPixelsPerUnit());
            }
        }

        Vec3 IPuppet.Pivot
        {
            get
            {
                Vector3 position = transform.position;
                return Roster.Units.Nearest(position.x, position.y);
            }
            set
            {
                FloatVec3 position = Roster.Units.ToUnits(value.X, value.Y);
                transform.position = new Vector3(position.X, position.Y, transform.position.z);
            }
        }

        FloatVec3 IPuppet.ExactPivot => Roster.Units.ToPixels(transform.position.x, transform.position.y);

        int IPuppet.Depth
        {
            get
            {
                int depth = 0;
                for (Transform above = transform.parent; above != null; above = above.parent) depth++;
                return depth;
            }
        }

        /// <summary>Describes the body but for its settings, and sets the binding's corner.</summary>
        private protected abstract BodyDef Define(Vec3 pivot, Binding host);

        private protected virtual Binding FindHost() => null;

        /// <summary>Finishes a new body.</summary>
        private protected virtual void Fill() { }

        /// <summary>
        /// Reads the fields that are not settings from a restored body, and sets the binding's corner.
        /// </summary>
        private protected abstract void ReadShape();

        /// <summary>Applies the fields that are not settings, after an edit in the Inspector.</summary>
        private protected virtual void ApplyShape() => Rebuild();

        /// <summary>Applies what was put off until the next use.</summary>
        private protected virtual void CatchUp() { }

        private protected virtual void OnSquish(SquishContact contact) { }

        /// <summary>Puts the body on a level, unless the place is taken.</summary>
        internal virtual bool TrySetLevel(int level) => !IsBound || Roster.TrySetLevel(binding, level);

        private protected virtual void OnEnable()
        {
            if (isJoined) return;
            (isJoined, wantsBody, isWaiting, joinedInPlay) = (true, true, false, Registry.Play);
            Registry.FindOrCreate(this);
            Wait();
        }

        private protected virtual void OnDisable()
        {
            isJoined = false;
            RemoveBody();
            if (binding != null) binding.IsEnabled = false;
        }

        private protected virtual void OnValidate() => NoteEdit();

        /// <summary>Has the body take every field again before it is next used.</summary>
        internal void NoteEdit()
        {
            if (!isJoined) return;
            wasEdited = true;
            Retry();
            Wait();
        }

        // With scene reload off, the editor uses this same object in the next play.
        private protected virtual void OnDestroy()
        {
            binding?.Roster.Dismiss(binding);
            (binding, home, keptVelocity) = (null, null, default);
            (hitX, hitY, hitZ, entered, exited, unbound) = (null, null, null, null, null, null);
        }

        internal void LeaveWorld()
        {
            RemoveBody();
            binding.IsEnabled = false;
            (binding, home, wantsBody) = (null, null, isJoined);
            if (isJoined) Wait();
        }

        /// <summary>
        /// Brings the body up to date with the component. A failure is logged, and leaves the component with no body.
        /// </summary>
        internal void Refresh()
        {
            if (!isWaiting) return;
            isWaiting = false;
            if (!isJoined) return;
            try
            {
                if (wasEdited && IsBound)
                {
                    TuneAll(NewTuning());
                    ApplyShape();
                }
                if (wantsBody && FindWorld()) AddBody();
                if (IsBound) CatchUp();
            }
            catch (Exception error)
            {
                ((IPuppet)this).Report(error);
            }
            wasEdited = false;
        }

        /// <summary>Whether there is a body, once all that was waiting is done.</summary>
        internal bool Ready()
        {
            // Another script's Awake may come before this one's OnEnable.
            if (joinedInPlay != Registry.Play && this != null && Application.isPlaying && enabled
                && gameObject.activeInHierarchy)
                OnEnable();
            Registry.Prepare();
            return IsBound;
        }

        /// <summary>The same, with the body where the transform is.</summary>
        internal bool ReadyToAsk()
        {
            if (!Ready()) return false;
            Roster.Follow(binding);
            return true;
        }

        private protected bool ReadyToMove()
        {
            // An object that outlives its scene also outlives that scene's world.
            if (isJoined && binding == null) Registry.FindOrCreate(this);
            if (Ready()) return true;
            if (this != null)
                Debug.LogWarning($"{name}: it cannot move, as its {GetType().Name} is disabled or has no body.", this);
            return false;
        }

        private protected void Wait()
        {
            if (!isWaiting) Registry.Enqueue(this);
            isWaiting = true;
        }

        /// <summary>
        /// After a change, a body that could not be made gets another try. One that a restore took away does not.
        /// </summary>
        private protected void Retry()
        {
            if (binding == null || !binding.IsEnabled) Rebuild();
        }

        private protected void Rebuild()
        {
            if (!isJoined) return;
            RemoveBody();
            wantsBody = true;
            Wait();
        }

        bool FindWorld()
        {
            TerraceWorld found = Registry.Find(this);
            if (found == null)
            {
                isWaiting = true;
                Registry.AwaitWorld(this);
            }
            else if (found != home)
            {
                Roster opened = found.Open();
                binding?.Roster.Dismiss(binding);
                (home, binding) = (found, opened.Enlist(this, Kind));
            }
            return found != null;
        }

        void AddBody()
        {
            wantsBody = binding.IsEnabled = false;
            if (!Roster.TryReclaim(binding))
            {
                try
                {
                    Vec3 pivot = binding.Shown = ((IPuppet)this).Pivot;
                    Binding host = FindHost();
                    FloatVec3 speed = Roster.Units.ToPixels(keptVelocity.x, keptVelocity.y, keptVelocity.z);
                    BodyDef def = Define(pivot, host).WithFloat(SettingKey.VelocityX, speed.X)
                        .WithFloat(SettingKey.VelocityY, speed.Y).WithFloat(SettingKey.VelocityZ, speed.Z);
                    TuneAll(NewTuning(def));
                    Roster.Create(binding, def, host);
                    Fill();
                    ((IPuppet)this).ShowHeight(binding.ShownZ = Roster.World.Position(binding.Id).Z);
                }
                catch
                {
                    Roster.Unbind(binding);
                    throw;
                }
            }
            binding.IsEnabled = true;
            if (TerraceSensor.CanRide(this)) TerraceSensor.AttachAllUnder(this);
        }

        void RemoveBody()
        {
            keptVelocity = Velocity;
            binding?.Roster.Unbind(binding);
        }

        void IPuppet.ShowHeight(int z)
        {
            if (Roster.View == View.Side || Kind == Kind.Grid || !TryGetComponent(out Height2D height)) return;
            height.Show(Roster.LevelOf(binding), Roster.View == View.TopDown ? Roster.Units.ToUnits(0, 0, z).Z : 0);
        }

        void IPuppet.ReadBack()
        {
            wantsBody = false;
            TuneAll(NewTuning(reads: true));
            ReadShape();
            ((IPuppet)this).ShowHeight(binding.ShownZ = Roster.World.Position(binding.Id).Z);
        }

        void IPuppet.Report(Exception error) => Debug.LogError($"{name}: {GetType().Name}: {error.Message}", this);

        void IPuppet.OnHit(Axis axis, Hit hit) =>
            Raise(axis == Axis.X ? hitX : axis == Axis.Y ? hitY : hitZ, new BodyHit(BodyOf(hit.Body), hit));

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
                // A sensor on the same object changes level with its host, and must not report it twice.
                case EventKind.Level when !SharesObjectWith(binding.Host):
                    if (TryGetComponent(out Height2D height)) height.RaiseChanged(happened.FromLevel, happened.ToLevel);
                    break;
            }
        }

        private protected bool SharesObjectWith(Binding other) =>
            other != null && ((TerraceBody)other.Puppet).gameObject == gameObject;

        internal TerraceBody BodyOf(BodyId other) => Roster.Find(other) as TerraceBody;
    }
}
