using Terrace.Native;

namespace Terrace
{
    public sealed partial class World
    {
        /// <summary>
        /// Picks up an actor or pushable, and puts its least corner at the holder's plus an offset. Until it is put down
        /// it follows the holder, and neither it nor its sensors meet anything or are found.
        /// </summary>
        [Calls("carry")]
        public partial void Carry(BodyId holder, BodyId body, Vec3 offset);

        /// <summary>
        /// Puts what a body carries down, with its least corner at a position. False if that place is taken. To throw
        /// it, then give it a velocity.
        /// </summary>
        [Calls("put_down")]
        public partial bool TryPutDown(BodyId holder, Vec3 position);

        /// <summary>What a body carries, or none.</summary>
        [Calls("carried")]
        public partial BodyId Carried(BodyId holder);

        /// <summary>
        /// Takes hold of a pushable that is at most a pixel to one side, to push and pull it over any ground that both
        /// can walk. That takes the strength to push it. The grip ends when either has no support, or they part.
        /// </summary>
        [Calls("grip")]
        public partial void Grip(BodyId holder, BodyId body);

        /// <summary>Ends a body's grip, if it has one.</summary>
        [Calls("release")]
        public partial void Release(BodyId holder);

        /// <summary>What a body grips, or none.</summary>
        [Calls("gripped")]
        public partial BodyId Gripped(BodyId holder);

        /// <summary>The body that carries or grips this one, or none.</summary>
        [Calls("holder")]
        public partial BodyId Holder(BodyId id);
    }
}
