using System;
using System.Collections.Generic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// The package's only static state. A component that is enabled or edited waits here until anything is next used,
    /// so the order of Awake does not matter, and a script can set a component up after adding it.
    /// </summary>
    internal static class Registry
    {
        static readonly List<TerraceWorld> worlds = new List<TerraceWorld>();
        static readonly List<TerraceBody> waiting = new List<TerraceBody>(), worldless = new List<TerraceBody>(),
            unadvised = new List<TerraceBody>();

        static int refreshed;
        static bool? hasLibrary;

        /// <summary>The movers that are enabled, in that order.</summary>
        public static readonly List<TerraceMover> Movers = new List<TerraceMover>();

        /// <summary>
        /// Counts the times that play has begun. With scene reload off, a component keeps its fields from the last.
        /// </summary>
        public static int Play { get; private set; }

        /// <summary>Whether the native library loads. If not, that is logged once, and the components do nothing.</summary>
        public static bool HasLibrary => hasLibrary ??= LoadLibrary();

        public static void Add(TerraceWorld world)
        {
            if (!worlds.Contains(world)) worlds.Add(world);
            foreach (TerraceWorld other in worlds.ToArray())
                if (other.IsDefault && other != world) other.Retire();
            waiting.AddRange(worldless);
            worldless.Clear();
        }

        public static void Remove(TerraceWorld world) => worlds.Remove(world);

        public static void Enqueue(TerraceBody body) => waiting.Add(body);

        public static void AwaitWorld(TerraceBody body) => worldless.Add(body);

        public static void AwaitAdvice(TerraceBody body) => unadvised.Add(body);

        /// <summary>Has new bodies give their warnings. It is for late in a frame, when scripts have set them up.</summary>
        public static void Advise()
        {
            for (int i = 0; i < unadvised.Count; i++)
                if (unadvised[i] != null && unadvised[i].IsBound) unadvised[i].Advise();
            unadvised.Clear();
        }

        /// <summary>Gives each waiting component its body. None of the game's handlers runs.</summary>
        public static void Prepare()
        {
            // A refresh may come back here, so all calls share one place in the list.
            while (refreshed < waiting.Count)
            {
                TerraceBody next = waiting[refreshed++];
                if (next != null) next.Refresh();
            }
            waiting.Clear();
            refreshed = 0;
        }

        /// <summary>
        /// The nearest world above a component, or else one in its scene, or else any. It may not have had its Awake yet.
        /// </summary>
        public static TerraceWorld Find(Component component)
        {
            TerraceWorld found = component == null ? null : component.GetComponentInParent<TerraceWorld>();
            if (found == null || found.IsRetired) found = Loaded(component);
            return found == null || found.IsRetired ? null : found;
        }

        public static TerraceWorld FindOrCreate(Component component) => Find(component) ?? TerraceWorld.CreateDefault();

        static TerraceWorld Loaded(Component component)
        {
            // Unity sends no OnDestroy to an object that was never active.
            for (int i = worlds.Count - 1; i >= 0; i--)
            {
                if (worlds[i] != null) continue;
                worlds[i].Close();
                worlds.RemoveAt(i);
            }
            if (component != null)
                foreach (TerraceWorld world in worlds)
                    if (world.gameObject.scene == component.gameObject.scene) return world;
            return worlds.Count > 0 ? worlds[0] : UnityEngine.Object.FindAnyObjectByType<TerraceWorld>();
        }

        static bool LoadLibrary()
        {
            try
            {
                new World().Dispose();
                return true;
            }
            catch (Exception error) when (error is DllNotFoundException || error is TerraceException)
            {
                Debug.LogError(error.Message, null);
                return false;
            }
        }

        // With domain reload off, the editor keeps statics from one play to the next.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void BeginPlay()
        {
            CloseAll();
            Play++;
            hasLibrary = null;
        }

        // The editor never unloads a native library, so nothing else would free its worlds.
        static void CloseAll()
        {
            foreach (TerraceWorld world in worlds.ToArray()) world.Close();
            worlds.Clear();
            waiting.Clear();
            worldless.Clear();
            unadvised.Clear();
        }

#if UNITY_EDITOR
        [UnityEditor.InitializeOnLoadMethod]
        static void CloseBeforeReload() => UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += CloseAll;
#endif

        /// <summary>Runs an action once OnValidate is over, as Unity forbids much of its API there.</summary>
        public static void AfterValidate(Component component, Action action)
        {
#if UNITY_EDITOR
            UnityEditor.EditorApplication.delayCall += () =>
            {
                if (component != null) action();
            };
#endif
        }
    }
}
