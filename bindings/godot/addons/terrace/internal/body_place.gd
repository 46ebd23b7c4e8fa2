@tool
extends RefCounted
## Keeps a body and its node in one place, apart from moves.

const Box := preload("box.gd")
const Roster := preload("roster.gd")


## Whether the node has been put on another pixel than its body.
static func is_adrift(node: TerraceBody) -> bool:
	if not Box.is_in_space(node.global_position):
		return true
	var corner := node._body_space.position(node._body_id)
	return Box.pixel(node.global_position) + node._body_box.position != Vector2i(corner.x, corner.y)


## Puts both at a global point, and the body's bottom at a height. It keeps the body's height if that is null.
static func teleport(node: TerraceBody, target: Vector2, height: Variant = null) -> void:
	var bottom: int = height if height != null else node._body_space.position(node._body_id).z
	var corner := Box.pixel(target) + node._body_box.position
	if not Box.is_in_space(target) or absi(bottom) > TerraceSpace.MAX_SPACE:
		Roster.complain(node, "position: %s at z %d is outside space" % [target, bottom])
		node._show_body()
	elif node._body_space.teleport(node._body_id, Vector3i(corner.x, corner.y, bottom)):
		node._body_roster.show_displaced()
		node._place_node(target)
		node._body_roster.settle_for(node)
	else:
		node._show_body()
