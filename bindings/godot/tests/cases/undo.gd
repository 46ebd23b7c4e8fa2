extends "../case.gd"
## Saving and restoring through the nodes.


func test_nodes_go_back_to_their_bodies_with_no_signals() -> void:
	var level := world()
	solid(-50, 8, 200, 8)
	var hero := actor(0, 0, 8, 8, {"push_strength": 1, "velocity": Vector2(3, 4)})
	var box := pushable(8, 0)
	var zone := sensor(30, 0)
	hero.move_x(0.4)
	var checksum := level.checksum()
	var state := level.save_state()
	hero.move_x(20)
	hero.velocity = Vector2.ZERO
	hero.climb = 5
	hero.resize(Vector2i(8, 4), Vector2i(0, 4))
	var seen := record(zone.body_exited)
	check(level.restore_state(state))
	await frames()
	same([hero.position, box.position, seen, level.checksum()], [Vector2.ZERO, Vector2(8, 0), [], checksum])
	same([hero.velocity, hero.climb, hero.size, hero.offset], [Vector2(3, 4), 0, Vector2i(8, 8), Vector2i.ZERO])
	hero.move_x(0.2)
	same([hero.position.x, box.position.x], [1.0, 9.0])


func test_a_restored_platform_drags_nobody_along() -> void:
	var level := world()
	var platform := solid(0, 8, 64, 4)
	var rider := actor(4, 0)
	stage = rider
	var feeler := sensor(8, 0)
	var state := level.save_state()
	var checksum := level.checksum()
	platform.position.x = 30
	rider.move_x(10)
	level.restore_state(state)
	await frames(2)
	same([platform.position.x, rider.position.x, feeler.position.x], [0.0, 4.0, 8.0])
	same(level.checksum(), checksum)


func test_a_newer_node_is_unbound_and_never_takes_anothers_body() -> void:
	var level := world()
	var before := level.save_state()
	var first := actor(10, 0, 8, 8, {"name": "First"})
	var first_id := first.body_id
	var seen := record(first.unbound)
	var after := level.save_state()
	level.restore_state(before)
	same([seen.size(), first.body_id], [1, 0])
	var second := actor(50, 0)
	same(second.body_id, first_id)
	expect_error("/First: it has no body")
	first.move_x(5)
	level.restore_state(after)
	same([first.body_id, second.body_id, second.position.x], [first_id, 0, 50.0])
	second.bind_body()
	second.move_x(1)
	same([first.position.x, second.position.x], [10.0, 51.0])


func test_a_body_with_no_node_is_reported_and_can_be_adopted() -> void:
	var level := world()
	var box := pushable(10, 0, 12, 12, {"name": "Box", "weight": 4})
	var id := box.body_id
	var state := level.save_state()
	var checksum := level.checksum()
	box.free()
	var seen := record(level.body_orphaned)
	level.restore_state(state)
	same(seen, [["body_orphaned", id, ^"Box"]])
	level.restore_state(level.save_state())
	same(seen.size(), 2)
	expect_error("/Wrong: orphan_id")
	var wrong := actor(0, 50, 8, 8, {"name": "Wrong"})
	wrong.adopt(id)
	wrong.free()
	level.restore_state(state)
	var again := TerracePushable.new()
	again.adopt(id)
	level.add_child(again)
	same([again.body_id, again.get_box(), again.weight], [id, Rect2i(10, 0, 12, 12), 4])
	same(level.checksum(), checksum)
	level.restore_state(state)
	same([seen.size(), again.body_id], [3, id])


func test_a_node_that_changed_parent_finds_its_old_body() -> void:
	var level := world()
	var hero := actor(10, 0)
	var state := level.save_state()
	hero.reparent(put(Node2D.new(), {"position": Vector2(100, 0)}))
	hero.move_x(7)
	level.restore_state(state)
	same([hero.global_position.x, level.space.bodies().size()], [10.0, 1])


func test_tiles_are_restored_with_their_collision() -> void:
	var level := world()
	var tiles := tile_map([Rect2i(2, 0, 2, 1)])
	var hero := actor(0, 0)
	var state := level.save_state()
	var checksum := level.checksum()
	tiles.erase_cell(Vector2i(2, 0))
	tiles.set_cell(Vector2i(-9, 0), 0, Vector2i.ZERO)
	tiles.position.y = 3
	var edited := level.save_state()
	var edited_checksum := level.checksum()
	level.restore_state(state)
	await frames(2)
	same([tiles.get_used_rect(), tiles.position, level.checksum()], [Rect2i(2, 0, 2, 1), Vector2.ZERO, checksum])
	same(hero.move_x(100).cell, Vector2i(2, 0))
	level.restore_state(edited)
	await frames(2)
	same(level.checksum(), edited_checksum)
	same(hero.move_x(-500).cell, Vector2i(-9, 0))


func test_bytes_restore_into_another_copy_of_the_scene() -> void:
	var scene: PackedScene = load("res://demo/puzzle.tscn")
	var played: TerraceWorld = put(scene.instantiate())
	hold(["ui_right"])
	await frames(80)
	var fresh: TerraceWorld = put(scene.instantiate())
	check(fresh.checksum() != played.checksum())
	check(fresh.restore_snapshot(played.save_snapshot()))
	same(fresh.checksum(), played.checksum())
	for path: NodePath in [^"Player", ^"NearBox", ^"FarBox"]:
		same(fresh.get_node(path).get(&"position"), played.get_node(path).get(&"position"))


func test_damaged_bytes_and_foreign_states_change_nothing() -> void:
	var foreign := world(TerraceWorld.View.LAYERED).save_state()
	var level := world()
	level.name = "Level"
	var hero := actor(0, 0)
	var bytes := level.save_snapshot()
	hero.move_x(9)
	var flipped := bytes.duplicate()
	flipped[-20] ^= 1
	for bad: PackedByteArray in [PackedByteArray(), bytes.slice(0, -1), flipped]:
		expect_error("/Level: bytes: ")
		check(not level.restore_snapshot(bad))
	for bad: TerraceState in [null, TerraceState.new(), foreign]:
		expect_error("/Level: state: ")
		check(not level.restore_state(bad))
	same(hero.position.x, 9.0)


func test_rolling_back_every_frame_ends_as_playing_straight_through() -> void:
	var ends := []
	for rolls_back: bool in [false, true]:
		var level := world()
		tile_map([Rect2i(0, 4, 6, 1), Rect2i(7, 4, 6, 1), Rect2i(0, 5, 13, 1)])
		var hero := actor(0, 0, 8, 16, {"push_strength": 2})
		var box := pushable(40, 0, 16, 16)
		var state: TerraceState = null
		await get_tree().physics_frame
		for tick in 120:
			state = level.save_state(state)
			for attempt in 2 if rolls_back else 1:
				if attempt == 1:
					level.restore_state(state)
				hero.velocity = Vector2(70, hero.velocity.y + 16)
				hero.move_and_slide()
				level.step(1.0 / 60.0)
		same(box.position, Vector2(96, 64))
		ends.append([hero.position, level.checksum()])
	same(ends[0], ends[1])
