extends "../case.gd"
## The agent and the horde, in a yard of 16 by 10 tiles with a wall down its middle that has a gap at the bottom.

const TICK := 1.0 / 60.0

var _level: TerraceWorld


func _yard(view := TerraceWorld.View.LAYERED, has_gap := true) -> void:
	_level = world(view)
	tile_map([Rect2i(0, 0, 16, 1), Rect2i(0, 9, 16, 1), Rect2i(8, 0, 1, 7 if has_gap else 9)])


func _agent(properties := {}) -> TerraceAgent:
	return body(TerraceAgent.new(), Rect2i(18, 18, 12, 12), properties.merged({"auto_walk": false}))


## The ticks until it arrives, or 0 if it does not.
func _walk(agent: TerraceAgent, each_tick := func() -> void: pass) -> int:
	var seen := record(agent.arrived)
	for tick in range(1, 2000):
		each_tick.call()
		agent.walk(TICK)
		if not seen.is_empty():
			return tick
	return 0


func test_a_click_leads_round_the_wall_in_every_view() -> void:
	for view: TerraceWorld.View in TerraceWorld.View.values():
		_yard(view)
		var agent := _agent({"follows_clicks": true, "auto_walk": true, "speed": 600.0})
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = true
		click.position = Vector2(230, 40)
		get_viewport().push_input(click, true)
		var seen := record(agent.arrived)
		await frames(50)
		check(Rect2i(224, 32, 16, 16).encloses(agent.get_box()))
		same([seen.size(), agent.shortfall, agent.velocity], [1, TerraceSpace.SHORTFALL_NONE, Vector2.ZERO])
		_level.free()


func test_a_chase_that_searches_on_every_tick_is_no_slower() -> void:
	_yard()
	var prey := actor(220, 30)
	var ticks := []
	for interval: float in [99.0, 0.0]:
		var agent := _agent({"target": prey, "interval": interval, "speed": 45.0})
		ticks.append(_walk(agent))
		check(agent.get_box().grow(1).intersects(prey.get_box()))
		agent.free()
	check(ticks[0] > 0 and ticks[1] > 0 and ticks[1] <= 1.1 * ticks[0])


func test_it_comes_as_near_as_it_can_and_says_why() -> void:
	_yard(TerraceWorld.View.LAYERED, false)
	var agent := _agent()
	agent.walk_to(Vector2(200, 40))
	check(_walk(agent) > 0)
	same(agent.shortfall, TerraceSpace.SHORTFALL_CUT_OFF)
	check(agent.get_box().end.x > 120)
	agent.stopping_distance = 30
	agent.target = put(Node2D.new(), {"position": Vector2(24, 120)})
	check(_walk(agent) > 0)
	var left := Vector2(agent.get_box().get_center()).distance_to(Vector2(24, 120))
	check(left > 10 and left <= 31)


func test_it_keeps_out_of_what_is_forbidden() -> void:
	_yard()
	var pond := sensor(48, 16, 32, 64, {"collision_tag": 5})
	var seen := record(pond.body_entered)
	_level.space.path_cost_set(1, 5, INF)
	for table in 2:
		var agent := _agent({"cost_table": table})
		agent.walk_to(Vector2(104, 24))
		check(_walk(agent) > 0)
		same(seen.size(), 1)


func test_it_waits_at_a_link_only_for_a_listener() -> void:
	_yard(TerraceWorld.View.LAYERED, false)
	_level.space.link_set(3, {"from": Vector3i(64, 64, 0), "to": Vector3i(192, 64, 0)})
	for is_heard: bool in [false, true]:
		var agent := _agent()
		agent.walk_to(Vector2(230, 40))
		if is_heard:
			var seen := record(agent.link_reached)
			same([_walk(agent), seen, agent.position], [0, [["link_reached", 3]], Vector2(64, 64)])
			agent.complete_link()
		same([_walk(agent) > 0, agent.position], [true, Vector2(226, 34)])
	var walker := actor(16, 16)
	var path := _level.find_path(walker, Vector3i(224, 32, 0))
	while path.follow(5.0) == TerracePath.Progress.MOVING:
		pass
	same(walker.position, Vector2(224, 32))


func test_a_walk_goes_on_the_same_after_a_restore() -> void:
	_yard()
	var agent := _agent()
	agent.walk_to(Vector2(230, 40))
	for tick in 50:
		agent.walk(TICK)
	var midway := _level.save_snapshot()
	var ticks := _walk(agent)
	_level.restore_snapshot(midway)
	check(ticks > 100 and agent.get_path_points().size() > 2)
	same(_walk(agent), ticks)


func test_an_agent_with_no_map_says_so() -> void:
	world(TerraceWorld.View.LAYERED)
	var agent := _agent({"name": "Lost"})
	agent.walk_to(Vector2(50, 50))
	expect_error("/Lost: A path runs over")
	same(_walk(agent), 0)


func _horde(count: int) -> TerraceHorde:
	var horde: TerraceHorde = put(TerraceHorde.new(), {"target": actor(200, 70), "auto_steer": false, "speed": 60.0})
	stage = horde
	for index in count:
		actor(4 + 12 * (index % 8), 20 + 12 * (index >> 3), 8, 8, {"blocks": true})
	stage = _level
	return horde


func _is_gathered(horde: TerraceHorde) -> bool:
	var boxes := horde.get_children().map(func(node: TerraceActor) -> Rect2i: return node.get_box())
	var is_alone := func(box: Rect2i) -> bool: return boxes.filter(box.intersects).size() == 1
	var is_near := func(box: Rect2i) -> bool: return box.position.distance_to(Vector2i(200, 70)) < 60
	return boxes.all(is_alone) and boxes.all(is_near)


func test_a_horde_gathers_without_overlap_and_plays_the_same_after_a_restore() -> void:
	for view: TerraceWorld.View in TerraceWorld.View.values():
		_yard(view)
		var horde := _horde(24)
		for tick in 47:
			horde.steer(TICK)
		var midway := _level.save_snapshot()
		var ends := []
		for run in 2:
			for tick in 500:
				horde.steer(TICK)
				horde.target.position.y = 70 + int(tick < 100) * (tick >> 2)
			ends.append([_is_gathered(horde), _level.checksum()])
			_level.restore_snapshot(midway)
		same(ends, [[true, ends[0][1]], [true, ends[0][1]]])


func test_a_horde_goes_through_a_link_loses_members_and_stops_with_its_target() -> void:
	_yard(TerraceWorld.View.LAYERED, false)
	_level.space.link_set(0, {"from": Vector3i(64, 64, 0), "to": Vector3i(160, 112, 0)})
	var horde := _horde(6)
	horde.auto_steer = true
	await frames(20)
	horde.get_child(0).queue_free()
	await frames(500)
	check(_is_gathered(horde))
	horde.target.free()
	var checksum := _level.checksum()
	await frames(5)
	same(_level.checksum(), checksum)
