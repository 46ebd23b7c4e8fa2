// Ordinary and hostile arguments of every type in the header.
//
// The library is not built with AddressSanitizer, which so sees its heap and its leaks but not its loads and
// stores. Each buffer that it is lent therefore ends at a page that cannot be touched.
#define _DEFAULT_SOURCE

#include "abuse.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#undef OPTIONAL
#else
#include <sys/mman.h>
#endif

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define VARIANT_OF(array) (array)[call.plan.variant % LENGTH(array)]

// A multiple of any page size.
enum { ARENA = 1 << 16 };

typedef struct {
    uint8_t *end, copy[ARENA];
    size_t size;
} Buffer;

Scene scene;
static Buffer buffers[MOST_PARAMETERS];

static struct {
    Plan plan;
    uint64_t random;
    // The index of the parameter being drawn, and of the place for a list's count.
    int parameter, count_parameter;
    size_t count, capacity;
    TerraceStatus due;
} call;

// SplitMix64.
uint32_t random_below(uint64_t *state, uint32_t limit) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)((bits ^ bits >> 31) % limit);
}

static int between(int least, int most) {
    return least + (int)random_below(&call.random, most - least + 1);
}

void begin_call(Plan plan) {
    call.plan = plan;
    call.random = plan.seed;
    call.parameter = call.count_parameter = -1;
    call.count = between(1, 4);
    call.due = TERRACE_OK;
    for (int i = 0; i < MOST_PARAMETERS; i++) buffers[i].size = 0;
}

// Goes on to the next parameter, and says whether it is to be hostile.
static bool next_is_hostile(void) {
    call.random = call.plan.seed * 31 + ++call.parameter;
    return call.plan.hostile >> call.parameter & 1;
}

TerraceStatus refusal_due(void) {
    return call.due;
}

void keep_id(TerraceId id) {
    if (id != 0)
        scene.ids[scene.id_count < MOST_IDS ? scene.id_count++ : between(ANY_BODY, MOST_IDS - 1)] = id;
}

// Numbers

static int64_t extreme_whole(void) {
    static const int64_t values[] = {
        -1,
        0,
        65535,
        65536,
        257,
        INT32_MAX,
        INT32_MIN,
        INT32_MAX - 1,
        INT32_MIN + 1,
        INT64_MAX,
        INT64_MIN,
        TERRACE_MAX_SPACE,
        -TERRACE_MAX_SPACE,
        TERRACE_MAX_SPACE - 8,
        -TERRACE_MAX_SPACE - 1,
        2 * TERRACE_MAX_SPACE,
        TERRACE_MAX_MOVE,
        -TERRACE_MAX_MOVE,
        TERRACE_MAX_MOVE + 1,
        TERRACE_MAX_SPACE / 16,
    };
    return VARIANT_OF(values);
}

static float extreme_float(void) {
    static const float values[] = {
        NAN,
        INFINITY,
        -INFINITY,
        FLT_MAX,
        -FLT_MAX,
        FLT_MIN / 4,
        -0.0f,
        1e9f,
        -1e9f,
        2147483648.0f,
        TERRACE_MAX_MOVE,
        -TERRACE_MAX_MOVE,
        TERRACE_MAX_MOVE + 0.5f,
        TERRACE_MAX_SPACE,
    };
    return VARIANT_OF(values);
}

static float ordinary_float(void) {
    return between(0, 2) == 0 ? 0.0f : between(-200, 200) / 16.0f;
}

// Number 1 is a live key to slotmap, and the others are near misses of real ids.
static TerraceId bad_id(void) {
    TerraceId real = scene.ids[THE_GRID], version = (TerraceId)1 << 32;
    TerraceId values[] = {
        0, scene.removed, 1, UINT64_MAX, real - version, real + version, real | 1u << 31, version};
    return VARIANT_OF(values);
}

static TerraceId ordinary_id(Wanted wanted) {
    return scene.ids[wanted != ANY_BODY && between(0, 3) ? (int)wanted : between(0, scene.id_count - 1)];
}

int64_t a_whole(int least, int most) {
    return next_is_hostile() ? extreme_whole() : between(least, most);
}

int64_t an_enum(int least, int most) {
    static const int64_t unknown[] = {-1, 256, 257, 65537, INT32_MAX, INT32_MIN};
    if (!next_is_hostile()) return between(least, most);
    call.due = TERRACE_INVALID_ARGUMENT;
    return VARIANT_OF(unknown);
}

float a_float(void) {
    if (!next_is_hostile()) return ordinary_float();
    if (!isfinite(extreme_float())) call.due = TERRACE_INVALID_ARGUMENT;
    return extreme_float();
}

// An infinite cost forbids the ground.
float a_cost(void) {
    float cost = a_float();
    if (cost == INFINITY) call.due = TERRACE_OK;
    return cost;
}

// Most are as long as a game's ticks.
float a_time(void) {
    float any = a_float();
    return call.plan.hostile >> call.parameter & 1 || !between(0, 3) ? any : 1.0f / (between(0, 1) ? 30 : 60);
}

TerraceId an_id(Wanted wanted, Need need) {
    if (!next_is_hostile()) return need == OPTIONAL && between(0, 1) ? 0 : ordinary_id(wanted);
    if (bad_id() != 0 || need == REQUIRED) call.due = TERRACE_STALE_ID;
    return bad_id();
}

TerraceId any_number_as_id(void) {
    return next_is_hostile() ? bad_id() : ordinary_id(ANY_BODY);
}

static size_t a_length(size_t ordinary) {
    static const size_t absurd[] = {SIZE_MAX, SIZE_MAX / 2, SIZE_MAX / 8 + 2, UINT32_MAX,
                                    (size_t)INT32_MAX + 1};
    if (!next_is_hostile()) return ordinary;
    if (call.plan.variant % 4 == 0) return 0;
    call.due = TERRACE_LIMIT;
    return VARIANT_OF(absurd);
}

size_t the_count(void) {
    return a_length(call.count);
}

size_t the_capacity(void) {
    return a_length(call.capacity);
}

// Items behind pointers

// In a hostile item, each number is extreme one time in two.
static int32_t whole(bool hostile, int least, int most) {
    if (!hostile || between(0, 1)) return between(least, most);
    call.plan.variant += between(0, 1);
    return (int32_t)extreme_whole();
}

static float fraction(bool hostile) {
    return hostile && between(0, 1) ? extreme_float() : ordinary_float();
}

static TerraceVec vec(bool hostile, int least, int most, int most_z) {
    TerraceVec v;
    v.x = whole(hostile, least, most);
    v.y = whole(hostile, least, most);
    v.z = whole(hostile, least, most_z);
    return v;
}

// It may be a cell, a size or a position.
void fill_vec(void *item, bool hostile) {
    *(TerraceVec *)item = between(0, 1) ? vec(hostile, 0, 7, 2) : vec(hostile, 0, 120, 0);
}

void fill_box(void *item, bool hostile) {
    TerraceBox *box = item;
    box->min = between(0, 3) ? vec(hostile, 0, 120, 20) : vec(hostile, 0, 4, 4);
    box->size = vec(hostile, 1, 24, 16);
}

void fill_cells(void *item, bool hostile) {
    TerraceBox *box = item;
    box->min = vec(hostile, 0, 3, 1);
    box->size = between(0, 1) ? vec(hostile, 1, 8, 2) : (TerraceVec){(int32_t)call.count, 1, 1};
}

void fill_rect(void *item, bool hostile) {
    TerraceVec min = vec(hostile, -20, 100, 0), size = vec(hostile, 1, 64, 1);
    *(TerraceRect *)item = (TerraceRect){min.x, min.y, size.x, size.y};
}

void fill_sprite(void *item, bool hostile) {
    fill_box(&((TerraceSprite *)item)->bounds, hostile && between(0, 1));
    fill_rect(&((TerraceSprite *)item)->screen, hostile);
}

void fill_point(void *item, bool hostile) {
    ((TerracePoint *)item)->x = fraction(hostile);
    ((TerracePoint *)item)->y = fraction(hostile);
}

void fill_float_vec(void *item, bool hostile) {
    TerracePoint flat;
    fill_point(&flat, hostile);
    *(TerraceFloatVec *)item = (TerraceFloatVec){flat.x, flat.y, between(0, 3) ? 0 : fraction(hostile)};
}

void fill_id(void *item, bool hostile) {
    *(TerraceId *)item = hostile ? bad_id() : ordinary_id(ANY_BODY);
    if (hostile) call.due = TERRACE_STALE_ID;
}

void fill_actor(void *item, bool hostile) {
    fill_id(item, hostile);
    if (!hostile) *(TerraceId *)item = ordinary_id(THE_ACTOR);
}

void fill_shape(void *item, bool hostile) {
    *(uint16_t *)item = (uint16_t)whole(hostile, 0, 4);
}

void fill_space(void *item, bool hostile) {
    uint32_t base[] = {0, 0, TERRACE_SPACE_RAMP + 1, TERRACE_SPACE_SHAPE};
    *(uint32_t *)item = base[between(0, 3)];
    *(uint32_t *)item += (uint32_t)whole(hostile, 0, 2);
}

void fill_path_options(void *item, bool hostile) {
    TerracePathOptions *options = memset(item, 0, sizeof *options);
    options->flags = (uint32_t)whole(hostile && between(0, 1), 0, 15);
    options->budget = (uint32_t)whole(hostile, 0, 100);
    options->height_tolerance = (uint32_t)whole(hostile, 0, 32);
}

void fill_search_options(void *item, bool hostile) {
    TerraceSearchOptions *options = memset(item, 0, sizeof *options);
    fill_path_options(&options->path, hostile && between(0, 1));
    if (between(0, 1)) options->target = hostile ? bad_id() : ordinary_id(ANY_BODY);
    options->within = (uint32_t)whole(hostile, 0, 20);
    options->costs = (uint32_t)whole(hostile, 0, 2);
}

void fill_distance(void *item, bool hostile) {
    TerraceFloatVec any;
    fill_float_vec(&any, hostile);
    *(float *)item = hostile || any.x >= 0 ? any.x : -any.x;
}

void fill_link(void *item, bool hostile) {
    TerraceLink *link = memset(item, 0, sizeof *link);
    fill_vec(&link->from, hostile && between(0, 1));
    fill_vec(&link->to, hostile && between(0, 1));
    fill_distance(&link->cost, hostile && between(0, 1));
    link->flags = (uint32_t)whole(hostile && between(0, 1), 0, 1);
}

void fill_move_options(void *item, bool hostile) {
    TerraceMoveOptions *options = memset(item, 0, sizeof *options);
    options->flags = (uint32_t)whole(hostile && between(0, 1), 0, 23);
    if (options->flags & TERRACE_MOVE_LIFT) fill_float_vec(&options->lift_speed, hostile);
}

void fill_slide_options(void *item, bool hostile) {
    TerraceSlideOptions *options = item;
    terrace_slide_defaults(options);
    options->flags = (uint32_t)whole(hostile && !between(0, 3), 0, 15);
    if (between(0, 1)) fill_distance(&options->steepest_floor, hostile && between(0, 1));
    if (between(0, 1)) fill_distance(&options->least_slide, hostile && between(0, 1));
    fill_distance(&options->snap, hostile && between(0, 1));
    options->most_slides = (uint32_t)whole(hostile && !between(0, 3), 1, 8);
    options->platform_layers = (uint32_t)whole(hostile, 0, 7);
    options->on_leave = (uint32_t)whole(hostile && !between(0, 3), 0, 2);
}

void fill_cast(void *item, bool hostile) {
    TerraceCast *cast = memset(item, 0, sizeof *cast);
    cast->x = whole(hostile && between(0, 1), 0, 120);
    cast->y = whole(hostile && between(0, 1), 0, 120);
    cast->width = fabsf(fraction(hostile && between(0, 1)));
    cast->height = fabsf(fraction(hostile && between(0, 1)));
    cast->dx = fraction(hostile) * (hostile ? 1 : 8);
    cast->dy = fraction(hostile) * (hostile ? 1 : 8);
    cast->z = whole(hostile && between(0, 1), 0, 8);
    cast->flags = (uint32_t)whole(hostile && !between(0, 3), 0, 1);
}

void fill_filter(void *item, bool hostile) {
    TerraceFilter *filter = memset(item, 0, sizeof *filter);
    filter->kinds = (uint32_t)whole(hostile && between(0, 1), 0, TERRACE_FIND_ALL);
    filter->mask = (uint32_t)whole(hostile, 0, 7);
    if (between(0, 1)) filter->except = hostile ? bad_id() : ordinary_id(ANY_BODY);
    filter->flags = (uint32_t)whole(hostile && between(0, 1), 0, 1);
    if (filter->flags) filter->tag = (uint32_t)whole(hostile, 0, 2);
}

void fill_surface(void *item, bool hostile) {
    TerraceSurface *surface = memset(item, 0, sizeof *surface);
    fill_float_vec(&surface->belt, hostile && between(0, 1));
    fill_distance(&surface->friction, hostile && between(0, 1));
}

void fill_body_def(void *item, bool hostile) {
    TerraceBodyDef *def = memset(item, 0, sizeof *def);
    def->kind = (uint32_t)whole(hostile && !between(0, 3), TERRACE_KIND_ACTOR, TERRACE_KIND_STAIRS);
    fill_box(&def->bounds, hostile && between(0, 1));
    if (def->kind == TERRACE_KIND_SENSOR && between(0, 1))
        def->host = hostile ? bad_id() : ordinary_id(ANY_BODY);
    if (def->kind == TERRACE_KIND_GRID) def->cell_count = vec(hostile, 1, 8, 2);
    if (def->kind == TERRACE_KIND_STAIRS) {
        def->up = (uint32_t)whole(hostile, 1, 4);
        def->lower = whole(hostile, 0, 1);
        def->upper = whole(hostile, 1, 2);
    }
}

// Most are of the keys that every body has, or few lists would be accepted.
void fill_setting(void *item, bool hostile) {
    TerraceSettingValue *setting = memset(item, 0, sizeof *setting);
    setting->key =
        (uint32_t)(between(0, 3) ? between(TERRACE_KEY_LAYER, TERRACE_KEY_TAG) : whole(hostile, 1, key_count));
    if (between(0, 7))
        setting->int_value = whole(hostile, 0, 5);
    else
        setting->float_value = fraction(hostile);
}

void fill_input(void *item, bool hostile) {
    TerraceInput *input = memset(item, 0, sizeof *input);
    input->x = fraction(hostile && between(0, 1));
    input->y = fraction(hostile && between(0, 1));
    input->buttons = (uint32_t)whole(hostile && between(0, 1), 0, 1);
}

void fill_drive_state(void *item, bool hostile) {
    TerraceDriveState *state = memset(item, 0, sizeof *state);
    state->flags = (uint32_t)whole(hostile && !between(0, 3), 0, 3);
    state->wall = (uint32_t)whole(hostile && !between(0, 3), 0, 4);
    state->extra_jumps_used = (uint32_t)whole(hostile, 0, 2);
    state->crouched_by = (uint32_t)whole(hostile, 0, 2);
    state->sustain_left = hostile ? fraction(hostile) : 0;
}

// The budget is small, as a search with none may go over all the floor in space.
void fill_plan_options(void *item, bool hostile) {
    TerracePlanOptions *options = memset(item, 0, sizeof *options);
    options->flags = (uint32_t)whole(hostile && between(0, 1), 0, 1);
    options->budget = (uint32_t)between(1, between(0, 1) ? 500 : 5000);
    options->avoid_count = (uint32_t)whole(hostile, 0, 2);
    options->avoid[0] = (uint32_t)whole(hostile, 0, 2);
}

void fill_plan_step(void *item, bool hostile) {
    TerracePlanStep *step = memset(item, 0, sizeof *step);
    fill_input(&step->input, hostile);
    fill_vec(&step->position, hostile);
}

void fill_next(void *item, bool hostile) { *(uint32_t *)item = (uint32_t)whole(hostile, 0, 1); }

void fill_follower(void *item, bool hostile) {
    TerraceFollower *follower = memset(item, 0, sizeof *follower);
    follower->next = (uint32_t)whole(hostile, 0, 1);
    follower->spare = hostile ? fraction(hostile) : 0;
}

// Pointers

// Memory that is followed by as much again that cannot be touched.
static uint8_t *new_arena(void) {
#ifdef _WIN32
    uint8_t *pages = VirtualAlloc(NULL, 2 * ARENA, MEM_RESERVE, PAGE_NOACCESS);
    if (!pages || !VirtualAlloc(pages, ARENA, MEM_COMMIT, PAGE_READWRITE)) abort();
#else
    uint8_t *pages = mmap(NULL, 2 * ARENA, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages, ARENA, PROT_READ | PROT_WRITE) != 0) abort();
#endif
    return pages;
}

// The last `size` bytes before the present parameter's guard page.
static void *lend(size_t size) {
    Buffer *buffer = &buffers[call.parameter];
    if (!buffer->end) buffer->end = new_arena() + ARENA;
    if (size > ARENA) abort();
    buffer->size = size;
    return buffer->end - size;
}

// Notes what the present parameter's buffer holds before the call.
static void *sealed(void *start) {
    memcpy(buffers[call.parameter].copy, start, buffers[call.parameter].size);
    return start;
}

bool buffers_untouched(bool count_may_change) {
    for (int i = 0; i <= call.parameter; i++) {
        if (buffers[i].size == 0 || (count_may_change && i == call.count_parameter)) continue;
        if (memcmp(buffers[i].end - buffers[i].size, buffers[i].copy, buffers[i].size) != 0) return false;
    }
    return true;
}

// Null, or misaligned if items of this size can be.
static void *bad_pointer(const void *good, size_t size, Need need) {
    bool misaligned = size > 1 && call.plan.variant % 2 == 1;
    if (misaligned || need == REQUIRED) call.due = TERRACE_INVALID_ARGUMENT;
    return misaligned ? (void *)((uintptr_t)good - 1) : NULL;
}

static void *object(const void *good) {
    return next_is_hostile() ? bad_pointer(good, sizeof(void *), REQUIRED) : (void *)good;
}

TerraceWorld *the_world(void) {
    return object(scene.world);
}

const TerraceWorld *another_world(void) {
    return object(between(0, 3) ? scene.other : scene.world);
}

TerraceFileSet *the_file_set(Need need) {
    return next_is_hostile() ? bad_pointer(scene.files, sizeof(void *), need) : scene.files;
}

TerraceWorld *a_spare_world(void) {
    TerraceWorld *spare = NULL;
    if (!next_is_hostile()) terrace_world_clone(scene.world, &spare);
    return spare;
}

TerraceFileSet *a_spare_file_set(void) {
    TerraceFileSet *spare = NULL;
    if (!next_is_hostile()) terrace_file_set_new(&spare);
    return spare;
}

void *an_input(size_t size, Amount amount, Need need, Filler *fill) {
    bool hostile = next_is_hostile(), bad_place = hostile && call.plan.variant % VARIANTS < 2;
    size_t count = amount == MANY ? call.count : 1;
    uint8_t *items = lend(size * count);
    for (size_t i = 0; i < count; i++) fill(items + i * size, hostile && !bad_place && i == count - 1);
    sealed(items);
    return bad_place ? bad_pointer(items, size, need) : items;
}

static void *blank(bool hostile, size_t size, size_t count, Need need) {
    void *items = sealed(memset(lend(size * count), 0xA5, size * count));
    return hostile ? bad_pointer(items, size, need) : items;
}

void *an_output(size_t size, Amount amount, Need need) {
    return blank(next_is_hostile(), size, amount == MANY ? call.count : 1, need);
}

void *a_list(size_t size) {
    bool hostile = next_is_hostile();
    call.capacity = between(0, 2) ? 8192 / size : (size_t)between(1, 3);
    return blank(hostile, size, call.capacity, REQUIRED);
}

size_t *a_place_for_the_count(void) {
    call.count_parameter = call.parameter + 1;
    return an_output(sizeof(size_t), ONE, REQUIRED);
}

const uint8_t *some_bytes(void) {
    bool hostile = next_is_hostile();
    call.count =
        hostile && between(0, 1) ? (size_t)between(1, (int)scene.snapshot_size) : scene.snapshot_size;
    uint8_t *bytes = memcpy(lend(call.count), scene.snapshot, call.count);
    if (hostile) bytes[between(0, (int)call.count - 1)] ^= 1 << call.plan.variant % 8;
    sealed(bytes);
    return hostile && call.plan.variant % 4 == 0 ? bad_pointer(bytes, 1, REQUIRED) : bytes;
}

static const char *string(const char *text, Need need) {
    return text ? sealed(strcpy(lend(strlen(text) + 1), text)) : bad_pointer(NULL, 1, need);
}

const char *a_path(void) {
    const char *bad[] = {NULL, "", scene.missing_path};
    if (next_is_hostile()) return string(VARIANT_OF(bad), REQUIRED);
    return string(between(0, 1) ? scene.map_path : scene.rooms_path, REQUIRED);
}

const char *a_name(void) {
    static const char *const bad[] = {NULL, "", "\xFF\xFE", "%s%n", "a/../"};
    if (next_is_hostile()) return string(VARIANT_OF(bad), REQUIRED);
    return string(between(0, 1) ? "room.tmx" : "other.tmx", REQUIRED);
}

const char *a_rules(void) {
    static const char *const bad[] = {
        NULL, "", "\xC3", "[]", "{\"solid\": [\"\\u0000\"]}", "{\"offset\": [2147483647, -2147483648]}",
    };
    if (next_is_hostile()) return string(VARIANT_OF(bad), OPTIONAL);
    return string(between(0, 1) ? NULL : "{\"solid\": [\"Walls\"], \"offset\": [16, 32]}", OPTIONAL);
}
