using System;
using System.Collections.Generic;
using System.Linq;

namespace Terrace.Tests
{
    /// <summary>The rules' own cases with height, through C#.</summary>
    public sealed class HeightTests : WorldFixture
    {
        static readonly Vec3 Cell = new Vec3(16, 16, 16);
        static readonly Filter Scenery = Kinds.Blockers | Kinds.OneWays;

        readonly List<Place> places = new List<Place>();
        readonly Route route = new Route();

        public HeightTests() : base(View.TopDown) { }

        public void A_body_changes_level_as_its_centre_crosses_the_midline()
        {
            foreach ((int turn, string levels) in new[] { (44, ""), (43, "(0, 1) (1, 0)"), (40, "(0, 1) (1, 0)") })
            {
                Restart(View.Layered);
                world.AddStairs(Box3.Rect(0, 32, 16, 32), Dir.NegY, 0, 1);
                BodyId actor = Actor(4, 70);
                world.Move(actor, 0, turn - 70);
                Equal(turn < 44 ? 1 : 0, world.Level(actor));
                world.Move(actor, 0, 70 - turn);
                Listed(levels, Events().Select(e => (e.FromLevel, e.ToLevel)));
            }
        }

        public void A_body_walks_in_behind_a_plateau_and_is_hidden()
        {
            Restart(View.Layered);
            BodyId plateau = OneWay(world.AddSolid(Box(0, 0, 16, 64, 64, 1)), Dir.PosZ), actor = Actor(8, -20);
            Solid(0, 32, 64, 64);
            world.Move(actor, 0, 99);
            var hiding = new List<Found>();
            world.Occluders(actor, hiding, Scenery);
            Equal((24, plateau), (Y(actor), hiding.Single().Body));
            Equal(0, world.Occluders(actor, hiding, Scenery, new PixelRect(-50, -50, 8, 8)));
            world.Pick(40, 10, places, Scenery);
            Listed("(1, True) (0, False)", places.Select(place => (place.Level, place.IsVisible)));
        }

        public void A_level_is_refused_where_it_is_taken_and_a_drop_finds_the_floor()
        {
            Restart(View.Layered);
            world.LevelHeight = 10;
            BodyId actor = Actor(0);
            world.AddSolid(Box(0, 0, 10, 8, 8, 1));
            OneWay(world.AddSolid(Box(0, 0, 20, 8, 8, 1)), Dir.PosZ);
            Equal((false, true, 50),
                (world.TrySetLevel(actor, 1), world.TrySetLevel(actor, 5), world.Position(actor).Z));
            Equal((true, 2, 10), (world.TryDrop(actor), world.Level(actor), world.LevelHeight));
        }

        public void A_hollow_admits_a_body_of_its_own_height()
        {
            GridId grid = world.AddGrid(default, Cell, new Vec3(3, 4, 3));
            ColumnSpace[] hollow = { ColumnSpace.Solid, ColumnSpace.None, ColumnSpace.Solid };
            world.SetColumn(grid, 0, 1, hollow);
            world.SetColumn(grid, 1, 1, new[] { ColumnSpace.Solid });
            var column = new List<ColumnSpace>();
            True(world.Column(grid, 0, 1, column) == 3 && column.SequenceEqual(hollow));
            Equal(-16, world.Move(world.AddActor(Box(16, 16, 16, 16, 16, 16)), -16, 0).Moved.X);
            Equal(0, world.Move(world.AddActor(Box(16, 16, 16, 16, 16, 17)), -16, 0).Moved.X);
            ShapeId water = world.AddFullShape(Role.Sensor, 2);
            world.SetColumn(grid, 2, 2,
                new[] { ColumnSpace.Ramp(Dir.NegY), ColumnSpace.Ladder, ColumnSpace.Of(water) });
            world.Column(grid, 2, 2, column);
            Equal((Dir.NegY, ColumnSpace.Ladder, (ShapeId?)water), (column[0].Rises, column[1], column[2].Shape));
        }

        public void A_bridge_is_drawn_between_those_under_it_and_on_it()
        {
            BodyId deck = world.AddSolid(Box(32, 0, 28, 16, 64, 4)), above = world.AddActor(Box(36, 20, 32, 8, 8, 16));
            BodyId below = world.AddActor(Box(4, 24, 0, 8, 8, 16));
            world.Move(below, 32, 0);
            Equal(0, Sorted(out int[] order, null, new[] { above, deck, below }.Select(world.Bounds).ToArray()));
            Listed("2 1 0", order);
            Equal(20, world.Move(world.AddActor(Box(4, 24, 0, 8, 8, 29)), 64, 0).Moved.X);
        }

        public void A_wall_comes_before_the_body_in_front_and_a_cycle_is_reported()
        {
            Sorted(out int[] order, null, Box(0, 32, 0, 8, 8, 32), Box(0, 0, 0, 32, 32, 16));
            Listed("1 0", order);
            var cycles = new List<Cycle>();
            Equal(1, Sorted(out order, cycles, Box(0, 0, 24, 32, 8, 8), Box(0, 12, 0, 8, 8, 40),
                Box(0, 24, 0, 32, 8, 8), Box(16, 0, 12, 16, 40, 8)));
            True(Array.IndexOf(order, cycles[0].Behind) > Array.IndexOf(order, cycles[0].Before));
        }

        public void A_point_of_the_screen_means_several_places()
        {
            BodyId block = world.AddSolid(Box(0, 32, 0, 32, 32, 32));
            world.Pick(5, 10, places, Scenery);
            Listed($"{(block, new Vec3(5, 42, 32), true, true)} {(world.Ground, new Vec3(5, 10, 0), false, true)}",
                places.Select(place => (place.Body, place.Point, place.IsVisible, place.IsStandable)));
            foreach (int y in new[] { 32, 40 })
                Equal((1, Dir.PosY), (world.Pick(5, y, places, Scenery), places[0].Face));
        }

        public void A_shadow_is_cut_at_a_ledge()
        {
            BodyId ledge = world.AddSolid(Box(16, 0, 0, 32, 32, 16)), actor = world.AddActor(Box(12, 0, 40, 8, 8, 8));
            var pieces = new List<ShadowPiece>();
            world.Shadow(actor, pieces);
            Listed($"{(Box(16, 0, 16, 4, 8, 0), 24, -16)} {(Box(12, 0, 0, 4, 8, 0), 40, 0)}",
                pieces.Select(piece => (piece.Bounds, piece.Distance, piece.Screen.Y)));
            Floor floor = world.FloorBelow(actor);
            Equal((ledge, 16, 1, 24), (floor.Body, floor.Top, floor.Level, floor.Distance));
            True(world.Move(actor, 0, 0, -99).BlockedZ);
        }

        public void A_path_heeds_the_size_of_the_body()
        {
            GridId grid = world.AddGrid(default, Cell, new Vec3(3, 3, 4));
            world.FillCells(grid, Box(1, 0, 0, 1, 1, 4), ShapeId.Full);
            world.FillCells(grid, Box(1, 2, 0, 1, 1, 4), ShapeId.Full);
            world.AddSolid(Box(16, 16, 24, 16, 16, 8));
            Listed("True False False", new[] { (16, 24), (16, 25), (17, 24) }
                .Select(size => world.FindPath(grid, world.AddActor(Box(0, 16, 0, 16, size.Item1, size.Item2)),
                    new Vec3(32, 16), route)));
        }

        public void A_drop_leads_there_and_not_back()
        {
            GridId grid = world.AddGrid(default, Cell, new Vec3(5, 1, 4));
            world.SetColumn(grid, 1, 0, new[] { ColumnSpace.Ladder, ColumnSpace.Ladder });
            world.FillCells(grid, Box(2, 0, 0, 2, 1, 2), ShapeId.Full);
            BodyId actor = world.AddActor(new Box3(default, Cell));
            world.Settings(actor).MaxDrop = 32;
            True(world.FindPath(grid, actor, new Vec3(64, 0), route));
            Equal(96, route.Cost);
            int frames = 0;
            while (world.FollowPath(actor, route, 1.5f) == Progress.Moving) True(++frames < 200);
            Equal(new Vec3(64, 0), world.Position(actor));
            Equal((false, true, Progress.Blocked),
                (world.FindPath(grid, actor, default, route), route.IsEmpty, world.FollowPath(actor, route, 1)));
        }

        public void Goals_on_a_deck_and_under_it_have_different_paths()
        {
            Restart(View.Layered);
            GridId grid = world.AddGrid(default, Cell, new Vec3(5, 8, 2));
            world.FillCells(grid, Box(2, 3, 1, 1, 5, 1), world.AddFullShape(Role.OneWay));
            world.AddStairs(Box3.Rect(32, 16, 16, 32), Dir.PosY, 0, 1);
            BodyId actor = Actor(0, 64, 16, 16);
            var fourWay = new PathOptions { FourWay = true };
            Equal((true, 32.0), (world.FindPath(grid, actor, new Vec3(32, 64, 0), route, fourWay), route.Cost));
            Equal((true, 176.0), (world.FindPath(grid, actor, new Vec3(32, 64, 16), route, fourWay), route.Cost));
            Equal(ErrorKind.OverBudget, Throws<TerraceException>(() =>
                world.FindPath(grid, actor, new Vec3(32, 112, 16), route, new PathOptions { Budget = 2 })).Kind);
        }

        public void A_long_path_outgrows_every_buffer()
        {
            GridId grid = world.AddGrid(default, Cell, new Vec3(1000, 1, 1));
            BodyId actor = world.AddActor(new Box3(default, Cell));
            var points = new List<Vec3>();
            Equal(1000, world.FindPath(grid, actor, new Vec3(999 * 16, 0), points));
            world.FindPath(grid, actor, new Vec3(999 * 16, 0), route);
            world.FollowPath(actor, route, 40);
            var copy = new Route();
            copy.CopyFrom(route);
            True(copy.Points.ToArray().SequenceEqual(points) && copy.Next == 3);
        }

        int Sorted(out int[] order, List<Cycle> cycles, params Box3[] boxes) =>
            world.SortSprites(boxes.Select(box => new SpriteBox(box, world.ScreenRect(box))).ToArray(),
                order = new int[boxes.Length], cycles);
    }
}
