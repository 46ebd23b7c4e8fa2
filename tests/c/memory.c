// Where memory runs out, a call whose size comes from its input returns the error and leaves the world as it was.
//
// This links the static library, with the linker's --wrap on each allocating function, and gives it a quota. Each
// call is made with no memory to spare, then with more and more, until it succeeds.

#include "check.h"

#include <malloc.h>

// The reserve is what an error's message or an empty world takes. The library asks for these as any Rust program does.
enum { RESERVE = 8192, BODIES = 20000, SIDE = 512 };

static size_t used, quota = SIZE_MAX;

void *__real_malloc(size_t size);
void *__real_realloc(void *old, size_t size);
int __real_posix_memalign(void **out, size_t alignment, size_t size);
void __real_free(void *block);

static int fits(size_t size) { return size <= quota && used <= quota - size; }

static void *counted(void *block) {
    used += malloc_usable_size(block);
    return block;
}

void *__wrap_malloc(size_t size) { return fits(size) ? counted(__real_malloc(size)) : NULL; }

void *__wrap_calloc(size_t count, size_t size) {
    void *block = __wrap_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

// The worst case: the old block and the new one are both held.
void *__wrap_realloc(void *old, size_t size) {
    if (size > malloc_usable_size(old) && !fits(size)) return NULL;
    used -= malloc_usable_size(old);
    return counted(__real_realloc(old, size));
}

int __wrap_posix_memalign(void **out, size_t alignment, size_t size) {
    if (!fits(size) || __real_posix_memalign(out, alignment, size)) return 12;
    counted(*out);
    return 0;
}

void __wrap_free(void *block) {
    used -= malloc_usable_size(block);
    __real_free(block);
}

static int refusals;

// Makes the call with a quota that grows by an eighth, until it succeeds.
#define SQUEEZE(w, call)                                                                                     \
    for (size_t spare = RESERVE, before = checksum(w);; spare += spare / 8) {                                \
        quota = used + spare;                                                                                \
        TerraceStatus status = call;                                                                         \
        quota = SIZE_MAX;                                                                                    \
        if (status == TERRACE_OK) break;                                                                     \
        REFUSED(status, TERRACE_OUT_OF_MEMORY, "out of memory");                                             \
        EQUAL(checksum(w), before);                                                                          \
        refusals++;                                                                                          \
    }

#define RUNS_OUT(w, call)                                                                                    \
    do {                                                                                                     \
        refusals = 0;                                                                                        \
        SQUEEZE(w, call)                                                                                     \
        CHECK(refusals > 0);                                                                                 \
    } while (0)

// There is no checksum after each refusal here, which would make it quadratic.
static void add_bodies(TerraceWorld *w, int squeezed) {
    Maker *const makers[] = {terrace_actor_new, terrace_solid_new, terrace_pushable_new, terrace_sensor_new};
    for (int n = 0; n < BODIES; n++) {
        TerraceId id;
        const TerraceBox *box = RECT(n % 200 * 100, n / 200 * 100, 8 + n % 70, 8);
        quota = squeezed ? used + RESERVE : SIZE_MAX;
        TerraceStatus status = makers[n % 4](w, box, &id);
        quota = SIZE_MAX;
        if (status == TERRACE_OK) continue;
        REFUSED(status, TERRACE_OUT_OF_MEMORY, "out of memory");
        refusals++;
        for (size_t spare = RESERVE; status != TERRACE_OK; spare += spare / 8) {
            quota = used + spare;
            status = makers[n % 4](w, box, &id);
            quota = SIZE_MAX;
            CHECK(status == TERRACE_OK || status == TERRACE_OUT_OF_MEMORY);
        }
    }
}

static void bodies_that_are_refused_leave_no_trace(TerraceWorld *w) {
    TerraceWorld *twin = new_world(TERRACE_VIEW_SIDE);
    add_bodies(twin, 0);
    refusals = 0;
    add_bodies(w, 1);
    CHECK(refusals > 0);
    EQUAL(checksum(w), checksum(twin));
    terrace_world_free(twin);
}

static TerraceId add_cells(TerraceWorld *w) {
    static uint16_t shapes[SIDE * SIDE];
    static TerraceBox boxes[4096];
    TerraceId grid;
    uint16_t comb;
    for (int n = 0; n < 4096; n++) boxes[n] = *RECT(n % 64 * 2, n / 64 * 2, 1, 1);
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(128, 128, 1), VEC(SIDE, 3 * SIDE, 1), &grid));
    RUNS_OUT(w, terrace_shape_new(w, boxes, 4096, TERRACE_ROLE_SOLID, 0, 0, &comb));
    for (int n = 0; n < SIDE * SIDE; n++) shapes[n] = n % 2 ? comb : TERRACE_SHAPE_EMPTY;
    RUNS_OUT(w, terrace_grid_fill(w, grid, RECT(0, 0, SIDE, SIDE), TERRACE_SHAPE_FULL));
    RUNS_OUT(w, terrace_grid_fill(w, grid, RECT(0, SIDE, SIDE, SIDE), comb));
    RUNS_OUT(w, terrace_grid_set_many(w, grid, RECT(0, 2 * SIDE, SIDE, SIDE), shapes, SIDE * SIDE));
    return grid;
}

static void shapes_fills_and_resizes(TerraceWorld *w) {
    TerraceId grid = add_cells(w);
    RUNS_OUT(w, terrace_grid_resize(w, grid, RECT(-7, -7, SIDE + 20, 3 * SIDE + 20)));
    // Cells that a copy shares are copied when they are edited, and emptying them is an edit too.
    TerraceWorld *copy;
    OK(terrace_world_clone(w, &copy));
    RUNS_OUT(w, terrace_grid_fill(w, grid, RECT(0, 2 * SIDE + 70, SIDE, 1), TERRACE_SHAPE_FULL));
    RUNS_OUT(w, terrace_grid_fill(w, grid, RECT(70, 0, 1, 3 * SIDE), TERRACE_SHAPE_EMPTY));
    terrace_world_free(copy);
}

static void snapshots_and_copies(TerraceWorld *w) {
    add_cells(w);
    add_bodies(w, 0);
    size_t size;
    RUNS_OUT(w, terrace_snapshot_save(w, NULL, 0, &size));
    uint8_t *bytes = save(w, &size);
    TerraceWorld *restored = new_world(TERRACE_VIEW_SIDE), *copied = new_world(TERRACE_VIEW_SIDE);
    RUNS_OUT(restored, terrace_snapshot_restore(restored, bytes, size));
    RUNS_OUT(copied, terrace_world_copy(copied, w));
    EQUAL(checksum(restored), checksum(w));
    EQUAL(checksum(copied), checksum(w));
    terrace_world_free(restored);
    terrace_world_free(copied);
    free(bytes);
}

static void squeeze_map(const char *path, uint32_t view) {
    TerraceWorld *w = new_world(view);
    TerraceId map;
    RUNS_OUT(w, terrace_map_load(w, path, NULL, &map));
    printf("ok: %s\n", path);
    terrace_world_free(w);
}

// The arguments are maps, to load in a side world.
int main(int count, char **arguments) {
    RUN(bodies_that_are_refused_leave_no_trace, SIDE);
    RUN(shapes_fills_and_resizes, SIDE);
    RUN(snapshots_and_copies, SIDE);
    squeeze_map("examples/play/above/castle.tmx", TERRACE_VIEW_LAYERED);
    for (int n = 1; n < count; n++) squeeze_map(arguments[n], TERRACE_VIEW_SIDE);
    return 0;
}
