extends RefCounted
## The bodies that block for a solid which is more than a box.
##
## The node's own body is then only the box round them, on no layer. It holds the settings and the attached sensors,
## and the parts follow it. Shapes with one closed face share a grid, so that they push and carry as one.

const Box := preload("box.gd")
const TerraceFigure := preload("figure.gd")
const Shapes := preload("shapes.gd")

## A box with a longer side would take too many cells, and is a body of its own.
const LONGEST_IN_A_GRID := 1 << 13
## A world keeps every shape that it has been given. So a figure that keeps changing is put at one of so many angles,
## and the shapes of one turn serve for the next.
const ANGLES := 720
const CHANGES_AT_ANY_ANGLE := 8
## Swaps x and y.
const TRANSPOSE := Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)

var ids: Array[int] = []

var _node: TerraceSolid
## A hash of what the parts were made from.
var _made_from: int = 0
## The corner of the node's own body when the parts were last in step with it.
var _corner := Vector3i.ZERO
## The last trace, and what it was of.
var _pieces := []
var _traced := []
var _changes: int = 0


func _init(node: TerraceSolid) -> void:
	_node = node


## Makes the parts again, unless they are already right. They push and carry nothing as they appear.
func build(figure: TerraceFigure, one_way: int, tag: int) -> void:
	var space := _node._body_space
	var traced := [figure, one_way, _node._body_fit.traced_from]
	if traced != _traced:
		_traced = traced
		_pieces = _trace(figure, one_way) if figure.has_parts else []
	var made_from := [_pieces, tag, _node.z_size].hash() if figure.has_parts else 0
	if made_from == _made_from:
		teleport()
		return
	remove()
	_changes += 1
	_made_from = made_from
	_corner = space.position(_node._body_id)
	for piece: Array in _pieces:
		var corner := Vector3i(_corner.x, _corner.y, _node.z)
		var id := space._new_part(_node._body_id, piece[1], corner, _node.z_size, piece[0], tag)
		if id != 0:
			ids.append(id)
			_node._body_roster.bind(id, _node)


func set_layer(layer: int) -> void:
	for id in ids:
		_node._body_space.set_int(id, TerraceSpace.KEY_LAYER, layer)


func remove() -> void:
	for id in ids:
		if _node._body_space.contains(id):
			_node._body_space.remove(id)
		_node._body_roster.release(id)
	ids.clear()
	_made_from = 0


## Puts the parts where the node's own body is.
func teleport() -> void:
	var space := _node._body_space
	var corner := space.position(_node._body_id)
	if corner != _corner:
		for id in ids:
			space.teleport(id, space.position(id) + corner - _corner)
		_corner = corner


## Takes them there by pushing and carrying. If one is stopped, all stay with it, and the stride's BLOCKED_* is given.
func sweep(lift: Vector3) -> int:
	var space := _node._body_space
	var way := space.position(_node._body_id) - _corner
	var blocked := 0
	for axis in 3:
		if way[axis] == 0:
			continue
		var starts := ids.map(space.position)
		var reached := Vector3i.ZERO
		reached[axis] = way[axis]
		for index in ids.size():
			var stride := space._stride_axis(ids[index], axis, reached, TerraceSpace.MOVE_EXACT, lift)
			blocked |= stride.z & TerraceSpace.BLOCKED
			reached = space.position(ids[index]) - starts[index]
		_corner += reached
		if reached[axis] != way[axis]:
			for index in ids.size():
				space.teleport(ids[index], starts[index] + reached)
	if blocked != 0:
		space.teleport(_node._body_id, _corner)
	return blocked


func save(state: Dictionary) -> void:
	state["parts_made_from"] = _made_from


func take(state: Dictionary) -> void:
	ids.assign(state["ids"].slice(1))
	_made_from = state.get("parts_made_from", 0)
	_corner = _node._body_space.position(_node._body_id)
	for id in ids:
		_node._body_roster.bind(id, _node)


## Gives [closed face, boxes] for each part, counted from the corner of the node's own body.
func _trace(figure: TerraceFigure, one_way: int) -> Array:
	var pieces := []
	var by_face := {}
	for index in figure.shapes.size():
		var shape := figure.shapes[index]
		var place := figure.places[index].translated(_node._body_fit.traced_from)
		if _changes > CHANGES_AT_ANY_ANGLE:
			place = place.rotated(snappedf(place.get_rotation(), TAU / ANGLES) - place.get_rotation())
			place.origin = (2.0 * (figure.places[index].origin + _node._body_fit.traced_from)).round() / 2.0
		var face := one_way if one_way != TerraceSpace.DIR_NONE else Shapes.one_way_of(shape, place)
		var bounds := Shapes.bounds_of(shape, place)
		if Shapes.is_box(shape, place) and maxf(bounds.size.x, bounds.size.y) > LONGEST_IN_A_GRID:
			var low := Box.pixel(bounds.position)
			var size := (Box.pixel(bounds.end) - low).max(Vector2i.ONE)
			pieces.append([face, PackedInt32Array([low.x, low.y, 0, size.x, size.y, 1])])
		else:
			by_face[face] = by_face.get(face, PackedInt32Array()) + _boxes_of(shape, place, face)
	for face: int in by_face:
		pieces.append([face, by_face[face]])
	return pieces


## A one-way blocks at each of its boxes, so one that faces left or right must be cut into rows and not columns.
static func _boxes_of(shape: Node2D, place: Transform2D, face: int) -> PackedInt32Array:
	if face != TerraceSpace.DIR_POS_X and face != TerraceSpace.DIR_NEG_X:
		return Shapes.boxes_of(shape, place)
	var columns := Shapes.boxes_of(shape, TRANSPOSE * place)
	var rows := PackedInt32Array()
	for at in range(0, columns.size(), 6):
		rows.append_array([columns[at + 1], columns[at], 0, columns[at + 4], columns[at + 3], 1])
	return rows
