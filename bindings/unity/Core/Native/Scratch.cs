using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Terrace.Native.NativeMethods;

namespace Terrace.Native
{
    /// <summary>
    /// One thread's buffer for the lists that the library writes. It only grows, so a warm query makes no garbage.
    /// </summary>
    internal sealed unsafe class Scratch
    {
        // The count lives in front of the items, which stay aligned for every struct of the ABI.
        const int Header = 16;

        [ThreadStatic] static Scratch current;

        long bytes = 4096;
        IntPtr memory;

        Scratch() => memory = Marshal.AllocHGlobal((IntPtr)(Header + bytes));

        ~Scratch() => Marshal.FreeHGlobal(memory);

        public static Scratch Current => current ??= new Scratch();

        public void* Items => (byte*)memory + Header;
        public nuint* Count => (nuint*)memory;

        public nuint Room<T>() where T : unmanaged => (nuint)Math.Min(bytes / sizeof(T), int.MaxValue);

        public ReadOnlySpan<T> Written<T>() where T : unmanaged => new ReadOnlySpan<T>(Items, (int)*Count);

        /// <summary>True if the list did not fit, in which case there is now room to repeat the call.</summary>
        public bool Grew<T>(int status) where T : unmanaged
        {
            if (status != TERRACE_SHORT_BUFFER)
            {
                TerraceException.Check(status);
                return false;
            }
            long wanted = Math.Max((long)*Count * sizeof(T), 2 * bytes);
            memory = Marshal.ReAllocHGlobal(memory, (IntPtr)(Header + wanted));
            bytes = wanted;
            return true;
        }

        /// <summary>
        /// Like <see cref="Grew{T}(int)"/>, and a list that did fit replaces the contents of <paramref
        /// name="results"/>.
        /// </summary>
        public bool Grew<T>(int status, List<T> results) where T : unmanaged
        {
            if (results == null) throw new ArgumentNullException(nameof(results));
            if (Grew<T>(status)) return true;
            CopyTo(results);
            return false;
        }

        public void CopyTo<T>(List<T> results) where T : unmanaged
        {
            results.Clear();
            for (int i = 0, count = (int)*Count; i < count; i++) results.Add(((T*)Items)[i]);
        }
    }
}
