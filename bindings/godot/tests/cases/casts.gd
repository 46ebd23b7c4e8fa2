extends "../twins.gd"
## TerraceRayCast and TerraceBoxCast against RayCast2D and ShapeCast2D.


func _build_room() -> void:
	var parts := [
		walls(Rect2(-200, 40, 400, 20)),
		walls(Rect2(60, -80, 20, 120), {"collision_layer": 2}),
		walls(Rect2(-40, -50, 60, 6), {}, {"one_way_collision": true}),
		polygons([Vector2(-160, -10), Vector2(-60, 40), Vector2(-160, 40)]),
		characters(Vector2(30, 10)),
		pair([Area2D.new(), TerraceSensor.new()], Vector2(-30, 0), rectangle(Vector2(10, 30))),
	]
	for index in parts.size():
		for node: Node in parts[index]:
			node.set_meta("part", index)


func _part_of(collider: Object) -> int:
	return collider.get_meta("part") if collider != null else -1


func test_they_have_the_names_and_defaults_of_godots() -> void:
	for twins: Array in [[RayCast2D.new(), TerraceRayCast.new()], [ShapeCast2D.new(), TerraceBoxCast.new()]]:
		for method in ClassDB.class_get_method_list(twins[0].get_class(), true):
			var is_of_the_server: bool = method["name"].ends_with("_rid") or method["name"] == "get_collider_shape"
			same([method["name"], twins[1].has_method(method["name"])], [method["name"], not is_of_the_server])
		for property in ClassDB.class_get_property_list(twins[0].get_class(), true):
			if property["type"] != TYPE_NIL:
				same(twins[1].get(property["name"]), twins[0].get(property["name"]))
		for node: Node in twins:
			node.free()


func test_rays_meet_what_godots_do() -> void:
	_build_room()
	for options: Dictionary in [
		{},
		{"collision_mask": 3, "collide_with_areas": true},
		{"position": Vector2(30.5, 3), "collision_mask": 3},
		{"position": Vector2(30.5, 3), "hit_from_inside": true},
		{"scale": Vector2(-0.3, 0.5)},
	]:
		var rays := [put(RayCast2D.new(), options), put(TerraceRayCast.new(), options)]
		for turn in 24:
			for ray: Node2D in rays:
				ray.target_position = Vector2(150, 0).rotated(TAU * turn / 24 + 0.05)
			await frames()
			var what := "%s, turn %d" % [options, turn]
			same([what, _part_of(rays[1].get_collider())], [what, _part_of(rays[0].get_collider())])
			near(rays[1].get_collision_point(), rays[0].get_collision_point(), 1.5, what)
			near(rays[1].get_collision_normal(), rays[0].get_collision_normal(), 0.05, what)


func test_boxes_meet_what_godots_do() -> void:
	_build_room()
	var options := {"shape": rectangle(Vector2(8, 6)), "collision_mask": 3}
	var boxes := [put(ShapeCast2D.new(), options), put(TerraceBoxCast.new(), options)]
	for turn in 24:
		for box: Node2D in boxes:
			box.target_position = Vector2(120, 0).rotated(TAU * turn / 24 + 0.1)
		await frames()
		same([turn, boxes[1].get_collision_count()], [turn, boxes[0].get_collision_count()])
		var ends := boxes.map(
			func(box: Node2D) -> Vector2: return box.target_position * box.get_closest_collision_safe_fraction()
		)
		near(ends[1], ends[0], 2.0, "turn %d" % turn)
		if boxes[0].is_colliding():
			same(_part_of(boxes[1].collision_result[0]["collider"]), _part_of(boxes[0].get_collider(0)))
			near(boxes[1].get_collision_normal(0), boxes[0].get_collision_normal(0), 0.05, "turn %d" % turn)
	for box: Node2D in boxes:
		box.position = Vector2(60, 40)
		box.target_position = Vector2.ZERO
		box.force_shapecast_update()
		same(box.get_collision_count(), 2)


func test_a_ray_leaves_out_its_parent_and_its_exceptions() -> void:
	var posts := walls(Rect2(20, -50, 4, 100))
	var ends := walls(Rect2(40, -50, 4, 100))
	var owners := characters(Vector2.ZERO)
	await frames(2)
	for side in 2:
		stage = owners[side]
		var options := {"position": Vector2(-10, 0), "target_position": Vector2(99, 0), "enabled": false}
		var ray := put([RayCast2D, TerraceRayCast][side].new(), options)
		await frames(2)
		check(not ray.is_colliding())
		ray.force_raycast_update()
		same(ray.get_collider(), posts[side])
		ray.add_exception(posts[side])
		ray.force_raycast_update()
		same(ray.get_collider(), ends[side])
		ends[side].free()
		same([ray.is_colliding(), ray.get_collider() == null], [true, true])


func test_a_ray_names_its_tile_also_in_an_old_tile_map() -> void:
	var map: Node2D = ClassDB.instantiate("TileMap")
	map.tile_set = tile_set([[corners(Rect2(0, 0, 16, 16))]])
	map.set_cell(0, Vector2i(0, 2), 0, Vector2i.ZERO)
	map.add_child(TerraceTileMapAdapter.new())
	put(map)
	var ray: TerraceRayCast = put(TerraceRayCast.new(), {"position": Vector2(8, 0)})
	await frames(2)
	same(
		[ray.get_collider(), ray.get_collision_cell(), ray.get_collision_point()], [map, Vector2i(0, 2), Vector2(8, 32)]
	)
	map.add_layer(1)
	map.set_cell(1, Vector2i(0, 1), 0, Vector2i.ZERO)
	await frames(3)
	same(ray.get_collision_cell(), Vector2i(0, 1))
	map.erase_cell(1, Vector2i(0, 1))
	await frames(3)
	same(ray.get_collision_cell(), Vector2i(0, 2))
