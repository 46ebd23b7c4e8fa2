using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Terrace.Tests
{
    /// <summary>Holds all that a program can name in the two assemblies to the record of the released interface.</summary>
    public sealed class InterfaceTests : Fixture
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
            | BindingFlags.Static | BindingFlags.DeclaredOnly;

        public void The_public_interface_is_the_recorded_one() =>
            Record.Require("tests/abi/csharp.txt", new[] { typeof(World), typeof(TerraceWorld) }
                .SelectMany(type => type.Assembly.GetExportedTypes()).SelectMany(Facts).OrderBy(fact => fact, StringComparer.Ordinal));

        public void Facts_say_all_that_a_caller_depends_on() => Equal(string.Join("\n",
                "Sample is a class in Terrace.Tests, in the namespace Terrace.Tests, derived from Object",
                "Sample is IDisposable",
                "Sample.Dispose(): Void",
                "Sample.Find(out Int32 count, List<Vec3>[] lists, Nullable<Int32> level = default, Dir side = 4): Boolean",
                "Sample.Limit: static Int32 = 3",
                "Sample.Size: readonly Single",
                "Sample.add_Changed(Action<Int32> value): Void",
                "Sample.get_Name(): protected virtual String",
                "Sample.new(params String[] names)",
                "Sample.remove_Changed(Action<Int32> value): Void"),
            string.Join("\n", Facts(typeof(Sample)).OrderBy(fact => fact.Replace(" is I", " is i"), StringComparer.Ordinal)));

        public void A_record_refuses_a_removal_or_a_change_even_while_it_grows()
        {
            string path = Path.GetTempFileName();
            File.WriteAllText(path, "# A comment.\nA\nB\n");
            Record.Require(path, new[] { "B", "A" }, adds: false);
            Throws<Exception>(() => Record.Require(path, new[] { "A", "B", "C" }, adds: false), "record:\nC");
            Throws<Exception>(() => Record.Require(path, new[] { "A" }, adds: false), "users have:\nB");
            Throws<Exception>(() => Record.Require(path, new[] { "A", "b" }, adds: true), "users have:\nB");
            Record.Require(path, new[] { "A", "B", "C" }, adds: true);
            Equal("# A comment.\nA\nB\nC\n", File.ReadAllText(path));
            File.Delete(path);
        }

        static IEnumerable<string> Facts(Type type)
        {
            string name = Name(type);
            string sort = type.IsEnum ? $"an enum of {Name(Enum.GetUnderlyingType(type))}"
                : type.IsValueType ? "a struct" : type.IsInterface ? "an interface"
                : type.IsAbstract ? (type.IsSealed ? "a static class" : "an abstract class")
                : type.IsSealed ? "a sealed class" : "a class";
            yield return $"{name} is {sort} in {type.Assembly.GetName().Name}, in the namespace {type.Namespace}"
                + (type.IsClass ? $", derived from {Name(type.BaseType)}" : "");
            // What a base such as Exception implements differs between the runtimes.
            foreach (Type face in type.GetInterfaces().Where(face => face.IsVisible && !face.IsAssignableFrom(type.BaseType)))
                yield return $"{name} is {Name(face)}";
            foreach (FieldInfo field in type.GetFields(Declared))
                if ((field.IsPublic || field.IsFamily) && !field.IsSpecialName)
                    yield return $"{name}.{field.Name}: {Words((field.IsFamily, "protected"), (field.IsStatic, "static"), (field.IsInitOnly, "readonly"))}"
                        + Name(field.FieldType) + (field.IsLiteral ? $" = {Literal(field.GetRawConstantValue())}" : "");
            // Properties, events and operators are methods too.
            foreach (MethodBase method in type.GetMembers(Declared).OfType<MethodBase>())
                if (method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly)
                    yield return $"{name}.{Signature(method)}";
        }

        static string Signature(MethodBase method)
        {
            string parameters = $"({string.Join(", ", method.GetParameters().Select(Parameter))})";
            string words = Words((!method.IsPublic, "protected"), (method.IsStatic, "static"),
                (method.IsVirtual && !method.IsFinal, method.IsAbstract ? "abstract" : "virtual"));
            return method is MethodInfo named
                ? $"{method.Name}{parameters}: {words}{Name(named.ReturnType)}" : $"{words}new{parameters}";
        }

        // A caller may name an argument, and has the default of one that it leaves out compiled in.
        static string Parameter(ParameterInfo parameter)
        {
            Type type = parameter.ParameterType;
            string words = Words((type.IsByRef, parameter.IsOut ? "out" : parameter.IsIn ? "in" : "ref"),
                (parameter.IsDefined(typeof(ParamArrayAttribute)), "params"));
            return $"{words}{Name(type.IsByRef ? type.GetElementType() : type)} {parameter.Name}"
                + (parameter.IsOptional ? $" = {Literal(parameter.RawDefaultValue)}" : "");
        }

        static string Words(params (bool applies, string word)[] words) =>
            string.Concat(words.Where(each => each.applies).Select(each => each.word + " "));

        static string Literal(object value) =>
            value is Enum named ? named.ToString("D") : FormattableString.Invariant($"{value ?? "default"}");

        static string Name(Type type) =>
            type.IsArray ? $"{Name(type.GetElementType())}[]"
            : type.IsGenericType ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>"
            : type.Name;

        public class Sample : IDisposable
        {
            public const int Limit = 3;
            public readonly float Size = 1;

            public Sample(params string[] names) { }

            public event Action<int> Changed { add { } remove { } }

            protected virtual string Name => "";

            public bool Find(out int count, List<Vec3>[] lists, int? level = null, Dir side = Dir.NegY) => (count = Hidden()) > 0;

            public void Dispose() { }

            internal static int Hidden() => 0;
        }
    }
}
