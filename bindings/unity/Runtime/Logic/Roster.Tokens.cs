namespace Terrace.Logic
{
    // A body's user data names its component. For a box that follows colliders it also holds the low bits of its corner:
    // such a box may flip or shift at one size, and a snapshot has nothing else that says where its transform was.
    internal sealed partial class Roster
    {
        // These tell the bodies of components from those that the game made itself.
        const ulong Mark = 0x7E44UL << 48, CornerMark = 0x7E45UL << 48;
        const int NumberBits = 28, CornerBits = 10;

        public void StoreCorner(Binding binding, Vec3 corner)
        {
            ulong number = binding.Token - Mark, low = (1 << CornerBits) - 1;
            if (number >> NumberBits != 0) return;
            ulong both = ((uint)corner.X & low) << CornerBits | ((uint)corner.Y & low);
            World.Settings(binding.Id).UserData = CornerMark | both << NumberBits | number;
        }

        /// <summary>The corner nearest to a guess that has the stored bits, or with none stored, the guess.</summary>
        public Vec3 StoredCorner(Binding binding, Vec3 guess)
        {
            ulong data = World.Settings(binding.Id).UserData;
            if (data >> 48 != CornerMark >> 48) return guess;
            int both = (int)(data >> NumberBits);
            return guess + new Vec3(Signed((both >> CornerBits) - guess.X), Signed(both - guess.Y));

            static int Signed(int difference) => difference << (32 - CornerBits) >> (32 - CornerBits);
        }

        ulong TokenOf(BodyId id)
        {
            ulong data = World.Settings(id).UserData;
            return data >> 48 == CornerMark >> 48 ? Mark | (data & ((1 << NumberBits) - 1)) : data;
        }
    }
}
