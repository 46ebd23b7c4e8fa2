extends "../case.gd"
## Nodes with the engine's options for movement: headings, their own down, hits, hurtboxes and held things.


func test_a_snap_does_not_pull_a_jump_down() -> void:
	solid(0, 8, 8, 8)
	solid(8, 10, 99, 8)
	var mover := actor(7, 0, 8, 8, {"snap": 4})
	var slider := actor(7, 0, 8, 8, {"snap": 4, "velocity": Vector2(120, -180)})
	var walker := actor(7, 0, 8, 8, {"snap": 4})
	mover.move(Vector2(2, -3))
	await get_tree().physics_frame
	slider.move_and_slide()
	walker.move(Vector2(2, 0))
	same([mover.position, slider.position, walker.position], [Vector2(9, -3), Vector2(9, -3), Vector2(9, 2)])


func test_floors_walls_and_ceilings_follow_a_bodys_down() -> void:
	solid(20, -50, 8, 100)
	solid(-20, -50, 8, 100)
	solid(-50, 20, 100, 8)
	var hero := actor(0, 0)
	hero.terrace_settings.down = TerraceSpace.DIR_POS_X
	hero.move(Vector2(50, 50))
	same([hero.is_on_floor(), hero.is_on_ceiling(), hero.get_wall_normal()], [true, false, Vector2.UP])
	same(hero.get_gravity(), Vector2(980, 0))
	hero.move(Vector2(-50, -1))
	same([hero.is_on_floor(), hero.is_on_ceiling(), hero.is_on_wall()], [false, true, false])
	hero.terrace_settings.down = TerraceSpace.DIR_NONE
	hero.move(Vector2(1, 50))
	same([hero.is_on_floor(), hero.get_wall_normal(), hero.get_gravity()], [false, Vector2.UP, Vector2.ZERO])


func test_a_slope_that_is_too_steep_is_no_floor() -> void:
	var ramp := PackedVector2Array([Vector2(0, 16), Vector2(16, 0), Vector2(16, 16)])
	tile_map([Rect2i(0, 1, 1, 1)], {"tile_set": tile_set([[ramp]])})
	var hero := actor(6, 0, 2, 2)
	hero.move_y(50)
	check(hero.is_on_floor())
	hero.terrace_settings.steepest_floor = 0.5
	check(not hero.is_on_floor())


func test_a_step_reports_a_hit_with_its_speed() -> void:
	var level := world()
	var tiles := tile_map([Rect2i(2, 0, 1, 1)])
	var box := pushable(0, 0, 8, 8, {"gravity_scale": 0.0, "velocity": Vector2(100, 0)})
	box.terrace_settings.report_hits = true
	var seen := record(box.hit_x)
	level.step(0.5)
	var hit: TerraceHit = seen[0][1]
	same([seen.size(), hit.collider, hit.cell, hit.normal], [1, tiles, Vector2i(2, 0), Vector2.LEFT])
	same(hit.impact_speed, 100.0)


func test_a_hurtbox_sees_a_sensor_and_sensor_tiles() -> void:
	var tiles := tile_set([[]])
	tiles.add_custom_data_layer()
	tiles.set_custom_data_layer_name(0, "terrace_role")
	tiles.set_custom_data_layer_type(0, TYPE_STRING)
	tile_data(tiles, 0).set_custom_data("terrace_role", "sensor")
	tile_map([Rect2i(6, 0, 1, 1)], {"name": "Lava", "tile_set": tiles})
	var sword := sensor(40, 0, 8, 8, {"name": "Sword"})
	var hurtbox := sensor(0, 0, 8, 8, {"name": "Hurtbox"})
	hurtbox.terrace_settings.sees_sensors = true
	var seen := record(hurtbox.area_exited, record(hurtbox.area_entered, record(hurtbox.body_entered)))
	var touches := record(hurtbox.sensor_entered, record(sword.sensor_entered))
	hurtbox.move_x(100)
	same(seen, [["area_entered", "Sword"], ["area_exited", "Sword"]])
	same(touches.map(func(entry: Array) -> String: return entry[1]), ["Hurtbox", "Lava"])


func test_a_carried_node_follows_until_it_is_put_down() -> void:
	var level := world()
	var hero := actor(0, 0)
	var pot := pushable(8, 0)
	check(level.space.carry(hero.body_id, pot.body_id, Vector3i(0, -8, 0)))
	hero.move(Vector2(20, 0))
	same(pot.position, Vector2(20, -8))
	check(level.space.put_down(hero.body_id, Vector3i(28, 0, 0)))
	hero.move(Vector2(-5, 0))
	same(pot.position, Vector2(28, 0))
