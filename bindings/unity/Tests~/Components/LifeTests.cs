using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Terrace.Tests
{
    /// <summary>Scene loads, reloads, restores, and what scenes store.</summary>
    public sealed class LifeTests : SceneFixture
    {
        TerraceActor actor;

        public void Every_order_of_waking_and_destroying_gives_the_same_scene()
        {
            // The world, the tiles, the actor, its height, its sensor, and a script that uses them in Awake and
            // OnDestroy.
            foreach (int[] order in Permutations(Enumerable.Range(0, 6).ToArray()))
            {
                TerraceSensor sensor = null;
                Player.Load(() =>
                {
                    NewWorld(View.Layered);
                    NewTiles(NewTile(), (2, 0)).level = 1;
                    actor = New<TerraceActor>(0);
                    actor.gameObject.AddComponent<Height2D>().height = 1;
                    sensor = New<TerraceSensor>(0, parent: actor);
                    actor.gameObject.AddComponent<Eager>();
                }, scripts => order.Select(index => scripts[index]));
                actor.MovePixels(99, 0);
                World simulation = Main.simulation;
                Equal(((24, 1), actor.id, 1), (At(actor), simulation.Host(sensor.id), simulation.Level(sensor.id)));
                Equal((1, 0), (Player.Objects.Count(o => o.GetComponent<TerraceWorld>() != null),
                    simulation.EventCount));
                Player.Unload(scripts => order.Select(index => scripts[index]));
                True(simulation.IsDisposed);
            }
        }

        public void A_domain_reload_frees_the_world_and_the_scene_plays_on()
        {
            Player.RunMarked<InitializeOnLoadMethodAttribute>(Package);
            actor = New<TerraceActor>(4);
            Height2D height = actor.gameObject.AddComponent<Height2D>();
            New<TerraceStairs>(0, 16, 16, 32);
            NewTiles(NewTile(), (0, 5)).level = 1;
            actor.velocity = new Vector2(0, 3.75f);
            for (int reload = 0; reload < 2; reload++)
            {
                Player.Run(30);
                World before = Main.simulation;
                Player.ReloadDomain(Package);
                True(before.IsDisposed);
            }
            Player.Run(30);
            Equal(((4, 72), 1, 1), (At(actor), height.height, Player.TileListeners));
        }

        public void Play_mode_starts_afresh_even_if_the_last_was_never_torn_down()
        {
            actor = New<TerraceActor>(0);
            World before = actor.world.simulation;
            Player.Play(Package);
            True(before.IsDisposed);
            foreach (Behaviour script in new Behaviour[] { actor, Main })
            {
                script.enabled = false;
                script.enabled = true;
            }
            Equal((Units(3), 1), (actor.MovePixels(3, 0).moved, Main.simulation.Bodies(new List<BodyId>())));
        }

        public void With_scene_reload_off_nothing_is_left_over_from_the_last_play()
        {
            TerraceWorld world = NewWorld(View.Layered);
            actor = New<TerraceActor>(0);
            actor.gameObject.AddComponent<Eager>();
            Height2D height = actor.gameObject.AddComponent<Height2D>();
            New<TerraceSolid>(10, 0, 8, 999);
            foreach (int[] order in Permutations(Enumerable.Range(0, 5).ToArray()))
            {
                actor.hitX += _ => log.Add("hit");
                height.heightChanged += (_, _) => log.Add("height");
                actor.velocity = new Vector2(1, 0);
                Player.StopInPlace(scripts => order.Select(index => scripts[index]));
                Equal(world, Main);
                actor.transform.position = Units(4, 4);
                Player.PlayInPlace(Package, scripts => order.Select(index => scripts[index]));
                actor.MovePixels(99, 0);
                (height.height, height.height) = (1, 0);
                Equal(((2, 1), world, 0f, 0), (At(actor), actor.world, actor.velocity.x, log.Count));
            }
        }

        public void A_script_may_set_up_the_world_and_a_body_in_Start()
        {
            TerraceWorld world = NewWorld();
            actor = New<TerraceActor>(0, 0, 16, 16);
            actor.gameObject.AddComponent<BoxCollider2D>();
            actor.gameObject.AddComponent<Tardy>();
            Player.Run(2);
            Equal(new Vec3(4, 4, 1), world.simulation.Bounds(actor.id).Size);
        }

        public void A_body_prefers_the_world_of_its_own_scene()
        {
            TerraceWorld first = NewWorld();
            Player.ActiveScene = 1;
            actor = New<TerraceActor>(0);
            TerraceWorld second = NewWorld();
            Player.ActiveScene = 2;
            Equal((second, first, first), (actor.world, New<TerraceActor>(0).world, Main));
        }

        public void A_world_that_was_used_but_never_active_is_freed_once_it_is_destroyed()
        {
            var holder = new GameObject("World");
            holder.SetActive(false);
            World simulation = holder.AddComponent<TerraceWorld>().simulation;
            Object.DestroyImmediate(holder);
            Equal((true, true), (New<TerraceActor>(0).hasBody, simulation.IsDisposed));
        }

        public void A_body_that_outlives_its_world_joins_the_next()
        {
            actor = New<TerraceActor>(0);
            TerraceWorld standby = actor.world, real = NewWorld(View.Layered);
            Player.Run(1);
            Equal((true, real), (standby == null, actor.world));
            Object.DestroyImmediate(real.gameObject);
            Equal(false, actor.hasBody);
            New<TerraceSolid>(10);
            Equal(Units(2), actor.MovePixels(9, 0).moved);
            Object.DestroyImmediate(Main.gameObject);
            Equal(Units(-9), actor.MovePixels(-9, 0).moved);
        }

        public void Bodies_under_two_worlds_do_not_meet()
        {
            TerraceWorld left = NewWorld(), right = NewWorld();
            New<TerraceSolid>(10, parent: right);
            Equal((false, true), (New<TerraceActor>(0, parent: left).MoveX(1).blockedX,
                New<TerraceActor>(0, parent: right).MoveX(1).blockedX));
        }

        public void A_restore_brings_back_position_size_height_and_settings_with_no_events()
        {
            actor = New<TerraceActor>(0, 0, 8, 16);
            Height2D height = actor.gameObject.AddComponent<Height2D>();
            TerraceSensor feeler = New<TerraceSensor>(8, parent: actor);
            New<TerraceSensor>(0);
            (actor.climb, actor.gravity, actor.velocity) = (1, 0.1f, new Vector2(1, 0));
            using var copy = new World(View.Layered);
            Main.SaveTo(copy);
            byte[] bytes = Main.SaveSnapshot();
            Listen(actor, "actor");
            foreach (Action restore in new Action[] { () => Main.RestoreSnapshot(bytes), () => Main.RestoreFrom(copy) })
            {
                actor.TryResize(new Vector2Int(8, 8), new Vector2Int(0, -4));
                feeler.transform.localPosition = Units(-8);
                actor.MovePixels(40, 3);
                (height.height, actor.climb, actor.velocity) = (2, 5, Vector2.zero);
                log.Clear();
                restore();
                Main.Sync();
                Equal(((0, 0), (8, 0), 16, 0, 0), (At(actor), At(feeler), actor.size.y, actor.offset.y, height.height));
                Equal((1, 0.1f, 1f, 0, copy.Checksum()),
                    (actor.climb, actor.gravity, actor.velocity.x, log.Count, Main.simulation.Checksum()));
            }
            Throws<TerraceException>(() => Main.RestoreSnapshot(new byte[9]));
            True(actor.hasBody);
        }

        public void A_component_newer_than_the_snapshot_is_unbound_and_never_takes_the_body_of_another()
        {
            byte[] empty = Main.SaveSnapshot();
            TerraceActor first = New<TerraceActor>(10);
            first.unbound += () => log.Add("first");
            (BodyId id, byte[] withFirst) = (first.id, Main.SaveSnapshot());
            Main.RestoreSnapshot(empty);
            TerraceActor second = New<TerraceActor>(50);
            second.unbound += () => Object.DestroyImmediate(second.gameObject);
            Equal((id, false), (second.id, first.hasBody));
            Main.RestoreSnapshot(withFirst);
            Equal((true, id, (10, 0), "first"), (second == null, first.id, At(first), log.Single()));
        }

        public void A_body_whose_component_is_gone_is_reported_and_can_be_adopted()
        {
            TerracePushable box = New<TerracePushable>(10, 0, 6, 6), heir = null;
            box.weight = 3;
            BodyId id = box.id;
            Main.simulation.AddSolid(Box3.Rect(99, 0, 1, 1));
            (byte[] saved, ulong checksum) = (Main.SaveSnapshot(), Main.simulation.Checksum());
            Object.DestroyImmediate(box.gameObject);
            Main.RestoreSnapshot(saved);
            Logged("orphaned");
            Main.orphaned += (orphan, owner) =>
            {
                log.Add($"{orphan == id} {owner is null}");
                (heir = New<TerracePushable>(70)).Adopt(orphan);
            };
            Main.RestoreSnapshot(saved);
            Equal((id, (10, 0), 3, checksum), (heir.id, At(heir), heir.weight, Main.simulation.Checksum()));
            heir.MovePixels(5, 0);
            Main.RestoreSnapshot(saved);
            Equal(((10, 0), "True True"), (At(heir), log.Single()));
            Throws<ArgumentException>(() => New<TerraceActor>(0).Adopt(id), "kind");
            Throws<ArgumentException>(() => New<TerracePushable>(0).Adopt(id), "already");
        }

        public void A_revived_family_takes_its_bodies_back_in_any_order()
        {
            foreach (bool childFirst in new[] { false, true })
            {
                actor = New<TerraceActor>(0);
                TerraceSensor sensor = New<TerraceSensor>(8, parent: actor);
                (byte[] saved, ulong checksum) = (Main.SaveSnapshot(), Main.simulation.Checksum());
                actor.MovePixels(30, 0);
                actor.enabled = sensor.enabled = false;
                Main.orphaned += (_, _) => { };
                Main.RestoreSnapshot(saved);
                foreach (Behaviour part in childFirst
                    ? new Behaviour[] { sensor, actor } : new Behaviour[] { actor, sensor })
                    part.enabled = true;
                Player.Run(1);
                Equal(((0, 0), (8, 0), checksum), (At(actor), At(sensor), Main.simulation.Checksum()));
                Player.Unload(scripts => scripts);
            }
        }

        public void Scenes_keep_their_GUIDs_field_names_types_and_defaults()
        {
            var lines = new List<string>();
            var enums = new SortedSet<string>(StringComparer.Ordinal);
            foreach (Type type in Package.GetExportedTypes().Where(type =>
                !type.IsAbstract && type.IsSubclassOf(typeof(MonoBehaviour))).OrderBy(type => type.Name))
            {
                lines.Add($"{type.FullName} {File.ReadLines($"bindings/unity/Runtime/{type.Name}.cs.meta").ElementAt(1)}");
                object fresh = Activator.CreateInstance(type);
                foreach (FieldInfo field in Player.Fields(type).Where(field =>
                    field.IsPublic || field.IsDefined(typeof(SerializeField))))
                {
                    True(field.GetCustomAttribute<TooltipAttribute>().tooltip.EndsWith("."));
                    object value = field.GetValue(fresh) is LayerMask mask ? mask.value : field.GetValue(fresh);
                    lines.Add(FormattableString.Invariant(
                        $"{type.Name}.{field.Name} {field.FieldType.Name} = {value ?? "null"}"));
                    if (field.FieldType.IsEnum)
                        enums.UnionWith(Enum.GetValues(field.FieldType).Cast<Enum>().Select(named =>
                            $"{field.FieldType.Name}.{named} = {named:D}"));
                }
            }
            Record.Require("bindings/unity/Tests~/serialized.txt", lines.Concat(enums));
        }

        static IEnumerable<int[]> Permutations(int[] items) => items.Length == 0
            ? new[] { items }
            : items.SelectMany(first => Permutations(items.Where(item => item != first).ToArray()).Select(rest =>
                rest.Prepend(first).ToArray()));

        sealed class Tardy : MonoBehaviour
        {
            void Start() => (Main.pixelsPerUnit, GetComponent<TerraceActor>().size) = (32, new Vector2Int(4, 4));
        }

        sealed class Eager : MonoBehaviour
        {
            TerraceActor actor;

            void Awake() => (actor = GetComponent<TerraceActor>()).MovePixels(0, 1);
            void OnDestroy() => True(!actor.IsTouching(Side.Left));
        }
    }
}
