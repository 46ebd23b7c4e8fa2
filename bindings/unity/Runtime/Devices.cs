using UnityEngine;
#if ENABLE_INPUT_SYSTEM && TERRACE_HAS_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Terrace
{
    /// <summary>The keys and the mouse that components read by default, from whichever input system is on.</summary>
    internal static class Devices
    {
#if ENABLE_INPUT_SYSTEM && TERRACE_HAS_INPUT_SYSTEM
        static Keyboard Keys => Keyboard.current;

        public static Vector2 Stick => Keys == null ? Vector2.zero : new Vector2(
            Between(Keys.leftArrowKey.isPressed || Keys.aKey.isPressed,
                Keys.rightArrowKey.isPressed || Keys.dKey.isPressed),
            Between(Keys.downArrowKey.isPressed || Keys.sKey.isPressed,
                Keys.upArrowKey.isPressed || Keys.wKey.isPressed));
        public static bool Jump => Keys != null && (Keys.spaceKey.isPressed || Keys.spaceKey.wasPressedThisFrame);
        public static Vector2? Click => Mouse.current != null && Mouse.current.leftButton.wasPressedThisFrame
            ? Mouse.current.position.ReadValue() : (Vector2?)null;
#else
        public static Vector2 Stick => new Vector2(
            Between(Either(KeyCode.LeftArrow, KeyCode.A), Either(KeyCode.RightArrow, KeyCode.D)),
            Between(Either(KeyCode.DownArrow, KeyCode.S), Either(KeyCode.UpArrow, KeyCode.W)));
        public static bool Jump => Input.GetKey(KeyCode.Space) || Input.GetKeyDown(KeyCode.Space);
        public static Vector2? Click => Input.GetMouseButtonDown(0) ? (Vector2)Input.mousePosition : (Vector2?)null;

        static bool Either(KeyCode one, KeyCode other) => Input.GetKey(one) || Input.GetKey(other);
#endif

        static float Between(bool less, bool more) => (more ? 1 : 0) - (less ? 1 : 0);
    }
}
