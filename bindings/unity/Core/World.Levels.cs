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
        [Calls("level")]
        public partial int Level(BodyId id);

        /// <summary>
        /// Puts a body of a layered world on another level, as for a jump down or a glide. False if the place is taken.
        /// </summary>
        [Calls("set_level")]
        public partial bool TrySetLevel(BodyId id, int level);

        /// <summary>
        /// Drops a body of a layered world to the highest floor under it. False if there is none, or the place is
        /// taken.
        /// </summary>
        public bool TryDrop(BodyId id) => HadRoom(terrace_drop(Handle, id.Value, null));

        /// <summary>
        /// Adds stairs or a ladder between two levels of a layered world. Up points from their lower end to their upper
        /// end.
        /// </summary>
        [Calls("stairs_new")]
        public partial BodyId AddStairs(Box3 area, Dir up, int lower, int upper);
    }
}
