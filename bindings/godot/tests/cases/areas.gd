extends "../side_by_side.gd"
## Sensors as Area2D: turning them off, other areas, walls, and following their shapes.

const BODIES := ["body_entered", "body_exited"]
const AREAS := ["area_entered", "area_exited"]


func test_turning_an_area_off_and_on_gives_godots_signals() -> void:
	var movers := walkers([capsule(4, 12)])
	var coins := areas([circle(6)], {"visible": false})
	var heard := listen(coins, BODIES)
	await agree(heard, 1)
	for value: bool in [false, true]:
		on_both(coins, func(node: Node) -> void: node.set_deferred(&"monitoring", value))
		await agree(heard, 1)
	for value: bool in [true, false]:
		on_both(coins, func(node: Node) -> void: node.get_child(0).set_deferred(&"disabled", value))
		await agree(heard, 1)
	on_both(coins, func(node: Node) -> void: node.get_child(0).queue_free())
	await agree(heard, 1)
	for x: int in [50, 0, 8]:
		set_both(movers, "position:x", x)
		await agree(heard, 0)


func test_a_coin_that_turns_itself_off_pays_once() -> void:
	var movers := walkers([capsule(4, 12)], {"position": Vector2(50, 0)})
	var coins := areas([circle(6)])
	var heard := listen(coins, ["body_entered"])
	for coin: Node in coins:
		coin.connect(&"body_entered", func(_body: Node) -> void: coin.set_deferred(&"monitoring", false))
	for x: int in [0, 50, 0, 50, 0]:
		set_both(movers, "position:x", x)
		await frames(3)
	await agree(heard, 1)


func test_areas_see_each_other_by_mask_and_monitorable() -> void:
	var swords := areas([rectangle(12, 4)], {"position": Vector2(50, 0), "collision_layer": 2, "collision_mask": 0})
	var hurtboxes := areas([circle(6)], {"collision_mask": 2})
	var heard := listen(hurtboxes, AREAS + BODIES)
	var swords_heard := listen(swords, AREAS)
	await agree(heard, 0)
	for change: Array in [
		[swords, "position:x", 8], [hurtboxes, "monitoring", false], [hurtboxes, "monitoring", true],
		[swords, "collision_layer", 4], [swords, "collision_layer", 2],
	]:
		set_both(change[0], change[1], change[2])
		await agree(heard, 1)
		same(hurtboxes[1].overlaps_area(swords[1]), swords[0] in _list_areas(hurtboxes[0]))
		same([hurtboxes[1].get_overlapping_bodies(), hurtboxes[1].has_overlapping_bodies()], [[], false])
	var ghosts := areas([circle(6)], {"collision_layer": 2, "monitorable": false})
	await agree(heard, 0)
	on_both(swords + ghosts, func(node: Node) -> void: node.queue_free())
	await agree(heard, 1)
	await agree(swords_heard, 0)


func _list_areas(area: Area2D) -> Array:
	return area.get_overlapping_areas() if area.monitoring else []


func test_sensors_look_for_each_other_only_once_that_is_wanted() -> void:
	var level := world()
	var zone := sensor(0, 0)
	var other := sensor(4, 0, 8, 8, {"name": "Other"})
	var events := record(level.event_raised)
	await frames(2)
	same(events, [])
	var seen := record(zone.area_entered)
	await frames()
	same([seen, other.get_overlapping_areas()], [[["area_entered", "Other"]], [zone]])


func test_a_boundary_is_a_kill_zone() -> void:
	var movers := walkers([capsule(4, 12)])
	var heard := listen(areas([boundary(Vector2.UP)], {"position": Vector2(0, 100)}), BODIES)
	for row: Array in [[Vector2(9000, 92), 0], [Vector2(9000, 96), 1], [Vector2(-9000, 5000), 0], [Vector2(0, 90), 1]]:
		set_both(movers, "position", row[0])
		await agree(heard, row[1])


func test_a_hitbox_follows_its_shape_and_its_parents() -> void:
	walkers([rectangle(8, 8)], {"position": Vector2(-40, 0)})
	var pivot := put(Node2D.new())
	stage = pivot
	var swords := areas([rectangle(10, 4, {"position": Vector2(20, 0)})])
	var heard := listen(swords, BODIES)
	for change: Array in [
		["scale", Vector2(-1, 1), 0], ["scale", Vector2(-2, 2), 1], ["rotation", PI / 2.0, 1], ["rotation", 0.0, 1],
		["scale", Vector2(1, 1), 1],
	]:
		pivot.set(change[0], change[1])
		await agree(heard, change[2])
	set_shapes(swords, &"position", Vector2(-40, 0))
	await agree(heard, 1)


func test_a_hitbox_with_a_size_is_mirrored_and_scaled_and_meets_nothing_on_the_way() -> void:
	var host := actor(100, 0)
	var seen := record(actor(96, 0, 2, 8).sensor_entered)
	stage = host
	var hitbox := sensor(10, 0, 12, 4, {"offset": Vector2i(2, 0)})
	for row: Array in [[Vector2(-1, 1), Rect2i(76, 0, 12, 4)], [Vector2(2, 2), Rect2i(124, 0, 24, 8)]]:
		host.scale = row[0]
		await frames(2)
		var bounds := hitbox.get_terrace_world().space.bounds(hitbox.body_id)
		same([hitbox.get_box(), bounds["min"].x, bounds["size"].x], [row[1], row[1].position.x, row[1].size.x])
	same(seen, [])


func test_a_bullet_hits_walls_of_every_kind() -> void:
	tile_map([Rect2i(6, -1, 2, 2)])
	var ramps := walls([polygon(TRIANGLE), boundary(Vector2.LEFT, -20.0)], {"position": Vector2(200, 0)})
	walls([rectangle(10, 10)], {"position": Vector2(40, 0)})
	var bullets := areas([circle(2)])
	made(bullets[1], {"sees_solids": true, "sees_solid_tiles": true})
	var heard := listen(bullets, BODIES)
	for row: Array in [[40, 1], [70, 1], [100, 1], [116, 0], [150, 1], [205, 1], [225, 0], [300, 0]]:
		set_both(bullets, "position:x", row[0])
		await frames(2)
		heard[0].resize(mini(heard[0].size(), row[1]))
		await agree(heard, row[1])
	same(bullets[1].get_overlapping_bodies(), [ramps[1]])
	ramps[1].free()
	same(heard[1], ["body_exited"])


func test_a_still_sensor_follows_its_mask_and_the_layer_of_the_tiles_at_the_next_frame() -> void:
	var tiles := tile_map([Rect2i(0, 0, 2, 2)])
	var spike := sensor(4, 4, 8, 8, {"sees_solid_tiles": true, "collision_mask": 2})
	var home := spike.get_terrace_world()
	var heard := listen([spike, spike], BODIES)[0] as Array
	await frames(2)
	var unseeing := home.save_state()
	var changes: Array[Array] = [
		[func() -> void: pass, []],
		[func() -> void: spike.collision_mask = 1, ["body_entered"]],
		[home.space.set_int.bind(spike.body_id, TerraceSpace.KEY_MASK, 4), ["body_exited"]],
		[home.space.set_int.bind(tiles.grid_id, TerraceSpace.KEY_LAYER, 4), ["body_entered"]],
		[home.restore_state.bind(unseeing), []],
		[home.space.set_int.bind(tiles.grid_id, TerraceSpace.KEY_LAYER, 2), ["body_entered"]],
		[tiles.clear, ["body_exited"]],
	]
	for change in changes:
		change[0].call()
		await frames(2)
		same(heard, change[1])
		heard.clear()
	var late := tile_map([Rect2i(0, 0, 2, 2)])
	await frames(2)
	spike.collision_mask = 8
	home.space.set_int(late.grid_id, TerraceSpace.KEY_LAYER, 8)
	same(spike.get_overlapping_bodies(), [late])
