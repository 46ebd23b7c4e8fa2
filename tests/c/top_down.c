// Goals, straight paths, costs, ledges, links and hordes, through the header.
#include "check.h"

#include <math.h>

static TerraceVec points[64];
static size_t count;

static TerraceId add_field_of_cells(TerraceWorld *w) {
    TerraceId grid;
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(16, 16, 16), VEC(10, 5, 1), &grid));
    return grid;
}

static void a_path_to_a_chest_is_partial(TerraceWorld *w) {
    TerraceId grid = add_field_of_cells(w), hero = add(w, terrace_actor_new, RECT(0, 32, 16, 16));
    TerraceId chest = add(w, terrace_solid_new, RECT(96, 32, 16, 16));
    TerraceSearchOptions options = {.path.flags = TERRACE_PATH_NEAREST | TERRACE_PATH_STRAIGHT};
    TerracePathResult result;
    OK(terrace_path_search(w, grid, hero, VEC(96, 32, 0), &options, &result, points, 64, &count));
    EQUAL(count, 2);
    SAME(points[1], VEC(80, 32, 0));
    EQUAL(result.shortfall, TERRACE_SHORTFALL_TAKEN);

    options = (TerraceSearchOptions){.target = chest, .within = 5};
    OK(terrace_path_search(w, grid, hero, VEC(0, 0, 0), &options, &result, points, 64, &count));
    EQUAL(result.cost, 75);
    EQUAL(result.shortfall, TERRACE_SHORTFALL_NONE);
    options.reserved[3] = 1;
    REFUSED(terrace_path_search(w, grid, hero, VEC(0, 0, 0), &options, &result, points, 64, &count),
            TERRACE_INVALID_ARGUMENT, "options");
}

static void a_link_leads_past_forbidden_ground(TerraceWorld *w) {
    TerraceId grid = add_field_of_cells(w), hero = add(w, terrace_actor_new, RECT(0, 0, 16, 16));
    OK(terrace_set_int(w, add(w, terrace_sensor_new, RECT(64, 0, 16, 80)), TERRACE_KEY_TAG, 5));
    float cost;
    OK(terrace_path_cost_set(w, 0, 5, INFINITY));
    OK(terrace_path_cost_get(w, 3, 5, &cost));
    CHECK(isinf(cost));
    OK(terrace_path_find(w, grid, hero, VEC(96, 0, 0), points, 64, &count));
    EQUAL(count, 0);

    OK(terrace_link_set(w, 7, &(TerraceLink){.from = {16, 0, 0}, .to = {80, 0, 0}}));
    OK(terrace_path_find(w, grid, hero, VEC(96, 0, 0), points, 64, &count));
    TerraceFollower follower = {0};
    uint32_t progress, number, found;
    OK(terrace_path_follow(w, hero, points, count, &follower, 99, &progress));
    EQUAL(progress, TERRACE_PROGRESS_AT_LINK);
    OK(terrace_link_between(w, hero, &points[follower.next - 1], &points[follower.next], &number, &found));
    CHECK(found && number == 7);
    TerraceLink link;
    OK(terrace_link_get(w, 7, &link, &found));
    CHECK(found && link.from.x == 16 && link.to.x == 80 && link.flags == 0 && link.mask == ALL);
    OK(terrace_link_set(w, 7, NULL));
    OK(terrace_link_get(w, 7, &link, &found));
    CHECK(!found && link.to.x == 0);
    OK(terrace_link_between(w, hero, VEC(16, 0, 0), VEC(80, 0, 0), &number, &found));
    CHECK(!found);
}

static void a_ledge_is_hopped_one_way(TerraceWorld *w) {
    TerraceId hero = add(w, terrace_actor_new, RECT(0, 0, 16, 16));
    OK(terrace_set_int(w, add(w, terrace_solid_new, RECT(0, 16, 64, 4)), TERRACE_KEY_TAG, 9));
    uint32_t side, hopped;
    OK(terrace_ledge_set(w, 9, TERRACE_DIR_POS_Y));
    OK(terrace_ledge_get(w, 9, &side));
    OK(terrace_hop(w, hero, side, &hopped));
    CHECK(hopped && position(w, hero).y == 20);
    OK(terrace_hop(w, hero, TERRACE_DIR_NEG_Y, &hopped));
    CHECK(!hopped);
}

static void a_horde_goes_up_to_a_hero(TerraceWorld *w) {
    TerraceId grid = add_field_of_cells(w), hero = add(w, terrace_actor_new, RECT(128, 32, 12, 12));
    TerraceId horde[] = {add(w, terrace_actor_new, RECT(0, 32, 12, 12)), add(w, terrace_actor_new, RECT(0, 0, 12, 12))};
    uint32_t found, progress[2];
    OK(terrace_field_find(w, 1, grid, horde[0], VEC(0, 0, 0), 0, &(TerraceSearchOptions){.target = hero}, &found));
    TerraceFieldStep step;
    OK(terrace_field_step(w, 1, horde[0], &step));
    CHECK(found && step.found && step.distance == 116);
    for (int tick = 0; tick < 100; tick++) OK(terrace_steer(w, 1, horde, (float[]){2, 2}, 2, progress));
    CHECK(progress[0] == TERRACE_PROGRESS_ARRIVED && progress[1] == TERRACE_PROGRESS_ARRIVED);
    OK(terrace_field_remove(w, 1));
    REFUSED(terrace_steer(w, 1, horde, (float[]){2, 2}, 2, NULL), TERRACE_INVALID_ARGUMENT, "no field 1");
}

static void a_ceiling_stops_a_ray_from_below(TerraceWorld *w) {
    TerraceId deck = add(w, terrace_solid_new, RECT(0, 0, 64, 64));
    OK(terrace_set_int(w, deck, TERRACE_KEY_ONE_WAY, TERRACE_DIR_POS_Z));
    OK(terrace_set_level(w, deck, 1));
    TerraceRayHit hit;
    OK(terrace_ray(w, VEC(8, 8, 0), VEC(40, 8, 16), TERRACE_FIND_ALL, ALL, 0, &hit));
    EQUAL(hit.body, 0);
    OK(terrace_ray(w, VEC(8, 8, 0), VEC(40, 8, 16), TERRACE_FIND_CEILINGS, ALL, 0, &hit));
    EQUAL(hit.body, deck);
}

int main(void) {
    RUN(a_path_to_a_chest_is_partial, TOP_DOWN);
    RUN(a_link_leads_past_forbidden_ground, LAYERED);
    RUN(a_ledge_is_hopped_one_way, SIDE);
    RUN(a_horde_goes_up_to_a_hero, LAYERED);
    RUN(a_ceiling_stops_a_ray_from_below, LAYERED);
    return 0;
}
