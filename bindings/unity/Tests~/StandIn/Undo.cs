using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    // One group, which is all that the package's command makes.
    public class Undo
    {
        static readonly Stack<Action> steps = new Stack<Action>();

        public static void SetCurrentGroupName(string name) => steps.Clear();
        public static int GetCurrentGroup() => 0;
        public static void CollapseUndoOperations(int groupIndex) { }

        public static T AddComponent<T>(GameObject gameObject) where T : Component
        {
            T added = gameObject.AddComponent<T>();
            if (added is MonoBehaviour script) Player.Send(script, "Reset");
            RegisterCreatedObjectUndo(added, "");
            return added;
        }

        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) =>
            steps.Push(() => Object.DestroyImmediate(objectToUndo));

        public static void RecordObject(Object objectToUndo, string name)
        {
            var fields = objectToUndo.GetType().GetFields(BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly)
                .Select(field => (field, value: field.GetValue(objectToUndo))).ToList();
            steps.Push(() => fields.ForEach(saved => saved.field.SetValue(objectToUndo, saved.value)));
        }

        public static void PerformUndo()
        {
            while (steps.Count > 0) steps.Pop()();
        }
    }

    public sealed class PrefabUtility
    {
        public static void RecordPrefabInstancePropertyModifications(Object targetObject) { }
    }
}
