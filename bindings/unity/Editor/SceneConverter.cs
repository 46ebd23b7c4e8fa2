using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.Tilemaps;

namespace Terrace
{
    /// <summary>Gives the Physics2D objects of a scene their Terrace components, and lists what it cannot carry over.</summary>
    internal static class SceneConverter
    {
        const string Title = "Convert Scene to Terrace";
        // Enough for the slopes and small steps that a capsule slides over.
        const int Steps = 4;
        const BindingFlags Own =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly;

        [MenuItem("Tools/Terrace/Convert Open Scene")]
        internal static void Convert()
        {
            if (Application.isPlaying)
            {
                Debug.LogWarning("Terrace: leave play mode to convert a scene, or the changes would be lost.", null);
                return;
            }
            Undo.SetCurrentGroupName(Title);
            int group = Undo.GetCurrentGroup(), before = All<TerraceBody>().Count;
            // Parents come first, so that a body is there before the colliders under it ask for one.
            foreach (Collider2D collider in All<Collider2D>()) Convert(collider);
            if (All<TerraceWorld>().Count == 0) AddWorld();
            foreach (Behaviour part in All<Behaviour>()) ListLeftOvers(part);
            Undo.CollapseUndoOperations(group);
            Debug.Log($"Terrace: added {All<TerraceBody>().Count - before} bodies. One Undo takes them away again.");
        }

        static List<T> All<T>() where T : Component => SceneManager.GetActiveScene().GetRootGameObjects()
            .SelectMany(root => root.GetComponentsInChildren<T>(true)).ToList();

        static void Convert(Collider2D collider)
        {
            GameObject own = collider.gameObject;
            if (collider.TryGetComponent(out TilemapCollider2D _))
            {
                if (!collider.TryGetComponent(out TerraceTilemap _))
                    Add<TerraceTilemap>(own, collider).role = collider.isTrigger ? TileRole.Sensor
                        : collider.TryGetComponent(out PlatformEffector2D effector) && effector.useOneWay
                        ? TileRole.Floor : TileRole.Wall;
            }
            else if (Colliders.IsMerged(collider) || IsOfTilemaps(collider)) return;
            else if (collider.isTrigger)
            {
                // Triggers see each other in Physics2D too.
                if (!collider.TryGetComponent(out TerraceSensor _)) AddBox<TerraceSensor>(own, collider).seesSensors = true;
            }
            else if (Above<Rigidbody2D>(collider) is Rigidbody2D rigid && rigid.bodyType == RigidbodyType2D.Dynamic)
                AddMovable(rigid, collider);
            else if (Above<TerraceMovable>(collider) == null && !collider.TryGetComponent(out TerraceSolid _))
                AddBox<TerraceSolid>(own, collider);
            if (collider.usedByEffector && collider.TryGetComponent(out SurfaceEffector2D belt)
                && !collider.TryGetComponent(out TerraceSurface _))
                Undo.AddComponent<TerraceSurface>(own).belt = new Vector2(belt.speed, 0);
        }

        static bool IsOfTilemaps(Collider2D collider) => collider is CompositeCollider2D
            && collider.gameObject.GetComponentsInChildren<TilemapCollider2D>(true).Length > 0;

        // What a script drives is an actor, and any other dynamic body is a box to push.
        static void AddMovable(Rigidbody2D rigid, Collider2D collider)
        {
            if (!rigid.TryGetComponent(out TerraceMovable body))
            {
                bool isDriven = rigid.GetComponents<MonoBehaviour>().Any(script => !(script is TerraceBody));
                if (isDriven) body = AddBox<TerraceActor>(rigid.gameObject, collider);
                else body = AddBox<TerracePushable>(rigid.gameObject, collider);
                body.gravity = Math.Abs(Physics2D.gravity.y * rigid.gravityScale);
                body.down = body.gravity == 0 ? Side.None : Physics2D.gravity.y * rigid.gravityScale < 0 ? Side.Down : Side.Up;
                (body.climb, body.snap, body.exactFall, body.pushStrength) = (Steps, Steps, true, isDriven ? 1 : 0);
                if (collider.sharedMaterial != null) body.bounce = collider.sharedMaterial.bounciness;
                if (body is TerraceActor actor) actor.blocks = true;
            }
            Undo.RecordObject(rigid, Title);
            (rigid.bodyType, rigid.interpolation) = (RigidbodyType2D.Kinematic, RigidbodyInterpolation2D.None);
            PrefabUtility.RecordPrefabInstancePropertyModifications(rigid);
        }

        static T AddBox<T>(GameObject to, Collider2D collider) where T : TerraceBoxBody
        {
            T body = Add<T>(to, collider);
            body.usesColliders = true;
            return body;
        }

        static T Add<T>(GameObject to, Collider2D collider) where T : TerraceBody
        {
            T body = Undo.AddComponent<T>(to);
            Undo.RecordObject(body, Title);
            int layer = collider.gameObject.layer;
            (body.collisionLayer, body.collisionMask) = (1 << layer, Physics2D.GetLayerCollisionMask(layer));
            return body;
        }

        static void AddWorld()
        {
            float scale = TerraceWorld.GuessPixelsPerUnit();
            var holder = new GameObject("Terrace World");
            TerraceWorld world = holder.AddComponent<TerraceWorld>();
            (world.pixelsPerUnit, world.smoothing) = (scale, Smoothing.On);
            Undo.RegisterCreatedObjectUndo(holder, Title);
        }

        // GetComponentInParent skips inactive objects.
        static T Above<T>(Component component) where T : Component
        {
            for (Transform at = component.transform; at != null; at = at.parent)
                if (at.TryGetComponent(out T found)) return found;
            return null;
        }

        static void ListLeftOvers(Behaviour part)
        {
            // A script whose file is missing.
            if (part == null) return;
            Type type = part.GetType();
            if (part is Joint2D || (part is Effector2D && !(part is PlatformEffector2D || part is SurfaceEffector2D)))
                Note("acts on no Terrace body. Move the bodies from a script.");
            if (!(part is MonoBehaviour) || type.Assembly == typeof(TerraceWorld).Assembly) return;
            if (type.GetFields(Own).Any(field => field.FieldType == typeof(Rigidbody2D)))
                Note("uses a Rigidbody2D. Set the velocity of its Terrace component instead, or add a Terrace Controller.");
            if (type.GetMethods(Own).Any(method => IsMessage(method, "OnCollision")))
                Note("hears collisions. Handle hitX and hitY instead, and turn on Report Hits.");
            if (type.GetMethods(Own).Any(method => IsMessage(method, "OnTrigger")))
                Note("hears triggers, which Physics2D still raises, but late. Handle entered and exited instead.");

            void Note(string text) => Debug.LogWarning($"{part.name}: {type.Name} {text}", part);
        }

        static bool IsMessage(MethodInfo method, string prefix) =>
            method.Name.StartsWith(prefix, StringComparison.Ordinal) && method.Name.EndsWith("2D", StringComparison.Ordinal);
    }
}
