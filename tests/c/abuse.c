// Abuses every function of the header. Usage: abuse FOLDER CALLS [SEED], where FOLDER is its own to write in.
//
// First each parameter of each function gets each hostile value of its type, in a call that would otherwise
// succeed. Then come CALLS random calls, on worlds that keep what those do to them.
#define _DEFAULT_SOURCE

#include "abuse.h"
#include "check.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum { VIEWS = 3, SEEDS_TRIED = 400, SEEDS_ABUSED = 2, CALLS_A_WORLD = 400, HANG_SECONDS = 20 };
// Each function must succeed once in so many random calls.
enum { CALLS_A_SUCCESS = 20000 };

// Its property has one of the names that a_name gives.
static const char MAP[] = "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
                          "<layer name='Walls'><data encoding='csv'>0,0,1,1,1,1</data></layer>"
                          "<objectgroup name='Things'><object name='start' x='4' y='8'><properties>"
                          "<property name='other.tmx' value='door'/></properties></object>"
                          "<object type='pushable' x='64' y='8' width='8' height='8'/></objectgroup></map>";
static const char ROOMS[] =
    "{\"maps\": [{\"fileName\": \"room.tmx\", \"x\": 64, \"y\": 0, \"width\": 48, \"height\": 32}]}";
static char map_path[4096], rooms_path[4096], missing_path[4096];

// For each view a furnished scene, and one that is empty, as some calls need.
static Scene scenes[2 * VIEWS];

static const Function *volatile current;
static volatile sig_atomic_t seconds_in_call;
static Plan plan;
static long calls_made, calls_refused;

// What a call that fails must leave as it was.
typedef struct {
    uint64_t checksum;
    size_t events;
} State;
static State state;

static void stop(const char *cause, TerraceStatus status) {
    fprintf(stderr, "call %ld, %s, %s (status %d: %s)\nseed %" PRIu64 ", variant %u, hostile:", calls_made,
            current->name, cause, status, terrace_last_error(), plan.seed, plan.variant);
    for (int i = 0; current->parameters[i]; i++) {
        if (plan.hostile >> i & 1) fprintf(stderr, " %s", current->parameters[i]);
    }
    fputc('\n', stderr);
    _exit(1);
}

#ifdef _WIN32
static void watch_for_hangs(void) {}
#else
// It counts the processor's time, so a busy machine is not taken for a hang.
static void each_second(int signal) {
    (void)signal;
    if (++seconds_in_call > HANG_SECONDS) stop("hangs", TERRACE_OK);
}

static void watch_for_hangs(void) {
    CHECK(signal(SIGVTALRM, each_second) != SIG_ERR);
    CHECK(setitimer(ITIMER_VIRTUAL, &(struct itimerval){{1, 0}, {1, 0}}, NULL) == 0);
}
#endif

static State present_state(void) {
    State now;
    OK(terrace_checksum(scene.world, &now.checksum));
    OK(terrace_take_events(scene.world, NULL, 0, &now.events));
    return now;
}

static void enter(int index) {
    terrace_world_free(scene.world);
    terrace_file_set_free(scene.files);
    scene = scenes[index];
    OK(terrace_world_clone(scene.other, &scene.world));
    OK(terrace_file_set_new(&scene.files));
    OK(terrace_file_set_add(scene.files, "room.tmx", (const uint8_t *)MAP, strlen(MAP)));
    OK(terrace_file_set_add(scene.files, scene.map_path, (const uint8_t *)MAP, strlen(MAP)));
    OK(terrace_file_set_add(scene.files, scene.rooms_path, (const uint8_t *)ROOMS, strlen(ROOMS)));
    OK(terrace_watch_moves(scene.world, 1));
    state = present_state();
}

static TerraceStatus call(const Function *function, Plan chosen) {
    current = function;
    plan = chosen;
    seconds_in_call = 0;
    begin_call(plan);
    TerraceStatus status = function->call();
    if (status < TERRACE_OK || status > TERRACE_SHORT_BUFFER) stop("panics", status);
    // Two hostile arguments can make a good pair, as a null list and no capacity do.
    bool alone = (plan.hostile & (plan.hostile - 1)) == 0;
    if (status == TERRACE_OK && alone && refusal_due() != TERRACE_OK) stop("accepts a bad argument", status);

    State before = state;
    state = present_state();
    if (status != TERRACE_OK) {
        if (!*terrace_last_error()) stop("gives no message", status);
        if (before.checksum != state.checksum || before.events != state.events)
            stop("changes the world", status);
        if (!buffers_untouched(status == TERRACE_SHORT_BUFFER)) stop("writes an output", status);
        calls_refused++;
    }
    calls_made++;
    return status;
}

static void abuse_each_parameter(const Function *function, int index, uint64_t seed) {
    for (int parameter = 0; function->parameters[parameter]; parameter++) {
        for (unsigned variant = 0; variant < VARIANTS; variant++) {
            TerraceStatus status = call(function, (Plan){seed, 1u << parameter, variant});
            if (refusal_due() != TERRACE_OK && status != refusal_due())
                stop("gives the wrong status", status);
            if (status == TERRACE_OK) enter(index);
        }
    }
}

static void abuse_function(const Function *function) {
    int successes = 0;
    for (int index = 0; index < 2 * VIEWS && (index < VIEWS || successes == 0); index++) {
        enter(index);
        for (uint64_t seed = 0, found = 0; seed < SEEDS_TRIED && found < SEEDS_ABUSED; seed++) {
            if (call(function, (Plan){seed, 0, 0}) != TERRACE_OK) continue;
            enter(index);
            abuse_each_parameter(function, index, seed);
            found++, successes++;
        }
    }
    if (successes == 0) stop("never succeeds with ordinary arguments", TERRACE_OK);
}

// Calls that change a world come more often, as they lead to new states. One that replaces it undoes that
// work.
static const Function *any_function(uint64_t *random) {
    for (;;) {
        const Function *function = &functions[random_below(random, function_count)];
        bool replaces = strstr(function->name, "_restore") || strstr(function->name, "_copy");
        if (random_below(random, replaces ? 20 : function->may_change_world ? 1 : 2) == 0) return function;
    }
}

// The others have no world, or need an empty one.
static bool is_in_the_mix(const Function *function) {
    const char *first = function->parameters[0];
    return first && strcmp(first, "w") == 0 && strcmp(function->name, "terrace_set_level_height") != 0;
}

static void call_at_random(long count, uint64_t random) {
    long *successes = calloc(function_count, sizeof *successes);
    uint32_t hostile_one_in = 1;
    for (long i = 0; i < count; i++) {
        if (i % CALLS_A_WORLD == 0) {
            int view = (int)random_below(&random, VIEWS);
            enter(random_below(&random, 20) ? view : VIEWS + view);
            hostile_one_in = 4 << random_below(&random, 4);
        }
        Plan chosen = {random_below(&random, UINT32_MAX), 0, 0};
        chosen.variant = random_below(&random, 1000);
        for (int parameter = 0; parameter < MOST_PARAMETERS; parameter++) {
            chosen.hostile |= (unsigned)(random_below(&random, hostile_one_in) == 0) << parameter;
        }
        // The first parameter is nearly always the world, without which a call gets nowhere.
        if (random_below(&random, 4)) chosen.hostile &= ~1u;
        const Function *function = any_function(&random);
        successes[function - functions] += call(function, chosen) == TERRACE_OK;
    }

    // A function that is always refused would leave its feature out of the mix.
    int too_rare = 0;
    for (int i = 0; i < function_count; i++) {
        if (successes[i] >= count / CALLS_A_SUCCESS || !is_in_the_mix(&functions[i])) continue;
        fprintf(stderr, "%s succeeds in only %ld random calls\n", functions[i].name, successes[i]);
        too_rare++;
    }
    free(successes);
    EQUAL(too_rare, 0);
}

static void furnish(Scene *s, TerraceWorld *w, uint32_t view) {
    TerraceId *ids = s->ids, *id = &ids[ANY_BODY];
    uint16_t shape;
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(16, 16, 16), VEC(8, 8, 3), &ids[THE_GRID]));
    OK(terrace_grid_fill(w, ids[THE_GRID], BOX(0, 7, 0, 8, 1, 1), TERRACE_SHAPE_FULL));
    for (uint32_t role = TERRACE_ROLE_ONE_WAY; role <= TERRACE_ROLE_LADDER; role++) {
        OK(terrace_shape_new_full(w, role, TERRACE_DIR_NONE, role, &shape));
        OK(terrace_grid_set(w, ids[THE_GRID], VEC(2 * (int32_t)role, 5, 0), shape));
    }
    OK(terrace_map_load(w, s->map_path, NULL, &ids[THE_MAP]));
    OK(terrace_sensor_new(w, BOX(40, 80, 0, 30, 30, 30), &ids[THE_SENSOR]));
    OK(terrace_solid_new(w, BOX(90, 96, 0, 24, 4, 4), id++));
    if (view == TERRACE_VIEW_LAYERED)
        OK(terrace_stairs_new(w, RECT(80, 32, 24, 32), TERRACE_DIR_NEG_Y, 0, 1, id++));
    for (int32_t x = 16; x < 112; x += 32) {
        OK(terrace_pushable_new(w, BOX(x + 8, 104, 0, 8, 8, 8), id++));
        OK(terrace_actor_new(w, BOX(x, 104, 0, 8, 8, 8), id));
        OK(terrace_set_int(w, *id, TERRACE_KEY_PUSH_STRENGTH, 2));
        OK(terrace_set_int(w, *id, TERRACE_KEY_CLIMB, 2));
        OK(terrace_set_int(w, *id++, TERRACE_KEY_GRAVITY, 100));
    }
    // These two are flush, so that one can grip the other.
    ids[THE_ACTOR] = *--id;
    ids[THE_BOX] = *--id;
    uint32_t found;
    OK(terrace_field_find(w, 0, ids[THE_GRID], ids[THE_ACTOR], VEC(48, 96, 0), 0, NULL, &found));
    // The cells have these tags, and random settings give them to bodies.
    OK(terrace_set_surface(w, 1, &(TerraceSurface){.belt = {30, 0, 0}, .friction = 0.5f}));
    OK(terrace_path_cost_set(w, 0, 2, 4));
    OK(terrace_ledge_set(w, 3, TERRACE_DIR_POS_X));
    OK(terrace_link_set(w, 0, &(TerraceLink){.from = {16, 96, 0}, .to = {96, 16, 0}}));
    OK(terrace_actor_new(w, BOX(0, 64, 0, 8, 8, 8), &ids[THE_HOLDER]));
    OK(terrace_pushable_new(w, BOX(8, 64, 0, 8, 8, 8), id));
    OK(terrace_carry(w, ids[THE_HOLDER], *id++, VEC(0, -8, 0)));
    s->id_count = (int)(id - ids);
}

static void prepare(Scene *s, int index) {
    TerraceWorld *w = new_world(index % VIEWS);
    *s = (Scene){.other = w, .map_path = map_path, .rooms_path = rooms_path, .missing_path = missing_path};
    s->id_count = ANY_BODY;
    // Only a restore could bring this id back, and every snapshot is taken after it has gone.
    OK(terrace_actor_new(w, RECT(0, 0, 1, 1), &s->removed));
    OK(terrace_remove(w, s->removed));
    for (int i = 0; i < ANY_BODY; i++) s->ids[i] = s->removed;
    if (index < VIEWS) furnish(s, w, index);
    s->snapshot = save(w, &s->snapshot_size);
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

int main(int argc, char **argv) {
    CHECK(argc >= 3);
    snprintf(map_path, sizeof map_path, "%s/room.tmx", argv[1]);
    snprintf(rooms_path, sizeof rooms_path, "%s/rooms.world", argv[1]);
    snprintf(missing_path, sizeof missing_path, "%s/missing\xFF.tmx", argv[1]);
    write_file(map_path, MAP);
    write_file(rooms_path, ROOMS);
    for (int index = 0; index < 2 * VIEWS; index++) prepare(&scenes[index], index);

    watch_for_hangs();
    for (int i = 0; i < function_count; i++) abuse_function(&functions[i]);
    printf("%d functions, each parameter in turn: %ld calls, %ld refused\n", function_count, calls_made,
           calls_refused);
    fflush(stdout);

    calls_made = calls_refused = 0;
    call_at_random(atol(argv[2]), argc > 3 ? strtoull(argv[3], NULL, 10) : 1);
    printf("at random: %ld calls, %ld refused\n", calls_made, calls_refused);
    CHECK(calls_refused >= calls_made / 10 && calls_refused <= calls_made * 2 / 3);

    terrace_world_free(scene.world);
    terrace_file_set_free(scene.files);
    for (int index = 0; index < 2 * VIEWS; index++) {
        terrace_world_free((TerraceWorld *)scenes[index].other);
        free((void *)scenes[index].snapshot);
    }
    return 0;
}
