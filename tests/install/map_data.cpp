// The properties, warnings and rooms of maps, through the C++ wrapper.
#include "terrace.hpp"

#include <cstdio>
#include <cstdlib>

#define CHECK(condition) ((condition) ? (void)0 : (std::printf("line %d: %s\n", __LINE__, #condition), std::exit(1)))

int main() {
    using namespace terrace;
    FileSet files;
    files.add("a.world", R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "a.tmx", "x": 32}]})");
    files.add("a.tmx", R"(<map width="2" height="1" tilewidth="16" tileheight="16">
        <layer name="Walls"><data encoding="csv">1,0</data></layer>
        <layer name="Lava"><data encoding="csv">0,1</data></layer>
        <objectgroup><object id="7"><properties><property name="loot" type="class"><properties>
        <property name="gold" type="int" value="60"/></properties></property></properties></object></objectgroup></map>)");

    std::vector<MapRoom> all = rooms("a.world", files);
    CHECK(all.size() == 2 && all[1].name == "a.tmx" && all[1].bounds.min.x == 32 && all[1].neighbours.at(0) == 0);

    World world(View::side);
    Id map = world.load_map_from(files, "a.world");
    MapValue properties = world.map_values(map, MapPart::object_properties, 1);
    CHECK(properties["loot"]["gold"].integer == 60 && properties["no"]["such"].is_null());
    CHECK(world.map_property_text(map, 0, "loot.gold") == "60");
    CHECK(world.map_object_id(map, 0) == "7" && world.map_object_room(map, 0) == "a.tmx");
    CHECK(world.map_warnings(map).find("\"Lava\"") != std::string::npos);
    CHECK(world.map_report(map).find("\"Walls\"") != std::string::npos);
    return take_error() ? 1 : 0;
}
