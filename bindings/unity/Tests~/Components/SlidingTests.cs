using System.Linq;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>An actor whose script keeps its velocity, and box casts.</summary>
    public sealed class SlidingTests : SceneFixture
    {
        readonly TerraceSolid ground;

        public SlidingTests() => ground = New<TerraceSolid>(-99, -8, 999, 8);

        public void An_actor_slides_by_its_velocity_reports_its_hits_and_is_left_alone_by_the_step()
        {
            TerraceSolid wall = New<TerraceSolid>(28, 0, 8, 99);
            TerraceActor hero = New<TerraceActor>(0, 8);
            Listen(New<TerraceSensor>(26, 0, 2, 2), "zone");
            hero.hitY += hit => log.Add($"{hit.other == ground}{hit.normal}");
            hero.hitX += hit => log.Add($"{hit.other == wall}{hit.normal}");
            hero.velocity = Units(80, -64);
            Throws<TerraceException>(() => hero.MoveAndSlide(-1), "seconds");
            Equal(false, hero.driven);
            SlideMovement slide = hero.MoveAndSlide(0.5f);
            Equal((Units(20, -8), (20f, 0f), Units(80)), (slide.moved, At(hero), hero.velocity));
            Equal((true, true, false, new Vector2(0, 1)), (slide.isOnFloor, slide.isOnWall, slide.isOnCeiling, slide.floorNormal));
            Listed("zone+ True(0, 1, 0) True(-1, 0, 0)", log);

            hero.velocity = Units(-60, 60);
            hero.NoteEdit();
            Player.Run(10);
            Equal((true, (20f, 0f)), (hero.driven, At(hero)));

            TerraceActor other = New<TerraceActor>(-50);
            other.hitY += _ => { };
            Equal(0, Garbage(() =>
            {
                other.velocity = Units(1, -30);
                other.MoveAndSlide(0.02f);
            }));
        }

        public void The_guide_skates_smoothly_at_the_default_step()
        {
            (Time.fixedDeltaTime, Main.smoothing) = (0.02f, Smoothing.On);
            TerraceActor hero = New<TerraceActor>(0, 8);
            Skater skater = hero.gameObject.AddComponent<Skater>();
            skater.run = 40f / 16;
            Player.Run(30);
            True(skater.isOnFloor);
            Listed("40", SmoothingTests.Strides(SmoothingTests.Film(30, () => At(hero).x * 60), 0).Distinct());
            Listed("0", SmoothingTests.Film(9, () => At(hero).y).Distinct());
        }

        public void A_restore_brings_back_that_it_stood_so_that_it_snaps_down_a_step_again()
        {
            New<TerraceSolid>(0, 0, 8, 3);
            TerraceActor hero = New<TerraceActor>(0, 3);
            var options = new SlideOptions { Snap = 4 };
            hero.velocity = Units(0, -10);
            True(hero.MoveAndSlide(0.1f, options).isOnFloor);
            byte[] standing = Main.SaveSnapshot();
            hero.velocity = Units(0, 100);
            Equal(false, hero.MoveAndSlide(0.1f, options).isOnFloor);
            Main.RestoreSnapshot(standing);
            hero.velocity = Units(100);
            Equal((true, (10f, 0f)), (hero.MoveAndSlide(0.1f, options).isOnFloor, At(hero)));
        }

        public void A_handler_of_a_slide_may_bounce_the_actor_or_destroy_it()
        {
            New<TerraceSolid>(28, 0, 8, 99);
            TerraceActor ball = New<TerraceActor>(0, 8), egg = New<TerraceActor>(0, 8);
            ball.hitY += _ => ball.velocity = Units(0, 99);
            egg.hitY += _ => egg.enabled = false;
            egg.hitX += _ => log.Add("wall");
            (ball.velocity, egg.velocity) = (Units(0, -64), Units(80, -64));
            ball.MoveAndSlide(0.5f);
            egg.MoveAndSlide(0.5f);
            Equal((Units(0, 99), 0), (ball.velocity, log.Count));
        }

        public void A_box_cast_needs_no_body_and_keeps_fractions_of_a_pixel()
        {
            TerraceActor hero = New<TerraceActor>(0);
            TerraceWorld world = Main;
            True(world.BoxCast(Units(20, 10.5f), Units(4, 5), Units(0, -32), out RayContact contact));
            Equal(((TerraceBody)ground, Units(20, 0), new Vector3(0, 1, 0), 0.25f), (contact.other, contact.point, contact.normal, contact.fraction));
            True(world.BoxCast(Units(20, 4), Units(4, 4), Units(-40), out contact, kinds: Kinds.Actors));
            Equal(((TerraceBody)hero, 0.25f), (contact.other, contact.fraction));
            Equal(false, world.BoxCast(Units(20, 4), Units(4, 4), Units(-40), out _, kinds: Kinds.Actors, except: hero));
            Equal(0, Garbage(() => world.BoxCast(Units(20, 10), Units(4, 4), Units(0, -32), out _)));
        }
    }
}
