using System;
using System.Collections.Generic;
using Terrace.Native;
using static Terrace.Native.NativeMethods;

namespace Terrace
{
    public sealed unsafe partial class World
    {
        bool dispatching;

        /// <summary>
        /// A body began to overlap a sensor, or a grid's sensor cells of one tag. Raised by
        /// <see cref="DispatchEvents"/>.
        /// </summary>
        public event Action<WorldEvent> Entered;
        /// <summary>The end of an enter, whatever caused it.</summary>
        public event Action<WorldEvent> Exited;
        /// <summary>A body was pushed against something immovable, and stayed, overlapped.</summary>
        public event Action<WorldEvent> Squished;
        /// <summary>A body in a layered world changed level.</summary>
        public event Action<WorldEvent> LevelChanged;
        /// <summary>A step moved a body that has <see cref="Settings.ReportHits"/> into something.</summary>
        public event Action<WorldEvent> Hit;
        /// <summary>Events were dropped, because <see cref="Limits.Events"/> were waiting.</summary>
        public event Action Overflowed;

        /// <summary>How many events are waiting.</summary>
        public int EventCount
        {
            get
            {
                nuint count;
                Check(terrace_take_events(Handle, null, 0, &count));
                return (int)count;
            }
        }

        /// <summary>
        /// Makes a sensor move with a host, or frees it if that is none. It does not see its host, and is removed with
        /// it.
        /// </summary>
        [Calls("attach")]
        public partial void Attach(BodyId sensor, BodyId host);

        /// <summary>The body that a sensor is attached to, or none.</summary>
        [Calls("host")]
        public partial BodyId Host(BodyId sensor);

        /// <summary>
        /// Lists the bodies that a sensor holds. For a grid, a body comes once for each tag of the sensor cells that it
        /// overlaps.
        /// </summary>
        [Calls("sensor_contents")]
        public partial int SensorContents(BodyId sensor, List<Found> results);

        /// <summary>Lists the sensors that hold a body. A grid comes once for each tag.</summary>
        [Calls("sensors_holding")]
        public partial int SensorsHolding(BodyId id, List<Found> results);

        /// <summary>
        /// Takes the waiting events, oldest first, and raises each. Handlers may do anything to the world, and the events
        /// that they cause follow in the same call, up to twice <see cref="Limits.Events"/> in all. A call from a handler
        /// does nothing. If a handler throws, the later events keep waiting.
        /// </summary>
        public void DispatchEvents()
        {
            if (dispatching) return;
            if (IsDisposed) ThrowDisposed();
            dispatching = true;
            try
            {
                int left = 2 * Limits.Events;
                // One at a time, so that a handler's restore or dispose also ends the events that it made void.
                for (; left > 0 && !IsDisposed && TryTakeEvent(out WorldEvent taken); left--)
                    HandlersOf(taken.Kind)?.Invoke(taken);
                if (left < 2 * Limits.Events && !IsDisposed && TakeOverflow()) Overflowed?.Invoke();
            }
            finally
            {
                dispatching = false;
            }
        }

        /// <summary>Takes the oldest waiting event, without raising it.</summary>
        public bool TryTakeEvent(out WorldEvent taken)
        {
            nuint count;
            taken = default;
            fixed (WorldEvent* first = &taken) Check(terrace_take_events(Handle, (TerraceEvent*)first, 1, &count));
            return count != 0;
        }

        /// <summary>Takes as many waiting events as fit, oldest first, and returns their number.</summary>
        public int TakeEvents(Span<WorldEvent> events)
        {
            nuint count;
            fixed (WorldEvent* first = events)
                Check(terrace_take_events(Handle, (TerraceEvent*)first, (nuint)events.Length, &count));
            // An empty span is a null pointer, which asks how many are waiting.
            return Math.Min((int)count, events.Length);
        }

        /// <summary>
        /// Whether events were dropped since this was last asked. <see cref="SensorContents"/> then tells how things
        /// stand.
        /// </summary>
        [Calls("take_overflow")]
        public partial bool TakeOverflow();

        Action<WorldEvent> HandlersOf(EventKind kind) => kind switch
        {
            EventKind.Enter => Entered,
            EventKind.Exit => Exited,
            EventKind.Squish => Squished,
            EventKind.Level => LevelChanged,
            EventKind.Hit => Hit,
            _ => null,
        };
    }
}
