// Checks and shorthands for the C tests.
#ifndef CHECK_H
#define CHECK_H

#include "terrace.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) expect_equal(!!(condition), 1, #condition, __FILE__, __LINE__)
#define EQUAL(value, wanted) expect_equal((int64_t)(value), (int64_t)(wanted), #value, __FILE__, __LINE__)
#define OK(call) EQUAL(call, TERRACE_OK)
// The call gives this status, and a message that holds these words.
#define REFUSED(call, status, words) (EQUAL(call, status), CHECK(strstr(terrace_last_error(), words)))
// For structs, which have no padding.
#define SAME(value, wanted)                                                                                  \
    CHECK(sizeof(value) == sizeof *(wanted) && !memcmp(&(value), wanted, sizeof(value)))

#define VEC(x, y, z) (&(TerraceVec){x, y, z})
#define BOX(x, y, z, width, height, depth) (&(TerraceBox){{x, y, z}, {width, height, depth}})
#define RECT(x, y, width, height) BOX(x, y, 0, width, height, 1)
#define ALL TERRACE_ALL_LAYERS

static inline void expect_equal(int64_t value, int64_t wanted, const char *code, const char *file, int line) {
    if (value == wanted) return;
    fprintf(stderr, "%s:%d: %s is %" PRId64 ", not %" PRId64 "\nlast error: %s\n", file, line, code, value,
            wanted, terrace_last_error());
    exit(1);
}

static inline TerraceWorld *new_world(uint32_t view) {
    TerraceWorld *w;
    OK(terrace_world_new(view, &w));
    return w;
}

typedef TerraceStatus Maker(TerraceWorld *w, const TerraceBox *box, TerraceId *out);

static inline TerraceId add(TerraceWorld *w, Maker *make, const TerraceBox *box) {
    TerraceId id;
    OK(make(w, box, &id));
    return id;
}

static inline TerraceVec position(const TerraceWorld *w, TerraceId id) {
    TerraceVec at;
    OK(terrace_position(w, id, &at));
    return at;
}

static inline TerraceMove move(TerraceWorld *w, TerraceId id, float dx, float dy, float dz) {
    TerraceMove result;
    OK(terrace_move(w, id, dx, dy, dz, &result));
    return result;
}

static inline uint64_t checksum(const TerraceWorld *w) {
    uint64_t sum;
    OK(terrace_checksum(w, &sum));
    return sum;
}

// A snapshot, which the caller frees.
static inline uint8_t *save(const TerraceWorld *w, size_t *size) {
    OK(terrace_snapshot_save(w, NULL, 0, size));
    uint8_t *bytes = malloc(*size);
    OK(terrace_snapshot_save(w, bytes, *size, size));
    return bytes;
}

// Runs one test on a new world of this view.
#define RUN(test, view) run_test(test, TERRACE_VIEW_##view, #test)

static inline void run_test(void (*test)(TerraceWorld *), uint32_t view, const char *name) {
    TerraceWorld *w = new_world(view);
    test(w);
    terrace_world_free(w);
    printf("ok: %s\n", name);
}

#endif
