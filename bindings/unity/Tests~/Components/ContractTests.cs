using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>Runs the cases that Godot runs too. docs/bindings.md has their words. In them, y runs down.</summary>
    public sealed class ContractTests : SceneFixture
    {
        static readonly string[] Signals = { "enter", "exit", "hit_x", "hit_y", "squish", "unbound" };

        readonly Dictionary<string, TerraceBoxBody> objects = new Dictionary<string, TerraceBoxBody>();
        readonly Dictionary<string, BodyId> firstIds = new Dictionary<string, BodyId>();
        readonly Dictionary<string, byte[]> states = new Dictionary<string, byte[]>();
        TerraceWorld world;
        string title;
        int checks;

        public void The_order_of_signals() => RunFile("signals.txt");

        public void Restores() => RunFile("restores.txt");

        void RunFile(string name)
        {
            string[] lines = File.ReadAllLines($"tests/contract/{name}");
            foreach (string line in lines.Where(line => line != "" && !line.StartsWith("#"))) Run(line);
            True(checks >= lines.Count(line => line.StartsWith("case ")) && checks > 0);
        }

        void Run(string line)
        {
            string[] words = line.Split(' ');
            switch (words[0])
            {
                case "case": Begin(line); break;
                case "actor": Make<TerraceActor>(words); break;
                case "solid": Make<TerraceSolid>(words); break;
                case "sensor": Make<TerraceSensor>(words); break;
                case "move": objects[words[1]].Move(Units(int.Parse(words[2]), -int.Parse(words[3]))); break;
                case "teleport": Teleport(objects[words[1]], int.Parse(words[2]), int.Parse(words[3])); break;
                case "remove": UnityEngine.Object.DestroyImmediate(objects[words[1]].gameObject); break;
                case "frame": Player.Run(1); break;
                case "save": states[words[1]] = world.SaveSnapshot(); break;
                case "restore": world.RestoreSnapshot(states[words[1]]); break;
                case "adopt":
                    objects[words[1]] = new GameObject(words[1]).AddComponent<TerraceActor>();
                    objects[words[1]].Adopt(firstIds[words[2]]);
                    break;
                case "listen": foreach (string name in words.Skip(1)) Listen(name); break;
                case "when": Once(words[1], words[2].TrimEnd(':'), string.Join(" ", words.Skip(3))); break;
                case "look": log.Add($"{words[1]} {Place(objects[words[1]])}"); break;
                case "heard":
                    Equal($"{title}: {string.Join(" ", words.Skip(1))}", $"{title}: {string.Join(", ", log)}");
                    log.Clear();
                    checks++;
                    break;
                case "in" when words[1] == "unity:": Run(string.Join(" ", words.Skip(2))); break;
                case "in" when words[1] == "godot:": break;
                default: throw new InvalidDataException($"the cases have the unknown command '{line}'");
            }
        }

        void Begin(string line)
        {
            Verify();
            Play();
            objects.Clear();
            firstIds.Clear();
            states.Clear();
            log.Clear();
            (title, world) = (line, NewWorld());
            world.stepMode = StepMode.Script;
            // With no handler, an orphan is a warning.
            world.orphaned += (_, _) => { };
        }

        void Make<T>(string[] words) where T : TerraceBoxBody
        {
            int[] n = words.Skip(2).Take(4).Select(int.Parse).ToArray();
            var options = words.Skip(6).Select(word => word.Split('=')).ToDictionary(pair => pair[0], pair => pair[1]);
            T body = New<T>(n[0], -n[1] - n[3], n[2], n[3], options.Remove("host", out string host) ? objects[host] : null);
            if (options.Remove("layer", out string layer)) body.collisionLayer = int.Parse(layer);
            if (options.Remove("mask", out string mask)) body.collisionMask = int.Parse(mask);
            Listed("", options.Keys);
            (objects[words[1]], firstIds[words[1]]) = (body, body.id);
        }

        static void Teleport(TerraceBoxBody body, int x, int y) =>
            body.Teleport(Units(x + body.size.x / 2, -y - body.size.y + body.size.y / 2));

        static string Place(TerraceBoxBody body) =>
            body.hasBody ? $"at {(int)At(body).x} {-(int)At(body).y - body.size.y}" : "has no body";

        void Listen(string name)
        {
            if (name == "world")
                world.orphaned += (id, _) => log.Add($"world orphan {firstIds.First(each => each.Value == id).Key}");
            else
                foreach (string signal in Signals)
                    Connect(name, signal, other => log.Add($"{name} {signal} {NameOf(other)}".TrimEnd()));
        }

        // A destroyed component has no name, and equals null.
        string NameOf(TerraceBody body) => objects.FirstOrDefault(each => ReferenceEquals(each.Value, body)).Key;

        void Once(string name, string signal, string command)
        {
            bool hasRun = false;
            Connect(name, signal, _ =>
            {
                if (hasRun) return;
                hasRun = true;
                Run(command);
            });
        }

        void Connect(string name, string signal, Action<TerraceBody> handler)
        {
            TerraceBoxBody body = objects[name];
            void Touched(SensorContact contact) => handler(body is TerraceSensor ? contact.body : contact.sensor);
            switch (signal)
            {
                case "enter": body.entered += Touched; break;
                case "exit": body.exited += Touched; break;
                case "hit_x": body.hitX += hit => handler(hit.other); break;
                case "hit_y": body.hitY += hit => handler(hit.other); break;
                case "unbound": body.unbound += () => handler(null); break;
                case "squish":
                    if (body is TerraceMovable movable) movable.squished += contact => handler(contact.pusher);
                    break;
                default: throw new InvalidDataException($"the cases have the unknown signal '{signal}'");
            }
        }
    }
}
