extends "../side_by_side.gd"
## Shape children of every kind, and their changes.

const PLACES: Array[Dictionary] = [
	{},
	{"rotation": 0.5},
	{"rotation": PI / 2.0},
	{"scale": Vector2(-1, 1)},
	{"scale": Vector2(1.5, 1.5), "rotation": -2.0},
]


func _list_filled_figures() -> Array[Array]:
	return [
		[rectangle(40, 14, {"position": Vector2(5, 3)})],
		[rectangle(40, 14, {"rotation": 0.3})],
		[circle(17)],
		[capsule(9, 44, {"rotation": 1.0, "position": Vector2(-6, 0)})],
		[polygon(TRIANGLE)],
		[polygon(CUP)],
		[shaped(made(ConvexPolygonShape2D.new(), {"points": TRIANGLE}))],
		[rectangle(10, 30, {"position": Vector2(-20, 0)}), circle(8, {"position": Vector2(20, 0)}), rectangle(30, 4)],
		[boundary(Vector2.UP, 6.0)],
		[boundary(Vector2(1, -2).normalized(), -4.0), boundary(Vector2.LEFT, -30.0)],
	]


func _is_in_godots(point: Vector2) -> bool:
	var query: PhysicsPointQueryParameters2D = made(PhysicsPointQueryParameters2D.new(), {"position": point})
	return not get_world_2d().direct_space_state.intersect_point(query, 1).is_empty()


func test_a_solid_fills_what_a_static_body_does() -> void:
	var level := world()
	for place in PLACES:
		for shapes in _list_filled_figures():
			var both := walls(shapes, place.merged({"position": Vector2(100.25, -40)}))
			await frames()
			var wrong := []
			var inside := 0
			for y in range(-100, 20, 4):
				for x in range(40, 160, 4):
					var centre := Vector2(x + 0.5, y + 0.5)
					var is_inside := not level.intersect_point(centre).is_empty()
					inside += int(is_inside)
					var near := [Vector2.ZERO, Vector2(0.6, 0), Vector2(-0.6, 0), Vector2(0, 0.6), Vector2(0, -0.6)]
					if not near.any(func(by: Vector2) -> bool: return _is_in_godots(centre + by) == is_inside):
						wrong.append(centre)
			same([place, wrong, inside > 10], [place, [], true])
			on_both(both, func(node: Node) -> void: node.free())


func test_a_box_lands_on_lines_and_hollow_shapes() -> void:
	var movers := walkers([rectangle(8, 8)])
	var segments: PackedVector2Array = [Vector2(-30, 0), Vector2(0, 10), Vector2(0, 10), Vector2(30, 0)]
	for shape: Node2D in [
		shaped(made(SegmentShape2D.new(), {"a": Vector2(-30, 0), "b": Vector2(30, 0)})),
		shaped(made(ConcavePolygonShape2D.new(), {"segments": segments})),
		polygon(CUP, {"build_mode": CollisionPolygon2D.BUILD_SEGMENTS}),
		polygon([Vector2(-30, 0), Vector2(30, 0), Vector2(30, 0.2)]),
	]:
		var both := walls([shape], {"position": Vector2(0, 100)})
		await frames()
		for x in range(-24, 25, 8):
			check(shoot(movers, Vector2(x, 0), Vector2(0, 200), 1.5).y < 110)
		on_both(both, func(node: Node) -> void: node.free())


func test_a_body_that_moves_or_senses_is_the_box_round_its_shapes() -> void:
	for kind: Script in [TerraceActor, TerracePushable, TerraceSensor]:
		for row: Array in [
			[[circle(6)], Rect2i(-6, -6, 12, 12)],
			[[capsule(5, 24, {"position": Vector2(0, -12)})], Rect2i(-5, -24, 10, 24)],
			[[capsule(5, 24, {"rotation": PI / 2.0})], Rect2i(-12, -5, 24, 10)],
			[[circle(6, {"scale": Vector2(2, 2), "rotation": 0.7})], Rect2i(-12, -12, 24, 24)],
			[[polygon(TRIANGLE)], Rect2i(-30, -20, 64, 32)],
			[[circle(4), rectangle(8, 8, {"position": Vector2(0, 6)})], Rect2i(-4, -4, 8, 14)],
			[[circle(4), circle(40, {"disabled": true})], Rect2i(-4, -4, 8, 8)],
		]:
			same(with_shapes(kind.new(), row[0]).call(&"get_box"), row[1])


func test_a_capsule_stops_where_godots_does() -> void:
	walls([boundary(Vector2.UP)], {"position": Vector2(0, 100)})
	walls([rectangle(20, 400)], {"position": Vector2(90, 0)})
	var movers := walkers([capsule(5, 22, {"position": Vector2(0, -11)})])
	await frames()
	same(shoot(movers, Vector2(-5000, 0), Vector2(0, 300)), Vector2(-5000, 100))
	same(shoot(movers, Vector2.ZERO, Vector2(300, 0)), Vector2(75, 0))


func test_a_stored_size_beats_a_shape_that_was_ignored() -> void:
	for kind: Script in [TerraceActor, TerraceSolid, TerraceSensor]:
		var node: TerraceBody = with_shapes(kind.new(), [circle(30)], {"size": Vector2i(5, 7)})
		same(node.get_box(), Rect2i(0, 0, 5, 7))
		node.size = Vector2i(16, 16)
		same([node.get_box(), put(node.duplicate()).call(&"get_box")], [Rect2i(-30, -30, 60, 60), node.get_box()])
		node.offset = Vector2i(-8, -8)
		same(node.get_terrace_world().space.position(node.body_id), Vector3i(-8, -8, 0))


func test_a_shape_that_is_flush_with_the_floor_stays_so_whatever_its_fractions() -> void:
	solid(-100, 32, 200, 8)
	for height: float in [15.0, 14.0, 15.2, 14.6, 15.5, 16.9]:
		for lift: float in [0.0, 0.5, 3.25]:
			var at := Vector2(0, 32.0 - height / 2.0 - lift)
			var shape := rectangle(9, height, {"position": Vector2(0, lift)})
			var mover: TerraceActor = with_shapes(TerraceActor.new(), [shape], {"position": at})
			same([mover.get_box().end.y, mover.is_on_floor()], [32, true])
			same([mover.move(Vector2(5, 1)), mover.get_box().end.y], [TerraceSpace.BLOCKED_POS_Y, 32])
			if height == 15.0:
				same(mover.position, at + Vector2(5, 0))


func test_one_way_shapes_let_through_what_godots_do() -> void:
	var movers := walkers([rectangle(8, 8)])
	var one_way := {"one_way_collision": true}
	for turn in 4:
		for shapes: Array in [
			[rectangle(60, 6, one_way)],
			[polygon(TRIANGLE, one_way)],
			[rectangle(60, 6, one_way), circle(4, {"position": Vector2(40, 0)})],
		]:
			var both := walls(shapes, {"rotation": turn * PI / 2.0})
			await frames()
			var down := Vector2.DOWN.rotated(turn * PI / 2.0).round()
			check(shoot(movers, -60 * down, 120 * down, 1.5).dot(down) < 0)
			same(shoot(movers, 60 * down, -120 * down), -60 * down)
			set_shapes(both, &"one_way_collision", false)
			await frames()
			check(shoot(movers, 60 * down, -120 * down).dot(down) > 0)
			on_both(both, func(node: Node) -> void: node.free())


func test_a_wall_follows_its_shapes_even_while_it_is_hidden() -> void:
	var movers := walkers([rectangle(8, 8)])
	for shape: Node2D in [rectangle(20, 20), circle(10), polygon(corners(Rect2(-10, -10, 20, 20)))]:
		var both := walls([shape], {"position": Vector2(100, 0), "visible": false})
		for change: Array in [
			[&"position", Vector2(-20, 0), 66], [&"scale", Vector2(2, 2), 56], [&"disabled", true, 200],
			[&"disabled", false, 56],
		]:
			set_shapes(both, change[0], change[1])
			await frames()
			same(shoot(movers, Vector2.ZERO, Vector2(200, 0)).x, float(change[2]))
		if shape is CollisionShape2D:
			set_shapes(both, &"shape", made(CircleShape2D.new(), {"radius": 5.0}))
			await frames()
			both[0].get_child(0).shape.radius = 15.0
		else:
			set_shapes(both, &"polygon", corners(Rect2(-15, -15, 30, 30)))
		await frames()
		same(shoot(movers, Vector2.ZERO, Vector2(200, 0)).x, 46.0)
		on_both(both, func(node: Node) -> void: node.get_child(0).queue_free())
		await frames(2)
		same(shoot(movers, Vector2.ZERO, Vector2(200, 0)).x, 200.0)
		on_both(both, func(node: Node) -> void: node.add_child(rectangle(4, 4)))
		await frames()
		same(shoot(movers, Vector2.ZERO, Vector2(200, 0)).x, 94.0)
		on_both(both, func(node: Node) -> void: node.free())


func test_a_walker_with_no_shape_left_falls_through_the_floor_and_is_not_seen() -> void:
	walls([rectangle(99, 8)], {"position": Vector2(0, 50)})
	var movers := walkers([capsule(4, 12), rectangle(8, 4, {"disabled": true})], {"position": Vector2(0, -99)})
	var heard := listen(areas([circle(9)], {"position": Vector2(0, 100)}), ["body_entered"])
	await frames()
	same(shoot(movers, Vector2.ZERO, Vector2(0, 100)).y, 40.0)
	set_shapes(movers, &"disabled", true)
	set_shapes(movers, &"disabled", false, 1)
	await frames()
	same(shoot(movers, Vector2.ZERO, Vector2(0, 100)).y, 44.0)
	on_both(movers, func(node: Node) -> void: node.get_child(1).free())
	same(shoot(movers, Vector2.ZERO, Vector2(0, 100)).y, 100.0)
	await agree(heard, 0)
	same([movers[1].collision_layer, movers[1].collision_mask], [1, 1])
	set_shapes(movers, &"disabled", false)
	await agree(heard, 1)


func test_a_disabled_parent_takes_its_bodies_out_of_the_world() -> void:
	var movers := walkers([rectangle(8, 8)], {"position": Vector2(0, 50)})
	var room := put(Node2D.new(), {"process_mode": PROCESS_MODE_DISABLED})
	stage = room
	walls([rectangle(20, 20)], {"position": Vector2(100, 0)})
	walls([circle(10)], {"position": Vector2(0, -100)})
	var heard := listen(areas([circle(5)], {"position": Vector2(0, 50)}), ["body_entered", "body_exited"])
	var box := pushable(500, 0)
	var lift := solid(600, 0, 8, 8, {"velocity": Vector2(60, 0)})
	# Godot's own tile maps go on blocking.
	tile_map([Rect2i(-5, -1, 1, 2)])
	for is_on: bool in [false, true, false]:
		room.process_mode = PROCESS_MODE_INHERIT if is_on else PROCESS_MODE_DISABLED
		var places := [box.position, lift.position]
		await agree(heard, int(checks > 0))
		await frames(5)
		same([box.position != places[0], lift.position != places[1], lift.velocity.x], [is_on, is_on, 60.0])
		same(shoot(movers, Vector2.ZERO, Vector2(200, 0)).x < 100, is_on)
		same(shoot(movers, Vector2.ZERO, Vector2(0, -200)).y > -100, is_on)
		same(shoot(movers, Vector2.ZERO, Vector2(-200, 0)).x, -60.0)
		set_both(movers, "position", Vector2(0, 50))
		heard[1].clear()


func test_a_shaped_platform_carries_pushes_and_names_itself_however_it_is_moved() -> void:
	var level := world()
	var cart: TerraceSolid = with_shapes(TerraceSolid.new(), [polygon(CUP)], {"position": Vector2(0, 50)})
	cart.collision_tag = 7
	var rider := actor(8, 0)
	var pushed := actor(30, 50)
	var hit := rider.move_y(99)
	same([hit.collider, hit.tag, rider.position.y], [cart, 7, 46.0])
	await frames()
	var state := level.save_snapshot()
	var checksum := level.checksum()
	cart.move(Vector2(10, -3))
	cart.position.x += 5
	cart.velocity.x = 20
	level.step(1.0)
	same([cart.position, rider.position, pushed.position.x], [Vector2(35, 47), Vector2(43, 43), 65.0])
	cart.teleport(Vector2(300, 50))
	same([rider.position.x, level.intersect_point(Vector2(300, 60))[0].collider], [43.0, cart])
	cart.collision_layer = 2
	same(level.intersect_point(Vector2(300, 60), TerraceSpace.FIND_ALL, 1).size(), 0)
	level.restore_snapshot(state)
	await frames(2)
	same([level.checksum(), cart.collision_layer, cart.collision_tag], [checksum, 1, 7])
	cart.move_x(-4)
	same(rider.position, Vector2(4, 46))
	cart.free()
	same(level.space.bodies().size(), 2)


func test_a_body_that_blocks_a_squish_stops_a_shaped_solid() -> void:
	solid(60, -50, 8, 100)
	actor(40, -4, 8, 8, {"squish": TerraceSpace.SQUISH_BLOCK})
	var ball: TerraceSolid = with_shapes(TerraceSolid.new(), [circle(10)])
	same([ball.move(Vector2(100, 0)), ball.position.x], [TerraceSpace.BLOCKED_POS_X, 42.0])


func test_a_solid_that_keeps_turning_does_not_use_up_the_worlds_shapes() -> void:
	var level := world()
	var blade := with_shapes(TerraceSolid.new(), [rectangle(60, 6)])
	var counts := []
	for lap in 2:
		for tick in 800:
			blade.rotation += TAU / (790.0 + lap)
		counts.append(level.space.shape_new_full(TerraceSpace.ROLE_SOLID, 0, 100 + lap))
	check(counts[1] < 1000 and counts[1] - counts[0] < 50)
	same(level.intersect_point(Vector2(25, 0).rotated(blade.rotation))[0].collider, blade)


func test_shaped_solids_work_in_worlds_with_height() -> void:
	for view: TerraceWorld.View in [TerraceWorld.View.LAYERED, TerraceWorld.View.TOP_DOWN]:
		world(view)
		var place := {"position": Vector2(50, 4), "level": 1}
		var pillar: TerraceSolid = with_shapes(TerraceSolid.new(), [circle(10)], place)
		same([actor(0, 0).move_x(99), actor(0, 0, 8, 8, {"level": 1}).move_x(99).collider], [null, pillar])
		pillar.level = 0
		same([actor(0, 0).move_x(99).collider, actor(0, 0, 8, 8, {"level": 1}).move_x(99)], [pillar, null])


func test_a_state_keeps_which_shapes_were_on() -> void:
	var level := world()
	var door := with_shapes(TerraceSolid.new(), [circle(10)], {"position": Vector2(50, 4)})
	var coin: TerraceSensor = with_shapes(TerraceSensor.new(), [circle(4)], {"collision_mask": 5})
	var hero := actor(0, 0)
	var shut := level.save_snapshot()
	var checksum := level.checksum()
	door.get_child(0).disabled = true
	coin.monitoring = false
	var open := level.save_snapshot()
	for turn in 2:
		level.restore_snapshot(shut)
		same([level.checksum(), coin.overlaps_body(hero), hero.move_x(99).collider], [checksum, true, door])
		level.restore_snapshot(open)
		same([coin.monitoring, coin.collision_mask, coin.overlaps_body(hero), hero.move_x(99)], [false, 5, false, null])
