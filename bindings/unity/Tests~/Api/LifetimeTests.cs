using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;

namespace Terrace.Tests
{
    /// <summary>Errors, events, copies, disposal and garbage.</summary>
    public sealed class LifetimeTests : WorldFixture
    {
        public void An_exception_carries_the_message_of_the_library_and_changes_nothing()
        {
            BodyId actor = Actor(0), gone = Actor(0);
            world.Remove(gone);
            ulong before = world.Checksum();
            Equal(ErrorKind.StaleId,
                Throws<TerraceException>(() => world.Move(gone, 1, 0), gone.Value.ToString()).Kind);
            Equal(ErrorKind.InvalidArgument,
                Throws<TerraceException>(() => world.Move(actor, 1, float.NaN), "dy").Kind);
            Equal(ErrorKind.Limit,
                Throws<TerraceException>(() => world.Settings(actor).Climb = Limits.Assist + 1, "CLIMB").Kind);
            Equal(ErrorKind.WrongKind, Throws<TerraceException>(() => world.CellSize((GridId)actor)).Kind);
            Equal(ErrorKind.BadSnapshot, Throws<TerraceException>(() => world.RestoreSnapshot(new byte[40])).Kind);
            Throws<TerraceException>(() => world.TrySetLevel(actor, 1), "layered");
            Throws<TerraceException>(() => new World((View)9), "view");
            Throws<ArgumentNullException>(() => world.Bodies(null));
            Equal(before, world.Checksum());
        }

        public void Spans_of_the_wrong_length_never_reach_the_library()
        {
            BodyId[] ids = { Actor(0), Actor(0) };
            Throws<TerraceException>(() => world.MoveMany(ids, new FloatVec3[1]), "amounts");
            Throws<TerraceException>(() => world.MoveMany(ids, new FloatVec3[2], new MoveResult[1]), "results");
            Throws<TerraceException>(() => world.Positions(ids, new Vec3[1]), "positions");
            Throws<TerraceException>(() => world.SortSprites(new SpriteBox[2], new int[1]), "order");
            world.MoveMany(default, default);
        }

        public void Every_member_throws_after_dispose()
        {
            BodyId actor = Actor(0);
            Settings settings = world.Settings(actor);
            using var other = new World();
            using var files = new FileSet();
            world.Dispose();
            world.Dispose();
            True(world.IsDisposed);
            Throws<ObjectDisposedException>(() => settings.Climb = 1);
            Throws<ObjectDisposedException>(() => other.CopyFrom(world));
            // Reflection cannot pass a span.
            var bySpan = new Dictionary<string, Action>
            {
                ["RestoreSnapshot"] = () => world.RestoreSnapshot(default), ["Positions"] = () =>
                    world.Positions(default, default),
                ["MoveMany"] = () => world.MoveMany(default, default), ["FirstFree"] = () =>
                    world.FirstFree(actor, default),
                ["TakeEvents"] = () => world.TakeEvents(default), ["SetCells"] = () =>
                    world.SetCells(default, default, default),
                ["SetColumn"] = () => world.SetColumn(default, 0, 0, default), ["AddShape"] = () =>
                    world.AddShape(default),
                ["SortSprites"] = () => world.SortSprites(default, default),
                ["MoveLineMany"] = () => world.MoveLineMany(default, default),
                ["Steer"] = () => world.Steer(0, default, default),
                ["MoveAndSlide"] = () => world.MoveAndSlide(actor, default, 1, false),
                ["Cast"] = () => world.Cast(default, new List<CastHit>()),
            };
            foreach (MethodInfo method in typeof(World).GetMethods(
                BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly))
            {
                if (method.Name is "Dispose" or "get_IsDisposed" || method.Name.StartsWith("add_")
                    || method.Name.StartsWith("remove_"))
                    continue;
                if (bySpan.TryGetValue(method.Name, out Action call)) Throws<ObjectDisposedException>(call);
                else True(Throws<TargetInvocationException>(() => method.Invoke(world,
                    method.GetParameters().Select(Argument).ToArray())).InnerException is ObjectDisposedException);
            }

            object Argument(ParameterInfo parameter) => parameter.ParameterType switch
            {
                Type type when type == typeof(World) => other,
                Type type when type == typeof(FileSet) => files,
                Type type when type == typeof(Route) => new Route(),
                _ => null,
            };
        }

        public void Copies_and_snapshots_bring_back_the_ids_too()
        {
            BodyId actor = Actor(0);
            byte[] buffer = null;
            int length = world.SaveSnapshot(ref buffer);
            using World copy = world.Clone();
            BodyId next = Actor(9);
            world.Move(actor, 5, 0);
            world.RestoreSnapshot(buffer.AsSpan(0, length));
            Equal((0, false, next), (X(actor), world.Contains(next), Actor(9)));
            world.CopyFrom(copy);
            Equal((false, copy.Checksum()), (world.Contains(next), world.Checksum()));
        }

        public void Events_are_raised_in_order_and_handlers_may_cause_more()
        {
            Restart(View.Layered);
            BodyId actor = Actor(0), sensor = world.AddSensor(Box3.Rect(10, 0, 8, 8)), crusher = Solid(-8, 0, 8, 8);
            world.AddSolid(Box(20, 0, 16, 8, 8, 1));
            world.Settings(sensor).Tag = 4;
            var log = new List<string>();
            world.Entered += e =>
            {
                world.TrySetLevel(e.Body, 1);
                world.DispatchEvents();
                log.Add($"enter{e.Tag}");
            };
            world.Exited += _ => log.Add("exit");
            world.LevelChanged += e => log.Add($"level{e.ToLevel}");
            world.Squished += _ => log.Add("squish");
            world.Move(actor, 4, 0);
            Equal((1, 0), (world.EventCount, world.TakeEvents(default)));
            world.DispatchEvents();
            world.TrySetLevel(crusher, 1);
            world.Move(crusher, 13, 0);
            world.DispatchEvents();
            Listed("enter4 level1 exit level1 squish", log);
        }

        public void A_handler_may_throw_restore_or_dispose()
        {
            BodyId actor = Actor(0);
            for (int x = 10; x < 100; x += 20) world.AddSensor(Box3.Rect(x, 0, 2, 8));
            byte[] start = world.SaveSnapshot();
            Action reaction = () => throw new FormatException();
            int calls = 0;
            world.Entered += _ => { calls++; reaction(); };
            world.Move(actor, 200, 0);
            Throws<FormatException>(world.DispatchEvents);
            Equal(9, world.EventCount);
            reaction = () => world.RestoreSnapshot(start);
            world.DispatchEvents();
            world.Move(actor, 200, 0);
            reaction = world.Dispose;
            world.DispatchEvents();
            Equal(3, calls);
        }

        public void Handlers_that_feed_each_other_do_not_hang_and_an_overflow_is_told()
        {
            BodyId actor = Actor(0), sensor = world.AddSensor(Box3.Rect(0, 0, 8, 8));
            int overflows = 0;
            Action<WorldEvent> bounce = _ => world.Teleport(actor, new Vec3(20 - X(actor), 0));
            world.Entered += bounce;
            world.Exited += bounce;
            world.Overflowed += () => overflows++;
            world.DispatchEvents();
            Equal((1, 0), (world.TakeEvents(new WorldEvent[4]), overflows));
            world.Entered -= bounce;
            world.Exited -= bounce;
            for (int i = 0; i <= Limits.Events; i++) bounce(default);
            world.DispatchEvents();
            Equal((1, false), (overflows, world.TakeOverflow()));
        }

        public void A_sensor_rides_its_host_and_lists_its_contents()
        {
            BodyId host = Actor(0), sensor = world.AddSensor(Box3.Rect(0, 0, 8, 8)), other = Actor(20);
            var found = new List<Found>();
            world.Attach(sensor, host);
            world.Move(host, 15, 0);
            Equal((host, 1, other), (world.Host(sensor), world.SensorContents(sensor, found), found[0].Body));
            Equal((1, sensor), (world.SensorsHolding(other, found), found[0].Body));
        }

        public void Worlds_run_on_several_threads_and_abandoned_ones_are_finalized() => Parallel.For(0, 8, count =>
        {
            var own = new World();
            var ids = new List<BodyId>();
            for (int i = 0; i < 100 * count; i++) own.AddActor(Box3.Rect(i, 0, 1, 1));
            for (int i = 0; i < 50; i++) Equal(100 * count, own.Bodies(ids));
            GC.Collect();
            GC.WaitForPendingFinalizers();
        });

        public void Moves_queries_events_paths_and_rollback_make_no_garbage()
        {
            Restart(View.TopDown);
            GridId grid = world.AddGrid(default, new Vec3(16, 16, 16), new Vec3(8, 8, 2));
            world.SetCell(grid, new Vec3(3, 0), ShapeId.Full);
            BodyId actor = Actor(0), sensor = world.AddSensor(Box3.Rect(16, 0, 8, 8));
            using World copy = world.Clone();
            var (found, pushed, places, pieces, rects) = (new List<Found>(), new List<Pushed>(), new List<Place>(),
                new List<ShadowPiece>(), new List<DebugRect>());
            var (ids, amounts, results, route, order) = (new[] { actor }, new[] { new FloatVec3(1, 0) },
                new MoveResult[1], new Route(), new int[2]);
            var (moved, sprites, all) = (new List<BodyId>(), new SpriteBox[2], Box3.Rect(0, 0, 99, 99));
            byte[] buffer = null;
            int events = 0;
            world.Entered += _ => events++;
            world.WatchMoves(true);
            Equal(0, Garbage(() =>
            {
                True(world.Move(actor, 99, 0).HitX.Cell.HasValue);
                world.MoveExact(actor, -9, 0);
                world.MoveAxis(actor, Axis.Y, 1);
                world.MoveMany(ids, amounts, results);
                world.TryPush(actor, new Vec3(9, 0), pushed);
                world.Settings(actor).VelocityX = world.TryMove(actor, 1, 0).Moved.X;
                world.Step(0.1f);
                world.TakeMoved(moved);
                world.DispatchEvents();
                world.AllIn(all, found, Kinds.All);
                world.SensorContents(sensor, found);
                True(world.AnyIn(all) && world.Support(actor).Exists && world.Ray(default, new Vec3(99, 0)).Exists
                    && !world.TryResize(actor, all));
                world.Pick(50, 0, places, Kinds.All);
                world.Shadow(actor, pieces);
                world.Occluders(actor, found, Kinds.All);
                world.DebugDraw(new PixelRect(0, 0, 99, 99), rects, Kinds.All);
                world.SortSprites(sprites, order);
                True(world.FindPath(grid, actor, new Vec3(96, 0), route));
                world.FollowPath(actor, route, 2);
                world.SaveSnapshot(ref buffer);
                world.CopyFrom(copy);
            }));
            True(events > 1000);
            True(Garbage(() => world.SaveSnapshot()) > 0);
        }
    }
}
