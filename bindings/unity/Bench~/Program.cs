using System;
using System.Linq;
using System.Runtime.InteropServices;

namespace Terrace.Bench
{
    /// <summary>Prints two rows. The four ways take short turns, so a slow spell falls on all, and the best round counts.</summary>
    static class Program
    {
        const int Ticks = 200, Turn = 10;

        static void Main(string[] arguments)
        {
            Action<Crowd>[] ways = { crowd => crowd.Batched(), crowd => crowd.BatchedInC(), crowd => crowd.Singly(), crowd => crowd.SinglyInC() };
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
                if (crowds.Select(crowd => crowd.Checksum()).Distinct().Count() != 1) throw new Exception("The four crowds did not end alike.");
                for (int way = 0; way < ways.Length; way++)
                {
                    best[way] = Math.Min(best[way], spent[way] / (double)(Ticks * Crowd.Actors));
                    crowds[way].Dispose();
                }
            }
            Print("batched", best[0], best[1], 1.2);
            Print("single", best[2], best[3], 2);

            void Print(string row, double managed, double native, double most) => Console.WriteLine(FormattableString.Invariant(
                $"| {arguments[0],-7} | {row,-7} | {managed,5:F1} ns | {native,5:F1} ns | {managed / native:F2}x | at most {most:F1}x | {(managed / native <= most ? "met" : "short"),-6} |"));
        }

        [DllImport("laps")] static extern long thread_nanoseconds();
    }
}
