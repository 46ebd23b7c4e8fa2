using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum KeyCode
    {
        Space = 32, A = 97, D = 100, S = 115, W = 119, Z = 122,
        UpArrow = 273, DownArrow = 274, RightArrow = 275, LeftArrow = 276,
    }

    public class Input
    {
        public static Vector3 mousePosition => Player.Click ?? default;

        public static bool GetKey(KeyCode key) => Player.Held.Contains(key);
        public static bool GetKeyDown(KeyCode key) => GetKey(key) && !Player.HeldBefore.Contains(key);
        public static bool GetMouseButtonDown(int button) => button == 0 && Player.Click.HasValue;
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public class ButtonControl
    {
        internal KeyCode? Key;

        public bool isPressed => Key is KeyCode key ? Input.GetKey(key) : Player.Click.HasValue;
        public bool wasPressedThisFrame => Key is KeyCode key ? Input.GetKeyDown(key) : isPressed;
    }

    public class KeyControl : ButtonControl { }

    public class Vector2Control : InputControl<Vector2>
    {
        internal override Vector2 Value => Input.mousePosition;
    }
}

namespace UnityEngine.InputSystem
{
    using Controls;

    public abstract class InputControl<TValue> where TValue : struct
    {
        internal abstract TValue Value { get; }

        public TValue ReadValue() => Value;
    }

    public class Keyboard
    {
        public static Keyboard current { get; } = new Keyboard();

        public KeyControl leftArrowKey { get; } = new KeyControl { Key = KeyCode.LeftArrow };
        public KeyControl rightArrowKey { get; } = new KeyControl { Key = KeyCode.RightArrow };
        public KeyControl upArrowKey { get; } = new KeyControl { Key = KeyCode.UpArrow };
        public KeyControl downArrowKey { get; } = new KeyControl { Key = KeyCode.DownArrow };
        public KeyControl spaceKey { get; } = new KeyControl { Key = KeyCode.Space };
        public KeyControl aKey { get; } = new KeyControl { Key = KeyCode.A };
        public KeyControl dKey { get; } = new KeyControl { Key = KeyCode.D };
        public KeyControl sKey { get; } = new KeyControl { Key = KeyCode.S };
        public KeyControl wKey { get; } = new KeyControl { Key = KeyCode.W };
        public KeyControl zKey { get; } = new KeyControl { Key = KeyCode.Z };
    }

    public class Pointer
    {
        public Vector2Control position { get; } = new Vector2Control();
    }

    public class Mouse : Pointer
    {
        public static Mouse current { get; } = new Mouse();

        public ButtonControl leftButton { get; } = new ButtonControl();
    }
}
