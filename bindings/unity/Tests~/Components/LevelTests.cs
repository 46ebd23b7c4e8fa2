using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Tilemaps;

namespace Terrace.Tests
{
    /// <summary>Tilemaps and height.</summary>
    public sealed class LevelTests : SceneFixture
    {
        public void Tiles_block_where_they_are_drawn_and_a_hit_names_its_tile()
        {
            TerraceTilemap tiles = NewTiles(NewTile(), (-2, -3), (4, 1));
            tiles.transform.parent.position = Units(3, 5);
            tiles.bodyTag = 9;
            TerraceActor actor = New<TerraceActor>(-29);
            actor.hitY += hit => log.Add($"{hit.tile.Value.x},{hit.tile.Value.y} {hit.tag} {hit.other == tiles}");
            actor.MovePixels(0, -99);
            Equal(((-29, -27), "-2,-3 9 True"), (At(actor), log.Single()));
            tiles.transform.position += (Vector3)Units(2, 6);
            Player.Run(1);
            Equal((-27, -21), At(actor));
            Player.Send(tiles, "OnDrawGizmosSelected");
            Equal(2, Player.Drawn.Count);
        }

        public void A_physics_shape_is_flipped_and_turned_with_its_tile()
        {
            Tile tile = NewTile(Tile.ColliderType.Sprite);
            Player.SetOutlines(tile.sprite, new[] { Units(-8, 8), Units(-4, 8), Units(-4, 0), Units(-8, 0) });
            TerraceTilemap tiles = NewTiles(tile, (0, -1));
            var boxes = new List<Box3>();
            foreach ((Matrix4x4 matrix, Box3 expected) in new[]
            {
                (new Matrix4x4 { m00 = 1, m11 = 1 }, Box3.Rect(0, 0, 4, 8)),
                    (new Matrix4x4 { m00 = -1, m11 = 1 }, Box3.Rect(12, 0, 4, 8)),
                (new Matrix4x4 { m00 = 1, m11 = -1 }, Box3.Rect(0, 8, 4, 8)),
                    (new Matrix4x4 { m00 = -1, m11 = -1 }, Box3.Rect(12, 8, 4, 8)),
                (new Matrix4x4 { m01 = -1, m10 = -1 }, Box3.Rect(0, 0, 8, 4)),
                    (new Matrix4x4 { m01 = 1, m10 = -1 }, Box3.Rect(8, 0, 8, 4)),
                (new Matrix4x4 { m01 = -1, m10 = 1 }, Box3.Rect(0, 12, 8, 4)),
                    (new Matrix4x4 { m01 = 1, m10 = 1 }, Box3.Rect(8, 12, 8, 4)),
                (new Matrix4x4 { m00 = 1, m11 = 1, m03 = -0.125f, m13 = 0.25f }, Box3.Rect(0, 0, 2, 4)),
            })
            {
                tiles.GetComponent<Tilemap>().SetTransformMatrix(new Vector3Int(0, -1, 0), matrix);
                tiles.Rebake();
                Main.simulation.ShapeBoxes(Main.simulation.Cell((GridId)tiles.id, default), boxes);
                Equal(expected, boxes.Single());
            }
            tiles.fullCells = true;
            Equal(ShapeId.Full, Main.simulation.Cell((GridId)tiles.id, default));
        }

        public void An_outline_inside_another_is_a_hole_and_one_beside_it_is_a_part()
        {
            Tile tile = NewTile(Tile.ColliderType.Sprite);
            Player.SetOutlines(tile.sprite, Square(-7, -7, 8), Square(-5, -5, 3), Square(4, 3, 2));
            NewTiles(tile, (0, 0));
            for (int y = 0; y < 16; y++)
                for (int x = 0; x < 16; x++)
                    Equal(In(x, y, 1, 1, 8) && !In(x, y, 3, 3, 3) || In(x, y, 12, 11, 2),
                        Main.simulation.AnyAt(Main.ToPixel(Units(x, y))));

            static Vector2[] Square(int x, int y, int side) =>
                new[] { Units(x, y), Units(x + side, y), Units(x + side, y + side), Units(x, y + side) };
            static bool In(int x, int y, int left, int bottom, int side) =>
                x >= left && x < left + side && y >= bottom && y < bottom + side;
        }

        public void A_slope_is_a_staircase_of_single_pixels_at_any_scale()
        {
            Tile tile = NewTile(Tile.ColliderType.Sprite, 100);
            Player.SetOutlines(tile.sprite,
                new[] { new Vector2(-0.08f, -0.08f), new Vector2(0.08f, 0.08f), new Vector2(0.08f, -0.08f) });
            TerraceTilemap tiles = NewTiles(tile, (0, 0));
            tiles.transform.parent.GetComponent<Grid>().cellSize = new Vector2(0.16f, 0.16f);
            var boxes = new List<Box3>();
            Main.simulation.ShapeBoxes(Main.simulation.Cell((GridId)tiles.id, default), boxes);
            Listed(string.Join(" ", Enumerable.Range(0, 16).Select(x => Box3.Rect(x, 15 - x, 1, x + 1))),
                boxes.OrderBy(box => box.Min.X));
        }

        public void The_grid_follows_tiles_set_anywhere_and_a_restore_takes_them_back()
        {
            Tile tile = NewTile();
            TerraceTilemap tiles = NewTiles(tile);
            Tilemap tilemap = tiles.GetComponent<Tilemap>();
            var random = new System.Random(1);
            var painted = new HashSet<(int x, int y)>();
            Paint(20, 4);
            (byte[] saved, var paintedThen) = (Main.SaveSnapshot(), painted.ToList());
            Paint(200, 40);
            Main.RestoreSnapshot(saved);
            painted = new HashSet<(int x, int y)>(paintedThen);
            Paint(100, 30);
            tilemap.ClearAllTiles();
            painted.Clear();
            tiles.Rebake();
            Paint(1, 2);

            void Paint(int strokes, int reach)
            {
                for (int i = 0; i < strokes; i++)
                {
                    (int x, int y) cell = (random.Next(-reach, reach), random.Next(-reach, reach));
                    if (!painted.Add(cell)) painted.Remove(cell);
                    tilemap.SetTile(new Vector3Int(cell.x, cell.y, 0), painted.Contains(cell) ? tile : null);
                }
                Player.Run(1);
                for (int y = -40; y < 40; y++)
                    for (int x = -40; x < 40; x++)
                        Equal(painted.Contains((x, y)),
                            Main.simulation.AnyAt(Main.ToPixel(new Vector2(x + 0.5f, y + 0.5f))));
                Equal(new Vector3(0, 0, 0), tiles.transform.position);
            }
        }

        public void Roles_make_one_ways_sensors_and_ladders_and_a_side_world_keeps_its_sorting()
        {
            TerraceTilemap ledge = NewTiles(NewTile(), (0, 1)), water = NewTiles(NewTile(), (2, 2)),
                ladder = NewTiles(NewTile(), (4, 2));
            NewTiles(NewTile(Tile.ColliderType.None), (1, 2));
            (ledge.role, water.role, ladder.role, water.bodyTag) = (TileRole.Floor, TileRole.Sensor, TileRole.Ladder,
                2);
            water.entered += contact => log.Add($"{contact.tag}");
            TerraceActor actor = New<TerraceActor>(0);
            actor.MovePixels(0, 40);
            actor.MovePixels(0, -40);
            actor.MovePixels(66, 0);
            Equal(((66, 32), true, "2", 0), (At(actor), actor.isGrounded, log.Single(), Order(ladder)));
        }

        public void A_grid_that_does_not_fit_the_pixels_is_refused_with_the_cure()
        {
            NewWorld();
            var spoilers = new (Action<Grid>, string)[]
            {
                (grid => grid.cellSize = new Vector2(0.3f, 0.3f), "Pixels Per Unit"),
                    (grid => grid.cellGap = new Vector2(1, 0), "no gap"),
                (grid => grid.cellLayout = GridLayout.CellLayout.Hexagon, "rectangular"),
                    (grid => grid.transform.localScale = new Vector2(2, 2), "scale"),
                (grid => grid.cellSwizzle = GridLayout.CellSwizzle.XZY, "swizzle"),
                (grid => grid.transform.GetChild(0).GetComponent<Tilemap>().orientation = Tilemap.Orientation.XZ,
                    "orientation"),
            };
            foreach ((Action<Grid> spoil, string cure) in spoilers)
            {
                TerraceTilemap tiles = NewTiles(NewTile(), (0, 0));
                spoil(tiles.transform.parent.GetComponent<Grid>());
                Player.Run(2);
                Logged(cure);
            }
        }

        public void With_no_world_in_the_scene_height_alone_sets_collision_and_sorting()
        {
            TerraceTilemap deck = NewTiles(NewTile(Tile.ColliderType.None), (1, 0)), rail = NewTiles(NewTile(), (2, 0));
            (deck.level, deck.role, rail.level, rail.orderInLevel) = (1, TileRole.Floor, 1, 2);
            Height2D height = Raised(New<TerraceActor>(0), out TerraceActor actor);
            height.heightChanged += (from, to) => log.Add($"{from}>{to}@{Order(actor)}");
            actor.gameObject.AddComponent<TerraceSensor>();
            Equal((false, 9, 16, 26), (actor.MovePixels(36, 0).blockedX, Order(actor), Order(deck), Order(rail)));
            Equal((false, 0), (height.TrySetHeight(1), height.height));
            Throws<InvalidOperationException>(() => height.height = 1, "taken");
            Throws<TerraceException>(() => height.height = 5000);
            actor.MovePixels(-36, 0);
            height.height = 1;
            Equal((true, (24, 0)), (actor.MovePixels(36, 0).blockedX, At(actor)));
            var places = new List<Place>();
            Main.Pick(new Vector2(1.5f, 0.5f), places);
            Listed("1 0", places.Select(place => place.Level));
            Player.Inspect(height, "m_Height", 40);
            Equal((true, 1), (actor.TryDrop(), height.height));
            Listed("0>1@25 1>40@649 40>1@25", log);
        }

        public void A_height_on_a_baked_Tilemap_sets_its_level()
        {
            TerraceTilemap deck = NewTiles(NewTile(), (0, 0));
            deck.role = TileRole.Floor;
            Height2D height = deck.gameObject.AddComponent<Height2D>();
            Player.Run(1);
            height.height = 2;
            Player.Run(1);
            Equal((2, 2, 32), (deck.level, Main.simulation.Level(deck.id), Order(deck)));
        }

        public void Stairs_change_the_height_before_a_handler_sees_it()
        {
            NewWorld(View.Layered);
            TerraceStairs stairs = New<TerraceStairs>(0, 16, 16, 32);
            Height2D height = Raised(New<TerraceActor>(4), out TerraceActor actor);
            height.heightChanged += (_, to) => log.Add($"{to}{height.height}");
            actor.MovePixels(0, 60);
            (stairs.rises, stairs.lowerLevel, stairs.upperLevel) = (Side.Down, 1, 3);
            actor.MovePixels(0, -60);
            Listed("11 33", log);
        }

        public void Height_sorts_children_and_groups_but_not_other_heights_and_works_in_edit_mode()
        {
            Player.Stop();
            NewWorld(View.Layered);
            Height2D height = Raised(New<TerraceActor>(0), out TerraceActor actor);
            SpriteRenderer hat = Child(actor), group = Child(actor), grouped = Child(group), kite = Child(actor);
            group.gameObject.AddComponent<SortingGroup>();
            kite.gameObject.AddComponent<Height2D>();
            Player.Inspect(height, "m_Height", -2);
            Equal((-23, -23, -23, 0, 0), (Order(actor), Order(hat), group.GetComponent<SortingGroup>().sortingOrder,
                Order(grouped), Order(kite)));
            (height.upright, height.orderInLevel) = (false, 7);
            TerraceTilemap walls = NewTiles(NewTile());
            Player.Inspect(walls, "m_Level", 3);
            Equal((-25, 56), (Order(hat), Order(walls)));
            Player.Inspect(height, "m_Height", 5000);
            Equal(8 * 2 * 2047 + 7, Order(hat));
        }

        public void In_a_top_down_world_a_body_falls_on_to_tiles_and_its_sprite_is_lifted()
        {
            NewWorld(View.TopDown);
            TerraceTilemap deck = NewTiles(NewTile(), (0, 2));
            (deck.level, deck.role) = (2, TileRole.Floor);
            NewTiles(NewTile(), (1, 1));
            Height2D height = Raised(New<TerraceActor>(4, 4), out TerraceActor actor);
            (height.height, height.lifted, actor.gravity) = (3, Child(actor).transform, 40);
            actor.hitZ += hit => log.Add($"{hit.side}");
            foreach (int level in new[] { 2, 1, 0 })
            {
                Player.Run(30);
                Equal((level, (float)level, 16 * level + 9),
                    (height.height, height.lifted.localPosition.y, Order(actor)));
                actor.MovePixels(16, 0);
            }
            actor.Teleport(Units(24, 8));
            Equal((false, true), (actor.TryUnstick(0), height.TrySetHeight(1)));
            Equal((false, true, "Below"),
                (height.TrySetHeight(0), actor.Move(Vector2.zero, -1).blockedZ, log.Single()));
            actor.velocityZ = 10;
            Player.Run(10);
            True(height.lifted.localPosition.y > 1.5f && At(actor) == (20, 4));
        }

        public void A_click_on_a_block_or_along_a_floor_gives_a_path_to_the_middle_of_its_cell()
        {
            var route = new Route();
            NewWorld(View.TopDown);
            // A block one level high that stands on the cell (3, 0), so its top is painted at (3, 1).
            TerraceTilemap blocks = NewTiles(NewTile(), (3, 1), (-1, -1));
            Height2D height = Raised(New<TerraceActor>(4, 4), out TerraceActor actor);
            Equal(false, actor.FindPath(blocks, new Vector2(3.1f, 1.9f), route));
            actor.climb = 16;
            True(actor.FindPath(blocks, new Vector2(3.1f, 1.9f), route));
            Equal((Progress.Arrived, (52, 4), 1), (actor.Follow(route, 99), At(actor), height.height));

            Player.Unload(scripts => scripts);
            TerraceTilemap floor = NewTiles(NewTile(), (0, -1), (1, -1), (2, -1), (0, 3));
            actor = New<TerraceActor>(0);
            True(actor.FindPath(floor, new Vector2(2.9f, 0.9f), route));
            Equal((Progress.Arrived, (36, 0)), (actor.Follow(route, 99), At(actor)));
        }

        static Height2D Raised(TerraceActor made, out TerraceActor actor)
        {
            actor = made;
            actor.gameObject.AddComponent<SpriteRenderer>();
            return actor.gameObject.AddComponent<Height2D>();
        }

        static SpriteRenderer Child(Component parent) =>
            Samples.Props.Child(parent, "Child").AddComponent<SpriteRenderer>();
    }
}
