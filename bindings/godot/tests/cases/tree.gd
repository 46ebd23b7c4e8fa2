extends "../case.gd"
## Nodes in the scene tree: parents, worlds, boxes and misuse.


func test_nodes_work_under_offset_parents() -> void:
	solid(120, 50)
	stage = put(Node2D.new(), {"position": Vector2(100, 50)})
	var mover := actor(0, 0)
	mover.move(Vector2(50, 0))
	same([mover.position, mover.global_position], [Vector2(12, 0), Vector2(112, 50)])
	mover.teleport(Vector2(-5, 0))
	same(mover.get_box(), Rect2i(95, 50, 8, 8))


func test_a_parent_at_a_fraction_loses_no_remainder() -> void:
	stage = put(Node2D.new(), {"position": Vector2(0.3, 100.7)})
	var mover := actor(0, 0)
	for tick in 400:
		mover.move(Vector2(0.25, 0.25))
	same(mover.get_box().position, Vector2i(100, 201))


func test_a_move_notices_that_a_parent_moved() -> void:
	solid(120, 0)
	var parent := put(Node2D.new())
	stage = parent
	var mover := actor(0, 0)
	parent.position.x = 100
	mover.move(Vector2(50, 0))
	same(mover.position.x, 12.0)


func test_a_platform_under_a_moving_parent_carries_each_rider_once() -> void:
	var outsider := actor(20, 0)
	var parent := put(Node2D.new())
	stage = parent
	var before := actor(0, 0)
	var platform := solid(0, 8, 64, 4)
	var after := actor(8, 0)
	stage = platform
	var child := actor(40, -8)
	await frames()
	parent.position += Vector2(10, -3)
	await frames(2)
	same([outsider.position, before.position, after.position], [Vector2(30, -3), Vector2(0, 0), Vector2(8, 0)])
	platform.move(Vector2(5, 0))
	await frames(2)
	same([child.position, child.get_box().position], [Vector2(40, -8), Vector2i(55, -3)])


func test_moving_a_whole_world_crushes_nobody() -> void:
	var level := world()
	solid(0, 0)
	solid(20, 0)
	tile_map([Rect2i(0, 1, 4, 1)])
	var mover := actor(10, 0)
	var seen := record(mover.squished)
	await frames()
	level.position = Vector2(500, -100)
	await frames(2)
	mover.move(Vector2(50, 50))
	same([mover.position, seen], [Vector2(12, 8), []])


func test_a_node_survives_leaving_and_entering() -> void:
	var mover := actor(0, 0, 8, 8, {"climb": 3})
	var wall := solid(20, 0)
	var tiles := tile_map([Rect2i(3, 0, 1, 1)])
	for node: Node in [mover, wall, tiles]:
		remove_child(node)
	same([mover.body_id, mover.climb, mover.get_terrace_world()], [0, 3, null])
	add_child(mover)
	same(mover.try_move(Vector2(100, 0)), null)
	add_child(tiles)
	same(mover.move_x(100).collider, tiles)
	add_child(wall)
	mover.reparent(put(Node2D.new(), {"position": Vector2(7, 7)}))
	same([mover.move_x(-100).collider, mover.global_position, mover.climb], [wall, Vector2(28, 0), 3])


func test_worlds_and_viewports_keep_their_bodies_apart() -> void:
	var outside := actor(0, 0)
	same(outside.get_terrace_world(), TerraceWorld.find(self))
	var level := world()
	same(solid(10, 0).get_terrace_world(), level)
	stage = SubViewport.new()
	add_child(stage)
	solid(20, 0)
	same(outside.move_x(50), null)
	same(actor(0, 0).move_x(50).collider.position.x, 20.0)


func test_the_box_is_size_at_position_plus_offset() -> void:
	var mover := actor(50, 50, 8, 12, {"offset": Vector2i(-4, -12)})
	solid(0, 100, 100, 8)
	mover.move_y(100)
	same([mover.position, mover.get_box()], [Vector2(50, 100), Rect2i(46, 88, 8, 12)])


func test_a_shape_child_gives_the_box_and_is_followed() -> void:
	var mover := actor(50, 50)
	var shape := CollisionShape2D.new()
	var rectangle := RectangleShape2D.new()
	rectangle.size = Vector2(10, 20)
	shape.shape = rectangle
	shape.position = Vector2(0, -10)
	mover.add_child(shape)
	same(mover.get_box(), Rect2i(45, 30, 10, 20))
	rectangle.size = Vector2(4, 20)
	solid(60, 30)
	mover.move_x(50)
	same(mover.position.x, 58.0)
	shape.shape = RectangleShape2D.new()
	await frames(2)
	same(mover.get_box(), Rect2i(48, 30, 20, 20))
	shape.free()
	same(mover.get_box(), Rect2i(58, 50, 8, 8))


func test_standing_up_needs_room_but_a_property_does_not_ask() -> void:
	var mover := actor(0, 0, 8, 16)
	solid(10, 0)
	check(mover.resize(Vector2i(8, 8), Vector2i(0, 8)))
	mover.move_x(10)
	check(not mover.resize(Vector2i(8, 16), Vector2i.ZERO))
	same([mover.size, mover.offset], [Vector2i(8, 8), Vector2i(0, 8)])
	mover.offset = Vector2i.ZERO
	same([mover.get_box(), mover.collision_mask], [Rect2i(10, 0, 8, 8), 1])


func test_queries_give_nodes() -> void:
	var level := world()
	var wall := solid(10, 0)
	var mover := actor(30, 0)
	same(level.intersect_point(Vector2(17.9, 0))[0].collider, wall)
	same(level.intersect_point(Vector2(18, 0)).size(), 0)
	same(level.intersect_rect(Rect2i(0, 0, 99, 9), TerraceSpace.FIND_ACTORS)[0].collider, mover)
	var hit := level.intersect_ray(Vector2(0, 4), Vector2(50, 4))
	same([hit.collider, hit.point, hit.normal], [wall, Vector3i(10, 4, 0), Vector2.LEFT])


func test_a_bad_move_names_the_node_and_changes_nothing() -> void:
	for mover: TerraceBody in [actor(0, 0, 8, 8, {"name": "Hero"}), solid(0, 50, 8, 8, {"name": "Lift"})]:
		var start := mover.position
		for motion: Vector2 in [Vector2(5, NAN), Vector2(INF, 0), Vector2(5, 2e6)]:
			expect_error("/%s: " % mover.name)
			mover.move(motion)
		expect_error("/%s: dx: NaN" % mover.name)
		mover.move_x(NAN)
		for place: Vector2 in [Vector2(1e12, 0), Vector2(NAN, 0)]:
			expect_error("/%s: position" % mover.name)
			mover.position = place
		mover.move_x(1)
		same(mover.position, start + Vector2(1, 0))


func test_a_bad_property_names_the_node_and_changes_nothing() -> void:
	var level := world()
	var hero := actor(0, 0, 8, 8, {"name": "Hero"})
	expect_error("/Hero: value: CLIMB must be from 0 to 256")
	hero.climb = 999
	expect_error("/Hero: box: the size on x is 0")
	hero.size = Vector2i(0, 5)
	expect_error("/Hero: velocity")
	hero.velocity.y = NAN
	hero.move_and_slide()
	expect_error("/Hero: world: set_level is for layered worlds")
	hero.set_level(1)
	expect_error("/Hero: layer_number")
	hero.set_collision_mask_value(33, true)
	expect_error("%s: view: it can change only" % level.name)
	level.view = TerraceWorld.View.LAYERED
	same([hero.climb, hero.size, hero.collision_mask, level.view], [0, Vector2i(8, 8), 1, 0])


func test_a_node_with_no_body_says_so() -> void:
	var loose := TerraceActor.new()
	loose.name = "Loose"
	expect_error("Loose: it is not in the scene tree")
	same(loose.move(Vector2.ONE), 0)
	check(not loose.is_on_floor())
	loose.free()
	expect_error("/Flat: box: the size on y is 0")
	var flat := actor(0, 0, 8, 0, {"name": "Flat"})
	expect_error("/Flat: it has no body")
	flat.move_and_slide()
	flat.size = Vector2i(8, 8)
	flat.move_x(3)
	same(flat.position.x, 3.0)
	expect_error("/Steps: world: stairs is for layered worlds")
	stairs(0, 0, 16, 16, {"name": "Steps"})
	flat.get_terrace_world().space.remove(flat.body_id)
	expect_error("/Flat: id: ")
	flat.move(Vector2.ONE)


func test_configuration_warnings_name_what_is_wrong() -> void:
	var level := world()
	same(level._get_configuration_warnings().size(), 1)
	var hero := actor(0, 0)
	same(hero._get_configuration_warnings().size() + level._get_configuration_warnings().size(), 0)
	var shape := CollisionShape2D.new()
	shape.name = "Round"
	shape.shape = CircleShape2D.new()
	hero.add_child(shape)
	hero.rotation = 1.0
	hero.level = 1
	var text := "\n".join(hero._get_configuration_warnings())
	check("Round is ignored" in text and "does not turn" in text and "side world ignores" in text)
	check("no physics layer" in tile_map([], {"tile_set": TileSet.new()})._get_configuration_warnings()[0])


func test_a_resize_leaves_the_node_where_it_is() -> void:
	var mover := actor(0, 0, 8, 16)
	mover.position = Vector2(0.25, 0.25)
	check(mover.resize(Vector2i(8, 8), Vector2i(0, 8)))
	mover.offset = Vector2i(2, 2)
	await frames()
	same([mover.position, mover.get_box()], [Vector2(0.25, 0.25), Rect2i(2, 2, 8, 8)])


## Where a type is named, a game's own class or autoload outranks a script's constant of the same name.
func test_the_addon_names_no_type_that_a_game_could_have_too() -> void:
	var declared := RegEx.create_from_string("(?m)^(?:const (\\w+) := preload|class (\\w+))")
	for folder: String in ["res://addons/terrace/", "res://addons/terrace/internal/"]:
		for file in DirAccess.get_files_at(folder):
			var source := FileAccess.get_file_as_string(folder + file) if file.get_extension() == "gd" else ""
			for found in declared.search_all(source):
				var title := found.get_string(1) + found.get_string(2)
				var as_type := RegEx.create_from_string(r"(: |-> | as | is |\[)%s\b(?!\.[a-z_]|\.[A-Z_]+\b)" % title)
				same([file, title, "Terrace" in title or as_type.search(source) == null], [file, title, true])
