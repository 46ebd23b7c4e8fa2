using System;
using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Steers every actor under its object to a target by one search, and keeps them apart, in a game that is seen from
    /// above. The actors should be alike, as the first stands for all.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Horde"), DisallowMultipleComponent]
    public sealed class TerraceHorde : TerraceMover
    {
        [SerializeField, Tooltip("What to chase: an object with a body, or any point.")]
        Transform m_Target;
        [SerializeField, Min(0), Tooltip("In units a second.")]
        float m_Speed = 3;
        [SerializeField, Min(0), Tooltip("How far from the target it is noticed, in units. 0 is everywhere.")]
        float m_Range;
        [SerializeField, Min(0), Tooltip("The seconds between searches. A new actor joins at the next.")]
        float m_Interval = 0.5f;
        [SerializeField, Tooltip("Which of the world's tables of path costs it heeds.")]
        uint m_CostTable;
        [SerializeField, Tooltip("The Tilemap whose cells it keeps to. With none, it keeps to all Tilemaps and maps.")]
        TerraceTilemap m_Tilemap;

        readonly List<TerraceActor> members = new List<TerraceActor>();
        [NonSerialized] BodyId[] ids = { };
        [NonSerialized] float[] distances = { };
        [NonSerialized] Progress[] results = { };
        [NonSerialized] Roster roster;
        [NonSerialized] uint field;
        [NonSerialized] bool hasWay;
        [NonSerialized] float untilNextSearch;
        [NonSerialized] int restoresSeen;

        /// <summary>What to chase. With none the actors stand still.</summary>
        public Transform target
        {
            get => m_Target;
            set => (m_Target, untilNextSearch) = (value, value == m_Target ? untilNextSearch : 0);
        }
        /// <summary>In units a second.</summary>
        public float speed { get => m_Speed; set => m_Speed = value; }
        /// <summary>How far from the target it is noticed, in units. 0 is everywhere.</summary>
        public float range { get => m_Range; set => m_Range = value; }
        /// <summary>The seconds between searches. A new actor joins at the next.</summary>
        public float interval { get => m_Interval; set => m_Interval = value; }
        /// <summary>Which table of <see cref="World.SetPathCost"/> it heeds.</summary>
        public uint costTable { get => m_CostTable; set => m_CostTable = value; }
        /// <summary>The Tilemap whose cells it keeps to. With none, it keeps to all Tilemaps and maps.</summary>
        public TerraceTilemap tilemap { get => m_Tilemap; set => m_Tilemap = value; }

        internal override TerraceWorld Home => Registry.Find(this);

        internal override void Tick(float seconds)
        {
            if (m_Target == null) return;
            Roster current = Home.Open();
            if (current != roster) (roster, field, untilNextSearch) = (current, current.NewFieldKey(), 0);
            if ((untilNextSearch -= seconds) <= 0 || restoresSeen != roster.Restores) Search();
            if (!hasWay) return;

            int count = 0;
            foreach (TerraceActor member in members)
                if (IsMember(member))
                    (ids[count], distances[count++]) = (member.Binding.Id, m_Speed * seconds * roster.Units.PixelsPerUnit);
            World world = roster.World;
            world.Steer(field, ids.AsSpan(0, count), distances.AsSpan(0, count), results.AsSpan(0, count));
            for (int i = 0; i < count; i++)
                if (results[i] == Progress.AtLink) GoThroughLink(world, ids[i]);
            roster.Flush();
        }

        void Search()
        {
            (untilNextSearch, restoresSeen, hasWay) = (m_Interval, roster.Restores, false);
            GetComponentsInChildren(members);
            if (ids.Length < members.Count)
                (ids, distances, results) =
                    (new BodyId[members.Capacity], new float[members.Capacity], new Progress[members.Capacity]);
            foreach (TerraceActor first in members)
            {
                if (!IsMember(first)) continue;
                (GridId grid, Vec3 goal, PathOptions options) = Targets.Aim(first, m_Tilemap, m_Target, default);
                options.Costs = m_CostTable;
                uint pixels = (uint)(m_Range * roster.Units.PixelsPerUnit);
                hasWay = roster.World.FindField(field, grid, first.Binding.Id, goal, pixels, options);
                return;
            }
        }

        bool IsMember(TerraceActor actor) => actor.IsBound && actor.Roster == roster && !roster.IsCarried(actor.Binding);

        // A teleport would put it inside one that has just gone through.
        void GoThroughLink(World world, BodyId id)
        {
            Vec3 end = world.FieldStep(field, id).Point;
            if (world.BlockerAt(id, end - world.Position(id)).Exists) return;
            world.Teleport(id, end);
            roster.Cut(((TerraceBody)roster.Find(id)).Binding);
        }

        private protected override void OnDisable()
        {
            base.OnDisable();
            if (roster != null && !roster.World.IsDisposed) roster.World.RemoveField(field);
            roster = null;
        }
    }
}
