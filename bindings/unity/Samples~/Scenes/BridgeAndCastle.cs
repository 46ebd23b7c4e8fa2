using UnityEngine;

namespace Terrace.Samples
{
    /// <summary>
    /// Cross the bridge and then walk under it. Climb the castle's stairs and ladder, glide off the wall, and leave by the gate.
    /// Arrows walk, a click finds the way, and Space glides down from the wall.
    /// </summary>
    public sealed class BridgeAndCastle : MonoBehaviour
    {
        const float Speed = 3.75f;

        // One plan for each level. '#' is a wall, '=' a floor, 'A' the top of the gate's arch, and '|' a rail that is
        // not drawn.
        static readonly string[] Level0 =
        {
            "########################",
            "#======================#",
            "#============#########=#",
            "#============#########=#",
            "#============#########=#",
            "#============#########=#",
            "#===#===#====#########=#",
            "#============##=######=#",
            "#======================#",
            "#======================#",
            "#======================#",
            "########################",
        };

        static readonly string[] Level1 =
        {
            "........................",
            "........................",
            ".............#########..",
            ".............#=======#..",
            ".............#=======#..",
            "....|||||....#=======#..",
            "....=====....#=======#..",
            "....|||||....##.###=##..",
            "........................",
            "........................",
            "........................",
            "........................",
        };

        static readonly string[] Level2 =
        {
            "........................",
            "............|||||||||||.",
            "............|=========|.",
            "............||||.||||||.",
            "........................",
            "........................",
            "........................",
            "...................A....",
            "........................",
            "........................",
            "........................",
            "........................",
        };

        TerraceAgent agent;
        TerraceActor player;
        Height2D height;

        void Awake()
        {
            gameObject.AddComponent<TerraceWorld>().view = View.Layered;
            Props.Frame(Level0);
            Grid grid = Props.Child(this, "Grid").AddComponent<Grid>();
            TerraceTilemap ground = AddLevel(grid, 0, Level0, new Color(0.35f, 0.6f, 0.3f));
            AddLevel(grid, 1, Level1, new Color(0.7f, 0.6f, 0.45f));
            AddLevel(grid, 2, Level2, new Color(0.8f, 0.8f, 0.85f));

            AddStairs("Left stairs", 3, 5.5f, 32, 16, Side.Right, 0);
            AddStairs("Right stairs", 10, 5.5f, 32, 16, Side.Left, 0);
            AddStairs("Castle stairs", 15.5f, 4, 16, 32, Side.Up, 0);
            AddStairs("Gate stairs", 19.5f, 3, 16, 32, Side.Up, 0);
            AddStairs("Ladder", 16.5f, 8, 16, 32, Side.Up, 1);

            player = Props.Box<TerraceActor>(this, "Player", 1.5f, 5.5f, 8, 8, new Color(0.9f, 0.3f, 0.3f));
            player.nudgeUp = player.nudgeDown = player.nudgeLeft = player.nudgeRight = 4;
            height = player.gameObject.AddComponent<Height2D>();
            agent = player.gameObject.AddComponent<TerraceAgent>();
            (agent.tilemap, agent.speed, agent.followsClicks) = (ground, Speed, true);
        }

        void Update()
        {
            Vector2 arrows = Controls.Arrows;
            if (Controls.Jump && height.height == 2) Glide();
            if (arrows.x == 0 && arrows.y == 0) return;
            agent.Stop();
            player.Move(arrows * Speed * Time.deltaTime);
        }

        // Over the rail, and down to the yard if there is room.
        void Glide()
        {
            Vector2 start = player.transform.position;
            agent.Stop();
            player.Teleport(new Vector2(start.x, start.y - 2));
            if (!height.TrySetHeight(1)) player.Teleport(start);
        }

        TerraceTilemap AddLevel(Grid grid, int level, string[] plan, Color color)
        {
            TerraceTilemap floor = Props.Tiles(grid, $"Floor {level}", plan, "=A", color);
            (floor.level, floor.role) = (level, TileRole.Floor);
            Props.Tiles(grid, $"Walls {level}", plan, "#",
                new Color(0.35f + level * 0.15f, 0.35f + level * 0.15f, 0.45f + level * 0.15f)).level = level;
            TerraceTilemap rails = Props.Tiles(grid, $"Rails {level}", plan, "|", color);
            rails.level = level;
            rails.GetComponent<Renderer>().enabled = false;
            return floor;
        }

        void AddStairs(string label, float x, float y, int width, int depth, Side rises, int from)
        {
            TerraceStairs stairs = Props.Box<TerraceStairs>(this, label, x, y, width, depth,
                new Color(0.6f, 0.45f, 0.3f));
            (stairs.rises, stairs.lowerLevel, stairs.upperLevel) = (rises, from, from + 1);
            // The art lies on the lower floor, so that a body is drawn over it on both levels.
            Height2D art = stairs.gameObject.AddComponent<Height2D>();
            (art.height, art.upright) = (from, false);
        }
    }
}
