using System;
using UnityEngine;

namespace Terrace
{
    /// <summary>Runs the game's code, and logs what it throws, so that the package's own work goes on.</summary>
    internal static class Handlers
    {
        public static void Raise<T>(Action<T> handlers, T report, Component sender)
        {
            try
            {
                handlers?.Invoke(report);
            }
            catch (Exception error)
            {
                Debug.LogException(error, sender);
            }
        }
    }
}
