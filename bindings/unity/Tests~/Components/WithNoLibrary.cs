using System;
using StandIn;
using UnityEngine;

namespace Terrace.Tests
{
    /// <summary>These run in a process of their own, which cannot find the native library.</summary>
    public sealed class WithNoLibrary : SceneFixture
    {
        public void A_world_says_what_is_missing_and_what_to_do() =>
            Throws<DllNotFoundException>(() => new World(), "Install a package whose Plugins folder has one");

        public void A_scene_logs_that_once_and_stands_still()
        {
            new GameObject("Sample").AddComponent<Samples.Hunt>();
            TerraceActor actor = New<TerraceActor>(0);
            Player.Run(5, KeyCode.D);
            Equal((default(Vector2), false), (actor.MoveX(1).moved, actor.isGrounded));
            Logged("no native library that loads on");
        }
    }
}
