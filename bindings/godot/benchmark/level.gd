extends SceneTree
## The *level* scene with 1,000 walkers as nodes, with their coins and hurtboxes, on Godot's physics and on Terrace.
##
## A figure is the time of a whole frame, the physics server's step included. They take
## turns in the tree, so that a busy machine slows them alike, and a figure is that of the frame which a tenth beat.

## Godot's own nodes; those that the converter makes of them, with the same shapes and script; and Terrace's own, which
## have sizes and call move.
enum Way { GODOT, CONVERTED, NATIVE }

const WALKER_TYPES: Array[String] = ["CharacterBody2D", "TerraceCharacter", "TerraceActor"]
const AREA_TYPES: Array[String] = ["Area2D", "TerraceArea", "TerraceSensor"]
const WIDE := 1024
const STOREYS := 16
const STOREY := 12
const TILE := 16
const WALKERS := 1000
const TURNS := 2
## The first ticks of a turn build the level and let the walkers land, and are not counted.
const FIRST_TICKS := 45
const TICKS_A_TURN := 60
## As in benches/src/level/scene.rs, a walker falls on every tick, turns at a wall, and jumps after one landing in 60.
const SLIDING_WALKER := """extends %s

var speed := 60.0
var landings := 0

func _physics_process(delta: float) -> void:
	velocity = Vector2(speed, minf(velocity.y + 900.0 * delta, 300.0))
	move_and_slide()
	if is_on_wall():
		speed = -speed
	if is_on_floor():
		landings += 1
		velocity.y = -360.0 if landings %% 60 == 0 else 45.0
"""
const MOVING_WALKER := """extends %s

var speed := 60.0
var landings := 0

func _physics_process(delta: float) -> void:
	velocity = Vector2(speed, minf(velocity.y + 900.0 * delta, 300.0))
	var blocked := move(velocity * delta)
	if blocked & (TerraceSpace.BLOCKED_POS_X | TerraceSpace.BLOCKED_NEG_X):
		speed = -speed
	if blocked & TerraceSpace.BLOCKED_POS_Y:
		landings += 1
		velocity.y = -360.0 if landings %% 60 == 0 else 45.0
	elif blocked & TerraceSpace.BLOCKED_NEG_Y:
		velocity.y = 0.0
"""

var _random := 7
var _touches := 0


func _initialize() -> void:
	await process_frame
	var times: Array[Array] = [[], [], []]
	var touches: Array[int] = [0, 0, 0]
	for turn in TURNS:
		for way: Way in Way.values():
			var level := _build(way)
			root.add_child(level)
			for tick in FIRST_TICKS:
				await physics_frame
			_touches = 0
			for tick in TICKS_A_TURN:
				var start := Time.get_ticks_usec()
				await physics_frame
				times[way].append((Time.get_ticks_usec() - start) / 1000.0)
			touches[way] = _touches
			level.free()
	_report(times.map(_first_decile), touches)
	# They have done the same work only if they took about as many coins.
	quit(0 if touches.max() - touches.min() < 0.2 * touches[Way.GODOT] else 1)


func _below(bound: int) -> int:
	_random = _random * 48271 % 2147483647
	return _random % bound


func _build(way: Way) -> Node2D:
	var is_terrace := way != Way.GODOT
	var area_type: Variant = [Area2D, TerraceArea, TerraceSensor][way]
	_random = 7
	var level := TerraceWorld.new() if is_terrace else Node2D.new()
	var tiles := TerraceTileMap.new() if is_terrace else TileMapLayer.new()
	tiles.tile_set = _make_tile_set()
	level.add_child(tiles)
	for storey in STOREYS:
		for corner in _lay_storey(tiles, (storey + 1) * STOREY):
			var coin := _shape(way, area_type.new(), Vector2(8, 8), 0, 2)
			coin.position = corner + Vector2(8, 4)
			coin.connect(&"body_entered", _count)
			level.add_child(coin)
	var script := GDScript.new()
	script.source_code = (MOVING_WALKER if way == Way.NATIVE else SLIDING_WALKER) % WALKER_TYPES[way]
	script.reload()
	for index in WALKERS:
		var walker := _shape(way, script.new(), Vector2(10, 14), 2, 1)
		walker.position = Vector2(37 + _below((WIDE - 4) * TILE), _below(STOREYS) * STOREY * TILE + 15)
		walker.set(&"speed", (1 - 2 * _below(2)) * (60.0 + 0.6 * _below(200)))
		walker.set(&"landings", _below(60))
		if way == Way.NATIVE:
			walker.set(&"climb", 2)
			walker.set(&"snap", 2)
			walker.set(&"nudge_neg_y", 3)
		else:
			walker.set(&"floor_snap_length", 4.0)
		var hurtbox := _shape(way, area_type.new(), Vector2(10, 14), 0, 2)
		hurtbox.connect(&"body_entered", _ignore)
		walker.add_child(hurtbox)
		level.add_child(walker)
	return level


## Returns the corners of the cells that have coins.
func _lay_storey(tiles: TileMapLayer, bottom: int) -> PackedVector2Array:
	var coins := PackedVector2Array()
	var height := 1
	for x in WIDE:
		var turn := _below(8)
		var rises := turn == 0 and height < 4
		var sinks := turn == 1 and height > 1
		height -= int(sinks)
		var is_end := x == 0 or x == WIDE - 1
		for y in range(bottom - (STOREY if is_end else height), bottom):
			tiles.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
		if is_end:
			continue
		if rises or sinks:
			tiles.set_cell(Vector2i(x, bottom - height - 1), 0, Vector2i(1 if rises else 2, 0))
		height += int(rises)
		if _below(6) == 0:
			tiles.set_cell(Vector2i(x, bottom - 7), 0, Vector2i(3, 0))
		if _below(4) == 0:
			coins.append(Vector2(x, bottom - height - 1) * TILE)
	return coins


## A full tile, a ramp up, a ramp down and a one-way.
func _make_tile_set() -> TileSet:
	var tile_set := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(4 * TILE, TILE, false, Image.FORMAT_L8))
	tile_set.add_physics_layer()
	tile_set.add_source(atlas, 0)
	for index in 4:
		var points := PackedVector2Array([Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
		if index in [1, 2]:
			points.remove_at(index - 1)
		atlas.create_tile(Vector2i(index, 0))
		var data := atlas.get_tile_data(Vector2i(index, 0), 0)
		data.add_collision_polygon(0)
		data.set_collision_polygon_points(0, 0, points)
		data.set_collision_polygon_one_way(0, 0, index == 3)
	return tile_set


func _shape(way: Way, node: Node2D, size: Vector2, layer: int, mask: int) -> Node2D:
	if way == Way.NATIVE:
		node.set(&"size", Vector2i(size))
		node.set(&"offset", Vector2i(-size / 2.0))
	else:
		var child := CollisionShape2D.new()
		child.shape = RectangleShape2D.new()
		child.shape.set(&"size", size)
		node.add_child(child)
	node.set(&"collision_layer", layer)
	node.set(&"collision_mask", mask)
	return node


func _count(_body: Node2D) -> void:
	_touches += 1


func _ignore(_body: Node2D) -> void:
	pass


func _first_decile(values: Array) -> float:
	values.sort()
	return values[roundi(0.1 * values.size())]


func _report(figures: Array, touches: Array[int]) -> void:
	print("%-36s %10s %7s %8s" % ["level in Godot", "ms a frame", "coins", "ratio"])
	for way: Way in Way.values():
		var row := "%-36s %10.2f %7d" % ["%s and %s" % [WALKER_TYPES[way], AREA_TYPES[way]], figures[way], touches[way]]
		print(row if way == Way.GODOT else row + " %7.1fx" % (figures[Way.GODOT] / figures[way]))
