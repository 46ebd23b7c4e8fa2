using System.Runtime.InteropServices;
using Terrace.Native;

namespace Terrace
{
    /// <summary>Something that happened during a call. Its ids may have been removed since.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct WorldEvent
    {
        readonly TerraceEvent raw;

        /// <summary>What happened, and so which properties are filled.</summary>
        public EventKind Kind => (EventKind)raw.kind;
        /// <summary>What entered, left, was squished, changed level or hit something.</summary>
        public BodyId Body => new BodyId(raw.body);
        /// <summary>The sensor or grid of an enter or exit.</summary>
        public BodyId Sensor => new BodyId(raw.sensor);
        /// <summary>The tag of that sensor, of the grid's cells, or of what was hit.</summary>
        public uint Tag => raw.tag;
        /// <summary>The solid or grid whose move squished the body.</summary>
        public BodyId Pusher => new BodyId(raw.pusher);
        /// <summary>What it was squished against, or hit. It is none for the edge of space.</summary>
        public BodyId Blocker => new BodyId(raw.blocker);
        /// <summary>The way that it was pushed, or was going.</summary>
        public Dir Dir => (Dir)raw.dir;
        /// <summary>The level that the body left.</summary>
        public int FromLevel => raw.from_level;
        /// <summary>The level that it went to.</summary>
        public int ToLevel => raw.to_level;
        /// <summary>How fast it was going at a hit, in pixels a second.</summary>
        public float Speed => raw.speed;
    }
}
