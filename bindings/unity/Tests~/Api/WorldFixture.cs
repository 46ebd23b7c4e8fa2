using System.Collections.Generic;
using System.Linq;

namespace Terrace.Tests
{
    /// <summary>A world, and short ways to fill and read it.</summary>
    public abstract class WorldFixture : Fixture
    {
        protected World world;

        protected WorldFixture(View view = View.Side) => world = new World(view);

        public override void Dispose() => world.Dispose();

        protected void Restart(View view = View.Side)
        {
            world.Dispose();
            world = new World(view);
        }

        protected static Box3 Box(int x, int y, int z, int width, int depth, int height) =>
            new Box3(new Vec3(x, y, z), new Vec3(width, depth, height));

        protected BodyId Actor(int x, int y = 0, int width = 8, int height = 8) =>
            world.AddActor(Box3.Rect(x, y, width, height));
        protected BodyId Solid(int x, int y, int width, int height) => world.AddSolid(Box3.Rect(x, y, width, height));
        protected BodyId Crate(int x, int y = 0, int width = 8, int height = 8) =>
            world.AddPushable(Box3.Rect(x, y, width, height));

        protected BodyId OneWay(BodyId solid, Dir face = Dir.NegY)
        {
            world.Settings(solid).OneWay = face;
            return solid;
        }

        protected BodyId Strong(BodyId body, int strength)
        {
            world.Settings(body).PushStrength = strength;
            return body;
        }

        protected int X(BodyId id) => world.Position(id).X;
        protected int Y(BodyId id) => world.Position(id).Y;
        protected string Xs(params BodyId[] ids) => string.Join(" ", ids.Select(X));

        protected List<WorldEvent> Events()
        {
            var events = new List<WorldEvent>();
            while (world.TryTakeEvent(out WorldEvent taken)) events.Add(taken);
            return events;
        }
    }
}
