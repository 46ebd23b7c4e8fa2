// The properties, report, warnings and rooms of maps.
#include "check.h"

static const char MAP[] =
    "<map width='2' height='1' tilewidth='16' tileheight='16'>"
    "<properties><property name='tint' type='color' value='#80102030'/></properties>"
    "<layer name='Walls'><data encoding='csv'>1,0</data></layer>"
    "<layer name='Lava'><data encoding='csv'>0,1</data></layer>"
    "<objectgroup name='Things'><object id='7' x='4' y='12'><polyline points='0,0 20,-8'/><properties>"
    "<property name='speed' type='float' value='1.5'/>"
    "<property name='loot' type='class'><properties><property name='gold' type='int' value='60'/></properties>"
    "</property></properties></object></objectgroup></map>";
static const char WORLD[] = "{\"maps\": [{\"fileName\": \"a.tmx\"}, {\"fileName\": \"a.tmx\", \"x\": 32}]}";

static TerraceFileSet *files;
static TerraceValue values[32];
static char text[1024];
static size_t count;

static TerraceId load(TerraceWorld *w) {
    TerraceId map;
    OK(terrace_map_load_from(w, files, "a.tmx", NULL, &map));
    return map;
}

static size_t read_part(TerraceWorld *w, TerraceId map, uint32_t part) {
    OK(terrace_map_values_text(w, map, part, 0, text, sizeof text, &count));
    OK(terrace_map_values(w, map, part, 0, values, 32, &count));
    return count;
}

static void properties_come_as_text(TerraceWorld *w) {
    TerraceId map = load(w);
    OK(terrace_map_property_text(w, map, 0, "speed", text, sizeof text, &count));
    CHECK(!strcmp(text, "1.5") && count == 4);
    OK(terrace_map_property_text(w, map, 0, "loot.gold", text, sizeof text, &count));
    CHECK(!strcmp(text, "60"));
    OK(terrace_map_object_text(w, map, 0, TERRACE_TEXT_ID, text, sizeof text, &count));
    CHECK(!strcmp(text, "7"));
    EQUAL(terrace_map_property_text(w, map, 0, "speed", text, 3, &count), TERRACE_SHORT_BUFFER);
    REFUSED(terrace_map_property_text(w, map, 0, "sped", text, 9, &count), TERRACE_INVALID_ARGUMENT, "speed");
    REFUSED(terrace_map_property_text(w, map, 1, "speed", text, 9, &count), TERRACE_INVALID_ARGUMENT, "index");
}

static void properties_come_as_a_tree(TerraceWorld *w) {
    TerraceId map = load(w);
    EQUAL(read_part(w, map, TERRACE_PART_OBJECT_PROPERTIES), 4);
    CHECK(values[0].kind == TERRACE_VALUE_CLASS && values[0].children == 2);
    CHECK(!strcmp(text + values[1].name, "loot") && values[1].children == 1);
    CHECK(!strcmp(text + values[2].name, "gold") && values[2].kind == TERRACE_VALUE_INT && values[2].integer == 60);
    CHECK(values[3].kind == TERRACE_VALUE_FLOAT && values[3].number == 1.5 && values[3].name_length == 5);
    EQUAL(read_part(w, map, TERRACE_PART_OBJECT_POINTS), 3);
    SAME(values[2].bounds.min, VEC(24, 4, 0));
    EQUAL(read_part(w, map, TERRACE_PART_PROPERTIES), 2);
    CHECK(values[1].kind == TERRACE_VALUE_COLOR && values[1].integer == 0x10203080);
    REFUSED(terrace_map_values(w, map, 7, 0, values, 32, &count), TERRACE_INVALID_ARGUMENT, "part");
}

static void a_load_has_a_report_and_warnings(TerraceWorld *w) {
    TerraceId map = load(w);
    OK(terrace_map_report(w, map, text, sizeof text, &count));
    CHECK(strstr(text, "solid, by the layer's name \"Walls\"\n"));
    OK(terrace_map_warnings(w, map, text, sizeof text, &count));
    CHECK(strstr(text, "{\"sensor\": [\"Lava\"]}\n"));
    EQUAL(read_part(w, map, TERRACE_PART_WARNINGS), 6);
    SAME(values[5].bounds, RECT(16, 0, 16, 16));
    OK(terrace_map_load_from(w, files, "a.tmx", "{\"sensor\": [\"Lava\"]}", &map));
    OK(terrace_map_warnings(w, map, text, sizeof text, &count));
    CHECK(!strcmp(text, "") && count == 1);
}

static void rules_give_surfaces_ledges_and_costs(TerraceWorld *w) {
    const char *rules = "{\"tag\": {\"Walls\": 7, \"Lava\": 8}, \"ledge\": {\"Walls\": \"south\"},"
                        " \"friction\": {\"Walls\": 0.5}, \"path_cost\": {\"Lava\": 3}}";
    TerraceId map;
    TerraceSurface surface;
    uint32_t side;
    float cost;
    OK(terrace_map_load_from(w, files, "a.tmx", rules, &map));
    OK(terrace_surface(w, 7, &surface));
    OK(terrace_ledge_get(w, 7, &side));
    OK(terrace_path_cost_get(w, 0, 8, &cost));
    CHECK(surface.friction == 0.5f && side == TERRACE_DIR_POS_Y && cost == 3.0f);
}

static void rooms_are_listed(TerraceWorld *w) {
    (void)w;
    OK(terrace_room_values_text(files, "a.world", text, sizeof text, &count));
    OK(terrace_room_values(files, "a.world", values, 32, &count));
    // The list, then for each room its class, five members and one neighbour.
    CHECK(count == 15 && values[0].children == 2 && !strcmp(text + values[2].text, "a.tmx"));
    SAME(values[11].bounds, RECT(32, 0, 32, 16));
    CHECK(values[7].integer == 1 && values[14].integer == 0);
    REFUSED(terrace_room_values(NULL, "nowhere.world", values, 32, &count), TERRACE_MISSING_FILE, "nowhere");
}

int main(void) {
    OK(terrace_file_set_new(&files));
    OK(terrace_file_set_add(files, "a.tmx", (const uint8_t *)MAP, strlen(MAP)));
    OK(terrace_file_set_add(files, "a.world", (const uint8_t *)WORLD, strlen(WORLD)));
    RUN(properties_come_as_text, SIDE);
    RUN(properties_come_as_a_tree, SIDE);
    RUN(a_load_has_a_report_and_warnings, SIDE);
    RUN(rules_give_surfaces_ledges_and_costs, SIDE);
    RUN(rooms_are_listed, SIDE);
    terrace_file_set_free(files);
    return 0;
}
