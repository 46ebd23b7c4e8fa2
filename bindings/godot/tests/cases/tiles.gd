extends "../case.gd"
## TerraceTileMap.

const FLIP_H := TileSetAtlasSource.TRANSFORM_FLIP_H
const FLIP_V := TileSetAtlasSource.TRANSFORM_FLIP_V
const TRANSPOSE := TileSetAtlasSource.TRANSFORM_TRANSPOSE


## The least rectangle that holds the solid pixels in a region, and how many there are.
func _measure(region: Rect2i) -> Array:
	var space := TerraceWorld.find(stage).space
	var bounds := Rect2i()
	var count := 0
	for y in range(region.position.y, region.end.y):
		for x in range(region.position.x, region.end.x):
			if space.any_at(Vector3i(x, y, 0)):
				bounds = Rect2i(x, y, 1, 1) if count == 0 else bounds.merge(Rect2i(x, y, 1, 1))
				count += 1
	return [bounds, count]


func _is_solid(x: int, y: int) -> bool:
	return not TerraceWorld.find(stage).intersect_point(Vector2(x, y)).is_empty()


func test_a_box_fits_a_groove_of_tiles_and_the_hit_names_the_tile() -> void:
	var tiles := tile_map([Rect2i(-3, 4, 1, 1), Rect2i(-1, 4, 1, 1), Rect2i(-3, 5, 3, 1)], {"position": Vector2(3, 20)})
	var mover := actor(-29, 0, 16, 16)
	var hit := mover.move_y(200)
	same([mover.position.y, hit.collider, hit.cell], [84.0, tiles, Vector2i(-2, 5)])


func test_flipped_tiles_have_flipped_shapes_as_in_godots_own_physics() -> void:
	var tiles := tile_map([], {"tile_set": tile_set([[corners(Rect2(0, 0, 4, 8))]])})
	var wanted := {
		0: Rect2i(0, 0, 4, 8),
		FLIP_H: Rect2i(12, 0, 4, 8),
		FLIP_V: Rect2i(0, 8, 4, 8),
		FLIP_H | FLIP_V: Rect2i(12, 8, 4, 8),
		TRANSPOSE: Rect2i(0, 0, 8, 4),
		TRANSPOSE | FLIP_H: Rect2i(8, 0, 8, 4),
		TRANSPOSE | FLIP_V: Rect2i(0, 12, 8, 4),
		TRANSPOSE | FLIP_H | FLIP_V: Rect2i(8, 12, 8, 4),
	}
	for flips: int in wanted:
		tiles.set_cell(Vector2i.ZERO, 0, Vector2i.ZERO, flips)
		tiles.sync()
		same(_measure(Rect2i(0, 0, 16, 16)), [wanted[flips], 32])
		await frames(2)
		var query := PhysicsPointQueryParameters2D.new()
		query.position = Rect2(wanted[flips]).get_center() + Vector2(0.1, 0.3)
		same(get_world_2d().direct_space_state.intersect_point(query).size(), 1)


func test_slopes_are_walked_without_a_stop_or_a_hop() -> void:
	var shapes := tile_set([[corners(Rect2(0, 0, 16, 16))], [[Vector2(0, 16), Vector2(16, 0), Vector2(16, 16)]]])
	var tiles := tile_map([Rect2i(0, 4, 8, 1), Rect2i(3, 3, 5, 1), Rect2i(4, 2, 4, 1)], {"tile_set": shapes})
	tiles.set_cell(Vector2i(2, 3), 0, Vector2i(1, 0))
	tiles.set_cell(Vector2i(3, 2), 0, Vector2i(1, 0))
	tiles.sync()
	var walker := actor(8, 56, 8, 8, {"climb": 1, "snap": 1})
	for leg: Array in [[2, Vector2(72, 24)], [-2, Vector2(8, 56)]]:
		for tick in 32:
			same([walker.move(Vector2(leg[0], 0)), walker.is_on_floor_only()], [0, true])
		same(walker.position, leg[1])


func test_one_tile_can_have_a_one_way_and_a_solid_polygon() -> void:
	var shapes := tile_set([[corners(Rect2(0, 0, 16, 2)), corners(Rect2(12, 8, 4, 8))]])
	tile_data(shapes, 0).set_collision_polygon_one_way(0, 0, true)
	tile_map([Rect2i(0, 0, 1, 1)], {"tile_set": shapes})
	var mover := actor(0, 8, 4, 4)
	mover.move(Vector2(20, -30))
	same(mover.position, Vector2(8, -22))
	mover.move_y(50)
	same(mover.position.y, -4.0)


func test_a_polygon_may_reach_into_other_cells() -> void:
	var shapes := tile_set([[corners(Rect2(-4, -20, 24, 36))], [corners(Rect2(8, 0, 8, 16))]])
	var tiles := tile_map([Rect2i(0, 0, 1, 1)], {"tile_set": shapes})
	tiles.set_cell(Vector2i(1, 0), 0, Vector2i(1, 0))
	tiles.sync()
	same(_measure(Rect2i(-16, -32, 64, 64)), [Rect2i(-4, -20, 36, 36), 24 * 36 + 8 * 16])
	same(actor(0, -50).move_y(50).cell, Vector2i.ZERO)
	tiles.erase_cell(Vector2i.ZERO)
	tiles.sync()
	same(_measure(Rect2i(-16, -32, 64, 64)), [Rect2i(24, 0, 8, 16), 8 * 16])


func test_each_physics_layer_keeps_its_collision_layer() -> void:
	var shapes := tile_set([[corners(Rect2(8, 0, 8, 16))]])
	shapes.add_physics_layer()
	shapes.set_physics_layer_collision_layer(1, 4)
	tile_data(shapes, 0).add_collision_polygon(1)
	tile_data(shapes, 0).set_collision_polygon_points(1, 0, corners(Rect2(-8, -8, 4, 16)))
	tile_map([Rect2i(2, 0, 1, 1)], {"tile_set": shapes})
	for row: Array in [[1, 32.0], [4, 24.0], [2, 100.0]]:
		var mover := actor(0, 0, 8, 8, {"collision_mask": row[0]})
		mover.move_x(100)
		same(mover.position.x, row[1])


func test_cells_set_at_run_time_are_followed_with_the_hook_and_without() -> void:
	for polls: bool in [false, true]:
		var tiles := tile_map([Rect2i(0, 0, 1, 1)], {"_must_poll": true} if polls else {})
		await frames()
		tiles.set_cell(Vector2i(-70, 90), 0, Vector2i.ZERO)
		tiles.erase_cell(Vector2i.ZERO)
		await frames(2)
		same([_is_solid(-1120, 1440), _is_solid(0, 0)], [true, false])
		tiles.set_cell(Vector2i(5, 0), 0, Vector2i.ZERO)
		tiles.sync()
		check(_is_solid(80, 0))
		tiles.clear()
		tiles.sync()
		same([_is_solid(-1120, 1440), _is_solid(80, 0)], [false, false])
		tiles.free()


func test_hiding_keeps_collision_and_disabling_does_not() -> void:
	var tiles := tile_map([Rect2i(0, 0, 1, 1)])
	tiles.hide()
	await frames(2)
	tiles.set_cell(Vector2i(1, 0), 0, Vector2i.ZERO)
	await frames(2)
	same([_is_solid(0, 0), _is_solid(16, 0)], [true, true])
	for property: StringName in [&"enabled", &"collision_enabled"]:
		for value: bool in [false, true]:
			tiles.set(property, value)
			await frames(2)
			same(_is_solid(0, 0), value)


func test_a_new_or_edited_tile_set_is_followed() -> void:
	var tiles := tile_map([Rect2i(0, 0, 1, 1)])
	tiles.tile_set = tile_set([[corners(Rect2(0, 0, 4, 4))]])
	tiles.sync()
	same(_measure(Rect2i(0, 0, 16, 16))[1], 16)
	tile_data(tiles.tile_set, 0).set_collision_polygon_points(0, 0, corners(Rect2(0, 0, 2, 2)))
	await frames(2)
	same(_measure(Rect2i(0, 0, 16, 16)), [Rect2i(8, 8, 2, 2), 4])
	tiles.tile_set = null
	tiles.sync()
	same(_measure(Rect2i(0, 0, 16, 16))[1], 0)


func test_a_layer_may_be_scaled_but_not_turned() -> void:
	var tiles := tile_map([Rect2i(1, 0, 1, 1)], {"scale": Vector2(2, 2), "name": "Tiles"})
	same(_measure(Rect2i(0, 0, 80, 40)), [Rect2i(32, 0, 32, 32), 1024])
	expect_error("/Tiles: Terrace needs square tiles")
	tiles.rotation = 0.5
	await frames(3)
	same(_measure(Rect2i(0, 0, 80, 40))[1], 0)


func test_a_moving_layer_carries_and_teleport_does_not() -> void:
	var tiles := tile_map([Rect2i(0, 1, 4, 1)])
	var rider := actor(20, 8)
	tiles.position += Vector2(7, -5)
	same(rider.position, Vector2(27, 3))
	tiles.teleport(Vector2(0, 100))
	same(rider.position, Vector2(27, 3))
	rider.move_y(500)
	same(rider.position.y, 108.0)


func test_custom_data_makes_sensor_tiles() -> void:
	var shapes := tile_set([[]])
	for layer: Array in [["terrace_role", TYPE_STRING, "sensor"], ["terrace_tag", TYPE_INT, 3]]:
		var index := shapes.get_custom_data_layers_count()
		shapes.add_custom_data_layer()
		shapes.set_custom_data_layer_name(index, layer[0])
		shapes.set_custom_data_layer_type(index, layer[1])
		tile_data(shapes, 0).set_custom_data(layer[0], layer[2])
	var tiles := tile_map([Rect2i(1, 0, 3, 1)], {"tile_set": shapes})
	var mover := actor(0, 0, 8, 8, {"name": "A"})
	var seen := record(tiles.body_exited, record(tiles.body_entered))
	mover.move_x(40)
	same([mover.is_in_sensor(3), mover.is_in_sensor(1)], [true, false])
	tiles.clear()
	tiles.sync()
	same(seen, [["body_entered", "A", 3], ["body_exited", "A", 3]])


func test_a_handler_may_break_the_tile_that_was_hit() -> void:
	var tiles := tile_map([Rect2i(2, 0, 2, 1)])
	var digger := actor(0, 0)
	var dig := func(hit: TerraceHit) -> void:
		tiles.erase_cell(hit.cell)
		tiles.sync()
	digger.hit_x.connect(dig)
	for wanted: float in [24, 40, 140]:
		digger.move(Vector2(100, 0))
		same(digger.position.x, wanted)


func test_a_named_ramp_turns_with_its_tile_and_is_climbed_in_a_top_down_world() -> void:
	world(TerraceWorld.View.TOP_DOWN)
	var shapes := tile_set([[corners(Rect2(0, 0, 16, 16))], []])
	shapes.add_custom_data_layer()
	shapes.set_custom_data_layer_name(0, "terrace_role")
	shapes.set_custom_data_layer_type(0, TYPE_STRING)
	tile_data(shapes, 1).set_custom_data("terrace_role", "ramp_left")
	var tiles := tile_map([Rect2i(2, 0, 1, 1)], {"tile_set": shapes})
	tiles.set_cell(Vector2i(1, 0), 0, Vector2i(1, 0), FLIP_H)
	tiles.sync()
	var walker := actor(0, 0, 8, 8, {"climb": 1})
	same([walker.move(Vector2(36, 0)), walker.z], [0, 16])
	tiles.free()
	tile_data(shapes, 0).set_custom_data("terrace_role", "rmap")
	await frames()
	expect_error('/Hill: a tile has the terrace_role "rmap"')
	tile_map([Rect2i(2, 0, 1, 1)], {"tile_set": shapes, "name": "Hill"})
