extends Node2D
## The base of the tests: checks, and short ways to build a scene. Each test runs in a new one of these.

const ACTIONS: Array[String] = ["ui_left", "ui_right", "ui_up", "ui_down", "ui_accept", "ui_text_backspace"]

var checks := 0
var failures := 0
## Where new nodes go.
var stage: Node = self


func _exit_tree() -> void:
	hold([])


func same(actual: Variant, wanted: Variant) -> void:
	checks += 1
	var is_object := typeof(actual) in [TYPE_NIL, TYPE_OBJECT]
	if (typeof(actual) != typeof(wanted) and not is_object) or actual != wanted:
		failures += 1
		var place: Array = get_stack().slice(1, 3).map(func(frame: Dictionary) -> int: return frame["line"])
		printerr("  check %d, line %s: got %s, wanted %s" % [checks, place, actual, wanted])


func check(condition: bool) -> void:
	same(condition, true)


## The next error must hold this text. errors.awk fails the run otherwise.
func expect_error(text: String) -> void:
	printerr("EXPECT: ", text)


func frames(count: int = 1) -> void:
	for frame in count:
		await get_tree().physics_frame
	await get_tree().process_frame


## Presses these actions and releases the others.
func hold(actions: Array) -> void:
	for action in ACTIONS:
		if action in actions:
			Input.action_press(action)
		else:
			Input.action_release(action)


## Makes a world, and has later nodes go in it.
func world(view := TerraceWorld.View.SIDE) -> TerraceWorld:
	var node := TerraceWorld.new()
	node.view = view
	node.auto_step = false
	add_child(node)
	stage = node
	return node


func put(node: Node2D, properties := {}) -> Node2D:
	for property: String in properties:
		assert(property in node, "no property " + property)
		node.set(property, properties[property])
	stage.add_child(node)
	return node


func body(node: TerraceBody, box: Rect2i, properties := {}) -> TerraceBody:
	node.position = box.position
	node.size = box.size
	return put(node, properties)


func actor(x: int, y: int, width: int = 8, height: int = 8, properties := {}) -> TerraceActor:
	return body(TerraceActor.new(), Rect2i(x, y, width, height), properties)


func solid(x: int, y: int, width: int = 8, height: int = 8, properties := {}) -> TerraceSolid:
	return body(TerraceSolid.new(), Rect2i(x, y, width, height), properties)


func pushable(x: int, y: int, width: int = 8, height: int = 8, properties := {}) -> TerracePushable:
	return body(TerracePushable.new(), Rect2i(x, y, width, height), properties)


func sensor(x: int, y: int, width: int = 8, height: int = 8, properties := {}) -> TerraceSensor:
	return body(TerraceSensor.new(), Rect2i(x, y, width, height), properties)


func stairs(x: int, y: int, width: int, height: int, properties := {}) -> TerraceStairs:
	return body(TerraceStairs.new(), Rect2i(x, y, width, height), properties)


## A list that grows by the arguments of each emission, with nodes as their names.
func record(source: Signal, into: Array = []) -> Array:
	var note := func(a: Variant = &"", b: Variant = &"", c: Variant = &"") -> void:
		var entry := [String(source.get_name())]
		for argument: Variant in [a, b, c]:
			if not argument is StringName:
				entry.append(String(argument.name) if argument is Node else argument)
		into.append(entry)
	source.connect(note)
	return into


static func corners(rect: Rect2) -> PackedVector2Array:
	return [rect.position, Vector2(rect.end.x, rect.position.y), rect.end, Vector2(rect.position.x, rect.end.y)]


## A set of 16 px tiles. Tile (n, 0) has the nth list of polygons, given from its top left corner.
static func tile_set(tiles: Array) -> TileSet:
	var result := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(16 * tiles.size(), 16, false, Image.FORMAT_L8))
	result.add_physics_layer()
	result.add_source(atlas, 0)
	for index in tiles.size():
		atlas.create_tile(Vector2i(index, 0))
		var data := atlas.get_tile_data(Vector2i(index, 0), 0)
		for polygon: int in tiles[index].size():
			var points: PackedVector2Array = tiles[index][polygon]
			data.add_collision_polygon(0)
			data.set_collision_polygon_points(0, polygon, Transform2D(0.0, Vector2(-8, -8)) * points)
	return result


static func tile_data(tiles: TileSet, index: int) -> TileData:
	return (tiles.get_source(0) as TileSetAtlasSource).get_tile_data(Vector2i(index, 0), 0)


## A layer with tile (0, 0) in each of these rectangles of cells. That is a full tile unless a set is given.
func tile_map(areas: Array, properties := {}) -> TerraceTileMap:
	var layer := TerraceTileMap.new()
	layer.tile_set = properties.get("tile_set", tile_set([[corners(Rect2(0, 0, 16, 16))]]))
	for area: Rect2i in areas:
		for y in range(area.position.y, area.end.y):
			for x in range(area.position.x, area.end.x):
				layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	return put(layer, properties)
