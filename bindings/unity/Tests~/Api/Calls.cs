using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;

namespace Terrace.Tests
{
    /// <summary>Reads compiled code, where a comment, a string or another overload does not pass for a call.</summary>
    static class Calls
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
            | BindingFlags.Static | BindingFlags.DeclaredOnly;

        static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes).GetFields()
            .Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

        /// <summary>Every method and constructor that the code of an assembly calls.</summary>
        public static HashSet<MethodBase> MadeBy(Assembly assembly) => new HashSet<MethodBase>(
            assembly.GetTypes().SelectMany(type => type.GetMembers(Declared)).OfType<MethodBase>().SelectMany(MadeBy));

        static IEnumerable<MethodBase> MadeBy(MethodBase caller)
        {
            byte[] code = caller.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            for (int at = 0; at < code.Length;)
            {
                OpCode operation = Codes[code[at] == 0xFE ? (short)(0xFE00 | code[at + 1]) : code[at]];
                at += operation.Size;
                if (operation.OperandType == OperandType.InlineMethod)
                    yield return caller.Module.ResolveMethod(BitConverter.ToInt32(code, at),
                        caller.DeclaringType.GetGenericArguments(), caller.IsGenericMethod ? caller.GetGenericArguments() : null);
                at += operation.OperandType switch
                {
                    OperandType.InlineNone => 0,
                    OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                    OperandType.InlineVar => 2,
                    OperandType.InlineI8 or OperandType.InlineR => 8,
                    OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(code, at),
                    _ => 4,
                };
            }
        }
    }
}
