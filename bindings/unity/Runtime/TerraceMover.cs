using System;
using UnityEngine;

namespace Terrace
{
    /// <summary>
    /// A component that moves bodies in each step of their world, after velocities have been applied. Those that were
    /// enabled first move first.
    /// </summary>
    public abstract class TerraceMover : MonoBehaviour
    {
        private protected TerraceMover() { }

        /// <summary>The world whose steps it moves in, or null.</summary>
        internal abstract TerraceWorld Home { get; }

        internal abstract void Tick(float seconds);

        private protected virtual void OnEnable() => Registry.Movers.Add(this);

        private protected virtual void OnDisable() => Registry.Movers.Remove(this);

        private protected void Raise(Action handlers) => Raise(each => each?.Invoke(), handlers);

        private protected void Raise<T>(Action<T> handlers, T report) => Handlers.Raise(handlers, report, this);
    }
}
