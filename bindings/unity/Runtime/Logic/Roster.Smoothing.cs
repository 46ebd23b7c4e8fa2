using System;
using System.Collections.Generic;

namespace Terrace.Logic
{
    /// <summary>How a body went in the last fixed step. All of it is in pixels.</summary>
    internal struct Glide
    {
        public bool IsListed;
        /// <summary>The whole pixels that it went.</summary>
        public Vec3 Stride;
        /// <summary>Its remainder as the step began. One that changes belongs to a move that is under way.</summary>
        public FloatVec3 Remainder;
        /// <summary>How far past its pixel its path has taken it. A path leaves no remainder.</summary>
        public FloatVec3 Lead;
        /// <summary>What last pushed it, and whether that was along x.</summary>
        public Binding Pusher;
        public bool IsPushedAlongX;
        /// <summary>How far past its pixel its own moves and its transform have taken it.</summary>
        public FloatVec3 Own;
        /// <summary>The same, with the fractions of what carries or pushes it.</summary>
        public FloatVec3 Fraction;
        /// <summary>From its transform to where it is drawn, at the start of the step and at the end.</summary>
        public FloatVec3 From, To;
    }

    // Frames and fixed steps seldom line up, so what moved in the last fixed step is drawn part of the way along it.
    // Transforms are displaced only from LateUpdate until the frame is rendered, and no result depends on that.
    internal sealed partial class Roster
    {
        // A stack of riders or a row of boxes is seldom longer, and a ring of them must end.
        const int MostCarriers = 8;

        readonly List<Binding> gliding = new List<Binding>();
        readonly List<(Binding binding, int depth)> displaced = new List<(Binding, int)>();
        bool isInFixedStep;
        float? drawnShare;
        int exactScopes;

        bool IsDisplaced => displaced.Count > 0;

        /// <summary>Begins a part of a frame. Only the moves of a fixed step are smoothed, and only if that is on.</summary>
        public void BeginSmoothing(bool isOn, bool isFixedStep)
        {
            bool begins = isOn && isFixedStep;
            // A transform that a script has set counts for the phase in which it was set.
            if (isInFixedStep || begins) FollowAll();
            if (isInFixedStep) EndFixedStep();
            isInFixedStep = begins;
            if (isOn && !isFixedStep) return;
            foreach (Binding binding in gliding)
            {
                (binding.Glide.Stride, binding.Glide.Lead) = (default, default);
                if (!isOn) binding.Glide = default;
                else if (Holds(binding)) binding.Glide.Remainder = World.Remainder(binding.Id);
            }
            if (!isOn) gliding.Clear();
        }

        /// <summary>Displaces the transforms to this share of the last fixed step, or with null, puts them back.</summary>
        public void Draw(float? share)
        {
            using (Exactly()) drawnShare = share;
        }

        /// <summary>Keeps every transform on its body until the result is disposed. Scopes may nest.</summary>
        public ExactScope Exactly()
        {
            foreach ((Binding binding, _) in displaced) binding.Puppet.PutBack();
            displaced.Clear();
            exactScopes++;
            return new ExactScope(this);
        }

        /// <summary>After a jump from place to place, draws a body and its load where they are, and not on the way.</summary>
        public void Cut(Binding binding)
        {
            if (!Holds(binding)) return;
            binding.Seen = World.Position(binding.Id) - binding.Corner;
            binding.Glide = new Glide { IsListed = binding.Glide.IsListed, Remainder = World.Remainder(binding.Id) };
            if (binding.IsMovable && byId.TryGetValue(World.Carried(binding.Id), out Binding load)) Cut(load);
        }

        void NoteStride(Binding binding)
        {
            if (!isInFixedStep || binding.Host != null || binding.Went == default) return;
            binding.Glide.Stride += binding.Went;
            if (!binding.Glide.IsListed) gliding.Add(binding);
            binding.Glide.IsListed = true;
        }

        // Whole pixels alone would draw 40 px/s at 50 Hz as 1, 1, 0, 1, 1, so the fractions count too.
        void EndFixedStep()
        {
            foreach (Binding binding in gliding)
            {
                ref Glide glide = ref binding.Glide;
                if (Holds(binding)) glide.Own = InTransform(binding).Plus(MovingRemainder(binding)).Plus(glide.Lead);
                Vec3 apart = glide.Stride - (glide.Pusher?.Glide.Stride ?? default);
                if ((glide.IsPushedAlongX ? apart.X : apart.Y) != 0 && glide.Stride == default) glide.Pusher = null;
            }
            int kept = 0;
            for (int i = 0; i < gliding.Count; i++)
            {
                Binding binding = gliding[i];
                if (Holds(binding) && Aim(binding)) gliding[kept++] = binding;
                else binding.Glide = new Glide { Remainder = binding.Glide.Remainder };
            }
            gliding.RemoveRange(kept, gliding.Count - kept);
        }

        // False once the body has come to rest.
        bool Aim(Binding binding)
        {
            ref Glide glide = ref binding.Glide;
            FloatVec3 before = glide.Fraction, inTransform = InTransform(binding);
            glide.Fraction = FractionOf(binding, MostCarriers);
            // A layered world changes level at a stroke.
            var stride = new FloatVec3(glide.Stride.X, glide.Stride.Y, View == View.TopDown ? glide.Stride.Z : 0);
            glide.From = before.Plus(stride, -1).Plus(inTransform, -1);
            glide.To = glide.Fraction.Plus(inTransform, -1);
            return !glide.From.IsZero() || !glide.To.IsZero();
        }

        FloatVec3 FractionOf(Binding binding, int depth)
        {
            ref Glide glide = ref binding.Glide;
            if (depth == 0) return glide.Own;
            FloatVec3 fraction = CarrierOf(binding) is Binding carrier ? glide.Own.Plus(FractionOf(carrier, depth - 1)) : glide.Own;
            if (glide.Pusher == null) return fraction;
            FloatVec3 pushing = FractionOf(glide.Pusher, depth - 1);
            return glide.IsPushedAlongX ? new FloatVec3(pushing.X, fraction.Y, fraction.Z) : new FloatVec3(fraction.X, pushing.Y, fraction.Z);
        }

        Binding CarrierOf(Binding binding)
        {
            if (!binding.IsMovable || !Holds(binding)) return null;
            BodyId holder = World.Holder(binding.Id);
            return byId.TryGetValue(holder.IsNone ? World.Carrier(binding.Id) : holder, out Binding found) ? found : null;
        }

        static FloatVec3 InTransform(Binding binding)
        {
            FloatVec3 exact = binding.Puppet.ExactPivot;
            return new FloatVec3(exact.X - binding.Shown.X, exact.Y - binding.Shown.Y);
        }

        FloatVec3 MovingRemainder(Binding binding)
        {
            FloatVec3 now = World.Remainder(binding.Id), before = binding.Glide.Remainder;
            return new FloatVec3(
                now.X == before.X || IsStopped(Dir.PosX, 1, 0, 0) || IsStopped(Dir.NegX, -1, 0, 0) ? 0 : now.X,
                now.Y == before.Y || IsStopped(Dir.PosY, 0, 1, 0) || IsStopped(Dir.NegY, 0, -1, 0) ? 0 : now.Y,
                now.Z == before.Z || IsStopped(Dir.NegZ, 0, 0, -1) ? 0 : now.Z);

            // A body that presses on a wall or a floor is drawn flush with it, whatever its remainder does.
            bool IsStopped(Dir side, int x, int y, int z) => binding.IsMovable
                && World.Touching(binding.Id, side).Exists && World.TryMove(binding.Id, x, y, z).IsBlocked;
        }

        void Displace(float share)
        {
            foreach (Binding binding in gliding)
            {
                if (!Holds(binding) || (binding.Glide.From.IsZero() && binding.Glide.To.IsZero())) continue;
                binding.Puppet.NotePlace();
                displaced.Add((binding, binding.Puppet.Depth));
            }
            // Parents go first, as writing a transform also moves its children.
            displaced.Sort(ByDepth);
            foreach ((Binding binding, _) in displaced)
                binding.Puppet.Displace(default(FloatVec3).Plus(binding.Glide.From, 1 - share).Plus(binding.Glide.To, share));
        }

        internal readonly struct ExactScope : IDisposable
        {
            readonly Roster roster;

            public ExactScope(Roster roster) => this.roster = roster;

            public void Dispose()
            {
                if (--roster.exactScopes == 0 && roster.drawnShare is float share) roster.Displace(share);
            }
        }
    }

    internal static class Sums
    {
        public static FloatVec3 Plus(this FloatVec3 a, FloatVec3 b, float times = 1) =>
            new FloatVec3(a.X + b.X * times, a.Y + b.Y * times, a.Z + b.Z * times);

        /// <summary>Whether it is no more than the noise of converting between units and pixels.</summary>
        public static bool IsZero(this FloatVec3 pixels) =>
            Math.Abs(pixels.X) + Math.Abs(pixels.Y) + Math.Abs(pixels.Z) < 1e-3f;
    }
}
