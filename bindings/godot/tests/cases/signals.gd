extends "../case.gd"
## Sensors, and handlers that do anything.


func test_a_fast_body_enters_and_exits_in_one_move() -> void:
	var zone := sensor(100, 0, 4, 8, {"name": "Zone", "collision_tag": 3})
	var mover := actor(0, 0, 8, 8, {"name": "A"})
	var seen := []
	for source: Signal in [zone.body_entered, zone.body_exited, mover.sensor_entered, mover.sensor_exited]:
		record(source, seen)
	mover.move(Vector2(1000, 0))
	same(seen.slice(0, 2), [["body_entered", "A"], ["sensor_entered", "Zone", 3]])
	same(seen.slice(2), [["body_exited", "A"], ["sensor_exited", "Zone", 3]])


func test_removing_either_node_gives_an_exit_that_names_it() -> void:
	var zone := sensor(0, 0, 32, 32, {"name": "Zone"})
	var first := actor(4, 4, 8, 8, {"name": "A"})
	var second := actor(20, 4, 8, 8, {"name": "B"})
	var seen := record(zone.body_entered)
	await frames()
	same(seen, [["body_entered", "A"], ["body_entered", "B"]])
	same(zone.get_overlapping_bodies(), [first, second])
	seen = record(second.sensor_exited, record(zone.body_exited))
	first.queue_free()
	await frames(2)
	actor(100, 0, 8, 8, {"name": "C"})
	same(seen, [["body_exited", "A"]])
	zone.free()
	same(seen.slice(1), [["body_exited", "B"], ["sensor_exited", "Zone", 0]])


func test_a_new_body_is_seen_only_by_its_own_layers() -> void:
	var early := sensor(0, 0)
	var seen := record(early.body_exited, record(early.body_entered))
	actor(0, 0, 8, 8, {"collision_layer": 2})
	actor(0, 0, 8, 8, {"name": "Seen"})
	record(sensor(0, 0, 8, 8, {"collision_mask": 4}).body_entered, seen)
	await frames()
	same(seen, [["body_entered", "Seen"]])


func test_setting_position_teleports_at_once() -> void:
	solid(20, 0)
	var passed := record(sensor(40, 0).body_entered)
	var zone := sensor(80, 0)
	var mover := actor(0, 0)
	mover.position = Vector2(80, 0)
	same([zone.overlaps_body(mover), passed], [true, []])
	mover.move_x(-100)
	same(mover.position.x, 28.0)


func test_a_sensor_under_a_body_sweeps_with_it_and_does_not_see_it() -> void:
	var host := actor(0, 0)
	var target := actor(50, 20, 8, 8, {"name": "Target"})
	stage = host
	var reach := sensor(0, 0, 8, 24)
	var seen := record(reach.body_exited, record(reach.body_entered))
	host.move(Vector2(100, 0))
	await frames()
	same(seen, [["body_entered", "Target"], ["body_exited", "Target"]])
	same([reach.position, reach.get_box()], [Vector2.ZERO, Rect2i(100, 0, 8, 24)])
	reach.position.x = -50
	check(reach.overlaps_body(target))


func test_a_hitbox_is_mirrored_with_its_parent() -> void:
	var host := actor(0, 0)
	var behind := actor(-30, 0)
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.position.x = 20
	var hitbox := TerraceSensor.new()
	hitbox.add_child(shape)
	host.add_child(hitbox)
	check(not hitbox.has_overlapping_bodies())
	host.scale.x = -1
	check(hitbox.overlaps_body(behind))
	same(host.get_box(), Rect2i(0, 0, 8, 8))


func test_a_handler_may_move_this_body_and_another() -> void:
	var mover := actor(0, 0)
	var other := actor(0, 50)
	solid(11, 0)
	var handler := func(_hit: TerraceHit) -> void:
		mover.move(Vector2(-20, 0))
		other.move_x(5)
	mover.hit_x.connect(handler)
	mover.move(Vector2(10, 2))
	same([mover.position, other.position], [Vector2(-17, 2), Vector2(5, 50)])


func test_a_handler_may_teleport_and_spawn() -> void:
	var mover := actor(0, 0)
	var portal := sensor(20, 0)
	var handler := func(entered: Node2D) -> void:
		entered.position = Vector2(100, 100)
		solid(100, 111)
	portal.body_entered.connect(handler)
	portal.body_exited.connect(func(_body: Node2D) -> void: actor(0, 200, 8, 8, {"name": "Spawned"}))
	mover.move(Vector2(20, 10))
	same(mover.position, Vector2(100, 103))
	check(has_node("Spawned"))


func test_an_exit_handler_may_spawn_while_the_body_is_freed() -> void:
	var zone := sensor(0, 0)
	zone.body_exited.connect(func(_body: Node2D) -> void: actor(50, 0, 8, 8, {"name": "Spawned"}))
	actor(0, 0).queue_free()
	await frames(2)
	check(has_node("Spawned"))


func test_a_handler_may_free_or_remove_what_it_likes() -> void:
	var wall := solid(11, 0)
	var queued := actor(0, 0)
	queued.hit_x.connect(func(_hit: TerraceHit) -> void: queued.queue_free())
	queued.move(Vector2(10, 2))
	var removed := actor(0, 0)
	removed.hit_x.connect(func(_hit: TerraceHit) -> void: remove_child(removed))
	removed.move(Vector2(10, 2))
	same(removed.position, Vector2(3, 0))
	removed.free()
	var breaker := actor(0, 0)
	breaker.hit_x.connect(func(hit: TerraceHit) -> void: hit.collider.free())
	breaker.move_x(10)
	await frames(2)
	same([is_instance_valid(queued), is_instance_valid(wall), breaker.move_x(20)], [false, false, null])


func test_a_handler_may_change_the_scene() -> void:
	for has_world: bool in [false, true]:
		stage = TerraceWorld.new() if has_world else Node2D.new()
		get_tree().root.add_child(stage)
		get_tree().current_scene = stage
		var mover := actor(0, 0, 8, 8, {"velocity": Vector2(6000, 600)})
		var door := sensor(20, 0)
		sensor(40, 0)
		solid(60, 0)
		door.body_entered.connect(get_tree().change_scene_to_file.bind("res://demo/castle.tscn").unbind(1))
		await get_tree().physics_frame
		mover.move_and_slide()
		await frames(2)
		same([get_tree().current_scene.name, is_instance_valid(mover)], [&"Castle", false])
		get_tree().unload_current_scene()


func test_a_handler_may_restore() -> void:
	var level := world()
	var mover := actor(0, 0)
	var spikes := sensor(20, 0)
	var later := record(sensor(40, 0).body_entered)
	var checkpoint := level.save_state()
	spikes.body_entered.connect(func(_body: Node2D) -> void: level.restore_state(checkpoint))
	mover.move_x(100)
	same([mover.position, later], [Vector2.ZERO, []])


func test_portals_that_face_each_other_do_not_hang_the_game() -> void:
	world().name = "Loop"
	for x: int in [20, 60]:
		sensor(x, 0).body_entered.connect(func(entered: Node2D) -> void: entered.position.x = 80 - x)
	var mover := actor(0, 0)
	expect_error("/Loop: handlers keep raising new events")
	mover.move_x(20)
	check(mover.position.x in [20.0, 60.0])


func test_bodies_with_no_node_are_heard_through_the_world() -> void:
	var level := world()
	var zone := sensor(20, 0)
	var seen := record(level.event_raised)
	var bullet := level.space.actor_new(Vector3i.ZERO, Vector3i.ONE)
	level.space.move(bullet, 22, 0)
	level.flush()
	same(seen, [["event_raised", {"kind": TerraceSpace.EVENT_ENTER, "body": bullet, "sensor": zone.body_id, "tag": 0}]])


func test_a_new_bodys_enter_waits_for_its_handlers_even_if_it_moves_first() -> void:
	var zone := sensor(0, 0, 32, 32)
	actor(0, 0, 8, 8, {"name": "A"}).move(Vector2(1, 1))
	var seen := record(zone.body_entered)
	await frames()
	same(seen, [["body_entered", "A"]])
