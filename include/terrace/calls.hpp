// Part of terrace.hpp: the few forms that the C functions have, each turned into a value. MIT OR Apache-2.0.

#ifndef TERRACE_CALLS_HPP
#define TERRACE_CALLS_HPP

#include "error.hpp"

#include <string>
#include <vector>

namespace terrace {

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

namespace detail {
// What a function writes to its last argument.
template <class T, class Function, class... Arguments> T value_of(Function function, Arguments... arguments) {
    T value{};
    check(function(arguments..., &value));
    return value;
}

template <class Function, class... Arguments> bool truth_of(Function function, Arguments... arguments) {
    return value_of<uint32_t>(function, arguments...) != 0;
}

template <class T, class Function, class... Arguments>
std::vector<T> list_of(Function function, Arguments... arguments) {
    std::vector<T> items;
    check(list(items, function, arguments...));
    return items;
}

template <class Function, class... Arguments> std::string text_of(Function function, Arguments... arguments) {
    std::vector<char> text = list_of<char>(function, arguments...);
    return text.empty() ? std::string() : std::string(text.data(), text.size() - 1);
}

// For a game, a body that does not fit is an answer and no failure.
inline bool fits(TerraceStatus status) { return status != TERRACE_NO_ROOM && check(status); }

template <class Enum> constexpr uint32_t code(Enum value) noexcept { return static_cast<uint32_t>(value); }
} // namespace detail

} // namespace terrace

#endif // TERRACE_CALLS_HPP
