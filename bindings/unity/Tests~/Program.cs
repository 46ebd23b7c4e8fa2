using System;
using System.Linq;
using System.Reflection;

namespace Terrace.Tests
{
    /// <summary>
    /// Runs each public method of each class whose name ends in Tests, on a new instance, from the repository's root.
    /// Arguments choose tests by a part of their names. Any other fixture runs only if it is named.
    /// </summary>
    static class Program
    {
        static int Main(string[] wanted)
        {
            int passed = 0, failed = 0;
            foreach (Type type in typeof(Program).Assembly.GetTypes().Where(type =>
                type.Name.EndsWith("Tests") || wanted.Contains(type.Name)))
                foreach (MethodInfo test in type.GetMethods(
                    BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly))
                {
                    string name = $"{type.Name}.{test.Name}";
                    if (wanted.Length > 0 && !wanted.Any(name.Contains)) continue;
                    try
                    {
                        using (var fixture = (Fixture)Activator.CreateInstance(type))
                        {
                            test.Invoke(fixture, null);
                            fixture.Verify();
                        }
                        passed++;
                    }
                    catch (Exception error)
                    {
                        Console.WriteLine(
                            $"FAILED {name}: {(error as TargetInvocationException)?.InnerException ?? error}");
                        failed++;
                    }
                }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return failed == 0 && passed > 0 ? 0 : 1;
        }
    }
}
