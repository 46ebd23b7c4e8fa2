@tool
extends RefCounted
## Reads a body node's surroundings, and rounds its place.
##
## In the editor, a node whose own script is not a tool has properties but no methods. So these take the node.


## Halves go the same way on both sides of zero, so that a scene is the same wherever it is put.
static func pixel(point: Vector2) -> Vector2i:
	return Vector2i(floori(point.x + 0.5), floori(point.y + 0.5))


## The corner of a box whose edges are so far from a point. Their sum is rounded, and not each of them.
static func corner(point: Vector2, edge: Vector2) -> Vector2i:
	return Vector2i(floori(point.x + edge.x + 0.5), floori(point.y + edge.y + 0.5))


static func is_in_space(point: Vector2) -> bool:
	return absf(point.x) <= TerraceSpace.MAX_SPACE and absf(point.y) <= TerraceSpace.MAX_SPACE


static func frame_seconds(node: Node) -> float:
	return node.get_physics_process_delta_time() if Engine.is_in_physics_frame() else node.get_process_delta_time()


## Where the node would be if its position were this.
static func to_global_point(node: Node2D, position: Vector2) -> Vector2:
	var parent := node.get_parent() as CanvasItem
	return position if parent == null or node.top_level else parent.get_global_transform() * position


## The body that a sensor is attached to.
static func host_of(sensor: Node2D) -> TerraceBody:
	var node: Node = sensor
	while node is Node2D and not (node as Node2D).top_level and not node is TerraceWorld:
		node = node.get_parent()
		if node is TerraceMovable or node is TerraceSolid:
			return node
	return null
