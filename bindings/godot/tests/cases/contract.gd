extends "../case.gd"
## Runs the cases that Unity runs too. docs/bindings.md has their words.

const SIGNALS := {
	"enter": "sensor_entered", "exit": "sensor_exited", "hit_x": "hit_x", "hit_y": "hit_y", "squish": "squished",
	"unbound": "unbound",
}
const SENSOR_SIGNALS := {"enter": "body_entered", "exit": "body_exited"}

var _title := ""
var _world: TerraceWorld
var _nodes := {}
var _ids := {}
var _states := {}
var _log: Array[String] = []


func test_the_order_of_signals() -> void:
	await _run_file("signals.txt")


func test_restores() -> void:
	await _run_file("restores.txt")


func _run_file(file: String) -> void:
	var path := ProjectSettings.globalize_path("res://").path_join("../../tests/contract/" + file)
	for line in FileAccess.get_file_as_string(path).split("\n", false):
		if line == "frame":
			await frames()
		elif not line.begins_with("#"):
			_run(line)


func _run(line: String) -> void:
	var words := line.split(" ")
	match words[0]:
		"case":
			_title = line
			_world = world()
			_nodes = {}
			_ids = {}
			_states = {}
			_log = []
		"actor", "solid", "sensor":
			_make(words)
		"move":
			_nodes[words[1]].move(Vector2(int(words[2]), int(words[3])))
		"teleport":
			_nodes[words[1]].teleport(Vector2(int(words[2]), int(words[3])))
		"remove":
			_nodes[words[1]].get_parent().remove_child(_nodes[words[1]])
			_nodes[words[1]].queue_free()
		"save":
			_states[words[1]] = _world.save_state()
		"restore":
			check(_world.restore_state(_states[words[1]]))
		"adopt":
			_nodes[words[1]] = TerraceActor.new()
			_nodes[words[1]].adopt(_ids[words[2]])
			_world.add_child(_nodes[words[1]])
		"listen":
			for who in words.slice(1):
				_listen(who)
		"when":
			var waiting := [line.split(": ", true, 1)[1]]
			var handler := func(_a: Variant = null, _b: Variant = null, _c: Variant = null) -> void:
				if not waiting.is_empty():
					_run(waiting.pop_back())
			_signal_of(words[1], words[2].trim_suffix(":")).connect(handler)
		"look":
			var node: TerraceBody = _nodes[words[1]]
			var place := "at %d %d" % [node.global_position.x, node.global_position.y]
			_log.append("%s %s" % [words[1], place if node.body_id != 0 else "has no body"])
		"heard":
			same([_title, ", ".join(_log)], [_title, " ".join(words.slice(1))])
			_log.clear()
		"in":
			if words[1] == "godot:":
				_run(" ".join(words.slice(2)))
		_:
			same(line, "a known command")


func _make(words: PackedStringArray) -> void:
	var numbers := Array(words.slice(2, 6)).map(func(word: String) -> int: return int(word))
	var properties := {"name": words[1]}
	stage = _world
	for option in words.slice(6):
		var value := option.get_slice("=", 1)
		if option.begins_with("host="):
			stage = _nodes[value]
			properties["position"] = Vector2(numbers[0], numbers[1]) - _nodes[value].position
		else:
			properties["collision_" + option.get_slice("=", 0)] = int(value)
	_nodes[words[1]] = callv(words[0], numbers + [properties])
	_ids[words[1]] = _nodes[words[1]].body_id


func _signal_of(who: String, word: String) -> Signal:
	var is_of_sensor := _nodes[who] is TerraceSensor and SENSOR_SIGNALS.has(word)
	return Signal(_nodes[who], SENSOR_SIGNALS[word] if is_of_sensor else SIGNALS[word])


func _listen(who: String) -> void:
	# The handlers of an earlier case keep that case's log.
	var entries := _log
	if who == "world":
		var note_orphan := func(id: int) -> void: entries.append("world orphan " + _ids.find_key(id))
		_world.body_orphaned.connect(note_orphan.unbind(1))
		return
	for word: String in SIGNALS:
		var note := func(other: Variant = null, _b: Variant = null, _c: Variant = null) -> void:
			var node: Node = other.collider if other is TerraceHit else other
			entries.append(("%s %s %s" % [who, word, node.name if node != null else &""]).strip_edges())
		if word != "squish" or _nodes[who] is TerraceMovable:
			_signal_of(who, word).connect(note)
