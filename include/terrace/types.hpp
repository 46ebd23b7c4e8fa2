// Part of terrace.hpp: the values that its methods take and return. MIT OR Apache-2.0.
//
// Each struct is, or derives from, the one of terrace.h, where its fields are described.

#ifndef TERRACE_TYPES_HPP
#define TERRACE_TYPES_HPP

#include "../terrace.h"

#include <string>
#include <utility>
#include <vector>

namespace terrace {

// 0 stands for none.
using Id = TerraceId;
using ShapeId = uint16_t;

enum class View : uint32_t {
    side = TERRACE_VIEW_SIDE,
    top_down = TERRACE_VIEW_TOP_DOWN,
    layered = TERRACE_VIEW_LAYERED,
};

enum class Axis : uint32_t { x = TERRACE_AXIS_X, y = TERRACE_AXIS_Y, z = TERRACE_AXIS_Z };

enum class Dir : uint32_t {
    none = TERRACE_DIR_NONE,
    pos_x = TERRACE_DIR_POS_X,
    neg_x = TERRACE_DIR_NEG_X,
    pos_y = TERRACE_DIR_POS_Y,
    neg_y = TERRACE_DIR_NEG_Y,
    pos_z = TERRACE_DIR_POS_Z,
    neg_z = TERRACE_DIR_NEG_Z,
};

enum class Kind : uint32_t {
    actor = TERRACE_KIND_ACTOR,
    solid = TERRACE_KIND_SOLID,
    pushable = TERRACE_KIND_PUSHABLE,
    sensor = TERRACE_KIND_SENSOR,
    grid = TERRACE_KIND_GRID,
    stairs = TERRACE_KIND_STAIRS,
    map = TERRACE_KIND_MAP,
};

enum class Role : uint32_t {
    solid = TERRACE_ROLE_SOLID,
    one_way = TERRACE_ROLE_ONE_WAY,
    sensor = TERRACE_ROLE_SENSOR,
    ladder = TERRACE_ROLE_LADDER,
};

enum class Progress : uint32_t {
    moving = TERRACE_PROGRESS_MOVING,
    arrived = TERRACE_PROGRESS_ARRIVED,
    blocked = TERRACE_PROGRESS_BLOCKED,
    at_link = TERRACE_PROGRESS_AT_LINK,
    hopped = TERRACE_PROGRESS_HOPPED,
};

// Why a body cannot get to its goal.
enum class Shortfall : uint32_t {
    none = TERRACE_SHORTFALL_NONE,
    taken = TERRACE_SHORTFALL_TAKEN,
    too_wide = TERRACE_SHORTFALL_TOO_WIDE,
    cut_off = TERRACE_SHORTFALL_CUT_OFF,
};

// {x, y} or {x, y, z}.
struct Vec3 : TerraceVec {
    constexpr Vec3() noexcept : TerraceVec{0, 0, 0} {}
    constexpr Vec3(int32_t at_x, int32_t at_y, int32_t at_z = 0) noexcept : TerraceVec{at_x, at_y, at_z} {}
    constexpr Vec3(const TerraceVec &vec) noexcept : TerraceVec(vec) {}

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) noexcept { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) noexcept { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr bool operator==(Vec3 a, Vec3 b) noexcept { return a.x == b.x && a.y == b.y && a.z == b.z; }
    friend constexpr bool operator!=(Vec3 a, Vec3 b) noexcept { return !(a == b); }
};

// {x, y, width, height}, which is one pixel tall at z = 0, or {corner, size}.
struct Box3 : TerraceBox {
    constexpr Box3() noexcept : TerraceBox{{0, 0, 0}, {0, 0, 0}} {}
    constexpr Box3(int32_t x, int32_t y, int32_t width, int32_t height) noexcept
        : TerraceBox{{x, y, 0}, {width, height, 1}} {}
    constexpr Box3(Vec3 corner, Vec3 extent) noexcept : TerraceBox{corner, extent} {}
    constexpr Box3(const TerraceBox &box) noexcept : TerraceBox(box) {}

    friend constexpr bool operator==(Box3 a, Box3 b) noexcept { return Vec3(a.min) == b.min && Vec3(a.size) == b.size; }
    friend constexpr bool operator!=(Box3 a, Box3 b) noexcept { return !(a == b); }
};

static_assert(sizeof(Vec3) == sizeof(TerraceVec) && sizeof(Box3) == sizeof(TerraceBox), "C is given arrays of them");

// What Filter::with_tag gives. `all_in`, `ray` and `cast` take it.
struct TaggedFilter : TerraceFilter {
    explicit constexpr TaggedFilter(const TerraceFilter &filter) noexcept : TerraceFilter(filter) {}
};

// What a query looks for. `kinds` are TERRACE_FIND_*, and `except` is a body to leave out.
struct Filter {
    constexpr Filter(uint32_t of_kinds = TERRACE_FIND_BLOCKERS, uint32_t on_layers = TERRACE_ALL_LAYERS,
                     Id but = 0) noexcept
        : kinds(of_kinds), mask(on_layers), except(but) {}

    constexpr TaggedFilter with_tag(uint32_t tag) const noexcept {
        return TaggedFilter(TerraceFilter{kinds, mask, except, TERRACE_FILTER_TAG, tag, {}});
    }
    constexpr TerraceFilter with_any_tag() const noexcept { return {kinds, mask, except, 0, 0, {}}; }

    uint32_t kinds, mask;
    Id except;
};

// The one thing that a query found. It is false, and all 0, if there was none.
template <class Thing> struct Maybe : Thing {
    explicit operator bool() const noexcept { return this->body != 0; }
};

// What stops a body. The edge of space is a hit with no body.
struct Hit : TerraceHit {
    Hit(const TerraceHit &hit = {}) noexcept : TerraceHit(hit) {}
    explicit operator bool() const noexcept { return dir != TERRACE_DIR_NONE; }
};

struct Move : TerraceMove {
    Hit hit(Axis axis) const noexcept { return axis == Axis::x ? hit_x : axis == Axis::y ? hit_y : hit_z; }
    bool is_blocked() const noexcept { return (flags & TERRACE_BLOCKED) != 0; }
    bool is_blocked(Dir going) const noexcept {
        // The flags come in the order of the directions, which count from 1.
        return (flags & TERRACE_BLOCKED & (1u << static_cast<uint32_t>(going) >> 1)) != 0;
    }
};

// A dry run, with the bodies that it would push or carry.
struct Push : Move {
    std::vector<TerracePushed> pushed;
};

// It starts with the defaults.
struct SlideOptions : TerraceSlideOptions {
    SlideOptions() noexcept : TerraceSlideOptions() { terrace_slide_defaults(this); }
};

// A surface that a move met. It is false, and all 0, if there was none.
struct Collision : TerraceCollision {
    Collision(const TerraceCollision &collision = {}) noexcept : TerraceCollision(collision) {}
    explicit operator bool() const noexcept { return hit.dir != TERRACE_DIR_NONE; }
};

struct Slide : TerraceSlide {
    bool is_on_floor() const noexcept { return (flags & TERRACE_IS_ON_FLOOR) != 0; }
    bool is_on_wall() const noexcept { return (flags & TERRACE_IS_ON_WALL) != 0; }
    bool is_on_ceiling() const noexcept { return (flags & TERRACE_IS_ON_CEILING) != 0; }

    std::vector<Collision> collisions;
};

// It is false, and zero, if there is no floor.
struct FloorNormal : TerracePoint {
    explicit operator bool() const noexcept { return x != 0 || y != 0; }
};

// {x, y, width, height, dx, dy}, at z = 0. With no size it is a ray.
struct Cast : TerraceCast {
    constexpr Cast(double left, double top, double wide, double high, double by_x, double by_y) noexcept
        : TerraceCast{left, top, wide, high, by_x, by_y, 0, 0, {}} {}
};

// Where a click leads. It is false if there is no place to stand.
struct PathGoal : TerracePathGoal {
    // With a constructor, {x, y} can only be taken for a Vec3.
    PathGoal() noexcept : TerracePathGoal() {}
    explicit operator bool() const noexcept { return found != 0; }
};

// A path, and how far along it a body is. It is false if there is no way.
struct Path {
    explicit operator bool() const noexcept { return !points.empty(); }

    std::vector<Vec3> points;
    double cost = 0;
    TerraceFollower follower = {};
};

// A path, and why it does not get to the goal if it does not.
struct SearchedPath : Path {
    bool is_partial() const noexcept { return !points.empty() && shortfall != Shortfall::none; }

    Shortfall shortfall = Shortfall::none;
};

// What happened in a tick of the controller.
struct Drive : TerraceDrive {
    // Whether any of these TERRACE_DRIVE_* is set.
    bool has(uint32_t wanted) const noexcept { return (flags & wanted) != 0; }
};

// A plan, and how far along it a body is. It is false if there is no way, or none yet.
struct Plan {
    explicit operator bool() const noexcept { return !steps.empty(); }

    std::vector<TerracePlanStep> steps;
    // It ends in the goal, and not only near it.
    bool arrives = false;
    // The budget ran out. The next call goes on with the search.
    bool is_unfinished = false;
    uint32_t next = 0;
};

struct MapObject : TerraceMapObject {
    MapObject() : TerraceMapObject() {}
    MapObject(const TerraceMapObject &object, std::string its_name, std::string its_class, std::string its_layer)
        : TerraceMapObject(object), name(std::move(its_name)), class_name(std::move(its_class)),
          layer(std::move(its_layer)) {}

    std::string name, class_name, layer;
};

struct DrawOrder {
    // The index of each sprite, in the order to draw them.
    std::vector<uint32_t> order;
    std::vector<TerraceCycle> cycles;
};

// The key of a setting whose values are Ts. They are in the namespace `setting`.
template <class T> struct Setting {
    using Value = T;
    uint32_t key;
};

namespace detail {
template <class T> TerraceSettingValue setting_value(Setting<T> setting, T value) noexcept {
    return {static_cast<int64_t>(value), 0, setting.key};
}

inline TerraceSettingValue setting_value(Setting<float> setting, float value) noexcept {
    return {0, value, setting.key};
}
} // namespace detail

// A body to make with its settings and its host, so that no event is raised in between.
class BodyDef {
public:
    static BodyDef actor(Box3 box) { return {Kind::actor, box}; }
    static BodyDef solid(Box3 box) { return {Kind::solid, box}; }
    static BodyDef pushable(Box3 box) { return {Kind::pushable, box}; }
    static BodyDef sensor(Box3 box) { return {Kind::sensor, box}; }

    static BodyDef stairs(Box3 area, Dir up, int32_t lower, int32_t upper) {
        BodyDef made(Kind::stairs, area);
        made.def.up = static_cast<uint32_t>(up);
        made.def.lower = lower;
        made.def.upper = upper;
        return made;
    }

    static BodyDef grid(Vec3 origin, Vec3 cell_size, Vec3 cell_count) {
        BodyDef made(Kind::grid, {origin, cell_size});
        made.def.cell_count = cell_count;
        return made;
    }

    template <class T> BodyDef with(Setting<T> setting, typename Setting<T>::Value value) const {
        BodyDef made = *this;
        made.settings.push_back(detail::setting_value(setting, value));
        return made;
    }

    BodyDef attached_to(Id host) const {
        BodyDef made = *this;
        made.def.host = host;
        return made;
    }

private:
    friend class World;

    BodyDef(Kind kind, Box3 bounds) {
        def.kind = static_cast<uint32_t>(kind);
        def.bounds = bounds;
    }

    TerraceBodyDef def = {};
    std::vector<TerraceSettingValue> settings;
};

} // namespace terrace

#endif // TERRACE_TYPES_HPP
