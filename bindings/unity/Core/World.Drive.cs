using Terrace.Native;

namespace Terrace
{
    public sealed partial class World
    {
        /// <summary>
        /// One tick of the character controller. It works on any actor, is tuned by that actor's settings, and needs no
        /// <see cref="Step"/>.
        /// </summary>
        [Calls("drive")]
        public partial DriveResult Drive(BodyId id, DriveInput input, float seconds);

        /// <summary>What the controller remembers of an actor.</summary>
        [Calls("drive_state")]
        public partial DriveState DriveState(BodyId id);

        /// <summary>Changes that between ticks, as for a dash or a spring.</summary>
        [Calls("set_drive_state")]
        public partial void SetDriveState(BodyId id, DriveState state);
    }
}
