using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Terrace.Tests
{
    public sealed class ReplayTests : WorldFixture
    {
        readonly List<BodyId> bodies = new List<BodyId>();
        readonly List<string> checksums = new List<string>();
        Route route = new Route();
        (byte[] bytes, int bodies) saved;
        long digest;

        public void The_shared_script_of_moves_gives_the_pinned_checksums() => Replay("moves");

        public void The_shared_script_of_paths_rays_and_a_map_gives_the_pinned_checksums() => Replay("queries");

        void Replay(string script)
        {
            foreach (string[] words in File.ReadLines($"tests/data/{script}.txt").Where(line =>
                !line.StartsWith("#")).Select(line => line.Split(' ')))
                Run(words[0], words.Skip(1).Select(long.Parse).ToArray());
            True(checksums.Distinct().Count() > 1);
            Listed(string.Join(" ", File.ReadLines($"tests/data/{script}.checksums")), checksums);
        }

        void Note(double number) => digest = (digest * 48271 + (long)number) % 2147483647;

        void Note(Vec3 point) => Array.ForEach(new double[] { point.X, point.Y, point.Z }, Note);

        void Run(string word, long[] numbers)
        {
            int[] n = numbers.Select(number => (int)number).ToArray();
            switch (word)
            {
                case "world": Restart((View)n[0]); bodies.Clear(); break;
                case "actor": bodies.Add(world.AddActor(BoxAt(0))); break;
                case "solid": bodies.Add(world.AddSolid(BoxAt(0))); break;
                case "pushable": bodies.Add(world.AddPushable(BoxAt(0))); break;
                case "sensor": bodies.Add(world.AddSensor(BoxAt(0))); break;
                case "stairs": bodies.Add(
                    world.AddStairs(Box3.Rect(n[0], n[1], n[2], n[3]), (Dir)n[4], n[5], n[6])); break;
                case "grid": bodies.Add(world.AddGrid(At(0), At(3), At(6))); break;
                case "shape": world.AddShape(new[] { BoxAt(2) }, (Role)n[0], (uint)n[1]); break;
                case "ramp": world.AddRampShape(At(0), (Dir)n[3], n[4], n[5]); break;
                case "cell": world.SetCell((GridId)bodies[n[0]], At(1), new ShapeId((ushort)n[4])); break;
                case "int": world.SetInt(bodies[n[0]], (SettingKey)n[1], numbers[2]); break;
                case "float": world.SetFloat(bodies[n[0]], (SettingKey)n[1], n[2] / 16f); break;
                case "attach": world.Attach(bodies[n[0]], bodies[n[1]]); break;
                case "move": world.Move(bodies[n[0]], n[1] / 16f, n[2] / 16f, n[3] / 16f); break;
                case "exact": world.MoveExact(bodies[n[0]], n[1], n[2], n[3]); break;
                case "teleport": world.Teleport(bodies[n[0]], At(1)); break;
                case "remove": world.Remove(bodies[n[0]]); break;
                case "step": world.Step(n[0] / 64f); break;
                case "save": saved = (world.SaveSnapshot(), bodies.Count); break;
                case "restore": world.RestoreSnapshot(saved.bytes); bodies.RemoveRange(saved.bodies,
                    bodies.Count - saved.bodies); break;
                case "check": checksums.Add(world.Checksum().ToString("x16")); break;
                case "map":
                    var parts = new List<BodyId>();
                    world.MapBodies(world.LoadMap("tests/data/queries.tmx"), parts);
                    bodies.Add(parts[0]);
                    break;
                case "ray":
                    RayHit hit = world.Ray(At(0), At(3));
                    if (hit.Exists) Note(hit.Point);
                    Note(hit.Exists ? hit.Fraction * (double)(1 << 24) : 0);
                    break;
                case "path":
                    // The script starts each path afresh, and a route that is used again keeps its fraction of a pixel.
                    route = new Route();
                    world.FindPath((GridId)bodies[n[0]], bodies[n[1]], At(2), route);
                    Note(route.Points.Length);
                    foreach (Vec3 point in route.Points) Note(point);
                    Note(route.Cost * (1 << 24));
                    break;
                case "follow": Note((int)world.FollowPath(bodies[n[0]], route, n[1] / 16f)); break;
                case "answers": checksums.Add(digest.ToString("x16")); break;
                default: throw new InvalidDataException($"the script has the unknown word '{word}'");
            }

            Vec3 At(int first) => new Vec3(n[first], n[first + 1], n[first + 2]);
            Box3 BoxAt(int first) => new Box3(At(first), At(first + 3));
        }
    }
}
