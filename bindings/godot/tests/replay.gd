extends SceneTree
## Runs the script of tests/data that is named after "--" through TerraceSpace, and prints its checksums.

const FRACTION := 1 << 24

var _space: TerraceSpace
var _bodies: Array[int] = []
var _saved := PackedByteArray()
var _saved_count := 0
var _digest := 0
var _path: Array[Vector3i] = []
var _follower := {}


func _initialize() -> void:
	for line in FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]).split("\n", false):
		if not line.begins_with("#"):
			var words := Array(line.split(" "))
			_run(words[0], words.slice(1).map(func(word: String) -> int: return word.to_int()))
	quit()


func _vector(numbers: Array, first: int) -> Vector3i:
	return Vector3i(numbers[first], numbers[first + 1], numbers[first + 2])


func _note(numbers: Array) -> void:
	for number: Variant in numbers:
		if number is Vector3i:
			_note([number.x, number.y, number.z])
		else:
			_digest = (_digest * 48271 + int(number)) % 2147483647


func _run(word: String, n: Array) -> void:
	match word:
		"world":
			_space = TerraceSpace.world_new(n[0])
			_bodies.clear()
		"actor", "solid", "pushable", "sensor":
			_bodies.append(_space.call(word + "_new", _vector(n, 0), _vector(n, 3)))
		"stairs":
			_bodies.append(_space.stairs_new(Vector3i(n[0], n[1], 0), Vector3i(n[2], n[3], 1), n[4], n[5], n[6]))
		"grid":
			_bodies.append(_space.grid_new(_vector(n, 0), _vector(n, 3), _vector(n, 6)))
		"shape":
			var up := TerraceSpace.DIR_NEG_Y if _space.view() == TerraceSpace.VIEW_SIDE else TerraceSpace.DIR_POS_Z
			_space.shape_new(n.slice(2), n[0], up if n[0] == TerraceSpace.ROLE_ONE_WAY else 0, n[1])
		"ramp":
			_space.shape_new_ramp(_vector(n, 0), n[3], n[4], n[5], 0)
		"step":
			_space.step(n[0] / 64.0)
		"save":
			_saved = _space.snapshot_save()
			_saved_count = _bodies.size()
		"restore":
			_space.snapshot_restore(_saved)
			_bodies.resize(_saved_count)
		"check":
			print(String.num_uint64(_space.checksum(), 16).lpad(16, "0"))
		"answers":
			print(String.num_uint64(_digest, 16).lpad(16, "0"))
		"map":
			var map := _space.map_load(OS.get_cmdline_user_args()[0].get_base_dir().path_join("queries.tmx"))
			_bodies.append(_space.map_bodies(map)[0])
		"ray":
			var hit := _space.ray(_vector(n, 0), _vector(n, 3))
			_note([0] if hit.is_empty() else [hit["point"], hit["fraction"] * FRACTION])
		_:
			_run_on_body(word, _bodies[n[0]], n)


func _run_on_body(word: String, id: int, n: Array) -> void:
	match word:
		"cell":
			_space.grid_set(id, _vector(n, 1), n[4])
		"int":
			_space.set_int(id, n[1], n[2])
		"float":
			_space.set_float(id, n[1], n[2] / 16.0)
		"attach":
			_space.attach(id, _bodies[n[1]])
		"move":
			_space.move(id, n[1] / 16.0, n[2] / 16.0, n[3] / 16.0)
		"exact":
			_space.move_exact(id, n[1], n[2], n[3])
		"teleport":
			_space.teleport(id, _vector(n, 1))
		"path":
			var found := _space.path_find_with(id, _bodies[n[1]], _vector(n, 2))
			_path.assign(found.get("points", []))
			_follower = {"next": 0, "spare": 0.0}
			_note([_path.size()] + Array(_path) + [found.get("cost", 0.0) * FRACTION])
		"follow":
			_follower = _space.path_follow(id, _path, _follower["next"], _follower["spare"], n[1] / 16.0)
			_note([_follower["progress"]])
		"remove":
			_space.remove(id)
		_:
			push_error("unknown word: " + word)
