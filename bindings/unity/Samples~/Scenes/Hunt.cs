using System;
using UnityEngine;

namespace Terrace.Samples
{
    /// <summary>An enemy follows you wherever you can go, and dots show its plan. Arrows run and climb, and Space jumps.</summary>
    public sealed class Hunt : MonoBehaviour
    {
        const int TicksBetweenDots = 4;

        // '#' is a wall, '-' a one-way that can be jumped through, and 'H' a ladder.
        static readonly string[] Level =
        {
            "########################",
            "#......................#",
            "#......................#",
            "#......................#",
            "#...........---..####H.#",
            "#....................H.#",
            "#.......---..........H.#",
            "#....................H.#",
            "#...---..............H.#",
            "#...........##.......H.#",
            "#...........##.......H.#",
            "########################",
        };

        readonly Transform[] dots = new Transform[64];
        TerraceWorld world;
        TerraceChaser enemy;

        void Awake()
        {
            world = gameObject.AddComponent<TerraceWorld>();
            Props.Frame(Level);
            Grid grid = Props.Child(this, "Grid").AddComponent<Grid>();
            Props.Tiles(grid, "Walls", Level, "#", new Color(0.4f, 0.42f, 0.5f));
            Props.Tiles(grid, "One-ways", Level, "-", new Color(0.45f, 0.7f, 0.9f)).role = TileRole.Floor;
            Props.Tiles(grid, "Ladder", Level, "H", new Color(0.6f, 0.45f, 0.3f)).role = TileRole.Ladder;

            TerraceActor player = Runner("Player", 18.5f, 8.375f, new Color(0.9f, 0.3f, 0.3f));
            player.gameObject.AddComponent<TerraceController>();

            enemy = Runner("Enemy", 1.5f, 1.375f, new Color(0.7f, 0.4f, 0.9f)).gameObject.AddComponent<TerraceChaser>();
            enemy.GetComponent<TerraceController>().runSpeed = 6;
            enemy.target = player.transform;
        }

        // Here, and not in Awake, as a recompile empties the array.
        void OnEnable()
        {
            for (int i = 0; i < dots.Length; i++)
                dots[i] = Props.Picture(this, "Dot", 0, 0, 2, 2, new Color(1, 0.85f, 0.3f)).transform;
        }

        void OnDisable()
        {
            foreach (Transform dot in dots)
                if (dot != null) Destroy(dot.gameObject);
        }

        void LateUpdate()
        {
            ReadOnlySpan<PlanStep> steps = enemy.plan.Steps;
            int first = enemy.plan.Next / TicksBetweenDots + 1;
            for (int i = 0; i < dots.Length; i++)
            {
                int tick = (first + i) * TicksBetweenDots;
                dots[i].gameObject.SetActive(tick < steps.Length);
                // A step has the top left corner of the box, and the dot goes in its middle.
                if (tick < steps.Length) dots[i].position = world.ToPoint(steps[tick].Position + new Vec3(4, 6));
            }
        }

        TerraceActor Runner(string label, float x, float y, Color color)
        {
            TerraceActor actor = Props.Box<TerraceActor>(this, label, x, y, 8, 12, color);
            actor.GetComponent<SpriteRenderer>().sortingOrder = 1;
            return actor;
        }
    }
}
