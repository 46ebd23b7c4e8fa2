// Moves and queries allocate nothing once warm. This links the static library, with the linker's --wrap on
// each allocating function.

#include "check.h"

enum { WARM_LAPS = 4, LAPS = 8, ROOM = 256 };

static long allocations;

#define COUNTED(result, name, parameters, arguments)                                                         \
    result __real_##name parameters;                                                                         \
    result __wrap_##name parameters {                                                                        \
        allocations++;                                                                                       \
        return __real_##name arguments;                                                                      \
    }
COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t count, size_t size), (count, size))
COUNTED(void *, realloc, (void *old, size_t size), (old, size))
COUNTED(int, posix_memalign, (void **out, size_t alignment, size_t size), (out, alignment, size))

static int lap, allocating_calls;
static TerraceId grid, actor, runner, crate, platform, sensor;

#define FREE(call) (allocations = 0, OK(call), note(#call))

static void note(const char *call) {
    if (lap < WARM_LAPS || allocations == 0) return;
    fprintf(stderr, "lap %d: %ld allocations in %s\n", lap, allocations, call);
    allocating_calls++;
}

static void moves(TerraceWorld *w) {
    static TerraceMove results[2];
    static TerracePushed pushed[ROOM];
    static TerraceEvent events[ROOM];
    TerraceId ids[ROOM] = {actor, crate};
    TerraceVec places[2];
    size_t count;
    FREE(terrace_teleport(w, actor, VEC(16, 104, 0)));
    FREE(terrace_teleport(w, crate, VEC(32, 104, 0)));
    FREE(terrace_teleport(w, platform, VEC(-8, 104, 0)));
    FREE(terrace_try_move(w, actor, 60, 3, 0, ALL, results));
    FREE(terrace_try_push(w, actor, 60, 0, 0, ALL, results, pushed, ROOM, &count));
    CHECK(count > 0);
    FREE(terrace_move(w, actor, 40, 3, 0, results));
    FREE(terrace_move_axis(w, actor, TERRACE_AXIS_X, -8, results));
    FREE(terrace_move_exact(w, platform, 70, 0, 0, results));
    FREE(terrace_move_many(w, ids, (TerraceFloatVec[]){{2, -9, 0}, {3, 0, 0}}, 2, results));
    FREE(terrace_step(w, 0.25f));
    FREE(terrace_positions(w, ids, 2, places));
    FREE(terrace_take_moved(w, ids, ROOM, &count));
    FREE(terrace_take_events(w, events, ROOM, &count));
    CHECK(count > 0);
}

static void slides(TerraceWorld *w) {
    FREE(terrace_teleport(w, runner, VEC(100, 96, 0)));
    FREE(terrace_move_line(w, runner, 9, 9, 0, TERRACE_LINE_SLIDE, NULL));
    FREE(terrace_try_collide(w, runner, 0, -4, 30, 30, 0, &(TerraceCollision){0}));
    FREE(terrace_move_and_collide(w, runner, -9, 9, 0, NULL));
    FREE(terrace_move_and_slide(w, runner, 40, 40, 0.25f, 1, NULL, NULL, NULL, 0));
    FREE(terrace_snap_to_floor(w, runner, NULL, NULL));
    FREE(terrace_drive(w, runner, &(TerraceInput){.x = 1}, 1.0f / 60, NULL));
    FREE(terrace_teleport(w, runner, VEC(120, 104, 0)));
}

static void queries(TerraceWorld *w) {
    static TerraceFound found[ROOM];
    TerraceId ids[ROOM];
    TerraceRayHit hit;
    uint32_t flag;
    int32_t index;
    size_t count;
    FREE(terrace_bodies(w, ids, ROOM, &count));
    FREE(terrace_blocker_in(w, RECT(0, 0, 128, 128), ALL, ids));
    FREE(terrace_any_in(w, RECT(0, 0, 128, 128), TERRACE_FIND_ALL, ALL, 0, &flag));
    FREE(terrace_first_in(w, RECT(0, 0, 128, 128), TERRACE_FIND_ALL, ALL, 0, found));
    FREE(terrace_all_in(w, RECT(0, 0, 128, 128), TERRACE_FIND_ALL, ALL, 0, found, ROOM, &count));
    FREE(terrace_all_at(w, VEC(5, 120, 0), TERRACE_FIND_ALL, ALL, 0, found, ROOM, &count));
    FREE(terrace_blocker_at(w, actor, VEC(0, 9, 0), ALL, found));
    FREE(terrace_first_free(w, actor, VEC(0, 9, 0), 1, ALL, &index));
    FREE(terrace_support(w, actor, ALL, found));
    FREE(terrace_touching(w, actor, TERRACE_DIR_POS_X, ALL, found));
    FREE(terrace_carrier(w, actor, ids));
    FREE(terrace_is_at_rest(w, ALL, &flag));
    FREE(terrace_sensor_contents(w, sensor, found, ROOM, &count));
    FREE(terrace_sensors_holding(w, actor, found, ROOM, &count));
    FREE(terrace_ray(w, VEC(0, 0, 0), VEC(120, 127, 0), TERRACE_FIND_ALL, ALL, 0, &hit));
    FREE(terrace_cast(w, &(TerraceCast){.y = 100, .width = 4, .height = 4, .dx = 120, .dy = 27},
                      &(TerraceFilter){.kinds = TERRACE_FIND_ALL, .mask = ALL}, NULL, 0, NULL, 0, &count));
    CHECK(count > 0);
    FREE(terrace_occluders(w, actor, NULL, TERRACE_FIND_ALL, ALL, 0, found, ROOM, &count));
}

static void drawing(TerraceWorld *w) {
    static TerraceDebugRect rects[ROOM];
    static TerracePlace places[ROOM];
    static TerraceShadow pieces[ROOM];
    TerraceSprite sprites[] = {{*BOX(0, 4, 0, 8, 8, 8), {0, 0, 8, 16}},
                               {*BOX(0, 0, 0, 8, 4, 8), {0, 0, 8, 8}}};
    TerraceFloor floor;
    uint32_t order[2];
    size_t count;
    FREE(
        terrace_debug_draw(w, &(TerraceRect){0, 0, 128, 128}, TERRACE_FIND_ALL, ALL, 0, rects, ROOM, &count));
    FREE(terrace_pick(w, 5, 115, TERRACE_FIND_ALL, ALL, 0, places, ROOM, &count));
    FREE(terrace_floor_below(w, actor, ALL, &floor));
    FREE(terrace_shadow(w, actor, ALL, pieces, ROOM, &count));
    FREE(terrace_sort_sprites(w, sprites, 2, order, NULL, 0, &count));
}

static void paths(TerraceWorld *w) {
    static TerraceVec points[ROOM];
    uint32_t progress;
    size_t count;
    FREE(terrace_teleport(w, actor, VEC(0, 0, 0)));
    FREE(terrace_path_find(w, grid, actor, VEC(96, 64, 0), points, ROOM, &count));
    FREE(terrace_path_follow(w, actor, points, count, &(TerraceFollower){0}, 500, &progress));
    EQUAL(progress, TERRACE_PROGRESS_ARRIVED);
}

static void a_warm_world_allocates_nothing(TerraceWorld *w) {
    allocations = 0;
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(16, 16, 16), VEC(8, 8, 1), &grid));
    OK(terrace_grid_fill(w, grid, RECT(0, 7, 8, 1), TERRACE_SHAPE_FULL));
    actor = add(w, terrace_actor_new, BOX(0, 0, 0, 8, 8, 8));
    runner = add(w, terrace_actor_new, BOX(120, 104, 0, 8, 8, 8));
    crate = add(w, terrace_pushable_new, BOX(20, 0, 0, 8, 8, 8));
    platform = add(w, terrace_solid_new, BOX(40, 0, 0, 8, 8, 8));
    sensor = add(w, terrace_sensor_new, BOX(48, 96, 0, 8, 16, 8));
    OK(terrace_set_int(w, actor, TERRACE_KEY_PUSH_STRENGTH, 1));
    OK(terrace_set_int(w, actor, TERRACE_KEY_CLIMB, 2));
    OK(terrace_set_int(w, runner, TERRACE_KEY_CLIMB, 2));
    OK(terrace_set_int(w, actor, TERRACE_KEY_GRAVITY, 400));
    OK(terrace_watch_moves(w, 1));
    // Or else the wrapping does not reach the library.
    CHECK(allocations > 0);

    uint32_t view;
    OK(terrace_view(w, &view));
    for (lap = 0; lap < LAPS; lap++) {
        moves(w);
        slides(w);
        queries(w);
        drawing(w);
        if (view != TERRACE_VIEW_SIDE) paths(w);
    }
}

int main(void) {
    RUN(a_warm_world_allocates_nothing, SIDE);
    RUN(a_warm_world_allocates_nothing, TOP_DOWN);
    RUN(a_warm_world_allocates_nothing, LAYERED);
    EQUAL(allocating_calls, 0);
    return 0;
}
