using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    /// <summary>What a <see cref="Roster"/> needs of a component.</summary>
    internal interface IPuppet
    {
        /// <summary>The pixel that its transform is at.</summary>
        Vec3 Pivot { get; set; }
        /// <summary>The same with its fractions.</summary>
        FloatVec3 ExactPivot { get; }
        /// <summary>How many ancestors its transform has.</summary>
        int Depth { get; }

        /// <summary>Whether the game wants to know when its box is pushed.</summary>
        bool HearsPushes { get; }

        /// <summary>Whether its body does not hold a setting as the component has it.</summary>
        bool Withholds(SettingKey key);
        /// <summary>Looks for changes that Unity does not report. It only notes them, and changes no body.</summary>
        void NoticeChanges();

        // A transform is noted, displaced for drawing by some pixels, and put back.
        void NotePlace();
        void Displace(FloatVec3 pixels);
        void PutBack();

        void ShowHeight(int z);
        /// <summary>
        /// Its body was replaced, so it reads its settings and its <see cref="Binding.Corner"/> again.
        /// </summary>
        void ReadBack();
        void Report(Exception error);
        /// <summary>A move of its body was blocked at once.</summary>
        void NoteStuck();

        // These run the game's handlers.
        void OnHit(Axis axis, Hit hit);
        void OnEvent(WorldEvent happened);
        void OnPushed(IPuppet pusher, Vec3 by);
        void OnUnbound();
    }

    /// <summary>
    /// Ties one component to its body. It outlives any one body, so that a restore can hand an earlier one back.
    /// </summary>
    internal sealed class Binding
    {
        public readonly List<Binding> Sensors = new List<Binding>();
        public Glide Glide;

        public Binding(Roster roster, IPuppet puppet, Kind kind, ulong token) =>
            (Roster, Puppet, Kind, Token) = (roster, puppet, kind, token);

        public Roster Roster { get; }
        public IPuppet Puppet { get; }
        public Kind Kind { get; }
        /// <summary>
        /// Its bodies' user data. Ids cannot stand for a component, as a restore hands them out again.
        /// </summary>
        public ulong Token { get; set; }

        public BodyId Id { get; set; }
        /// <summary>Whether the component is enabled, with a body or without.</summary>
        public bool IsEnabled { get; set; }
        /// <summary>From the pivot to the body's least corner.</summary>
        public Vec3 Corner { get; set; }
        /// <summary>
        /// The last corner for each size. A snapshot holds no offset, and this lets a restore undo a crouch whole.
        /// </summary>
        public Dictionary<Vec3, Vec3> EarlierCorners { get; set; }
        /// <summary>
        /// The pivot when transform and body last agreed. If the transform differs, the game has moved it.
        /// </summary>
        public Vec3 Shown { get; set; }
        public int ShownZ { get; set; }
        /// <summary>The body's pivot when it was last shown, how far it had gone then, and which showing that was.</summary>
        public Vec3 Seen { get; set; }
        public Vec3 Went { get; set; }
        public long WentIn { get; set; }
        /// <summary>Whether its component is to notice changes at each sync.</summary>
        public bool Watches { get; set; }
        /// <summary>For a platform, the exact pivot that was last seen, and the speed at which it got there.</summary>
        public FloatVec3 Gauged { get; set; }
        public FloatVec3? Speed { get; set; }
        public Binding Host { get; private set; }
        /// <summary>A bit for each axis whose hit handlers are running.</summary>
        public int Hitting { get; set; }

        public bool HasBody => !Id.IsNone;
        public bool Pushes => Kind == Kind.Solid || Kind == Kind.Grid;
        public bool IsMovable => Kind == Kind.Actor || Kind == Kind.Pushable;

        /// <summary>Whether it can have a body of this kind. A solid that is no box has a grid.</summary>
        public bool Takes(Kind kind) => kind == Kind || (Kind == Kind.Solid && kind == Kind.Grid);

        /// <summary>Remembers its corner for a body of this size.</summary>
        public void NoteCorner(Vec3 size) => (EarlierCorners ??= new Dictionary<Vec3, Vec3>())[size] = Corner;

        public void NoteHost(Binding host)
        {
            Host?.Sensors.Remove(this);
            Host = host;
            host?.Sensors.Add(this);
        }
    }
}
