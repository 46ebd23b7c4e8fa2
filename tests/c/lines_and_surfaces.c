// Lines, normals, surfaces, hits, hurtboxes and holding, through the header.
#include "check.h"

#include <math.h>
#include <stdbool.h>

#define FLOATS(x, y, z) (&(TerraceFloatVec){x, y, z})

static const float tick = 1.0f / 60;

static bool is_near(float value, float wanted) { return value > wanted - 0.02f && value < wanted + 0.02f; }

// A ramp that fills (0, 0, 64, 64) and rises to the right.
static void add_ramp(TerraceWorld *w) {
    TerraceId grid;
    uint16_t ramp;
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(64, 64, 1), VEC(1, 1, 1), &grid));
    OK(terrace_shape_new_ramp(w, VEC(64, 64, 1), TERRACE_DIR_POS_X, 0, 64, 0, &ramp));
    OK(terrace_grid_set(w, grid, VEC(0, 0, 0), ramp));
}

static void a_line_meets_what_is_on_its_way(TerraceWorld *w) {
    TerraceId bullet = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    add(w, terrace_solid_new, RECT(40, 0, 4, 4));
    TerraceId post = add(w, terrace_solid_new, RECT(30, 26, 4, 4));
    TerraceMove cast, moved;
    const uint64_t before = checksum(w);
    OK(terrace_try_move_line(w, bullet, 40, 40, 0, 0, 0, &cast));
    SAME(cast.moved, VEC(40, 40, 0));
    OK(terrace_try_move_line(w, bullet, 40, 40, 0, 0, ALL, &cast));
    REFUSED(terrace_move_line(w, bullet, 40, 40, 0, 2, NULL), TERRACE_INVALID_ARGUMENT, "flags");
    REFUSED(terrace_move_line(w, bullet, NAN, 40, 0, 0, NULL), TERRACE_INVALID_ARGUMENT, "dx");
    EQUAL(checksum(w), before);

    OK(terrace_move_line(w, bullet, 40, 40, 0, 0, &moved));
    SAME(moved, &cast);
    EQUAL(moved.moved.x, 22);
    EQUAL(moved.hit_x.body, post);
}

static void a_batch_slides(TerraceWorld *w) {
    add(w, terrace_solid_new, RECT(20, 0, 4, 100));
    TerraceId ids[] = {add(w, terrace_actor_new, RECT(0, 0, 2, 2)), add(w, terrace_actor_new, RECT(30, 0, 2, 2))};
    const TerraceFloatVec amounts[] = {{40, 20, 0}, {-40, 20, 0}};
    TerraceMove results[2];
    OK(terrace_move_line_many(w, ids, amounts, 2, TERRACE_LINE_SLIDE, results));
    SAME(results[0].moved, VEC(18, 20, 0));
    SAME(results[1].moved, VEC(-6, 20, 0));
    EQUAL(results[1].flags, TERRACE_BLOCKED_NEG_X);
}

static void one_axis_of_a_move_sees_the_whole(TerraceWorld *w) {
    add_ramp(w);
    TerraceId hero = add(w, terrace_actor_new, RECT(24, 0, 8, 11));
    move(w, hero, 0, 64, 0);
    OK(terrace_set_int(w, hero, TERRACE_KEY_SNAP, 1));
    TerraceMove moved;
    OK(terrace_move_with(w, hero, -4, -2, 0, &(TerraceMoveOptions){.flags = TERRACE_MOVE_ONLY_X}, &moved));
    SAME(moved.moved, VEC(-4, 0, 0));
    OK(terrace_move_with(w, hero, -4, -2, 0, &(TerraceMoveOptions){.flags = TERRACE_MOVE_ONLY_Y}, &moved));
    SAME(moved.moved, VEC(0, -2, 0));
    const TerraceMoveOptions both = {.flags = TERRACE_MOVE_ONLY_X | TERRACE_MOVE_ONLY_Y};
    REFUSED(terrace_move_with(w, hero, 1, 1, 0, &both, NULL), TERRACE_INVALID_ARGUMENT, "TERRACE_MOVE_ONLY");
}

static void a_slope_has_one_normal(TerraceWorld *w) {
    add_ramp(w);
    TerraceId hero = add(w, terrace_actor_new, RECT(24, 0, 8, 11));
    TerraceFooting footing;
    OK(terrace_footing(w, hero, &footing));
    SAME(footing, &(TerraceFooting){0});

    TerraceFloatVec normal;
    const uint32_t going = move(w, hero, 0, 64, 0).hit_y.dir;
    OK(terrace_normal(w, hero, going, &normal));
    CHECK(is_near(normal.x, -0.707f) && is_near(normal.y, -0.707f));
    OK(terrace_footing(w, hero, &footing));
    SAME(footing.normal, &normal);
    EQUAL(footing.flags, TERRACE_HAS_CELL);

    const TerraceFilter blockers = {.kinds = TERRACE_FIND_BLOCKERS, .mask = ALL};
    TerraceRayHit hit;
    for (int y = 20; y < 30; y++) {
        OK(terrace_ray_with(w, VEC(0, y, 0), VEC(63, y + 3, 0), &blockers, &hit, &normal));
        CHECK(is_near(normal.x, -0.707f) && is_near(normal.y, -0.707f));
    }
    OK(terrace_ray_with(w, VEC(0, -9, 0), VEC(63, -9, 0), &blockers, &hit, &normal));
    SAME(normal, FLOATS(0, 0, 0));
}

static void a_belt_takes_a_box_along(TerraceWorld *w) {
    TerraceId belt = add(w, terrace_solid_new, RECT(0, 100, 128, 16));
    TerraceId box = add(w, terrace_pushable_new, RECT(8, 84, 16, 16));
    OK(terrace_set_int(w, belt, TERRACE_KEY_TAG, 7));
    const TerraceSurface wanted = {.belt = {60, 0, 0}, .friction = 0.5f};
    TerraceSurface surface;
    OK(terrace_set_surface(w, 7, &wanted));
    REFUSED(terrace_set_surface(w, 7, &(TerraceSurface){.friction = -1}), TERRACE_INVALID_ARGUMENT, "friction");
    OK(terrace_surface(w, 7, &surface));
    SAME(surface, &wanted);
    for (int i = 0; i < 60; i++) OK(terrace_step(w, tick));
    EQUAL(position(w, box).x, 68);
    TerraceFooting footing;
    OK(terrace_footing(w, box, &footing));
    CHECK(footing.body == belt && footing.tag == 7);
    SAME(footing.surface, &wanted);
}

static void a_thrown_box_reports_its_hit(TerraceWorld *w) {
    TerraceId wall = add(w, terrace_solid_new, RECT(20, 0, 8, 64));
    TerraceId box = add(w, terrace_pushable_new, RECT(0, 0, 8, 8));
    OK(terrace_set_int(w, wall, TERRACE_KEY_TAG, 3));
    OK(terrace_set_int(w, box, TERRACE_KEY_REPORT_HITS, 1));
    OK(terrace_set_float(w, box, TERRACE_KEY_VELOCITY_X, 120));
    OK(terrace_step(w, 0.25f));
    TerraceEvent events[2];
    size_t count;
    OK(terrace_take_events(w, events, 2, &count));
    EQUAL(count, 1);
    const TerraceEvent wanted = {
        .kind = TERRACE_EVENT_HIT, .body = box, .blocker = wall, .tag = 3, .dir = TERRACE_DIR_POS_X, .speed = 120};
    SAME(events[0], &wanted);
}

static void queries_filter_by_tag(TerraceWorld *w) {
    add(w, terrace_solid_new, RECT(10, 0, 4, 4));
    TerraceId tagged = add(w, terrace_solid_new, RECT(20, 0, 4, 4));
    OK(terrace_set_int(w, tagged, TERRACE_KEY_TAG, 5));
    TerraceFilter filter = {.kinds = TERRACE_FIND_ALL, .mask = ALL, .flags = TERRACE_FILTER_TAG, .tag = 5};
    TerraceFound found[2];
    TerraceRayHit hit;
    size_t count;
    OK(terrace_all_in_with(w, RECT(0, 0, 40, 4), &filter, found, 2, &count));
    CHECK(count == 1 && found[0].body == tagged);
    OK(terrace_ray_with(w, VEC(0, 1, 0), VEC(40, 1, 0), &filter, &hit, NULL));
    EQUAL(hit.body, tagged);
    filter.flags = 0;
    REFUSED(terrace_all_in_with(w, RECT(0, 0, 40, 4), &filter, found, 2, &count), TERRACE_INVALID_ARGUMENT, "tag");
}

static void a_body_carries_and_grips(TerraceWorld *w) {
    add(w, terrace_solid_new, RECT(-100, 16, 200, 8));
    TerraceId hero = add(w, terrace_actor_new, RECT(0, 0, 8, 16));
    TerraceId pot = add(w, terrace_pushable_new, RECT(8, 8, 8, 8)), held;
    OK(terrace_carry(w, hero, pot, VEC(0, -8, 0)));
    move(w, hero, 20, 0, 0);
    CHECK(position(w, pot).x == 20 && position(w, pot).y == -8);
    OK(terrace_carried(w, hero, &held));
    EQUAL(held, pot);
    REFUSED(terrace_put_down(w, hero, VEC(28, 9, 0)), TERRACE_NO_ROOM, "position");
    OK(terrace_put_down(w, hero, VEC(28, 8, 0)));

    OK(terrace_set_int(w, hero, TERRACE_KEY_PUSH_STRENGTH, 1));
    OK(terrace_grip(w, hero, pot));
    move(w, hero, -10, 0, 0);
    EQUAL(position(w, pot).x, 18);
    OK(terrace_holder(w, pot, &held));
    EQUAL(held, hero);
    OK(terrace_release(w, hero));
    OK(terrace_gripped(w, hero, &held));
    EQUAL(held, 0);
}

static void remainders_and_lift_speed_can_be_set(TerraceWorld *w) {
    TerraceId hero = add(w, terrace_actor_new, RECT(0, 0, 8, 16));
    OK(terrace_set_remainder(w, hero, FLOATS(0.5f, 0, 0)));
    REFUSED(terrace_set_remainder(w, hero, FLOATS(0.6f, 0, 0)), TERRACE_INVALID_ARGUMENT, "remainder");
    EQUAL(move(w, hero, 0.25f, 0, 0).moved.x, 1);
    TerraceFloatVec lift;
    OK(terrace_set_lift_speed(w, hero, FLOATS(0, -200, 0)));
    OK(terrace_lift_speed(w, hero, &lift));
    SAME(lift, FLOATS(0, -200, 0));
}

static void a_ghost_passes_its_door(TerraceWorld *w) {
    TerraceId ghost = add(w, terrace_actor_new, RECT(0, 0, 8, 8)), door = add(w, terrace_solid_new, RECT(8, 0, 8, 8));
    TerraceId others[2];
    size_t count;
    REFUSED(terrace_set_exception(w, ghost, ghost, 1), TERRACE_INVALID_ARGUMENT, "other");
    OK(terrace_set_exception(w, ghost, door, 1));
    OK(terrace_exceptions(w, door, others, 2, &count));
    EQUAL(count, 1);
    EQUAL(others[0], ghost);
    EQUAL(move(w, ghost, 20, 0, 0).moved.x, 20);
    OK(terrace_set_exception(w, door, ghost, 0));
    EQUAL(move(w, ghost, -20, 0, 0).moved.x, -4);
}

int main(void) {
    RUN(a_line_meets_what_is_on_its_way, SIDE);
    RUN(a_batch_slides, SIDE);
    RUN(one_axis_of_a_move_sees_the_whole, SIDE);
    RUN(a_slope_has_one_normal, SIDE);
    RUN(a_belt_takes_a_box_along, SIDE);
    RUN(a_thrown_box_reports_its_hit, SIDE);
    RUN(queries_filter_by_tag, SIDE);
    RUN(a_body_carries_and_grips, SIDE);
    RUN(a_ghost_passes_its_door, SIDE);
    RUN(remainders_and_lift_speed_can_be_set, SIDE);
    return 0;
}
