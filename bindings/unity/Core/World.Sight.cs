using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// The first thing on the way from the centre of one pixel to that of another. A one-way counts only at its
        /// closed face.
        /// </summary>
        [Calls("ray")]
        public partial RayHit Ray(Vec3 from, Vec3 to, Filter filter = default);

        /// <summary>
        /// The same, maybe for one tag only, with the normal of the slope that the pixels at the hit stand for. That is
        /// zero if the ray starts inside or hits nothing.
        /// </summary>
        public RayHit Ray(Vec3 from, Vec3 to, out FloatVec3 normal, Filter filter = default, uint? tag = null)
        {
            TerraceFilter raw = filter.ToRaw(tag);
            RayHit result;
            fixed (FloatVec3* written = &normal)
                Check(terrace_ray_with(Handle, (TerraceVec*)&from, (TerraceVec*)&to, &raw, (TerraceRayHit*)&result,
                    (TerraceFloatVec*)written));
            return result;
        }

        /// <summary>Whether neither the ray from one pixel to the other nor the ray back hits anything.</summary>
        [Calls("line_of_sight")]
        public partial bool LineOfSight(Vec3 from, Vec3 to, Filter filter = default);

        /// <summary>
        /// Lists every face that is drawn at a pixel of the screen, nearest first. Add one-ways to the filter to find
        /// floors.
        /// </summary>
        [Calls("pick")]
        public partial int Pick(int x, int y, List<Place> results, Filter filter);

        /// <summary>
        /// The highest floor under any part of a body: the top of a blocker, or the stairs that it is on.
        /// </summary>
        [Calls("floor_below")]
        public partial Floor FloorBelow(BodyId id, uint mask = Filter.AllLayers);

        /// <summary>Lists the pieces of a body's shadow, highest first.</summary>
        [Calls("shadow")]
        public partial int Shadow(BodyId id, List<ShadowPiece> results, uint mask = Filter.AllLayers);

        /// <summary>The rectangle of the screen that a box covers in this world's view.</summary>
        [Calls("screen_rect")]
        public partial PixelRect ScreenRect(Box3 box);

        /// <summary>
        /// Writes the index of each sprite, in the order to draw them, and returns how many cycles it broke.
        /// </summary>
        public int SortSprites(ReadOnlySpan<SpriteBox> sprites, Span<int> order, List<Cycle> cycles = null)
        {
            RequireLength(nameof(order), order.Length, sprites.Length);
            Scratch room = Scratch.Current;
            fixed (SpriteBox* first = sprites)
            fixed (int* indices = order)
                while (Grew<Cycle>(room,
                    terrace_sort_sprites(Handle, (TerraceSprite*)first, (nuint)sprites.Length, (uint*)indices,
                    (TerraceCycle*)room.Items, room.Room<Cycle>(), room.Count))) { }
            if (cycles != null) room.CopyTo(cycles);
            return (int)*room.Count;
        }

        /// <summary>
        /// Lists the bodies and cells that hide part of a body's picture, or of its box if no picture is given.
        /// </summary>
        public int Occluders(BodyId id, List<Found> results, Filter filter, PixelRect? picture = null)
        {
            PixelRect screen = picture.GetValueOrDefault();
            Scratch room = Scratch.Current;
            while (Grew(room, terrace_occluders(Handle, id.Value, picture.HasValue ? (TerraceRect*)&screen : null,
                (uint)filter.Kinds, filter.Mask, filter.Except.Value, (TerraceFound*)room.Items, room.Room<Found>(),
                room.Count), results)) { }
            return results.Count;
        }

        /// <summary>
        /// Lists a picture of everything but the ground in a rectangle of the screen, in the order to paint it.
        /// </summary>
        [Calls("debug_draw")]
        public partial int DebugDraw(PixelRect screen, List<DebugRect> results, Filter filter);
    }
}
