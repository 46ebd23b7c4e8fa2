extends "../case.gd"
## Runs the samples of docs/godot.md. Each is found by a piece of its text.

const SAMPLES := 10


func _read_samples() -> Array[String]:
	var guide := FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://") + "../../docs/godot.md")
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


func test_the_platform_carries() -> void:
	var rider := actor(0, -8)
	put(_new_sample("create_tween"))
	await frames(60)
	check(absf(rider.position.x - 32) <= 1)


func test_the_coin_is_taken() -> void:
	var coin := put(_new_sample("extends TerraceSensor"), {"position": Vector2(50, 0)})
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
