using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    // Matching components with bodies again, after the world was replaced.
    internal sealed partial class Roster
    {
        readonly Dictionary<ulong, BodyId> orphans = new Dictionary<ulong, BodyId>();
        int restores;

        /// <summary>How often the world has been replaced. A path or plan from before that is void.</summary>
        public int Restores => restores;

        /// <summary>
        /// Gives each enabled component the body that has its token. Once every transform is right, it tells those that
        /// lost their body, and then reports the bodies whose component is disabled or destroyed.
        /// </summary>
        public void Restored(Action<BodyId, IPuppet> orphaned)
        {
            using ExactScope exactly = Exactly();
            int era = ++restores;
            List<Binding> all = Bindings(), hadBodies = all.FindAll(binding => binding.HasBody);
            var unclaimed = new List<(ulong token, BodyId id)>();
            byId.Clear();
            removed.Clear();
            orphans.Clear();
            pushes.Clear();
            foreach (Binding binding in all)
            {
                binding.Id = default;
                binding.NoteHost(null);
            }
            // A restore raises no events, but a copy of a world brings its queue along.
            while (World.TryTakeEvent(out _)) { }
            World.Bodies(ids);
            foreach (BodyId id in ids)
            {
                ulong token = TokenOf(id);
                if (token >> 48 != Mark >> 48) continue;
                // A snapshot of an earlier run may have tokens that this one has yet to hand out.
                lastToken = Math.Max(lastToken, token);
                if (byToken.TryGetValue(token, out Binding owner) && owner.IsEnabled && owner.Takes(World.Kind(id)))
                    Bind(owner, id);
                else
                {
                    orphans[token] = id;
                    unclaimed.Add((token, id));
                }
            }
            foreach (Binding binding in all)
                if (binding.HasBody) ReadBack(binding);
            ShowQueued();

            foreach (Binding binding in hadBodies)
                if (IsCurrent() && binding.IsEnabled && !binding.HasBody) binding.Puppet.OnUnbound();
            foreach ((ulong token, BodyId id) in unclaimed)
                if (IsCurrent() && orphans.ContainsKey(token))
                    orphaned(id, byToken.TryGetValue(token, out Binding owner) ? owner.Puppet : null);

            bool IsCurrent() => restores == era && !World.IsDisposed;
        }

        /// <summary>
        /// Gives a component that was enabled again the body that a restore brought back for it, if there is one.
        /// </summary>
        public bool TryReclaim(Binding binding)
        {
            if (!orphans.TryGetValue(binding.Token, out BodyId id) || !World.Contains(id)
                || !binding.Takes(World.Kind(id)))
                return false;
            Adopt(binding, id);
            return true;
        }

        /// <summary>Gives a component a body that has none, in place of its own.</summary>
        public void Adopt(Binding binding, BodyId id)
        {
            if (binding.HasBody && binding.Id == id) return;
            if (!binding.Takes(World.Kind(id)))
                throw new ArgumentException($"The {id} is of kind {World.Kind(id)}, not {binding.Kind}.", nameof(id));
            if (byId.ContainsKey(id)) throw new ArgumentException($"The {id} already has a component.", nameof(id));
            using ExactScope exactly = Exactly();
            Unbind(binding);
            ulong token = TokenOf(id);
            // With the token of a destroyed owner, it has this body in the other snapshots too.
            if (orphans.Remove(token) && !byToken.ContainsKey(token))
            {
                Dismiss(binding);
                byToken.Add(binding.Token = token, binding);
            }
            Bind(binding, id);
            ReadBack(binding);
            // Sensors that came back before their host must not be dragged by its transform.
            foreach (Binding other in byToken.Values)
                if (other.Kind == Kind.Sensor && Holds(other) && World.Host(other.Id) == id) ReadBack(other);
            ShowQueued();
        }

        void ReadBack(Binding binding)
        {
            if (binding.Kind == Kind.Sensor && byId.TryGetValue(World.Host(binding.Id), out Binding host))
                binding.NoteHost(host);
            binding.Puppet.ReadBack();
            Cut(binding);
            toShow.Add((binding, 0));
        }
    }
}
