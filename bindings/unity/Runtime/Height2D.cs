using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Terrace
{
    /// <summary>
    /// How high an object is. Its <see cref="height"/> sets both what the object's bodies collide with and the sorting order
    /// of its renderers, and follows the body up and down stairs. It uses no physics layer and no sorting layer.
    /// </summary>
    [AddComponentMenu("Terrace/Height 2D"), DisallowMultipleComponent, DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed class Height2D : MonoBehaviour
    {
        // A body can fall or fly past the last sorting order, and must not break the move that took it there.
        const int Highest = short.MaxValue / 16;

        static readonly List<Renderer> renderers = new List<Renderer>();

        [SerializeField]
        [Tooltip("The level that the object is on. It sets both what it collides with and its sorting order.")]
        int m_Height;
        [SerializeField]
        [Tooltip("On for bodies, walls and trees. Off for what lies on the floor, such as a rug or the art of stairs.")]
        bool m_Upright = true;
        [SerializeField, Range(0, 7)]
        [Tooltip("Orders the uprights of one level among themselves, and likewise its floors. Tilemaps start at 0.")]
        int m_OrderInLevel = 1;
        [SerializeField]
        [Tooltip("In a top-down world, a child whose local y is set to the body's height above the ground. Put the sprite under it.")]
        Transform m_Lifted;

        /// <summary>The body went from one level of a layered world to another.</summary>
        public event Action<int, int> heightChanged;

        /// <summary>
        /// The level that the object is on. Setting it throws if the place is taken: see <see cref="TrySetHeight"/>.
        /// </summary>
        public int height
        {
            get => m_Height;
            set
            {
                if (!TrySetHeight(value))
                    throw new InvalidOperationException(
                        $"{name}: the place on level {value} is taken. TrySetHeight returns false instead.");
            }
        }

        /// <summary>True for bodies, walls and trees, and false for what lies on the floor.</summary>
        public bool upright
        {
            get => m_Upright;
            set
            {
                m_Upright = value;
                Sort();
            }
        }

        /// <summary>From 0 to 7. Orders the uprights of one level among themselves, and likewise its floors.</summary>
        public int orderInLevel
        {
            get => m_OrderInLevel;
            set
            {
                Bands.Band(m_Height, m_Upright, value);
                m_OrderInLevel = value;
                Sort();
            }
        }

        /// <summary>In a top-down world, the child whose local y is the body's height above the ground.</summary>
        public Transform lifted { get => m_Lifted; set => m_Lifted = value; }

        /// <summary>The sorting order that the height gives.</summary>
        public int sortingOrder => Bands.Band(Math.Clamp(m_Height, -Highest, Highest), m_Upright, m_OrderInLevel);

        /// <summary>
        /// Puts the object on another level, as for a jump down or a glide. False if the place is taken.
        /// </summary>
        public bool TrySetHeight(int level)
        {
            // Refuses a level that has no sorting order, before anything moves.
            Bands.Band(level, m_Upright, m_OrderInLevel);
            TerraceBody[] bodies = GetComponents<TerraceBody>();
            // Only these can be refused, so they go first.
            foreach (TerraceBody body in bodies)
                if (body is TerraceMovable && !body.TrySetLevel(level)) return false;
            foreach (TerraceBody body in bodies)
                if (!(body is TerraceMovable)) body.TrySetLevel(level);
            m_Height = level;
            Sort();
            Array.Find(bodies, body => body.IsBound)?.Binding.Roster.Flush();
            return true;
        }

        /// <summary>
        /// Gives the sorting order to the renderers on and under the object, or to a Sorting Group instead of those that it
        /// holds. Every change of height does this; call it after adding a renderer.
        /// </summary>
        public void Sort() => Sort(transform, sortingOrder);

        internal void Show(int level, float lift)
        {
            if (m_Lifted != null)
                m_Lifted.localPosition = new Vector3(m_Lifted.localPosition.x, lift, m_Lifted.localPosition.z);
            if (level == m_Height) return;
            m_Height = level;
            Sort();
        }

        internal void RaiseChanged(int from, int to)
        {
            try
            {
                heightChanged?.Invoke(from, to);
            }
            catch (Exception error)
            {
                Debug.LogException(error, this);
            }
        }

        void OnEnable() => Sort();

        // A script may add the renderers after this component.
        void Start() => Sort();

        // With scene reload off, the editor uses this same object in the next play.
        void OnDestroy() => heightChanged = null;

        void OnValidate() => Registry.AfterValidate(this, () =>
        {
            TerraceBody body = Array.Find(GetComponents<TerraceBody>(), other => other.IsBound);
            int level = body != null && body.Binding.Roster.View != View.Side
                ? body.Binding.Roster.LevelOf(body.Binding) : m_Height;
            if (level != m_Height && !TrySetHeight(m_Height)) m_Height = level;
            Sort();
        });

        static void Sort(Transform at, int order)
        {
            // A baked Tilemap sorts itself, by its own level and role.
            if (at.TryGetComponent(out TerraceTilemap _)) return;
            if (at.TryGetComponent(out SortingGroup group))
            {
                group.sortingOrder = order;
                return;
            }
            at.GetComponents(renderers);
            foreach (Renderer picture in renderers) picture.sortingOrder = order;
            renderers.Clear();
            for (int i = 0; i < at.childCount; i++)
            {
                Transform child = at.GetChild(i);
                if (!child.TryGetComponent(out Height2D _)) Sort(child, order);
            }
        }
    }
}
