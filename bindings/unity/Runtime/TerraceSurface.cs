using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Makes its object's body or Tilemap a belt, ice, dear ground or a ledge. The world keeps these by tag, so they hold
    /// for everything with that body tag. A body whose tag is 0 gets one of its own.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Surface"), DisallowMultipleComponent]
    public sealed class TerraceSurface : MonoBehaviour
    {
        const int OwnTags = 0x7E << 24;

        static readonly List<TerraceSurface> applied = new List<TerraceSurface>();

        [SerializeField, Tooltip("The velocity at which it takes along what stands on it, in units a second.")]
        Vector2 m_Belt;
        [SerializeField, Min(0), Tooltip("What it multiplies braking and the controller's grip by. Ice is near 0.")]
        float m_Friction = 1;
        [SerializeField, Min(0.0625f), Tooltip("What it costs a path, against 1 for ordinary ground. Infinity forbids it.")]
        float m_PathCost = 1;
        [SerializeField, Tooltip("The way that a body seen from above hops over it, if it is a ledge.")]
        Side m_Ledge;

        [NonSerialized] Roster roster;
        [NonSerialized] uint appliedTag;

        /// <summary>The velocity at which it takes along what stands on it, in units a second.</summary>
        public Vector2 belt { get => m_Belt; set => Set(ref m_Belt, value); }
        /// <summary>What it multiplies braking and the controller's grip by. Ice is near 0.</summary>
        public float friction { get => m_Friction; set => Set(ref m_Friction, value); }
        /// <summary>What it costs a path, against 1 for ordinary ground. Infinity forbids it.</summary>
        public float pathCost { get => m_PathCost; set => Set(ref m_PathCost, value); }
        /// <summary>The way that a body seen from above hops over it, if it is a ledge.</summary>
        public Side ledge { get => m_Ledge; set => Set(ref m_Ledge, value); }

        /// <summary>The enabled surface of a body, or null. Of several bodies on one object, the first has it.</summary>
        internal static TerraceSurface Of(TerraceBody body) =>
            body.TryGetComponent(out TerraceSurface surface) && surface.enabled && body.GetComponent<TerraceBody>() == body
                ? surface : null;

        /// <summary>A copy of an object has the tag that the first was given, so such a tag is given again.</summary>
        internal static int TagFor(int tag, ulong token) =>
            tag == 0 || (tag & ~0xFFFFFF) == OwnTags ? OwnTags | (int)(token & 0xFFFFFF) : tag;

        internal void Apply(TerraceBody body)
        {
            if (roster != body.Roster || appliedTag != (uint)body.bodyTag) Claim(body);
            Write();
        }

        internal void ReadBack(TerraceBody body)
        {
            Claim(body);
            Surface surface = roster.World.Surface(appliedTag);
            m_Belt = TerraceWorld.ToVector(roster.Units.ToUnits(surface.Belt.X, surface.Belt.Y));
            (m_Friction, m_PathCost) = (surface.Friction, roster.World.PathCost(0, appliedTag));
            m_Ledge = (Side)roster.World.Ledge(appliedTag);
        }

        void Claim(TerraceBody body)
        {
            if (roster == body.Roster && appliedTag == (uint)body.bodyTag) return;
            Withdraw();
            (roster, appliedTag) = (body.Roster, (uint)body.bodyTag);
            applied.Add(this);
        }

        void Write()
        {
            if (roster == null || roster.World.IsDisposed) return;
            roster.World.SetSurface(appliedTag, roster.Units.ToPixels(m_Belt.x, m_Belt.y), m_Friction);
            roster.World.SetPathCost(0, appliedTag, m_PathCost);
            roster.World.SetLedge(appliedTag, (Dir)m_Ledge);
        }

        // A value that the world refuses leaves the field as it was.
        void Set<T>(ref T field, T value)
        {
            T before = field;
            field = value;
            try
            {
                Write();
            }
            catch (TerraceException)
            {
                field = before;
                throw;
            }
        }

        // The tag becomes ordinary ground, unless another surface has it too.
        void Withdraw()
        {
            applied.Remove(this);
            if (roster != null && !roster.World.IsDisposed
                && !applied.Exists(other => other.roster == roster && other.appliedTag == appliedTag))
            {
                roster.World.SetSurface(appliedTag);
                roster.World.SetPathCost(0, appliedTag, 1);
                roster.World.SetLedge(appliedTag, Dir.None);
            }
            roster = null;
        }

        void OnEnable() => OnValidate();

        void OnDisable() => Withdraw();

        void OnValidate()
        {
            if (TryGetComponent(out TerraceBody body)) body.NoteEdit();
        }

        void Start()
        {
            if (!TryGetComponent(out TerraceBody _))
                Debug.LogWarning($"{name}: a Terrace Surface needs a Terrace Solid, Sensor or Tilemap on its object.", this);
        }
    }
}
