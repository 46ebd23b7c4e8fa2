// Terrace for C++11 and later. MIT OR Apache-2.0. docs/cpp.md is the guide.
//
// Each method calls one function of terrace.h, where it is described, and returns what that writes. terrace/error.hpp
// says how a method fails. An owner also converts to its C pointer, so the C functions take it as it is. One that
// could not be made, or was moved from, is null, and a call on it fails.

#ifndef TERRACE_HPP
#define TERRACE_HPP

#include "terrace.h"
#include "terrace/calls.hpp"
#include "terrace/error.hpp"
#include "terrace/geometry.hpp"
#include "terrace/maps.hpp"
#include "terrace/settings.hpp"
#include "terrace/types.hpp"

#include <memory>
#include <string>
#include <vector>

namespace terrace {

namespace detail {
struct Free {
    void operator()(TerraceWorld *world) const noexcept { terrace_world_free(world); }
    void operator()(TerraceFileSet *files) const noexcept { terrace_file_set_free(files); }
};
} // namespace detail

// Owns a set of named files in memory, which starts empty.
class FileSet {
public:
    FileSet() noexcept {
        TerraceFileSet *made = nullptr;
        if (terrace_file_set_new(&made) == TERRACE_OK) files.reset(made);
    }

    void add(const std::string &name, const void *bytes, size_t count) {
        check(terrace_file_set_add(files.get(), name.c_str(), static_cast<const uint8_t *>(bytes), count));
    }
    void add(const std::string &name, const std::string &contents) { add(name, contents.data(), contents.size()); }

    operator TerraceFileSet *() noexcept { return files.get(); }
    operator const TerraceFileSet *() const noexcept { return files.get(); }

private:
    std::unique_ptr<TerraceFileSet, detail::Free> files;
};

// Owns a world. It can be moved, and is copied only by `clone`.
class World {
public:
    // A null owner.
    World() noexcept = default;

    explicit World(View of_view) : world(detail::value_of<TerraceWorld *>(terrace_world_new, detail::code(of_view))) {}

    // These never throw. If they fail the owner is null, and terrace_last_error says why.
    static World create(uint32_t view) noexcept { return made_by(terrace_world_new, view); }
    static World from_snapshot(const uint8_t *bytes, size_t count) noexcept {
        return made_by(terrace_world_from_snapshot, bytes, count);
    }
    World clone() const noexcept { return made_by(terrace_world_clone, world.get()); }

    operator TerraceWorld *() noexcept { return world.get(); }
    operator const TerraceWorld *() const noexcept { return world.get(); }

    // The world as a whole.

    View view() const { return static_cast<View>(detail::value_of<uint32_t>(terrace_view, handle())); }
    Id ground() const { return detail::value_of<Id>(terrace_ground, handle()); }
    void copy_from(const World &source) { check(terrace_world_copy(handle(), source.handle())); }
    std::vector<uint8_t> save_snapshot() const { return detail::list_of<uint8_t>(terrace_snapshot_save, handle()); }
    void restore_snapshot(const uint8_t *bytes, size_t count) {
        check(terrace_snapshot_restore(handle(), bytes, count));
    }
    void restore_snapshot(const std::vector<uint8_t> &bytes) { restore_snapshot(bytes.data(), bytes.size()); }
    uint64_t checksum() const { return detail::value_of<uint64_t>(terrace_checksum, handle()); }

    // Bodies.

    Id add_actor(Box3 box) { return detail::value_of<Id>(terrace_actor_new, handle(), &box); }
    Id add_solid(Box3 box) { return detail::value_of<Id>(terrace_solid_new, handle(), &box); }
    Id add_pushable(Box3 box) { return detail::value_of<Id>(terrace_pushable_new, handle(), &box); }
    Id add_sensor(Box3 box) { return detail::value_of<Id>(terrace_sensor_new, handle(), &box); }
    Id add_body(const BodyDef &body) {
        return detail::value_of<Id>(terrace_body_new, handle(), &body.def, body.settings.data(), body.settings.size());
    }
    void remove(Id id) { check(terrace_remove(handle(), id)); }
    bool contains(Id id) const { return detail::truth_of(terrace_contains, handle(), id); }
    Kind kind(Id id) const { return static_cast<Kind>(detail::value_of<uint32_t>(terrace_kind, handle(), id)); }
    std::vector<Id> bodies() const { return detail::list_of<Id>(terrace_bodies, handle()); }
    Box3 bounds(Id id) const { return detail::value_of<Box3>(terrace_bounds, handle(), id); }
    Vec3 position(Id id) const { return detail::value_of<Vec3>(terrace_position, handle(), id); }
    std::vector<Vec3> positions(const std::vector<Id> &ids) const {
        std::vector<Vec3> corners(ids.size());
        check(terrace_positions(handle(), ids.data(), ids.size(), corners.data()));
        return corners;
    }
    void teleport(Id id, Vec3 to) { check(terrace_teleport(handle(), id, &to)); }
    // Keeps the body's z.
    void teleport(Id id, int32_t x, int32_t y) { teleport(id, {x, y, position(id).z}); }
    void force_resize(Id id, Box3 box) { check(terrace_force_resize(handle(), id, &box)); }
    // These two are false if there is no room.
    bool resize(Id id, Box3 box) { return detail::fits(terrace_resize(handle(), id, &box)); }
    bool unstick(Id id, int32_t radius) { return detail::fits(terrace_unstick(handle(), id, radius, nullptr)); }

    // Settings, as in set(hero, setting::climb, 1).

    template <class T> void set(Id id, Setting<T> setting, typename Setting<T>::Value value) {
        check(terrace_set_int(handle(), id, setting.key, static_cast<int64_t>(value)));
    }
    void set(Id id, Setting<float> setting, float value) { check(terrace_set_float(handle(), id, setting.key, value)); }
    template <class T> T get(Id id, Setting<T> setting) const {
        return static_cast<T>(detail::value_of<int64_t>(terrace_get_int, handle(), id, setting.key));
    }
    float get(Id id, Setting<float> setting) const {
        return detail::value_of<float>(terrace_get_float, handle(), id, setting.key);
    }

    // Moves.

    Move move(Id id, float dx, float dy, float dz = 0) {
        return detail::value_of<Move>(terrace_move, handle(), id, dx, dy, dz);
    }
    Move move_axis(Id id, Axis axis, float amount) {
        return detail::value_of<Move>(terrace_move_axis, handle(), id, detail::code(axis), amount);
    }
    Move move_exact(Id id, int32_t dx, int32_t dy, int32_t dz = 0) {
        return detail::value_of<Move>(terrace_move_exact, handle(), id, dx, dy, dz);
    }
    Move move_with(Id id, TerraceFloatVec by, const TerraceMoveOptions &options) {
        return detail::value_of<Move>(terrace_move_with, handle(), id, by.x, by.y, by.z, &options);
    }
    std::vector<Move> move_many(const std::vector<Id> &ids, const std::vector<TerraceFloatVec> &amounts) {
        std::vector<Move> results(ids.size());
        if (same_length("amounts", amounts.size(), ids.size())) {
            check(terrace_move_many(handle(), ids.data(), amounts.data(), ids.size(), results.data()));
        }
        return results;
    }
    Move try_move(Id id, float dx, float dy, float dz = 0, uint32_t mask = TERRACE_ALL_LAYERS) {
        return detail::value_of<Move>(terrace_try_move, handle(), id, dx, dy, dz, mask);
    }
    Push try_push(Id id, Vec3 by, uint32_t mask = TERRACE_ALL_LAYERS) {
        Push push{};
        push.pushed = detail::list_of<TerracePushed>(terrace_try_push, handle(), id, by.x, by.y, by.z, mask, &push);
        return push;
    }
    // `flags` are TERRACE_LINE_*.
    Move move_line(Id id, TerraceFloatVec by, uint32_t flags = 0) {
        return detail::value_of<Move>(terrace_move_line, handle(), id, by.x, by.y, by.z, flags);
    }
    Move move_line(Id id, float dx, float dy, uint32_t flags = 0) { return move_line(id, {dx, dy, 0}, flags); }
    std::vector<Move> move_line_many(const std::vector<Id> &ids, const std::vector<TerraceFloatVec> &amounts,
                                     uint32_t flags = 0) {
        std::vector<Move> results(ids.size());
        if (same_length("amounts", amounts.size(), ids.size())) {
            check(terrace_move_line_many(handle(), ids.data(), amounts.data(), ids.size(), flags, results.data()));
        }
        return results;
    }
    Move try_move_line(Id id, TerraceFloatVec by, uint32_t flags = 0, uint32_t mask = TERRACE_ALL_LAYERS) {
        return detail::value_of<Move>(terrace_try_move_line, handle(), id, by.x, by.y, by.z, flags, mask);
    }
    void step(float seconds) { check(terrace_step(handle(), seconds)); }
    bool is_at_rest(uint32_t mask = TERRACE_ALL_LAYERS) { return detail::truth_of(terrace_is_at_rest, handle(), mask); }
    TerraceFloatVec remainder(Id id) const {
        return detail::value_of<TerraceFloatVec>(terrace_remainder, handle(), id);
    }
    TerraceFloatVec lift_speed(Id id) const {
        return detail::value_of<TerraceFloatVec>(terrace_lift_speed, handle(), id);
    }
    void set_remainder(Id id, TerraceFloatVec to) { check(terrace_set_remainder(handle(), id, &to)); }
    void set_lift_speed(Id id, TerraceFloatVec to) { check(terrace_set_lift_speed(handle(), id, &to)); }
    void watch_moves(bool on) { check(terrace_watch_moves(handle(), on)); }
    std::vector<Id> take_moved() { return detail::list_of<Id>(terrace_take_moved, handle()); }

    // Moves of a character body.

    Slide move_and_slide(Id id, TerracePoint velocity, float seconds, bool was_on_floor,
                         const SlideOptions &options = {}) {
        Slide slide{};
        TerraceCollision met[6];
        check(terrace_move_and_slide(handle(), id, velocity.x, velocity.y, seconds, was_on_floor, &options, &slide, met,
                                     sizeof met / sizeof *met));
        slide.collisions.assign(met, met + slide.collision_count);
        return slide;
    }
    // `flags` are TERRACE_COLLIDE_*.
    Collision move_and_collide(Id id, TerracePoint by, uint32_t flags = 0) {
        return detail::value_of<TerraceCollision>(terrace_move_and_collide, handle(), id, by.x, by.y, flags);
    }
    Collision try_collide(Id id, TerracePoint from, TerracePoint by, uint32_t flags = 0) {
        return detail::value_of<TerraceCollision>(terrace_try_collide, handle(), id, from.x, from.y, by.x, by.y, flags);
    }
    FloorNormal snap_to_floor(Id id, const SlideOptions &options = {}) {
        return detail::value_of<FloorNormal>(terrace_snap_to_floor, handle(), id, &options);
    }
    std::vector<TerraceCastHit> cast(const Cast &moving, Filter filter = {}, const std::vector<Id> &except = {}) const {
        return cast(moving, TaggedFilter(filter.with_any_tag()), except);
    }
    std::vector<TerraceCastHit> cast(const Cast &moving, const TaggedFilter &filter,
                                     const std::vector<Id> &except = {}) const {
        return detail::list_of<TerraceCastHit>(terrace_cast, handle(), &moving, &filter, except.data(), except.size());
    }

    // Exceptions.

    void set_exception(Id id, Id other, bool on = true) { check(terrace_set_exception(handle(), id, other, on)); }
    std::vector<Id> exceptions(Id id) const { return detail::list_of<Id>(terrace_exceptions, handle(), id); }

    // Holding.

    void carry(Id by, Id body, Vec3 offset) { check(terrace_carry(handle(), by, body, &offset)); }
    // False if there is no room.
    bool put_down(Id by, Vec3 at) { return detail::fits(terrace_put_down(handle(), by, &at)); }
    Id carried(Id by) const { return detail::value_of<Id>(terrace_carried, handle(), by); }
    void grip(Id by, Id body) { check(terrace_grip(handle(), by, body)); }
    void release(Id by) { check(terrace_release(handle(), by)); }
    Id gripped(Id by) const { return detail::value_of<Id>(terrace_gripped, handle(), by); }
    Id holder(Id id) const { return detail::value_of<Id>(terrace_holder, handle(), id); }

    // Surfaces.

    void set_surface(uint32_t tag, TerraceFloatVec belt, float friction = 1) {
        const TerraceSurface given = {belt, friction, {}};
        check(terrace_set_surface(handle(), tag, &given));
    }
    TerraceSurface surface(uint32_t tag) const {
        return detail::value_of<TerraceSurface>(terrace_surface, handle(), tag);
    }
    Maybe<TerraceFooting> footing(Id id) const {
        return detail::value_of<Maybe<TerraceFooting>>(terrace_footing, handle(), id);
    }
    TerraceFloatVec normal(Id id, Dir side) const {
        return detail::value_of<TerraceFloatVec>(terrace_normal, handle(), id, detail::code(side));
    }

    // Queries.

    Id blocker_in(Box3 box, uint32_t mask = TERRACE_ALL_LAYERS) const {
        return detail::value_of<Id>(terrace_blocker_in, handle(), &box, mask);
    }
    bool any_in(Box3 box, Filter filter = {}) const {
        return detail::truth_of(terrace_any_in, handle(), &box, filter.kinds, filter.mask, filter.except);
    }
    Maybe<TerraceFound> first_in(Box3 box, Filter filter = {}) const {
        return detail::value_of<Maybe<TerraceFound>>(terrace_first_in, handle(), &box, filter.kinds, filter.mask,
                                                     filter.except);
    }
    std::vector<TerraceFound> all_in(Box3 box, Filter filter = {}) const {
        return detail::list_of<TerraceFound>(terrace_all_in, handle(), &box, filter.kinds, filter.mask, filter.except);
    }
    std::vector<TerraceFound> all_in(Box3 box, const TaggedFilter &filter) const {
        return detail::list_of<TerraceFound>(terrace_all_in_with, handle(), &box, &filter);
    }
    bool any_at(Vec3 point, Filter filter = {}) const {
        return detail::truth_of(terrace_any_at, handle(), &point, filter.kinds, filter.mask, filter.except);
    }
    Maybe<TerraceFound> first_at(Vec3 point, Filter filter = {}) const {
        return detail::value_of<Maybe<TerraceFound>>(terrace_first_at, handle(), &point, filter.kinds, filter.mask,
                                                     filter.except);
    }
    std::vector<TerraceFound> all_at(Vec3 point, Filter filter = {}) const {
        return detail::list_of<TerraceFound>(terrace_all_at, handle(), &point, filter.kinds, filter.mask,
                                             filter.except);
    }
    Maybe<TerraceFound> blocker_at(Id id, Vec3 offset, uint32_t mask = TERRACE_ALL_LAYERS) const {
        return detail::value_of<Maybe<TerraceFound>>(terrace_blocker_at, handle(), id, &offset, mask);
    }
    // -1 if none is free, or the call failed.
    int32_t first_free(Id id, const std::vector<Vec3> &offsets, uint32_t mask = TERRACE_ALL_LAYERS) const {
        int32_t index = -1;
        check(terrace_first_free(handle(), id, offsets.data(), offsets.size(), mask, &index));
        return index;
    }
    Maybe<TerraceFound> support(Id id, uint32_t mask = TERRACE_ALL_LAYERS) const {
        return detail::value_of<Maybe<TerraceFound>>(terrace_support, handle(), id, mask);
    }
    Maybe<TerraceFound> ceiling(Id id, uint32_t mask = TERRACE_ALL_LAYERS) const {
        return detail::value_of<Maybe<TerraceFound>>(terrace_ceiling, handle(), id, mask);
    }
    Maybe<TerraceFound> touching(Id id, Dir side, uint32_t mask = TERRACE_ALL_LAYERS) const {
        return detail::value_of<Maybe<TerraceFound>>(terrace_touching, handle(), id, detail::code(side), mask);
    }
    Hit wall(Id id, Dir side = Dir::none, uint32_t mask = TERRACE_ALL_LAYERS) {
        return detail::value_of<TerraceHit>(terrace_wall, handle(), id, detail::code(side), mask);
    }
    Id carrier(Id id) const { return detail::value_of<Id>(terrace_carrier, handle(), id); }
    Maybe<TerraceRayHit> ray(Vec3 from, Vec3 to, Filter filter = {}) const {
        return detail::value_of<Maybe<TerraceRayHit>>(terrace_ray, handle(), &from, &to, filter.kinds, filter.mask,
                                                      filter.except);
    }
    Maybe<TerraceRayHit> ray(Vec3 from, Vec3 to, const TaggedFilter &filter) const {
        Maybe<TerraceRayHit> hit{};
        check(terrace_ray_with(handle(), &from, &to, &filter, &hit, nullptr));
        return hit;
    }
    // The normal of what `ray` would hit, else zeros.
    TerraceFloatVec ray_normal(Vec3 from, Vec3 to, Filter filter = {}) const {
        const TerraceFilter whole = filter.with_any_tag();
        TerraceRayHit hit;
        return detail::value_of<TerraceFloatVec>(terrace_ray_with, handle(), &from, &to, &whole, &hit);
    }
    bool line_of_sight(Vec3 from, Vec3 to, Filter filter = {}) const {
        return detail::truth_of(terrace_line_of_sight, handle(), &from, &to, filter.kinds, filter.mask, filter.except);
    }

    // Sensors and events.

    void attach(Id sensor, Id to) { check(terrace_attach(handle(), sensor, to)); }
    Id host(Id sensor) const { return detail::value_of<Id>(terrace_host, handle(), sensor); }
    std::vector<TerraceFound> sensor_contents(Id sensor) const {
        return detail::list_of<TerraceFound>(terrace_sensor_contents, handle(), sensor);
    }
    std::vector<TerraceFound> sensors_holding(Id id) const {
        return detail::list_of<TerraceFound>(terrace_sensors_holding, handle(), id);
    }
    // All that are waiting.
    std::vector<TerraceEvent> take_events() {
        size_t count = detail::value_of<size_t>(terrace_take_events, handle(), nullptr, size_t{0});
        std::vector<TerraceEvent> events(count);
        if (count > 0) check(terrace_take_events(handle(), events.data(), events.size(), &count));
        return events;
    }
    bool take_overflow() { return detail::truth_of(terrace_take_overflow, handle()); }

    // Grids and shapes.

    Id add_grid(Vec3 origin, Vec3 size, Vec3 count) {
        return detail::value_of<Id>(terrace_grid_new, handle(), &origin, &size, &count);
    }
    // One layer of cells, as tall as a level.
    Id add_grid(int32_t x, int32_t y, int32_t cell_width, int32_t cell_height, int32_t columns, int32_t rows) {
        return add_grid({x, y}, {cell_width, cell_height, level_height()}, {columns, rows, 1});
    }
    Vec3 cell_size(Id grid) const { return detail::value_of<Vec3>(terrace_grid_cell_size, handle(), grid); }
    Vec3 cell_count(Id grid) const { return detail::value_of<Vec3>(terrace_grid_cell_count, handle(), grid); }
    ShapeId cell(Id grid, Vec3 at) const { return detail::value_of<ShapeId>(terrace_grid_get, handle(), grid, &at); }
    void set_cell(Id grid, Vec3 at, ShapeId number) { check(terrace_grid_set(handle(), grid, &at, number)); }
    void set_cells(Id grid, Box3 cells, const std::vector<ShapeId> &numbers) {
        check(terrace_grid_set_many(handle(), grid, &cells, numbers.data(), numbers.size()));
    }
    void fill_cells(Id grid, Box3 cells, ShapeId number) { check(terrace_grid_fill(handle(), grid, &cells, number)); }
    void resize_grid(Id grid, Box3 cells) { check(terrace_grid_resize(handle(), grid, &cells)); }
    void set_column(Id grid, int32_t x, int32_t y, const std::vector<uint32_t> &spaces) {
        check(terrace_grid_set_column(handle(), grid, x, y, spaces.data(), spaces.size()));
    }
    std::vector<uint32_t> column(Id grid, int32_t x, int32_t y) const {
        return detail::list_of<uint32_t>(terrace_grid_column, handle(), grid, x, y);
    }
    ShapeId add_shape(const std::vector<Box3> &boxes, Role role = Role::solid, uint32_t tag = 0, Dir face = Dir::none) {
        return detail::value_of<ShapeId>(terrace_shape_new, handle(), boxes.data(), boxes.size(), detail::code(role),
                                         detail::code(face), tag);
    }
    ShapeId add_full_shape(Role role, uint32_t tag = 0, Dir face = Dir::none) {
        return detail::value_of<ShapeId>(terrace_shape_new_full, handle(), detail::code(role), detail::code(face), tag);
    }
    ShapeId add_ramp_shape(Vec3 size, Dir rises, int32_t low, int32_t high, uint32_t tag = 0) {
        return detail::value_of<ShapeId>(terrace_shape_new_ramp, handle(), &size, detail::code(rises), low, high, tag);
    }
    TerraceShape shape(ShapeId number) const {
        return detail::value_of<TerraceShape>(terrace_shape_get, handle(), number);
    }
    std::vector<Box3> shape_boxes(ShapeId number) const {
        return detail::list_of<Box3>(terrace_shape_boxes, handle(), number);
    }

    // Levels.

    int32_t level_height() const { return detail::value_of<int32_t>(terrace_level_height, handle()); }
    void set_level_height(int32_t height) { check(terrace_set_level_height(handle(), height)); }
    int32_t level(Id id) const { return detail::value_of<int32_t>(terrace_level, handle(), id); }
    Id add_stairs(Box3 area, Dir up, int32_t lower, int32_t upper) {
        return detail::value_of<Id>(terrace_stairs_new, handle(), &area, detail::code(up), lower, upper);
    }
    // These two are false if there is no room.
    bool set_level(Id id, int32_t to) { return detail::fits(terrace_set_level(handle(), id, to)); }
    bool drop(Id id) { return detail::fits(terrace_drop(handle(), id, nullptr)); }

    // Drawing and picking.

    TerraceRect screen_rect(Box3 box) const {
        return detail::value_of<TerraceRect>(terrace_screen_rect, handle(), &box);
    }
    DrawOrder sort_sprites(const std::vector<TerraceSprite> &sprites) const {
        DrawOrder sorted{std::vector<uint32_t>(sprites.size()), {}};
        if (!check(list(sorted.cycles, terrace_sort_sprites, handle(), sprites.data(), sprites.size(),
            sorted.order.data()))) {
            sorted.order.clear();
        }
        return sorted;
    }
    std::vector<TerraceFound> occluders(Id id, Filter filter = {}, const TerraceRect *screen = nullptr) const {
        return detail::list_of<TerraceFound>(terrace_occluders, handle(), id, screen, filter.kinds, filter.mask,
                                             filter.except);
    }
    std::vector<TerraceDebugRect> debug_draw(TerraceRect screen, Filter filter = TERRACE_FIND_ALL) const {
        return detail::list_of<TerraceDebugRect>(terrace_debug_draw, handle(), &screen, filter.kinds, filter.mask,
                                                 filter.except);
    }
    std::vector<TerracePlace> pick(int32_t x, int32_t y, Filter filter = TERRACE_FIND_ALL) const {
        return detail::list_of<TerracePlace>(terrace_pick, handle(), x, y, filter.kinds, filter.mask, filter.except);
    }
    Maybe<TerraceFloor> floor_below(Id id, uint32_t mask = TERRACE_ALL_LAYERS) const {
        return detail::value_of<Maybe<TerraceFloor>>(terrace_floor_below, handle(), id, mask);
    }
    std::vector<TerraceShadow> shadow(Id id, uint32_t mask = TERRACE_ALL_LAYERS) const {
        return detail::list_of<TerraceShadow>(terrace_shadow, handle(), id, mask);
    }

    // Paths.

    Path find_path(Id grid, Id body, Vec3 goal, const TerracePathOptions &options = {}) {
        Path path;
        // Room for most paths, since one that does not fit is searched for again.
        path.points.reserve(256);
        check(list(path.points, terrace_path_find_with, handle(), grid, body, &goal, &options, &path.cost));
        return path;
    }
    Path find_path(Id grid, Id body, const PathGoal &goal, TerracePathOptions options = {}) {
        options.height_tolerance = goal.height_tolerance;
        return goal ? find_path(grid, body, goal.point, options) : Path();
    }
    PathGoal path_goal(Id grid, Id body, int32_t x, int32_t y, uint32_t flags = 0, int32_t on_level = 0) const {
        return detail::value_of<PathGoal>(terrace_path_goal, handle(), grid, body, x, y, flags, on_level);
    }
    // A call that fails is blocked.
    Progress follow_path(Id body, Path &path, float distance) {
        uint32_t progress = TERRACE_PROGRESS_BLOCKED;
        const std::vector<Vec3> &points = path.points;
        check(terrace_path_follow(handle(), body, points.data(), points.size(), &path.follower, distance, &progress));
        return static_cast<Progress>(progress);
    }
    SearchedPath search_path(Id grid, Id body, Vec3 goal, const TerraceSearchOptions &options = {}) {
        SearchedPath path;
        TerracePathResult result = {};
        path.points.reserve(256);
        check(list(path.points, terrace_path_search, handle(), grid, body, &goal, &options, &result));
        path.cost = result.cost;
        path.shortfall = static_cast<Shortfall>(result.shortfall);
        return path;
    }

    // Costs, ledges and links.

    void set_path_cost(uint32_t table, uint32_t tag, float cost) {
        check(terrace_path_cost_set(handle(), table, tag, cost));
    }
    float path_cost(uint32_t table, uint32_t tag) const {
        return detail::value_of<float>(terrace_path_cost_get, handle(), table, tag);
    }
    void set_ledge(uint32_t tag, Dir dir) { check(terrace_ledge_set(handle(), tag, static_cast<uint32_t>(dir))); }
    Dir ledge(uint32_t tag) const {
        return static_cast<Dir>(detail::value_of<uint32_t>(terrace_ledge_get, handle(), tag));
    }
    bool hop(Id body, Dir dir) {
        return detail::value_of<uint32_t>(terrace_hop, handle(), body, static_cast<uint32_t>(dir)) != 0;
    }
    void set_link(uint32_t key, const TerraceLink &link) { check(terrace_link_set(handle(), key, &link)); }
    void remove_link(uint32_t key) { check(terrace_link_set(handle(), key, nullptr)); }
    // Whether a link has the key. If so, `out` gets it.
    bool link(uint32_t key, TerraceLink &out) const { return detail::truth_of(terrace_link_get, handle(), key, &out); }
    // Whether a link takes the body from one point to the other. If so, `key` gets that of the cheapest.
    bool link_between(Id body, Vec3 from, Vec3 to, uint32_t &key) const {
        return detail::value_of<uint32_t>(terrace_link_between, handle(), body, &from, &to, &key) != 0;
    }

    // Hordes.

    bool find_field(uint32_t key, Id grid, Id body, Vec3 goal, uint32_t range = 0,
                    const TerraceSearchOptions &options = {}) {
        return detail::value_of<uint32_t>(terrace_field_find, handle(), key, grid, body, &goal, range, &options) != 0;
    }
    void remove_field(uint32_t key) { check(terrace_field_remove(handle(), key)); }
    TerraceFieldStep field_step(uint32_t key, Id body) {
        return detail::value_of<TerraceFieldStep>(terrace_field_step, handle(), key, body);
    }
    // All go the same distance. If the call fails, all are blocked.
    std::vector<Progress> steer(uint32_t key, const std::vector<Id> &bodies, float distance) {
        const std::vector<float> distances(bodies.size(), distance);
        std::vector<uint32_t> codes(bodies.size(), TERRACE_PROGRESS_BLOCKED);
        check(terrace_steer(handle(), key, bodies.data(), distances.data(), bodies.size(), codes.data()));
        std::vector<Progress> progress;
        progress.reserve(codes.size());
        for (uint32_t code : codes) progress.push_back(static_cast<Progress>(code));
        return progress;
    }

    // The character controller, and its plans.

    Drive drive(Id body, const TerraceInput &input, float seconds) {
        return detail::value_of<Drive>(terrace_drive, handle(), body, &input, seconds);
    }
    TerraceDriveState drive_state(Id body) const {
        return detail::value_of<TerraceDriveState>(terrace_drive_state, handle(), body);
    }
    void set_drive_state(Id body, const TerraceDriveState &state) {
        check(terrace_set_drive_state(handle(), body, &state));
    }
    // A budget that runs out is no failure: the plan says that it is unfinished.
    Plan plan(Id body, const Box3 &goal, float seconds, const TerracePlanOptions &options = {}) {
        Plan made;
        uint32_t arrives = 0;
        // Room for most plans, since one that does not fit is made again.
        made.steps.reserve(1024);
        TerraceStatus status = list(made.steps, terrace_plan_steps, handle(), body, &goal, seconds, &options, &arrives);
        made.is_unfinished = status == TERRACE_OVER_BUDGET;
        made.arrives = !made.is_unfinished && check(status) && arrives != 0;
        return made;
    }
    std::vector<TerraceInput> plan_inputs(Id body, const Box3 &goal, float seconds,
                                          const TerracePlanOptions &options = {}) {
        return detail::list_of<TerraceInput>(terrace_plan, handle(), body, &goal, seconds, &options);
    }
    // A call that fails is blocked.
    Progress follow_plan(Id body, Plan &followed, float seconds, Drive *tick = nullptr) {
        uint32_t progress = TERRACE_PROGRESS_BLOCKED;
        const std::vector<TerracePlanStep> &steps = followed.steps;
        check(terrace_plan_follow(handle(), body, steps.data(), steps.size(), &followed.next, seconds, tick, &progress));
        return static_cast<Progress>(progress);
    }
    std::vector<Box3> reachable(Id body, float seconds, const TerracePlanOptions &options = {}) {
        return detail::list_of<Box3>(terrace_reachable, handle(), body, seconds, &options);
    }

    // Maps. Empty rules are the default ones.

    Id load_map(const std::string &path, const std::string &rules = "") {
        return detail::value_of<Id>(terrace_map_load, handle(), path.c_str(), or_null(rules));
    }
    Id load_map_from(const FileSet &files, const std::string &name, const std::string &rules = "") {
        const TerraceFileSet *from = files;
        return detail::value_of<Id>(terrace_map_load_from, handle(), from, name.c_str(), or_null(rules));
    }
    std::vector<Id> map_bodies(Id map) const { return detail::list_of<Id>(terrace_map_bodies, handle(), map); }
    std::vector<MapObject> map_objects(Id map) const {
        std::vector<MapObject> objects;
        for (const TerraceMapObject &each : detail::list_of<TerraceMapObject>(terrace_map_objects, handle(), map)) {
            auto text = [&](uint32_t which) {
                return detail::text_of(terrace_map_object_text, handle(), map, objects.size(), which);
            };
            objects.emplace_back(each, text(TERRACE_TEXT_NAME), text(TERRACE_TEXT_CLASS), text(TERRACE_TEXT_LAYER));
        }
        return objects;
    }
    std::string map_object_id(Id map, size_t index) const {
        return detail::text_of(terrace_map_object_text, handle(), map, index, uint32_t{TERRACE_TEXT_ID});
    }
    std::string map_object_room(Id map, size_t index) const {
        return detail::text_of(terrace_map_object_text, handle(), map, index, uint32_t{TERRACE_TEXT_ROOM});
    }
    std::string map_property_text(Id map, size_t index, const std::string &name) const {
        return detail::text_of(terrace_map_property_text, handle(), map, index, name.c_str());
    }
    MapValue map_values(Id map, MapPart part, size_t index = 0) const {
        return detail::tree_of(terrace_map_values, terrace_map_values_text, handle(), map, detail::code(part), index);
    }
    std::string map_report(Id map) const { return detail::text_of(terrace_map_report, handle(), map); }
    std::string map_warnings(Id map) const { return detail::text_of(terrace_map_warnings, handle(), map); }

private:
    TerraceWorld *handle() noexcept { return world.get(); }
    const TerraceWorld *handle() const noexcept { return world.get(); }

    static const char *or_null(const std::string &text) noexcept { return text.empty() ? nullptr : text.c_str(); }

    // C takes one count for both of two arrays, and cannot tell if one is shorter.
    static bool same_length(const std::string &name, size_t length, size_t ids) {
        if (length == ids) return true;
        std::string counts = std::to_string(length) + ", but there are " + std::to_string(ids) + " ids";
        detail::report(Error(TERRACE_INVALID_ARGUMENT, name + ": there are " + counts, ""));
        return false;
    }

    template <class Function, class... Arguments>
    static World made_by(Function function, Arguments... arguments) noexcept {
        TerraceWorld *made = nullptr;
        World owner;
        if (function(arguments..., &made) == TERRACE_OK) owner.world.reset(made);
        return owner;
    }

    std::unique_ptr<TerraceWorld, detail::Free> world;
};

// The owner would free it a second time.
void terrace_world_free(World &) = delete;
void terrace_world_free(World &&) = delete;
void terrace_file_set_free(FileSet &) = delete;
void terrace_file_set_free(FileSet &&) = delete;

} // namespace terrace

#endif // TERRACE_HPP
