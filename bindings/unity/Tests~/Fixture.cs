using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;

namespace Terrace.Tests
{
    /// <summary>The checks that tests are written with.</summary>
    public abstract class Fixture : IDisposable
    {
        public virtual void Verify() { }
        public virtual void Dispose() { }

        protected static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
                throw new Exception($"line {line}: expected {expected}, got {actual}");
        }

        protected static void True(bool condition, [CallerLineNumber] int line = 0) => Equal(true, condition, line);

        protected static void Listed<T>(string expected, IEnumerable<T> actual, [CallerLineNumber] int line = 0) =>
            Equal(expected, string.Join(" ", actual), line);

        protected static T Throws<T>(Action action, string part = "",
            [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                action();
            }
            catch (T error) when (error.Message.Contains(part))
            {
                return error;
            }
            throw new Exception($"line {line}: nothing was thrown");
        }

        /// <summary>The bytes that this thread allocates over many runs of an action, once it is warm.</summary>
        protected static long Garbage(Action action)
        {
            for (int run = 0; run < 4; run++) action();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int run = 0; run < 1000; run++) action();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        /// <summary>What a C program printed, which the suite leaves beside this one.</summary>
        protected static string[] PrintedByC(string file) =>
            File.ReadAllLines(Path.Combine(AppContext.BaseDirectory, file));
    }
}
