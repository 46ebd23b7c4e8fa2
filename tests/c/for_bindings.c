// The calls that a binding to an engine is built on, through the header.
#include "check.h"

static void a_body_is_made_with_its_settings_and_host(TerraceWorld *w) {
    TerraceBodyDef def = {.kind = TERRACE_KIND_ACTOR, .bounds = *RECT(0, 0, 8, 8)};
    TerraceSettingValue settings[] = {{.key = TERRACE_KEY_LAYER, .int_value = 2},
                                      {.key = TERRACE_KEY_GRAVITY, .float_value = 9.5f},
                                      {.key = TERRACE_KEY_MAX_FALL}};
    TerraceId zone = add(w, terrace_sensor_new, RECT(0, 0, 8, 8)), hero, hurtbox, host;
    OK(terrace_set_int(w, zone, TERRACE_KEY_MASK, 1));
    OK(terrace_body_new(w, &def, settings, 3, &hero));
    float value;
    OK(terrace_get_float(w, hero, TERRACE_KEY_GRAVITY, &value));
    CHECK(value == 9.5f);
    OK(terrace_get_float(w, hero, TERRACE_KEY_MAX_FALL, &value));
    CHECK(value == 0);

    def.kind = TERRACE_KIND_SENSOR, def.host = hero;
    OK(terrace_body_new(w, &def, NULL, 0, &hurtbox));
    OK(terrace_host(w, hurtbox, &host));
    EQUAL(host, hero);
    size_t events;
    OK(terrace_take_events(w, NULL, 0, &events));
    EQUAL(events, 0);

    REFUSED(terrace_body_new(w, &def, settings, 2, &host), TERRACE_WRONG_KIND, "GRAVITY");
    settings[0].float_value = 2;
    REFUSED(terrace_body_new(w, &def, settings, 1, &host), TERRACE_INVALID_ARGUMENT, "settings[0]");
    def.upper = 1;
    REFUSED(terrace_body_new(w, &def, NULL, 0, &host), TERRACE_INVALID_ARGUMENT, "not for this kind");
    def.kind = TERRACE_KIND_MAP;
    REFUSED(terrace_body_new(w, &def, NULL, 0, &host), TERRACE_INVALID_ARGUMENT, "kind 6");
}

static void stairs_and_grids_have_definitions_too(TerraceWorld *w) {
    TerraceBodyDef stairs = {.kind = TERRACE_KIND_STAIRS, .bounds = *RECT(1, 2, 8, 9)};
    stairs.up = TERRACE_DIR_NEG_Y, stairs.lower = 1, stairs.upper = 3;
    TerraceBodyDef grid = {.kind = TERRACE_KIND_GRID, .bounds = *RECT(1, 2, 8, 4), .cell_count = {3, 5, 2}};
    TerraceId id;
    TerraceBox bounds;
    OK(terrace_body_new(w, &stairs, NULL, 0, &id));
    OK(terrace_bounds(w, id, &bounds));
    SAME(bounds, BOX(1, 2, 16, 8, 9, 47));
    OK(terrace_body_new(w, &grid, NULL, 0, &id));
    OK(terrace_bounds(w, id, &bounds));
    SAME(bounds, BOX(1, 2, 0, 24, 20, 31));
}

static void a_move_takes_a_lift_speed_and_presses(TerraceWorld *w) {
    TerraceId platform = add(w, terrace_solid_new, RECT(0, 8, 32, 8));
    TerraceId rider = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    TerraceMoveOptions options = {.flags = TERRACE_MOVE_EXACT | TERRACE_MOVE_LIFT, .lift_speed = {120, 0, 0}};
    TerraceFloatVec lift;
    OK(terrace_move_with(w, platform, 2, 0, 0, &options, NULL));
    OK(terrace_lift_speed(w, rider, &lift));
    CHECK(lift.x == 120 && position(w, rider).x == 2);
    REFUSED(terrace_move_with(w, platform, 0.5f, 0, 0, &options, NULL), TERRACE_INVALID_ARGUMENT, "whole");
    options.flags = 0;
    REFUSED(terrace_move_with(w, platform, 1, 0, 0, &options, NULL), TERRACE_INVALID_ARGUMENT, "MOVE_LIFT");

    TerraceMove result;
    OK(terrace_move_with(w, rider, 0, 0.1f, 0, NULL, &result));
    EQUAL(result.flags, 0);
    OK(terrace_move_with(w, rider, 0, 0.1f, 0, &(TerraceMoveOptions){.flags = TERRACE_MOVE_PRESS}, &result));
    CHECK(result.flags == TERRACE_BLOCKED_POS_Y && result.hit_y.body == platform);
}

static void walls_and_ceilings_are_found_and_a_resize_is_forced(TerraceWorld *w) {
    TerraceId actor = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    TerraceId wall = add(w, terrace_solid_new, RECT(-8, 0, 8, 8));
    TerraceId roof = add(w, terrace_solid_new, RECT(0, -8, 8, 8));
    TerraceHit hit;
    TerraceFound found;
    OK(terrace_wall(w, actor, TERRACE_DIR_NONE, ALL, &hit));
    CHECK(hit.body == wall && hit.dir == TERRACE_DIR_NEG_X);
    OK(terrace_wall(w, actor, TERRACE_DIR_POS_X, ALL, &hit));
    EQUAL(hit.dir, TERRACE_DIR_NONE);
    OK(terrace_ceiling(w, actor, ALL, &found));
    EQUAL(found.body, roof);
    EQUAL(terrace_resize(w, actor, RECT(0, -4, 8, 12)), TERRACE_NO_ROOM);
    OK(terrace_force_resize(w, actor, RECT(0, -4, 8, 12)));
    EQUAL(position(w, actor).y, -4);
}

static void a_click_gives_a_goal(TerraceWorld *w) {
    TerraceId grid, walker = add(w, terrace_actor_new, BOX(0, 0, 0, 8, 8, 8));
    TerracePathGoal goal;
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(16, 16, 16), VEC(4, 4, 1), &grid));
    OK(terrace_path_goal(w, grid, walker, 35, 20, 0, 1, &goal));
    CHECK(goal.found == 1 && goal.height_tolerance == 15);
    SAME(goal.point, VEC(36, 20, 0));
    OK(terrace_path_goal(w, grid, walker, 35, 20, TERRACE_GOAL_CORNER, 0, &goal));
    SAME(goal.point, VEC(32, 16, 0));
    OK(terrace_path_goal(w, grid, walker, 35, 20, TERRACE_GOAL_ON_LEVEL, 1, &goal));
    EQUAL(goal.found, 0);
}

static void boxes_are_cut_into_cells(TerraceWorld *w) {
    (void)w;
    TerraceCellBox pieces[2];
    size_t count;
    OK(terrace_cut_into_cells(RECT(-2, 4, 6, 16), 1, VEC(16, 16, 9), 0, NULL, 0, &count));
    EQUAL(count, 4);
    OK(terrace_cut_into_cells(RECT(-2, 4, 6, 16), 1, VEC(16, 16, 9), TERRACE_DIR_NEG_Y, pieces, 2, &count));
    SAME(pieces[0].cell, VEC(-1, 0, 0));
    SAME(pieces[0].bounds, BOX(14, 4, 0, 2, 12, 9));
    SAME(pieces[1].bounds, BOX(0, 4, 0, 4, 12, 9));
}

static void a_missing_file_is_named_until_the_next_failure(TerraceWorld *w) {
    static const char MAP[] =
        "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' source='../art.tsx'/></map>";
    TerraceFileSet *files;
    TerraceId map;
    OK(terrace_file_set_new(&files));
    OK(terrace_file_set_add(files, "game/maps/room.tmx", (const uint8_t *)MAP, strlen(MAP)));
    EQUAL(terrace_map_load_from(w, files, "game/maps/room.tmx", NULL, &map), TERRACE_MISSING_FILE);
    EQUAL(strcmp(terrace_last_missing_file(), "game/art.tsx"), 0);
    EQUAL(terrace_remove(w, 0), TERRACE_STALE_ID);
    EQUAL(strcmp(terrace_last_missing_file(), ""), 0);
    terrace_file_set_free(files);
}

static void the_log_of_moves_outlasts_a_copy_and_lists_what_it_moved(TerraceWorld *w) {
    TerraceId actor = add(w, terrace_actor_new, RECT(0, 0, 8, 8)), moved[2];
    TerraceWorld *saved;
    size_t count;
    add(w, terrace_actor_new, RECT(0, 20, 8, 8));
    OK(terrace_world_clone(w, &saved));
    move(w, actor, 5, 0, 0);
    OK(terrace_watch_moves(w, 1));
    OK(terrace_world_copy(w, saved));
    OK(terrace_take_moved(w, moved, 2, &count));
    CHECK(count == 1 && moved[0] == actor);
    terrace_world_free(saved);
}

int main(void) {
    RUN(a_body_is_made_with_its_settings_and_host, SIDE);
    RUN(stairs_and_grids_have_definitions_too, LAYERED);
    RUN(a_move_takes_a_lift_speed_and_presses, SIDE);
    RUN(walls_and_ceilings_are_found_and_a_resize_is_forced, SIDE);
    RUN(a_click_gives_a_goal, TOP_DOWN);
    RUN(boxes_are_cut_into_cells, SIDE);
    RUN(a_missing_file_is_named_until_the_next_failure, SIDE);
    RUN(the_log_of_moves_outlasts_a_copy_and_lists_what_it_moved, SIDE);
    return 0;
}
