// Part of terrace.hpp: the typed values that a map holds, and the rooms of a world. MIT OR Apache-2.0.

#ifndef TERRACE_MAPS_HPP
#define TERRACE_MAPS_HPP

#include "calls.hpp"

#include <string>
#include <vector>

namespace terrace {

enum class MapPart : uint32_t {
    properties = TERRACE_PART_PROPERTIES,
    object_properties = TERRACE_PART_OBJECT_PROPERTIES,
    object_points = TERRACE_PART_OBJECT_POINTS,
    layers = TERRACE_PART_LAYERS,
    tiles = TERRACE_PART_TILES,
    report = TERRACE_PART_REPORT,
    warnings = TERRACE_PART_WARNINGS,
};

// A TerraceValue with its texts and its children.
struct MapValue {
    uint32_t kind = TERRACE_VALUE_NULL;
    std::string name, text;
    int64_t integer = 0;
    double number = 0;
    TerraceBox bounds = {};
    std::vector<MapValue> children;

    // The member of a class. One that is not there is null, so look-ups can be chained.
    const MapValue &operator[](const std::string &member) const {
        static const MapValue none;
        for (const MapValue &child : children) {
            if (child.name == member) return child;
        }
        return none;
    }
    bool is_null() const noexcept { return kind == TERRACE_VALUE_NULL; }
};

struct MapRoom {
    // `name` is what the rule "map" takes.
    std::string name, id;
    TerraceBox bounds = {};
    int32_t depth = 0;
    // Places in the list of rooms.
    std::vector<size_t> neighbours;
};

namespace detail {
inline MapValue branch(const std::vector<TerraceValue> &values, const std::string &block, size_t &next) {
    MapValue made;
    if (next >= values.size()) return made;
    const TerraceValue &value = values[next++];
    // The two calls read a file each, which may have changed between them.
    auto text = [&](size_t start, size_t length) { return start < block.size() ? block.substr(start, length) : ""; };
    made.kind = value.kind;
    made.name = text(value.name, value.name_length);
    made.text = text(value.text, value.text_length);
    made.integer = value.integer;
    made.number = value.number;
    made.bounds = value.bounds;
    for (uint32_t child = 0; child < value.children; child++) made.children.push_back(branch(values, block, next));
    return made;
}

template <class Values, class Text, class... Arguments>
MapValue tree_of(Values values_function, Text text_function, Arguments... arguments) {
    std::vector<TerraceValue> values = list_of<TerraceValue>(values_function, arguments...);
    size_t next = 0;
    return values.empty() ? MapValue() : branch(values, text_of(text_function, arguments...), next);
}
} // namespace detail

// The rooms of a Tiled world or an LDtk project, from a FileSet or else from disk.
inline std::vector<MapRoom> rooms(const std::string &path, const TerraceFileSet *files = nullptr) {
    std::vector<MapRoom> all;
    MapValue tree = detail::tree_of(terrace_room_values, terrace_room_values_text, files, path.c_str());
    for (const MapValue &value : tree.children) {
        MapRoom room;
        room.name = value["name"].text;
        room.id = value["id"].text;
        room.bounds = value["bounds"].bounds;
        room.depth = static_cast<int32_t>(value["depth"].integer);
        for (const MapValue &next : value["neighbours"].children) {
            room.neighbours.push_back(static_cast<size_t>(next.integer));
        }
        all.push_back(room);
    }
    return all;
}

} // namespace terrace

#endif // TERRACE_MAPS_HPP
