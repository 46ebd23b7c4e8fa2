// Part of terrace.hpp: the functions that need no world. MIT OR Apache-2.0.

#ifndef TERRACE_GEOMETRY_HPP
#define TERRACE_GEOMETRY_HPP

#include "calls.hpp"
#include "types.hpp"

namespace terrace {

inline std::vector<Box3> polygon_boxes(const std::vector<TerracePoint> &points) {
    return detail::list_of<Box3>(terrace_polygon_boxes, points.data(), points.size());
}

inline std::vector<Box3> polyline_boxes(const std::vector<TerracePoint> &points) {
    return detail::list_of<Box3>(terrace_polyline_boxes, points.data(), points.size());
}

inline std::vector<Box3> ellipse_boxes(float x, float y, float width, float height) {
    return detail::list_of<Box3>(terrace_ellipse_boxes, x, y, width, height);
}

inline std::vector<Box3> ramp_boxes(View view, Vec3 cell, Dir rises, int32_t low, int32_t high) {
    return detail::list_of<Box3>(terrace_ramp_boxes, detail::code(view), &cell, detail::code(rises), low, high);
}

inline std::vector<TerraceCellBox> cut_into_cells(const std::vector<Box3> &boxes, Vec3 cell_size,
                                                  Dir one_way = Dir::none) {
    return detail::list_of<TerraceCellBox>(terrace_cut_into_cells, boxes.data(), boxes.size(), &cell_size,
                                           detail::code(one_way));
}

inline int32_t band(int32_t level, bool upright, uint32_t sub = 0, int32_t base = 0, int32_t least = INT32_MIN,
                    int32_t most = INT32_MAX) {
    return detail::value_of<int32_t>(terrace_band, level, upright, sub, base, least, most);
}

} // namespace terrace

#endif // TERRACE_GEOMETRY_HPP
