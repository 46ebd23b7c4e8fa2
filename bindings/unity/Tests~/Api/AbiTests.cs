using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Terrace.Native;

namespace Terrace.Tests
{
    public sealed class AbiTests : Fixture
    {
        const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        static readonly MethodInfo[] Imports =
            typeof(NativeMethods).GetMethods(BindingFlags.Static | BindingFlags.NonPublic);

        static readonly Dictionary<Type, string> Mirrors = new Dictionary<Type, string>
        {
            [typeof(Vec3)] = "TerraceVec", [typeof(Box3)] = "TerraceBox", [typeof(FloatVec3)] = "TerraceFloatVec",
            [typeof(FloatVec2)] = "TerracePoint", [typeof(PixelRect)] = "TerraceRect",
                [typeof(SpriteBox)] = "TerraceSprite",
            [typeof(MoveResult)] = "TerraceMove",
        };

        public void Every_struct_has_the_size_and_offsets_that_C_gives_it()
        {
            IEnumerable<Type> structs = typeof(World).Assembly.GetTypes()
                .Where(type => type.Namespace == "Terrace.Native" && type.IsValueType && !type.IsNested
                    && type.GetFields().Length > 0);
            Equal(string.Join("\n", PrintedByC("layout.txt").OrderBy(line => line, StringComparer.Ordinal)),
                string.Join("\n",
                structs.Select(type => Layout(type.Name, type)).OrderBy(line => line, StringComparer.Ordinal)));
        }

        public void Public_structs_that_are_passed_to_C_have_its_layout()
        {
            string[] printed = PrintedByC("layout.txt").Select(line =>
                line.Replace("_", "").ToLowerInvariant()).ToArray();
            foreach (var (type, name) in Mirrors) True(printed.Contains(Layout(name, type).ToLowerInvariant()));
            foreach (Type type in typeof(World).Assembly.GetExportedTypes().Where(type =>
                type.IsValueType && type.GetField("raw", Fields) != null))
                Equal(SizeOf(type.GetField("raw", Fields).FieldType), SizeOf(type));
            Listed("8 8 8 2 4", new[] { typeof(BodyId), typeof(GridId), typeof(MapId), typeof(ShapeId),
                typeof(ColumnSpace) }.Select(SizeOf));
        }

        public void Calls_pass_only_numbers_and_pointers_to_blittable_structs()
        {
            foreach (MethodInfo import in Imports)
                foreach (Type type in import.GetParameters().Select(parameter =>
                    parameter.ParameterType).Append(import.ReturnType))
                    True(type == typeof(void) || (type.IsPointer || type.IsPrimitive) && IsBlittable(type));
        }

        public void The_API_calls_every_function_of_the_header()
        {
            string header = Regex.Replace(File.ReadAllText("include/terrace.h"), @"/\*.*?\*/|//[^\n]*", "",
                RegexOptions.Singleline);
            string[] functions = Regex.Matches(header, @"\b(terrace_\w+)\(").Cast<Match>().Select(match =>
                match.Groups[1].Value).ToArray();
            // The API calls a wider form of each of these.
            Listed("terrace_path_find_with terrace_plan",
                Imports.Except(Calls.MadeBy(typeof(World).Assembly)).Select(import => import.Name).OrderBy(name => name));
            Listed(string.Join(" ", functions.OrderBy(name => name)),
                Imports.Select(import => import.Name).OrderBy(name => name));
            foreach (MethodInfo import in Imports) Marshal.Prelink(import);
        }

        public void The_API_names_every_constant_of_the_header()
        {
            string api = string.Concat(
                Directory.GetFiles("bindings/unity/Core", "*.cs", SearchOption.AllDirectories).Select(File.ReadAllText));
            IEnumerable<string> constants = typeof(NativeMethods).GetFields(
                BindingFlags.Static | BindingFlags.NonPublic).Select(field => field.Name);
            // No array of .NET can pass that limit.
            Listed("TERRACE_MAX_ITEMS", constants.Where(name => !Regex.IsMatch(api, $@"(?<!const \w+ )\b{name}\b")));
        }

        public void Each_enum_and_limit_has_the_number_that_the_header_gives_its_name()
        {
            var header = Regex.Matches(File.ReadAllText("include/terrace.h"), @"#define TERRACE_(\w+) (\(1 << )?(\d+)")
                .Cast<Match>().ToDictionary(match => match.Groups[1].Value.Replace("_", ""), match =>
                    match.Groups[2].Success ? 1L << int.Parse(match.Groups[3].Value) : long.Parse(match.Groups[3].Value));
            var prefixes = new Dictionary<Type, string>
            {
                [typeof(SettingKey)] = "Key", [typeof(Kinds)] = "Find", [typeof(EventKind)] = "Event", [typeof(ErrorKind)] = "",
                [typeof(ValueKind)] = "Value",
            };
            foreach (Type type in typeof(World).Assembly.GetExportedTypes().Where(type => type.IsEnum))
                foreach (string name in Enum.GetNames(type))
                    Require(prefixes.GetValueOrDefault(type, type.Name) + name, Enum.Parse(type, name));
            foreach (PropertyInfo limit in typeof(Limits).GetProperties()) Require("Max" + limit.Name, limit.GetValue(null));

            void Require(string name, object value) =>
                Equal((name, header[name.ToUpperInvariant()]), (name, Convert.ToInt64(value)));
        }

        public void The_tests_call_every_overload_and_accessor_of_World()
        {
            const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
            IEnumerable<MethodBase> members = new[] { typeof(World), typeof(Outlines) }
                .SelectMany(type => type.GetMembers(Public)).OfType<MethodBase>();
            // The compiler writes the accessors that take a handler off an event.
            Listed("", members.Except(Calls.MadeBy(typeof(AbiTests).Assembly)).Where(member => !member.Name.StartsWith("remove_")));
        }

        public void The_API_does_not_refer_to_Unity() =>
            Listed("netstandard", typeof(World).Assembly.GetReferencedAssemblies().Select(assembly => assembly.Name));

        public void Static_platforms_link_the_library_in_except_in_the_editor()
        {
            IEnumerable<string> Libraries(string platform) =>
                Assembly.LoadFile(Path.Combine(AppContext.BaseDirectory, platform + ".dll")).GetType(typeof(NativeMethods).FullName)
                    .GetMethods(BindingFlags.Static | BindingFlags.NonPublic)
                    .Select(import => import.GetCustomAttribute<DllImportAttribute>().Value).Distinct();
            Listed("__Internal __Internal terrace terrace",
                new[] { "UNITY_IOS", "UNITY_WEBGL", "UNITY_ANDROID", "UNITY_IOS+UNITY_EDITOR" }.SelectMany(Libraries));
        }

        public void An_older_native_library_is_refused_by_name()
        {
            True(File.ReadAllText("Cargo.toml").Contains($"\nversion = \"{Library.Version}\""));
            Library.RequireAtLeast(1_002_003, 1_002_003);
            Throws<TerraceException>(() =>
                Library.RequireAtLeast(1_002_003, 1_003_000), "Terrace 1.3.0 found the native library 1.2.3");
        }

        static string Layout(string name, Type type) => $"{name} {SizeOf(type)}" + string.Concat(type.GetFields(Fields)
            .OrderBy(field => (int)Marshal.OffsetOf(type, field.Name))
            .Select(field => $" {field.Name}:{Marshal.OffsetOf(type, field.Name)}:{SizeOf(field.FieldType)}"));

        // Pointers are passed with no marshalling, so the size in memory is the one that counts.
        static int SizeOf(Type type)
        {
            var size = (int)typeof(AbiTests).GetMethod(nameof(SizeInMemory),
                BindingFlags.Static | BindingFlags.NonPublic).MakeGenericMethod(type).Invoke(null, null);
            Equal(Marshal.SizeOf(type), size);
            return size;
        }

        static unsafe int SizeInMemory<T>() where T : unmanaged => sizeof(T);

        static bool IsBlittable(Type type) =>
            type.IsPointer ? IsBlittable(type.GetElementType())
            : type.IsPrimitive ? type != typeof(bool) && type != typeof(char)
            : type.IsValueType && type.GetFields(Fields).All(field => IsBlittable(field.FieldType));
    }
}
