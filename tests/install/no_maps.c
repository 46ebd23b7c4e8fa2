// A library without the map loaders says so, and still moves bodies.

#include "check.h"

int main(void) {
    TerraceWorld *world;
    TerraceFileSet *files;
    TerraceId map, wall, hero;
    TerraceMove move;
    OK(terrace_world_new(TERRACE_VIEW_SIDE, &world));
    OK(terrace_file_set_new(&files));

    EQUAL(terrace_map_load(world, "cave.tmx", NULL, &map), TERRACE_UNSUPPORTED);
    EQUAL(terrace_map_load_from(world, files, "cave.tmx", NULL, &map), TERRACE_UNSUPPORTED);

    OK(terrace_solid_new(world, &(TerraceBox){{11, 0, 0}, {8, 8, 1}}, &wall));
    OK(terrace_actor_new(world, &(TerraceBox){{0, 0, 0}, {8, 8, 1}}, &hero));
    OK(terrace_move(world, hero, 4, 0, 0, &move));
    EQUAL(move.moved.x, 3);

    terrace_file_set_free(files);
    terrace_world_free(world);
    return 0;
}
