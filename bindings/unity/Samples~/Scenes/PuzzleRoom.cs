using System.Collections.Generic;
using UnityEngine;

namespace Terrace.Samples
{
    /// <summary>
    /// Push the box into the groove that is exactly its size, walk over it, and ride the lift to the goal.
    /// Arrows walk, Space jumps, and Z goes back to before the last push.
    /// </summary>
    public sealed class PuzzleRoom : MonoBehaviour
    {
        const float Gravity = 40, LiftSpeed = 1.875f, LiftBottom = 1.75f, LiftTop = 5.75f;

        static readonly string[] Plan =
        {
            "################",
            "#..............#",
            "#..............#",
            "#...........####",
            "#...........####",
            "#...........####",
            "#...........####",
            "######.###..####",
            "################",
        };

        readonly Stack<byte[]> history = new Stack<byte[]>();
        TerraceWorld world;
        TerraceActor player;
        TerraceController controller;
        TerracePushable box;
        TerraceSolid lift;
        TerraceSensor goal;
        bool wasAtBox;

        public bool IsSolved { get; private set; }

        void Awake()
        {
            world = gameObject.AddComponent<TerraceWorld>();
            Props.Frame(Plan);
            Props.Tiles(Props.Child(this, "Grid").AddComponent<Grid>(), "Walls", Plan, "#",
                new Color(0.4f, 0.42f, 0.5f));

            box = Props.Box<TerracePushable>(this, "Box", 3.5f, 2.5f, 16, 16, new Color(0.8f, 0.55f, 0.25f));
            box.gravity = Gravity;

            lift = Props.Box<TerraceSolid>(this, "Lift", 11, LiftBottom, 32, 8, new Color(0.45f, 0.7f, 0.9f));
            lift.oneWay = Side.Up;
            lift.velocity = new Vector2(0, LiftSpeed);

            goal = Props.Box<TerraceSensor>(this, "Goal", 14.5f, 6.5f, 8, 16, new Color(1, 0.85f, 0.3f));

            player = Props.Box<TerraceActor>(this, "Player", 1.5f, 2.375f, 8, 12, new Color(0.9f, 0.3f, 0.3f));
            player.GetComponent<SpriteRenderer>().sortingOrder = 1;
            player.pushStrength = 1;
            controller = player.gameObject.AddComponent<TerraceController>();
            (controller.runSpeed, controller.jumpHeight, controller.jumpTime) = (3.75f, 1.25f, 0.25f);
        }

        // Handlers are added here, and not in Awake, so that they come back after a recompile.
        void OnEnable() => goal.entered += OnGoal;

        void OnDisable() => goal.entered -= OnGoal;

        void Update()
        {
            if (Controls.Undo && history.Count > 0) world.RestoreSnapshot(history.Pop());

            float walk = controller.stick.x;
            bool atBox = walk != 0
                && world.simulation.BlockerAt(player.id, new Vec3(walk > 0 ? 2 : -2, 0)).Body == box.id;
            if (atBox && !wasAtBox) history.Push(world.SaveSnapshot());
            wasAtBox = atBox;
        }

        void FixedUpdate()
        {
            float y = lift.transform.position.y;
            if (y <= LiftBottom || y >= LiftTop)
                lift.velocity = new Vector2(0, y <= LiftBottom ? LiftSpeed : -LiftSpeed);
        }

        void OnGoal(SensorContact contact)
        {
            if (contact.body != player || IsSolved) return;
            IsSolved = true;
            Debug.Log("Solved!");
        }
    }
}
