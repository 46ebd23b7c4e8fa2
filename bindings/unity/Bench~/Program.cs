using System;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;

namespace Terrace.Bench
{
    /// <summary>
    /// Prints one runtime's rows. The ways take short turns, so a slow spell falls on all, and the best round counts.
    /// </summary>
    static class Program
    {
        const int Ticks = 200, Turn = 10;

        static void Main(string[] arguments)
        {
            Action<Crowd>[] ways =
            {
                crowd => crowd.Batched(), crowd => crowd.BatchedInC(),
                crowd => crowd.Singly(), crowd => crowd.SinglyReturned(), crowd => crowd.SinglyInC(),
            };
            double[] best = ways.Select(_ => double.PositiveInfinity).ToArray();
            for (int round = 0; round < int.Parse(arguments[1]); round++)
            {
                Crowd[] crowds = ways.Select(_ => new Crowd()).ToArray();
                var spent = new long[ways.Length];
                for (int tick = 0; tick < Ticks; tick += Turn)
                    for (int way = 0; way < ways.Length; way++)
                    {
                        long start = thread_nanoseconds();
                        for (int i = 0; i < Turn; i++) ways[way](crowds[way]);
                        spent[way] += thread_nanoseconds() - start;
                    }
                if (crowds.Select(crowd => crowd.Checksum()).Distinct().Count() != 1)
                    throw new Exception("The crowds did not end alike.");
                for (int way = 0; way < ways.Length; way++)
                {
                    best[way] = Math.Min(best[way], spent[way] / (double)(Ticks * Crowd.Actors));
                    crowds[way].Dispose();
                }
            }
            Print("batched", best[0], best[1]);
            Print("single, out", best[2], best[4]);
            Print("single, returned", best[3], best[4]);

            void Print(string row, double managed, double native) =>
                Console.WriteLine(string.Format(CultureInfo.InvariantCulture,
                    "| {0,-16} | {1,-16} | {2,5:F1} ns | {3,5:F1} ns | {4:F2}x |",
                    arguments[0], row, managed, native, managed / native));
        }

        [DllImport("laps")] static extern long thread_nanoseconds();
    }
}
