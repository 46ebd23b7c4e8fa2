using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    /// <summary>
    /// How <see cref="World.MoveAndSlide"/> moves. What is left null has its default. Angles are slopes, rise over run.
    /// </summary>
    public struct SlideOptions
    {
        /// <summary>The steepest slope that is a floor, or seen from below a ceiling. By default it is just over 1.</summary>
        public float? SteepestFloor { get; set; }
        /// <summary>The most that a body which was on a floor sinks to stay on one, in pixels. By default it is 1.</summary>
        public float? Snap { get; set; }
        /// <summary>Whether a body that falls straight on to a sloped floor stays there. On by default.</summary>
        public bool? StopOnSlope { get; set; }
        /// <summary>Whether the speed along a sloped floor is that along a flat one. Off by default.</summary>
        public bool? ConstantSpeed { get; set; }
        /// <summary>Whether a body is kept from sliding up a wall that it walks into. On by default.</summary>
        public bool? BlockOnWall { get; set; }
        /// <summary>Whether a jump goes on along a sloped ceiling. On by default.</summary>
        public bool? SlideOnCeiling { get; set; }
        /// <summary>
        /// A body with no down stops at a wall if it goes less than this along it for each pixel into it. By default that
        /// is 15 degrees.
        /// </summary>
        public float? LeastSlide { get; set; }
        /// <summary>The most surfaces that one move goes on from, from 1 up. By default it is 4.</summary>
        public int? MostSlides { get; set; }
        /// <summary>The layers whose belts and platforms give the body their velocity. By default it is all.</summary>
        public uint? PlatformLayers { get; set; }
        /// <summary>What the body keeps of that velocity when it leaves. By default it is all.</summary>
        public OnLeave? OnLeave { get; set; }

        internal unsafe TerraceSlideOptions ToRaw()
        {
            TerraceSlideOptions raw;
            TerraceException.Check(terrace_slide_defaults(&raw));
            Put(ref raw.flags, TERRACE_SLIDE_STOP_ON_SLOPE, StopOnSlope);
            Put(ref raw.flags, TERRACE_SLIDE_CONSTANT_SPEED, ConstantSpeed);
            Put(ref raw.flags, TERRACE_SLIDE_BLOCK_ON_WALL, BlockOnWall);
            Put(ref raw.flags, TERRACE_SLIDE_ON_CEILING, SlideOnCeiling);
            raw.steepest_floor = SteepestFloor ?? raw.steepest_floor;
            raw.snap = Snap ?? raw.snap;
            raw.least_slide = LeastSlide ?? raw.least_slide;
            raw.most_slides = (uint?)MostSlides ?? raw.most_slides;
            raw.platform_layers = PlatformLayers ?? raw.platform_layers;
            raw.on_leave = (uint?)OnLeave ?? raw.on_leave;
            return raw;
        }

        static void Put(ref uint flags, uint flag, bool? on)
        {
            if (on.HasValue) flags = on.Value ? flags | flag : flags & ~flag;
        }
    }

    /// <summary>The result of <see cref="World.MoveAndSlide"/>.</summary>
    [Wraps("Slide")]
    public readonly partial struct SlideResult
    {
        /// <summary>Whether the body ends on a floor. Pass this to its next slide.</summary>
        public bool IsOnFloor => (raw.flags & TERRACE_IS_ON_FLOOR) != 0;
        /// <summary>Whether it ends on a wall. To a body with no down, every surface is a wall.</summary>
        public bool IsOnWall => (raw.flags & TERRACE_IS_ON_WALL) != 0;
        /// <summary>Whether it ends on a ceiling.</summary>
        public bool IsOnCeiling => (raw.flags & TERRACE_IS_ON_CEILING) != 0;
    }

    /// <summary>A surface that a move met, or that the body rests against.</summary>
    [Wraps("Collision")]
    public readonly partial struct SlideCollision
    {
        /// <summary>Whether there was one at all.</summary>
        public bool Exists => Hit.Exists;
        /// <summary>The body or cell.</summary>
        public Hit Hit => new Hit(raw.hit);
    }
}
