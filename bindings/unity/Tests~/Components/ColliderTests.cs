using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.Tilemaps;
using Object = UnityEngine.Object;

namespace Terrace.Tests
{
    /// <summary>Bodies that take their shapes from Collider2Ds, and what is said of the rest of Physics2D.</summary>
    public sealed class ColliderTests : SceneFixture
    {
        static readonly Vector2[] Ramp = { Units(0, 0), Units(64, 64), Units(64, 0) };

        public void A_solid_has_the_outline_of_any_collider_however_it_is_turned_and_scaled()
        {
            var cases = new (Action<GameObject> add, Func<double, double, double> outside)[]
            {
                (on => on.AddComponent<BoxCollider2D>().size = Units(20, 10), (x, y) => Box(x, y, 10, 5)),
                (on => on.AddComponent<BoxCollider2D>().edgeRadius = 0.25f, (x, y) => Box(x, y, 8, 8) - 4),
                (on => on.AddComponent<CircleCollider2D>().offset = Units(6, -2), (x, y) => Box(x - 6, y + 2, 0, 0) - 8),
                (on => on.AddComponent<CapsuleCollider2D>().size = Units(10, 30), (x, y) => Box(x, y, 0, 10) - 5),
                (on =>
                {
                    var ring = on.AddComponent<PolygonCollider2D>();
                    ring.pathCount = 2;
                    ring.SetPath(0, Square(14));
                    ring.SetPath(1, Square(6));
                }, (x, y) => Math.Max(Box(x, y, 14, 14), -Box(x, y, 6, 6))),
                (on =>
                {
                    var edge = on.AddComponent<EdgeCollider2D>();
                    (edge.points, edge.edgeRadius) = (new[] { Units(-9), Units(0), Units(0, 12) }, 3 / 16f);
                }, (x, y) => Math.Min(Box(x + 4.5, y, 4.5, 0), Box(x, y - 6, 0, 6)) - 3),
            };
            foreach ((Action<GameObject> add, Func<double, double, double> outside) in cases)
                foreach ((float degrees, float mirror) in new[] { (0f, 1f), (90, 1), (30, 1), (200, -1) })
                {
                    GameObject wall = Holder(100.25f, -40);
                    (wall.transform.localEulerAngles, wall.transform.localScale) = (new Vector3(0, 0, degrees), new Vector3(mirror, 1, 1));
                    add(wall);
                    Fitted<TerraceSolid>(wall);
                    (double cos, double sin) = (Math.Cos(degrees * Math.PI / 180), Math.Sin(degrees * Math.PI / 180));
                    RequirePixels(100.25, -40, (x, y) => outside(mirror * (x * cos + y * sin), y * cos - x * sin));
                    Object.DestroyImmediate(wall);
                }
        }

        public void Scale_stretches_a_box_and_leaves_circles_and_the_ends_of_capsules_round()
        {
            GameObject wall = Holder(0, 0);
            wall.transform.localScale = new Vector3(2, 0.5f, 1);
            wall.AddComponent<BoxCollider2D>().offset = Units(0, 50);
            Samples.Props.Child(wall.transform, "Ball").AddComponent<CircleCollider2D>().radius = 0.25f;
            var capsule = Samples.Props.Child(wall.transform, "Pill", 0, -20 / 16f).AddComponent<CapsuleCollider2D>();
            (capsule.size, capsule.direction) = (Units(20, 12), CapsuleDirection2D.Horizontal);
            Fitted<TerraceSolid>(wall);
            RequirePixels(0, 0, (x, y) => new[] { Box(x, y - 25, 16, 4), Box(x, y, 0, 0) - 8, Box(x, y + 20, 17, 0) - 3 }.Min());
        }

        public void A_composite_is_filled_and_stands_for_its_parts_and_a_custom_collider_is_what_Physics2D_made()
        {
            GameObject wall = Holder(50, 50);
            wall.AddComponent<BoxCollider2D>().compositeOperation = Collider2D.CompositeOperation.Merge;
            Collider2D composite = wall.AddComponent<CompositeCollider2D>(), custom = wall.AddComponent<CustomCollider2D>();
            foreach (int half in new[] { 12, 4 })
                Physics.AddShape(composite, PhysicsShapeType2D.Edges, 0, Square(half).Append(Square(half)[0]).ToArray());
            Physics.AddShape(custom, PhysicsShapeType2D.Capsule, 0.25f, Units(-9, 20), Units(9, 20));
            Fitted<TerraceSolid>(wall);
            RequirePixels(50, 50, (x, y) => Math.Min(Math.Max(Box(x, y, 12, 12), -Box(x, y, 4, 4)), Box(x, y - 20, 9, 0) - 4));
        }

        public void A_capsule_walks_up_a_polygon_and_rides_it_with_no_garbage()
        {
            TerraceSolid ramp = NewRamp();
            ramp.bodyTag = 5;
            New<TerraceSolid>(-99, -8, 99, 8);
            GameObject hero = Holder(-20, 7.5f);
            hero.AddComponent<CapsuleCollider2D>().size = Units(9, 15);
            TerraceActor actor = Fitted<TerraceActor>(hero);
            Equal((Box3.Rect(-24, -15, 9, 15), true), (Main.simulation.Bounds(actor.id), actor.isGrounded));
            actor.climb = 1;
            actor.MovePixels(45, 0);
            Equal(((TerraceBody)ramp, 5, -0.71), (actor.floor, actor.floorTag, Math.Round(actor.floorNormal.x, 2)));
            (BodyId id, BodyId rampId) = (actor.id, ramp.id);
            ramp.transform.position += (Vector3)Units(10, 3);
            Player.Run(3);
            Equal((Box3.Rect(31, -48, 9, 15), rampId), (Main.simulation.Bounds(id), ramp.id));
            actor.enabled = false;
            actor.enabled = true;
            Equal(Box3.Rect(31, -48, 9, 15), Main.simulation.Bounds(actor.id));
            TerraceWorld world = Main;
            Equal(0, Garbage(() =>
            {
                ramp.MovePixels(1, 0);
                actor.Move(Units(0, -1));
                world.Step(0.02f);
            }));
        }

        public void An_outline_is_on_its_level_in_the_views_with_height()
        {
            foreach (View view in new[] { View.Layered, View.TopDown })
            {
                NewWorld(view);
                TerraceSolid ramp = NewRamp();
                Height2D height = ramp.gameObject.AddComponent<Height2D>();
                TerraceActor actor = New<TerraceActor>(-20, 16);
                Equal(Units(28), Travel());
                height.height = 1;
                Equal((Units(99), 1), (Travel(), height.height));
                Player.Unload(scripts => scripts);

                Vector2 Travel() => actor.Cast(Units(99), out _, out Vector2 moved) ? moved : Units(99);
            }
        }

        public void A_collider_that_is_disabled_destroyed_moved_or_resized_acts_as_in_Unity()
        {
            GameObject coin = Holder(20, 4), door = Holder(60, 4);
            Collider2D trigger = coin.AddComponent<CircleCollider2D>();
            trigger.isTrigger = true;
            BoxCollider2D plank = Samples.Props.Child(door.transform, "Plank", 60 / 16f, 4 / 16f).AddComponent<BoxCollider2D>();
            TerraceSensor sensor = Fitted<TerraceSensor>(coin);
            TerraceSolid solid = Fitted<TerraceSolid>(door);
            Listen(sensor, "coin");
            sensor.entered += _ => trigger.enabled = false;
            TerraceActor actor = New<TerraceActor>(0);
            float Reach()
            {
                actor.Teleport(Units(4, 4));
                Player.Run(1);
                actor.MovePixels(200, 0);
                return At(actor).x;
            }
            Equal((44, 44), (Reach(), Reach()));
            Listed("coin+ coin-", log);
            BodyId id = solid.id;
            plank.size = Units(4, 16);
            Equal(50, Reach());
            plank.transform.localPosition = Units(10);
            Equal(60, Reach());
            plank.gameObject.SetActive(false);
            byte[] open = Main.SaveSnapshot();
            Equal(200, Reach());
            plank.gameObject.SetActive(true);
            Main.RestoreSnapshot(open);
            Equal((60, 1), (Reach(), solid.collisionLayer.value));
            Object.DestroyImmediate(plank);
            Equal((200, id), (Reach(), solid.id));
        }

        public void A_hitbox_follows_a_mirrored_parent_and_a_restore_moves_no_transform_astray()
        {
            TerraceActor hero = New<TerraceActor>(0);
            var blade = hero.gameObject.AddComponent<BoxCollider2D>();
            (blade.isTrigger, blade.offset, blade.size) = (true, Units(10), Units(12, 4));
            TerraceSensor sword = Fitted<TerraceSensor>(hero.gameObject);
            byte[] saved = Main.SaveSnapshot();
            int Left() => Main.simulation.Bounds(sword.id).Min.X;
            Equal(8, Left());
            hero.transform.localScale = new Vector3(-1, 1, 1);
            hero.MovePixels(100, 0);
            Main.Sync();
            Equal(88, Left());
            Main.RestoreSnapshot(saved);
            Equal((8, (0, 0)), (Left(), At(hero)));
            Main.Sync();
            Equal((-12, (0, 0)), (Left(), At(hero)));
        }

        public void A_rollback_over_a_flip_plays_again_to_the_same_checksum()
        {
            GameObject hero = Holder(0, 0);
            hero.AddComponent<CapsuleCollider2D>().offset = Units(3);
            TerraceActor actor = Fitted<TerraceActor>(hero);
            byte[] saved = Main.SaveSnapshot();
            ulong Play()
            {
                foreach (int facing in new[] { 1, -1 })
                {
                    hero.transform.localScale = new Vector3(facing, 1, 1);
                    actor.MovePixels(5 * facing, 1);
                }
                Equal(new Vector3(0, 0.125f, 0), hero.transform.position);
                return Main.simulation.Checksum();
            }
            ulong first = Play();
            Main.RestoreSnapshot(saved);
            Equal(first, Play());
        }

        public void A_solid_that_was_a_box_and_an_outline_is_restored_as_either()
        {
            GameObject door = Holder(0, 0);
            door.AddComponent<BoxCollider2D>().size = Units(40, 8);
            TerraceSolid solid = Fitted<TerraceSolid>(door);
            var saves = new List<(float degrees, byte[] bytes, ulong checksum)>();
            foreach (float degrees in new[] { 0, 30, 45, 90 })
            {
                door.transform.localEulerAngles = new Vector3(0, 0, degrees);
                saves.Add((degrees, Main.SaveSnapshot(), Main.simulation.Checksum()));
            }
            foreach ((float degrees, byte[] bytes, ulong checksum) in saves)
            {
                door.transform.localEulerAngles = new Vector3(0, 0, degrees);
                Main.RestoreSnapshot(bytes);
                Player.Run(1);
                Equal((checksum, new Vector3(0, 0, 0), true), (Main.simulation.Checksum(), door.transform.position, solid.hasBody));
            }
        }

        public void A_platform_effector_makes_a_box_a_slope_or_a_line_one_way()
        {
            Func<GameObject, Collider2D>[] tops =
            {
                on => on.AddComponent<BoxCollider2D>(),
                on => on.AddComponent<CircleCollider2D>(),
                on =>
                {
                    EdgeCollider2D edge = on.AddComponent<EdgeCollider2D>();
                    edge.points = new[] { Units(-20, 8), Units(20, 8), Units(40, -12) };
                    return edge;
                },
            };
            foreach (Func<GameObject, Collider2D> add in tops)
            {
                GameObject ledge = Holder(4, 32);
                add(ledge).usedByEffector = true;
                PlatformEffector2D effector = ledge.AddComponent<PlatformEffector2D>();
                Fitted<TerraceSolid>(ledge);
                TerraceActor actor = New<TerraceActor>(0);
                actor.MovePixels(0, 60);
                actor.MovePixels(0, -60);
                Equal((0, 40), At(actor));
                effector.rotationalOffset = 180;
                Player.Run(1);
                Equal(false, actor.MovePixels(0, -60).blockedY);
                Player.Unload(scripts => scripts);
            }
        }

        public void A_stored_size_stands_and_the_editor_fits_a_new_component_to_its_colliders()
        {
            TerraceActor old = New<TerraceActor>(0, 0, 6, 10);
            old.gameObject.AddComponent<CircleCollider2D>();
            // Its collider agrees with its size, so there is nothing to warn of.
            New<TerraceSolid>(99, 0, 16, 16).gameObject.AddComponent<BoxCollider2D>();
            Player.Run(1);
            Equal(6, Main.simulation.Bounds(old.id).Size.X);
            Player.Send(old, "Reset");
            Player.Send(old, "OnValidate");
            Equal((16, true), (Main.simulation.Bounds(old.id).Size.X, old.usesColliders));
            Throws<InvalidOperationException>(() => old.size = new Vector2Int(2, 2), "usesColliders");
        }

        public void What_cannot_be_honoured_gives_one_warning_that_names_the_object_and_the_cure()
        {
            var cases = new (Action<GameObject> spoil, string cure)[]
            {
                (on => (on.GetComponent<TerraceSolid>().usesColliders, on.GetComponent<Collider2D>().offset) = (false, Units(4)),
                    "Turn on Uses Colliders"),
                (on => Object.DestroyImmediate(on.GetComponent<TerraceSolid>()), "Holder: Terrace's bodies pass through its BoxCollider2D"),
                (on =>
                {
                    Rigidbody2D rigid = on.AddComponent<Rigidbody2D>();
                    (rigid.bodyType, rigid.interpolation) = (RigidbodyType2D.Kinematic, RigidbodyInterpolation2D.Interpolate);
                }, "Interpolate to None"),
                (on => on.GetComponent<Collider2D>().isTrigger = true, "no Collider2D that is not a trigger"),
                (on => on.AddComponent<Rigidbody2D>(), "Make that Kinematic"),
                (on => on.AddComponent<SurfaceEffector2D>(), "Add a Terrace Surface"),
                (on => on.AddComponent<AreaEffector2D>(), "AreaEffector2D acts on no"),
                (on => on.GetComponent<Collider2D>().sharedMaterial = new PhysicsMaterial2D { bounciness = 1 }, "Set Bounce"),
                (on =>
                {
                    on.AddComponent<PlatformEffector2D>();
                    on.AddComponent<CircleCollider2D>();
                }, "a Terrace Solid of their own"),
                (on => New<TerraceSolid>(99).transform.localEulerAngles = new Vector3(0, 0, 30), "does not turn"),
                (on => New<TerracePushable>(0).gravity = 9, "inside a wall"),
                (on => NewTiles(NewTile(), (9, 9)).transform.localEulerAngles = new Vector3(0, 0, 90), "rotation to 0"),
                (on => NewTiles(NewTile()).GetComponent<Tilemap>().SetTile(new Vector3Int(0, 0, 1), NewTile()), "z = 0"),
                (on => NewTiles(NewTile()).gameObject.AddComponent<PlatformEffector2D>(), "role to Floor"),
                (on =>
                {
                    Tile tall = NewTile(Tile.ColliderType.Sprite);
                    Player.SetOutlines(tall.sprite, Square(12));
                    NewTiles(tall, (9, 9));
                }, "collides only in its cell"),
                (on => new GameObject("Ice").AddComponent<TerraceSurface>(), "Ice: a Terrace Surface needs"),
            };
            foreach ((Action<GameObject> spoil, string cure) in cases)
            {
                GameObject wall = Holder(0, 0);
                wall.AddComponent<BoxCollider2D>().usedByEffector = true;
                Fitted<TerraceSolid>(wall);
                spoil(wall);
                Player.Run(5);
                Logged(cure);
                Player.Unload(scripts => scripts);
            }
            TerraceSolid wheel = NewRamp();
            for (int frame = 0; frame < 120; frame++, Player.Run(1)) wheel.transform.localEulerAngles = new Vector3(0, 0, frame);
            Logged("Holder: TerraceSolid: its colliders keep turning");
        }

        static GameObject Holder(float x, float y)
        {
            var holder = new GameObject("Holder");
            holder.transform.position = Units(x, y);
            return holder;
        }

        static T Fitted<T>(GameObject on) where T : TerraceBoxBody
        {
            T body = on.AddComponent<T>();
            body.usesColliders = true;
            return body;
        }

        static TerraceSolid NewRamp()
        {
            GameObject ramp = Holder(0, 0);
            ramp.AddComponent<PolygonCollider2D>().SetPath(0, Ramp);
            return Fitted<TerraceSolid>(ramp);
        }

        static Vector2[] Square(int half) =>
            new[] { Units(-half, -half), Units(half, -half), Units(half, half), Units(-half, half) };

        // The distance from a centred box, which is negative inside it.
        static double Box(double x, double y, double halfWidth, double halfHeight)
        {
            (x, y) = (Math.Abs(x) - halfWidth, Math.Abs(y) - halfHeight);
            return x > 0 && y > 0 ? Math.Sqrt(x * x + y * y) : Math.Max(x, y);
        }

        // Each pixel near a point is solid if its centre is inside, unless that is within a tenth of a pixel of the edge.
        static void RequirePixels(double centreX, double centreY, Func<double, double, double> outside)
        {
            World world = Main.simulation;
            for (int y = (int)centreY - 32; y < centreY + 32; y++)
                for (int x = (int)centreX - 24; x < centreX + 24; x++)
                {
                    double distance = outside(x + 0.5 - centreX, y + 0.5 - centreY);
                    if (Math.Abs(distance) > 0.1) Equal((x, y, distance < 0), (x, y, world.AnyAt(new Vec3(x, -1 - y))));
                }
        }
    }
}
