extends "../case.gd"
## An actor's moves, through the nodes.


func test_an_actor_stops_flush_and_names_the_wall() -> void:
	var mover := actor(0, 0)
	var wall := solid(11, 0, 8, 8, {"collision_tag": 7})
	var hit := mover.move_x(4)
	same(mover.position, Vector2(3, 0))
	same([hit.collider, hit.tag, hit.normal, hit.dir], [wall, 7, Vector2.LEFT, TerraceSpace.DIR_POS_X])
	same(mover.move_x(-1), null)
	same(mover.move(Vector2(5, 1)), TerraceSpace.BLOCKED_POS_X)
	same(mover.position, Vector2(3, 1))


func test_fractions_add_up_and_halves_round_to_even() -> void:
	var mover := actor(0, 0)
	for wanted: float in [0, 0, 1, 1, 1, 1, 2, 2]:
		mover.move(Vector2(0.25, 0))
		same(mover.position.x, wanted)
	mover.move_y(0.5)
	for tick in 10:
		mover.move(Vector2.ZERO)
		same(mover.position.y, 0.0)


func test_nothing_tunnels() -> void:
	var mover := actor(0, 0)
	solid(5000, 0, 1, 8)
	mover.move(Vector2(100000, 0))
	same(mover.position.x, 4992.0)


func test_a_box_fits_a_groove_of_its_own_width() -> void:
	solid(0, 84, 16, 16)
	solid(32, 84, 16, 16)
	solid(0, 100, 48, 16)
	var fitting := actor(16, 0, 16, 16)
	var wider := actor(16, 0, 17, 16)
	fitting.move(Vector2(0, 200))
	wider.move(Vector2(0, 200))
	same([fitting.position.y, wider.position.y], [84.0, 68.0])


func test_an_actor_never_snags_on_flush_solids() -> void:
	for index in 1000:
		solid(8 * index, 8)
	var mover := actor(0, 0)
	for tick in 999:
		mover.move(Vector2(8, 3))
	same(mover.position, Vector2(7992, 0))


func test_an_actor_backs_out_of_a_wall_but_goes_no_deeper() -> void:
	solid(10, 0, 10, 8)
	var mover := actor(4, 0)
	mover.move_x(3)
	same(mover.position.x, 4.0)
	mover.move_x(-3)
	same(mover.position.x, 1.0)
	mover.position.x = 11
	check(not mover.unstick(2))
	check(mover.unstick(8))
	same(mover.position, Vector2(11, -8))


func test_a_climb_needs_headroom() -> void:
	solid(0, 8, 32, 8)
	solid(8, 6, 8, 2)
	var ceiling := solid(0, -8)
	var mover := actor(0, 0, 8, 8, {"climb": 2})
	check(mover.move_x(1) != null)
	ceiling.free()
	same(mover.move_x(1), null)
	same(mover.position, Vector2(1, -2))


func test_a_jump_is_nudged_round_a_corner() -> void:
	solid(-6, -8)
	var mover := actor(0, 0, 8, 8, {"nudge_neg_y": 2})
	mover.move_y(-4)
	same(mover.position, Vector2(2, -4))


func test_a_one_way_holds_only_feet_that_got_above_it() -> void:
	solid(32, 32, 16, 16, {"one_way": TerraceSpace.DIR_NEG_Y})
	var crossing := actor(16, 36)
	same(crossing.move(Vector2(40, 0)), 0)
	for jump: Array in [[35, 45.0], [36, 24.0]]:
		var mover := actor(36, 60)
		mover.move_y(-jump[0])
		mover.move_y(20)
		same(mover.position.y, jump[1])
		mover.drop_through = true
		same(mover.move_y(5), null)


func test_hit_x_fires_flush_and_before_y_moves() -> void:
	var mover := actor(0, 0)
	solid(11, 0, 8, 32)
	solid(0, 13, 11, 8)
	var seen := []
	mover.hit_x.connect(func(_hit: TerraceHit) -> void: seen.append(["x", mover.position]))
	mover.hit_y.connect(func(_hit: TerraceHit) -> void: seen.append(["y", mover.position]))
	same(mover.move(Vector2(9, 9)), TerraceSpace.BLOCKED_POS_X | TerraceSpace.BLOCKED_POS_Y)
	same(seen, [["x", Vector2(3, 0)], ["y", Vector2(3, 5)]])


func test_layers_and_masks_choose_what_blocks() -> void:
	var wall := solid(10, 0, 8, 8, {"collision_layer": 2})
	var mover := actor(0, 0)
	same(mover.try_move(Vector2(30, 0)), null)
	mover.set_collision_mask_value(2, true)
	same(mover.collision_mask, 3)
	same(mover.try_move(Vector2(30, 0)).collider, wall)
	same(mover.position, Vector2.ZERO)
	wall.set_collision_layer_value(2, false)
	check(not wall.get_collision_layer_value(2))
	same(mover.move_x(30), null)


func test_move_and_slide_lands_exactly_and_stays_still() -> void:
	solid(0, 100, 200, 16)
	var mover := actor(0, 0, 16, 16)
	for tick in 60:
		await get_tree().physics_frame
		mover.velocity += mover.get_gravity() / 60.0
		mover.move_and_slide()
		if tick > 30:
			same([mover.position.y, mover.velocity.y, mover.is_on_floor_only()], [84.0, 0.0, true])


func test_walls_and_ceilings_are_those_that_were_run_into() -> void:
	solid(10, -50, 8, 100)
	solid(-50, -10, 60, 8)
	var mover := actor(0, 0)
	await get_tree().physics_frame
	mover.velocity = Vector2(600, -600)
	check(mover.move_and_slide())
	same([mover.position, mover.velocity], [Vector2(2, -2), Vector2.ZERO])
	same([mover.is_on_wall(), mover.is_on_ceiling(), mover.is_on_floor()], [true, true, false])
	same(mover.get_wall_normal(), Vector2.LEFT)
	# A slow walker that turns round at a wall is still flush after its first frame, and must not turn again.
	mover.velocity = Vector2(-6, 0)
	check(not mover.move_and_slide())
	same([mover.position.x, mover.is_on_wall()], [2.0, false])


func test_a_handler_can_bounce() -> void:
	solid(10, 0)
	var mover := actor(0, 0, 8, 8, {"velocity": Vector2(600, 0)})
	mover.hit_x.connect(func(hit: TerraceHit) -> void: mover.velocity = mover.velocity.bounce(hit.normal))
	await get_tree().physics_frame
	mover.move_and_slide()
	same(mover.velocity, Vector2(-600, 0))


func test_rising_past_a_ledge_is_not_standing_on_it() -> void:
	solid(0, 0, 8, 2, {"one_way": TerraceSpace.DIR_NEG_Y})
	var mover := actor(0, 0, 8, 8, {"velocity": Vector2(0, -480)})
	await get_tree().physics_frame
	mover.move_and_slide()
	same([mover.position.y, mover.is_on_floor()], [-8.0, false])


func test_one_script_runs_on_a_character_body_and_on_an_actor() -> void:
	var source := FileAccess.get_file_as_string("res://tests/jumper.gd")
	tile_map([Rect2i(0, 6, 8, 1), Rect2i(5, 0, 1, 6)])
	var players: Array[Node2D] = []
	for base: String in ["CharacterBody2D", "TerraceActor"]:
		var script := GDScript.new()
		script.source_code = source.replace("extends TerraceActor", "extends " + base)
		script.reload()
		var shape := CollisionShape2D.new()
		shape.shape = RectangleShape2D.new()
		var player: Node2D = script.new()
		player.add_child(shape)
		players.append(put(player, {"position": Vector2(20, 40)}))
	hold(["ui_right"])
	await frames(60)
	same(players[1].position, Vector2(70, 86))
	for player in players:
		check(player.position.distance_to(Vector2(70, 86)) < 0.5)
		same([player.call(&"is_on_floor"), player.call(&"is_on_wall")], [true, true])
	hold(["ui_accept"])
	await frames(12)
	check(players[1].position.y < 60 and players[0].position.distance_to(players[1].position) < 1.0)


func test_an_actors_script_also_works_on_a_node_that_is_still_a_character_body() -> void:
	solid(0, 100, 99, 16)
	var player: Node2D = CharacterBody2D.new()
	player.set_script(load("res://tests/jumper.gd"))
	put(player)
	await frames(40)
	same([player.position.y, player.call(&"is_on_floor")], [84.0, true])


func test_a_click_gives_a_path_in_a_side_world_too() -> void:
	var level := world()
	tile_map([Rect2i(0, 2, 6, 1), Rect2i(0, 0, 1, 1)])
	same(level.find_path_to_point(actor(16, 16, 8, 16), Vector2(50, 20)).points[-1], Vector3i(48, 16, 0))
