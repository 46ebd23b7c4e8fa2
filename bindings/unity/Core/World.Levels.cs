using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// The height of a level in pixels, 16 at first. It can be set while the world holds nothing but its ground.
        /// </summary>
        public int LevelHeight
        {
            get
            {
                int height;
                Check(terrace_level_height(Handle, &height));
                return height;
            }
            set => Check(terrace_set_level_height(Handle, value));
        }

        /// <summary>
        /// The level that a body is on: its z over the level height, rounded down. Stairs give their lower level.
        /// </summary>
        public int Level(BodyId id)
        {
            int result;
            Check(terrace_level(Handle, id.Value, &result));
            return result;
        }

        /// <summary>
        /// Puts a body of a layered world on another level, as for a jump down or a glide. False if the place is taken.
        /// </summary>
        public bool TrySetLevel(BodyId id, int level) => HadRoom(terrace_set_level(Handle, id.Value, level));

        /// <summary>
        /// Drops a body of a layered world to the highest floor under it. False if there is none, or the place is
        /// taken.
        /// </summary>
        public bool TryDrop(BodyId id) => HadRoom(terrace_drop(Handle, id.Value, null));

        /// <summary>
        /// Adds stairs or a ladder between two levels of a layered world. Up points from their lower end to their upper
        /// end.
        /// </summary>
        public BodyId AddStairs(Box3 area, Dir up, int lower, int upper)
        {
            BodyId result;
            Check(terrace_stairs_new(Handle, (TerraceBox*)&area, (uint)up, lower, upper, (ulong*)&result));
            return result;
        }
    }
}
