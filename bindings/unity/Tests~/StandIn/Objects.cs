// A stand-in for the few parts of Unity that the package, its samples and its guide use.
// Everything public in a Unity namespace has its name and signature in Unity. Check any member that you add.
// What only tests need is in the namespace StandIn.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;

namespace UnityEngine
{
    internal class MissingReferenceException : SystemException { }

    public class Object
    {
        internal bool Destroyed;
        string ownName = "";

        internal virtual Object Named => this;

        public string name
        {
            get => Alive(Named).ownName;
            set => Alive(Named).ownName = value;
        }

        public static void Destroy(Object obj) => Player.Doomed.Add(obj);
        public static void DestroyImmediate(Object obj) => Player.Destroy(obj);

        public static T FindAnyObjectByType<T>() where T : Object =>
            Player.Objects.Where(o => o.activeInHierarchy).SelectMany(o => o.Components).OfType<T>().LastOrDefault();

        public static implicit operator bool(Object exists) => exists is object && !exists.Destroyed;
        public static bool operator ==(Object x, Object y) =>
            ReferenceEquals(x, y) || (x is null ? !y : y is null && !x);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        internal T Alive<T>(T value) => Destroyed ? throw new MissingReferenceException() : value;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        bool active = true;

        public GameObject(string name)
        {
            this.name = name;
            Components.Add(new Transform { Owner = this });
            Player.Objects.Add(this);
        }

        public string tag { get; set; }
        public int layer { get; set; }
        public SceneManagement.Scene scene { get; } = new SceneManagement.Scene { Number = Player.ActiveScene };
        public Transform transform => Alive((Transform)Components[0]);
        public bool activeInHierarchy =>
            active && (transform.parent is null || transform.parent.Owner.activeInHierarchy);

        public void SetActive(bool value)
        {
            active = value;
            foreach (MonoBehaviour script in Family().SelectMany(o => o.Components).OfType<MonoBehaviour>().ToList())
                Player.Refresh(script);
        }

        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));

        public T[] GetComponentsInChildren<T>(bool includeInactive) => Family()
            .Where(o => includeInactive || o.activeInHierarchy).SelectMany(o => o.Components).OfType<T>().ToArray();

        public T GetComponent<T>()
        {
            foreach (Component component in Alive(Components))
                if (component is T found) return found;
            return default;
        }

        internal IEnumerable<GameObject> Family() =>
            transform.Children.SelectMany(child => child.Owner.Family()).Prepend(this);

        internal Component Add(Type type)
        {
            foreach (RequireComponent required in type.GetCustomAttributes<RequireComponent>(true))
                if (!Components.Any(required.Type.IsInstanceOfType)) Add(required.Type);
            var component = (Component)Activator.CreateInstance(type);
            component.Owner = this;
            Alive(Components).Add(component);
            if (component is MonoBehaviour script) Player.Added(script);
            return component;
        }
    }

    public class Component : Object
    {
        internal GameObject Owner;

        internal override Object Named => Owner;

        public GameObject gameObject => Alive(Owner);
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) is object;
        public T[] GetComponents<T>() => gameObject.Components.OfType<T>().ToArray();

        public void GetComponents<T>(List<T> results)
        {
            results.Clear();
            foreach (Component component in gameObject.Components)
                if (component is T found) results.Add(found);
        }

        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(
                gameObject.Family().Where(o => o.activeInHierarchy).SelectMany(o => o.Components).OfType<T>());
        }

        public T GetComponentInParent<T>()
        {
            for (Transform at = transform; at is object; at = at.parent)
                if (at.Owner.activeInHierarchy && at.TryGetComponent(out T found)) return found;
            return default;
        }
    }

    public class Behaviour : Component
    {
        bool isEnabled = true;

        public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;

        public bool enabled
        {
            get => Alive(isEnabled);
            set
            {
                isEnabled = value;
                if (this is MonoBehaviour script) Player.Refresh(script);
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal readonly List<IEnumerator> Coroutines = new List<IEnumerator>();
        internal bool Awoken, Running, Started, Dying;

        // They can wait only for the end of the frame.
        public Coroutine StartCoroutine(IEnumerator routine)
        {
            if (routine.MoveNext() && routine.Current is WaitForEndOfFrame) Coroutines.Add(routine);
            return new Coroutine();
        }

        public void StopAllCoroutines() => Coroutines.Clear();
    }

    public sealed class Coroutine { }

    public sealed class WaitForEndOfFrame { }

    // It turns only about z.
    public class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();

        public Transform parent { get; private set; }
        public Vector3 localPosition { get; set; }
        public Vector3 localEulerAngles { get; set; }
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
        public Vector3 eulerAngles => parent is null ? localEulerAngles : localEulerAngles + parent.eulerAngles;
        public Vector3 lossyScale => parent is null
            ? localScale : new Vector3(localScale.x * parent.lossyScale.x, localScale.y * parent.lossyScale.y, 1);
        public int childCount => Children.Count;

        public Matrix4x4 localToWorldMatrix
        {
            get
            {
                double angle = localEulerAngles.z * Math.PI / 180;
                (float cos, float sin) = ((float)Math.Cos(angle), (float)Math.Sin(angle));
                Matrix4x4 above = parent is null ? Matrix4x4.identity : parent.localToWorldMatrix;
                Vector3 x = above.MultiplyVector(new Vector2(cos, sin) * localScale.x), at = position;
                Vector3 y = above.MultiplyVector(new Vector2(-sin, cos) * localScale.y);
                return new Matrix4x4 { m00 = x.x, m10 = x.y, m01 = y.x, m11 = y.y, m03 = at.x, m13 = at.y };
            }
        }

        public Vector3 position
        {
            get => Alive(parent is null ? localPosition : parent.position + parent.Turned(localPosition));
            set => localPosition = Alive(parent is null ? value : parent.Unturned(value - parent.position));
        }

        Vector3 Turned(Vector3 local) => localToWorldMatrix.MultiplyVector(local);

        Vector3 Unturned(Vector3 v)
        {
            Matrix4x4 m = localToWorldMatrix;
            float area = m.m00 * m.m11 - m.m01 * m.m10;
            return new Vector3((m.m11 * v.x - m.m01 * v.y) / area, (m.m00 * v.y - m.m10 * v.x) / area, v.z);
        }

        public Transform GetChild(int index) => Children[index];

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            Vector3 before = position;
            this.parent?.Children.Remove(this);
            this.parent = parent;
            parent?.Children.Add(this);
            if (worldPositionStays) position = before;
            foreach (MonoBehaviour script in Owner.Family().SelectMany(o =>
                o.Components).OfType<MonoBehaviour>().ToList())
                if (script.Awoken) Player.Send(script, "OnTransformParentChanged");
        }
    }

    public class Application
    {
        public static bool isPlaying { get; internal set; }
    }

    public class Time
    {
        public static float deltaTime { get; internal set; }
        public static float fixedDeltaTime { get; set; }
        public static double timeAsDouble { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
    }

    public class Debug
    {
        public static void Log(object message) => Player.Messages.Add(message.ToString());
        public static void LogWarning(object message, Object context) => Player.Errors.Add(message.ToString());
        public static void LogError(object message, Object context) => Player.Errors.Add(message.ToString());
        public static void LogException(Exception exception, Object context) => Player.Errors.Add(exception.ToString());
    }
}
