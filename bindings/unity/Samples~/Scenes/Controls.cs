using UnityEngine;
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

namespace Terrace.Samples
{
    /// <summary>The samples' few keys, from whichever input system the project has.</summary>
    public static class Controls
    {
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
        static Keyboard Keys => Keyboard.current;

        public static Vector2 Arrows => Keys == null
            ? Vector2.zero
            : new Vector2(Between(Keys.leftArrowKey.isPressed, Keys.rightArrowKey.isPressed),
                Between(Keys.downArrowKey.isPressed, Keys.upArrowKey.isPressed));
        public static bool Jump => Keys != null && Keys.spaceKey.wasPressedThisFrame;
        public static bool Undo => Keys != null && Keys.zKey.wasPressedThisFrame;
#else
        public static Vector2 Arrows => new Vector2(
            Between(Input.GetKey(KeyCode.LeftArrow), Input.GetKey(KeyCode.RightArrow)),
            Between(Input.GetKey(KeyCode.DownArrow), Input.GetKey(KeyCode.UpArrow)));
        public static bool Jump => Input.GetKeyDown(KeyCode.Space);
        public static bool Undo => Input.GetKeyDown(KeyCode.Z);
#endif

        static float Between(bool less, bool more) => (more ? 1 : 0) - (less ? 1 : 0);
    }
}
