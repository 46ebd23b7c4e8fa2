extends "../case.gd"
## TerraceSpace against the C header.

const CELL := Vector3i(16, 16, 16)


func _read(path: String) -> String:
	return FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://").path_join("../../" + path))


func test_every_constant_of_the_header_has_its_value() -> void:
	var pattern := RegEx.create_from_string("(?m)^#define TERRACE_(\\w+) +(.+)$")
	var constants := pattern.search_all(_read("include/terrace.h"))
	check(constants.size() > 100)
	for found in constants:
		var constant := found.get_string(1)
		var expression := Expression.new()
		expression.parse(found.get_string(2))
		if constant == "VERSION":
			same(TerraceSpace.version(), expression.execute())
		elif not constant.begins_with("VERSION_"):
			same([constant, ClassDB.class_has_integer_constant("TerraceSpace", constant)], [constant, true])
			same(ClassDB.class_get_integer_constant("TerraceSpace", constant), expression.execute())


func test_a_batch_lists_what_was_blocked_and_checks_before_it_moves() -> void:
	var space := TerraceSpace.new()
	var wall := space.solid_new(Vector3i(11, 0, 0), Vector3i(8, 8, 1))
	var ids := PackedInt64Array()
	for y: int in [50, 0]:
		ids.append(space.actor_new(Vector3i(0, y, 0), Vector3i(8, 8, 1)))
	var hits := space.move_many(ids, PackedVector2Array([Vector2(9, 0), Vector2(9, 1)]))
	same([hits["hit_x"], hits["body_x"]], [PackedInt32Array([1]), PackedInt64Array([wall])])
	same(hits["hit_y"], PackedInt32Array())
	expect_error("move 1 of the batch")
	same(space.move_many(ids, PackedVector3Array([Vector3.ONE, Vector3(NAN, 0, 0)])), {})
	same(space.positions(ids), PackedVector3Array([Vector3(9, 50, 0), Vector3(3, 1, 0)]))


func test_moves_dry_runs_and_contacts_report_as_the_header_does() -> void:
	var space := TerraceSpace.new()
	var size := Vector3i(8, 8, 1)
	var hero := space.actor_new(Vector3i.ZERO, size)
	var box := space.pushable_new(Vector3i(8, 0, 0), size)
	var ground := space.solid_new(Vector3i(0, 8, 0), Vector3i(64, 8, 1))
	space.set_int(hero, TerraceSpace.KEY_PUSH_STRENGTH, 1)
	space.watch_moves(true)
	same(space.try_push(hero, 3, 0)["pushed"], [{"body": box, "moved": Vector3i(3, 0, 0)}])
	var result := space.move(hero, 2.25, 5)
	same([result["moved"], result["flags"]], [Vector3i(2, 0, 0), TerraceSpace.BLOCKED_POS_Y])
	same(result["hit_y"], {"body": ground, "tag": 0, "dir": TerraceSpace.DIR_POS_Y})
	same([space.remainder(hero), space.take_moved()], [Vector3(0.25, 0, 0), PackedInt64Array([hero, box])])
	same(space.move_axis(hero, TerraceSpace.AXIS_Y, -1)["moved"], Vector3i(0, -1, 0))
	same([space.carrier(box), space.kind(box), space.blocker_in(Vector3i(9, 0, 0), size)], [ground, 2, box])
	same(space.first_free(hero, [Vector3i(0, 5, 0), Vector3i(-5, 0, 0)]), 1)
	same(space.first_at(Vector3i(3, 3, 0), TerraceSpace.FIND_ALL, -1)["body"], hero)
	check(not space.any_in(Vector3i(3, 3, 0), Vector3i.ONE, TerraceSpace.FIND_ALL, -1, hero))
	same(space.bounds(box), {"min": Vector3i(10, 0, 0), "size": size})


func test_columns_shapes_and_sight() -> void:
	var space := TerraceSpace.world_new(TerraceSpace.VIEW_TOP_DOWN)
	var grid := space.grid_new(Vector3i.ZERO, CELL, Vector3i(4, 4, 4))
	var ledge := space.shape_new([0, 0, 12, 16, 16, 4], TerraceSpace.ROLE_ONE_WAY, TerraceSpace.DIR_POS_Z, 9)
	var ramp := TerraceSpace.SPACE_RAMP + TerraceSpace.DIR_NEG_Y
	var column := PackedInt32Array([TerraceSpace.SPACE_SOLID, 0, ramp, TerraceSpace.SPACE_SHAPE + ledge])
	space.grid_set_column(grid, 1, 1, column)
	same(space.grid_column(grid, 1, 1), column)
	same(space.shape_get(ledge), {"role": TerraceSpace.ROLE_ONE_WAY, "face": TerraceSpace.DIR_POS_Z, "tag": 9})
	same(space.shape_boxes(ledge), PackedInt32Array([0, 0, 12, 16, 16, 4]))
	var bird := space.actor_new(Vector3i(16, 16, 20), Vector3i(8, 8, 8))
	same([space.floor_below(bird)["top"], space.floor_below(bird)["distance"]], [16, 4])
	same(space.move_many([bird], PackedVector3Array([Vector3(0, 0, -9)]))["body_z"], PackedInt64Array([grid]))
	same(space.screen_rect(Vector3i(0, 32, 0), Vector3i(8, 32, 32)), Rect2i(0, 0, 8, 64))
	check(not space.line_of_sight(Vector3i(0, 20, 4), Vector3i(60, 20, 4)))
	check(space.line_of_sight(Vector3i(0, 20, 20), Vector3i(60, 20, 20)))
	var sprites := PackedInt32Array([0, 32, 0, 8, 8, 32, 0, 0, 8, 40, 0, 0, 0, 8, 32, 16, 0, -16, 8, 48])
	same(space.sort_sprites(sprites)["order"], PackedInt32Array([1, 0]))
	same(TerraceSpace.band(3, true, 2, 1), 42)


func test_a_map_loads_from_godots_own_folders_with_its_tile_set() -> void:
	var files := {
		"maps/room.tmx":
		"""<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
		<tileset firstgid="1" source="../tiles.tsx"/>
		<layer name="Walls" width="2" height="1"><data encoding="csv">0,1</data></layer>
		<objectgroup name="Things"><object id="1" name="start" x="3" y="4"/></objectgroup></map>""",
		"tiles.tsx": '<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>',
	}
	var in_memory := TerraceSpace.file_set_new()
	DirAccess.make_dir_absolute("user://maps")
	for file: String in files:
		FileAccess.open("user://" + file, FileAccess.WRITE).store_string(files[file])
		TerraceSpace.file_set_add(in_memory, file, files[file].to_utf8_buffer())
	var space := TerraceSpace.new()
	for map: int in [space.map_load("user://maps/room.tmx"), space.map_load_from(in_memory, "maps/room.tmx")]:
		var grid := space.map_bodies(map)[0]
		same([space.grid_get(grid, Vector3i.ZERO), space.grid_get(grid, Vector3i(1, 0, 0))], [0, 1])
		same(space.map_objects(map)[0]["bounds"]["min"], Vector3i(3, 4, 0))
		same(space.map_object_text(map, 0, TerraceSpace.TEXT_NAME), "start")
	DirAccess.remove_absolute("user://tiles.tsx")
	expect_error('cannot read "user://tiles.tsx"')
	same(space.map_load("user://maps/room.tmx"), 0)
	DirAccess.remove_absolute("user://maps/room.tmx")


func test_misuse_is_an_error_and_changes_nothing() -> void:
	var space := TerraceSpace.new()
	var hero := space.actor_new(Vector3i.ZERO, Vector3i.ONE)
	var checksum := space.checksum()
	var calls := {
		"the id 12345": space.move.bind(12345, 1.0, 1.0),
		"dx: 1099511627776": space.move_exact.bind(hero, 1 << 40, 0),
		"side: 9": space.touching.bind(hero, 9),
		"key: -1": space.set_int.bind(hero, -1, 0),
		"kinds: 0": space.any_at.bind(Vector3i.ZERO, 0),
		"boxes: 1 numbers": space.shape_new.bind(PackedInt32Array([1]), 0, 0, 0),
		"amounts: it must be": space.move_many.bind(PackedInt64Array([hero]), "far"),
		"source: it is null": space.world_copy.bind(null),
		"source: its view": space.world_copy.bind(TerraceSpace.world_new(TerraceSpace.VIEW_LAYERED)),
		"files: it is null": space.map_load_from.bind(null, "map.tmx"),
		"snapshot": space.snapshot_restore.bind(PackedByteArray([1, 2, 3])),
	}
	for message: String in calls:
		expect_error(message)
		calls[message].call()
		check(message in TerraceSpace.last_error())
	same(TerraceSpace.last_status(), TerraceSpace.BAD_SNAPSHOT)
	check(space.world_copy(space))
	same(space.checksum(), checksum)
	space.world_free()
	check(not space.contains(hero))


func test_a_body_is_made_with_its_settings_and_its_host() -> void:
	var space := TerraceSpace.new()
	var box := {"min": Vector3i.ZERO, "size": Vector3i(8, 8, 1)}
	var settings := {TerraceSpace.KEY_LAYER: 2, TerraceSpace.KEY_BLOCKS: true, TerraceSpace.KEY_GRAVITY: 1.5}
	space.body_new(box.merged({"kind": TerraceSpace.KIND_SENSOR}), {TerraceSpace.KEY_MASK: 1})
	var hero := space.body_new(box, settings)
	var reach := space.body_new(box.merged({"kind": TerraceSpace.KIND_SENSOR, "host": hero}), {})
	same([space.take_events(), space.host(reach), space.get_int(hero, TerraceSpace.KEY_BLOCKS)], [[], hero, 1])
	same(space.get_float(hero, TerraceSpace.KEY_GRAVITY), 1.5)
	var grid := space.body_new(box.merged({"kind": TerraceSpace.KIND_GRID, "cell_count": Vector3i(2, 3, 1)}), {})
	same(space.bounds(grid)["size"], Vector3i(16, 24, 1))
	var checksum := space.checksum()
	var calls := {
		"CLIMB": space.body_new.bind(box, {TerraceSpace.KEY_CLIMB: 999}),
		"settings: climb": space.body_new.bind(box, {"climb": 1}),
		'has no "cell_count"': space.body_new.bind(box.merged({"cell_count": Vector3i.ONE}), {}),
		'"min" cannot be': space.body_new.bind({"min": Vector2.ONE}, {}),
		"kind: 6": space.body_new.bind(box.merged({"kind": TerraceSpace.KIND_MAP}), {}),
		"flags: 24": space.move_with.bind(hero, 1.0, 0.0, 0.0, 24),
		"flags: 4": space.path_goal.bind(grid, hero, 0, 0, 4),
	}
	for message: String in calls:
		expect_error(message)
		check(not calls[message].call())
	same(space.checksum(), checksum)
