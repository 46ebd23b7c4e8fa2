extends "../case.gd"
## Layered and top-down worlds.

const LAYERED := TerraceWorld.View.LAYERED
const TOP_DOWN := TerraceWorld.View.TOP_DOWN
const FLOORS := TerraceTileMap.Role.FLOORS


func test_stairs_change_the_level_at_the_midline_and_the_z_index_with_it() -> void:
	world(LAYERED)
	stairs(0, 32, 16, 32)
	var walker := actor(4, 70)
	var seen := record(walker.level_changed)
	walker.move_y(-26)
	same([walker.position.y, walker.level, walker.z_index, seen], [44.0, 0, 8, []])
	walker.move(Vector2(0, -1))
	same([walker.level, walker.z, walker.z_index, seen], [1, 16, 24, [["level_changed", 0, 1]]])
	walker.move_y(30)
	same([walker.level, walker.z_index, seen.size()], [0, 8, 2])


func test_each_layer_blocks_and_is_drawn_on_its_own_level() -> void:
	world(LAYERED)
	var deck := tile_map([Rect2i(0, 0, 4, 1)], {"level": 1, "role": FLOORS})
	var rail := tile_map([Rect2i(2, 0, 1, 1)], {"level": 1, "band_sub": 3})
	var below := actor(0, 0)
	var above := actor(0, 0, 8, 8, {"level": 1})
	same([deck.z_index, rail.z_index, below.z_index, above.z_index], [16, 27, 8, 24])
	same([below.move_x(50), above.move_x(50).collider, above.is_on_floor()], [null, rail, true])
	rail.level = 0
	same([below.move_x(-50).collider, rail.z_index], [rail, 11])


func test_a_glide_needs_room_and_a_drop_finds_the_highest_floor() -> void:
	world(LAYERED)
	solid(0, 0, 16, 16, {"level": 1, "one_way": TerraceSpace.DIR_POS_Z})
	solid(0, 0, 16, 16)
	var glider := actor(0, 0, 8, 8, {"level": 3})
	same([glider.set_level(0), glider.drop(), glider.level], [false, true, 1])
	stage.remove_child(glider)
	stage.add_child(glider)
	same([glider.level, glider.z_index], [1, 24])


func test_a_plateau_hides_a_body_and_picks_as_two_places() -> void:
	var level := world(LAYERED)
	var top := tile_map([Rect2i(0, 0, 2, 4)], {"level": 1, "role": FLOORS})
	tile_map([Rect2i(0, 2, 2, 4)])
	var walker := actor(4, -20)
	same(level.get_occluders(walker).size(), 0)
	walker.move_y(100)
	same([walker.position.y, level.get_occluders(walker)[0].collider], [24.0, top])
	var places := level.pick(Vector2(4, 10))
	same(places.map(func(place: TerraceHit) -> Array: return [place.level, place.visible]), [[1, true], [0, false]])


func test_the_mouse_picks_through_the_camera() -> void:
	var level := world(LAYERED)
	var camera: Camera2D = put(Camera2D.new(), {"position": Vector2(5000, 3000)})
	camera.force_update_scroll()
	var mouse := Vector2i(get_global_mouse_position().floor())
	check(mouse.x > 2000)
	same(level.pick_mouse()[0].point, Vector3i(mouse.x, mouse.y, 0))


func test_z_lifts_the_sprite_and_not_the_node() -> void:
	var level := world(TOP_DOWN)
	solid(16, 0, 16, 16)
	var sprite := Sprite2D.new()
	sprite.position.y = -3
	var jumper := actor(0, 0)
	jumper.add_child(sprite)
	check(jumper.move_x(12) != null)
	jumper.move_z(20)
	jumper.move_x(4)
	same([jumper.position, jumper.z, sprite.position.y, jumper.z_index], [Vector2(12, 0), 20, -23.0, 24])
	same(level.get_shadow(jumper), [Rect2i(16, -16, 4, 8), Rect2i(12, 0, 4, 8)])
	var landed := record(jumper.hit_z)
	for tick in 20:
		await get_tree().physics_frame
		jumper.velocity_z += jumper.get_gravity_z() / 60.0
		jumper.move_and_slide()
	same([jumper.z, sprite.position.y, jumper.is_on_floor(), landed.is_empty()], [16, -19.0, true, false])
	stage.remove_child(jumper)
	stage.add_child(jumper)
	same([jumper.z, sprite.position.y], [16, -19.0])


func test_a_body_walks_under_a_deck_if_it_is_low_enough() -> void:
	world(TOP_DOWN)
	solid(32, 0, 16, 64, {"z": 28, "z_size": 4})
	for row: Array in [[16, 68.0], [29, 24.0]]:
		var walker := actor(4, 24, 8, 8, {"z_size": row[0]})
		walker.move_x(64)
		same(walker.position.x, row[1])


func test_a_lift_raises_its_rider_and_a_box_falls_off_a_ledge() -> void:
	var level := world(TOP_DOWN)
	var lift := solid(0, 0, 16, 16, {"z_size": 4})
	var rider := actor(0, 0, 8, 8, {"z": 4, "push_strength": 1})
	var box := pushable(8, 0, 8, 8, {"z": 4})
	lift.move_z(28)
	same([rider.z, box.z, rider.level], [32, 32, 2])
	rider.move_x(8)
	for tick in 60:
		level.step(1.0 / 60.0)
	same([box.position.x, box.z], [16.0, 0])


func test_goals_on_a_bridge_and_under_it_have_different_paths() -> void:
	var level := world(LAYERED)
	tile_map([Rect2i(0, 0, 6, 5)], {"role": FLOORS})
	tile_map([Rect2i(2, 2, 1, 3)], {"level": 1, "role": FLOORS})
	stairs(32, 16, 16, 16, {"upper_end": TerraceSpace.DIR_POS_Y})
	var walker := actor(0, 48)
	same(level.find_path(walker, Vector3i(32, 48, 0), false).points.size(), 3)
	same(level.find_path(walker, Vector3i(80, 48, 16)), null)
	var path := level.find_path_to_point(walker, Vector2(40, 55), false)
	var seen := record(walker.level_changed)
	for tick in 400:
		if path.follow(0.7) != TerracePath.Progress.MOVING:
			break
	same(path.follow(1.0), TerracePath.Progress.ARRIVED)
	same([walker.position, seen], [Vector2(32, 48), [["level_changed", 0, 1]]])
