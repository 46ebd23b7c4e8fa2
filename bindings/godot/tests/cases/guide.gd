extends "../case.gd"
## Runs the samples of the Godot guide. Each is found by a piece of its text.

const PAGES: Array[String] = ["godot.md", "godot-top-down.md", "godot-recipes.md"]
const SAMPLES := 17


func _read_page(page: String) -> String:
	return FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://") + "../../docs/" + page)


func _read_samples() -> Array[String]:
	var guide := "".join(PAGES.map(_read_page))
	var samples: Array[String] = []
	for found in RegEx.create_from_string("(?s)```gdscript\n(.*?)```").search_all(guide):
		samples.append(found.get_string(1))
	return samples


func _new_sample(piece: String) -> Node2D:
	var script := GDScript.new()
	script.source_code = _read_samples().filter(func(sample: String) -> bool: return piece in sample)[0]
	same(script.reload(), OK)
	return script.new()


func test_no_sample_is_left_out() -> void:
	same(_read_samples().size(), SAMPLES)


func test_the_player_lands_at_a_whole_pixel_and_jumps() -> void:
	solid(0, 100, 99, 16)
	var player := put(_new_sample("JUMP_SPEED"))
	await frames(40)
	same(player.position.y, 84.0)
	hold(["ui_accept"])
	await frames(5)
	check(player.position.y < 70)


func test_the_bullet_breaks_a_tile() -> void:
	var tiles := tile_map([Rect2i(9, 0, 2, 1)])
	var bullet := put(_new_sample("erase_cell"))
	await frames(30)
	same([is_instance_valid(bullet), tiles.get_used_cells()], [false, [Vector2i(10, 0)]])


func test_the_platform_carries_and_rewinds() -> void:
	var level := world()
	level.auto_step = true
	var rider := actor(0, -8)
	var platform := put(_new_sample("var left"))
	await frames(30)
	var state := level.save_state()
	var runs := []
	for run in 2:
		await frames(150)
		runs.append([platform.position.x, rider.position.x])
		level.restore_state(state)
	same([runs[1], runs[0][1]], [runs[0], runs[0][0]])
	check(absf(runs[0][0] - 32) <= 2)


func test_the_coin_is_taken() -> void:
	var coin := put(_new_sample("-> void: queue_free()"), {"position": Vector2(50, 0)})
	actor(0, 0).move_x(500)
	check(coin.is_queued_for_deletion())


func test_the_walker_goes_to_a_point() -> void:
	world(TerraceWorld.View.LAYERED)
	tile_map([Rect2i(0, 0, 4, 4)], {"role": TerraceTileMap.Role.FLOORS})
	var walker := put(_new_sample("find_path_to_point"))
	walker.call(&"walk_to", Vector2(40, 55))
	await frames(90)
	same(walker.position, Vector2(32, 48))


func test_undo_takes_back_a_turn() -> void:
	stage = put(_new_sample("restore_state"))
	var player := actor(0, 0)
	for turn in 2:
		stage.call(&"take_turn", player, Vector2.RIGHT)
	stage.call(&"undo")
	same(player.position.x, 16.0)


func test_the_swarm_bounces() -> void:
	solid(100, -500, 8, 1000)
	var swarm := put(_new_sample("move_many"))
	await frames(60)
	var speeds: PackedVector2Array = swarm.get(&"speeds")
	same(speeds.count(Vector2(-2, 0)), 100)


func test_the_dash_slides_and_the_pot_comes_along() -> void:
	solid(36, -99, 8, 300)
	var hero := put(_new_sample("func dash"))
	var pot := pushable(-8, 0)
	hero.call(&"lift", pot)
	hero.call(&"dash", Vector2(40, 20))
	same([hero.position, pot.position], [Vector2(20, 20), Vector2(20, 12)])


func test_the_spring_throws_the_controller_up() -> void:
	sensor(0, 30)
	var hero := put(_new_sample("extra_jumps"))
	await frames(25)
	check(hero.position.y < 0)


func test_the_bat_gets_its_life_from_the_map() -> void:
	FileAccess.open("user://guide.tmx", FileAccess.WRITE).store_string(preload("maps.gd").MAP % "Walls")
	var level := put(_new_sample("func load_level"))
	level.call(&"load_level", "user://guide.tmx")
	same([level.get_child(0).get(&"position"), level.get_child(0).get_meta("life")], [Vector2(3, 4), 60])


## The scene is made from the guide's table, and its tiles from the game's map.
func _open_first_game() -> Node2D:
	var game := _new_sample("has_won")
	stage = game
	var spikes := tile_set([[]])
	spikes.add_custom_data_layer()
	spikes.set_custom_data_layer_name(0, "terrace_role")
	spikes.set_custom_data_layer_type(0, TYPE_STRING)
	tile_data(spikes, 0).set_custom_data("terrace_role", "sensor")
	var map := _read_page("../examples/first-game/level.tmx").split('<data encoding="csv">')
	for index in 2:
		var properties := {"name": "Spikes", "tile_set": spikes} if index == 1 else {"name": "Walls", "role": 1}
		var cells := map[index + 1].get_slice("<", 0).split(",")
		var used := range(cells.size()).filter(func(at: int) -> bool: return cells[at].to_int() != 0)
		tile_map(used.map(func(at: int) -> Rect2i: return Rect2i(at % 26, floori(at / 26.0), 1, 1)), properties)
	var row := RegEx.create_from_string(r"\| `(\w+)` \| `Terrace(\w+)` \| (\d+), (\d+) \| (\d+), (\d+) \|")
	for found in row.search_all(_read_page("godot.md")):
		var box := Array(found.strings.slice(3)).map(func(number: String) -> int: return number.to_int())
		var kind: Script = load("res://addons/terrace/%s.gd" % found.strings[2].to_lower())
		body(kind.new(), Rect2i(box[0], box[1], box[2], box[3]), {"name": found.strings[1]})
	game.get_node("Hero").push_strength = 1
	add_child(game)
	return game


func _play(actions: Array, is_done: Callable) -> void:
	hold(actions)
	for tick in 600:
		if not is_done.call():
			await get_tree().physics_frame
	check(is_done.call())


func test_the_first_game_is_lost_on_the_spikes_and_then_won() -> void:
	var game := _open_first_game()
	var hero: TerraceController = game.get_node("Hero")
	var ferry: Node2D = game.get_node("Ferry")
	for is_patient: bool in [false, true]:
		await _play(["ui_right"], func() -> bool: return hero.position == Vector2(100, 128))
		await _play(["ui_right", "ui_accept"], func() -> bool: return hero.position == Vector2(116, 112))
		hold([])
		await frames(2)
		await _play(["ui_right", "ui_accept"], func() -> bool: return hero.position.x >= 132)
		await _play([], hero.is_on_floor)
		await _play(["ui_right"], func() -> bool: return hero.position.x >= 156)
		await _play([], func() -> bool: return ferry.position.x == (176 if is_patient else 280))
		await _play(["ui_right"], func() -> bool: return hero.position.x >= minf(ferry.position.x + 6, 220))
		await _play([], func() -> bool: return ferry.position.x == 304 if is_patient else hero.position.x < 50)
	await _play(["ui_right"], game.get.bind(&"has_won"))
	same(game.get(&"coins"), 2)


func test_the_plate_is_right_after_an_undo() -> void:
	var level := world()
	var plate := put(_new_sample("is_pressed"), {"position": Vector2(30, 0)})
	var box := pushable(0, 0)
	var before := level.save_state()
	box.move_x(30)
	check(plate.get(&"is_pressed"))
	level.restore_state(before)
	check(not plate.get(&"is_pressed"))


func test_the_ladder_is_climbed_and_the_conveyor_takes_a_box() -> void:
	sensor(0, -100, 16, 116, {"collision_tag": 1})
	var climber := put(_new_sample("TAG_LADDER"))
	put(_new_sample("const ICE"), {"position": Vector2(100, 8), "size": Vector2i(99, 8)})
	var box := pushable(100, 0)
	hold(["ui_up"])
	await frames(60)
	check(absf(climber.position.y + 60) <= 1 and absf(box.position.x - 130) <= 1)


func test_the_agent_and_the_horde_come_to_the_hero() -> void:
	world(TerraceWorld.View.LAYERED)
	tile_map([Rect2i(0, 0, 10, 6)], {"role": TerraceTileMap.Role.FLOORS})
	var hero := actor(100, 40)
	var agent := put(_new_sample("func hunt"), {"position": Vector2(140, 70)})
	agent.call(&"hunt", hero)
	var horde := put(_new_sample("func spawn"), {"target": hero})
	for row in 4:
		horde.call(&"spawn", Vector2(20, 16 * row))
	await frames(200)
	check(agent.get(&"has_caught_up"))
	for slime: Node2D in horde.get_children():
		check(slime.position.distance_to(hero.position) < 30)


func test_the_hero_hops_down_the_cliff() -> void:
	var level := _new_sample("const CLIFF")
	stage = put(level, {"view": TerraceWorld.View.LAYERED})
	solid(0, 16, 64, 16, {"level": 1, "collision_tag": 6})
	var hero := actor(0, 0, 8, 8, {"level": 1})
	level.call(&"set_up", hero)
	hero.move(Vector2(0, 10))
	same([hero.level, hero.position.y >= 16, hero.get_terrace_world().space.path_cost_get(0, 5)], [0, true, 4.0])
