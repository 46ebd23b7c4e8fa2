using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Terrace.Tests
{
    /// <summary>A file of facts that users rely on, a line for each. It may only gain lines.</summary>
    static class Record
    {
        /// <summary>Throws unless the file has exactly these facts. Under bindings/unity/record, it gains the new ones.</summary>
        public static void Require(string path, IEnumerable<string> facts) =>
            Require(path, facts, adds: Environment.GetEnvironmentVariable("TERRACE_RECORD") == "1");

        public static void Require(string path, IEnumerable<string> facts, bool adds)
        {
            string[] present = facts.ToArray(), recorded = File.ReadLines(path).Where(line => !line.StartsWith("#")).ToArray();
            string[] gone = recorded.Except(present).ToArray(), added = present.Except(recorded).ToArray();
            if (gone.Length > 0)
                throw new Exception($"removed or changed, which breaks what users have:\n{string.Join("\n", gone)}");
            if (adds) File.AppendAllText(path, string.Concat(added.Select(line => line + "\n")));
            else if (added.Length > 0)
                throw new Exception(
                    $"not in {path}. If it is to stay for good, run bindings/unity/record:\n{string.Join("\n", added)}");
        }
    }
}
