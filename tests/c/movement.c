// The rules of movement through the header: actors, solids, pushables, sensors and time.

#include "check.h"

#define ACTOR(...) add(w, terrace_actor_new, RECT(__VA_ARGS__))
#define SOLID(...) add(w, terrace_solid_new, RECT(__VA_ARGS__))
#define PUSHABLE(...) add(w, terrace_pushable_new, RECT(__VA_ARGS__))
#define SENSOR(...) add(w, terrace_sensor_new, RECT(__VA_ARGS__))

static void a_move_stops_flush_and_names_what_it_hit(TerraceWorld *w) {
    TerraceId actor = ACTOR(0, 0, 8, 8), wall = SOLID(11, 0, 8, 8);
    OK(terrace_set_int(w, wall, TERRACE_KEY_TAG, 7));
    TerraceMove result = move(w, actor, 4, 0, 0);
    TerraceHit hit = {.body = wall, .tag = 7, .dir = TERRACE_DIR_POS_X};
    SAME(result, (&(TerraceMove){.moved = {3, 0, 0}, .flags = TERRACE_BLOCKED_POS_X, .hit_x = hit}));

    OK(terrace_teleport(w, wall, VEC(5000, 0, 0)));
    OK(terrace_move_exact(w, actor, 100000, 0, 0, NULL));
    EQUAL(position(w, actor).x, 4992);

    OK(terrace_teleport(w, actor, VEC(0, 2 - TERRACE_MAX_SPACE, 0)));
    OK(terrace_move_axis(w, actor, TERRACE_AXIS_Y, -5, &result));
    TerraceHit edge = {.dir = TERRACE_DIR_NEG_Y};
    SAME(result, (&(TerraceMove){.moved = {0, -2, 0}, .flags = TERRACE_BLOCKED_NEG_Y, .hit_y = edge}));
}

static void fractions_add_up_and_halves_round_to_even(TerraceWorld *w) {
    TerraceId actor = ACTOR(0, 0, 8, 8);
    int places[] = {0, 0, 1, 1, 1, 1, 2, 2};
    for (int i = 0; i < 8; i++) {
        move(w, actor, 0.25f, 0, 0);
        EQUAL(position(w, actor).x, places[i]);
    }
    TerraceFloatVec remainder;
    move(w, actor, 0.5f, -0.25f, 0);
    OK(terrace_remainder(w, actor, &remainder));
    SAME(remainder, (&(TerraceFloatVec){0.5f, -0.25f, 0}));
    EQUAL(move(w, actor, 0, 0, 0).moved.x, 0);
}

static void a_body_fits_a_groove_of_its_own_width(TerraceWorld *w) {
    TerraceId left = SOLID(0, 16, 16, 16);
    SOLID(32, 16, 16, 16);
    TerraceId bottom = SOLID(0, 32, 48, 16), ids[] = {ACTOR(16, -20, 16, 16), ACTOR(15, -20, 17, 16)};
    TerraceFloatVec amounts[] = {{0, 100, 0}, {0, 100, 0}};
    TerraceMove results[2];
    TerraceVec places[2];
    OK(terrace_move_many(w, ids, amounts, 2, results));
    OK(terrace_positions(w, ids, 2, places));
    SAME(places[0], VEC(16, 16, 0));
    SAME(places[1], VEC(15, 0, 0));
    EQUAL(results[0].hit_y.body, bottom);
    EQUAL(results[1].hit_y.body, left);
}

static void a_body_in_a_wall_backs_out_or_is_unstuck(TerraceWorld *w) {
    SOLID(10, -100, 10, 200);
    TerraceId actor = ACTOR(4, 0, 8, 8);
    TerraceMove result;
    OK(terrace_try_move(w, actor, -3, 0, 0, ALL, &result));
    EQUAL(result.moved.x, -3);
    EQUAL(move(w, actor, 3, 0, 0).moved.x, 0);

    TerraceVec offset;
    REFUSED(terrace_unstick(w, actor, 1, &offset), TERRACE_NO_ROOM, "radius");
    OK(terrace_unstick(w, actor, 8, &offset));
    SAME(offset, VEC(-2, 0, 0));
    REFUSED(terrace_resize(w, actor, RECT(2, 0, 9, 8)), TERRACE_NO_ROOM, "box");
    OK(terrace_resize(w, actor, RECT(1, 4, 9, 4)));
    TerraceBox bounds;
    OK(terrace_bounds(w, actor, &bounds));
    SAME(bounds, RECT(1, 4, 9, 4));
}

static void a_one_way_holds_only_feet_that_cleared_it(TerraceWorld *w) {
    OK(terrace_set_int(w, SOLID(32, 32, 16, 16), TERRACE_KEY_ONE_WAY, TERRACE_DIR_NEG_Y));
    for (int jump = 35; jump <= 36; jump++) {
        TerraceId actor = ACTOR(36, 60, 8, 8);
        move(w, actor, 0, (float)-jump, 0);
        move(w, actor, 0, 20, 0);
        EQUAL(position(w, actor).y, jump == 35 ? 45 : 24);
    }
}

static void a_walker_stays_grounded_over_ramps(TerraceWorld *w) {
    TerraceId grid, actor = ACTOR(8, 56, 8, 8);
    uint16_t ramp;
    OK(terrace_grid_new(w, VEC(0, 32, 0), VEC(16, 16, 1), VEC(6, 3, 1), &grid));
    OK(terrace_shape_new_ramp(w, VEC(16, 16, 1), TERRACE_DIR_POS_X, 0, 16, 0, &ramp));
    uint16_t cells[] = {0, 0, 0, ramp, 1, 1, 0, 0, ramp, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    OK(terrace_grid_set_many(w, grid, RECT(0, 0, 6, 3), cells, 18));
    OK(terrace_set_int(w, actor, TERRACE_KEY_CLIMB, 1));
    OK(terrace_set_int(w, actor, TERRACE_KEY_SNAP, 1));
    for (int tick = 0; tick < 64; tick++) {
        TerraceFound support;
        EQUAL(move(w, actor, tick < 32 ? 2 : -2, 0, 0).flags, 0);
        OK(terrace_support(w, actor, ALL, &support));
        EQUAL(support.body, grid);
        if (tick == 31) EQUAL(position(w, actor).y, 24);
    }
    TerraceHit hit = move(w, actor, 0, 1, 0).hit_y;
    SAME(hit, (&(TerraceHit){grid, {0, 2, 0}, 0, TERRACE_DIR_POS_Y, TERRACE_HAS_CELL, 0}));
}

static void a_solid_squishes_or_stops_by_the_bodys_policy(TerraceWorld *w) {
    TerraceId solid = SOLID(0, 0, 2, 8), actor = ACTOR(10, 0, 8, 8), wall = SOLID(60, 0, 8, 8);
    TerraceMove result;
    OK(terrace_set_int(w, actor, TERRACE_KEY_SQUISH, TERRACE_SQUISH_BLOCK));
    OK(terrace_try_move(w, solid, 100, 0, 0, ALL, &result));
    EQUAL(result.moved.x, 50);

    OK(terrace_set_int(w, actor, TERRACE_KEY_SQUISH, TERRACE_SQUISH_REPORT));
    EQUAL(move(w, solid, 100, 0, 0).moved.x, 100);
    EQUAL(position(w, actor).x, 52);
    TerraceEvent events[2];
    size_t count;
    OK(terrace_take_events(w, events, 2, &count));
    EQUAL(count, 1);
    SAME(events[0], (&(TerraceEvent){.kind = TERRACE_EVENT_SQUISH,
                                     .body = actor,
                                     .pusher = solid,
                                     .blocker = wall,
                                     .dir = TERRACE_DIR_POS_X}));
}

static void a_platform_carries_its_rider_in_a_step(TerraceWorld *w) {
    TerraceId platform = SOLID(0, 16, 32, 4), rider = ACTOR(4, 8, 8, 8), carrier, moved[2];
    SOLID(500, 0, 8, 8);
    OK(terrace_carrier(w, rider, &carrier));
    EQUAL(carrier, platform);
    uint32_t at_rest;
    OK(terrace_is_at_rest(w, ALL, &at_rest));
    EQUAL(at_rest, 1);

    OK(terrace_set_float(w, platform, TERRACE_KEY_VELOCITY_X, 80));
    OK(terrace_watch_moves(w, 1));
    OK(terrace_step(w, 0.125f));
    EQUAL(position(w, rider).x, 14);
    TerraceFloatVec lift;
    OK(terrace_lift_speed(w, rider, &lift));
    SAME(lift, (&(TerraceFloatVec){80, 0, 0}));
    OK(terrace_is_at_rest(w, ALL, &at_rest));
    EQUAL(at_rest, 0);

    size_t count;
    OK(terrace_take_moved(w, NULL, 0, &count));
    EQUAL(terrace_take_moved(w, moved, 1, &count), TERRACE_SHORT_BUFFER);
    OK(terrace_take_moved(w, moved, 2, &count));
    CHECK(count == 2 && moved[0] == platform && moved[1] == rider);
    OK(terrace_take_moved(w, moved, 2, &count));
    EQUAL(count, 0);
}

static void strength_decides_how_long_a_chain_moves(TerraceWorld *w) {
    TerraceId actor = ACTOR(0, 0, 8, 8), near = PUSHABLE(8, 0, 16, 8), far = PUSHABLE(26, 0, 16, 8);
    SOLID(45, 0, 8, 8);
    TerraceMove result;
    TerracePushed pushed[2];
    size_t count;
    OK(terrace_set_int(w, actor, TERRACE_KEY_PUSH_STRENGTH, 2));
    OK(terrace_try_push(w, actor, 10, 0, 0, ALL, &result, pushed, 2, &count));
    CHECK(result.moved.x == 5 && count == 2);
    SAME(pushed[0], (&(TerracePushed){.body = near, .moved = {5, 0, 0}}));
    SAME(pushed[1], (&(TerracePushed){.body = far, .moved = {3, 0, 0}}));

    OK(terrace_set_int(w, actor, TERRACE_KEY_PUSH_STRENGTH, 1));
    EQUAL(move(w, actor, 10, 0, 0).moved.x, 2);
    EQUAL(position(w, near).x, 10);
    EQUAL(position(w, far).x, 26);
}

static void crossing_a_sensor_gives_enter_and_exit_which_wait_until_taken(TerraceWorld *w) {
    TerraceId sensor = SENSOR(20, 0, 8, 8), actor = ACTOR(0, 0, 8, 8);
    OK(terrace_set_int(w, sensor, TERRACE_KEY_TAG, 5));
    move(w, actor, 100, 0, 0);
    TerraceEvent event;
    size_t count;
    OK(terrace_take_events(w, NULL, 0, &count));
    EQUAL(count, 2);
    for (uint32_t kind = TERRACE_EVENT_ENTER; kind <= TERRACE_EVENT_EXIT; kind++) {
        OK(terrace_take_events(w, &event, 1, &count));
        EQUAL(count, 1);
        SAME(event, (&(TerraceEvent){.kind = kind, .body = actor, .sensor = sensor, .tag = 5}));
    }

    for (int i = 0; i <= TERRACE_MAX_EVENTS / 2; i++) move(w, actor, i % 2 ? 100 : -100, 0, 0);
    for (uint32_t asked = 0, overflowed; asked < 2; asked++) {
        OK(terrace_take_overflow(w, &overflowed));
        EQUAL(overflowed, asked == 0);
    }
}

static void an_attached_sensor_goes_with_its_host(TerraceWorld *w) {
    TerraceId actor = ACTOR(0, 0, 8, 8), sword = SENSOR(8, 0, 8, 8), foe = ACTOR(30, 0, 8, 8), host;
    OK(terrace_attach(w, sword, actor));
    OK(terrace_host(w, sword, &host));
    EQUAL(host, actor);
    move(w, actor, 20, 0, 0);
    TerraceFound found;
    size_t count;
    OK(terrace_sensor_contents(w, sword, &found, 1, &count));
    CHECK(count == 1 && found.body == foe);
    OK(terrace_sensors_holding(w, foe, &found, 1, &count));
    CHECK(count == 1 && found.body == sword);
    OK(terrace_attach(w, sword, 0));
    move(w, actor, 20, 0, 0);
    EQUAL(position(w, sword).x, 28);
}

static void queries_find_by_kind_layer_and_place(TerraceWorld *w) {
    TerraceId actor = ACTOR(0, 0, 8, 8), wall = SOLID(8, 0, 8, 8), sensor = SENSOR(4, 0, 8, 8), blocker;
    OK(terrace_set_int(w, wall, TERRACE_KEY_LAYER, 2));
    OK(terrace_blocker_in(w, RECT(0, 0, 9, 8), 2, &blocker));
    EQUAL(blocker, wall);
    OK(terrace_blocker_in(w, RECT(0, 0, 9, 8), 1, &blocker));
    EQUAL(blocker, 0);

    TerraceFound found[3];
    size_t count;
    uint32_t any;
    OK(terrace_all_in(w, RECT(0, 0, 16, 8), TERRACE_FIND_ALL, ALL, wall, found, 3, &count));
    CHECK(count == 2 && found[0].body == actor && found[1].body == sensor);
    OK(terrace_all_at(w, VEC(8, 0, 0), TERRACE_FIND_ALL, ALL, 0, found, 3, &count));
    CHECK(count == 2 && found[0].body == wall && found[1].body == sensor);
    OK(terrace_first_in(w, RECT(0, 0, 16, 8), TERRACE_FIND_SENSORS, ALL, 0, found));
    SAME(found[0], (&(TerraceFound){.body = sensor}));
    OK(terrace_first_at(w, VEC(16, 0, 0), TERRACE_FIND_ALL, ALL, 0, found));
    SAME(found[0], &(TerraceFound){0});
    OK(terrace_any_in(w, RECT(0, 0, 8, 8), TERRACE_FIND_BLOCKERS, ALL, 0, &any));
    EQUAL(any, 0);
    OK(terrace_any_at(w, VEC(7, 7, 0), TERRACE_FIND_ACTORS, ALL, 0, &any));
    EQUAL(any, 1);

    OK(terrace_blocker_at(w, actor, VEC(1, 0, 0), ALL, &found[0]));
    OK(terrace_touching(w, actor, TERRACE_DIR_POS_X, ALL, &found[1]));
    CHECK(found[0].body == wall && found[1].body == wall);
    TerraceVec kicks[] = {{1, 0, 0}, {1, 7, 0}, {1, 8, 0}};
    int32_t index;
    OK(terrace_first_free(w, actor, kicks, 3, ALL, &index));
    EQUAL(index, 2);
    OK(terrace_first_free(w, actor, kicks, 2, ALL, &index));
    EQUAL(index, -1);
}

static void a_ray_stops_at_the_first_face(TerraceWorld *w) {
    TerraceId wall = SOLID(10, 0, 8, 8);
    TerraceRayHit hit;
    uint32_t seen;
    OK(terrace_ray(w, VEC(0, 4, 0), VEC(19, 4, 0), TERRACE_FIND_BLOCKERS, ALL, 0, &hit));
    SAME(hit, (&(TerraceRayHit){.body = wall,
                                .point = {10, 4, 0},
                                .last_free = {9, 4, 0},
                                .face = TERRACE_DIR_NEG_X,
                                .fraction = 0.5f}));
    OK(terrace_line_of_sight(w, VEC(0, 4, 0), VEC(19, 4, 0), TERRACE_FIND_BLOCKERS, ALL, 0, &seen));
    EQUAL(seen, 0);
    OK(terrace_line_of_sight(w, VEC(0, 4, 0), VEC(19, 4, 0), TERRACE_FIND_BLOCKERS, ALL, wall, &seen));
    EQUAL(seen, 1);
}

int main(void) {
    RUN(a_move_stops_flush_and_names_what_it_hit, SIDE);
    RUN(fractions_add_up_and_halves_round_to_even, SIDE);
    RUN(a_body_fits_a_groove_of_its_own_width, SIDE);
    RUN(a_body_in_a_wall_backs_out_or_is_unstuck, SIDE);
    RUN(a_one_way_holds_only_feet_that_cleared_it, SIDE);
    RUN(a_walker_stays_grounded_over_ramps, SIDE);
    RUN(a_solid_squishes_or_stops_by_the_bodys_policy, SIDE);
    RUN(a_platform_carries_its_rider_in_a_step, SIDE);
    RUN(strength_decides_how_long_a_chain_moves, SIDE);
    RUN(crossing_a_sensor_gives_enter_and_exit_which_wait_until_taken, SIDE);
    RUN(an_attached_sensor_goes_with_its_host, SIDE);
    RUN(queries_find_by_kind_layer_and_place, SIDE);
    RUN(a_ray_stops_at_the_first_face, SIDE);
    return 0;
}
