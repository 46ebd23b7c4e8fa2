// Height through the header: levels, stairs, columns, draw order, picking, shadows and paths.

#include "check.h"

static void stairs_change_the_level_at_their_midline(TerraceWorld *w) {
    int32_t level, height;
    OK(terrace_set_level_height(w, 24));
    OK(terrace_level_height(w, &height));
    EQUAL(height, 24);
    TerraceId stairs, actor = add(w, terrace_actor_new, RECT(4, 70, 8, 8));
    OK(terrace_stairs_new(w, RECT(0, 32, 16, 32), TERRACE_DIR_NEG_Y, 0, 1, &stairs));
    for (int y = 44; y >= 43; y--) {
        move(w, actor, 0, (float)(y - position(w, actor).y), 0);
        OK(terrace_level(w, actor, &level));
        EQUAL(level, y < 44);
    }
    TerraceEvent event;
    size_t count;
    OK(terrace_take_events(w, &event, 1, &count));
    SAME(event,
         (&(TerraceEvent){.kind = TERRACE_EVENT_LEVEL, .body = actor, .from_level = 0, .to_level = 1}));

    move(w, actor, 0, -40, 0);
    OK(terrace_set_level(w, actor, 3));
    EQUAL(position(w, actor).z, 72);
    OK(terrace_drop(w, actor, &level));
    EQUAL(level, 0);
    REFUSED(terrace_move(w, actor, 0, 0, 1, NULL), TERRACE_INVALID_ARGUMENT, "dz");
}

static void a_hollow_admits_a_body_of_its_own_height(TerraceWorld *w) {
    TerraceId grid, ground;
    uint32_t hollow[] = {TERRACE_SPACE_SOLID, TERRACE_SPACE_NONE, TERRACE_SPACE_SOLID};
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(16, 16, 16), VEC(3, 4, 4), &grid));
    OK(terrace_grid_set_column(w, grid, 0, 1, hollow, 3));
    OK(terrace_grid_set_column(w, grid, 1, 1, hollow, 1));
    EQUAL(move(w, add(w, terrace_actor_new, BOX(16, 16, 16, 16, 16, 16)), -16, 0, 0).moved.x, -16);
    TerraceHit hit = move(w, add(w, terrace_actor_new, BOX(16, 16, 16, 16, 16, 17)), -16, 0, 0).hit_x;
    SAME(hit.cell, VEC(0, 1, 2));

    TerraceMove fall = move(w, add(w, terrace_actor_new, BOX(32, 0, 40, 8, 8, 8)), 0, 0, -99);
    OK(terrace_ground(w, &ground));
    CHECK(fall.moved.z == -40 && fall.flags == TERRACE_BLOCKED_NEG_Z && fall.hit_z.body == ground);

    uint16_t water;
    OK(terrace_shape_new_full(w, TERRACE_ROLE_SENSOR, TERRACE_DIR_NONE, 2, &water));
    uint32_t column[4], mixed[] = {TERRACE_SPACE_RAMP + TERRACE_DIR_NEG_Y, TERRACE_SPACE_LADDER,
                                   TERRACE_SPACE_NONE, TERRACE_SPACE_SHAPE + water};
    size_t count;
    OK(terrace_grid_set_column(w, grid, 2, 3, mixed, 4));
    OK(terrace_grid_column(w, grid, 2, 3, column, 4, &count));
    SAME(column, &mixed);
}

static void a_pick_gives_the_top_and_then_the_ground_it_hides(TerraceWorld *w) {
    TerraceId block = add(w, terrace_solid_new, BOX(0, 32, 0, 32, 32, 32)), ground;
    OK(terrace_ground(w, &ground));
    TerracePlace places[2];
    size_t count;
    OK(terrace_pick(w, 5, 10, TERRACE_FIND_BLOCKERS, ALL, 0, places, 2, &count));
    SAME(places[0], (&(TerracePlace){.body = block,
                                     .point = {5, 42, 32},
                                     .face = TERRACE_DIR_POS_Z,
                                     .level = 2,
                                     .flags = TERRACE_PLACE_VISIBLE | TERRACE_PLACE_STANDABLE}));
    SAME(places[1], (&(TerracePlace){.body = ground,
                                     .point = {5, 10, 0},
                                     .face = TERRACE_DIR_POS_Z,
                                     .flags = TERRACE_PLACE_STANDABLE}));
    OK(terrace_pick(w, 5, 40, TERRACE_FIND_BLOCKERS, ALL, 0, places, 2, &count));
    EQUAL(places[0].face, TERRACE_DIR_POS_Y);

    TerraceId actor = add(w, terrace_actor_new, BOX(4, 20, 0, 8, 8, 8));
    TerraceFound hiding;
    OK(terrace_occluders(w, actor, NULL, TERRACE_FIND_BLOCKERS, ALL, 0, &hiding, 1, &count));
    CHECK(count == 1 && hiding.body == block);
    OK(terrace_occluders(w, actor, &(TerraceRect){40, 12, 8, 16}, TERRACE_FIND_BLOCKERS, ALL, 0, NULL, 0,
                         &count));
    EQUAL(count, 0);
}

static void a_shadow_breaks_at_a_ledge(TerraceWorld *w) {
    TerraceId ledge = add(w, terrace_solid_new, BOX(16, 0, 0, 16, 64, 16));
    TerraceId actor = add(w, terrace_actor_new, BOX(12, 30, 40, 8, 8, 8));
    TerraceFloor floor;
    OK(terrace_floor_below(w, actor, ALL, &floor));
    SAME(floor, (&(TerraceFloor){.body = ledge, .top = 16, .level = 1, .distance = 24}));
    TerraceShadow pieces[2];
    size_t count;
    OK(terrace_shadow(w, actor, ALL, pieces, 2, &count));
    SAME(pieces[0], (&(TerraceShadow){ledge, {{16, 30, 16}, {4, 8, 0}}, {16, 14, 4, 8}, 24, 0, 0}));
    SAME(pieces[1].bounds, BOX(12, 30, 0, 4, 8, 0));
}

static void make_sprites(const TerraceWorld *w, const TerraceBox *boxes, int count, TerraceSprite *sprites) {
    for (int i = 0; i < count; i++) {
        sprites[i].bounds = boxes[i];
        OK(terrace_screen_rect(w, &boxes[i], &sprites[i].screen));
    }
}

static void the_sort_draws_a_walker_under_a_deck_first_and_reports_a_cycle(TerraceWorld *w) {
    TerraceBox bridge[] = {{{36, 20, 32}, {8, 8, 16}}, {{32, 0, 28}, {16, 64, 4}}, {{36, 24, 0}, {8, 8, 16}}};
    TerraceBox knot[] = {{{0, 0, 24}, {32, 8, 8}},
                         {{0, 12, 0}, {8, 8, 40}},
                         {{0, 24, 0}, {32, 8, 8}},
                         {{16, 0, 12}, {16, 40, 8}}};
    TerraceSprite sprites[4];
    uint32_t order[4];
    size_t count;
    make_sprites(w, bridge, 3, sprites);
    SAME(sprites[0].screen, (&(TerraceRect){36, -28, 8, 24}));
    OK(terrace_sort_sprites(w, sprites, 3, order, NULL, 0, &count));
    CHECK(count == 0 && order[0] == 2 && order[1] == 1 && order[2] == 0);

    // Each of these is behind the next, and the last is behind the first.
    make_sprites(w, knot, 4, sprites);
    TerraceCycle cycle;
    OK(terrace_sort_sprites(w, sprites, 4, order, &cycle, 1, &count));
    CHECK(count == 1 && cycle.before == (cycle.behind + 1) % 4);

    int32_t band;
    OK(terrace_band(1, 1, 3, -1, -4096, 4096, &band));
    EQUAL(band, 8 * (2 * 2 + 1) + 3);
    REFUSED(terrace_band(300, 0, 0, 0, -4096, 4096, &band), TERRACE_LIMIT, "level");
}

static void a_body_follows_a_path_round_a_wall(TerraceWorld *w) {
    TerraceId grid, actor = add(w, terrace_actor_new, BOX(0, 0, 0, 16, 16, 16));
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(16, 16, 16), VEC(4, 3, 1), &grid));
    OK(terrace_grid_fill(w, grid, RECT(1, 0, 1, 2), TERRACE_SHAPE_FULL));
    const TerraceVec goal = {48, 0, 0};
    TerraceVec points[8];
    size_t count;
    double cost;
    TerracePathOptions options = {.flags = TERRACE_PATH_FOUR_WAY};
    OK(terrace_path_find_with(w, grid, actor, &goal, &options, &cost, NULL, 0, &count));
    CHECK(count == 8 && cost == 7 * 16);
    options.budget = 2;
    EQUAL(terrace_path_find_with(w, grid, actor, &goal, &options, NULL, points, 8, &count),
          TERRACE_OVER_BUDGET);
    options.reserved[4] = 1;
    REFUSED(terrace_path_find_with(w, grid, actor, &goal, &options, NULL, points, 8, &count),
            TERRACE_INVALID_ARGUMENT, "options");

    OK(terrace_path_find(w, grid, actor, &goal, points, 8, &count));
    EQUAL(count, 7);
    SAME(points[0], VEC(0, 0, 0));
    TerraceFollower follower = {0};
    uint32_t progress;
    OK(terrace_path_follow(w, actor, points, count, &follower, 20, &progress));
    CHECK(progress == TERRACE_PROGRESS_MOVING && position(w, actor).y == 20);
    OK(terrace_path_follow(w, actor, points, count, &follower, 200, &progress));
    CHECK(progress == TERRACE_PROGRESS_ARRIVED && position(w, actor).x == 48 && position(w, actor).y == 0);

    OK(terrace_grid_set(w, grid, VEC(1, 2, 0), TERRACE_SHAPE_FULL));
    OK(terrace_path_find(w, grid, actor, VEC(0, 0, 0), points, 8, &count));
    EQUAL(count, 0);
    OK(terrace_path_follow(w, actor, NULL, 0, &(TerraceFollower){0}, 1, &progress));
    EQUAL(progress, TERRACE_PROGRESS_BLOCKED);
}

int main(void) {
    RUN(stairs_change_the_level_at_their_midline, LAYERED);
    RUN(a_hollow_admits_a_body_of_its_own_height, TOP_DOWN);
    RUN(a_pick_gives_the_top_and_then_the_ground_it_hides, TOP_DOWN);
    RUN(a_shadow_breaks_at_a_ledge, TOP_DOWN);
    RUN(the_sort_draws_a_walker_under_a_deck_first_and_reports_a_cycle, TOP_DOWN);
    RUN(a_body_follows_a_path_round_a_wall, TOP_DOWN);
    return 0;
}
