// What a world holds, through the header: settings, grids, shapes, maps and snapshots.

#include "check.h"

static void settings_are_read_back_by_key(TerraceWorld *w) {
    TerraceId actor = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    int64_t whole;
    float fraction;
    OK(terrace_get_int(w, actor, TERRACE_KEY_MASK, &whole));
    EQUAL(whole, TERRACE_ALL_LAYERS);
    OK(terrace_set_int(w, actor, TERRACE_KEY_USER_DATA, INT64_MIN));
    OK(terrace_get_int(w, actor, TERRACE_KEY_USER_DATA, &whole));
    EQUAL(whole, INT64_MIN);
    OK(terrace_set_float(w, actor, TERRACE_KEY_GRAVITY, 9.5f));
    OK(terrace_get_float(w, actor, TERRACE_KEY_GRAVITY, &fraction));
    CHECK(fraction == 9.5f);
    REFUSED(terrace_set_int(w, actor, TERRACE_KEY_WEIGHT, 2), TERRACE_WRONG_KIND, "WEIGHT");
    REFUSED(terrace_set_int(w, actor, TERRACE_KEY_CLIMB, TERRACE_MAX_ASSIST + 1), TERRACE_LIMIT, "CLIMB");
}

static void each_body_has_its_kind(TerraceWorld *w) {
    Maker *makers[] = {terrace_actor_new, terrace_solid_new, terrace_pushable_new, terrace_sensor_new};
    uint32_t kinds[] = {TERRACE_KIND_ACTOR,  TERRACE_KIND_SOLID, TERRACE_KIND_PUSHABLE,
                        TERRACE_KIND_SENSOR, TERRACE_KIND_GRID,  TERRACE_KIND_STAIRS};
    TerraceId made[6], listed[7];
    for (int i = 0; i < 4; i++) made[i] = add(w, makers[i], RECT(0, 0, 8, 8));
    OK(terrace_grid_new(w, VEC(0, 0, 0), VEC(8, 8, 8), VEC(1, 1, 1), &made[4]));
    OK(terrace_stairs_new(w, RECT(32, 0, 16, 16), TERRACE_DIR_POS_X, 0, 1, &made[5]));
    size_t count;
    uint32_t value;
    OK(terrace_bodies(w, listed, 7, &count));
    for (int i = 0; i < 6; i++) {
        // The ground comes first.
        EQUAL(listed[i + 1], made[i]);
        OK(terrace_kind(w, made[i], &value));
        EQUAL(value, kinds[i]);
    }
    OK(terrace_view(w, &value));
    EQUAL(value, TERRACE_VIEW_LAYERED);
}

static void a_resized_grid_keeps_its_cells_in_place(TerraceWorld *w) {
    TerraceId grid;
    TerraceVec size;
    uint16_t ledge, shape;
    OK(terrace_grid_new(w, VEC(100, 0, 0), VEC(8, 4, 0), VEC(3, 2, 0), &grid));
    OK(terrace_shape_new(w, RECT(0, 0, 8, 2), 1, TERRACE_ROLE_ONE_WAY, TERRACE_DIR_NONE, 9, &ledge));
    OK(terrace_grid_fill(w, grid, RECT(1, 1, 2, 1), ledge));
    OK(terrace_grid_resize(w, grid, RECT(-2, 0, 6, 2)));
    OK(terrace_grid_cell_count(w, grid, &size));
    SAME(size, VEC(6, 2, 1));
    OK(terrace_grid_cell_size(w, grid, &size));
    SAME(size, VEC(8, 4, 1));
    OK(terrace_grid_get(w, grid, VEC(3, 1, 0), &shape));
    EQUAL(shape, ledge);
    REFUSED(terrace_grid_set(w, grid, VEC(6, 0, 0), 1), TERRACE_INVALID_ARGUMENT, "cell");

    TerraceFound found;
    OK(terrace_first_at(w, VEC(116, 4, 0), TERRACE_FIND_ONE_WAYS, ALL, 0, &found));
    SAME(found, (&(TerraceFound){grid, {4, 1, 0}, 9, TERRACE_HAS_CELL, 0}));
    TerraceDebugRect drawn;
    size_t count;
    OK(terrace_debug_draw(w, &(TerraceRect){0, 0, 320, 180}, TERRACE_FIND_ALL, ALL, 0, &drawn, 1, &count));
    SAME(drawn.rect, (&(TerraceRect){108, 4, 16, 2}));
    CHECK(drawn.body == grid && drawn.kind == TERRACE_KIND_GRID && drawn.tag == 9 && drawn.color[3] > 0);
    CHECK(drawn.role == TERRACE_ROLE_ONE_WAY && drawn.closed_face == TERRACE_DIR_NEG_Y);
}

static int area(const TerraceBox *boxes, size_t count) {
    int sum = 0;
    while (count--) sum += boxes[count].size.x * boxes[count].size.y;
    return sum;
}

static void shapes_are_made_of_boxes(TerraceWorld *w) {
    TerraceBox boxes[8], slope[] = {*RECT(0, 1, 1, 1), *RECT(1, 0, 1, 2)};
    TerracePoint corners[] = {{0, 2}, {2, 0}, {2, 2}}, line[] = {{0, 5}, {7, 5}};
    size_t count;
    OK(terrace_polygon_boxes(corners, 3, boxes, 8, &count));
    CHECK(count == 2 && !memcmp(boxes, slope, sizeof slope));
    OK(terrace_ramp_boxes(TERRACE_VIEW_SIDE, VEC(2, 2, 1), TERRACE_DIR_POS_X, 0, 2, boxes, 8, &count));
    CHECK(count == 2 && !memcmp(boxes, slope, sizeof slope));
    OK(terrace_polyline_boxes(line, 2, boxes, 8, &count));
    EQUAL(area(boxes, count), 7);
    // A circle of radius 2 holds the centres of all its 16 pixels but the corners.
    OK(terrace_ellipse_boxes(10, 20, 4, 4, boxes, 8, &count));
    CHECK(area(boxes, count) == 12 && boxes[0].min.x == 10);

    uint16_t number;
    TerraceShape shape;
    for (uint32_t role = TERRACE_ROLE_SOLID; role <= TERRACE_ROLE_LADDER; role++) {
        uint32_t face = role == TERRACE_ROLE_ONE_WAY ? TERRACE_DIR_POS_X : TERRACE_DIR_NONE;
        OK(terrace_shape_new(w, slope, 2, role, face, 4, &number));
        OK(terrace_shape_get(w, number, &shape));
        SAME(shape, (&(TerraceShape){.role = role, .face = face, .tag = 4}));
    }
    OK(terrace_shape_boxes(w, number, boxes, 8, &count));
    EQUAL(area(boxes, count), 3);
    REFUSED(terrace_shape_new_full(w, TERRACE_ROLE_SOLID, 1, 0, &number), TERRACE_INVALID_ARGUMENT, "face");
}

static void add_file(TerraceFileSet *files, const char *name, const char *text) {
    OK(terrace_file_set_add(files, name, (const uint8_t *)text, strlen(text)));
}

static void a_map_loads_from_memory_once_it_has_its_files(TerraceWorld *w) {
    TerraceFileSet *files;
    TerraceId map, bodies[2];
    OK(terrace_file_set_new(&files));
    add_file(
        files, "maps/cave.tmx",
        "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='../rock.tsx'/>"
        "<layer name='Rock'><data encoding='csv'>0,0,1,1,1,1</data></layer><objectgroup name='Things'>"
        "<object name='caf\xC3\xA9' type='pushable' x='4' y='8' width='6' height='7'/></objectgroup></map>");
    const char *rules = "{\"solid\": [\"Rock\"]}";
    REFUSED(terrace_map_load_from(w, files, "maps/cave.tmx", rules, &map), TERRACE_MISSING_FILE,
            "cannot read \"rock.tsx\"");
    add_file(files, "rock.tsx", "<tileset name='rock' tilewidth='16' tileheight='16' tilecount='1'/>");
    REFUSED(terrace_map_load_from(w, files, "maps/cave.tmx", "{\"solid\": [\"Ice\"]}", &map), TERRACE_BAD_MAP,
            "Rock");
    OK(terrace_map_load_from(w, files, "maps/cave.tmx", rules, &map));
    terrace_file_set_free(files);

    size_t count;
    TerraceMapObject object;
    OK(terrace_map_bodies(w, map, bodies, 2, &count));
    OK(terrace_map_objects(w, map, &object, 1, &count));
    CHECK(object.body == bodies[1] && object.bounds.min.x == 4 && object.bounds.size.y == 7);
    EQUAL(move(w, object.body, 100, 0, 0).hit_x.body, bodies[0]);
    const char *names[] = {[TERRACE_TEXT_NAME] = "caf\xC3\xA9",
                           [TERRACE_TEXT_CLASS] = "pushable",
                           [TERRACE_TEXT_LAYER] = "Things"};
    for (uint32_t which = 0; which < 3; which++) {
        char text[9];
        OK(terrace_map_object_text(w, map, 0, which, text, sizeof text, &count));
        CHECK(!strcmp(text, names[which]) && count == strlen(text) + 1);
    }

    uint32_t kind;
    OK(terrace_kind(w, map, &kind));
    EQUAL(kind, TERRACE_KIND_MAP);
    OK(terrace_remove(w, map));
    OK(terrace_bodies(w, NULL, 0, &count));
    EQUAL(count, 0);
}

static void every_sort_of_copy_goes_on_as_the_original_does(TerraceWorld *w) {
    TerraceId actor = add(w, terrace_actor_new, RECT(0, 0, 8, 8));
    OK(terrace_remove(w, add(w, terrace_solid_new, RECT(0, 0, 8, 8))));
    move(w, actor, 0.5f, 0, 0);
    size_t size;
    uint8_t *bytes = save(w, &size);
    TerraceWorld *copies[4] = {new_world(TERRACE_VIEW_SIDE), new_world(TERRACE_VIEW_SIDE)};
    OK(terrace_world_copy(copies[0], w));
    OK(terrace_snapshot_restore(copies[1], bytes, size));
    OK(terrace_world_clone(w, &copies[2]));
    OK(terrace_world_from_snapshot(bytes, size, &copies[3]));

    uint64_t before = checksum(w);
    TerraceId next = add(w, terrace_solid_new, RECT(50, 0, 8, 8));
    move(w, actor, 0.25f, 0, 0);
    CHECK(checksum(w) != before);
    for (int i = 0; i < 4; i++) {
        EQUAL(add(copies[i], terrace_solid_new, RECT(50, 0, 8, 8)), next);
        EQUAL(move(copies[i], actor, 0.25f, 0, 0).moved.x, 1);
        EQUAL(checksum(copies[i]), checksum(w));
        terrace_world_free(copies[i]);
    }

    TerraceWorld *layered = new_world(TERRACE_VIEW_LAYERED);
    REFUSED(terrace_world_copy(layered, w), TERRACE_WRONG_KIND, "view");
    REFUSED(terrace_snapshot_restore(layered, bytes, size), TERRACE_BAD_SNAPSHOT, "view");
    EQUAL(terrace_snapshot_restore(w, bytes, size - 1), TERRACE_BAD_SNAPSHOT);
    terrace_world_free(layered);
    free(bytes);
}

int main(void) {
    RUN(settings_are_read_back_by_key, SIDE);
    RUN(each_body_has_its_kind, LAYERED);
    RUN(a_resized_grid_keeps_its_cells_in_place, SIDE);
    RUN(shapes_are_made_of_boxes, SIDE);
    RUN(a_map_loads_from_memory_once_it_has_its_files, SIDE);
    RUN(every_sort_of_copy_goes_on_as_the_original_does, SIDE);
    return 0;
}
