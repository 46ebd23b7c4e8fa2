// Terrace for C++11 and later: owners for what terrace.h allocates. MIT OR Apache-2.0.
//
// An owner converts to its C pointer, so the functions of terrace.h are the whole API, with their statuses.
// Terrace throws no exceptions. An owner that could not be made, or was moved from, is null: terrace_last_error
// says why it was not made, and a call that is given it fails.

#ifndef TERRACE_HPP
#define TERRACE_HPP

#include "terrace.h"

#include <memory>
#include <vector>

namespace terrace {

namespace detail {
struct Free {
    void operator()(TerraceWorld *world) const noexcept { terrace_world_free(world); }
    void operator()(TerraceFileSet *files) const noexcept { terrace_file_set_free(files); }
};
} // namespace detail

// Owns a world. It can be moved, and is copied only by `clone`.
class World {
public:
    // A null owner.
    World() noexcept = default;

    // An empty world. `view` is a TERRACE_VIEW_*.
    static World create(uint32_t view) noexcept { return made_by(terrace_world_new, view); }

    static World from_snapshot(const uint8_t *bytes, size_t count) noexcept {
        return made_by(terrace_world_from_snapshot, bytes, count);
    }

    World clone() const noexcept { return made_by(terrace_world_clone, world.get()); }

    operator TerraceWorld *() noexcept { return world.get(); }
    operator const TerraceWorld *() const noexcept { return world.get(); }

private:
    template <class Function, class... Arguments>
    static World made_by(Function function, Arguments... arguments) noexcept {
        TerraceWorld *made = nullptr;
        World owner;
        if (function(arguments..., &made) == TERRACE_OK) owner.world.reset(made);
        return owner;
    }

    std::unique_ptr<TerraceWorld, detail::Free> world;
};

// Owns a set of named files in memory, which starts empty.
class FileSet {
public:
    FileSet() noexcept {
        TerraceFileSet *made = nullptr;
        if (terrace_file_set_new(&made) == TERRACE_OK) files.reset(made);
    }

    operator TerraceFileSet *() noexcept { return files.get(); }
    operator const TerraceFileSet *() const noexcept { return files.get(); }

private:
    std::unique_ptr<TerraceFileSet, detail::Free> files;
};

// The owner would free it a second time.
void terrace_world_free(World &) = delete;
void terrace_world_free(World &&) = delete;
void terrace_file_set_free(FileSet &) = delete;
void terrace_file_set_free(FileSet &&) = delete;

// Calls a function that ends in (items, capacity, count), and grows `items` to fit. It is left empty on failure.
//
//     terrace::list(bytes, terrace_snapshot_save, world);
//
// A vector that is used again keeps its room. terrace_take_events gives only what fits: call until none come.
template <class Item, class Allocator, class Function, class... Arguments>
TerraceStatus list(std::vector<Item, Allocator> &items, Function function, Arguments &&...arguments) {
    // With no room at all, the call would only count.
    items.resize(items.capacity() > 0 ? items.capacity() : 16);
    size_t count = 0;
    TerraceStatus status = function(arguments..., items.data(), items.size(), &count);
    if (status == TERRACE_SHORT_BUFFER) {
        items.resize(count);
        status = function(arguments..., items.data(), items.size(), &count);
    }
    items.resize(status == TERRACE_OK ? count : 0);
    return status;
}

} // namespace terrace

#endif // TERRACE_HPP
