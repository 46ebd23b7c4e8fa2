extends SceneTree
## Runs the script of moves that is named after "--" through TerraceSpace, and prints its checksums.

var _space: TerraceSpace
var _bodies: Array[int] = []
var _saved := PackedByteArray()
var _saved_count := 0


func _initialize() -> void:
	for line in FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]).split("\n", false):
		if not line.begins_with("#"):
			var words := Array(line.split(" "))
			_run(words[0], words.slice(1).map(func(word: String) -> int: return word.to_int()))
	quit()


func _vector(numbers: Array, first: int) -> Vector3i:
	return Vector3i(numbers[first], numbers[first + 1], numbers[first + 2])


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
		"remove":
			_space.remove(id)
		_:
			push_error("unknown word: " + word)
