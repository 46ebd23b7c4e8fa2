// The moves of a character body, and casts, through the header.

#include "check.h"

#include <math.h>

#define IS(point, at_x, at_y) CHECK(fabs((point).x - (at_x)) < 1e-3 && fabs((point).y - (at_y)) < 1e-3)

static const TerraceFilter BLOCKERS = {.kinds = TERRACE_FIND_BLOCKERS, .mask = ALL};

static TerraceSlide slide(TerraceWorld *w, TerraceId id, float vx, float vy, uint32_t was_on_floor,
                          const TerraceSlideOptions *options) {
    TerraceSlide result;
    OK(terrace_move_and_slide(w, id, vx, vy, 0.5f, was_on_floor, options, &result, NULL, 0));
    return result;
}

static TerraceSlideOptions defaults(void) {
    TerraceSlideOptions options;
    OK(terrace_slide_defaults(&options));
    return options;
}

static void a_slide_lands_and_goes_on_to_a_wall(TerraceWorld *w) {
    TerraceId floor = add(w, terrace_solid_new, RECT(0, 16, 128, 16));
    TerraceId wall = add(w, terrace_solid_new, RECT(28, -64, 8, 80));
    TerraceId hero = add(w, terrace_actor_new, RECT(0, 0, 8, 8));

    // Half a second is 40 px right and 32 down. The floor comes after a quarter of that, and the wall 10 px later.
    TerraceSlide result;
    TerraceCollision met[6];
    OK(terrace_move_and_slide(w, hero, 80, 64, 0.5f, 0, NULL, &result, met, 6));
    EQUAL(result.flags, TERRACE_IS_ON_FLOOR | TERRACE_IS_ON_WALL);
    IS(result.travel, 20, 8);
    // As in Godot, it keeps its speed along the floor in the move that brings it to the wall.
    IS(result.velocity, 80, 0);
    IS(result.real_velocity, 40, 16);
    IS(result.floor_normal, 0, -1);
    IS(result.wall_normal, -1, 0);
    CHECK(result.collision_count >= 2 && met[0].hit.body == floor && met[1].hit.body == wall);
    IS(met[0].travel, 10, 8);
    IS(met[0].rest, 30, 24);
    IS(met[1].travel, 10, 0);
    CHECK(met[0].point.y == 16 && met[1].point.x == 28 && met[1].hit.dir == TERRACE_DIR_POS_X);

    // With room for one collision, the move is the same.
    OK(terrace_teleport(w, hero, VEC(0, 0, 0)));
    met[1].depth = 77;
    OK(terrace_move_and_slide(w, hero, 80, 64, 0.5f, 0, NULL, &result, met, 1));
    CHECK(result.collision_count == 1 && met[1].depth == 77 && position(w, hero).x == 20);

    add(w, terrace_solid_new, RECT(0, -8, 28, 8));
    EQUAL(slide(w, hero, -8, -64, 1, NULL).flags, TERRACE_IS_ON_CEILING);
}

static void the_options_say_how_far_it_snaps_and_what_a_belt_gives(TerraceWorld *w) {
    TerraceSlideOptions options = defaults();
    EQUAL(options.flags, TERRACE_SLIDE_STOP_ON_SLOPE | TERRACE_SLIDE_BLOCK_ON_WALL | TERRACE_SLIDE_ON_CEILING);
    CHECK(options.snap == 1 && options.most_slides == 4 && options.platform_layers == ALL);

    OK(terrace_set_int(w, add(w, terrace_solid_new, RECT(0, 11, 512, 16)), TERRACE_KEY_TAG, 7));
    TerraceId hero = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    TerracePoint normal;
    OK(terrace_snap_to_floor(w, hero, NULL, &normal));
    CHECK(normal.y == 0 && position(w, hero).y == 0);
    options.snap = 3;
    OK(terrace_snap_to_floor(w, hero, &options, &normal));
    CHECK(normal.y == -1 && position(w, hero).y == 3);

    OK(terrace_set_surface(w, 7, &(TerraceSurface){.belt = {20, 0, 0}, .friction = 1}));
    TerraceSlide carried = slide(w, hero, 0, 8, 1, &options);
    IS(carried.platform_velocity, 20, 0);
    IS(carried.travel, 10, 0);
    const float kept[] = {[TERRACE_ON_LEAVE_ADD_VELOCITY] = 20, [TERRACE_ON_LEAVE_DO_NOTHING] = 0,
                          [TERRACE_ON_LEAVE_ADD_UPWARD_VELOCITY] = 20};
    for (options.on_leave = 0; options.on_leave < 3; options.on_leave++) {
        OK(terrace_teleport(w, hero, VEC(0, 3, 0)));
        TerraceSlide jump = slide(w, hero, 0, -40, 1, &options);
        IS(jump.velocity, kept[options.on_leave], -40);
    }
    options = defaults();
    options.platform_layers = 2;
    OK(terrace_teleport(w, hero, VEC(0, 3, 0)));
    CHECK(slide(w, hero, 0, 8, 1, &options).travel.x == 0);
}

static void a_collision_stops_the_move_and_a_try_changes_nothing(TerraceWorld *w) {
    TerraceId wall = add(w, terrace_solid_new, RECT(18, 0, 8, 64));
    TerraceId hero = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    uint64_t before = checksum(w);
    TerraceCollision met;
    OK(terrace_try_collide(w, hero, 4, 0, 12, 0, 0, &met));
    IS(met.travel, 6, 0);
    OK(terrace_try_collide(w, hero, 0, -20, 40, 0, 0, &met));
    SAME(met, &(TerraceCollision){0});
    OK(terrace_try_collide(w, hero, 12, 8, -1, 0, TERRACE_COLLIDE_REPORTS_BURIAL, &met));
    CHECK(met.hit.body == wall && met.depth == 2);
    OK(terrace_try_collide(w, hero, 12, 8, -1, 0, 0, &met));
    CHECK(met.hit.dir == TERRACE_DIR_NONE && checksum(w) == before);

    OK(terrace_move_and_collide(w, hero, 40, 20, 0, &met));
    CHECK(met.hit.body == wall && position(w, hero).x == 10 && position(w, hero).y == 5);
    IS(met.normal, -1, 0);
    IS(met.rest, 30, 15);
}

static void a_cast_lists_what_it_meets_first(TerraceWorld *w) {
    TerraceId upper = add(w, terrace_solid_new, RECT(20, 0, 8, 8));
    TerraceId lower = add(w, terrace_solid_new, RECT(20, 8, 8, 8)), grid;
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(16, 16, 1), VEC(4, 1, 1), &grid));
    OK(terrace_grid_set(w, grid, VEC(2, 0, 0), TERRACE_SHAPE_FULL));
    TerraceCast box = {.x = 0.5, .y = 6, .width = 3.5, .height = 4, .dx = 64};
    TerraceCastHit hits[2];
    size_t count;
    OK(terrace_cast(w, &box, &BLOCKERS, NULL, 0, hits, 2, &count));
    CHECK(count == 2 && hits[0].body == upper && hits[1].body == lower && hits[0].fraction == 0.25);
    IS(hits[0], 20, 7);
    IS(hits[0].normal, -1, 0);
    REFUSED(terrace_cast(w, &box, &BLOCKERS, NULL, 0, hits, 1, &count), TERRACE_SHORT_BUFFER, "hits");
    OK(terrace_cast(w, &box, &BLOCKERS, (TerraceId[]){upper, lower}, 2, hits, 2, &count));
    CHECK(count == 1 && hits[0].flags == TERRACE_HAS_CELL && hits[0].cell.x == 2 && hits[0].x == 32);

    TerraceCast ray = {.x = 22, .y = 4, .dx = 20};
    OK(terrace_cast(w, &ray, &BLOCKERS, NULL, 0, hits, 2, &count));
    CHECK(count == 1 && hits[0].body == grid && hits[0].x == 32);
    ray.flags = TERRACE_CAST_HITS_FROM_INSIDE;
    OK(terrace_cast(w, &ray, &BLOCKERS, NULL, 0, hits, 2, &count));
    CHECK(count == 1 && hits[0].body == upper && hits[0].fraction == 0);
}

static void bad_arguments_are_refused_by_name(TerraceWorld *w) {
    TerraceId hero = add(w, terrace_actor_new, RECT(0, 0, 8, 8)), gone = add(w, terrace_solid_new, RECT(0, 9, 8, 8));
    REFUSED(terrace_move_and_collide(w, gone, 1, 0, 0, NULL), TERRACE_WRONG_KIND, "id");
    OK(terrace_remove(w, gone));
    uint64_t before = checksum(w);
    const TerraceStatus BAD = TERRACE_INVALID_ARGUMENT;
    REFUSED(terrace_move_and_slide(w, hero, 9, 0, 1, 2, NULL, NULL, NULL, 0), BAD, "was_on_floor");
    REFUSED(terrace_move_and_slide(w, hero, 9, 0, 1, 0, NULL, NULL, NULL, 1), BAD, "collisions");
    REFUSED(terrace_move_and_slide(w, hero, NAN, 0, 1, 0, NULL, NULL, NULL, 0), BAD, "velocity");
    REFUSED(terrace_snap_to_floor(w, hero, &(TerraceSlideOptions){0}, NULL), BAD, "most_slides");
    REFUSED(terrace_snap_to_floor(w, hero, &(TerraceSlideOptions){.on_leave = 3}, NULL), BAD, "on_leave");
    REFUSED(terrace_snap_to_floor(w, hero, &(TerraceSlideOptions){.flags = 16}, NULL), BAD, "options");
    REFUSED(terrace_move_and_collide(w, hero, 9, 0, 2, NULL), BAD, "flags");
    size_t count;
    REFUSED(terrace_cast(w, &(TerraceCast){.width = -1}, &BLOCKERS, NULL, 0, NULL, 0, &count), BAD, "size");
    REFUSED(terrace_cast(w, &(TerraceCast){.flags = 2}, &BLOCKERS, NULL, 0, NULL, 0, &count), BAD, "cast");
    REFUSED(terrace_cast(w, &(TerraceCast){0}, &BLOCKERS, &gone, 1, NULL, 0, &count), TERRACE_STALE_ID, "except");
    EQUAL(checksum(w), before);
}

static void a_step_treats_a_body_that_slid_alike_after_a_restore(TerraceWorld *w) {
    TerraceId bodies[] = {add(w, terrace_actor_new, RECT(0, 0, 8, 8)), add(w, terrace_pushable_new, RECT(99, 0, 8, 8))};
    for (int i = 0; i < 2; i++) {
        OK(terrace_set_int(w, bodies[i], TERRACE_KEY_GRAVITY, 100));
        slide(w, bodies[i], 8, 0, 0, NULL);
    }
    size_t size;
    uint8_t *bytes = save(w, &size);
    for (int run = 0; run < 2; run++) {
        OK(terrace_step(w, 1));
        CHECK(position(w, bodies[0]).y == 0 && position(w, bodies[1]).y == 0);
        OK(terrace_snapshot_restore(w, bytes, size));
    }
    free(bytes);

    // The game can hand either back to the step.
    for (int i = 0; i < 2; i++) OK(terrace_set_int(w, bodies[i], TERRACE_KEY_DRIVEN, 0));
    OK(terrace_step(w, 1));
    CHECK(position(w, bodies[0]).y > 0 && position(w, bodies[1]).y > 0);
}

int main(void) {
    RUN(a_slide_lands_and_goes_on_to_a_wall, SIDE);
    RUN(the_options_say_how_far_it_snaps_and_what_a_belt_gives, SIDE);
    RUN(a_collision_stops_the_move_and_a_try_changes_nothing, SIDE);
    RUN(a_cast_lists_what_it_meets_first, SIDE);
    RUN(bad_arguments_are_refused_by_name, SIDE);
    RUN(a_step_treats_a_body_that_slid_alike_after_a_restore, SIDE);
    return 0;
}
