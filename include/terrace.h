// Terrace: pixel-exact movement and collision for 2D games, with a real height axis.
// MIT OR Apache-2.0. Generated from src/ffi by build.rs: do not edit. docs/c.md is the guide.
//
// - Positions and sizes are whole pixels. x runs right, y down and z up. A side world ignores z.
// - A call that fails changes nothing and writes no output. terrace_last_error says why.
// - A pointer may be null only where a comment says so, or where its count is 0.
// - A list goes into (items, capacity, count). Null items with capacity 0 asks for the count. Too little
//   capacity gives TERRACE_SHORT_BUFFER, and sets count to the room needed.
// - One thread uses a world at a time. Different worlds run in parallel.
// - Later releases may fill reserved fields, and add flags, statuses and kinds of event.

#ifndef TERRACE_H
#define TERRACE_H

#include <stddef.h>
#include <stdint.h>

// The release of this header, in the form of terrace_version.
#define TERRACE_VERSION 1000

// A flag of a result: its `cell` is a cell of its `body`.
#define TERRACE_HAS_CELL 1

// No direction.
#define TERRACE_DIR_NONE 0

// Right. A direction also names the face of a box that looks that way.
#define TERRACE_DIR_POS_X 1

// Left.
#define TERRACE_DIR_NEG_X 2

// Down the screen.
#define TERRACE_DIR_POS_Y 3

// Up the screen.
#define TERRACE_DIR_NEG_Y 4

// Away from the ground.
#define TERRACE_DIR_POS_Z 5

// Towards the ground.
#define TERRACE_DIR_NEG_Z 6

// For platformers. Down is +y, and every z is ignored.
#define TERRACE_VIEW_SIDE 0

// Real height. Down is -z, and a point is drawn at y - z.
#define TERRACE_VIEW_TOP_DOWN 1

// Maps painted level by level. Down is -z, and a point is drawn at y.
#define TERRACE_VIEW_LAYERED 2

// Moves and is blocked.
#define TERRACE_KIND_ACTOR 0

// Blocks. When it moves, it pushes and carries.
#define TERRACE_KIND_SOLID 1

// Is blocked like an actor, blocks like a solid, and can be pushed.
#define TERRACE_KIND_PUSHABLE 2

// Reports what enters and leaves.
#define TERRACE_KIND_SENSOR 3

// A block of cells that acts as a solid.
#define TERRACE_KIND_GRID 4

// Joins two levels of a layered world.
#define TERRACE_KIND_STAIRS 5

// A loaded file: a group of bodies.
#define TERRACE_KIND_MAP 6

// The total weight of pushables that an actor or pushable can push. 0 at first.
#define TERRACE_KEY_PUSH_STRENGTH 1

// What a pushable weighs. 1 at first.
#define TERRACE_KEY_WEIGHT 2

// The 32 layer bits that other bodies' masks are tested against. 1 at first.
#define TERRACE_KEY_LAYER 3

// The layers that block, push or carry this body, or that this sensor sees. 0xFFFFFFFF at first.
#define TERRACE_KEY_MASK 4

// 64 bits of the game's own. Snapshots keep them; the checksum leaves them out.
#define TERRACE_KEY_USER_DATA 5

// 32 bits of the game's own, reported with hits and events. A grid reports its cells' tags instead.
#define TERRACE_KEY_TAG 6

// 1 if an actor blocks others.
#define TERRACE_KEY_BLOCKS 7

// Makes a solid one-way, with this TERRACE_DIR_* face closed. In a layered world, +z makes it a floor.
#define TERRACE_KEY_ONE_WAY 8

// While 1, one-ways that face up neither block nor support an actor or pushable.
#define TERRACE_KEY_DROP_THROUGH 9

// 1 if a hit clears the remainder of its axis.
#define TERRACE_KEY_CLEAR_REMAINDER 10

// The most pixels that a supported actor or pushable rises to get past something, as on a slope.
#define TERRACE_KEY_CLIMB 11

// The most pixels that an actor or pushable sinks to keep its support, as down a slope.
#define TERRACE_KEY_SNAP 12

// 1 if an actor or pushable drops a pixel as soon as it loses its support. 1 at first for pushables.
#define TERRACE_KEY_CATCH 13

// The most pixels that an actor or pushable shifts across to get round a corner while it goes right.
#define TERRACE_KEY_NUDGE_POS_X 14

// The same while it goes left.
#define TERRACE_KEY_NUDGE_NEG_X 15

// The same while it goes down the screen.
#define TERRACE_KEY_NUDGE_POS_Y 16

// The same while it goes up the screen, as in a platformer's jump.
#define TERRACE_KEY_NUDGE_NEG_Y 17

// The same while it rises along z.
#define TERRACE_KEY_NUDGE_POS_Z 18

// The same while it falls along z.
#define TERRACE_KEY_NUDGE_NEG_Z 19

// 1 if an actor or pushable is carried at all. 1 at first.
#define TERRACE_KEY_RIDES 20

// The TERRACE_DIR_* side on which an actor or pushable clings. It rides a wall that it touches there.
#define TERRACE_KEY_CLING 21

// The TERRACE_SQUISH_* for when a solid pushes an actor or pushable against something immovable.
#define TERRACE_KEY_SQUISH 22

// A float: pixels a second along x, for terrace_step. It is also the lift speed of the body's riders.
#define TERRACE_KEY_VELOCITY_X 23

// A float: the same along y.
#define TERRACE_KEY_VELOCITY_Y 24

// A float: the same along z.
#define TERRACE_KEY_VELOCITY_Z 25

// A float: pixels a second squared, downwards, on an actor or pushable in terrace_step.
#define TERRACE_KEY_GRAVITY 26

// A float: the top speed of a fall in terrace_step, in pixels a second. 1e9 at first.
#define TERRACE_KEY_MAX_FALL 27

// A float: seconds of terrace_step for which an actor or pushable keeps a lift speed. 0.15 at first.
#define TERRACE_KEY_LIFT_TIME 28

// The most pixels that a path may have an actor or pushable fall.
#define TERRACE_KEY_MAX_DROP 29

// 1 if stairs have no rails.
#define TERRACE_KEY_OPEN_SIDES 30

// 1 if a sensor reports solids as well as actors and pushables.
#define TERRACE_KEY_SEES_SOLIDS 31

// The body stays, overlapped, and an event says so.
#define TERRACE_SQUISH_REPORT 0

// The solid stops.
#define TERRACE_SQUISH_BLOCK 1

// The axis from left to right.
#define TERRACE_AXIS_X 0

// The axis from the top of the screen to the bottom.
#define TERRACE_AXIS_Y 1

// The axis from the ground to the sky.
#define TERRACE_AXIS_Z 2

// A flag of a move: it was blocked while it went right.
#define TERRACE_BLOCKED_POS_X 1

// The same while it went left.
#define TERRACE_BLOCKED_NEG_X 2

// The same while it went down the screen: a landing, in a side world.
#define TERRACE_BLOCKED_POS_Y 4

// The same while it went up the screen.
#define TERRACE_BLOCKED_NEG_Y 8

// The same while it rose along z.
#define TERRACE_BLOCKED_POS_Z 16

// The same while it fell along z: a landing, in a top-down world.
#define TERRACE_BLOCKED_NEG_Z 32

// Any of those six.
#define TERRACE_BLOCKED 63

// For the `kinds` of a query: solids that are not one-way, and solid cells.
#define TERRACE_FIND_SOLIDS 1

// Pushables.
#define TERRACE_FIND_PUSHABLES 2

// Actors, whether or not they block.
#define TERRACE_FIND_ACTORS 4

// One-way solids and cells, the floors of a layered world among them.
#define TERRACE_FIND_ONE_WAYS 8

// Sensors, sensor cells and ladder cells.
#define TERRACE_FIND_SENSORS 16

// Stairs.
#define TERRACE_FIND_STAIRS 32

// Solids, solid cells and pushables.
#define TERRACE_FIND_BLOCKERS 3

// All of those.
#define TERRACE_FIND_ALL 63

// The mask that has every layer.
#define TERRACE_ALL_LAYERS 4294967295

// `body` began to overlap `sensor`, which has `tag`. For a grid, that is its sensor cells of one tag.
#define TERRACE_EVENT_ENTER 1

// The end of an enter, whatever caused it. It has the same fields.
#define TERRACE_EVENT_EXIT 2

// `pusher` pushed `body` along `dir` against `blocker`, which is 0 for the edge of space.
#define TERRACE_EVENT_SQUISH 3

// `body` went from `from_level` to `to_level` in a layered world.
#define TERRACE_EVENT_LEVEL 4

// A space of a column that holds nothing.
#define TERRACE_SPACE_NONE 0

// The full cell.
#define TERRACE_SPACE_SOLID 1

// A ladder that fills the cell, with tag 0.
#define TERRACE_SPACE_LADDER 2

// Plus a TERRACE_DIR_*: a ramp from the bottom of the cell to its top, which rises that way.
#define TERRACE_SPACE_RAMP 256

// Plus the number of a shape: any other shape.
#define TERRACE_SPACE_SHAPE 65536

// The number of the shape that holds nothing.
#define TERRACE_SHAPE_EMPTY 0

// The number of the solid shape that fills its cell, with tag 0. Grids scan it 64 cells at a time.
#define TERRACE_SHAPE_FULL 1

// A shape that blocks from every side.
#define TERRACE_ROLE_SOLID 0

// Blocks only a step through one face of each box, from outside.
#define TERRACE_ROLE_ONE_WAY 1

// Blocks nothing, and reports what enters and leaves.
#define TERRACE_ROLE_SENSOR 2

// A sensor that also supports a body that overlaps it or stands on top of it.
#define TERRACE_ROLE_LADDER 3

// A flag of a place: nothing nearer hides it.
#define TERRACE_PLACE_VISIBLE 2

// A flag of a place: it would support a body. That body may still not fit there.
#define TERRACE_PLACE_STANDABLE 4

// A flag of the options of a path: no diagonal moves.
#define TERRACE_PATH_FOUR_WAY 1

// The body is on its way along a path.
#define TERRACE_PROGRESS_MOVING 0

// It is at the last point.
#define TERRACE_PROGRESS_ARRIVED 1

// Something is in its way, or the path is empty.
#define TERRACE_PROGRESS_BLOCKED 2

// The tag that a map's default rules give to ladders.
#define TERRACE_TAG_LADDER 1

// The same for water.
#define TERRACE_TAG_WATER 2

// The same for spikes.
#define TERRACE_TAG_SPIKES 3

// The name of a map's object.
#define TERRACE_TEXT_NAME 0

// Its class, type or entity identifier.
#define TERRACE_TEXT_CLASS 1

// The name of the layer that it is on.
#define TERRACE_TEXT_LAYER 2

// Space runs from minus this to this on each axis, in pixels. Its edge blocks like a wall.
#define TERRACE_MAX_SPACE (1 << 28)

// The longest move on one axis, in pixels.
#define TERRACE_MAX_MOVE (1 << 20)

// The most pixels for climb, snap, nudge and the radius of terrace_unstick.
#define TERRACE_MAX_ASSIST 256

// The most bodies in a world.
#define TERRACE_MAX_BODIES (1 << 22)

// The most shapes in a world, the two built-in ones included.
#define TERRACE_MAX_SHAPES (1 << 16)

// The most boxes in one shape.
#define TERRACE_MAX_SHAPE_BOXES 4096

// The most cells in a grid.
#define TERRACE_MAX_CELLS (1 << 28)

// The most events that wait in the queue.
#define TERRACE_MAX_EVENTS (1 << 16)

// The most bytes in all the files of one map, once unpacked.
#define TERRACE_MAX_MAP_BYTES (1 << 28)

// How deep the files and groups of one map may nest.
#define TERRACE_MAX_MAP_DEPTH 16

// The most things that one query lists.
#define TERRACE_MAX_FOUND (1 << 23)

// The greatest height of a level, in pixels.
#define TERRACE_MAX_LEVEL_HEIGHT (1 << 16)

// The most chunks of 64 by 64 by 1 cells that one call may fill.
#define TERRACE_MAX_FILLED_CHUNKS (1 << 18)

// The greatest budget of a path search, in nodes.
#define TERRACE_MAX_PATH_NODES (1 << 24)

// The widest and deepest cell of a grid that paths are found over, in pixels.
#define TERRACE_MAX_PATH_CELL 4096

// The greatest count or capacity of an array. A larger one is taken for a mistake.
#define TERRACE_MAX_ITEMS 2147483647

// Named files in memory, for games that read their assets from an archive.
typedef struct TerraceFileSet TerraceFileSet;

// A space full of bodies.
typedef struct TerraceWorld TerraceWorld;

// TERRACE_OK, or what sort of thing went wrong.
typedef int32_t TerraceStatus;

// Names a body or a map in one world and its copies. 0 is never an id, and stands for none.
typedef uint64_t TerraceId;

// A position, offset or size in pixels, or a cell of a grid.
typedef struct {
    int32_t x;
    int32_t y;
    int32_t z;
} TerraceVec;

// A half-open box: two that touch do not overlap.
typedef struct {
    // The corner with the least x, y and z.
    TerraceVec min;
    TerraceVec size;
} TerraceBox;

// What stopped a move on one axis. All of it is 0 if nothing did.
typedef struct {
    // 0 for the edge of space.
    TerraceId body;
    // The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    TerraceVec cell;
    // The tag of the cell's shape, or else of the body.
    uint32_t tag;
    // The TERRACE_DIR_* that the mover was going in. It is not 0 exactly when there was a hit.
    uint16_t dir;
    uint16_t flags;
    uint32_t reserved;
} TerraceHit;

// The result of a move.
typedef struct {
    // The change of position, with any climb, nudge, snap, catch or change of level.
    TerraceVec moved;
    // TERRACE_BLOCKED_*.
    uint32_t flags;
    TerraceHit hit_x;
    TerraceHit hit_y;
    TerraceHit hit_z;
} TerraceMove;

// The amounts of a move, remainders or a speed.
typedef struct {
    float x;
    float y;
    float z;
} TerraceFloatVec;

// A body that a move would push or carry.
typedef struct {
    TerraceId body;
    TerraceVec moved;
    uint32_t flags;
    uint64_t reserved;
} TerracePushed;

// A body or a cell that a query found. All of it is 0 if there was none.
typedef struct {
    TerraceId body;
    // The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    TerraceVec cell;
    // The tag of the cell's shape, or else of the body.
    uint32_t tag;
    uint32_t flags;
    uint32_t reserved;
} TerraceFound;

// What stopped a ray. All of it is 0 if nothing did.
typedef struct {
    TerraceId body;
    // The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    TerraceVec cell;
    uint32_t tag;
    // The first pixel of the ray that is inside it.
    TerraceVec point;
    // The pixel before that. It is `point` itself if the ray starts inside.
    TerraceVec last_free;
    // The TERRACE_DIR_* face that the ray went in by, or 0 if it starts inside.
    uint32_t face;
    // How far along the segment that face is, from 0 to 1.
    float fraction;
    uint32_t flags;
    uint32_t reserved;
} TerraceRayHit;

// Something that happened during a call. Its ids may have been removed since.
typedef struct {
    // One of TERRACE_EVENT_*, which says what fields it fills. The rest are 0.
    uint32_t kind;
    uint32_t flags;
    TerraceId body;
    TerraceId sensor;
    TerraceId pusher;
    TerraceId blocker;
    uint32_t tag;
    uint32_t dir;
    int32_t from_level;
    int32_t to_level;
    uint64_t reserved;
} TerraceEvent;

// All of a shape but its boxes.
typedef struct {
    // One of TERRACE_ROLE_*.
    uint32_t role;
    // The closed TERRACE_DIR_* face of a one-way, else 0.
    uint32_t face;
    uint32_t tag;
    uint32_t flags;
    uint64_t reserved;
} TerraceShape;

// A corner of an outline, in pixels.
typedef struct {
    float x;
    float y;
} TerracePoint;

// A half-open rectangle of the screen, in the world's pixels: no camera has moved or scaled it.
typedef struct {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} TerraceRect;

// Something to draw.
typedef struct {
    // The space that it takes in the world. A size may be 0, as the height of a shadow or a rug is.
    TerraceBox bounds;
    // The pixels that its picture covers.
    TerraceRect screen;
} TerraceSprite;

// Where a cycle was broken: the sprite at index `behind` is behind the one at `before`, yet is drawn after it.
typedef struct {
    uint32_t behind;
    uint32_t before;
    uint32_t flags;
    uint32_t reserved;
} TerraceCycle;

// One rectangle of a picture of the world.
typedef struct {
    TerraceId body;
    TerraceRect rect;
    // Red, green, blue and alpha, not premultiplied. The shades may change between releases.
    uint8_t color[4];
    // The TERRACE_KIND_* of the body.
    uint32_t kind;
    // The TERRACE_ROLE_* of the body or the cells.
    uint32_t role;
    // The closed TERRACE_DIR_* face of a one-way, else 0.
    uint32_t closed_face;
    uint32_t tag;
    // The level of the box's bottom, or the one that it is the floor of.
    int32_t level;
    // The face that it shows: TERRACE_DIR_POS_Y for a front in a top-down world, else TERRACE_DIR_POS_Z.
    uint32_t face;
    uint32_t flags;
    uint64_t reserved;
} TerraceDebugRect;

// A face of a body or cell that is drawn at a point of the screen.
typedef struct {
    TerraceId body;
    // The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    TerraceVec cell;
    uint32_t tag;
    // The pixel that touches the face from outside, so on a top it has the z of a body that stands there.
    TerraceVec point;
    // TERRACE_DIR_POS_Y for a front in a top-down world, else TERRACE_DIR_POS_Z.
    uint32_t face;
    // The level of `point`.
    int32_t level;
    // TERRACE_HAS_CELL and TERRACE_PLACE_*.
    uint32_t flags;
    uint64_t reserved;
} TerracePlace;

// The highest floor under a body. All of it is 0 if there is none.
typedef struct {
    TerraceId body;
    // The cell of a grid, if `flags` has TERRACE_HAS_CELL.
    TerraceVec cell;
    uint32_t tag;
    // Where its top is: a z, or a y in a side world.
    int32_t top;
    // The level of a body that stands on it.
    int32_t level;
    // Pixels below the body, which stands on it if this is 0.
    int32_t distance;
    uint32_t flags;
    uint64_t reserved;
} TerraceFloor;

// The piece of a body's shadow that lies on one floor.
typedef struct {
    // What it lies on.
    TerraceId body;
    // Where it lies. The box is flat: its size along down is 0.
    TerraceBox bounds;
    // Where to draw it. In a side world the height is 0.
    TerraceRect screen;
    // Pixels below the body that casts it.
    int32_t distance;
    uint32_t flags;
    uint64_t reserved;
} TerraceShadow;

// How to search for a path. All zeros gives the defaults.
typedef struct {
    // TERRACE_PATH_*.
    uint32_t flags;
    // The most nodes to search before TERRACE_OVER_BUDGET, or 0 for 2^21.
    uint32_t budget;
    // The path may end this many pixels above or below the goal, as for a click on a ramp.
    uint32_t height_tolerance;
    // Must be 0.
    uint32_t reserved[5];
} TerracePathOptions;

// How far along a path a body is. All zeros is the start.
typedef struct {
    // The index of the point that it is going to.
    uint32_t next;
    // Pixels of distance left over from the last call.
    float spare;
    uint32_t flags;
    uint32_t reserved;
} TerraceFollower;

// An object or entity of a map, such as a spawn point. terrace_map_object_text gives its names.
typedef struct {
    // The body that was made for it, else 0. The game may have removed that since.
    TerraceId body;
    // Where the file puts it. A point has size 0.
    TerraceBox bounds;
    uint32_t flags;
    uint32_t reserved[3];
} TerraceMapObject;

// Success.
#define TERRACE_OK 0

// An argument makes no sense: a null pointer, NaN, an empty size, a cell outside its grid.
#define TERRACE_INVALID_ARGUMENT 1

// The id was removed, or never belonged to this world.
#define TERRACE_STALE_ID 2

// The call does not apply to this kind of body, or to this view.
#define TERRACE_WRONG_KIND 3

// A limit would be passed.
#define TERRACE_LIMIT 4

// The body does not fit where it was asked to be.
#define TERRACE_NO_ROOM 5

// Memory ran out.
#define TERRACE_OUT_OF_MEMORY 6

// A file that a map needs could not be read. The message names it.
#define TERRACE_MISSING_FILE 7

// A map file or its rules are damaged, or describe nothing that can be built.
#define TERRACE_BAD_MAP 8

// A snapshot is damaged, cut short or from a newer release.
#define TERRACE_BAD_SNAPSHOT 9

// This build of the library leaves the feature out.
#define TERRACE_UNSUPPORTED 10

// A path search used up its budget of nodes.
#define TERRACE_OVER_BUDGET 11

// The list does not fit. `count` holds the room that it needs.
#define TERRACE_SHORT_BUFFER 12

// A fault in the library was caught. The world of the call is now poisoned.
#define TERRACE_PANIC 13

// An earlier call panicked. Free the world, restore a snapshot or copy another world into it.
#define TERRACE_POISONED 14

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The release of the library: major * 1000000 + minor * 1000 + patch. It has all that earlier ones had.
uint32_t terrace_version(void);

// Why this thread's last failed call failed, in UTF-8. It is never null, and lasts until the thread's next
// failure.
const char *terrace_last_error(void);

// Makes an empty world with one of TERRACE_VIEW_*. A top-down or layered one starts with its ground.
TerraceStatus terrace_world_new(uint32_t view, TerraceWorld **out);

// Frees a world and all that is in it. `w` may be null.
void terrace_world_free(TerraceWorld *w);

// Makes a new world that is a copy of `w`, with the same ids and waiting events. The two share their grids
// until either edits them.
TerraceStatus terrace_world_clone(const TerraceWorld *w, TerraceWorld **out);

// Makes `w` a copy of `source`, a world of the same view, and reuses its memory. This is the fast way to save
// and restore for rollback.
TerraceStatus terrace_world_copy(TerraceWorld *w, const TerraceWorld *source);

// The TERRACE_VIEW_* that the world was made with.
TerraceStatus terrace_view(const TerraceWorld *w, uint32_t *out);

// The solid that fills everything below z = 0. It is 0 in a side world, or once it is removed.
TerraceStatus terrace_ground(const TerraceWorld *w, TerraceId *out);

// Adds a body that moves and is blocked. Like every body, it is placed where it is told, even inside a wall.
// In a layered world it goes on the level that holds its z, and is one pixel less tall than a level.
TerraceStatus terrace_actor_new(TerraceWorld *w, const TerraceBox *box, TerraceId *out);

// Adds a body that blocks, and that pushes and carries when it moves.
TerraceStatus terrace_solid_new(TerraceWorld *w, const TerraceBox *box, TerraceId *out);

// Adds a box of weight 1 that is blocked, blocks, and can be pushed.
TerraceStatus terrace_pushable_new(TerraceWorld *w, const TerraceBox *box, TerraceId *out);

// Adds a body that blocks nothing, and reports the actors and pushables that enter and leave it.
TerraceStatus terrace_sensor_new(TerraceWorld *w, const TerraceBox *box, TerraceId *out);

// Removes a body with its attached sensors, or a map with all its bodies.
TerraceStatus terrace_remove(TerraceWorld *w, TerraceId id);

// 1 if the id names something in this world, else 0.
TerraceStatus terrace_contains(const TerraceWorld *w, TerraceId id, uint32_t *out);

// The TERRACE_KIND_* of what the id names.
TerraceStatus terrace_kind(const TerraceWorld *w, TerraceId id, uint32_t *out);

// Lists every body and map, in the order of creation.
TerraceStatus terrace_bodies(const TerraceWorld *w, TerraceId *ids, size_t capacity, size_t *count);

// The box of a body, or the extent of a map. In a side world its z is 0 and its height 1.
TerraceStatus terrace_bounds(const TerraceWorld *w, TerraceId id, TerraceBox *out);

// The least corner of a body.
TerraceStatus terrace_position(const TerraceWorld *w, TerraceId id, TerraceVec *out);

// Writes the least corner of each of `count` bodies into `positions`.
TerraceStatus terrace_positions(const TerraceWorld *w,
                                const TerraceId *ids,
                                size_t count,
                                TerraceVec *positions);

// Puts a body's least corner at `position`, whatever is there or in between, and clears its remainders. It
// pushes and carries nothing; attached sensors come along.
TerraceStatus terrace_teleport(TerraceWorld *w, TerraceId id, const TerraceVec *position);

// Gives a body a new box, as for crouching. For an actor or pushable it is TERRACE_NO_ROOM if the pixels that
// it would newly cover are taken.
TerraceStatus terrace_resize(TerraceWorld *w, TerraceId id, const TerraceBox *box);

// Puts an actor or pushable in the nearest free place within `radius` pixels, or else is TERRACE_NO_ROOM.
// `out` gets the offset, and may be null.
TerraceStatus terrace_unstick(TerraceWorld *w, TerraceId id, int32_t radius, TerraceVec *out);

// Changes the setting with one of TERRACE_KEY_*. A float setting takes an integer too. A setting is 0 at first
// unless its key says otherwise.
TerraceStatus terrace_set_int(TerraceWorld *w,
                              TerraceId id,
                              uint32_t key,
                              int64_t value);

// Changes a float setting.
TerraceStatus terrace_set_float(TerraceWorld *w, TerraceId id, uint32_t key, float value);

// Reads an integer setting.
TerraceStatus terrace_get_int(const TerraceWorld *w, TerraceId id, uint32_t key, int64_t *out);

// Reads a float setting.
TerraceStatus terrace_get_float(const TerraceWorld *w, TerraceId id, uint32_t key, float *out);

// Moves any body along x, then y, then z. On each axis it adds the amount to the body's remainder, rounds that
// (halves to even), and takes so many steps of one pixel, up to the first that is blocked. `out` may be null.
TerraceStatus terrace_move(TerraceWorld *w,
                           TerraceId id,
                           float dx,
                           float dy,
                           float dz,
                           TerraceMove *out);

// Moves along one of TERRACE_AXIS_*. `out` may be null.
TerraceStatus terrace_move_axis(TerraceWorld *w, TerraceId id, uint32_t axis, float amount, TerraceMove *out);

// Moves by whole pixels, and leaves the remainders alone. `out` may be null.
TerraceStatus terrace_move_exact(TerraceWorld *w,
                                 TerraceId id,
                                 int32_t dx,
                                 int32_t dy,
                                 int32_t dz,
                                 TerraceMove *out);

// Moves each of `count` bodies by its amounts, in order. It checks them all before it moves any. `results` has
// room for `count`, or may be null.
TerraceStatus terrace_move_many(TerraceWorld *w,
                                const TerraceId *ids,
                                const TerraceFloatVec *amounts,
                                size_t count,
                                TerraceMove *results);

// What terrace_move would report if the body heeded only the layers that are also in `mask`. It changes nothing
// and raises no events.
TerraceStatus terrace_try_move(TerraceWorld *w,
                               TerraceId id,
                               float dx,
                               float dy,
                               float dz,
                               uint32_t mask,
                               TerraceMove *out);

// The same dry run of terrace_move_exact. It also lists each body that would be pushed or carried, in the order
// of creation. `out` may be null.
TerraceStatus terrace_try_push(TerraceWorld *w,
                               TerraceId id,
                               int32_t dx,
                               int32_t dy,
                               int32_t dz,
                               uint32_t mask,
                               TerraceMove *out,
                               TerracePushed *pushed,
                               size_t capacity,
                               size_t *count);

// Turns on (1) or off (0) the log that terrace_take_moved reads. It is off in a new world or clone, and turning
// it off empties it.
TerraceStatus terrace_watch_moves(TerraceWorld *w,
                                  uint32_t on);

// Lists the bodies that were moved, pushed, carried or teleported since the list was last taken, in the order of
// creation. Asking for the count, or giving too little room, takes none.
TerraceStatus terrace_take_moved(TerraceWorld *w,
                                 TerraceId *ids,
                                 size_t capacity,
                                 size_t *count);

// The fractions of a pixel, from -0.5 to 0.5, that moves have left over.
TerraceStatus terrace_remainder(const TerraceWorld *w, TerraceId id, TerraceFloatVec *out);

// Lets `seconds` pass for the bodies that have a velocity or gravity: solids first, then the lowest body first.
// A body that is blocked on an axis loses its velocity there. Lift speeds expire here.
TerraceStatus terrace_step(TerraceWorld *w,
                           float seconds);

// 1 if every body on a layer in `mask` has no velocity and is not about to fall, else 0. It changes nothing.
TerraceStatus terrace_is_at_rest(TerraceWorld *w, uint32_t mask, uint32_t *out);

// The velocity, in pixels a second, of the body whose move last pushed or carried this one. Add it to a jump.
TerraceStatus terrace_lift_speed(const TerraceWorld *w, TerraceId id, TerraceFloatVec *out);

// The first solid, pushable or grid on a layer in `mask` that fills part of the box, else 0. One-ways do not
// count.
TerraceStatus terrace_blocker_in(const TerraceWorld *w, const TerraceBox *box, uint32_t mask, TerraceId *out);

// 1 if anything of these TERRACE_FIND_* `kinds`, on a layer in `mask`, fills part of the box, else 0. `except`
// is a body to leave out, or 0. In a layered world, a box with no height stands for the whole of its level.
TerraceStatus terrace_any_in(const TerraceWorld *w,
                             const TerraceBox *box,
                             uint32_t kinds,
                             uint32_t mask,
                             TerraceId except,
                             uint32_t *out);

// The first such thing: of the body created first, the lowest cell by z, y and x.
TerraceStatus terrace_first_in(const TerraceWorld *w,
                               const TerraceBox *box,
                               uint32_t kinds,
                               uint32_t mask,
                               TerraceId except,
                               TerraceFound *out);

// Lists every such body and cell, in that order.
TerraceStatus terrace_all_in(const TerraceWorld *w,
                             const TerraceBox *box,
                             uint32_t kinds,
                             uint32_t mask,
                             TerraceId except,
                             TerraceFound *found,
                             size_t capacity,
                             size_t *count);

// terrace_any_in for one pixel.
TerraceStatus terrace_any_at(const TerraceWorld *w,
                             const TerraceVec *point,
                             uint32_t kinds,
                             uint32_t mask,
                             TerraceId except,
                             uint32_t *out);

// terrace_first_in for one pixel.
TerraceStatus terrace_first_at(const TerraceWorld *w,
                               const TerraceVec *point,
                               uint32_t kinds,
                               uint32_t mask,
                               TerraceId except,
                               TerraceFound *out);

// terrace_all_in for one pixel.
TerraceStatus terrace_all_at(const TerraceWorld *w,
                             const TerraceVec *point,
                             uint32_t kinds,
                             uint32_t mask,
                             TerraceId except,
                             TerraceFound *found,
                             size_t capacity,
                             size_t *count);

// The first blocker in `mask` that a body would overlap if it were `offset` from where it is. One-ways do not
// count.
TerraceStatus terrace_blocker_at(const TerraceWorld *w,
                                 TerraceId id,
                                 const TerraceVec *offset,
                                 uint32_t mask,
                                 TerraceFound *out);

// The index of the first of `count` offsets at which a body would overlap no blocker in `mask`, else -1.
TerraceStatus terrace_first_free(const TerraceWorld *w,
                                 TerraceId id,
                                 const TerraceVec *offsets,
                                 size_t count,
                                 uint32_t mask,
                                 int32_t *out);

// The first blocker in `mask` that a body stands on, or the first ladder that holds it.
TerraceStatus terrace_support(const TerraceWorld *w, TerraceId id, uint32_t mask, TerraceFound *out);

// The first blocker in `mask` that is flush against one TERRACE_DIR_* side of a body, as a wall is.
TerraceStatus terrace_touching(const TerraceWorld *w,
                               TerraceId id,
                               uint32_t side,
                               uint32_t mask,
                               TerraceFound *out);

// The one body that would carry this one if it moved, else 0.
TerraceStatus terrace_carrier(const TerraceWorld *w, TerraceId id, TerraceId *out);

// The first thing on the way from the centre of one pixel to the centre of another. `kinds`, `mask` and `except`
// are as for terrace_any_in. A one-way stops the ray only at its closed face.
TerraceStatus terrace_ray(const TerraceWorld *w,
                          const TerraceVec *from,
                          const TerraceVec *to,
                          uint32_t kinds,
                          uint32_t mask,
                          TerraceId except,
                          TerraceRayHit *out);

// 1 if neither the ray from one pixel to the other nor the ray back hits anything, else 0.
TerraceStatus terrace_line_of_sight(const TerraceWorld *w,
                                    const TerraceVec *from,
                                    const TerraceVec *to,
                                    uint32_t kinds,
                                    uint32_t mask,
                                    TerraceId except,
                                    uint32_t *out);

// Makes a sensor move with `host`, keeping its present offset, or frees it if that is 0. A sensor does not see
// its host, and is removed with it.
TerraceStatus terrace_attach(TerraceWorld *w,
                             TerraceId sensor,
                             TerraceId host);

// The body that a sensor is attached to, else 0.
TerraceStatus terrace_host(const TerraceWorld *w, TerraceId sensor, TerraceId *out);

// Lists the bodies that a sensor holds, in the order of creation. For a grid, a body comes once for each tag of
// the sensor cells that it overlaps.
TerraceStatus terrace_sensor_contents(const TerraceWorld *w,
                                      TerraceId sensor,
                                      TerraceFound *found,
                                      size_t capacity,
                                      size_t *count);

// Lists the sensors that hold a body, in the order of creation. A grid comes once for each tag.
TerraceStatus terrace_sensors_holding(const TerraceWorld *w,
                                      TerraceId id,
                                      TerraceFound *found,
                                      size_t capacity,
                                      size_t *count);

// Takes as many waiting events as fit, oldest first, and leaves the rest. With null `events` it takes none, and
// `count` says how many are waiting.
TerraceStatus terrace_take_events(TerraceWorld *w,
                                  TerraceEvent *events,
                                  size_t capacity,
                                  size_t *count);

// 1 if events were dropped since this was last asked, because TERRACE_MAX_EVENTS were waiting, else 0.
TerraceStatus terrace_take_overflow(TerraceWorld *w, uint32_t *out);

// Adds a grid of empty cells, whose cell (0, 0, 0) has its least corner at `origin`. In a layered world each z
// of cells is one level, from the level that holds `origin`.
TerraceStatus terrace_grid_new(TerraceWorld *w,
                               const TerraceVec *origin,
                               const TerraceVec *cell_size,
                               const TerraceVec *cell_count,
                               TerraceId *out);

// The size of a grid's cells, in pixels.
TerraceStatus terrace_grid_cell_size(const TerraceWorld *w, TerraceId grid, TerraceVec *out);

// How many cells a grid has on each axis.
TerraceStatus terrace_grid_cell_count(const TerraceWorld *w, TerraceId grid, TerraceVec *out);

// The shape that a cell holds.
TerraceStatus terrace_grid_get(const TerraceWorld *w, TerraceId grid, const TerraceVec *cell, uint16_t *out);

// Puts a shape in a cell. A body that is there stays there.
TerraceStatus terrace_grid_set(TerraceWorld *w, TerraceId grid, const TerraceVec *cell, uint16_t shape);

// Puts one of `count` shapes in each cell of a box of cells. x counts fastest, then y, then z.
TerraceStatus terrace_grid_set_many(TerraceWorld *w,
                                    TerraceId grid,
                                    const TerraceBox *cells,
                                    const uint16_t *shapes,
                                    size_t count);

// Puts one shape in every cell of a box of cells.
TerraceStatus terrace_grid_fill(TerraceWorld *w, TerraceId grid, const TerraceBox *cells, uint16_t shape);

// Makes a grid cover another box of cells, which may start before its present cell (0, 0, 0). What it keeps
// stays in the same place in the world, and the first cell of the box becomes cell (0, 0, 0).
TerraceStatus terrace_grid_resize(TerraceWorld *w, TerraceId grid, const TerraceBox *cells);

// Writes a column of a top-down grid as `count` of TERRACE_SPACE_*, from the bottom up. The cells above are
// emptied.
TerraceStatus terrace_grid_set_column(TerraceWorld *w,
                                      TerraceId grid,
                                      int32_t x,
                                      int32_t y,
                                      const uint32_t *spaces,
                                      size_t count);

// Lists a column of a top-down grid, from the bottom up to its highest cell that is not empty.
TerraceStatus terrace_grid_column(const TerraceWorld *w,
                                  TerraceId grid,
                                  int32_t x,
                                  int32_t y,
                                  uint32_t *spaces,
                                  size_t capacity,
                                  size_t *count);

// The height of a level in pixels: 16, unless it was set.
TerraceStatus terrace_level_height(const TerraceWorld *w, int32_t *out);

// Sets the height of a level, from 2 pixels up. The world must hold nothing but its ground.
TerraceStatus terrace_set_level_height(TerraceWorld *w, int32_t height);

// The level that a body is on: its z over the level height, rounded down. Stairs give their lower level.
TerraceStatus terrace_level(const TerraceWorld *w, TerraceId id, int32_t *out);

// Puts a body of a layered world on another level, as for a jump down or a glide. For an actor or pushable it
// is TERRACE_NO_ROOM if the place is taken.
TerraceStatus terrace_set_level(TerraceWorld *w, TerraceId id, int32_t level);

// Drops an actor or pushable of a layered world to the highest floor under it. It is TERRACE_NO_ROOM if there
// is none or the place is taken. `out` gets the level, and may be null.
TerraceStatus terrace_drop(TerraceWorld *w, TerraceId id, int32_t *out);

// Adds stairs, or a ladder, between two levels of a layered world. `area` is where they are on the screen, and
// its z is ignored. `up` is the TERRACE_DIR_* from their lower end to their upper end.
TerraceStatus terrace_stairs_new(TerraceWorld *w,
                                 const TerraceBox *area,
                                 uint32_t up,
                                 int32_t lower,
                                 int32_t upper,
                                 TerraceId *out);

// Adds a shape of `count` boxes, which count from a cell's least corner, and gives its number. An equal shape
// gets the same number. `face` is 0, except for a one-way whose closed TERRACE_DIR_* face is not its top.
TerraceStatus terrace_shape_new(TerraceWorld *w,
                                const TerraceBox *boxes,
                                size_t count,
                                uint32_t role,
                                uint32_t face,
                                uint32_t tag,
                                uint16_t *out);

// The same for a shape that fills a cell of any size.
TerraceStatus terrace_shape_new_full(TerraceWorld *w,
                                     uint32_t role,
                                     uint32_t face,
                                     uint32_t tag,
                                     uint16_t *out);

// The same for a solid slope in a cell of size `cell`. Towards the TERRACE_DIR_* `rises` it goes up from `low`
// to `high` pixels above the cell's bottom.
TerraceStatus terrace_shape_new_ramp(TerraceWorld *w,
                                     const TerraceVec *cell,
                                     uint32_t rises,
                                     int32_t low,
                                     int32_t high,
                                     uint32_t tag,
                                     uint16_t *out);

// The role, face and tag of the shape with this number.
TerraceStatus terrace_shape_get(const TerraceWorld *w, uint16_t shape, TerraceShape *out);

// Lists the boxes of the shape with this number.
TerraceStatus terrace_shape_boxes(const TerraceWorld *w,
                                  uint16_t shape,
                                  TerraceBox *boxes,
                                  size_t capacity,
                                  size_t *count);

// Lists the boxes that terrace_shape_new_ramp would use in a TERRACE_VIEW_*, for a slope of another role.
TerraceStatus terrace_ramp_boxes(uint32_t view,
                                 const TerraceVec *cell,
                                 uint32_t rises,
                                 int32_t low,
                                 int32_t high,
                                 TerraceBox *boxes,
                                 size_t capacity,
                                 size_t *count);

// Lists the pixels inside a polygon of three or more points, as upright strips that do not overlap.
TerraceStatus terrace_polygon_boxes(const TerracePoint *points,
                                    size_t point_count,
                                    TerraceBox *boxes,
                                    size_t capacity,
                                    size_t *count);

// Lists the pixels along an open line of two or more points, one pixel thick, as boxes that do not overlap.
TerraceStatus terrace_polyline_boxes(const TerracePoint *points,
                                     size_t point_count,
                                     TerraceBox *boxes,
                                     size_t capacity,
                                     size_t *count);

// Lists the pixels inside the ellipse that fills a rectangle, as boxes that do not overlap.
TerraceStatus terrace_ellipse_boxes(float x,
                                    float y,
                                    float width,
                                    float height,
                                    TerraceBox *boxes,
                                    size_t capacity,
                                    size_t *count);

// The z index for art that is sliced by level: 8 * (2 * (level - base) + upright) + sub. `upright` is 0 for floors
// and 1 for walls and bodies, and `sub` is 0 to 7. It is TERRACE_LIMIT if that is not from `least` to `most`.
TerraceStatus terrace_band(int32_t level,
                           uint32_t upright,
                           uint32_t sub,
                           int32_t base,
                           int32_t least,
                           int32_t most,
                           int32_t *out);

// The rectangle of the screen that a box covers in this world's view.
TerraceStatus terrace_screen_rect(const TerraceWorld *w, const TerraceBox *box, TerraceRect *out);

// Writes the index of each of `sprite_count` sprites into `order`, in the order to draw them, and lists the
// cycles that it broke. With null `cycles` it still sorts. The world gives only its view.
TerraceStatus terrace_sort_sprites(const TerraceWorld *w,
                                   const TerraceSprite *sprites,
                                   size_t sprite_count,
                                   uint32_t *order,
                                   TerraceCycle *cycles,
                                   size_t capacity,
                                   size_t *count);

// Lists the bodies and cells that hide part of a body. `screen` is the rectangle of its picture, or null for that
// of its box. `kinds`, `mask` and `except` are as for terrace_any_in.
TerraceStatus terrace_occluders(const TerraceWorld *w,
                                TerraceId id,
                                const TerraceRect *screen,
                                uint32_t kinds,
                                uint32_t mask,
                                TerraceId except,
                                TerraceFound *found,
                                size_t capacity,
                                size_t *count);

// Lists a picture of everything but the ground in a rectangle of the screen, in the order to paint it.
// Neighbouring cells that do the same are merged.
TerraceStatus terrace_debug_draw(const TerraceWorld *w,
                                 const TerraceRect *screen,
                                 uint32_t kinds,
                                 uint32_t mask,
                                 TerraceId except,
                                 TerraceDebugRect *rects,
                                 size_t capacity,
                                 size_t *count);

// Lists every face that is drawn at a pixel of the screen, nearest first, less those that lie against a solid or
// pushable. `kinds`, `mask` and `except` are as for terrace_any_in.
TerraceStatus terrace_pick(const TerraceWorld *w,
                           int32_t x,
                           int32_t y,
                           uint32_t kinds,
                           uint32_t mask,
                           TerraceId except,
                           TerracePlace *places,
                           size_t capacity,
                           size_t *count);

// The highest floor under any part of a body: the top of a blocker that is in both `mask` and the body's own, or
// the stairs that it is on.
TerraceStatus terrace_floor_below(const TerraceWorld *w,
                                  TerraceId id,
                                  uint32_t mask,
                                  TerraceFloor *out);

// Lists the pieces of a body's shadow, highest first. Each pixel of its underside falls on the highest floor
// under that pixel.
TerraceStatus terrace_shadow(const TerraceWorld *w,
                             TerraceId id,
                             uint32_t mask,
                             TerraceShadow *pieces,
                             size_t capacity,
                             size_t *count);

// Lists positions for the body's least corner, from where it is to `goal`, over the cells of `grid`. The path is
// the cheapest, and moves 8 ways without cutting corners. Count 0 means that there is no path.
TerraceStatus terrace_path_find(TerraceWorld *w,
                                TerraceId grid,
                                TerraceId body,
                                const TerraceVec *goal,
                                TerraceVec *points,
                                size_t capacity,
                                size_t *count);

// The same with `options`, which may be null. `cost` may be null too. It gets the pixels along the ground plus the
// height climbed, or 0 if there is no path.
TerraceStatus terrace_path_find_with(TerraceWorld *w,
                                     TerraceId grid,
                                     TerraceId body,
                                     const TerraceVec *goal,
                                     const TerracePathOptions *options,
                                     double *cost,
                                     TerraceVec *points,
                                     size_t capacity,
                                     size_t *count);

// Takes a body up to `distance` pixels further along a path of `count` points, with real moves, and updates
// `follower`. `out` gets one of TERRACE_PROGRESS_*.
TerraceStatus terrace_path_follow(TerraceWorld *w,
                                  TerraceId body,
                                  const TerraceVec *points,
                                  size_t count,
                                  TerraceFollower *follower,
                                  float distance,
                                  uint32_t *out);

// Loads the collision of a Tiled map or of one level of an LDtk project. `path` is UTF-8. `rules` is null for the
// defaults, or JSON such as {"map": "Cave", "solid": ["Walls", "Collisions/dirt"]}: see docs/maps.md.
// terrace_remove on `out` unloads all of it.
TerraceStatus terrace_map_load(TerraceWorld *w,
                               const char *path,
                               const char *rules,
                               TerraceId *out);

// The same for the file `name` in a set. If the map needs a file that is not there, it is TERRACE_MISSING_FILE,
// and the message has `cannot read "NAME"` with the name to add it under. `rules` may be null.
TerraceStatus terrace_map_load_from(TerraceWorld *w,
                                    const TerraceFileSet *files,
                                    const char *name,
                                    const char *rules,
                                    TerraceId *out);

// Makes an empty set of files. Any number of worlds can load from it, and none needs it afterwards.
TerraceStatus terrace_file_set_new(TerraceFileSet **out);

// Frees a set of files. `files` may be null.
void terrace_file_set_free(TerraceFileSet *files);

// Copies `count` bytes into the set, replacing any file of that name. A name is a path such as "maps/cave.tmx".
TerraceStatus terrace_file_set_add(TerraceFileSet *files,
                                   const char *name,
                                   const uint8_t *bytes,
                                   size_t count);

// Lists the bodies of a map that have not been removed, in the order of creation. The first is its main grid.
TerraceStatus terrace_map_bodies(const TerraceWorld *w,
                                 TerraceId map,
                                 TerraceId *ids,
                                 size_t capacity,
                                 size_t *count);

// Lists the objects and entities of a map, in the order of the file.
TerraceStatus terrace_map_objects(const TerraceWorld *w,
                                  TerraceId map,
                                  TerraceMapObject *objects,
                                  size_t capacity,
                                  size_t *count);

// One TERRACE_TEXT_* of the object at `index` in that list. It is a list of UTF-8 bytes, and `count` includes
// the zero that ends it.
TerraceStatus terrace_map_object_text(const TerraceWorld *w,
                                      TerraceId map,
                                      size_t index,
                                      uint32_t which,
                                      char *text,
                                      size_t capacity,
                                      size_t *count);

// Writes the world as a list of bytes that every later release can restore, on any platform. Waiting events are
// left out.
TerraceStatus terrace_snapshot_save(const TerraceWorld *w,
                                    uint8_t *bytes,
                                    size_t capacity,
                                    size_t *count);

// Makes `w` the world that a snapshot of the same view was taken of, and empties its event queue. Ids made since
// the save end, and will be handed out again.
TerraceStatus terrace_snapshot_restore(TerraceWorld *w,
                                       const uint8_t *bytes,
                                       size_t count);

// Makes a new world from a snapshot of any view.
TerraceStatus terrace_world_from_snapshot(const uint8_t *bytes, size_t count, TerraceWorld **out);

// A hash of all that a snapshot holds, less user data. Within one release it is the same on every platform.
TerraceStatus terrace_checksum(const TerraceWorld *w, uint64_t *out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TERRACE_H */
