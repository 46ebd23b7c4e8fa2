using System.Collections.Generic;

namespace Terrace.Tests
{
    /// <summary>The moves of a character body, and casts.</summary>
    public sealed class SlideTests : WorldFixture
    {
        public void A_slide_lands_and_goes_on_to_a_wall_with_no_garbage()
        {
            BodyId floor = Solid(0, 16, 128, 16), wall = Solid(28, -64, 8, 80), hero = Actor(0);
            var met = new SlideCollision[2];
            SlideResult slide = world.MoveAndSlide(hero, new FloatVec2(80, 64), 0.5f, false, default, met);
            Equal((true, true, false, 2), (slide.IsOnFloor, slide.IsOnWall, slide.IsOnCeiling, slide.CollisionCount));
            Equal((20, 8, -1, -1), (slide.Travel.X, slide.Travel.Y, slide.FloorNormal.Y, slide.WallNormal.X));
            Equal((floor, wall, "(10, 8)"), (met[0].Hit.Body, met[1].Hit.Body, met[0].Travel.ToString()));
            var hits = new List<CastHit>();
            Equal(0, Garbage(() =>
            {
                world.MoveAndSlide(hero, new FloatVec2(-8, 64), 0.02f, true, new SlideOptions { Snap = 4 }, met);
                world.MoveAndCollide(hero, new FloatVec2(1, 0));
                world.TryCollide(hero, default, new FloatVec2(0, 1));
                world.TrySnapToFloor(hero, out _);
                world.Cast(new Cast(0, 0, 4, 4, 99, 0), hits);
            }));
        }

        public void An_option_that_is_set_replaces_its_default_even_with_zero_or_false()
        {
            GridId ramp = world.AddGrid(default, new Vec3(64, 64), new Vec3(1, 1));
            world.SetCell(ramp, default, world.AddRampShape(new Vec3(64, 64), Dir.PosX, 0, 64));
            Equal((true, true), Fall(default));
            Equal((true, false), Fall(new SlideOptions { StopOnSlope = false }));
            Equal((false, false), Fall(new SlideOptions { SteepestFloor = 0 }));
            Throws<TerraceException>(() => Fall(new SlideOptions { MostSlides = 0 }), "most_slides");
            Throws<TerraceException>(() => Fall(new SlideOptions { OnLeave = (OnLeave)3 }), "on_leave");

            Solid(100, 11, 32, 8);
            BodyId hero = Actor(100);
            Equal((false, 0), (world.TrySnapToFloor(hero, out _), Y(hero)));
            True(world.TrySnapToFloor(hero, out FloatVec2 normal, new SlideOptions { Snap = 3 }));
            Equal((-1, 3), (normal.Y, Y(hero)));

            (bool isOnFloor, bool stays) Fall(SlideOptions options)
            {
                BodyId body = Actor(32);
                SlideResult slide = world.MoveAndSlide(body, new FloatVec2(0, 30), 1, false, options);
                return (slide.IsOnFloor, X(body) == 32);
            }
        }

        public void A_collision_stops_the_move_and_a_try_changes_nothing()
        {
            BodyId wall = Solid(18, 0, 8, 64), hero = Actor(0);
            Equal(6, world.TryCollide(hero, new FloatVec2(4, 0), new FloatVec2(12, 0)).Travel.X);
            Equal(false, world.TryCollide(hero, new FloatVec2(12, 8), new FloatVec2(-1, 0)).Exists);
            Equal(2, world.TryCollide(hero, new FloatVec2(12, 8), new FloatVec2(-1, 0), reportsBurial: true).Depth);
            SlideCollision met = world.MoveAndCollide(hero, new FloatVec2(40, 20));
            Equal((wall, new Vec3(10, 5), "(30, 15)"), (met.Hit.Body, world.Position(hero), met.Rest.ToString()));
        }

        public void A_cast_lists_what_it_meets_first()
        {
            BodyId upper = Solid(20, 0, 8, 8), lower = Solid(20, 8, 8, 8), far = Solid(36, 0, 8, 16);
            world.Settings(far).Tag = 5;
            var (box, hits) = (new Cast(0.5, 6, 3.5, 4, 64, 0), new List<CastHit>());
            Equal((2, upper, 0.25, 20, 7), (world.Cast(box, hits), hits[0].Body, hits[0].Fraction, hits[0].X, hits[0].Y));
            Equal((1, far), (world.Cast(box, hits, except: new[] { upper, lower }), hits[0].Body));
            Equal((1, 5u, 0.5), (world.Cast(box, hits, tag: 5), hits[0].Tag, hits[0].Fraction));
            Equal((1, upper), (world.Cast(new Cast(22, 4, 0, 0, 20, 0, hitsFromInside: true), hits), hits[0].Body));
        }
    }
}
