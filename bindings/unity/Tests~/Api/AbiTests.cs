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
                type.GetField("raw", Fields) != null))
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
            string api = Sources("Core", SearchOption.TopDirectoryOnly);
            Listed("", functions.Where(name => !api.Contains(name + "(")));
            Listed(string.Join(" ", functions.OrderBy(name => name)),
                Imports.Select(import => import.Name).OrderBy(name => name));
            foreach (MethodInfo import in Imports) Marshal.Prelink(import);
        }

        public void The_API_names_every_constant_of_the_header()
        {
            string api = Sources("Core", SearchOption.AllDirectories);
            IEnumerable<string> constants = typeof(NativeMethods).GetFields(
                BindingFlags.Static | BindingFlags.NonPublic).Select(field => field.Name);
            // No array of .NET can pass that limit.
            Listed("TERRACE_MAX_ITEMS", constants.Where(name => !Regex.IsMatch(api, $@"(?<!const \w+ )\b{name}\b")));
        }

        public void The_tests_use_every_member_of_World()
        {
            string tests = Sources("Tests~/Api", SearchOption.TopDirectoryOnly);
            IEnumerable<MemberInfo> members = typeof(World).GetMembers(
                BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly);
            Listed("", members.Where(member => !(member is MethodBase method && method.IsSpecialName)
                && !Regex.IsMatch(tests, $@"\.{member.Name}\b")));
        }

        public void Neither_the_API_nor_the_plain_logic_refers_to_Unity()
        {
            Listed("netstandard", typeof(World).Assembly.GetReferencedAssemblies().Select(assembly => assembly.Name));
            True(!Sources("Runtime/Logic", SearchOption.AllDirectories).Contains("UnityEngine"));
        }

        public void Static_platforms_link_the_library_in() =>
            True(Regex.IsMatch(Sources("Core/Native", SearchOption.TopDirectoryOnly),
                @"#if \(UNITY_IOS \|\| UNITY_WEBGL\) && !UNITY_EDITOR\s+.*""__Internal"""));

        public void An_older_native_library_is_refused_by_name()
        {
            True(File.ReadAllText("Cargo.toml").Contains($"\nversion = \"{Library.Version}\""));
            Library.RequireAtLeast(1_002_003, 1_002_003);
            Throws<TerraceException>(() =>
                Library.RequireAtLeast(1_002_003, 1_003_000), "Terrace 1.3.0 found the native library 1.2.3");
        }

        static string Sources(string folder, SearchOption depth) =>
            string.Concat(Directory.GetFiles($"bindings/unity/{folder}", "*.cs", depth).Select(File.ReadAllText));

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
