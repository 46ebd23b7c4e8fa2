using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Gives all cells and bodies with a tag a belt's velocity and a friction, which <see cref="Step"/> and
        /// <see cref="Drive"/> apply. The defaults make ordinary ground.
        /// </summary>
        public void SetSurface(uint tag, FloatVec3 belt = default, float friction = 1)
        {
            var raw = new TerraceSurface { belt = belt.ToRaw(), friction = friction };
            Check(terrace_set_surface(Handle, tag, &raw));
        }

        /// <summary>The surface of a tag.</summary>
        [Calls("surface")]
        public partial Surface Surface(uint tag);

        /// <summary>
        /// What an actor or pushable stands on, by the tag under most of it. It has no footing in the air, or on a floor
        /// that is too steep.
        /// </summary>
        [Calls("footing")]
        public partial Footing Footing(BodyId id);

        /// <summary>
        /// The normal of what is flush against one side of a body, else zero. A staircase of pixels gives the normal of
        /// the slope that it stands for. For a hit, ask with its direction before the body moves on.
        /// </summary>
        [Calls("normal")]
        public partial FloatVec3 Normal(BodyId id, Dir side);
    }

    /// <summary>What all cells and bodies with one tag are like to stand on.</summary>
    [Wraps("Surface")]
    public readonly partial struct Surface
    {
        internal Surface(TerraceSurface raw) => this.raw = raw;
    }

    /// <summary>What a body stands on.</summary>
    [Wraps("Footing")]
    public readonly partial struct Footing
    {
        /// <summary>Whether it has a footing at all.</summary>
        public bool Exists => raw.body != 0;
        /// <summary>The surface of the tag.</summary>
        public Surface Surface => new Surface(raw.surface);
    }
}
