extends "../case.gd"
## The playable node, and the one that chases.

const TICK := 1.0 / 60.0


func _player(properties := {}) -> TerraceController:
	return body(TerraceController.new(), Rect2i(0, -16, 12, 16), properties)


func test_a_new_node_jumps_on_to_three_tiles_by_the_keys() -> void:
	tile_map([Rect2i(-2, 0, 40, 1), Rect2i(2, -3, 30, 3)])
	var hero := _player()
	hold(["ui_right"])
	await frames(30)
	same([hero.position, hero.is_on_floor(), hero.get_wall_normal()], [Vector2(20, -16), true, Vector2.LEFT])
	var seen := record(hero.landed, record(hero.left_ground, record(hero.jumped)))
	hold(["ui_right", "ui_accept"])
	await frames(60)
	same(hero.position.y, -64.0)
	same(seen.map(func(entry: Array) -> String: return entry[0]), ["jumped", "left_ground", "landed"])


func test_a_spring_sets_the_velocity_and_a_ceiling_stops_it() -> void:
	solid(-50, 0, 100, 8)
	solid(-50, -48, 100, 8)
	var hero := _player({"auto_drive": false})
	var seen := record(hero.hit_head)
	hero.drive(Vector2.ZERO, false, TICK)
	hero.velocity.y = -3000
	hero.drive(Vector2.ZERO, false, TICK)
	same([hero.position.y, seen.size(), hero.is_on_ceiling()], [-40.0, 1, true])


func test_a_crouch_leaves_the_node_in_place_and_survives_a_restore() -> void:
	var level := world()
	solid(-50, 0, 100, 8)
	var hero := _player({"auto_drive": false})
	hero.terrace_settings.crouch_height = 6
	for tick in 3:
		hero.drive(Vector2.DOWN, false, TICK)
	var crouched := level.save_snapshot()
	same([hero.position, hero.get_box(), hero.is_crouching()], [Vector2(0, -16), Rect2i(0, -6, 12, 6), true])
	hero.drive(Vector2.ZERO, false, TICK)
	same([hero.position, hero.get_box()], [Vector2(0, -16), Rect2i(0, -16, 12, 16)])
	level.restore_snapshot(crouched)
	same([hero.position, hero.get_box(), hero.is_crouching()], [Vector2(0, -16), Rect2i(0, -6, 12, 6), true])


func test_a_chaser_jumps_a_pit_and_climbs_to_its_target_and_does_so_again_after_a_restore() -> void:
	var level := world()
	tile_map([Rect2i(-1, 0, 4, 1), Rect2i(5, 0, 8, 1), Rect2i(9, -2, 4, 2)])
	var prey := actor(180, -40)
	var hunter: TerraceChaser = body(TerraceChaser.new(), Rect2i(0, -16, 12, 16), {"auto_drive": false, "target": prey})
	var seen := record(hunter.arrived)
	while hunter.position.x < 20 and checks < 200:
		hunter.chase(TICK)
		same(seen, [])
	check(not hunter.get_plan_points().is_empty())
	var midway := level.save_snapshot()
	for run in 2:
		level.restore_snapshot(midway)
		seen.clear()
		for tick in 300:
			if seen.is_empty():
				hunter.chase(TICK)
		same([seen.size(), hunter.get_box().intersects(prey.get_box())], [1, true])
	prey.free()
	hunter.chase(TICK)
	check(hunter.get_plan_points().is_empty())


func test_a_misspelt_option_is_refused_by_name() -> void:
	var hero := _player()
	expect_error("options: it has no \"avoids\"")
	same(hero.get_terrace_world().space.reachable(hero.body_id, TICK, {"avoids": [1]}), [] as Array[Dictionary])
