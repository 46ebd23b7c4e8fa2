extends "../side_by_side.gd"
## Buried bodies, fractions of a pixel, belts, the signals of boxes, restores and rays.


## Counts the times that it is told not to be drawn on its way from where it was.
class Witness:
	extends Node2D
	var cuts := 0

	func _notification(what: int) -> void:
		cuts += int(what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION)


func _exit_tree() -> void:
	super()
	get_tree().physics_interpolation = false


func test_a_buried_actor_stays_and_says_so_once() -> void:
	tile_map([Rect2i(-4, 0, 8, 1)])
	var hero := actor(0, -7, 8, 8, {"name": "Hero"})
	expect_error("/Hero: It is inside a wall")
	for tick in 3:
		hero.move(Vector2(1, 1))
	await frames()
	hero.move(Vector2(1, 1))
	same(hero.position, Vector2(0, -7))


func test_a_box_and_a_controller_get_out_of_a_floor_and_of_a_block_that_comes_back() -> void:
	var tiles := tile_map([Rect2i(-9, 0, 18, 1)])
	var block := with_shapes(TerraceSolid.new(), [rectangle(99, 6, {"disabled": true})], {"position": Vector2(0, -3)})
	var bodies := [pushable(0, -7), body(TerraceController.new(), Rect2i(20, -7, 8, 8))]
	var heights := func() -> Array: return bodies.map(func(node: Node2D) -> float: return node.position.y)
	await frames(2)
	same(heights.call(), [-8.0, -8.0])
	block.get_child(0).disabled = false
	await frames(2)
	same(heights.call(), [-14.0, -14.0])
	for x in range(-4, 4):
		tiles.set_cell(Vector2i(x, -1), 0, Vector2i.ZERO)
	await frames(2)
	same(heights.call(), [-24.0, -24.0])
	expect_error("/Lost: It is deep inside a wall")
	solid(500, 0, 200, 200)
	pushable(600, 100, 8, 8, {"name": "Lost"})


func test_a_box_tells_when_it_lands_is_thrown_at_a_wall_and_is_pushed() -> void:
	var ground := solid(-200, 50, 400, 8)
	var wall := solid(100, 0, 8, 50)
	var box := pushable(0, 0, 8, 8, {"name": "Box"})
	var seen := record(box.hit_y, record(box.hit_x))
	await frames(40)
	same([seen.size(), seen[0][0], seen[0][1].collider, seen[0][1].normal], [1, "hit_y", ground, Vector2.UP])
	# It fell 42 px under a gravity of 980.
	check(absf(seen[0][1].impact_speed - sqrt(2 * 980 * 42)) < 20)
	box.velocity.x = 300
	await frames(40)
	same([seen.size(), seen[1][0], seen[1][1].collider, seen[1][1].impact_speed], [2, "hit_x", wall, 300.0])
	box.position.x = 0
	var row := [box, pushable(8, 42, 8, 8, {"name": "Next"})]
	var pushes := record(row[1].pushed_by, record(box.pushed_by))
	var rides := record(pushable(0, 34).pushed_by)
	actor(-10, 42, 8, 8, {"name": "Hero", "push_strength": 3}).move(Vector2(5, 0))
	same(pushes, [["pushed_by", "Hero", Vector2(3, 0)], ["pushed_by", "Box", Vector2(3, 0)]])
	pushes.clear()
	solid(19, 42, 2, 8, {"name": "Ram", "velocity": Vector2(-60, 0)})
	await frames()
	same([pushes, rides], [[["pushed_by", "Next", Vector2(-1, 0)], ["pushed_by", "Ram", Vector2(-1, 0)]], []])


func test_small_additions_to_position_add_up_as_in_godot() -> void:
	walls([rectangle(999, 8)], {"position": Vector2(0, 8)})
	for row: Array in [[1.0 / 3.0, 0.0], [1.0 / 3.0, 25.0], [-0.1, 40.0], [1.7, -30.0]]:
		var movers := walkers([rectangle(8, 8)], {"collision_layer": 2})
		for tick in 60:
			await get_tree().physics_frame
			for mover: Node2D in movers:
				mover.position.x += row[0]
				mover.velocity = Vector2(row[1], 20)
				mover.move_and_slide()
		check(absf(movers[1].position.x - movers[0].position.x) < (0.001 if row[1] == 0.0 else 0.6))
		same([movers[1].position.y, movers[1].get_box().position.x], [0.0, roundi(movers[1].position.x) - 4])


func test_a_place_that_is_set_again_and_again_does_not_creep_and_a_wall_ends_a_fraction() -> void:
	solid(20, -50, 8, 100)
	var climber := actor(10, 0)
	for tick in 20:
		climber.position.x = 10.4
		climber.move(Vector2(0, -1))
	same(climber.get_box().position, Vector2i(10, -20))
	climber.move(Vector2(9, 0))
	same(climber.position, Vector2(12, -20))


func _list_speeds(node: Node2D, act: Callable) -> Array:
	var speeds := []
	for tick in 40:
		var before := node.global_position
		await get_tree().physics_frame
		act.call()
		await get_tree().process_frame
		if tick > 10 and not snappedf(60.0 * (node.global_position - before).length(), 0.1) in speeds:
			speeds.append(snappedf(60.0 * (node.global_position - before).length(), 0.1))
	speeds.sort()
	return speeds


func test_a_node_drawn_between_pixels_goes_at_a_steady_speed_and_rests_without_a_shake() -> void:
	solid(-999, 8, 2000, 8)
	solid(100, -50, 8, 58)
	var hero := actor(0, 0)
	var walk := func() -> void: hero.move(Vector2(40, 17) / 60.0)
	same(await _list_speeds(hero, walk), [0.0, 60.0])
	hero.draws_between_pixels = true
	same(await _list_speeds(hero, walk), [40.0])
	hero.position.x = 90
	same([await _list_speeds(hero, walk), hero.position], [[0.0], Vector2(92, 0)])
	var box := pushable(-200, -100, 8, 8, {"gravity_scale": 0.0, "velocity": Vector2(25, 0)})
	box.draws_between_pixels = true
	same(await _list_speeds(box, func() -> void: pass), [25.0])
	var platform := solid(0, -100, 64, 8)
	hero.teleport(Vector2(8, -108))
	same(await _list_speeds(hero, func() -> void: platform.position.x += 0.35), [21.0])
	var runner := body(TerraceController.new(), Rect2i(-500, 0, 8, 8), {"draws_between_pixels": true})
	runner.terrace_settings.run_speed = 40.0
	hold(["ui_right"])
	same(await _list_speeds(runner, func() -> void: pass), [40.0])


func test_a_teleport_and_a_restore_are_cuts_but_a_rollback_is_not() -> void:
	get_tree().physics_interpolation = true
	var level := world()
	level.auto_step = true
	var nodes := [actor(0, 0), solid(0, 50), tile_map([Rect2i(9, 9, 1, 1)])]
	var witnesses := nodes.map(func(node: Node) -> Node: return Witness.new())
	for index in nodes.size():
		nodes[index].add_child(witnesses[index])
	var count := func() -> Array:
		var cuts := witnesses.map(func(witness: Witness) -> int: return witness.cuts)
		witnesses.map(func(witness: Witness) -> void: witness.cuts = 0)
		return cuts
	await frames(2)
	count.call()
	var state := level.save_state()
	nodes[0].move_x(5)
	nodes[1].position.x = 9
	same(count.call(), [0, 0, 0])
	nodes.map(func(node: Node2D) -> void: node.call(&"teleport", Vector2(100, 0) + node.position))
	same(count.call(), [1, 1, 1])
	level.restore_state(state)
	same(count.call(), [1, 1, 1])
	level.auto_step = false
	for is_played_again: bool in [true, false]:
		level.restore_state(state)
		if is_played_again:
			level.step(0.1)
		await frames()
		same(count.call(), [0, 0, 0] if is_played_again else [1, 1, 1])


func test_a_plate_catches_up_after_an_undo() -> void:
	var level := world()
	var plate := sensor(20, 0)
	var hero := actor(0, 0, 8, 8, {"push_strength": 1, "collision_layer": 3})
	pushable(8, 0, 8, 8, {"gravity_scale": 0.0})
	var weights := [0]
	plate.body_entered.connect(func(_body: Node2D) -> void: weights[0] += 1)
	plate.body_exited.connect(func(_body: Node2D) -> void: weights[0] -= 1)
	level.restored.connect(func() -> void: weights[0] = plate.get_overlapping_bodies().size())
	var before := level.save_state()
	for turn in 2:
		hero.move_x(10)
		same(weights, [1])
		level.restore_state(before)
		same(weights, [0])


func test_belts_take_along_what_godots_do() -> void:
	var tiles := tile_set([[corners(Rect2(0, 0, 16, 16))]])
	tile_data(tiles, 0).set_constant_linear_velocity(0, Vector2(-30, 0))
	tile_map([Rect2i(-9, 25, 18, 1)], {"tile_set": tiles})
	var belts := walls([rectangle(400, 8)], {"position": Vector2(0, 4), "constant_linear_velocity": Vector2(45, 0)})
	var roller := capsule(4, 400, {"rotation": PI / 2})
	walls([roller], {"position": Vector2(0, 204), "constant_linear_velocity": Vector2(20, 0)})
	belts[1].collision_tag = 9
	var riders := []
	for y: int in [0, 200, 400]:
		riders.append(walkers([rectangle(8, 8)], {"position": Vector2(0, y - 4)}))
	var box := pushable(-100, -8)
	for tick in 90:
		await get_tree().physics_frame
		if tick == 60:
			set_both(belts, "constant_linear_velocity", Vector2(-10, 0))
		for both: Array in riders:
			set_both(both, "velocity", Vector2(0, 30))
			on_both(both, func(node: Node2D) -> void: node.call(&"move_and_slide"))
	for both: Array in riders:
		check(absf(both[0].position.x) > 25 and both[0].position.distance_to(both[1].position) <= 2.0)
	check(absf(box.position.x + 60) <= 2.0)
	same([box.get_support().tag, belts[1].collision_tag, riders[2][1].get_support().tag], [9, 9, 0])


func test_a_click_in_a_side_world_gives_a_path() -> void:
	var level := world()
	tile_map([Rect2i(0, 0, 6, 1), Rect2i(0, 3, 6, 1), Rect2i(2, 1, 1, 1)])
	var hero := actor(0, 16, 16, 16)
	var path := level.find_path_to_point(hero, Vector2(70, 20))
	same([path.follow(999.0), hero.position], [TerracePath.Progress.ARRIVED, Vector2(64, 16)])


func test_a_ray_can_leave_out_the_body_that_it_starts_in() -> void:
	var level := world()
	var wall := solid(50, -50, 8, 100)
	var dome := with_shapes(TerraceSolid.new(), [circle(9)], {"position": Vector2(0, 30)})
	for turret: TerraceBody in [pushable(-4, -4), dome]:
		var from := Vector2(turret.get_box().get_center())
		same(level.intersect_ray_excluding(turret, from, from + Vector2(99, 0)).collider, wall)
		same(level.intersect_ray(from, from + Vector2(99, 0)).collider, turret)


func test_a_call_from_a_worker_thread_is_refused_clearly() -> void:
	var level := world()
	var tiles := tile_map([Rect2i(0, 2, 4, 1)])
	var hero := actor(0, 0, 8, 8, {"velocity": Vector2(600, 0)})
	var state := level.save_state()
	var checksum := level.checksum()
	for action: Callable in [
		hero.move_and_slide, hero.is_on_floor, hero.get_support, hero.teleport.bind(Vector2.ONE), hero.get_box,
		func() -> void: hero.climb = 3, tiles.sync, level.step.bind(0.1), level.flush, level.save_state,
		level.save_snapshot, level.restore_state.bind(state), level.intersect_point.bind(Vector2.ZERO),
		level.intersect_ray.bind(Vector2.ZERO, Vector2.ONE), level.pick.bind(Vector2.ZERO), level.checksum,
		level.find_path.bind(hero, Vector3i.ZERO), func() -> void: level.space.remove(hero.body_id),
	]:
		expect_error("only from the main thread")
		var thread := Thread.new()
		thread.start(action)
		thread.wait_to_finish()
	same(level.checksum(), checksum)
