using System.Linq;

namespace Terrace.Tests
{
    public sealed class NavigationTests : WorldFixture
    {
        readonly Route route = new Route();
        readonly GridId grid;
        readonly BodyId hero;

        public NavigationTests() : base(View.Layered) =>
            (grid, hero) = (world.AddGrid(default, new Vec3(16, 16, 16), new Vec3(8, 4, 1)), Actor(0));

        public void A_straight_path_is_as_long_as_the_line_and_a_partial_one_says_why()
        {
            True(world.FindPath(grid, hero, new Vec3(64, 48), route, new PathOptions { Straight = true }));
            Equal((80, Shortfall.None), (route.Cost, route.Shortfall));
            Solid(32, -99, 16, 999);
            True(world.FindPath(grid, hero, new Vec3(64, 0), route, new PathOptions { Nearest = true }));
            Equal(Shortfall.CutOff, route.Shortfall);
            Throws<TerraceException>(() => world.FindPath(grid, hero, default, route, new PathOptions { Within = -1 }), "within");
        }

        public void A_forbidden_tag_counts_only_in_its_table()
        {
            world.Settings(world.AddSensor(Box3.Rect(32, -99, 16, 999))).Tag = 4;
            world.SetPathCost(2, 4, float.PositiveInfinity);
            Equal((1, float.PositiveInfinity), (world.PathCost(0, 4), world.PathCost(2, 4)));
            Listed("True False", new uint[] { 0, 2 }.Select(table =>
                world.FindPath(grid, hero, new Vec3(64, 0), route, new PathOptions { Costs = table })));
        }

        public void A_link_or_a_ledge_leads_past_a_wall()
        {
            world.Settings(Solid(32, -99, 16, 999)).Tag = 4;
            var (from, to) = (new Vec3(16, 0), new Vec3(64, 0));
            world.SetLink(3, new PathLink(to, from, 10, bothWays: true));
            True(world.FindPath(grid, hero, to, route));
            Equal((26, Progress.AtLink), (route.Cost, world.FollowPath(hero, route, 99)));
            Equal((true, 3u), (world.TryLinkBetween(hero, from, to, out uint key), key));
            True(world.TryGetLink(3, out PathLink link));
            Equal((to, from, 10, true, Filter.AllLayers), (link.From, link.To, link.Cost, link.BothWays, link.Mask));
            world.RemoveLink(3);
            Equal(false, world.TryGetLink(3, out _));
            Equal(false, world.FindPath(grid, hero, to, route));
            world.SetLedge(4, Dir.PosX);
            world.Move(hero, 99, 0);
            Equal((Dir.PosX, true, 48), (world.Ledge(4), world.TryHop(hero, Dir.PosX), X(hero)));
        }

        public void A_field_steers_each_body_by_its_own_distance_and_makes_no_garbage()
        {
            BodyId[] bodies = { hero, Actor(32) };
            var (distances, results) = (new float[] { 2, 5 }, new Progress[2]);
            True(world.FindField(1, grid, hero, new Vec3(112, 0)));
            True(world.FieldStep(1, hero).Exists && world.FieldStep(1, hero).Point.X > 0);
            world.Steer(1, bodies, distances, results);
            Equal(("2 37", Progress.Moving), (Xs(bodies), results[1]));
            Equal(0, Garbage(() => world.Steer(1, bodies, distances)));
            world.RemoveField(1);
            Throws<TerraceException>(() => world.Steer(1, bodies, distances), "field");
        }
    }
}
