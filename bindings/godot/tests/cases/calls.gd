extends "../case.gd"
## Calls the counterpart of each function of the C header, in a scene small enough to work the answers out by eye.
##
## A grid of 4 by 2 cells of 16 px has its lower row full. The hero is 8 px square and stands on that at (8, 8), with a
## wall on its right, a lid on top and a sensor round it. A layered world has a climber on level 1.

const ZERO := Vector3i.ZERO
const ONE := Vector3i.ONE
const HERO_AT := Vector3i(8, 8, 0)
const WALL_AT := Vector3i(16, 8, 0)
const FREE := Vector3i(100, 0, 0)
const SIZE := Vector3i(8, 8, 1)
const CELL := Vector3i(16, 16, 1)
const LEFT := Vector3i(0, 8, 0)
const TICK := 1.0 / 60.0
const MAP := """<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
<layer name="Walls" width="1" height="1"><data encoding="csv">1</data></layer>
<objectgroup name="Things"><object id="1" name="start" x="3" y="4">
<properties><property name="life" type="int" value="60"/></properties></object></objectgroup></map>"""
const WORLD := """{"maps": [{"fileName": "a.tmx", "x": 32, "y": 0, "width": 16, "height": 16}]}"""

var s: TerraceSpace
var layered: TerraceSpace
var grid: int
var hero: int
var wall: int
var lid: int
var zone: int
var climber: int


func test_every_function_of_the_header_gives_its_answer_in_godot() -> void:
	var calls := {}
	for part: Callable in [
		_worlds, _bodies, _moves, _queries, _grids, _drawing, _maps_and_paths, _map_values, _controller,
		_lines_and_surfaces, _holding, _top_down, _slides,
	]:
		calls.merge(part.call())
	var header := ProjectSettings.globalize_path("res://").path_join("../../include/terrace.h")
	var pattern := RegEx.create_from_string("(?m)^\\w[\\w *]*\\bterrace_(\\w+)\\(")
	var functions := pattern.search_all(FileAccess.get_file_as_string(header))
	same(functions.size(), calls.size())
	for found in functions:
		var function := found.get_string(1)
		_build()
		same([function, calls[function].call() if calls.has(function) else "no row"], [function, true])


func _build() -> void:
	s = TerraceSpace.new()
	grid = s.grid_new(ZERO, CELL, Vector3i(4, 2, 1))
	s.grid_fill(grid, Vector3i(0, 1, 0), Vector3i(4, 1, 1), TerraceSpace.SHAPE_FULL)
	hero = s.actor_new(HERO_AT, SIZE)
	wall = s.solid_new(WALL_AT, SIZE)
	lid = s.solid_new(Vector3i(8, 0, 0), SIZE)
	zone = s.sensor_new(HERO_AT, SIZE)
	layered = TerraceSpace.world_new(TerraceSpace.VIEW_LAYERED)
	climber = layered.actor_new(Vector3i(0, 0, 16), SIZE)


func _is(id: int, kind: int) -> bool:
	return s.kind(id) == kind and s.bounds(id) == {"min": FREE, "size": SIZE}


func _found(id: int) -> Dictionary:
	return {"body": id, "tag": 0}


func _files() -> TerraceFileSet:
	var files := TerraceSpace.file_set_new()
	TerraceSpace.file_set_add(files, "a.tmx", MAP.to_utf8_buffer())
	TerraceSpace.file_set_add(files, "a.world", WORLD.to_utf8_buffer())
	return files


func _map() -> int:
	return s.map_load_from(_files(), "a.tmx")


func _misses(files: TerraceFileSet) -> bool:
	expect_error("a.tmx")
	return s.map_load_from(files, "a.tmx") == 0 and TerraceSpace.last_status() == TerraceSpace.MISSING_FILE


## For a row whose first call returns nothing.
func _after(action: Callable, answer: Callable) -> bool:
	action.call()
	return answer.call()


func _flood() -> bool:
	for turn in TerraceSpace.MAX_EVENTS:
		s.teleport(hero, HERO_AT if turn % 2 == 1 else FREE)
	return true


func _tower(spaces: PackedInt32Array) -> int:
	s = TerraceSpace.world_new(TerraceSpace.VIEW_TOP_DOWN)
	var id := s.grid_new(ZERO, 16 * ONE, 4 * ONE)
	return id if s.grid_set_column(id, 0, 0, spaces) else 0


func _sprite(z: int) -> PackedInt32Array:
	return [0, 0, z, 8, 8, 8, 0, 0, 8, 8]


func _freed(files: TerraceFileSet) -> TerraceFileSet:
	TerraceSpace.file_set_free(files)
	return files


func _written(map: String) -> String:
	FileAccess.open("user://calls.tmx", FileAccess.WRITE).store_string(map)
	return "user://calls.tmx"


func _field() -> int:
	layered.drop(climber)
	return layered.grid_new(ZERO, 16 * ONE, Vector3i(4, 4, 1))


func _worlds() -> Dictionary:
	return {
		"version": func() -> bool: return TerraceSpace.version() >= 1000,
		"last_error": func() -> bool: return not s.resize(hero, HERO_AT, CELL) and "room" in TerraceSpace.last_error(),
		"world_new": func() -> bool: return layered.view() == TerraceSpace.VIEW_LAYERED,
		"world_free": func() -> bool: return _after(s.world_free, s.contains.bind(hero)) == false,
		"world_clone": func() -> bool: return s.world_clone().position(hero) == HERO_AT,
		"world_copy": func() -> bool: return s.world_copy(TerraceSpace.new()) and s.bodies().is_empty(),
		"world_from_snapshot": func() -> bool:
			return TerraceSpace.world_from_snapshot(s.snapshot_save()).position(wall) == WALL_AT,
		"view": func() -> bool: return s.view() == TerraceSpace.VIEW_SIDE,
		"ground": func() -> bool: return s.ground() == 0 and layered.ground() == layered.bodies()[0],
		"snapshot_save": func() -> bool:
			return s.snapshot_save() == s.world_clone().snapshot_save() and s.snapshot_save().size() > 0,
		"snapshot_restore": func() -> bool:
			return s.snapshot_restore(TerraceSpace.new().snapshot_save()) and not s.contains(hero),
		"checksum": func() -> bool:
			return s.checksum() == s.world_clone().checksum() and s.checksum() != layered.checksum(),
		"level_height": func() -> bool: return layered.level_height() == 16,
		"set_level_height": func() -> bool:
			return s.world_copy(TerraceSpace.new()) and s.set_level_height(9) and s.level_height() == 9,
		"level": func() -> bool: return layered.level(climber) == 1,
		"set_level": func() -> bool: return layered.set_level(climber, 3) and layered.position(climber).z == 48,
		"drop": func() -> bool: return layered.drop(climber) and layered.level(climber) == 0,
		"stairs_new": func() -> bool:
			return layered.level(layered.stairs_new(FREE, CELL, TerraceSpace.DIR_NEG_Y, 2, 3)) == 2,
	}


func _bodies() -> Dictionary:
	return {
		"actor_new": func() -> bool: return _is(s.actor_new(FREE, SIZE), TerraceSpace.KIND_ACTOR),
		"solid_new": func() -> bool: return _is(s.solid_new(FREE, SIZE), TerraceSpace.KIND_SOLID),
		"pushable_new": func() -> bool: return _is(s.pushable_new(FREE, SIZE), TerraceSpace.KIND_PUSHABLE),
		"sensor_new": func() -> bool: return _is(s.sensor_new(FREE, SIZE), TerraceSpace.KIND_SENSOR),
		"body_new": func() -> bool:
			return _is(s.body_new({"kind": 2, "min": FREE, "size": SIZE}, {}), TerraceSpace.KIND_PUSHABLE),
		"remove": func() -> bool: return s.remove(wall) and not s.contains(wall),
		"contains": func() -> bool: return s.contains(hero) and not s.contains(12345),
		"kind": func() -> bool: return s.kind(grid) == TerraceSpace.KIND_GRID,
		"bodies": func() -> bool: return s.bodies() == PackedInt64Array([grid, hero, wall, lid, zone]),
		"bounds": func() -> bool: return s.bounds(grid) == {"min": ZERO, "size": Vector3i(64, 32, 1)},
		"position": func() -> bool: return s.position(wall) == WALL_AT,
		"positions": func() -> bool: return s.positions([wall, hero]) == PackedVector3Array([WALL_AT, HERO_AT]),
		"teleport": func() -> bool: return s.teleport(hero, FREE) and s.position(hero) == FREE,
		"resize": func() -> bool: return s.resize(hero, HERO_AT, ONE) and s.bounds(hero)["size"] == ONE,
		"force_resize": func() -> bool: return s.force_resize(hero, HERO_AT, CELL) and s.bounds(hero)["size"] == CELL,
		"unstick": func() -> bool:
			return s.teleport(hero, Vector3i(9, 8, 0)) and s.unstick(hero, 4) and s.position(hero) == HERO_AT,
		"set_int": func() -> bool: return s.set_int(wall, TerraceSpace.KEY_TAG, 7) and s.first_at(WALL_AT)["tag"] == 7,
		"get_int": func() -> bool: return s.get_int(hero, TerraceSpace.KEY_MASK) == TerraceSpace.ALL_LAYERS,
		"set_float": func() -> bool: return s.set_float(hero, TerraceSpace.KEY_VELOCITY_X, -1.5) and not s.is_at_rest(),
		"get_float": func() -> bool: return s.get_float(hero, TerraceSpace.KEY_MAX_FALL) == 1e9,
		"attach": func() -> bool:
			return s.attach(zone, lid) and s.teleport(lid, ZERO) and s.position(zone) == Vector3i(0, 8, 0),
		"host": func() -> bool: return s.host(zone) == 0 and s.attach(zone, lid) and s.host(zone) == lid,
		"sensor_contents": func() -> bool: return s.sensor_contents(zone) == [_found(hero)],
		"sensors_holding": func() -> bool: return s.sensors_holding(hero) == [_found(zone)],
		"take_events": func() -> bool: return s.take_events() == [{"kind": 1, "body": hero, "sensor": zone, "tag": 0}],
		"take_overflow": func() -> bool: return not s.take_overflow() and _flood() and s.take_overflow(),
	}


func _moves() -> Dictionary:
	return {
		"move": func() -> bool: return s.move(hero, -2.0, 1.0)["moved"] == Vector3i(-2, 0, 0),
		"move_axis": func() -> bool: return s.move_axis(hero, TerraceSpace.AXIS_Y, -3.0)["hit_y"]["body"] == lid,
		"move_exact": func() -> bool: return s.move_exact(hero, -3, 0)["moved"] == Vector3i(-3, 0, 0),
		"move_with": func() -> bool:
			return s.move_with(hero, 0.1, 0.0, 0.0, TerraceSpace.MOVE_PRESS)["hit_x"]["body"] == wall,
		"move_many": func() -> bool:
			return s.move_many([hero], PackedVector2Array([Vector2(1, 0)]))["body_x"][0] == wall,
		"try_move": func() -> bool: return s.try_move(hero, -2.0, 0.0)["moved"].x == -2 and s.position(hero) == HERO_AT,
		"try_push": func() -> bool:
			return s.try_push(wall, -2, 0)["pushed"] == [{"body": hero, "moved": Vector3i(-2, 0, 0)}],
		"watch_moves": func() -> bool:
			return _after(s.watch_moves.bind(true), s.teleport.bind(lid, FREE)) and s.take_moved()[0] == lid,
		"take_moved": func() -> bool: return s.teleport(lid, FREE) and s.take_moved().is_empty(),
		"remainder": func() -> bool:
			return s.move(hero, -0.25, 0.0)["flags"] == 0 and s.remainder(hero) == Vector3(-0.25, 0, 0),
		"step": func() -> bool:
			return s.set_int(hero, TerraceSpace.KEY_VELOCITY_X, -8) and s.step(0.5) and s.position(hero).x == 4,
		"is_at_rest": func() -> bool:
			return s.is_at_rest() and s.set_int(lid, TerraceSpace.KEY_VELOCITY_Y, -1) and not s.is_at_rest(),
		"lift_speed": func() -> bool:
			return s.move_with(wall, -1, 0, 0, 4, Vector3.LEFT)["flags"] == 0 and s.lift_speed(hero).x == -1,
	}


func _queries() -> Dictionary:
	return {
		"blocker_in": func() -> bool: return s.blocker_in(HERO_AT, Vector3i(9, 8, 1)) == wall,
		"any_in": func() -> bool: return s.any_in(WALL_AT, SIZE) and not s.any_in(HERO_AT, SIZE),
		"first_in": func() -> bool: return s.first_in(HERO_AT, SIZE, TerraceSpace.FIND_ALL) == _found(hero),
		"all_in": func() -> bool: return s.all_in(HERO_AT, SIZE, TerraceSpace.FIND_ALL) == [_found(hero), _found(zone)],
		"any_at": func() -> bool: return s.any_at(WALL_AT) and not s.any_at(WALL_AT, TerraceSpace.FIND_ALL, 2),
		"first_at": func() -> bool: return s.first_at(HERO_AT, TerraceSpace.FIND_ALL, 1, hero) == _found(zone),
		"all_at": func() -> bool:
			return s.all_at(Vector3i(20, 20, 0)) == [{"body": grid, "tag": 0, "cell": Vector3i(1, 1, 0)}],
		"blocker_at": func() -> bool: return s.blocker_at(hero, Vector3i(1, 0, 0)) == _found(wall),
		"first_free": func() -> bool: return s.first_free(hero, [Vector3i(1, 0, 0), Vector3i(-1, 0, 0)]) == 1,
		"support": func() -> bool: return s.support(hero)["cell"] == Vector3i(0, 1, 0),
		"touching": func() -> bool: return s.touching(hero, TerraceSpace.DIR_POS_X) == _found(wall),
		"wall": func() -> bool: return s.wall(hero)["body"] == wall and s.wall(hero, TerraceSpace.DIR_NEG_X).is_empty(),
		"ceiling": func() -> bool: return s.ceiling(hero) == _found(lid),
		"carrier": func() -> bool: return s.carrier(hero) == grid,
		"ray": func() -> bool: return s.ray(HERO_AT, Vector3i(40, 8, 0))["point"] == WALL_AT,
		"line_of_sight": func() -> bool:
			return s.line_of_sight(HERO_AT, Vector3i(0, 8, 0)) and not s.line_of_sight(HERO_AT, FREE),
	}


func _grids() -> Dictionary:
	return {
		"grid_new": func() -> bool:
			return s.bounds(s.grid_new(FREE, SIZE, Vector3i(2, 3, 1)))["size"] == Vector3i(16, 24, 1),
		"grid_cell_size": func() -> bool: return s.grid_cell_size(grid) == CELL,
		"grid_cell_count": func() -> bool: return s.grid_cell_count(grid) == Vector3i(4, 2, 1),
		"grid_get": func() -> bool: return s.grid_get(grid, ZERO) == 0 and s.grid_get(grid, Vector3i(3, 1, 0)) == 1,
		"grid_set": func() -> bool: return s.grid_set(grid, ZERO, 1) and s.any_at(ZERO),
		"grid_set_many": func() -> bool:
			return s.grid_set_many(grid, ZERO, Vector3i(1, 2, 1), [1, 0]) and s.support(hero).is_empty(),
		"grid_fill": func() -> bool:
			return s.grid_fill(grid, ZERO, Vector3i(4, 2, 1), 0) and s.support(hero).is_empty(),
		"grid_resize": func() -> bool:
			return s.grid_resize(grid, Vector3i(1, 1, 0), ONE) and s.position(grid) == Vector3i(16, 16, 0),
		"grid_set_column": func() -> bool:
			return _tower([0, 1]) != 0 and s.any_at(Vector3i(0, 0, 16)) and not s.any_at(ZERO),
		"grid_column": func() -> bool:
			return [_tower([1, 0, 2])].all(func(id: int) -> bool: return Array(s.grid_column(id, 0, 0)) == [1, 0, 2]),
		"shape_new": func() -> bool:
			return s.grid_set(grid, ZERO, s.shape_new([0, 0, 0, 1, 1, 1], 0, 0, 5)) and s.first_at(ZERO)["tag"] == 5,
		"shape_new_full": func() -> bool:
			return s.shape_new_full(TerraceSpace.ROLE_SOLID, 0, 0) == TerraceSpace.SHAPE_FULL,
		"shape_new_ramp": func() -> bool:
			return s.shape_get(s.shape_new_ramp(CELL, TerraceSpace.DIR_POS_X, 0, 16, 6))["tag"] == 6,
		"shape_get": func() -> bool: return s.shape_get(s.shape_new_full(1, 4, 3)) == {"role": 1, "face": 4, "tag": 3},
		"shape_boxes": func() -> bool:
			return Array(s.shape_boxes(s.shape_new([1, 2, 0, 3, 4, 1], 0, 0, 0))) == [1, 2, 0, 3, 4, 1],
		"ramp_boxes": func() -> bool: return Array(TerraceSpace.ramp_boxes(0, CELL, 1, 4, 4)) == [0, 12, 0, 16, 4, 1],
		"polygon_boxes": func() -> bool:
			return Array(TerraceSpace.polygon_boxes(corners(Rect2(1, 2, 3, 4)))) == [1, 2, 0, 3, 4, 1],
		"polyline_boxes": func() -> bool: return TerraceSpace.polyline_boxes([Vector2(0, 5), Vector2(9, 5)])[4] == 1,
		"ellipse_boxes": func() -> bool: return Array(TerraceSpace.ellipse_boxes(3, 4, 2, 2)) == [3, 4, 0, 2, 2, 1],
		"cut_into_cells": func() -> bool:
			return TerraceSpace.cut_into_cells([12, 0, 0, 8, 8, 1], CELL)[1]["bounds"]["size"].x == 4,
	}


func _drawing() -> Dictionary:
	return {
		"band": func() -> bool: return TerraceSpace.band(0, true, 3) == TerraceSpace.band(0, true) + 3,
		"screen_rect": func() -> bool: return s.screen_rect(WALL_AT, SIZE) == Rect2i(16, 8, 8, 8),
		"sort_sprites": func() -> bool: return Array(layered.sort_sprites(_sprite(16) + _sprite(0))["order"]) == [1, 0],
		"occluders": func() -> bool:
			return [layered.solid_new(Vector3i(0, 0, 32), SIZE)] == [layered.occluders(climber, Rect2i())[0]["body"]],
		"pick": func() -> bool: return layered.pick(1, 1)[0]["body"] == climber,
		"floor_below": func() -> bool: return layered.floor_below(climber)["distance"] == 16,
		"shadow": func() -> bool: return layered.shadow(climber)[0]["screen"] == Rect2i(0, 0, 8, 8),
		"debug_draw": func() -> bool:
			return s.debug_draw(Rect2i(0, 0, 64, 64), TerraceSpace.FIND_ACTORS)[0]["rect"] == Rect2i(8, 8, 8, 8),
	}


func _maps_and_paths() -> Dictionary:
	return {
		"file_set_new": func() -> bool: return _misses(TerraceSpace.file_set_new()),
		"file_set_add": func() -> bool: return _map() != 0,
		"file_set_free": func() -> bool: return _misses(_freed(_files())),
		"last_missing_file": func() -> bool:
			return _misses(TerraceSpace.file_set_new()) and TerraceSpace.last_missing_file() == "a.tmx",
		"map_load": func() -> bool: return s.bounds(s.map_load(_written(MAP)))["size"] == CELL,
		"map_load_from": func() -> bool: return s.kind(_map()) == TerraceSpace.KIND_MAP,
		"map_bodies": func() -> bool: return s.kind(s.map_bodies(_map())[0]) == TerraceSpace.KIND_GRID,
		"map_objects": func() -> bool: return s.map_objects(_map())[0]["name"] == "start",
		"map_object_text": func() -> bool: return s.map_object_text(_map(), 0, TerraceSpace.TEXT_LAYER) == "Things",
		"path_find": func() -> bool:
			return layered.path_find(_field(), climber, Vector3i(32, 0, 0))[-1] == Vector3i(32, 0, 0),
		"path_find_with": func() -> bool:
			return layered.path_find_with(_field(), climber, Vector3i(32, 16, 0), false)["cost"] == 48,
		"path_goal": func() -> bool: return layered.path_goal(_field(), climber, 33, 1)["point"] == Vector3i(36, 4, 0),
		"path_follow": func() -> bool:
			return s.path_follow(hero, [HERO_AT, Vector3i(0, 8, 0)], 0, 0.0, 3.0)["progress"] == 0,
	}


## C hands over a tree's text in a second call. Godot has it within the values.
func _map_values() -> Dictionary:
	return {
		"map_property_text": func() -> bool: return s.map_property_text(_map(), 0, "life") == "60",
		"map_warnings": func() -> bool: return s.map_warnings(_map()) == "",
		"map_report": func() -> bool: return "Walls" in s.map_report(_map()),
		"map_values": func() -> bool: return s.map_values(_map(), TerraceSpace.PART_OBJECT_PROPERTIES) == {"life": 60},
		"map_values_text": func() -> bool: return s.map_values(_map(), TerraceSpace.PART_LAYERS)[0]["name"] == "Walls",
		"room_values": func() -> bool: return TerraceSpace.room_values(_files(), "a.world")[0]["bounds"]["min"].x == 32,
		"room_values_text": func() -> bool: return "a" in TerraceSpace.room_values(_files(), "a.world")[0]["name"],
	}


func _controller() -> Dictionary:
	return {
		"drive": func() -> bool: return s.drive(hero, Vector2.LEFT, 0, 0.05)["moved"].x < 0,
		"drive_state": func() -> bool:
			return s.drive(hero, Vector2.ZERO, 0, TICK)["floor"] == grid and s.drive_state(hero)["flags"] == 1,
		"set_drive_state": func() -> bool:
			return s.set_drive_state(hero, {"coyote_left": 0.5}) and s.drive_state(hero)["coyote_left"] == 0.5,
		"plan": func() -> bool: return s.plan(hero, LEFT, ONE, TICK, {})[0].x < 0,
		"plan_steps": func() -> bool: return s.plan_steps(hero, LEFT, ONE, TICK, {})["positions"][-1].x <= 0,
		"plan_follow": func() -> bool:
			return s.plan_follow(hero, [Vector3.ZERO], [HERO_AT], 0, TICK)["progress"] == TerraceSpace.PROGRESS_ARRIVED,
		"reachable": func() -> bool: return s.reachable(hero, TICK, {"avoid": [9]}).size() > 0,
	}


func _lines_and_surfaces() -> Dictionary:
	var all := TerraceSpace.FIND_ALL
	return {
		"move_line": func() -> bool: return s.move_line(hero, -4.0, 0.0)["moved"] == Vector3i(-4, 0, 0),
		"move_line_many": func() -> bool:
			return s.move_line_many([hero], PackedVector2Array([Vector2(3, 0)]))["body_x"][0] == wall,
		"try_move_line": func() -> bool:
			return s.try_move_line(hero, -4.0, 4.0, 0.0, true)["moved"].x == -4 and s.position(hero) == HERO_AT,
		"set_remainder": func() -> bool:
			return s.set_remainder(hero, Vector3(-0.4, 0, 0)) and s.move(hero, -0.2, 0.0)["moved"].x == -1,
		"set_lift_speed": func() -> bool: return s.set_lift_speed(hero, Vector3.UP) and s.lift_speed(hero).y == 1,
		"normal": func() -> bool: return s.normal(hero, TerraceSpace.DIR_POS_X) == Vector3.LEFT,
		"footing": func() -> bool: return s.footing(hero)["body"] == grid,
		"set_surface": func() -> bool:
			return s.set_surface(0, Vector3(-4, 0, 0)) and s.step(1.0) and s.position(hero).x == 4,
		"surface": func() -> bool: return s.surface(9) == {"belt": Vector3.ZERO, "friction": 1.0},
		# Every query takes a tag here, so C's two calls with a filter need no methods of their own.
		"all_in_with": func() -> bool:
			return s.set_int(wall, TerraceSpace.KEY_TAG, 7) and s.all_in(ZERO, 32 * ONE, all, 1, 0, 7).size() == 1,
		"ray_with": func() -> bool:
			var end := Vector3i(40, 8, 0)
			return s.ray(HERO_AT, end, all, 1, 0, 7).is_empty() and s.ray_normal(HERO_AT, end) == Vector3.LEFT,
	}


func _holding() -> Dictionary:
	var box := func() -> int: return s.pushable_new(LEFT, SIZE)
	return {
		"carry": func() -> bool: return s.carry(hero, box.call(), FREE) and s.any_in(LEFT, SIZE) == false,
		"carried": func() -> bool: return s.carry(hero, box.call(), FREE) and s.carried(hero) == s.bodies()[-1],
		"put_down": func() -> bool:
			return s.carry(hero, box.call(), ONE) and s.put_down(hero, FREE) and s.any_in(FREE, SIZE),
		"set_exception": func() -> bool: return s.set_exception(hero, wall, true) and s.move(hero, 4, 0)["flags"] == 0,
		"exceptions": func() -> bool: return s.set_exception(hero, wall, true) and Array(s.exceptions(wall)) == [hero],
		"grip": func() -> bool: return s.grip(hero, box.call()),
		"gripped": func() -> bool: return s.grip(hero, box.call()) and s.gripped(hero) == s.bodies()[-1],
		"release": func() -> bool: return s.grip(hero, box.call()) and s.release(hero) and s.gripped(hero) == 0,
		"holder": func() -> bool: return s.grip(hero, box.call()) and s.holder(s.bodies()[-1]) == hero,
	}


func _top_down() -> Dictionary:
	var goal := Vector3i(32, 0, 0)
	var flood := func() -> bool: return layered.field_find(3, _field(), climber, goal, 0, {})
	var door := {"from": ZERO, "to": FREE}
	return {
		"path_search": func() -> bool:
			layered.solid_new(goal, SIZE)
			var found := layered.path_search(_field(), climber, goal, {"flags": TerraceSpace.PATH_NEAREST})
			return found["shortfall"] == TerraceSpace.SHORTFALL_TAKEN and found["points"].size() > 1,
		"path_cost_set": func() -> bool: return s.path_cost_set(0, 5, 4.0) and s.path_cost_get(2, 5) == 4.0,
		"path_cost_get": func() -> bool: return s.path_cost_get(0, 5) == 1.0,
		"ledge_set": func() -> bool: return layered.ledge_set(5, TerraceSpace.DIR_POS_Y) and layered.ledge_get(5) == 3,
		"ledge_get": func() -> bool: return s.ledge_get(5) == TerraceSpace.DIR_NONE,
		"hop": func() -> bool:
			layered.set_int(layered.solid_new(Vector3i(8, 0, 16), SIZE), TerraceSpace.KEY_TAG, 5)
			layered.ledge_set(5, TerraceSpace.DIR_POS_X)
			return layered.hop(climber, TerraceSpace.DIR_POS_X) and layered.level(climber) == 0,
		"link_set": func() -> bool:
			return s.link_set(4, door) and s.link_set(4, {}) and s.link_between(hero, ZERO, FREE) == -1,
		"link_get": func() -> bool:
			return s.link_set(4, door) and s.link_get(4)["to"] == FREE and s.link_get(5).is_empty(),
		"link_between": func() -> bool: return s.link_set(4, door) and s.link_between(hero, ZERO, FREE) == 4,
		"field_find": flood,
		"field_remove": func() -> bool: return flood.call() and layered.field_remove(3) and not layered.field_remove(3),
		"field_step": func() -> bool: return flood.call() and layered.field_step(3, climber)["distance"] == 32,
		"steer": func() -> bool:
			return flood.call() and layered.steer(3, [climber], [5.0])[0] == 0 and layered.position(climber).x == 5,
	}


## In Godot these are the nodes' own: TerraceCharacter moves by a TerraceSlider, and the cast nodes call _cast.
func _slides() -> Dictionary:
	var slider := func() -> TerraceSlider:
		var made := TerraceSlider.new()
		made.space = s
		return made
	return {
		"slide_defaults": func() -> bool:
			var character := TerraceCharacter.new()
			var are_godots := character.max_slides == 4 and character.floor_snap_length == 1.0
			character.free()
			return are_godots,
		"move_and_slide": func() -> bool:
			slider.call().slide(hero, Vector2(-8, 8), 0.5, 0)
			return s.position(hero) == Vector3i(4, 8, 0),
		"move_and_collide": func() -> bool:
			slider.call().collide(hero, Vector2(-3, 0), false)
			return s.position(hero) == Vector3i(5, 8, 0),
		"try_collide": func() -> bool:
			var asked: TerraceSlider = slider.call()
			asked.try_collide(hero, Vector2(-2, 0), Vector2(5, 0), false)
			return asked.describe_collision()["body"] == wall and s.position(hero) == HERO_AT,
		"snap_to_floor": func() -> bool:
			s.teleport(hero, Vector3i(40, 7, 0))
			slider.call().snap(hero)
			return s.position(hero).y == 8,
		"cast": func() -> bool:
			var hits := s._cast(Rect2(40, 10, 2, 2), Vector2(-32, 0), 0, false, PackedInt64Array())
			return hits.size() == 1 and hits[0]["body"] == wall,
	}
