using System;
using System.Runtime.InteropServices;

namespace Terrace.Bench
{
    /// <summary>The crowd scene of benches/src/scene.rs, and the ways to run one tick of it.</summary>
    sealed unsafe class Crowd : IDisposable
    {
        public const int Actors = 10_000;
        const int Tiles = 512, Tile = 8, Extent = Tiles * Tile;

        readonly World world = new World();
        readonly BodyId[] ids = new BodyId[Actors];
        readonly FloatVec3[] velocities = new FloatVec3[Actors];
        readonly MoveResult[] moves = new MoveResult[Actors];
        long state = 1;

        public Crowd()
        {
            GridId grid = world.AddGrid(default, new Vec3(Tile, Tile), new Vec3(Tiles, Tiles));
            for (int y = 0; y < Tiles; y++)
                for (int x = 0; x < Tiles; x++)
                    if (Below(100) < 15 || x % (Tiles - 1) == 0 || y % (Tiles - 1) == 0)
                        world.SetCell(grid, new Vec3(x, y), ShapeId.Full);
            for (int box = 0; box < 1000; box++) world.AddSolid(Somewhere(8 + Below(57), 8 + Below(57)));
            for (int placed = 0; placed < Actors;)
            {
                Box3 box = Somewhere(8, 11);
                if (world.AnyIn(box)) continue;
                ids[placed] = world.AddActor(box);
                velocities[placed++] = new FloatVec3((Below(2049) - 1024) / 256f, (Below(2049) - 1024) / 256f);
            }
        }

        public ulong Checksum() => world.Checksum();
        public void Dispose() => world.Dispose();

        public void Singly()
        {
            for (int i = 0; i < ids.Length; i++)
            {
                ref FloatVec3 velocity = ref velocities[i];
                world.Move(ids[i], velocity.X, velocity.Y, 0, out MoveResult move);
                if (move.BlockedX) velocity.X = -velocity.X;
                if (move.BlockedY) velocity.Y = -velocity.Y;
            }
        }

        public void SinglyReturned()
        {
            for (int i = 0; i < ids.Length; i++)
            {
                ref FloatVec3 velocity = ref velocities[i];
                MoveResult move = world.Move(ids[i], velocity.X, velocity.Y);
                if (move.BlockedX) velocity.X = -velocity.X;
                if (move.BlockedY) velocity.Y = -velocity.Y;
            }
        }

        public void Batched()
        {
            world.MoveMany(ids, velocities, moves);
            for (int i = 0; i < moves.Length; i++)
            {
                ref FloatVec3 velocity = ref velocities[i];
                if (moves[i].BlockedX) velocity.X = -velocity.X;
                if (moves[i].BlockedY) velocity.Y = -velocity.Y;
            }
        }

        public void SinglyInC()
        {
            fixed (void* first = ids, speeds = velocities)
                TerraceException.Check(tick_singly(world.Handle, first, speeds, Actors));
        }

        public void BatchedInC()
        {
            fixed (void* first = ids, speeds = velocities, results = moves)
                TerraceException.Check(tick_batched(world.Handle, first, speeds, Actors, results));
        }

        int Below(int bound) => (int)((state = state * 48_271 % 2_147_483_647) % bound);
        Box3 Somewhere(int width, int height) =>
            Box3.Rect(Below(Extent - width), Below(Extent - height), width, height);

        [DllImport("laps")] static extern int tick_singly(void* world, void* ids, void* velocities, int count);
        [DllImport("laps")] static extern int tick_batched(void* world, void* ids, void* velocities, int count,
            void* moves);
    }
}
