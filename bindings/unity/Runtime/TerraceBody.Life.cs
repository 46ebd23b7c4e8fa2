using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    // When a component gains and loses its body, and what the roster asks of it.
    public abstract partial class TerraceBody : IPuppet
    {
        [NonSerialized] TerraceWorld home;
        [NonSerialized] Binding binding;
        [NonSerialized] bool isJoined, isWaiting, wantsBody, wasEdited, wasAdvised;
        [NonSerialized] int? joinedInPlay;
        [NonSerialized] HashSet<string> warnings;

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

        /// <summary>Its body was replaced, and its fields are about to be read from that.</summary>
        private protected virtual void NoteRestore() { }

        /// <inheritdoc cref="IPuppet.NoticeChanges"/>
        internal virtual void NoticeChanges() { }

        /// <summary>Warns of what the object has that the body does not honour.</summary>
        internal virtual void Advise() => Advice.OnRigidbody(this);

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
            (binding, home, keptVelocity, warnings, wasAdvised) = (null, null, default, null, false);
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
                    TagSurface();
                    TuneAll(NewTuning());
                    ApplyShape();
                }
                if (wantsBody && FindWorld()) AddBody();
                if (IsBound) CatchUp();
                if (IsBound) TerraceSurface.Of(this)?.Apply(this);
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
            if (isJoined && binding != null && binding.HasBody) NoticeChanges();
            if (Ready()) return true;
            if (this != null && Registry.HasLibrary)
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
            if (!Registry.HasLibrary) return false;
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
            using Roster.ExactScope exactly = Roster.Exactly();
            wantsBody = binding.IsEnabled = false;
            if (!Roster.TryReclaim(binding))
            {
                try
                {
                    Vec3 pivot = binding.Shown = ((IPuppet)this).Pivot;
                    Binding host = FindHost();
                    TagSurface();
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
            if (!wasAdvised) Registry.AwaitAdvice(this);
            wasAdvised = true;
            if (TerraceSensor.CanRide(this)) TerraceSensor.AttachAllUnder(this);
        }

        void TagSurface()
        {
            if (TerraceSurface.Of(this) != null) m_BodyTag = TerraceSurface.TagFor(m_BodyTag, binding.Token);
        }

        void RemoveBody()
        {
            keptVelocity = Velocity;
            binding?.Roster.Unbind(binding);
        }

        void IPuppet.ReadBack()
        {
            wantsBody = false;
            NoteRestore();
            TuneAll(NewTuning(reads: true));
            ReadShape();
            TerraceSurface.Of(this)?.ReadBack(this);
            ((IPuppet)this).ShowHeight(binding.ShownZ = Roster.World.Position(binding.Id).Z);
        }

        bool IPuppet.Withholds(SettingKey key) => Withholds(key);

        void IPuppet.NoticeChanges() => NoticeChanges();

        void IPuppet.Report(Exception error) => Debug.LogError($"{name}: {GetType().Name}: {error.Message}", this);

        /// <summary>Logs each warning once for each component.</summary>
        internal void Warn(string text)
        {
            if ((warnings ??= new HashSet<string>()).Add(text)) Debug.LogWarning($"{name}: {GetType().Name}: {text}", this);
        }

        private protected bool SharesObjectWith(Binding other) =>
            other != null && ((TerraceBody)other.Puppet).gameObject == gameObject;

        internal TerraceBody BodyOf(BodyId other) => Roster.Find(other) as TerraceBody;
    }
}
