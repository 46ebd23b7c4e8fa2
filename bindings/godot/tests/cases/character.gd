# gdlint: disable=max-public-methods
extends "../twins.gd"
## TerraceCharacter against CharacterBody2D. Every expected value is what the real one does.

const GROUND := Rect2(-600, 0, 1800, 32)
const FLOATING := {"motion_mode": CharacterBody2D.MOTION_MODE_FLOATING}


## A ramp from x = 0 up to a plateau.
func _hill(run: float, rise: float) -> void:
	walls(GROUND)
	polygons([Vector2.ZERO, Vector2(run, -rise), Vector2(900, -rise), Vector2(900, 0)])


func test_it_has_every_name_and_default_of_godots() -> void:
	var twins := [CharacterBody2D.new(), TerraceCharacter.new()]
	for title: String in ["CharacterBody2D", "PhysicsBody2D"]:
		for method in ClassDB.class_get_method_list(title, true):
			same([method["name"], twins[1].has_method(method["name"])], [method["name"], true])
	for property in ClassDB.class_get_property_list("CharacterBody2D", true):
		if property["type"] != TYPE_NIL:
			var values := twins.map(func(node: Node) -> Variant: return node.get(property["name"]))
			check(is_equal_approx(values[0], values[1]) if values[0] is float else values[0] == values[1])
	for constant in ClassDB.class_get_integer_constant_list("CharacterBody2D", true):
		same(twins[1].get(constant), ClassDB.class_get_integer_constant("CharacterBody2D", constant))
	for node: Node in twins:
		node.free()


func test_godots_template_runs_and_jumps_alike_on_every_tick() -> void:
	var source := """extends %s
func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity += get_gravity() * delta
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = -400.0
	var direction := Input.get_axis("ui_left", "ui_right")
	velocity.x = direction * 300.0 if direction else move_toward(velocity.x, 0, 300.0)
	move_and_slide()
"""
	for rect: Rect2 in [GROUND, Rect2(100, -40, 60, 40), Rect2(420, -200, 20, 200), Rect2(220, -110, 120, 10)]:
		walls(rect)
	var twins := ["CharacterBody2D", "TerraceCharacter"].map(
		func(base: String) -> Node2D:
			var script := GDScript.new()
			script.source_code = source % base
			script.reload()
			return script.new()
	)
	pair(twins, Vector2(0, -30), rectangle(Vector2(12, 16)))
	await frames(30)
	for tick in 330:
		hold(["ui_right" if tick < 200 else "ui_left"] + (["ui_accept"] if tick in [30, 130, 225] else []))
		await frames()
		near(twins[1].position, twins[0].position, 2.0, "tick %d" % tick)


func test_floors_walls_and_ceilings_are_told_on_the_same_ticks() -> void:
	for always_falls: bool in [false, true]:
		for rect: Rect2 in [GROUND, Rect2(131, -200, 20, 200), Rect2(0, -50, 70, 10)]:
			walls(rect)
		var twins := characters(Vector2(0, -5))
		var script := runner(130.0, [15, 70], always_falls)
		for tick in 120:
			await play(twins, 1, func(node: Node2D, _tick: int) -> void: script.call(node, tick))
			var told := twins.map(
				func(node: Node2D) -> Array:
					return [tick, node.is_on_floor_only(), node.is_on_wall(), node.is_on_ceiling_only()]
			)
			same(told[1], told[0])
			near(twins[1].velocity, twins[0].velocity, 0.1, "velocity on tick %d" % tick)
		near(twins[1].get_wall_normal(), twins[0].get_wall_normal(), 0.01)
		clear()


func test_slopes_are_climbed_at_godots_speed() -> void:
	for rise: float in [10.0, 24.0, 36.0, 48.0, 70.0, 96.0]:
		for options: Array in [[130.0, false, false], [300.0, true, false], [130.0, false, true], [47.0, true, true]]:
			_hill(96, rise)
			var twins := characters(Vector2(-21, 0), {"floor_constant_speed": options[2]})
			await play(twins, roundi(13000.0 / options[0]), runner(options[0], [], options[1]))
			agree(twins, "rise %s, %s" % [rise, options])
			clear()


func test_slopes_are_walked_down_with_or_without_a_snap() -> void:
	for rise: float in [24.0, 48.0, 96.0]:
		for options: Array in [[50.0, 1.0, false], [130.0, 8.0, false], [130.0, 8.0, true], [130.0, 1.0, false]]:
			_hill(96, rise)
			var twins := characters(
				Vector2(110, -rise), {"floor_snap_length": options[1], "floor_constant_speed": options[2]}
			)
			var in_the_air := {}
			var script := runner(-options[0])
			await play(
				twins,
				roundi(11000.0 / options[0]),
				func(node: Node2D, tick: int) -> void:
					script.call(node, tick)
					in_the_air[node] = in_the_air.get(node, 0) + int(not node.is_on_floor())
			)
			agree(twins, "rise %s, %s" % [rise, options])
			if in_the_air[twins[0]] == 0 or in_the_air[twins[0]] > 25:
				same([rise, options, in_the_air[twins[1]] > 0], [rise, options, in_the_air[twins[0]] > 0])
			clear()


func test_a_slope_has_godots_normal_angle_and_real_velocity() -> void:
	_hill(200, 100)
	var twins := characters(Vector2(-10, 0))
	await play(twins, 40, runner(150.0))
	agree(twins)
	near(twins[1].get_floor_normal(), twins[0].get_floor_normal(), 0.02)
	check(absf(twins[1].get_floor_angle() - twins[0].get_floor_angle()) < 0.02)
	near(twins[1].get_real_velocity(), twins[0].get_real_velocity(), 3.0)


func test_it_stands_on_a_slope_or_slides_down() -> void:
	for stops: bool in [true, false]:
		_hill(200, 100)
		var twins := characters(Vector2(150, -90), {"floor_stop_on_slope": stops})
		await play(twins, 150, runner(0.0, [], true))
		agree(twins, "stops: %s" % stops)
		clear()


func test_a_steep_slope_is_a_wall_until_the_angle_allows_it() -> void:
	for options: Array in [[45.0, 140.0], [45.0, 400.0], [65.0, 140.0], [30.0, 96.0]]:
		_hill(96, options[1])
		var twins := characters(Vector2(-21, 0), {"floor_max_angle": deg_to_rad(options[0])})
		await play(twins, 60, runner(130.0))
		agree(twins, "%s" % [options])
		same(twins[1].is_on_wall(), twins[0].is_on_wall())
		clear()


func test_it_slips_off_a_steep_slope() -> void:
	_hill(60, 120)
	var twins := characters(Vector2(40, -110))
	await play(twins, 90, runner(0.0))
	agree(twins)


func test_it_jumps_on_slopes_and_into_a_sloped_ceiling() -> void:
	_hill(200, 100)
	var twins := characters(Vector2(-30, 0))
	await play(twins, 170, runner(130.0, [5, 60]))
	agree(twins, "a slope")
	for slides: bool in [true, false]:
		clear()
		walls(GROUND)
		polygons([Vector2(-60, -20), Vector2(60, -80), Vector2(-60, -80)])
		twins = characters(Vector2.ZERO, {"slide_on_ceiling": slides})
		await play(twins, 60, runner(0.0, [5]))
		agree(twins, "slides: %s" % slides)


func test_a_capsule_crosses_a_hill() -> void:
	_hill(96, 48)
	var twins := characters(Vector2(-40, 0), {}, CapsuleShape2D.new())
	await play(twins, 110, runner(130.0))
	agree(twins)


func test_one_ways_hold_from_above_and_can_be_dropped_through() -> void:
	walls(GROUND)
	walls(Rect2(-40, -30, 80, 6), {}, {"one_way_collision": true})
	var twins := characters(Vector2.ZERO)
	await play(twins, 60, runner(0.0, [5]))
	agree(twins)
	check(twins[1].position.y < -30)
	for node: Node2D in twins:
		node.position.y += 2
	await play(twins, 40, runner(0.0))
	agree(twins)


func test_a_one_way_ramp_is_climbed() -> void:
	walls(GROUND)
	polygons([Vector2.ZERO, Vector2(200, -100), Vector2(200, 0)], {"one_way_collision": true})
	var twins := characters(Vector2(-20, 0))
	await play(twins, 60, runner(130.0))
	agree(twins)


func test_up_may_be_any_way() -> void:
	for up: Vector2 in [Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
		for rect: Rect2 in [
			Rect2(-90, -90, 180, 10), Rect2(-90, 80, 180, 10), Rect2(-90, -90, 10, 180), Rect2(80, -90, 10, 180)
		]:
			walls(rect)
		var twins := characters(Vector2.ZERO, {"up_direction": up})
		await play(twins, 45, runner(60.0, [35]))
		agree(twins, "in a jump")
		await play(twins, 70, runner(60.0))
		agree(twins, "in the corner")
		same(twins[1].is_on_wall(), twins[0].is_on_wall())
		clear()


func test_floating_slides_along_walls_unless_it_meets_them_head_on() -> void:
	for lean: float in [0.0, 100.0, 400.0]:
		for velocity: Vector2 in [
			Vector2(120, 0), Vector2(85, 85), Vector2(85, -85), Vector2(120, 20), Vector2(20, 90)
		]:
			polygons([Vector2(30 - lean, -400), Vector2(900, -400), Vector2(900, 400), Vector2(30 + lean, 400)])
			var twins := characters(Vector2.ZERO, FLOATING)
			await play(twins, 60, steerer(velocity))
			agree(twins, "lean %s at %s" % [lean, velocity])
			same([twins[1].velocity, twins[1].is_on_wall()], [twins[0].velocity, twins[0].is_on_wall()])
			clear()


func test_a_belt_takes_it_along_and_gives_a_jump_its_speed() -> void:
	walls(GROUND, {"constant_linear_velocity": Vector2(70, 0)})
	for on_leave in 3:
		var twins := characters(Vector2(0, -2), {"platform_on_leave": on_leave, "collision_layer": 0})
		var script := func(node: Node2D, tick: int) -> void:
			node.velocity.y = -200.0 if tick == 40 else node.velocity.y + GRAVITY * TICK
			node.move_and_slide()
		await play(twins, 39, script)
		near(twins[1].get_platform_velocity(), twins[0].get_platform_velocity(), 0.1)
		await play(twins, 55, script)
		agree(twins, "on leave: %d" % on_leave)


func test_a_platform_carries_it_and_throws_it() -> void:
	for velocity: Vector2 in [Vector2(50, 0), Vector2(0, -40), Vector2(-20, 30)]:
		var lifts := platforms(Rect2(-60, 0, 120, 8))
		var twins := characters(Vector2.ZERO)
		for tick in 85:
			await get_tree().physics_frame
			for side in 2:
				lifts[side].position = Vector2(0, 4) + velocity * TICK * (clampi(tick - 5, 0, 35) + maxi(tick - 50, 0))
				if not twins[side].is_on_floor():
					twins[side].velocity.y += GRAVITY * TICK
				if tick == 75:
					twins[side].velocity.y = -250.0
				twins[side].move_and_slide()
			if tick == 49:
				agree(twins, "at rest after %s" % velocity)
				same(twins[1].get_platform_velocity(), Vector2.ZERO)
		near(twins[1].velocity, twins[0].velocity, 0.5, "thrown")
		agree(twins, "thrown at %s" % velocity)
		clear()


func test_a_platform_off_its_platform_layers_slips_away() -> void:
	var lifts := platforms(Rect2(-60, 0, 120, 8))
	var twins := characters(Vector2.ZERO, {"platform_floor_layers": 2})
	await play(twins, 5, runner(0.0))
	for tick in 30:
		await play(twins, 1, runner(0.0))
		for lift: Node2D in lifts:
			lift.position.x += 1
	agree(twins)


func test_a_buried_one_gets_out() -> void:
	walls(GROUND)
	walls(Rect2(100, -100, 40, 100))
	for feet: Vector2 in [Vector2(0, 1), Vector2(30, 7), Vector2(98, 0)]:
		var twins := characters(feet)
		await play(twins, 10, runner(0.0))
		agree(twins, "from %s" % feet)


func test_characters_block_each_other_by_their_masks() -> void:
	for masks: Array in [[3, 3], [3, 1], [1, 1], [1, 3]]:
		walls(GROUND)
		var twins := characters(Vector2.ZERO, {"collision_layer": 2, "collision_mask": masks[0]})
		var others := characters(Vector2(40, 0), {"collision_layer": 2, "collision_mask": masks[1]})
		for tick in 60:
			await play(twins, 1, runner(60.0))
			await play(others, 1, runner(0.0))
		agree(twins, "the walker of %s" % [masks])
		agree(others, "the other of %s" % [masks])
		clear()


func test_an_exception_is_passed_until_it_is_removed() -> void:
	walls(GROUND)
	var doors := walls(Rect2(30, -50, 10, 50))
	var twins := characters(Vector2.ZERO)
	for side in 2:
		twins[side].add_collision_exception_with(doors[side])
		same(Array(twins[side].get_collision_exceptions()), [doors[side]])
	await play(twins, 40, runner(130.0))
	agree(twins)
	for side in 2:
		twins[side].remove_collision_exception_with(doors[side])
	await play(twins, 40, runner(-130.0))
	agree(twins)


func test_move_and_collide_bounces_a_ball() -> void:
	for rect: Rect2 in [
		Rect2(-90, -90, 180, 10), Rect2(-90, 80, 180, 10), Rect2(-90, -90, 10, 180), Rect2(80, -90, 10, 180)
	]:
		walls(rect)
	var twins := characters(Vector2(3, 11), {"velocity": Vector2(233, 147)})
	var normals := {twins[0]: [], twins[1]: []}
	await play(
		twins,
		200,
		func(node: Node2D, _tick: int) -> void:
			var collision: RefCounted = node.move_and_collide(node.velocity * TICK)
			if collision != null:
				normals[node].append(collision.get_normal().round() + Vector2.ZERO)
				node.velocity = node.velocity.bounce(collision.get_normal())
				node.move_and_collide(collision.get_remainder().bounce(collision.get_normal()))
	)
	agree(twins)
	same(normals[twins[1]], normals[twins[0]])


func test_a_collision_has_godots_facts_and_a_test_moves_nothing() -> void:
	var posts := walls(Rect2(30, -12, 10, 4))
	var twins := characters(Vector2.ZERO)
	await frames(2)
	var met := twins.map(func(node: Node2D) -> RefCounted: return node.move_and_collide(Vector2(40, 2), true))
	for fact: String in ["get_normal", "get_travel", "get_remainder"]:
		near(met[1].call(fact), met[0].call(fact), 0.3, fact)
	near(met[1].get_position(), met[0].get_position(), 2.1)
	same([met[1].get_collider(), met[1].get_collider_shape()], [posts[1], posts[1].get_child(0)])
	for from: Vector2 in [Vector2.ZERO, Vector2(0, -50), Vector2(20, 0), Vector2(60, 0)]:
		for motion: Vector2 in [Vector2(5, 0), Vector2(23, 0), Vector2(25, 0), Vector2(-30, 0), Vector2(30, 70)]:
			var told := twins.map(
				func(node: Node2D) -> bool: return node.test_move(node.transform.translated(from), motion)
			)
			same([from, motion, told[1]], [from, motion, told[0]])
	same(twins[1].position, Vector2(0, -8))


func test_slide_collisions_name_the_floor_the_wall_and_the_tile() -> void:
	var tiles := tile_map([Rect2i(-2, 0, 9, 1), Rect2i(3, -1, 1, 1)])
	var twins := characters(Vector2.ZERO)
	await play(twins, 5, runner(0.0))
	for node: Node2D in twins:
		same([node.get_slide_collision_count(), node.get_slide_collision(0).get_collider()], [1, tiles])
	var hits := record(twins[1].hit_x)
	await play(twins, 30, runner(130.0))
	for node: Node2D in twins:
		var walls_met := range(node.get_slide_collision_count()).map(node.get_slide_collision).filter(
			func(collision: RefCounted) -> bool: return collision.get_normal().x < -0.9
		)
		near(walls_met[0].get_position(), Vector2(48, -8), 8.2)
		near(node.get_last_slide_collision().get_normal(), Vector2.LEFT, 0.01)
	same(hits[0][1].cell, Vector2i(3, -1))
	expect_error("slide_idx: 9")
	same(twins[1].get_slide_collision(9), null)


func test_a_snap_can_be_asked_for() -> void:
	walls(GROUND)
	for height: float in [5.0, 12.0]:
		var twins := characters(Vector2(height * 9, -height), {"floor_snap_length": 8.0})
		await play(twins, 2, func(node: Node2D, _tick: int) -> void: node.apply_floor_snap())
		agree(twins)


func test_a_patrol_turns_at_walls() -> void:
	for rect: Rect2 in [GROUND, Rect2(-50, -30, 10, 30), Rect2(43, -30, 10, 30)]:
		walls(rect)
	var twins := characters(Vector2.ZERO)
	await play(
		twins,
		400,
		func(node: Node2D, _tick: int) -> void:
			if node.is_on_wall():
				node.set_meta("way", -node.get_meta("way", 1))
			node.velocity = Vector2(47.0 * node.get_meta("way", 1), node.velocity.y + GRAVITY * TICK)
			node.move_and_slide()
	)
	agree(twins)


func test_a_state_holds_its_contacts_and_exceptions() -> void:
	var level := world()
	solid(-99, 0, 400, 8)
	var door := solid(40, -40, 8, 40)
	var hero: TerraceCharacter = body(TerraceCharacter.new(), Rect2i(0, -8, 8, 8))
	hero.add_collision_exception_with(door)
	await play([hero], 5, runner(100.0))
	var bytes := level.save_snapshot()
	await play([hero], 40, runner(100.0, [0]))
	var end := [hero.position, hero.velocity, level.checksum()]
	hero.remove_collision_exception_with(door)
	await play([hero], 3, runner(100.0, [0, 1, 2]))
	level.restore_snapshot(bytes)
	same(
		[hero.is_on_floor(), hero.get_floor_normal(), Array(hero.get_collision_exceptions())],
		[true, Vector2.UP, [door]]
	)
	await play([hero], 40, runner(100.0, [0]))
	same([hero.position, hero.velocity, level.checksum()], end)


func test_bad_values_are_refused_by_name() -> void:
	var hero: TerraceCharacter = body(TerraceCharacter.new(), Rect2i(0, 0, 8, 8))
	expect_error("up_direction")
	hero.up_direction = Vector2.ZERO
	expect_error("no other actor")
	hero.add_collision_exception_with(self)
	expect_error("velocity")
	hero.velocity = Vector2(NAN, 0)
	same([hero.move_and_slide(), hero.position], [false, Vector2.ZERO])
	expect_error("A box cannot lean")
	hero.velocity = Vector2.ZERO
	hero.up_direction = Vector2(1, -2)
	hero.move_and_slide()
