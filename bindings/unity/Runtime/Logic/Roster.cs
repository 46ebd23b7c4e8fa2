using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    /// <summary>A world with components on it. It keeps their transforms and their bodies together.</summary>
    internal sealed partial class Roster : IDisposable
    {
        static readonly Comparison<(Binding binding, int depth)> ByDepth = (a, b) => a.depth - b.depth;

        readonly Dictionary<BodyId, Binding> byId = new Dictionary<BodyId, Binding>();
        readonly Dictionary<ulong, Binding> byToken = new Dictionary<ulong, Binding>();
        readonly List<BodyId> ids = new List<BodyId>();
        readonly List<(Binding binding, Vec3 pivot)> strayed = new List<(Binding, Vec3)>();
        readonly List<Binding> followed = new List<Binding>();
        readonly List<(Binding binding, int depth)> toShow = new List<(Binding, int)>();
        ulong lastToken = Mark;
        long showings;
        uint lastFieldKey;

        public Roster(View view, Units units, int levelHeight)
        {
            (View, Units, LevelHeight) = (view, units, levelHeight);
            World = new World(view) { LevelHeight = levelHeight };
            World.WatchMoves(true);
            World.Entered += Route;
            World.Exited += Route;
            World.Squished += Route;
            World.LevelChanged += Route;
            World.Hit += Route;
        }

        public World World { get; }
        public View View { get; }
        public Units Units { get; }
        public int LevelHeight { get; }

        public void Dispose() => World.Dispose();

        public List<Binding> Bindings()
        {
            var all = new List<Binding>(byToken.Values);
            all.Sort((a, b) => a.Token.CompareTo(b.Token));
            return all;
        }

        public Binding Enlist(IPuppet puppet, Kind kind)
        {
            var binding = new Binding(this, puppet, kind, ++lastToken);
            byToken.Add(binding.Token, binding);
            return binding;
        }

        /// <summary>A key for a horde's field. They count down from the top, away from those that a game picks.</summary>
        public uint NewFieldKey() => unchecked(--lastFieldKey);

        public void Dismiss(Binding binding) => byToken.Remove(binding.Token);

        /// <summary>The component of a body. A removed body keeps it until its last exit is delivered.</summary>
        public IPuppet Find(BodyId id) => byId.TryGetValue(id, out Binding binding) ? binding.Puppet : null;

        /// <summary>Makes a component's body. A sensor may have a host.</summary>
        public void Create(Binding binding, BodyDef def, Binding host)
        {
            def.WithInt(SettingKey.UserData, (long)binding.Token).AttachedTo(host?.Id ?? default);
            byId[binding.Id = World.AddBody(def)] = binding;
            binding.NoteHost(host);
            binding.Gauged = binding.Puppet.ExactPivot;
            Cut(binding);
        }

        void Bind(Binding binding, BodyId id)
        {
            if (TokenOf(id) != binding.Token) World.Settings(id).UserData = binding.Token;
            (binding.Id, byId[id]) = (id, binding);
        }

        /// <summary>
        /// Removes the body. Its exits wait for the next <see cref="Flush"/>, so no handler runs while a scene closes.
        /// </summary>
        public void Unbind(Binding binding)
        {
            if (!binding.HasBody) return;
            binding.Puppet.PutBack();
            // The world would remove attached sensors with their host, but their components live on.
            while (binding.Sensors.Count > 0) Attach(binding.Sensors[0], null);
            binding.NoteHost(null);
            if (Holds(binding)) World.Remove(binding.Id);
            removed.Add(binding.Id);
            binding.Id = default;
        }

        /// <summary>
        /// False also if the game has removed the body, or disposed of the world, behind the component's back.
        /// </summary>
        public bool Holds(Binding binding) => binding.HasBody && !World.IsDisposed && World.Contains(binding.Id);

        /// <summary>Whether another body carries it. It then stands on nothing, and cannot walk or hold.</summary>
        public bool IsCarried(Binding binding)
        {
            BodyId holder = World.Holder(binding.Id);
            return !holder.IsNone && World.Carried(holder) == binding.Id;
        }

        public void Attach(Binding sensor, Binding host)
        {
            if (Holds(sensor)) World.Attach(sensor.Id, host?.Id ?? default);
            sensor.NoteHost(host);
        }

        /// <summary>Puts a body at a pivot, pushing nothing.</summary>
        public void Teleport(Binding binding, Vec3 pivot)
        {
            Vec3 corner = pivot + binding.Corner;
            World.Teleport(binding.Id, new Vec3(corner.X, corner.Y, World.Position(binding.Id).Z));
            binding.Shown = pivot;
            Cut(binding);
        }

        public void NoticeChanges()
        {
            foreach (Binding binding in byToken.Values)
                if (binding.Watches && binding.HasBody) binding.Puppet.NoticeChanges();
        }

        /// <summary>Follows the transforms that the game has moved.</summary>
        public void FollowAll()
        {
            using ExactScope exactly = Exactly();
            // A sensor's transform is only right once its host's is.
            FollowAll(attached: false);
            FollowAll(attached: true);
        }

        /// <summary>
        /// Follows one transform, and those of the sensors that are about to move with it, unless they are displaced.
        /// </summary>
        public void Follow(Binding binding)
        {
            if (IsDisplaced) return;
            if (HasStrayed(binding, out Vec3 pivot))
            {
                Follow(binding, pivot);
                ShowMoved();
            }
            foreach (Binding sensor in binding.Sensors) Follow(sensor);
        }

        /// <summary>
        /// Writes the transforms of the bodies that have moved, unless the game has just set them itself.
        /// </summary>
        void ShowMoved()
        {
            showings++;
            World.TakeMoved(ids);
            foreach (BodyId id in ids)
                if (byId.TryGetValue(id, out Binding binding)) Queue(binding);
            // A solid that was blocked at once is not in the log, but its transform must go back.
            foreach (Binding binding in followed) Queue(binding);
            followed.Clear();
            ShowQueued();
            foreach (BodyId id in ids)
                if (WentJustNow(id) is { Kind: Kind.Pushable } box && (isInFixedStep || box.Puppet.HearsPushes)) NotePush(box);
        }

        /// <summary>Gives a body a new box round the same pivot. Unless it is forced, that needs room.</summary>
        public bool TryResize(Binding binding, Vec3 corner, Vec3 size, bool forced)
        {
            Box3 before = World.Bounds(binding.Id), after = new Box3(before.Min - binding.Corner + corner, size);
            if (forced) World.ForceResize(binding.Id, after);
            else if (!World.TryResize(binding.Id, after)) return false;
            if (binding.EarlierCorners == null) binding.NoteCorner(before.Size);
            binding.Corner = corner;
            binding.NoteCorner(World.Bounds(binding.Id).Size);
            return true;
        }

        public int LevelOf(Binding binding) => View == View.Side ? 0 : World.Level(binding.Id);

        /// <summary>Puts a body on a level, unless the place is taken.</summary>
        public bool TrySetLevel(Binding binding, int level)
        {
            if (View == View.Side) return true;
            if (View == View.Layered) return World.TrySetLevel(binding.Id, level);
            Vec3 position = World.Position(binding.Id),
                rise = new Vec3(0, 0, checked(level * LevelHeight) - position.Z);
            if (binding.IsMovable && World.BlockerAt(binding.Id, rise).Exists) return false;
            World.Teleport(binding.Id, position + rise);
            Cut(binding);
            return true;
        }

        void FollowAll(bool attached)
        {
            foreach (Binding binding in byToken.Values)
                if (binding.HasBody && binding.Host != null == attached && HasStrayed(binding, out Vec3 pivot))
                    strayed.Add((binding, pivot));
            // Solids go first, so that a rider whose transform came along is carried once and then found in place.
            if (strayed.Count > 1)
                strayed.Sort((a, b) => a.binding.Pushes == b.binding.Pushes
                    ? a.binding.Token.CompareTo(b.binding.Token) : a.binding.Pushes ? -1 : 1);
            foreach ((Binding binding, Vec3 pivot) in strayed) Follow(binding, pivot);
            strayed.Clear();
            ShowMoved();
        }

        bool HasStrayed(Binding binding, out Vec3 pivot)
        {
            try
            {
                pivot = binding.Puppet.Pivot;
                return pivot != binding.Shown;
            }
            catch (ArgumentException error)
            {
                binding.Puppet.Report(error);
                binding.Puppet.Pivot = pivot = binding.Shown;
                return false;
            }
        }

        void Follow(Binding binding, Vec3 pivot)
        {
            binding.Shown = pivot;
            if (!Holds(binding)) return;
            try
            {
                Vec3 by = pivot + binding.Corner - World.Position(binding.Id);
                followed.Add(binding);
                if (binding.Pushes)
                {
                    Gauge(binding);
                    World.MoveWith(binding.Id, new FloatVec3(by.X, by.Y),
                        new MoveOptions { Exact = true, LiftSpeed = LiftOf(binding, binding.Speed) });
                }
                else if (by.X != 0 || by.Y != 0) Teleport(binding, pivot);
            }
            catch (TerraceException error)
            {
                binding.Puppet.Report(error);
            }
        }

        void Queue(Binding binding)
        {
            if (binding.Host != null) Show(binding, writes: false);
            else if (HasStrayed(binding, out _)) ShowHeight(binding, World.Position(binding.Id).Z);
            else toShow.Add((binding, 0));
        }

        void ShowQueued()
        {
            // Parents go first, as writing a transform also moves its children.
            if (toShow.Count > 1)
            {
                for (int i = 0; i < toShow.Count; i++) toShow[i] = (toShow[i].binding, toShow[i].binding.Puppet.Depth);
                toShow.Sort(ByDepth);
            }
            foreach ((Binding binding, _) in toShow) Show(binding, writes: true);
            toShow.Clear();
        }

        void Show(Binding binding, bool writes)
        {
            Vec3 position = World.Position(binding.Id),
                pivot = new Vec3(position.X - binding.Corner.X, position.Y - binding.Corner.Y);
            if (binding.Seen != position - binding.Corner)
            {
                (binding.Went, binding.WentIn) = (position - binding.Corner - binding.Seen, showings);
                binding.Seen += binding.Went;
                NoteStride(binding);
            }
            // A transform within the right pixel is left alone, so a script or an animation keeps its fractions.
            if (writes && binding.Puppet.Pivot != pivot)
            {
                binding.Puppet.Pivot = pivot;
                // Far from the origin a float cannot hold every pixel.
                pivot = binding.Puppet.Pivot;
            }
            if (binding.Pushes) binding.Gauged = binding.Puppet.ExactPivot;
            binding.Shown = pivot;
            ShowHeight(binding, position.Z);
        }

        static void ShowHeight(Binding binding, int z)
        {
            if (binding.ShownZ == z) return;
            binding.ShownZ = z;
            binding.Puppet.ShowHeight(z);
        }
    }
}
