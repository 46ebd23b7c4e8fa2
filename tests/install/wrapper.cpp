// The C++ wrapper. AddressSanitizer fails the run if an owner frees too little or too much.

#include "terrace.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <type_traits>
#include <utility>

#define CHECK(fact) ((fact) ? void() : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #fact), std::exit(1)))
#define OK(call) CHECK((call) == TERRACE_OK)

using terrace::FileSet;
using terrace::World;

static_assert(!std::is_copy_constructible<World>::value && !std::is_copy_constructible<FileSet>::value, "");
static_assert(std::is_nothrow_move_constructible<World>::value, "");
static_assert(!std::is_convertible<const World &, TerraceWorld *>::value, "a const owner gives a const world");

static TerraceId add_actor(World &world, int32_t x, int32_t y) {
    TerraceBox box = {{x, y, 0}, {8, 12, 1}};
    TerraceId id;
    OK(terrace_actor_new(world, &box, &id));
    return id;
}

static TerraceVec position(const World &world, TerraceId id) {
    TerraceVec at;
    OK(terrace_position(world, id, &at));
    return at;
}

static void a_map_outlives_its_file_set() {
    World world = World::create(TERRACE_VIEW_SIDE);
    {
        std::ifstream file("cave.tmx");
        std::vector<uint8_t> bytes{std::istreambuf_iterator<char>(file), {}};
        FileSet first;
        OK(terrace_file_set_add(first, "level.tmx", bytes.data(), bytes.size()));
        FileSet second;
        second = std::move(first);
        CHECK(!first);
        TerraceId map;
        OK(terrace_map_load_from(world, second, "level.tmx", nullptr, &map));
    }
    TerraceId hero = add_actor(world, 48, 32);
    OK(terrace_move(world, hero, 100, 100, 0, nullptr));
    CHECK(position(world, hero).x == 72 && position(world, hero).y == 36);
}

static void a_move_hands_the_world_on() {
    World first = World::create(TERRACE_VIEW_SIDE);
    TerraceId hero = add_actor(first, 5, 0);
    std::vector<World> worlds;
    for (int i = 0; i < 9; i++) worlds.push_back(World::create(TERRACE_VIEW_TOP_DOWN));
    worlds[3] = std::move(first);
    CHECK(!first && position(worlds[3], hero).x == 5);
    CHECK(terrace_step(first, 1) == TERRACE_INVALID_ARGUMENT);
    worlds[3] = World();
}

static void copies_go_their_own_way() {
    World world = World::create(TERRACE_VIEW_SIDE);
    TerraceId hero = add_actor(world, 5, 0);
    std::vector<uint8_t> saved;
    OK(terrace::list(saved, terrace_snapshot_save, world));
    const World clone = world.clone(), loaded = World::from_snapshot(saved.data(), saved.size());
    OK(terrace_move(world, hero, 2, 0, 0, nullptr));
    CHECK(position(world, hero).x == 7 && position(clone, hero).x == 5 && position(loaded, hero).x == 5);
}

static void a_world_that_cannot_be_made_is_null() {
    CHECK(!World::create(99) && std::strstr(terrace_last_error(), "view"));
    CHECK(!World::from_snapshot(nullptr, 0) && !World().clone());
}

static void a_list_grows_shrinks_and_is_empty_on_failure() {
    World world = World::create(TERRACE_VIEW_SIDE);
    std::vector<TerraceId> made, listed;
    for (int i = 0; i < 100; i++) {
        OK(terrace::list(listed, terrace_bodies, world));
        CHECK(listed == made);
        made.push_back(add_actor(world, 0, 0));
    }
    OK(terrace::list(listed, terrace_bodies, World::create(TERRACE_VIEW_SIDE)));
    CHECK(listed.empty() && listed.capacity() >= 99);
    listed = made;
    CHECK(terrace::list(listed, terrace_map_bodies, world, made[0]) != TERRACE_OK && listed.empty());
}

static void events_come_until_none_are_left() {
    World world = World::create(TERRACE_VIEW_SIDE);
    TerraceId hero = add_actor(world, 0, 0), sensor;
    for (int32_t i = 1; i <= 20; i++) {
        TerraceBox box = {{20 * i, 0, 0}, {4, 4, 1}};
        OK(terrace_sensor_new(world, &box, &sensor));
    }
    OK(terrace_move(world, hero, 1000, 0, 0, nullptr));
    std::vector<TerraceEvent> events;
    size_t total = 0;
    while (terrace::list(events, terrace_take_events, world) == TERRACE_OK && !events.empty()) total += events.size();
    CHECK(total == 40);
}

int main() {
    a_map_outlives_its_file_set();
    a_move_hands_the_world_on();
    copies_go_their_own_way();
    a_world_that_cannot_be_made_is_null();
    a_list_grows_shrinks_and_is_empty_on_failure();
    events_come_until_none_are_left();
}
