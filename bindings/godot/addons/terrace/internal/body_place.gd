@tool
extends RefCounted
## Keeps a body and its node in one place, apart from moves.

const Box := preload("box.gd")
const Roster := preload("roster.gd")

## A change of position that is shorter than this, and not whole pixels, is part of a motion such as a wind.
const LONGEST_DRIFT := 8.0


## Whether the node has been put on another pixel than its body.
static func is_adrift(node: TerraceBody) -> bool:
	var at := node.global_position
	if not Box.is_in_space(at):
		return true
	# Under a parent, a position comes back slightly changed, which could take a half over to the next pixel.
	if at.distance_squared_to(node._placed_at) < 1e-6:
		return false
	var corner := node._body_space.position(node._body_id)
	return Box.corner(at, node._body_fit.edge) != Vector2i(corner.x, corner.y)


## Whether setting the position of a wall or tile map is only a teleport. A small rise still lifts what stands there,
## which would otherwise fall through a one-way.
static func is_teleport(node: Node2D, way: Vector2) -> bool:
	return node.get(&"teleports_when_placed") and not (way.x == 0.0 and way.y < 0.0 and way.y > -LONGEST_DRIFT)


## Puts both at a global point, and the body's bottom at a height. It keeps the body's height if that is null.
static func teleport(node: TerraceBody, target: Vector2, height: Variant = null, is_cut := false) -> void:
	var bottom: int = height if height != null else node._body_space.position(node._body_id).z
	var corner := Box.corner(target, node._body_fit.edge)
	if not Box.is_in_space(target) or absi(bottom) > TerraceSpace.MAX_SPACE:
		Roster.complain(node, "position: %s at z %d is outside space" % [target, bottom])
		node._show_body()
	elif node._body_space.teleport(node._body_id, Vector3i(corner.x, corner.y, bottom)):
		node._body_fit.keep_flush_fractions(target)
		node._on_body_teleported()
		node._body_roster.show_displaced()
		node._place_node(target)
		if is_cut:
			node.reset_physics_interpolation()
		node._body_roster.settle_for(node)
	else:
		node._show_body()


## Follows a drift, and gives whether it was one. The node keeps the fraction through its moves, as the next drift is
## added to it, and the body keeps its remainders.
static func drift(node: TerraceMovable) -> bool:
	var target := node.global_position
	var way := target - node._placed_at
	var is_whole := way.is_equal_approx(way.round()) and not node.draws_between_pixels
	if is_whole or not (way.length() < LONGEST_DRIFT and way.length() > 0.001):
		return false
	var space := node._body_space
	var from := space.position(node._body_id)
	var remainder := space.remainder(node._body_id)
	var corner := Box.corner(target, node._body_fit.edge)
	if node.draws_between_pixels:
		var total := way + Vector2(remainder.x, remainder.y)
		corner = Vector2i(from.x, from.y) + Box.pixel(total)
		total -= Vector2(Box.pixel(total))
		remainder = Vector3(total.x, total.y, remainder.z)
	if corner != Vector2i(from.x, from.y) and not space.teleport(node._body_id, Vector3i(corner.x, corner.y, from.z)):
		return false
	space.set_remainder(node._body_id, remainder)
	for axis in 2:
		if absf(way[axis]) > 0.001:
			node._body_offset[axis] = corner[axis] - target[axis]
	node._body_roster.show_displaced()
	node._place_node(target)
	node._body_roster.settle_for(node)
	return true


## Has the node's next place show how far past its pixel the body is, and how far what carries it is drawn past its own.
static func take_fractions(node: TerraceBody) -> void:
	var space := node._body_space
	var remainder := space._free_remainder(node._body_id)
	var fraction := Vector2(remainder.x, remainder.y)
	var carrier := node._body_roster.node_of(space.carrier(node._body_id)) if node is TerraceMovable else null
	if carrier is TerraceBody:
		var corner := space.position(carrier.body_id)
		fraction += carrier._placed_at + carrier._body_resting_offset - Vector2(corner.x, corner.y)
	elif carrier is TerraceTileMap:
		fraction += carrier._placed_at - Vector2(Box.pixel(carrier._placed_at))
	node._body_offset = node._body_resting_offset - fraction
