extends RefCounted
## What keeps drawing smooth: fractions of a pixel for the nodes that ask for them, and a cut after a restore.

## The nodes that are drawn between pixels, as keys.
var _nodes := {}
var _is_show_due := false
var _nodes_to_cut := []


func update(node: TerraceBody) -> void:
	if node.draws_between_pixels:
		_nodes[node] = true
	else:
		_nodes.erase(node)


func forget(node: Node2D) -> void:
	_nodes.erase(node)


## A body that has gone less than a pixel, or whose carrier has, is not among those that the engine says have moved.
func show_later() -> void:
	if not _is_show_due and not _nodes.is_empty():
		_is_show_due = true
		_show.call_deferred()


## Keeps interpolation from drawing these nodes on their way from where they were. A game that steps the world itself
## may be rolling back, and be about to bring them to where they were heading. So its cut waits for the frame's end.
func cut(nodes: Array, is_due_now: bool) -> void:
	_nodes_to_cut = nodes
	if is_due_now:
		_cut()
	else:
		_cut.call_deferred()


func cancel_cut() -> void:
	_nodes_to_cut = []


func _cut() -> void:
	for node: Variant in _nodes_to_cut:
		if is_instance_valid(node):
			node.reset_physics_interpolation()
	_nodes_to_cut = []


func _show() -> void:
	_is_show_due = false
	# Solids first, as their riders are drawn by them.
	for is_solid: bool in [true, false]:
		for node: TerraceBody in _nodes:
			if (node is TerraceSolid) == is_solid and node._body_id != 0 and node.global_position == node._placed_at:
				node._show_body()
