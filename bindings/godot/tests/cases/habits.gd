extends "../twins.gd"
## What tutorials and open games do with their nodes, on Godot's physics and on the nodes that the converter makes.

const GROUND := Rect2(-600, 0, 1800, 32)
const HERO := {"collision_layer": 2}
const SEES_HERO := {"collision_layer": 0, "collision_mask": 2}
const STATIC := {"teleports_when_placed": true}


func _areas(rect: Rect2, properties := SEES_HERO) -> Array:
	return pair([Area2D.new(), TerraceArea.new()], rect.get_center(), rectangle(rect.size), properties)


func _static_walls(rect: Rect2, of_shape := {}) -> Array:
	var twins := walls(rect, {}, of_shape)
	twins[1].teleports_when_placed = true
	return twins


## Two lists, which grow by the names of the signals that each of two areas emits.
func _listen(areas: Array) -> Array:
	var logs := [[], []]
	for side in 2:
		for title: String in ["body_entered", "body_exited", "area_entered", "area_exited"]:
			areas[side].connect(title, func(_other: Node) -> void: logs[side].append(title))
	return logs


func _agree_on(logs: Array, wanted: Array) -> void:
	await frames(4)
	same(logs, [wanted, wanted])
	logs[0].clear()
	logs[1].clear()


func _capsule(radius: float, height: float) -> CapsuleShape2D:
	var shape := CapsuleShape2D.new()
	shape.radius = radius
	shape.height = height
	return shape


func test_an_area_has_godots_names_for_what_it_does() -> void:
	var area := TerraceArea.new()
	for method in ClassDB.class_get_method_list("Area2D", true):
		var title: String = method["name"]
		if "monitor" in title or "overlap" in title:
			same([title, area.has_method(title)], [title, true])
	area.free()


func test_a_bullet_that_is_placed_after_it_is_added_meets_only_what_is_there() -> void:
	walls(Rect2(-20, -20, 40, 40))
	walls(Rect2(160, -20, 40, 40))
	await frames(2)
	var bullets := _areas(Rect2(-2, -2, 4, 4), {})
	var heard := _listen(bullets)
	for bullet: Node2D in bullets:
		bullet.position = Vector2(100, 0)
	await _agree_on(heard, [])
	await play(bullets, 20, func(bullet: Node2D, _tick: int) -> void: bullet.position.x += 3.3)
	await _agree_on(heard, ["body_entered"])


func test_no_handler_runs_within_the_move_that_causes_it() -> void:
	walls(GROUND)
	var twins := characters(Vector2.ZERO, HERO)
	var heard := _listen(_areas(Rect2(30, -20, 10, 20)))
	var script := runner(130.0)
	await play(
		twins,
		40,
		func(node: Node2D, tick: int) -> void:
			var before: int = heard[twins.find(node)].size()
			script.call(node, tick)
			same(heard[twins.find(node)].size(), before)
	)
	await _agree_on(heard, ["body_entered", "body_exited"])


func test_an_area_hears_of_what_is_turned_off_freed_or_put_elsewhere() -> void:
	var zones := _areas(Rect2(-20, -20, 40, 40), {"collision_mask": 3})
	var heard := _listen(zones)
	var twins := characters(Vector2.ZERO, HERO)
	await _agree_on(heard, ["body_entered"])
	for is_on: bool in [false, true]:
		zones.map(func(zone: Node) -> void: zone.call_deferred(&"set_monitoring", is_on))
		await _agree_on(heard, ["body_entered" if is_on else "body_exited"])
	for is_shown: bool in [true, false]:
		twins.map(func(node: Node2D) -> void: node.visible = is_shown)
		for is_off: bool in [true, false]:
			twins.map(func(node: Node) -> void: node.get_child(0).set_deferred(&"disabled", is_off))
			await _agree_on(heard, ["body_exited" if is_off else "body_entered"])
	twins.map(remove_child)
	await _agree_on(heard, ["body_exited"])
	twins.map(add_child)
	await _agree_on(heard, ["body_entered"])
	for node: Node2D in twins:
		node.position.x = 300
		node.queue_free()
	await _agree_on(heard, ["body_exited"])
	var others := _areas(Rect2(0, 0, 8, 8), {})
	await _agree_on(heard, ["area_entered"])
	others.map(func(node: Node) -> void: node.queue_free())
	await _agree_on(heard, ["area_exited"])


func test_an_area_with_no_shape_sees_nothing() -> void:
	characters(Vector2(4, 8))
	await _agree_on(_listen([put(Area2D.new()), put(TerraceArea.new())]), [])


func test_a_state_holds_what_an_area_has_yet_to_tell() -> void:
	var level := world()
	var hero := actor(0, 0, 8, 8, {"name": "Hero"})
	var heard := record(body(TerraceArea.new(), Rect2i(20, 0, 8, 8)).body_entered)
	hero.move_x(20)
	var bytes := level.save_snapshot()
	for turn in 2:
		same(heard.size(), turn)
		level.step(TICK)
		level.restore_snapshot(bytes)
	same(heard, [["body_entered", "Hero"], ["body_entered", "Hero"]])


func test_an_area_knows_an_old_tile_map_by_that_node() -> void:
	var map: Node2D = ClassDB.instantiate("TileMap")
	map.tile_set = tile_set([[corners(Rect2(0, 0, 16, 16))]])
	map.set_cell(0, Vector2i.ZERO, 0, Vector2i.ZERO)
	map.add_child(TerraceTileMapAdapter.new())
	put(map, {"name": "Map"})
	var zones := _areas(Rect2(4, 4, 4, 4), {})
	var heard := zones.map(func(zone: Node) -> Array: return record(Signal(zone, &"body_entered")))
	await frames(4)
	same([heard[1], Array(zones[1].get_overlapping_bodies())], [heard[0], [map]])


func test_a_hurtbox_that_has_gone_along_with_its_host_still_follows_a_mirror_and_a_shift() -> void:
	walls(GROUND)
	var twins := characters(Vector2.ZERO, {"collision_layer": 4})
	characters(Vector2(35, 0), HERO)
	var swords := _areas(Rect2(20, -2, 10, 4))
	for side in 2:
		swords[side].reparent(twins[side], false)
	var heard := _listen(swords)
	await play(twins, 30, runner(120.0))
	await _agree_on(heard, ["body_entered", "body_exited"])
	twins.map(func(node: Node2D) -> void: node.scale.x = -1)
	await _agree_on(heard, ["body_entered"])
	await play(twins, 15, runner(120.0))
	await _agree_on(heard, ["body_exited"])
	swords.map(func(node: Node2D) -> void: node.position.x += 30)
	await _agree_on(heard, ["body_entered"])


func test_a_late_connection_is_heard_among_many_sensors() -> void:
	var zones := range(200).map(func(index: int) -> TerraceSensor: return sensor(20 * index, 0))
	var sword := sensor(0, 50)
	await frames(2)
	for index: int in [3, 77, 199]:
		var heard := record(zones[index].area_entered)
		sword.position = zones[index].position
		await frames()
		same(heard.size(), 1)


func test_an_endless_runners_ground_is_moved_on_without_its_runner() -> void:
	var grounds := _static_walls(Rect2(-100, 0, 400, 32))
	var twins := characters(Vector2.ZERO)
	for lap in 3:
		await play(twins, 40, runner(150.0))
		grounds.map(func(node: Node2D) -> void: node.position.x += 100)
	await play(twins, 2, runner(150.0))
	agree(twins)


func test_static_walls_and_tiles_scroll_under_a_runner_and_a_rising_one_way_lifts_it() -> void:
	var tiles := tile_map([Rect2i(-2, 20, 30, 1)], STATIC)
	var ledges := _static_walls(Rect2(-50, 0, 400, 8), {"one_way_collision": true})
	var all := [characters(Vector2.ZERO), characters(Vector2(0, 320))]
	for tick in 90:
		await play(all[0] + all[1], 1, runner(0.0, [], true))
		tiles.position.x -= 1.5
		for ledge: Node2D in ledges:
			ledge.position += Vector2(-1.5, 0) if tick < 40 else Vector2(0, -0.5)
	await play(all[0] + all[1], 5, runner(0.0))
	all.map(agree)


func test_a_character_that_is_mirrored_or_turned_takes_its_shape_along() -> void:
	for change: Dictionary in [{"scale": Vector2(-1, 1)}, {"rotation": PI}, {"rotation": PI / 2}, {"rotation": 0.5}]:
		walls(GROUND)
		walls(Rect2(60, -90, 10, 90))
		var nodes := [CharacterBody2D.new(), TerraceCharacter.new()]
		var twins := pair(nodes, Vector2(0, -40), rectangle(Vector2(9, 15)), {}, {"position": Vector2(5, -7.5)})
		await play(twins, 3, runner(0.0))
		for property: String in change:
			twins.map(func(node: Node) -> void: node.set(property, change[property]))
		await play(twins, 70, runner(100.0))
		agree(twins, "%s" % change)
		clear()


func test_a_crouch_swaps_or_resizes_shapes_and_passes_a_tunnel() -> void:
	for swaps: bool in [false, true]:
		walls(GROUND)
		walls(Rect2(40, -60, 40, 50))
		var twins := characters(Vector2.ZERO)
		var script := runner(120.0)
		await play(
			twins,
			90,
			func(node: Node2D, tick: int) -> void:
				var height := 8.0 if tick > 30 and tick < 70 else 16.0
				var child: CollisionShape2D = node.get_child(0)
				if swaps or tick == 0:
					child.shape = rectangle(Vector2(12, height))
				child.shape.size.y = height
				child.position.y = 8.0 - height / 2.0
				script.call(node, tick)
		)
		agree(twins, "swaps: %s" % swaps)
		check(twins[1].position.x > 120)
		clear()


func test_a_one_way_is_dropped_through_by_a_pixel_or_by_the_mask() -> void:
	for by_mask: bool in [false, true]:
		walls(GROUND)
		walls(Rect2(-40, -50, 80, 8), {"collision_layer": 4}, {"one_way_collision": true})
		var twins := characters(Vector2(0, -55), {"collision_mask": 5}, _capsule(5, 16))
		await play(twins, 20, runner(0.0))
		for node: Node2D in twins:
			node.set_collision_mask_value(3, not by_mask)
			node.position.y += 0 if by_mask else 1
		await play(twins, 40, runner(0.0))
		agree(twins, "by mask: %s" % by_mask)
		clear()


func test_a_wall_jump_goes_by_the_walls_normal() -> void:
	for rect: Rect2 in [GROUND, Rect2(-50, -900, 10, 900), Rect2(40, -900, 10, 900)]:
		walls(rect)
	var twins := characters(Vector2(0.3, -1), {}, _capsule(5, 16))
	await play(
		twins,
		150,
		func(node: Node2D, _tick: int) -> void:
			node.velocity.y += GRAVITY * TICK
			if node.is_on_floor():
				node.velocity = Vector2(143, -300)
			elif node.is_on_wall_only():
				node.velocity = Vector2(node.get_wall_normal().x * 143, -300)
			node.move_and_slide()
	)
	agree(twins)


func test_a_stomp_is_told_from_a_bump_by_the_normal() -> void:
	walls(GROUND)
	var slimes := characters(Vector2(60, 0), {"collision_layer": 4, "collision_mask": 3})
	var twins := characters(Vector2.ZERO, {"collision_layer": 2, "collision_mask": 5})
	var stomps := [0, 0]
	var script := runner(80.0, [5])
	for tick in 70:
		await play(slimes, 1, runner(-20.0))
		for side in 2:
			script.call(twins[side], tick)
			for index: int in twins[side].get_slide_collision_count():
				var collision: RefCounted = twins[side].get_slide_collision(index)
				if collision.get_collider() == slimes[side] and collision.get_normal().y < -0.7:
					stomps[side] += 1
					twins[side].velocity.y = -200
					break
	same(stomps, [1, 1])
	agree(twins)
	agree(slimes)


func test_platforms_carry_under_a_path_a_remote_transform_and_a_tween() -> void:
	for way in 3:
		var lifts := platforms(Rect2(-30, 0, 60, 8), {})
		var twins := characters(Vector2(0, -1), {}, _capsule(5, 16))
		var driver := put(Node2D.new())
		for lift: Node2D in lifts:
			if way == 0:
				lift.set(&"sync_to_physics", false)
				lift.reparent(driver)
			elif way == 1:
				var remote := RemoteTransform2D.new()
				remote.position = lift.position
				driver.add_child(remote)
				remote.remote_path = remote.get_path_to(lift)
		await play(twins, 10, runner(0.0))
		for node: Node2D in lifts if way == 2 else [driver]:
			var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
			tween.tween_property(node, "position", Vector2(70, 25), 1.0).as_relative()
			tween.tween_property(node, "position", Vector2(-20, -60), 1.0).as_relative()
		await play(twins, 130, runner(0.0))
		agree(twins, "way %d" % way)
		clear()


func test_a_capsule_runs_over_the_seams_and_ramps_of_tiles() -> void:
	var up: PackedVector2Array = [Vector2(0, 16), Vector2(16, 0), Vector2(16, 16)]
	var down: PackedVector2Array = [Vector2(0, 0), Vector2(16, 16), Vector2(0, 16)]
	var set_of_tiles := tile_set([[corners(Rect2(0, 0, 16, 16))], [up], [down]])
	var tiles := tile_map([Rect2i(-2, 0, 40, 1), Rect2i(4, -1, 4, 1), Rect2i(20, -3, 1, 3)], {"tile_set": set_of_tiles})
	tiles.set_cell(Vector2i(3, -1), 0, Vector2i(1, 0))
	tiles.set_cell(Vector2i(8, -1), 0, Vector2i(2, 0))
	var twins := characters(Vector2(0, -2), {"floor_snap_length": 4.0}, _capsule(5, 16))
	await play(twins, 110, runner(110.0))
	agree(twins, "past the hill")
	await play(twins, 90, runner(110.0))
	agree(twins, "at the wall")


func test_a_boundary_is_a_floor_and_a_block_that_comes_back_puts_a_character_out() -> void:
	pair([StaticBody2D.new(), TerraceSolid.new()], Vector2.ZERO, WorldBoundaryShape2D.new())
	var blocks := walls(Rect2(-40, -5, 80, 5), {}, {"disabled": true})
	var twins := characters(Vector2(0, -30), {}, _capsule(5, 16))
	await play(twins, 30, runner(0.0))
	agree(twins, "on the boundary")
	blocks.map(func(node: Node) -> void: node.get_child(0).set_deferred(&"disabled", false))
	await play(twins, 10, runner(0.0))
	agree(twins, "on the block")


func test_a_spring_and_a_kill_zone_end_as_in_godot() -> void:
	walls(Rect2(-50, 0, 150, 32))
	walls(Rect2(120, -40, 200, 8))
	var twins := characters(Vector2.ZERO, HERO)
	for spring: Node in _areas(Rect2(70, -6, 16, 6)):
		spring.connect(&"body_entered", func(node: Node2D) -> void: node.velocity.y = -420.0)
	await play(twins, 120, runner(100.0))
	agree(twins, "after the spring")
	for pit: Node in pair([Area2D.new(), TerraceArea.new()], Vector2(0, 90), WorldBoundaryShape2D.new(), SEES_HERO):
		pit.connect(&"body_entered", func(node: Node2D) -> void: node.position = Vector2(0, -30))
	await play(twins, 85, runner(100.0))
	await play(twins, 60, runner(0.0))
	agree(twins, "back at the start")
