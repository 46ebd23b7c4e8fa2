extends "../case.gd"
## Plays the demo by its input actions.

const Puzzle := preload("res://demo/puzzle.gd")

var _player: TerraceActor


func _open(scene: String) -> TerraceWorld:
	var level: TerraceWorld = put((load("res://demo/%s.tscn" % scene) as PackedScene).instantiate())
	_player = level.get_node("Player")
	return level


## Holds the actions until the condition is met, which must be within fifteen seconds.
func _play(actions: Array, is_done: Callable) -> void:
	hold(actions)
	for tick in 900:
		if is_done.call():
			break
		await get_tree().physics_frame
	hold([])
	same([is_done.call(), _player.position], [true, _player.position])


func _walk(action: String, to: int) -> void:
	var axis := int(action in ["ui_up", "ui_down"])
	var toward := -1 if action in ["ui_left", "ui_up"] else 1
	await _play([action], func() -> bool: return (_player.position[axis] - to) * toward >= 0)


func _ride_to_the_ledge(room: Puzzle) -> void:
	var near: Node2D = room.get_node("NearBox")
	var lift: Node2D = room.get_node("Lift")
	await _play(["ui_right"], func() -> bool: return near.position.x == 160)
	same(room.get_node("FarBox").get(&"position"), Vector2(112, 160))
	await _play(["ui_right", "ui_accept"], func() -> bool: return _player.position.x > 170)
	await _walk("ui_right", 250)
	await _play([], func() -> bool: return lift.position.y < 150)
	await _play([], func() -> bool: return lift.position.y == 160)
	await _walk("ui_right", 280)
	await _play([], func() -> bool: return _player.position.y == 64)
	await _walk("ui_left", 244)


func test_the_puzzle_room_can_be_solved() -> void:
	var room: Puzzle = _open("puzzle")
	var crusher: Node2D = room.get_node("Crusher")
	await _ride_to_the_ledge(room)
	await _play([], func() -> bool: return crusher.position.y == 48)
	await _play([], func() -> bool: return crusher.position.y < 16)
	await _play(["ui_left"], func() -> bool: return room.is_solved)
	same(room.times_crushed, 0)


func test_the_hunter_comes_down_to_the_player() -> void:
	var hunter: TerraceChaser = _open("puzzle").get_node("Hunter")
	await _play([], func() -> bool: return hunter.get_box().intersects(_player.get_box()))


func test_the_crusher_winds_time_back() -> void:
	var room: Puzzle = _open("puzzle")
	await _ride_to_the_ledge(room)
	await _walk("ui_left", 228)
	await _play([], func() -> bool: return room.times_crushed == 1)
	check(not room.is_solved and room.space.blocker_at(_player.body_id, Vector3i.ZERO).is_empty())


func test_rewinding_takes_the_box_out_of_the_groove_and_shuts_the_door() -> void:
	var room := _open("puzzle")
	var checksum := room.checksum()
	var door: Node2D = room.get_node("Door")
	await _play(["ui_right"], func() -> bool: return door.position.y == 96)
	await _play(["ui_text_backspace"], func() -> bool: return room.checksum() == checksum)
	same([room.get_node("FarBox").get(&"position"), door.position.y], [Vector2(88, 144), 128.0])


func test_the_bridge_is_crossed_and_then_passed_under() -> void:
	var level := _open("castle")
	var seen := record(_player.level_changed)
	await _walk("ui_right", 72)
	await _play(["ui_down"], _player.is_on_wall)
	same([_player.level, _player.position.y], [1, 86.0])
	await _walk("ui_right", 150)
	await _walk("ui_down", 130)
	await _walk("ui_left", 72)
	await _walk("ui_up", 80)
	same([_player.level, level.get_occluders(_player).is_empty()], [0, false])
	await _walk("ui_up", 10)
	same(seen, [["level_changed", 0, 1], ["level_changed", 1, 0]])


func test_the_castle_is_climbed_and_left_by_the_gate() -> void:
	var level := _open("castle")
	var levels := []
	_player.level_changed.connect(func(_from: int, to: int) -> void: levels.append(to))
	var route := [
		["ui_down", 162], ["ui_right", 232], ["ui_up", 96], ["ui_left", 210], ["ui_up", 36], ["ui_left", 190],
		["ui_down", 120], ["ui_right", 274], ["ui_up", 28], ["ui_left", 210], ["ui_down", 96], ["ui_right", 232],
		["ui_down", 124],
	]
	for leg: Array in route:
		await _walk(leg[0], leg[1])
	same(levels, [1, 2, 1, 0])
	var arch: Node2D = level.get_occluders(_player)[0].collider
	check(arch.name == &"Floors1" and arch.z_index > _player.z_index)
	await _walk("ui_down", 165)


func test_a_click_on_the_tower_leads_there() -> void:
	_open("castle")
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = Vector2(296, 24)
	get_viewport().push_input(click, true)
	await _play([], func() -> bool: return _player.position == Vector2(288, 16))
	same(_player.level, 2)
