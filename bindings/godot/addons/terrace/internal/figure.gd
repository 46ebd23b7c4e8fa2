@tool
extends RefCounted
## What a body node's size, shapes and transform come to, at one moment.

const Shapes := preload("shapes.gd")

## The box round it all, in global pixels from the node, before rounding.
var bounds := Rect2()
## The shapes that count, each with its place from the node.
var shapes: Array[Node2D] = []
var places: Array[Transform2D] = []
## Whether every shape is disabled, empty or gone, so that the body meets nothing.
var is_empty := false
## For a solid that is a box, the closed face that its shape asks for.
var one_way: int = TerraceSpace.DIR_NONE
## Whether it is a solid that is more than a box.
var has_parts := false


func _init(body: TerraceBody, children: Array[Node2D], had_shapes := false) -> void:
	var basis := Shapes.basis_of(body)
	bounds = Rect2(body.offset, body.size)
	if body is TerraceSensor and body.size.x > 0 and body.size.y > 0:
		var is_upright := Shapes.is_square(basis) and absf(basis.x.y) <= absf(basis.x.x)
		bounds = (basis if is_upright else Shapes.unturned(basis)) * bounds
		bounds.size = bounds.size.max(Vector2.ONE)
	if (children.is_empty() and not had_shapes) or Shapes.are_outranked(body, children):
		return
	var usable := children.filter(func(child: Node2D) -> bool: return Shapes.is_usable(body, child))
	shapes.assign(usable.filter(func(child: Node2D) -> bool: return not child.get(&"disabled")))
	is_empty = shapes.is_empty()
	# A body that is turned off keeps the box that it will have again.
	var measured: Array = usable if is_empty else shapes
	for index in measured.size():
		var place: Transform2D = basis * measured[index].transform
		var own := Shapes.bounds_of(measured[index], place)
		bounds = own if index == 0 else bounds.merge(own)
		places.append(place)
	if not measured.is_empty():
		bounds.size = bounds.size.max(Vector2.ONE)
	if body is TerraceSolid and not is_empty:
		has_parts = shapes.size() > 1 or not Shapes.is_box(shapes[0], places[0])
		one_way = TerraceSpace.DIR_NONE if has_parts else Shapes.one_way_of(shapes[0], places[0])


## The box in whole pixels for a node at a point. Each edge goes to its nearest line, so that a shape which is drawn
## flush with a floor is flush with it, whatever fractions its position and its size have.
func box_at(point: Vector2) -> Rect2i:
	var box := Rect2i()
	for axis in 2:
		var low := point[axis] + bounds.position[axis] + 0.5
		box.position[axis] = floori(low)
		box.size[axis] = floori(low + snappedf(bounds.size[axis], 1.0 / 1024.0)) - floori(low)
	return box
