extends SceneTree
## The *crowd* scene of benches/src/scene.rs, with 1,000 actors, moved four ways in one run.
##
## The four take turns of a few physics frames, so that a busy machine slows them alike. A figure times the whole loop
## that a game would write, turning round at walls included. It is that of the frame which a tenth of them beat:
## other work interrupts long frames more often, so a median would flatter Terrace.


## An actor that turns round when its hit signals say so.
class Listener:
	extends TerraceActor
	var speed := Vector2.ZERO

	func _ready() -> void:
		hit_x.connect(_turn_x)
		hit_y.connect(_turn_y)

	func _turn_x(_hit: TerraceHit) -> void:
		speed.x = -speed.x

	func _turn_y(_hit: TerraceHit) -> void:
		speed.y = -speed.y


const TILES := 512
const TILE := 8
const EXTENT := TILES * TILE
const ACTOR := Vector2i(8, 11)
const ACTORS := 1000
const TURNS := 8
const TICKS_A_TURN := 25
const ALONG_X := TerraceSpace.BLOCKED_POS_X | TerraceSpace.BLOCKED_NEG_X
const ALONG_Y := TerraceSpace.BLOCKED_POS_Y | TerraceSpace.BLOCKED_NEG_Y

var _random := 1
var _world := TerraceWorld.new()
var _characters: Array[CharacterBody2D] = []
var _actors: Array[TerraceActor] = []
var _listeners: Array[Listener] = []
var _space: TerraceSpace
var _ids := PackedInt64Array()
var _character_speeds := PackedVector2Array()
var _actor_speeds := PackedVector2Array()
var _batch_speeds := PackedVector2Array()


func _initialize() -> void:
	await process_frame
	root.add_child(_world)
	_build_map()
	_space = _world.space.world_clone()
	for index in ACTORS:
		_add_actor()
	_character_speeds = _actor_speeds.duplicate()
	_batch_speeds = _actor_speeds.duplicate()
	var ways: Array[Callable] = [_move_characters, _move_actors, _move_listeners, _move_batch]
	var times: Array[Array] = [[], [], [], []]
	for turn in TURNS:
		for way in ways.size():
			for tick in TICKS_A_TURN:
				await physics_frame
				var start := Time.get_ticks_usec()
				ways[way].call()
				times[way].append(1000.0 * (Time.get_ticks_usec() - start) / ACTORS)
	_report(times.map(_first_decile))
	quit(0 if _agree() else 1)


func _move_characters() -> void:
	for index in ACTORS:
		var character := _characters[index]
		character.velocity = _character_speeds[index] * 60.0
		if character.move_and_slide():
			var normal := character.get_wall_normal().abs()
			_character_speeds[index] *= Vector2(-1, 1) if normal.x > normal.y else Vector2(1, -1)


func _move_actors() -> void:
	for index in ACTORS:
		var blocked := _actors[index].move(_actor_speeds[index])
		if blocked != 0:
			_actor_speeds[index] *= Vector2(-1 if blocked & ALONG_X else 1, -1 if blocked & ALONG_Y else 1)


func _move_listeners() -> void:
	for listener in _listeners:
		listener.move(listener.speed)


func _move_batch() -> void:
	var hits := _space.move_many(_ids, _batch_speeds)
	for index in hits["hit_x"] as PackedInt32Array:
		_batch_speeds[index] *= Vector2(-1, 1)
	for index in hits["hit_y"] as PackedInt32Array:
		_batch_speeds[index] *= Vector2(1, -1)


func _below(bound: int) -> int:
	_random = _random * 48271 % 2147483647
	return _random % bound


func _place(size: Vector2i) -> Vector2i:
	return Vector2i(_below(EXTENT - size.x), _below(EXTENT - size.y))


func _shape(size: Vector2i) -> CollisionShape2D:
	var node := CollisionShape2D.new()
	var rectangle := RectangleShape2D.new()
	rectangle.size = size
	node.shape = rectangle
	node.position = rectangle.size / 2.0
	return node


## One layer serves both, since a TerraceTileMap is a TileMapLayer.
func _build_map() -> void:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(TILE, TILE, false, Image.FORMAT_L8))
	atlas.texture_region_size = Vector2i(TILE, TILE)
	atlas.create_tile(Vector2i.ZERO)
	var layer := TerraceTileMap.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.tile_size = Vector2i(TILE, TILE)
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(atlas, 0)
	var data := atlas.get_tile_data(Vector2i.ZERO, 0)
	data.add_collision_polygon(0)
	data.set_collision_polygon_points(0, 0, [Vector2(-4, -4), Vector2(4, -4), Vector2(4, 4), Vector2(-4, 4)])
	for y in TILES:
		for x in TILES:
			if _below(100) < 15 or mini(x, y) == 0 or maxi(x, y) == TILES - 1:
				layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	_world.add_child(layer)
	for index in 1000:
		var solid := TerraceSolid.new()
		solid.size = Vector2i(8 + _below(57), 8 + _below(57))
		solid.position = _place(solid.size)
		_world.add_child(solid)
		var twin := StaticBody2D.new()
		twin.position = solid.position
		twin.add_child(_shape(solid.size))
		_world.add_child(twin)


func _add_actor() -> void:
	var size := Vector3i(ACTOR.x, ACTOR.y, 1)
	var at := _place(ACTOR)
	while _space.any_in(Vector3i(at.x, at.y, 0), size):
		at = _place(ACTOR)
	_actor_speeds.append(Vector2(_below(2049) - 1024, _below(2049) - 1024) / 256.0)
	_ids.append(_space.actor_new(Vector3i(at.x, at.y, 0), size))
	var actor := TerraceActor.new()
	actor.size = ACTOR
	actor.position = at
	_world.add_child(actor)
	_actors.append(actor)
	var listener := Listener.new()
	listener.size = ACTOR
	listener.position = at
	listener.speed = _actor_speeds[-1]
	_world.add_child(listener)
	_listeners.append(listener)
	var character := CharacterBody2D.new()
	character.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	character.collision_layer = 0
	character.position = at
	character.add_child(_shape(ACTOR))
	_world.add_child(character)
	_characters.append(character)


func _first_decile(values: Array) -> float:
	values.sort()
	return values[roundi(0.1 * values.size())]


func _report(figures: Array) -> void:
	print("%-32s %10s %8s" % ["crowd in Godot", "ns a move", "ratio"])
	print("%-32s %10.0f" % ["CharacterBody2D.move_and_slide", figures[0]])
	for row: Array in [
		["TerraceActor.move", figures[1]],
		["the same, with hit signals", figures[2]],
		["TerraceSpace.move_many", figures[3]],
	]:
		print("%-32s %10.0f %7.1fx" % [row[0], row[1], figures[0] / row[1]])


func _agree() -> bool:
	var ends := _space.positions(_ids)
	for index in ACTORS:
		var end := Vector2(ends[index].x, ends[index].y)
		if _actors[index].position != end or _listeners[index].position != end:
			push_error("actor %d ended in different places as a node and in the batch" % index)
			return false
	return true
