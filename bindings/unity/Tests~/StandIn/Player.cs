using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using UnityEngine.Tilemaps;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>
    /// What Unity does to scripts: their messages, frames, scene loads, play mode and domain reloads.
    /// </summary>
    public static class Player
    {
        const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static readonly List<GameObject> Objects = new List<GameObject>();
        public static readonly List<string> Errors = new List<string>(), Messages = new List<string>(),
            Drawn = new List<string>();
        internal static readonly List<Object> Doomed = new List<Object>();
        internal static KeyCode[] Held = { }, HeldBefore = { };
        internal static Vector3? Click;
        static List<MonoBehaviour> loading;

        /// <summary>The scene that new objects are put in.</summary>
        public static int ActiveScene { get; set; }

        /// <summary>The length of a frame.</summary>
        public static float FrameSeconds { get; set; }

        /// <summary>False in batch mode, and while the editor hides the game. A frame then has no end for coroutines.</summary>
        public static bool Renders { get; set; }

        /// <summary>The moment at which cameras see the transforms.</summary>
        public static event Action Rendering;

        public static int TileListeners => Tilemap.Listeners;

        static List<MonoBehaviour> Scripts => Objects.SelectMany(o => o.Components).OfType<MonoBehaviour>().ToList();

        /// <summary>Enters play mode. Statics keep their values, as they do when domain reload is off.</summary>
        public static void Play(Assembly package)
        {
            Application.isPlaying = true;
            (Time.timeAsDouble, Time.fixedTimeAsDouble, Time.fixedDeltaTime) = (0, 0, 0.02f);
            (FrameSeconds, Renders, Rendering) = (1 / 60f, true, null);
            RunMarked<RuntimeInitializeOnLoadMethodAttribute>(package);
        }

        public static void Stop()
        {
            Unload(scripts => scripts);
            Application.isPlaying = false;
            (Held, ActiveScene) = (new KeyCode[0], 0);
        }

        /// <summary>
        /// Leaves play mode with scene reload off: scripts hear that they are destroyed, but live on with their fields.
        /// </summary>
        public static void StopInPlace(Func<List<MonoBehaviour>, IEnumerable<MonoBehaviour>> order)
        {
            foreach (MonoBehaviour script in order(Scripts))
            {
                Disable(script);
                Send(script, "OnDestroy");
                script.Awoken = script.Started = false;
            }
            Application.isPlaying = false;
        }

        /// <summary>Plays again after <see cref="StopInPlace"/>.</summary>
        public static void PlayInPlace(Assembly package, Func<List<MonoBehaviour>, IEnumerable<MonoBehaviour>> order)
        {
            Play(package);
            foreach (MonoBehaviour script in order(Scripts)) Refresh(script);
        }

        /// <summary>
        /// Builds a scene whose scripts wake only afterwards, in the order that <paramref name="order"/> gives.
        /// </summary>
        public static void Load(Action build, Func<List<MonoBehaviour>, IEnumerable<MonoBehaviour>> order)
        {
            List<MonoBehaviour> scripts = loading = new List<MonoBehaviour>();
            try { build(); }
            finally { loading = null; }
            foreach (MonoBehaviour script in order(scripts)) Refresh(script);
        }

        public static void Unload(Func<List<MonoBehaviour>, IEnumerable<MonoBehaviour>> order)
        {
            List<GameObject> scene = Objects.ToList();
            foreach (MonoBehaviour script in order(Scripts)) Destroy(script);
            scene.ForEach(Destroy);
            Doomed.Clear();
            if (Objects.Count > 0) Errors.Add($"{Objects[0].name} was created while the scene closed");
        }

        /// <summary>
        /// Recompiles during play: scripts keep only what Unity can serialize, and get no Awake or OnDestroy.
        /// </summary>
        public static void ReloadDomain(Assembly package)
        {
            AssemblyReloadEvents.RaiseAndForget();
            List<MonoBehaviour> scripts = Scripts;
            scripts.ForEach(Disable);
            foreach (MonoBehaviour script in scripts)
            {
                object fresh = Activator.CreateInstance(script.GetType());
                foreach (FieldInfo field in Fields(script.GetType()).Where(field => !Survives(field)))
                    field.SetValue(script, field.GetValue(fresh));
            }
            foreach (FieldInfo field in package.GetTypes().Where(t => !t.Name.Contains("<")).SelectMany(t =>
                t.GetFields(Own | BindingFlags.Static)))
            {
                if (field.IsInitOnly) (field.GetValue(null) as IList)?.Clear();
                else if (!field.IsLiteral) field.SetValue(null, null);
            }
            RunMarked<InitializeOnLoadMethodAttribute>(package);
            scripts.ForEach(Refresh);
        }

        public static void RunMarked<T>(Assembly package) where T : Attribute
        {
            foreach (MethodInfo method in package.GetTypes().SelectMany(type =>
                type.GetMethods(Own | BindingFlags.Static)))
                if (method.IsDefined(typeof(T))) method.Invoke(null, null);
        }

        /// <summary>Runs frames of <see cref="FrameSeconds"/> while the keys are held.</summary>
        public static void Run(int frames, params KeyCode[] keys)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                (HeldBefore, Held) = (Held, keys);
                RunFrame();
            }
        }

        // As many fixed steps run as fit in the time so far, which may be none. Within them, the clocks are the step's.
        static void RunFrame()
        {
            double now = Time.timeAsDouble + FrameSeconds;
            Time.deltaTime = FrameSeconds;
            SendAll("Start");
            while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= now)
            {
                Time.timeAsDouble = Time.fixedTimeAsDouble += Time.deltaTime = Time.fixedDeltaTime;
                SendAll("FixedUpdate");
            }
            (Time.timeAsDouble, Time.deltaTime) = (now, FrameSeconds);
            SendAll("Update");
            SendAll("LateUpdate");
            Click = null;
            for (int i = 0; i < Doomed.Count; i++) Destroy(Doomed[i]);
            Doomed.Clear();
            if (!Renders) return;
            Rendering?.Invoke();
            foreach (MonoBehaviour script in Scripts) script.Coroutines.RemoveAll(routine => !routine.MoveNext());
        }

        static void SendAll(string message)
        {
            foreach (MonoBehaviour script in Scripts.OrderBy(s =>
                s.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0))
            {
                if (!script.Running || script.Started == (message == "Start")) continue;
                script.Started = true;
                Send(script, message);
            }
        }

        public static void ClickAt(float worldX, float worldY) => Click = new Vector3(worldX * 16, worldY * 16, 0);

        public static void SetOutlines(Sprite sprite, params Vector2[][] outlines) => sprite.Outlines = outlines;

        /// <summary>Edits a serialized field as the Inspector does.</summary>
        public static void Inspect(MonoBehaviour script, string field, object value)
        {
            Fields(script.GetType()).Single(f => f.Name == field).SetValue(script, value);
            Send(script, "OnValidate");
            EditorApplication.delayCall?.Invoke();
            EditorApplication.delayCall = null;
        }

        public static IEnumerable<FieldInfo> Fields(Type script) =>
            Lineage(script).Reverse().SelectMany(type => type.GetFields(Own | BindingFlags.Instance));

        /// <summary>Calls the most derived method of this name, and logs what it throws.</summary>
        public static void Send(MonoBehaviour script, string message)
        {
            MethodInfo method = Lineage(script.GetType()).Select(type =>
                type.GetMethod(message, Own | BindingFlags.Instance)).FirstOrDefault(m => m != null);
            try { method?.Invoke(script, null); }
            catch (TargetInvocationException thrown) { Debug.LogException(thrown.InnerException, script); }
        }

        internal static void Added(MonoBehaviour script)
        {
            if (loading != null) loading.Add(script);
            else Refresh(script);
        }

        internal static void Refresh(MonoBehaviour script)
        {
            if (!Application.isPlaying || loading != null || script.Dying) return;
            if (!script.Awoken && script.Owner.activeInHierarchy)
            {
                script.Awoken = true;
                Send(script, "Awake");
            }
            if (script.Dying || !script.enabled || !script.Owner.activeInHierarchy) Disable(script);
            else if (!script.Running)
            {
                script.Running = true;
                Send(script, "OnEnable");
            }
        }

        internal static void Destroy(Object doomed)
        {
            if (!doomed) return;
            if (doomed is GameObject root)
            {
                List<GameObject> family = root.Family().ToList();
                List<Component> components = family.SelectMany(o => o.Components).ToList();
                components.OfType<MonoBehaviour>().ToList().ForEach(Destroy);
                root.transform.parent?.Children.Remove(root.transform);
                components.ForEach(component => component.Destroyed = true);
                family.ForEach(member => member.Destroyed = true);
                Objects.RemoveAll(member => member.Destroyed);
            }
            else if (doomed is Collider2D collider) collider.Owner.Components.Remove(collider);
            else if (doomed is MonoBehaviour script && !script.Dying)
            {
                script.Dying = true;
                Disable(script);
                if (script.Awoken) Send(script, "OnDestroy");
                script.Owner.Components.Remove(script);
            }
            doomed.Destroyed = true;
        }

        static void Disable(MonoBehaviour script)
        {
            if (!script.Running) return;
            script.Running = false;
            Send(script, "OnDisable");
        }

        static IEnumerable<Type> Lineage(Type script)
        {
            for (; script != typeof(MonoBehaviour); script = script.BaseType) yield return script;
        }

        // A reload keeps private fields too, unless they are marked or their type cannot be serialized.
        static bool Survives(FieldInfo field)
        {
            Type type = field.FieldType;
            bool storable = type.IsPrimitive || type.IsEnum || type == typeof(string)
                || typeof(Object).IsAssignableFrom(type)
                || type.Namespace == "UnityEngine";
            return storable && !field.IsNotSerialized && !field.IsInitOnly;
        }
    }
}
