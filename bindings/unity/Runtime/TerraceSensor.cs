using System.Collections.Generic;
using Terrace.Logic;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// Blocks nothing, and reports what enters and leaves. On or under another body, it moves with that and does not
    /// see it.
    /// </summary>
    [AddComponentMenu("Terrace/Terrace Sensor"), DefaultExecutionOrder(TerraceWorld.Order)]
    public sealed partial class TerraceSensor : TerraceBoxBody
    {
        static readonly List<Found> found = new List<Found>();
        static readonly List<TerraceSensor> sensors = new List<TerraceSensor>();

        internal override Kind Kind => Kind.Sensor;
        private protected override Color GizmoColor => new Color(1, 0.4f, 0.9f);

        /// <summary>
        /// Replaces the contents of a list with the components inside it now, and returns their number.
        /// </summary>
        public int GetContents(List<TerraceBody> results)
        {
            results.Clear();
            if (!ReadyToAsk()) return 0;
            Roster.World.SensorContents(Binding.Id, found);
            foreach (Found inside in found)
                if (BodyOf(inside.Body) is TerraceBody body) results.Add(body);
            return results.Count;
        }

        internal static bool CanRide(TerraceBody body) => body.Kind != Kind.Sensor && body.Kind != Kind.Stairs;

        internal static void AttachAllUnder(TerraceBody host)
        {
            host.GetComponentsInChildren(sensors);
            foreach (TerraceSensor sensor in sensors)
                if (sensor.IsBound) sensor.Wait();
            sensors.Clear();
        }

        private protected override BodyDef Define(Box3 box) => BodyDef.Sensor(box);

        private protected override int StartingZ(Binding host)
        {
            if (host == null || (TryGetComponent(out Height2D _) && !SharesObjectWith(host)))
                return base.StartingZ(host);
            return Roster.View == View.Layered
                ? Roster.LevelOf(host) * Roster.LevelHeight : Roster.World.Position(host.Id).Z;
        }

        private protected override void CatchUp()
        {
            base.CatchUp();
            Binding host = FindHost();
            if (host != Binding.Host) Roster.Attach(Binding, host);
        }

        void OnTransformParentChanged()
        {
            if (IsBound) Wait();
        }

        private protected override Binding FindHost()
        {
            for (Transform at = transform; at != null; at = at.parent)
                foreach (TerraceBody body in at.GetComponents<TerraceBody>())
                {
                    if (!CanRide(body)) continue;
                    // The host may be further back in the queue.
                    body.Refresh();
                    if (body.IsBound && body.Binding.Roster == Roster) return body.Binding;
                }
            return null;
        }
    }
}
