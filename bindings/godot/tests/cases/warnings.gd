extends "../side_by_side.gd"
## What Terrace cannot honour is said once, while the game runs. The run fails on a second warning, or on none.


func _expect(text: String, node: Node) -> void:
	expect_error("/%s: %s" % [node.name, text])
	await frames(3)
	check(node.is_inside_tree())


func test_shapes_that_a_box_cannot_stand_for() -> void:
	var far := {"position": Vector2(90, 90)}
	for row: Array in [
		[TerraceActor, [circle(4), boundary(Vector2.UP, 0.0, {"name": "Endless"})], "Endless is ignored"],
		[TerracePushable, [circle(4, {"name": "Lid", "one_way_collision": true})], "Lid blocks from every side"],
		[TerraceSensor, [boundary(Vector2(1, -3), 0.0, {"name": "Hill"})], "Hill is slanted"],
		[TerraceSensor, [circle(4), circle(4, far)], "The box round its shapes is mostly empty"],
	]:
		var node := with_shapes(row[0].new(), row[1])
		await _expect(row[2], node)
		node.call(&"fit_to_shape")
		check(row[2] in "".join(node._get_configuration_warnings()))


func test_an_actor_that_turns_but_not_one_that_is_round_or_mirrored() -> void:
	var ball := with_shapes(TerraceActor.new(), [circle(4)])
	var plank := with_shapes(TerraceActor.new(), [rectangle(20, 4)], {"scale": Vector2(-1, 1)})
	await frames(2)
	for turn in 3:
		ball.rotation += 0.4
		plank.rotation += 0.4
	await _expect("The box does not turn", plank)


func test_the_copies_of_a_scene_share_one_warning() -> void:
	var original := with_shapes(TerraceActor.new(), [], {"name": "Bat"})
	original.add_child(circle(4, {"name": "Wing", "one_way_collision": true}))
	original.get_child(0).owner = original
	var scene := PackedScene.new()
	scene.pack(original)
	original.free()
	scene.take_over_path("res://tests/bat.tscn")
	var bats := range(5).map(func(_index: int) -> Node: return put(scene.instantiate()))
	await _expect("Wing blocks from every side", bats[0])


func test_nodes_that_a_port_left_behind() -> void:
	var tiles := tile_set([[corners(Rect2(0, 0, 16, 16))]])
	var old: Node2D = made(ClassDB.instantiate(&"TileMap"), {"tile_set": tiles})
	old.call(&"set_cell", 0, Vector2i.ZERO, 0, Vector2i.ZERO)
	put(old)
	actor(0, -50)
	await _expect("Terrace bodies pass through a TileMap.", old)
	var layer: TileMapLayer = made(TileMapLayer.new(), {"tile_set": tiles})
	layer.set_cell(Vector2i.ZERO, 0, Vector2i.ZERO)
	await _expect("Terrace bodies pass through a TileMapLayer", put(layer))
	await _expect("Terrace bodies pass through a StaticBody2D", put(StaticBody2D.new()))
	await _expect("A RayCast2D sees no", put(RayCast2D.new()))
	var coin := put(Area2D.new())
	record(Signal(coin, &"body_entered"))
	await _expect("An Area2D sees no", coin)
	# Scenery and a button are no faults, and nor is a wall once Godot has a body to block.
	put(made(layer.duplicate(), {"collision_enabled": false}))
	put(Area2D.new())
	await frames(2)
	put(RigidBody2D.new())
	put(StaticBody2D.new())
	await frames(2)


func test_a_rigid_body_that_no_wall_would_hold() -> void:
	actor(0, -50)
	solid(0, 0)
	await _expect("A RigidBody2D passes through", put(RigidBody2D.new()))


func test_tile_data_that_cannot_be_followed() -> void:
	var script := GDScript.new()
	script.source_code = """extends TerraceTileMap
func _tile_data_runtime_update(_cell: Vector2i, data: TileData) -> void:
	data.set_collision_polygons_count(0, 0)
"""
	script.reload()
	expect_error("/Secret: What _tile_data_runtime_update does")
	put(script.new(), {"name": "Secret"})
	var tiles := tile_set([[corners(Rect2(0, 0, 16, 16))]])
	tile_data(tiles, 0).set_constant_angular_velocity(0, 1.0)
	expect_error("/Mill: A tile's angular velocity is ignored")
	check(tile_map([Rect2i(0, 0, 3, 1)], {"name": "Mill", "tile_set": tiles}).grid_id != 0)
