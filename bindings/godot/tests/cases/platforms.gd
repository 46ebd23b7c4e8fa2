extends "../case.gd"
## Solids that move, and pushables.


func test_a_solid_pushes() -> void:
	var pusher := solid(0, 0, 2, 8)
	var pushed := actor(10, 0)
	pusher.move(Vector2(100, 0))
	same([pusher.position.x, pushed.position.x], [100.0, 102.0])


func test_a_squish_is_reported_once_or_stops_the_solid() -> void:
	solid(60, 0, 8, 100, {"name": "Wall"})
	var pusher := solid(0, 0, 2, 8, {"name": "Pusher"})
	var victim := actor(10, 0)
	var seen := record(victim.squished)
	pusher.move_x(100)
	same(victim.position.x, 52.0)
	same(seen, [["squished", "Pusher", "Wall", Vector3i(1, 0, 0)]])
	var stopped := solid(0, 20, 2, 8)
	actor(10, 20, 8, 8, {"squish": TerraceSpace.SQUISH_BLOCK})
	stopped.position.x = 100
	same(stopped.position.x, 50.0)


func test_a_rider_of_two_platforms_moves_once() -> void:
	for first in 2:
		var platforms := [solid(0, 8 + 50 * first, 16, 4), solid(16, 8 + 50 * first, 16, 4)]
		var rider := actor(12, 50 * first)
		platforms[first].move_x(2)
		platforms[1 - first].move_x(2)
		same(rider.position.x, 14.0)


func test_a_blocked_rider_stays_behind_and_a_falling_one_keeps_up() -> void:
	var platform := solid(0, 8, 32, 4)
	var rider := actor(12, 0)
	var seen := record(rider.squished)
	solid(23, 0, 4, 8)
	platform.move_x(10)
	same([rider.position.x, platform.position.x, seen], [15.0, 10.0, []])
	platform.move_y(50)
	same([rider.position.y, rider.is_on_floor(), rider.get_support().collider], [50.0, true, platform])


func test_rows_and_stacks_ride() -> void:
	var lift := solid(0, 16, 16, 4)
	var boxes := [pushable(0, 8), pushable(8, 8), pushable(0, 0)]
	lift.move(Vector2(4, -4))
	same(boxes.map(func(box: Node2D) -> Vector2: return box.position), [Vector2(4, 4), Vector2(12, 4), Vector2(4, -4)])


func test_a_rising_one_way_lifts_what_it_meets() -> void:
	var platform := solid(0, 100, 32, 2, {"one_way": TerraceSpace.DIR_NEG_Y})
	var standing := actor(8, 84, 8, 16)
	var airborne := actor(16, 70, 8, 16)
	platform.move_y(-40)
	same([platform.position.y, standing.position.y, airborne.position.y], [60.0, 44.0, 44.0])


func test_a_tween_carries_and_gives_its_speed() -> void:
	var platform := solid(0, 8, 32, 4)
	var rider := actor(4, 0)
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(platform, "position", Vector2(45, -22), 0.5)
	await frames(10)
	check(rider.is_on_floor() and rider.get_platform_velocity().distance_to(Vector2(90, -60)) < 0.01)
	await tween.finished
	same([rider.position, platform.velocity], [Vector2(49, -30), Vector2.ZERO])
	await frames(12)
	same(rider.get_platform_velocity(), Vector2.ZERO)


func test_an_animation_player_pushes() -> void:
	solid(0, 8, 8, 8, {"name": "Ram"})
	var pushed := actor(20, 8)
	var animation := Animation.new()
	var track := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, "Ram:position:x")
	animation.track_insert_key(track, 0.0, 0.0)
	animation.track_insert_key(track, 0.2, 50.0)
	animation.length = 0.2
	var library := AnimationLibrary.new()
	library.add_animation("ram", animation)
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	add_child(player)
	player.play("ram")
	await player.animation_finished
	same(pushed.position.x, 58.0)


func test_small_additions_to_position_add_up() -> void:
	var platform := solid(0, 8, 32, 4)
	var rider := actor(4, 0)
	for tick in 40:
		platform.position.x += 0.25
	same([platform.position.x, rider.position.x], [10.0, 14.0])


func test_teleport_neither_pushes_nor_carries() -> void:
	var platform := solid(0, 8, 32, 4)
	var rider := actor(4, 0)
	var bystander := actor(50, 8)
	platform.teleport(Vector2(100, 8))
	await frames()
	same([platform.position.x, rider.position.x, bystander.position.x], [100.0, 4.0, 50.0])
	check(bystander.move_x(100) != null)


func test_placing_a_solid_just_after_adding_it_pushes_nothing() -> void:
	var bystander := actor(50, 0)
	var spawned := solid(0, 0)
	spawned.position = Vector2(100, 0)
	same(bystander.position.x, 50.0)
	await frames()
	spawned.position = Vector2.ZERO
	same(bystander.position.x, -8.0)


func test_a_solid_with_a_velocity_moves_by_itself() -> void:
	var level := world()
	var platform := solid(0, 8, 32, 4, {"velocity": Vector2(10, 0)})
	var rider := actor(4, 0)
	level.step(2.0)
	same([platform.position.x, rider.position.x], [20.0, 24.0])


func test_a_chain_moves_if_it_is_within_the_strength() -> void:
	for row: Array in [[2, [5.0, 13.0, 29.0]], [1, [2.0, 10.0, 26.0]]]:
		var y: int = 50 * row[0]
		var chain := [actor(0, y, 8, 8, {"push_strength": row[0]}), pushable(8, y, 16, 8), pushable(26, y, 16, 8)]
		solid(45, y)
		solid(0, y + 8, 60, 8)
		chain[0].move(Vector2(10, 0))
		same(chain.map(func(node: Node2D) -> float: return node.position.x), row[1])


func test_a_pushed_box_falls_into_its_groove_and_the_floor_is_then_flat() -> void:
	solid(0, 16, 40, 16)
	solid(56, 16, 100, 16)
	solid(0, 32, 156, 16)
	var box := pushable(32, 0, 16, 16)
	var pusher := actor(24, 0, 8, 16, {"push_strength": 1})
	for tick in 40:
		await get_tree().physics_frame
		pusher.move(Vector2(3, 1))
	same(box.position, Vector2(40, 16))
	check(pusher.position.x > 70 and pusher.position.y == 0.0 and pusher.get_terrace_world().is_at_rest())


func test_a_box_pushes_an_actor_and_a_ledge_scrapes_a_stack() -> void:
	solid(-50, 8, 200, 8)
	var pusher := actor(0, 0, 8, 8, {"push_strength": 1})
	var others := [pushable(8, 0), actor(16, 0), pushable(8, -8), pushable(8, -16)]
	solid(17, -16)
	pusher.move_x(4)
	same(others.map(func(node: Node2D) -> float: return node.position.x), [12.0, 20.0, 12.0, 9.0])


func test_nodes_follow_their_bodies_after_a_map_is_loaded() -> void:
	var level := world()
	var platform := solid(100, 8, 64, 4)
	var rider := actor(104, 0)
	var files := TerraceSpace.file_set_new()
	var map := """<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
	<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
	<layer name="Walls" width="1" height="1"><data encoding="csv">1</data></layer></map>"""
	TerraceSpace.file_set_add(files, "room.tmx", map.to_utf8_buffer())
	level.space.move(rider.body_id, 1, 0)
	check(level.space.map_load_from(files, "room.tmx") != 0)
	level.flush()
	same(rider.position.x, 105.0)
	platform.move_x(10)
	same(rider.position.x, 115.0)
