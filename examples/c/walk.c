// Loads a map, drops a character into it, walks it into a wall and prints what it hits. It is C99 and C++.
//
//   cargo build --release
//   cc examples/c/walk.c -Iinclude -Ltarget/release -lterrace -o walk
//   LD_LIBRARY_PATH=target/release ./walk level.ldtk '{"solid": ["Collisions"]}'

#include "terrace.h"

#include <stdio.h>
#include <stdlib.h>

static void check(TerraceStatus status) {
    if (status == TERRACE_OK) return;
    fprintf(stderr, "%s\n", terrace_last_error());
    exit(1);
}

// Moves once a frame, for ten seconds at most, until something is in the way.
static void go(TerraceWorld *world, TerraceId hero, const char *verb, float dx, float dy) {
    TerraceMove move;
    TerraceVec at;
    int frames = 0;
    do check(terrace_move(world, hero, dx, dy, 0, &move));
    while (!(move.flags & TERRACE_BLOCKED) && ++frames < 600);

    const TerraceHit *hit = dx != 0 ? &move.hit_x : &move.hit_y;
    check(terrace_position(world, hero, &at));
    printf("%s to (%d, %d) and hit ", verb, at.x, at.y);
    if (hit->flags & TERRACE_HAS_CELL) printf("cell (%d, %d)\n", hit->cell.x, hit->cell.y);
    else puts(hit->dir ? "a solid" : "nothing");
}

int main(int argc, char **argv) {
    if (argc < 2) return fprintf(stderr, "usage: %s MAP [RULES]\n", argv[0]), 2;
    TerraceWorld *world;
    TerraceId map, hero;
    check(terrace_world_new(TERRACE_VIEW_SIDE, &world));
    check(terrace_map_load(world, argv[1], argc > 2 ? argv[2] : NULL, &map));

    // Start at the free place nearest to the middle of the map.
    TerraceBox extent;
    check(terrace_bounds(world, map, &extent));
    TerraceBox box = {{extent.min.x + extent.size.x / 2, extent.min.y + extent.size.y / 2, 0}, {8, 12, 1}};
    check(terrace_actor_new(world, &box, &hero));
    check(terrace_unstick(world, hero, TERRACE_MAX_ASSIST, NULL));

    go(world, hero, "fell", 0, 3.5f);
    go(world, hero, "walked right", 1.5f, 0);
    go(world, hero, "walked left", -1.5f, 0);
    terrace_world_free(world);
    return 0;
}
