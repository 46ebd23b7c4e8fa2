using System;
using System.Text;

namespace Terrace.Native
{
    /// <summary>Strings as the C ABI takes and gives them.</summary>
    internal static unsafe class Utf8
    {
        /// <summary>The bytes and a closing zero. Null stays null, for the library to judge.</summary>
        public static byte[] Write(string text, string name)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0)
                throw new TerraceException(ErrorKind.InvalidArgument, $"{name}: it holds a zero character");
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static string Read(byte* text)
        {
            int length = 0;
            while (text[length] != 0) length++;
            return Encoding.UTF8.GetString(text, length);
        }
    }
}
