// Runs a script of moves and prints its checksums. The format is at the top of tests/data/moves.txt
// and queries.txt. Usage: replay SCRIPT. Plain C99, for any platform.

#include "terrace.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BODIES = 4096, MOST_NUMBERS = 9, MOST_POINTS = 4096 };

static TerraceWorld *world;
static TerraceId bodies[MOST_BODIES];
static size_t body_count;

static uint8_t *snapshot;
static size_t snapshot_size, saved_body_count;

static TerraceVec points[MOST_POINTS];
static size_t point_count;
static TerraceFollower follower;

static uint64_t digest;

static const char *script_path;
static int line_number;

static void stop(const char *cause) {
    fprintf(stderr, "line %d: %s\n", line_number, cause);
    exit(1);
}

static TerraceId body(int32_t index) {
    if (index < 0 || (size_t)index >= body_count) stop("there is no such body");
    return bodies[index];
}

static TerraceId *new_body(void) {
    if (body_count == MOST_BODIES) stop("there are too many bodies");
    return &bodies[body_count++];
}

static TerraceStatus save(void) {
    TerraceStatus status = terrace_snapshot_save(world, NULL, 0, &snapshot_size);
    if (status != TERRACE_OK) return status;
    snapshot = realloc(snapshot, snapshot_size);
    saved_body_count = body_count;
    return terrace_snapshot_save(world, snapshot, snapshot_size, &snapshot_size);
}

static TerraceStatus check(void) {
    uint64_t checksum;
    TerraceStatus status = terrace_checksum(world, &checksum);
    if (status == TERRACE_OK) printf("%016" PRIx64 "\n", checksum);
    return status;
}

static void note(double number) { digest = (digest * 48271 + (uint64_t)number) % 2147483647; }

static void note_point(TerraceVec point) {
    note(point.x);
    note(point.y);
    note(point.z);
}

static TerraceStatus load_map(void) {
    char path[4096];
    const char *slash = strrchr(script_path, '/');
    snprintf(path, sizeof path, "%.*squeries.tmx", slash ? (int)(slash + 1 - script_path) : 0, script_path);
    TerraceId map, members[64];
    size_t count;
    TerraceStatus status = terrace_map_load(world, path, NULL, &map);
    if (status == TERRACE_OK) status = terrace_map_bodies(world, map, members, 64, &count);
    if (status == TERRACE_OK) *new_body() = members[0];
    return status;
}

static TerraceStatus cast_ray(const TerraceVec *from, const TerraceVec *to) {
    TerraceRayHit hit = {0};
    TerraceStatus status = terrace_ray(world, from, to, TERRACE_FIND_BLOCKERS, TERRACE_ALL_LAYERS, 0, &hit);
    if (hit.body) note_point(hit.point);
    note(hit.fraction * 0x1p24);
    return status;
}

static TerraceStatus find_path(TerraceId grid, TerraceId walker, const TerraceVec *goal) {
    double cost = 0;
    TerraceStatus status =
        terrace_path_find_with(world, grid, walker, goal, NULL, &cost, points, MOST_POINTS, &point_count);
    if (status != TERRACE_OK) return status;
    follower = (TerraceFollower){0};
    note((double)point_count);
    for (size_t i = 0; i < point_count; i++) note_point(points[i]);
    note(cost * 0x1p24);
    return status;
}

static TerraceStatus follow(TerraceId walker, float distance) {
    uint32_t progress = 0;
    TerraceStatus status = terrace_path_follow(world, walker, points, point_count, &follower, distance, &progress);
    note(progress);
    return status;
}

#define IS(name) (strcmp(word, name) == 0)
#define VEC(at) (&(TerraceVec){n[at], n[at + 1], n[at + 2]})
#define BOX(at) (&(TerraceBox){{n[at], n[at + 1], n[at + 2]}, {n[at + 3], n[at + 4], n[at + 5]}})

static TerraceStatus run(const char *word, const int32_t *n) {
    uint16_t shape;
    if (IS("world")) {
        terrace_world_free(world);
        body_count = 0;
        return terrace_world_new(n[0], &world);
    }
    if (IS("actor")) return terrace_actor_new(world, BOX(0), new_body());
    if (IS("solid")) return terrace_solid_new(world, BOX(0), new_body());
    if (IS("pushable")) return terrace_pushable_new(world, BOX(0), new_body());
    if (IS("sensor")) return terrace_sensor_new(world, BOX(0), new_body());
    if (IS("stairs")) {
        TerraceBox area = {{n[0], n[1], 0}, {n[2], n[3], 1}};
        return terrace_stairs_new(world, &area, n[4], n[5], n[6], new_body());
    }
    if (IS("grid")) return terrace_grid_new(world, VEC(0), VEC(3), VEC(6), new_body());
    if (IS("shape")) return terrace_shape_new(world, BOX(2), 1, n[0], TERRACE_DIR_NONE, n[1], &shape);
    if (IS("ramp")) return terrace_shape_new_ramp(world, VEC(0), n[3], n[4], n[5], 0, &shape);
    if (IS("cell")) return terrace_grid_set(world, body(n[0]), VEC(1), (uint16_t)n[4]);
    if (IS("int")) return terrace_set_int(world, body(n[0]), n[1], n[2]);
    if (IS("float")) return terrace_set_float(world, body(n[0]), n[1], n[2] / 16.0f);
    if (IS("attach")) return terrace_attach(world, body(n[0]), body(n[1]));
    if (IS("move")) return terrace_move(world, body(n[0]), n[1] / 16.0f, n[2] / 16.0f, n[3] / 16.0f, NULL);
    if (IS("exact")) return terrace_move_exact(world, body(n[0]), n[1], n[2], n[3], NULL);
    if (IS("teleport")) return terrace_teleport(world, body(n[0]), VEC(1));
    if (IS("remove")) return terrace_remove(world, body(n[0]));
    if (IS("step")) return terrace_step(world, n[0] / 64.0f);
    if (IS("save")) return save();
    if (IS("restore")) {
        body_count = saved_body_count;
        return terrace_snapshot_restore(world, snapshot, snapshot_size);
    }
    if (IS("map")) return load_map();
    if (IS("ray")) return cast_ray(VEC(0), VEC(3));
    if (IS("path")) return find_path(body(n[0]), body(n[1]), VEC(2));
    if (IS("follow")) return follow(body(n[0]), n[1] / 16.0f);
    if (IS("answers")) {
        printf("%016" PRIx64 "\n", digest);
        return TERRACE_OK;
    }
    if (!IS("check")) stop("the first word is unknown");
    return check();
}

int main(int argc, char **argv) {
    if (argc != 2) stop("usage: replay SCRIPT");
    script_path = argv[1];
    FILE *script = fopen(script_path, "r");
    if (!script) stop("the script cannot be opened");

    char line[256];
    while (fgets(line, sizeof line, script)) {
        line_number++;
        const char *word = strtok(line, " \r\n"), *number;
        if (!word || word[0] == '#') continue;
        int32_t numbers[MOST_NUMBERS] = {0};
        for (int i = 0; i < MOST_NUMBERS && (number = strtok(NULL, " \r\n")); i++) numbers[i] = atoi(number);
        if (run(word, numbers) != TERRACE_OK) stop(terrace_last_error());
    }
    fclose(script);
    terrace_world_free(world);
    free(snapshot);
    return 0;
}
