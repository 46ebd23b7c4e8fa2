using System;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Plays its object's controller so that it runs, jumps and climbs to a target, or as near as it can get. It needs a
    /// side world, and steps of one length.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Chaser"), DisallowMultipleComponent, RequireComponent(typeof(TerraceController))]
    public sealed class TerraceChaser : MonoBehaviour
    {
        [SerializeField, Tooltip("What to chase: an object with a body, or any point.")]
        Transform m_Target;
        [SerializeField, Min(0), Tooltip("The seconds between plans while the target moves, or is out of reach.")]
        float m_Interval = 0.25f;
        [SerializeField, Min(0), Tooltip("The most ticks of dry runs in one step, or 0 for no limit.")]
        int m_Budget = 5000;
        [SerializeField, Tooltip("Up to eight tags to keep away from, such as that of spikes.")]
        uint[] m_AvoidTags = { };

        [NonSerialized] Box3 plannedGoal;
        [NonSerialized] float untilNextPlan;
        [NonSerialized] bool isOnPlan;
        [NonSerialized] int restoresSeen;

        /// <summary>What to chase. With none it stands still.</summary>
        public Transform target { get => m_Target; set => (m_Target, untilNextPlan) = (value, 0); }
        /// <summary>The seconds between plans while the target moves, or is out of reach.</summary>
        public float interval { get => m_Interval; set => m_Interval = value; }
        /// <summary>The most ticks of dry runs in one step, or 0 for no limit. A longer search goes on in the next.</summary>
        public int budget { get => m_Budget; set => m_Budget = value; }
        /// <summary>Up to eight tags to keep away from.</summary>
        public uint[] avoidTags { get => m_AvoidTags; set => m_AvoidTags = value; }
        /// <summary>The plan that it follows, in pixels.</summary>
        public Plan plan { get; } = new Plan();
        /// <summary>Whether it has played a plan to the end, and that led to the target.</summary>
        public bool hasArrived => plan.Arrives && plan.Next >= plan.Steps.Length;

        internal DriveResult Drive(TerraceActor actor, float seconds)
        {
            Roster roster = actor.Roster;
            if (actor.world.stepMode == StepMode.Update || roster.View != View.Side)
            {
                Debug.LogError($"{name}: a Terrace Chaser needs a side world whose step mode is not Update.", this);
                enabled = false;
            }
            if (m_Target == null || !enabled || restoresSeen != roster.Restores) Forget();
            restoresSeen = roster.Restores;
            untilNextPlan -= seconds;
            if (m_Target != null && enabled && untilNextPlan <= 0) Replan(actor, seconds);

            Progress progress = roster.World.FollowPlan(actor.Binding.Id, plan, seconds, out DriveResult tick);
            if (progress == Progress.Blocked && isOnPlan) Forget();
            isOnPlan = progress == Progress.Moving;
            return tick;
        }

        void Replan(TerraceActor actor, float seconds)
        {
            Box3 goal = Goal(actor.Roster);
            if (isOnPlan && goal == plannedGoal) return;
            var options = new PlanOptions { Nearest = true, Budget = m_Budget, Avoid = m_AvoidTags };
            if (actor.Roster.World.TryPlan(actor.Binding.Id, goal, seconds, plan, options))
                (plannedGoal, untilNextPlan) = (goal, m_Interval);
        }

        Box3 Goal(Roster roster)
        {
            TerraceBody quarry = Targets.BodyOf(m_Target, roster);
            if (quarry == null)
                return new Box3(roster.Units.Holding(m_Target.position.x, m_Target.position.y), new Vec3(1, 1, 1));
            Box3 box = roster.World.Bounds(quarry.id);
            if (!(quarry is TerraceMovable) || roster.World.Support(quarry.id).Exists) return box;
            // A plan ends on a floor or a ladder, so a target in the air is sought down to the floor under it.
            bool fallsDown = roster.World.Settings(quarry.id).Down == Dir.PosY;
            return new Box3(box.Min, box.Size + new Vec3(0, fallsDown ? roster.World.FloorBelow(quarry.id).Distance : 0));
        }

        void Forget()
        {
            plan.Clear();
            (isOnPlan, untilNextPlan) = (false, 0);
        }

        void OnEnable() => GetComponent<TerraceController>().Obey(this);

        void OnDisable() => Forget();

        void OnDrawGizmosSelected()
        {
            TerraceActor actor = GetComponent<TerraceActor>();
            for (int i = Math.Max(plan.Next, 1); i < plan.Steps.Length; i++)
                actor.DrawLeg(plan.Steps[i - 1].Position, plan.Steps[i].Position);
        }
    }
}
