using System;
using UnityEngine;

namespace Terrace
{
    // Carrying a body, and gripping a box.
    public abstract partial class TerraceMovable
    {
        /// <summary>What it carries, or null.</summary>
        public TerraceMovable carried => Ready() ? BodyOf(Roster.World.Carried(Binding.Id)) as TerraceMovable : null;
        /// <summary>What it grips, or null.</summary>
        public TerracePushable gripped => Ready() ? BodyOf(Roster.World.Gripped(Binding.Id)) as TerracePushable : null;
        /// <summary>What carries or grips it, or null.</summary>
        public TerraceMovable holder => Ready() ? BodyOf(Roster.World.Holder(Binding.Id)) as TerraceMovable : null;

        /// <summary>
        /// Picks a body up, and keeps its transform at an offset from this one's, in units. It meets nothing until it is
        /// put down. In a top-down world, z is how high it is held.
        /// </summary>
        public void Carry(TerraceMovable load, Vector2 offset, float z = 0)
        {
            RequireBoth(load);
            Vec3 apart = Roster.Units.Nearest(offset.x, offset.y) + new Vec3(0, 0, Roster.Units.Nearest(z, 0).X);
            Roster.World.Carry(Binding.Id, load.Binding.Id, apart + load.Binding.Corner - Binding.Corner);
            Roster.Cut(load.Binding);
            Roster.Flush();
        }

        /// <summary>
        /// Puts what it carries down, with its transform at a point, at this body's height. False if it carries nothing
        /// or the place is taken. To throw it, then give it a velocity.
        /// </summary>
        public bool TryPutDown(Vector2 position)
        {
            TerraceMovable load = ReadyToAsk() ? carried : null;
            if (load == null) return false;
            Vec3 place = Roster.Units.Nearest(position.x, position.y) + load.Binding.Corner;
            if (!Roster.World.TryPutDown(Binding.Id, place + new Vec3(0, 0, Roster.World.Position(Binding.Id).Z))) return false;
            Roster.Cut(load.Binding);
            return Flushed(true);
        }

        /// <summary>
        /// Takes hold of a box that is at most a pixel to one side, to push and pull it over any ground that both can
        /// walk. That takes the strength to push it. The grip ends when either has no support, or they part.
        /// </summary>
        public void Grip(TerracePushable box)
        {
            RequireBoth(box);
            Roster.World.Grip(Binding.Id, box.Binding.Id);
        }

        /// <summary>Ends its grip, if it has one.</summary>
        public void Release()
        {
            if (ReadyToWalk()) Roster.World.Release(Binding.Id);
        }
    }
}
