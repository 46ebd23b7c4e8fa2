extends RefCounted
## One of a tile map's grids. A tile's polygon may reach into its neighbours, so a cell can hold many pieces.

const Belts := preload("belts.gd")
const TerraceRoster := preload("roster.gd")
const TerraceStamps := preload("tile_stamps.gd")

## 0 until there is something to hold.
var id: int = 0
## The tiles that the grid covers.
var cells := Rect2i()
## Whether a piece has ever been laid outside its own tile.
var has_overhangs := false

var _layer: Node2D
var _roster: TerraceRoster
var _space: TerraceSpace
var _pieces := {}
var _changed := {}
var _wanted := Rect2i()


func _init(layer: Node2D, roster: TerraceRoster) -> void:
	_layer = layer
	_roster = roster
	_space = roster.space


func lay(cell: Vector2i, piece: TerraceStamps.TerracePiece) -> void:
	var held: Array = _pieces.get_or_add(cell, [])
	held.append(piece)
	has_overhangs = has_overhangs or piece.cell != Vector2i.ZERO
	_changed[cell] = true
	if not _wanted.has_point(cell):
		want(Rect2i(cell, Vector2i.ONE))


func lift(cell: Vector2i, piece: TerraceStamps.TerracePiece) -> void:
	var held: Array = _pieces[cell]
	held.erase(piece)
	if held.is_empty():
		_pieces.erase(cell)
	_changed[cell] = true


## Has the next write make the grid cover these tiles too.
func want(tiles: Rect2i) -> void:
	if tiles.has_area():
		_wanted = _wanted.merge(tiles) if _wanted.has_area() else tiles


## Gives the engine the cells that changed. The origin is that of tile (0, 0).
func write(origin: Vector3i, cell_size: Vector3i, collision_layer: int) -> void:
	_space._set_node(0, _layer)
	if _wanted.has_area():
		_cover(_wanted.merge(cells) if id != 0 else _wanted, origin, cell_size)
		_wanted = Rect2i()
	if id != 0:
		_space.set_int(id, TerraceSpace.KEY_LAYER, collision_layer)
		# A restore replaces the palette, so shape numbers are not kept from one write to the next.
		var shapes := {}
		for cell: Vector2i in _changed:
			if cells.has_point(cell):
				var within := cell - cells.position
				_space.grid_set(id, Vector3i(within.x, within.y, 0), _shape_at(cell, shapes))
	_changed.clear()
	_space._set_node(0, null)


func take(restored_id: int, restored_cells: Rect2i) -> void:
	id = restored_id
	cells = restored_cells
	_roster.bind(id, _layer)


func remove() -> void:
	if id != 0 and _space.contains(id):
		_space.remove(id)
	_roster.release(id)
	id = 0


## The tile whose polygon is in a cell of the grid.
func tile_at(within: Vector2i) -> Vector2i:
	var cell := cells.position + within
	return cell - _pieces[cell][0].cell if _pieces.has(cell) else cell


func get_origin() -> Vector3i:
	return _space.position(id) - _get_inset(_space.grid_cell_size(id))


## Pushes and carries on the way to an origin, and gives the one that it reached.
func sweep(origin: Vector3i, speed: Vector2) -> Vector3i:
	if id == 0:
		return origin
	var motion := origin - get_origin()
	var whole := Vector3(motion.x, motion.y, 0.0)
	for axis in 2:
		_space._stride_axis(id, axis, whole, TerraceSpace.MOVE_EXACT, Vector3(speed.x, speed.y, 0.0))
	return get_origin()


func teleport(origin: Vector3i) -> Vector3i:
	if id == 0:
		return origin
	_space.teleport(id, origin + _get_inset(_space.grid_cell_size(id)))
	return get_origin()


func _get_inset(cell_size: Vector3i) -> Vector3i:
	return Vector3i(cells.position.x, cells.position.y, 0) * cell_size


func _cover(tiles: Rect2i, origin: Vector3i, cell_size: Vector3i) -> void:
	var count := Vector3i(tiles.size.x, tiles.size.y, 1)
	if id == 0:
		cells = tiles
		id = _space.grid_new(origin + _get_inset(cell_size), cell_size, count)
		if id != 0:
			_roster.bind(id, _layer)
	elif tiles != cells:
		var first := tiles.position - cells.position
		if _space.grid_resize(id, Vector3i(first.x, first.y, 0), count):
			cells = tiles


func _shape_at(cell: Vector2i, known: Dictionary) -> int:
	if not _pieces.has(cell):
		return TerraceSpace.SHAPE_EMPTY
	var held: Array = _pieces[cell]
	if held.size() == 1 and known.has(held[0]):
		return known[held[0]]
	# The order must not depend on that of the edits. The cell's own tile comes first, and gives the tag.
	held.sort_custom(TerraceStamps.TerracePiece.is_before)
	var first: TerraceStamps.TerracePiece = held[0]
	var tag := Belts.tag_for(_layer, _space, first.tag, first.belt)
	var shape := 0
	if held.size() == 1 and first.is_full:
		shape = _space.shape_new_full(first.role, first.face, tag)
	else:
		var boxes := PackedInt32Array()
		for piece: TerraceStamps.TerracePiece in held:
			boxes.append_array(piece.boxes)
		shape = _space.shape_new(boxes, first.role, first.face, tag)
	if held.size() == 1:
		known[first] = shape
	return shape
