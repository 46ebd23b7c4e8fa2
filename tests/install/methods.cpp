// The methods of the C++ wrapper, with and without exceptions. It runs beside cave.tmx.

#include "terrace.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>
#include <type_traits>

#define CHECK(...) ((__VA_ARGS__) ? void() : (std::fprintf(stderr, "line %d: %s\n", __LINE__, #__VA_ARGS__), std::exit(1)))
#define FAILS(with, ...) CHECK(attempt([&] { __VA_ARGS__; }).status() == with)

using namespace terrace;
using Ids = std::vector<Id>;

// A floor with its top at y = 100, a wall from x = 60 with the tag 7, and a hero on the floor.
struct Room {
    World world{View::side};
    Id floor = world.add_solid({0, 100, 200, 10});
    Id wall = world.add_body(BodyDef::solid({60, 0, 10, 100}).with(setting::tag, 7).with(setting::layer, 2));
    Id hero = world.add_actor({10, 88, 8, 12});
};

static void bodies_are_made_read_and_removed() {
    Room room;
    World &world = room.world;
    CHECK(world.view() == View::side && world.ground() == 0 && world.kind(room.hero) == Kind::actor);
    CHECK(world.bodies() == Ids{room.floor, room.wall, room.hero});
    CHECK(world.bounds(room.wall) == Box3(60, 0, 10, 100) && world.bounds(room.wall) != Box3(60, 0, 10, 99));
    CHECK(world.positions({room.hero, room.floor}) == std::vector<Vec3>{{10, 88}, {0, 100}});
    CHECK(Vec3(1, 2, 3) + Vec3(10, 20) == Vec3(11, 22, 3) && Vec3(1, 2, 3) - Vec3(1, 1, 1) != Vec3(0, 1));

    CHECK(!world.resize(room.hero, {10, 88, 8, 13}) && world.resize(room.hero, {10, 90, 8, 10}));
    world.force_resize(room.hero, {10, 90, 8, 13});
    CHECK(!world.unstick(room.hero, 2) && world.unstick(room.hero, 3) && world.position(room.hero) == Vec3(10, 87));
    world.remove(room.hero);
    CHECK(!world.contains(room.hero) && world.contains(room.wall));
}

static void settings_have_types() {
    Room room;
    World &world = room.world;
    static_assert(std::is_same<decltype(world.get(0, setting::rides)), bool>::value, "");
    world.set(room.hero, setting::gravity, 900);
    world.set(room.hero, setting::cling, Dir::neg_x);
    world.set(room.hero, setting::squish, Squish::block);
    world.set(room.hero, setting::user_data, UINT64_MAX - 1);
    world.set(room.hero, setting::catch_, true);
    CHECK(world.get(room.hero, setting::gravity) == 900 && world.get(room.hero, setting::cling) == Dir::neg_x);
    CHECK(world.get(room.hero, setting::squish) == Squish::block && world.get(room.hero, setting::catch_));
    CHECK(world.get(room.hero, setting::user_data) == UINT64_MAX - 1);
    CHECK(world.get(room.hero, setting::mask) == UINT32_MAX);
    CHECK(attempt([&] { world.set(room.hero, setting::climb, 65537); }) && world.get(room.hero, setting::climb) == 0);
    Id ball = world.add_body(BodyDef::pushable({0, 0, 4, 4}).with(setting::max_fall, 2.5f));
    CHECK(world.kind(ball) == Kind::pushable && world.get(ball, setting::max_fall) == 2.5f);
}

static void moves_return_what_they_met() {
    Room room;
    World &world = room.world;
    world.watch_moves(true);
    CHECK(world.try_move(room.hero, 100, 0).moved.x == 42 && world.try_move(room.hero, 100, 0, 0, 1).moved.x == 100);
    Move move = world.move(room.hero, 100, 0);
    CHECK(move.is_blocked() && move.is_blocked(Dir::pos_x) && !move.is_blocked(Dir::neg_x) && !move.is_blocked(Dir::none));
    CHECK(move.hit(Axis::x).tag == 7 && move.hit(Axis::x) && !move.hit(Axis::y));
    CHECK(world.wall(room.hero).body == room.wall && !world.wall(room.hero, Dir::neg_x));
    CHECK(world.take_moved() == Ids{room.hero} && world.take_moved().empty());

    CHECK(world.move_exact(room.hero, -2, 1).is_blocked(Dir::pos_y));
    CHECK(world.move_axis(room.hero, Axis::x, -1.25f).moved.x == -1 && world.remainder(room.hero).x == -0.25f);
    CHECK(world.move_many({room.hero, room.wall}, {{0, 0, 0}, {3, 0, 0}})[1].moved.x == 3);
    FAILS(TERRACE_INVALID_ARGUMENT, world.move_many({room.hero, room.wall}, {{1, 0, 0}}));

    Push push = world.try_push(room.floor, {5, 0});
    CHECK(push.moved.x == 5 && push.pushed.size() == 1 && push.pushed[0].body == room.hero);
    TerraceMoveOptions lift = {};
    lift.flags = TERRACE_MOVE_LIFT;
    lift.lift_speed.x = 30;
    world.move_with(room.floor, {1, 0, 0}, lift);
    CHECK(world.carrier(room.hero) == room.floor && world.lift_speed(room.hero).x == 30 && world.is_at_rest());
    world.set(room.hero, setting::velocity_y, -10);
    world.step(1);
    CHECK(world.position(room.hero) == Vec3(50, 78) && !world.is_at_rest());
}

static void queries_find_things_or_are_false() {
    Room room;
    const World &world = room.world;
    Box3 all(0, 0, 200, 200);
    CHECK(world.blocker_in(all, 2) == room.wall && world.first_in(all).body == room.floor);
    CHECK(world.all_in(all).size() == 2 && world.all_in(all, TERRACE_FIND_ALL).size() == 3);
    CHECK(world.all_in(all, {TERRACE_FIND_ALL, 1, room.floor})[0].body == room.hero);
    CHECK(world.any_in(all) && !world.any_in({0, 0, 60, 100}) && !world.first_in({0, 0, 60, 100}));
    CHECK(world.any_at({60, 0}) && world.first_at({69, 5}).tag == 7 && world.all_at({59, 0}).empty());
    CHECK(world.blocker_at(room.hero, {43, 0}) && !world.blocker_at(room.hero, {42, 0}));
    CHECK(world.first_free(room.hero, {{0, 1}, {0, -1}}) == 1 && world.first_free(room.hero, {}) == -1);
    CHECK(world.support(room.hero).body == room.floor && world.touching(room.hero, Dir::pos_y));
    CHECK(!world.ceiling(room.hero) && world.floor_below(room.hero).top == 100);
    CHECK(world.ray({0, 5}, {99, 5}).last_free.x == 59 && !world.ray({0, 5}, {59, 5}));
    CHECK(world.line_of_sight({0, 5}, {59, 5}) && !world.line_of_sight({0, 5}, {99, 5}));
}

static void sensors_raise_all_their_events() {
    Room room;
    World &world = room.world;
    for (int32_t i = 0; i < 20; i++) world.add_sensor({20 + i, 90, 1, 1});
    Id last = world.add_sensor({55, 90, 1, 1});
    world.move(room.hero, 100, 0);
    CHECK(world.take_events().size() == 41 && world.take_events().empty() && !world.take_overflow());
    CHECK(world.sensor_contents(last)[0].body == room.hero && world.sensors_holding(room.hero)[0].body == last);
    Id aura = world.add_body(BodyDef::sensor(world.bounds(room.hero)).attached_to(room.hero));
    CHECK(world.host(aura) == room.hero && world.take_events().empty());
    world.attach(aura, 0);
    CHECK(world.host(aura) == 0);
}

static void grids_hold_shapes() {
    World world(View::side);
    Id grid = world.add_grid(-8, 0, 8, 4, 3, 2);
    CHECK(world.bounds(grid) == Box3(-8, 0, 24, 8) && world.cell_size(grid).y == 4);
    CHECK(world.cell_count(grid) == Vec3(3, 2, 1));
    ShapeId ledge = world.add_shape({{0, 0, 8, 2}}, Role::one_way, 5), water = world.add_full_shape(Role::sensor, 2);
    CHECK(world.shape(ledge).face == TERRACE_DIR_NEG_Y && world.shape(ledge).tag == 5 && world.shape(water).tag == 2);
    CHECK(world.shape_boxes(ledge) == std::vector<Box3>{{0, 0, 8, 2}});
    CHECK(world.shape_boxes(world.add_ramp_shape({8, 8}, Dir::pos_x, 0, 8)) ==
          ramp_boxes(View::side, {8, 8}, Dir::pos_x, 0, 8));
    world.fill_cells(grid, {0, 1, 3, 1}, water);
    world.set_cells(grid, {0, 0, 2, 1}, {ledge, TERRACE_SHAPE_FULL});
    world.set_cell(grid, {2, 1}, ledge);
    world.resize_grid(grid, {-1, 0, 4, 2});
    CHECK(world.cell(grid, {2, 0}) == TERRACE_SHAPE_FULL && world.cell(grid, {1, 1}) == water);
    CHECK(world.cell(grid, {3, 1}) == ledge);

    std::vector<Box3> square = polygon_boxes({{0, 0}, {12, 0}, {12, 4}, {0, 4}});
    CHECK(square == std::vector<Box3>{{0, 0, 12, 4}});
    CHECK(Box3(cut_into_cells(square, {8, 8, 1}).at(1).bounds) == Box3(0, 0, 4, 4));
    CHECK(polyline_boxes({{0, 0}, {9, 0}}).at(0).size.y == 1 && ellipse_boxes(3, 4, 1, 1).at(0) == Box3(3, 4, 1, 1));
}

static void worlds_with_height() {
    World world(View::top_down);
    world.set_level_height(10);
    Id grid = world.add_body(BodyDef::grid({0, 0}, {16, 16, 10}, {3, 2, 2}));
    world.set_column(grid, 1, 0, {TERRACE_SPACE_SOLID, TERRACE_SPACE_SOLID});
    CHECK(world.column(grid, 1, 0).size() == 2 && world.cell_size(world.add_grid(99, 99, 1, 1, 1, 1)).z == 10);
    Id hero = world.add_actor({{5, 5, 30}, {16, 16, 8}});
    world.teleport(hero, 0, 0);
    CHECK(world.level(hero) == 3 && world.shadow(hero).at(0).body == world.ground());
    CHECK(world.screen_rect(world.bounds(hero)).y == -38 && world.occluders(hero).empty());
    CHECK(world.pick(20, -10).at(0).point.z == 20 && !world.debug_draw({0, 0, 48, 32}).empty());
    TerraceSprite front = {Box3(0, 20, 8, 8), {0, 0, 8, 30}}, back = {Box3(0, 0, 8, 8), {0, 0, 8, 30}};
    CHECK(world.sort_sprites({front, back}).order == std::vector<uint32_t>{1, 0} && band(1, true, 2) == 26);

    world.teleport(hero, {0, 0, 0});
    Path path = world.find_path(grid, hero, {32, 0});
    CHECK(path && path.cost == 64 && path.points.size() == 5 && !world.find_path(grid, hero, {16, 0}));
    CHECK(world.follow_path(hero, path, 20) == Progress::moving && world.position(hero) == Vec3(4, 16));
    CHECK(world.follow_path(hero, path, 50) == Progress::arrived && world.position(hero) == Vec3(32, 0));
    CHECK(world.find_path(grid, hero, world.path_goal(grid, hero, 40, 24)).points.back() == Vec3(32, 16));
    CHECK(!world.find_path(grid, hero, PathGoal{}));

    World tower(View::layered);
    CHECK(tower.level(tower.add_stairs({99, 0, 16, 32}, Dir::neg_y, 1, 2)) == 1);
    CHECK(tower.level(tower.add_body(BodyDef::stairs({199, 0, 16, 32}, Dir::neg_y, 3, 4))) == 3);
    Id bird = tower.add_body(BodyDef::actor({0, 0, 8, 8}));
    tower.add_pushable({{0, 0, 32}, {8, 8, 1}});
    CHECK(!tower.set_level(bird, 2) && tower.set_level(bird, 1) && tower.drop(bird) && tower.level(bird) == 0);
}

static void maps_and_snapshots() {
    World world(View::side);
    FileSet files;
    Error error = attempt([&] { world.load_map_from(files, "room.tmx"); });
    CHECK(error.status() == TERRACE_MISSING_FILE && error.missing_file() == "room.tmx");
    files.add(error.missing_file(), R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <layer name="Rock"><data encoding="csv">1</data></layer>
        <objectgroup name="Things"><object name="a" x="1" y="1"/><object name="start" type="spawn" x="4" y="2"/>
        </objectgroup></map>)");
    FAILS(TERRACE_BAD_MAP, world.load_map_from(files, "room.tmx"));
    MapObject start = world.map_objects(world.load_map_from(files, "room.tmx", R"({"solid": ["Rock"]})")).at(1);
    CHECK(start.name == "start" && start.class_name == "spawn" && start.layer == "Things" && start.bounds.min.x == 4);

    World copy(View::side);
    copy.copy_from(world);
    std::vector<uint8_t> saved = world.save_snapshot();
    CHECK(world.cell_count(world.map_bodies(world.load_map("cave.tmx")).at(0)) == Vec3(6, 4, 1));
    CHECK(world.checksum() != copy.checksum());
    world.restore_snapshot(saved);
    CHECK(world.checksum() == copy.checksum());
}

static void a_failure_is_thrown_or_kept() {
    Room room;
    World &world = room.world;
    FAILS(TERRACE_INVALID_ARGUMENT, World().step(1));
    FAILS(TERRACE_INVALID_ARGUMENT, World(static_cast<View>(99)));
    FAILS(TERRACE_STALE_ID, world.resize(0, {0, 0, 1, 1}));
    FAILS(TERRACE_STALE_ID, check(terrace_remove(world, 0)));
    FAILS(TERRACE_OK, world.step(0));
    world.remove(room.hero);
#ifdef TERRACE_NO_EXCEPTIONS
    CHECK(world.position(room.hero) == Vec3() && world.add_actor({0, 0, 0, 0}) == 0 && world.map_bodies(0).empty());
    // The error that waits is not that of an attempt, nor of another thread.
    FAILS(TERRACE_OK, world.step(0));
    std::thread([] { CHECK(!take_error()); }).join();
    CHECK(take_error().status() == TERRACE_STALE_ID);
#else
    try {
        world.position(room.hero);
        CHECK(false);
    } catch (const std::exception &error) {
        CHECK(std::strstr(error.what(), std::to_string(room.hero).c_str()));
    }
#endif
}

static void a_driven_body_follows_a_plan() {
    const float tick = 1.0f / 60;
    World world(View::side);
    world.add_solid({0, 16, 64, 16});
    world.add_solid({112, -16, 64, 16});
    Id enemy = world.add_actor({0, 0, 12, 16});
    CHECK(world.drive(enemy, {0, 0, 0, 0}, tick).has(TERRACE_DRIVE_ON_GROUND));
    TerraceDriveState state = world.drive_state(enemy);
    state.extra_jumps_used = 1;
    world.set_drive_state(enemy, state);
    CHECK(world.drive_state(enemy).extra_jumps_used == 1);

    const Box3 goal(160, -32, 16, 16);
    TerracePlanOptions hurried = {};
    hurried.budget = 1;
    CHECK(world.plan(enemy, goal, tick, hurried).is_unfinished);
    Plan plan = world.plan(enemy, goal, tick);
    CHECK(plan && plan.arrives && world.plan_inputs(enemy, goal, tick).size() == plan.steps.size());
    CHECK(world.reachable(enemy, tick).size() == 2);
    while (world.follow_plan(enemy, plan, tick) == Progress::moving) {}
    CHECK(plan.next == plan.steps.size() && world.position(enemy).y == -32);
}

static void lines_surfaces_and_holding() {
    Room room;
    World &world = room.world;
    CHECK(Vec3(world.try_move_line(room.hero, {80, -40, 0}).moved) == Vec3(42, -21));
    CHECK(Vec3(world.move_line(room.hero, 80, -40, TERRACE_LINE_SLIDE).moved) == Vec3(42, -40));
    CHECK(world.normal(room.hero, Dir::pos_x).x == -1 && !world.footing(room.hero));
    CHECK(world.move_line_many({room.hero}, {{0, 99, 0}})[0].hit_y.body == room.floor);
    world.set_surface(0, {30, 0, 0}, 0.25f);
    CHECK(world.surface(0).belt.x == 30 && world.footing(room.hero).surface.friction == 0.25f);
    world.set_remainder(room.hero, {0.25f, 0, 0});
    world.set_lift_speed(room.hero, {0, -9, 0});
    CHECK(world.remainder(room.hero).x == 0.25f && world.lift_speed(room.hero).y == -9);

    CHECK(world.all_in({0, 0, 200, 200}, Filter().with_tag(7)).size() == 1);
    CHECK(world.ray({0, 105}, {99, 95}, Filter().with_tag(0)).body == room.floor);
    CHECK(!world.ray({0, 50}, {99, 50}, Filter().with_tag(0)) && world.ray_normal({0, 50}, {99, 50}).x == -1);

    Id pot = world.add_pushable({44, 92, 8, 8});
    world.carry(room.hero, pot, {0, -8});
    CHECK(world.carried(room.hero) == pot && !world.put_down(room.hero, {60, 92}));
    CHECK(world.put_down(room.hero, {44, 92}));
    world.grip(room.hero, pot);
    CHECK(world.gripped(room.hero) == pot && world.holder(pot) == room.hero);
    world.release(room.hero);
    CHECK(world.holder(pot) == 0);

    world.set_exception(room.hero, pot);
    CHECK(world.exceptions(pot) == std::vector<Id>{room.hero});
}

static void slides_and_casts() {
    Room room;
    World &world = room.world;
    CHECK(world.try_collide(room.hero, {2, 0}, {99, 0}).travel.x == 40 && !world.try_collide(room.hero, {}, {9, 0}));
    CHECK(!world.move_and_collide(room.hero, {0, -3}) && !world.snap_to_floor(room.hero));
    SlideOptions options;
    options.snap = 3;
    CHECK(world.snap_to_floor(room.hero, options).y == -1 && world.position(room.hero) == Vec3(10, 88));

    Slide slide = world.move_and_slide(room.hero, {200, 20}, 0.5f, true);
    CHECK(slide.is_on_floor() && slide.is_on_wall() && !slide.is_on_ceiling() && slide.travel.x == 42);
    CHECK(slide.collisions.at(0).hit.body == room.floor && slide.collisions.at(1).hit.tag == 7);
    options.most_slides = 0;
    FAILS(TERRACE_INVALID_ARGUMENT, world.move_and_slide(room.hero, {1, 0}, 1, true, options));

    const Cast box(0, 50, 10, 10, 100, 0);
    CHECK(world.cast(box).at(0).fraction == 0.5 && world.cast(box, {}, {room.wall}).empty());
    CHECK(world.cast(box, Filter().with_tag(7)).size() == 1 && world.cast(box, Filter().with_tag(8)).empty());
}

static void a_link_is_read_back() {
    World world(View::side);
    TerraceLink door = {}, read = {};
    door.to.x = 80;
    world.set_link(4, door);
    CHECK(!world.link(5, read) && world.link(4, read) && read.to.x == 80);
}

int main() {
    for (auto test : {bodies_are_made_read_and_removed, settings_have_types, moves_return_what_they_met,
                      queries_find_things_or_are_false, sensors_raise_all_their_events, grids_hold_shapes,
                      worlds_with_height, maps_and_snapshots, a_driven_body_follows_a_plan,
                      lines_surfaces_and_holding, slides_and_casts, a_link_is_read_back,
                      a_failure_is_thrown_or_kept}) {
        test();
        CHECK(!take_error());
    }
}
