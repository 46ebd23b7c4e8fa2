@tool
extends RefCounted
## Keeps a body's box in step with its node's size, offset and shape child.

const Box := preload("box.gd")


## The box of the shape child, or an empty one. The node hears of that child's changes from now on.
static func read_shape(node: TerraceBody) -> Rect2i:
	var child := Box.shape_child(node)
	if child == null:
		return Rect2i()
	# A shape node has no signal for a new shape, but it draws itself again.
	for source: Signal in [child.draw, child.shape.changed]:
		if not source.is_connected(node.fit_to_shape):
			source.connect(node.fit_to_shape)
	return Box.of(node)


## A shape child outranks the size and offset.
static func choose(node: TerraceBody, size: Vector2i, offset: Vector2i) -> Rect2i:
	return node._shape_box if node._shape_box.has_area() else Rect2i(offset, size)


static func resize(node: TerraceBody, box: Rect2i, z_size: int, is_forced: bool) -> bool:
	var shift := box.position - node._body_box.position
	var corner := node._body_space.position(node._body_id) + Vector3i(shift.x, shift.y, 0)
	if not node._body_space._resize_node(node._body_id, corner, Vector3i(box.size.x, box.size.y, z_size), is_forced):
		return false
	node._body_box = box
	node._body_offset = box.position
	return true


## Properties are set one at a time, so a box on its way to a place that is free may pass through one that is not.
static func force(node: TerraceBody, size: Vector2i, offset: Vector2i, z_size: int) -> bool:
	if node._body_id == 0:
		return true
	node._body_roster.settle_later()
	return resize(node, choose(node, size, offset), z_size, true)


## Sets the properties, and leaves the body as it is.
static func note(node: TerraceBody, size: Vector2i, offset: Vector2i, z_size: int) -> void:
	var id := node._body_id
	node._body_id = 0
	node.size = size
	node.offset = offset
	node.z_size = z_size
	node._body_id = id
