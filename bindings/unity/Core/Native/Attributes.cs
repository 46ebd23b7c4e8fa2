using System;

namespace Terrace.Native
{
    /// <summary>Has tools/generate write a partial method's body, which calls terrace_NAME.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class CallsAttribute : Attribute
    {
        public CallsAttribute(string name) { }
    }

    /// <summary>Has tools/generate give a partial struct the layout of TerraceNAME, and a property for each field.</summary>
    [AttributeUsage(AttributeTargets.Struct)]
    internal sealed class WrapsAttribute : Attribute
    {
        public WrapsAttribute(string name) { }
    }
}
