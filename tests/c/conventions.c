// The conventions that all functions share: errors, ids, lists, batches and threads.

#include "check.h"

#include <math.h>
#include <pthread.h>

static void an_error_names_its_argument_and_lasts_until_the_next(TerraceWorld *w) {
    EQUAL(terrace_version(), TERRACE_VERSION);
    TerraceId id = 77;
    REFUSED(terrace_actor_new(w, NULL, &id), TERRACE_INVALID_ARGUMENT, "box: the pointer is null");
    REFUSED(terrace_actor_new(w, RECT(0, 0, 0, 8), &id), TERRACE_INVALID_ARGUMENT, "box: the size on x");
    EQUAL(id, 77);
    const char *message = terrace_last_error();
    OK(terrace_actor_new(w, RECT(0, 0, 8, 8), &id));
    CHECK(message == terrace_last_error() && strstr(message, "box"));
    REFUSED(terrace_move(w, id, 0, NAN, 0, NULL), TERRACE_INVALID_ARGUMENT, "dy");
    REFUSED(terrace_move(w, id, 2e6f, 0, 0, NULL), TERRACE_LIMIT, "dx");
    REFUSED(terrace_grid_set(w, id, VEC(0, 0, 0), 1), TERRACE_WRONG_KIND, "grid");
}

static void a_removed_id_is_refused_even_when_its_slot_is_used_again(TerraceWorld *w) {
    TerraceId first = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    REFUSED(terrace_remove(w, 1), TERRACE_STALE_ID, "id");
    OK(terrace_remove(w, first));
    TerraceId second = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    REFUSED(terrace_move(w, first, 1, 0, 0, NULL), TERRACE_STALE_ID, "id");
    uint32_t there[2];
    OK(terrace_contains(w, first, &there[0]));
    OK(terrace_contains(w, second, &there[1]));
    CHECK(there[0] == 0 && there[1] == 1);
}

static void a_list_that_does_not_fit_gives_only_its_count(TerraceWorld *w) {
    TerraceId ids[3] = {0};
    size_t count = 9;
    OK(terrace_bodies(w, ids, 0, &count));
    EQUAL(count, 0);
    for (int i = 0; i < 3; i++) add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    for (size_t capacity = 0; capacity < 3; capacity++) {
        count = 9;
        REFUSED(terrace_bodies(w, ids, capacity, &count), TERRACE_SHORT_BUFFER, "ids");
        CHECK(count == 3 && ids[0] == 0);
    }
    REFUSED(terrace_bodies(w, NULL, 3, &count), TERRACE_INVALID_ARGUMENT, "ids");
    OK(terrace_bodies(w, ids, 3, &count));
    CHECK(ids[2] != 0);
}

static void a_batch_checks_everything_before_it_moves_anything(TerraceWorld *w) {
    TerraceId actor = add(w, terrace_actor_new, RECT(0, 0, 8, 8)), ids[] = {actor, actor};
    TerraceFloatVec amounts[] = {{5, 0, 0}, {INFINITY, 0, 0}};
    REFUSED(terrace_move_many(w, ids, amounts, 2, NULL), TERRACE_INVALID_ARGUMENT, "move 1");
    union {
        TerraceId id;
        TerraceMove result;
    } shared = {actor};
    REFUSED(terrace_move_many(w, &shared.id, amounts, 1, &shared.result), TERRACE_INVALID_ARGUMENT,
            "overlaps ids");
    OK(terrace_move_many(w, NULL, NULL, 0, NULL));
    EQUAL(position(w, actor).x, 0);
    OK(terrace_move_many(w, ids, amounts, 1, NULL));
    EQUAL(position(w, actor).x, 5);
}

// Digs through a grid that it shares with the worlds of other threads.
static void *dig(void *world) {
    TerraceWorld *w = world;
    TerraceId ids[2];
    size_t count;
    EQUAL(*terrace_last_error(), '\0');
    OK(terrace_bodies(w, ids, 2, &count));
    for (int32_t x = 0; x < 2000; x++) {
        OK(terrace_grid_set(w, ids[0], VEC(x, 0, 0), TERRACE_SHAPE_EMPTY));
        EQUAL(move(w, ids[1], 100, 0, 0).moved.x, x < 1999 ? 8 : 100);
    }
    REFUSED(terrace_step(w, -1), TERRACE_INVALID_ARGUMENT, "seconds");
    terrace_world_free(w);
    return NULL;
}

static void each_thread_has_its_own_world_and_its_own_error(TerraceWorld *w) {
    TerraceId grid;
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(8, 8, 1), VEC(2000, 1, 1), &grid));
    OK(terrace_grid_fill(w, grid, RECT(0, 0, 2000, 1), TERRACE_SHAPE_FULL));
    TerraceId actor = add(w, terrace_actor_new, RECT(-8, 0, 8, 8));
    EQUAL(terrace_remove(w, 0), TERRACE_STALE_ID);
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) {
        TerraceWorld *copy;
        OK(terrace_world_clone(w, &copy));
        EQUAL(pthread_create(&threads[i], NULL, dig, copy), 0);
    }
    for (int i = 0; i < 4; i++) EQUAL(pthread_join(threads[i], NULL), 0);
    CHECK(strstr(terrace_last_error(), "the id 0"));
    EQUAL(move(w, actor, 100, 0, 0).moved.x, 0);
}

int main(void) {
    RUN(an_error_names_its_argument_and_lasts_until_the_next, SIDE);
    RUN(a_removed_id_is_refused_even_when_its_slot_is_used_again, SIDE);
    RUN(a_list_that_does_not_fit_gives_only_its_count, SIDE);
    RUN(a_batch_checks_everything_before_it_moves_anything, SIDE);
    RUN(each_thread_has_its_own_world_and_its_own_error, SIDE);
    return 0;
}
