@tool
extends RefCounted
## Reads a body node's box and surroundings.
##
## In the editor, a node whose own script is not a tool has properties but no methods. So these take the node.


## Halves go the same way on both sides of zero, so that a scene is the same wherever it is put.
static func pixel(point: Vector2) -> Vector2i:
	return Vector2i(floori(point.x + 0.5), floori(point.y + 0.5))


static func is_in_space(point: Vector2) -> bool:
	return absf(point.x) <= TerraceSpace.MAX_SPACE and absf(point.y) <= TerraceSpace.MAX_SPACE


static func frame_seconds(node: Node) -> float:
	return node.get_physics_process_delta_time() if Engine.is_in_physics_frame() else node.get_process_delta_time()


## Where the node would be if its position were this.
static func to_global_point(node: Node2D, position: Vector2) -> Vector2:
	var parent := node.get_parent() as CanvasItem
	return position if parent == null or node.top_level else parent.get_global_transform() * position


static func shape_child(node: Node) -> CollisionShape2D:
	var chosen: CollisionShape2D = null
	for child in node.get_children():
		var shape := child as CollisionShape2D
		if shape != null and shape.shape is RectangleShape2D:
			if chosen == null or (chosen.disabled and not shape.disabled):
				chosen = shape
	return chosen


## The box in global pixels from the node's position. Only a sensor's is mirrored with its parent, since a body that
## turns round must not end up in a wall.
static func of(body: TerraceBody) -> Rect2i:
	var child := shape_child(body)
	if child == null:
		return Rect2i(body.offset, body.size)
	var basis := body.global_transform if body.is_inside_tree() else body.transform
	basis.origin = Vector2.ZERO
	if not body is TerraceSensor:
		basis = Transform2D.IDENTITY.scaled(basis.get_scale().abs())
	var rect := basis * child.transform * child.shape.get_rect()
	return Rect2i(pixel(rect.position), pixel(rect.size).max(Vector2i.ONE))


## The body that a sensor is attached to.
static func host_of(sensor: Node2D) -> TerraceBody:
	var node: Node = sensor
	while node is Node2D and not (node as Node2D).top_level and not node is TerraceWorld:
		node = node.get_parent()
		if node is TerraceMovable or node is TerraceSolid:
			return node
	return null


static func warnings(body: TerraceBody) -> PackedStringArray:
	var found := _shape_warnings(body)
	if shape_child(body) == null and (body.size.x < 1 or body.size.y < 1):
		found.append("Size must be at least 1 by 1.")
	if not is_zero_approx(body.rotation) and not body is TerraceSensor:
		found.append("The box does not turn with the node. Rotate the sprite instead.")
	if shape_child(body) == null and not body.scale.abs().is_equal_approx(Vector2.ONE):
		found.append("Size and Offset are in global pixels, and ignore Scale.")
	if not (body is TerraceMovable or body is TerraceSolid or body is TerraceSensor or body is TerraceStairs):
		found.append("TerraceBody is only a base class. Use TerraceActor or another of its kinds.")
	var ancestor := body.get_parent()
	while ancestor != null and not ancestor is TerraceWorld:
		ancestor = ancestor.get_parent()
	var world := ancestor as TerraceWorld
	if body is TerraceStairs and world != null and world.view != TerraceWorld.View.LAYERED:
		found.append("Stairs need a TerraceWorld whose View is Layered.")
	elif body is TerraceStairs and world == null and body.owner != null:
		found.append("Stairs need a TerraceWorld above them.")
	if (body.level != 0 or body.z != 0) and world != null and world.view == TerraceWorld.View.SIDE:
		found.append("A side world ignores Level and Z.")
	return found


static func _shape_warnings(body: TerraceBody) -> PackedStringArray:
	var found := PackedStringArray()
	var chosen := shape_child(body)
	for child in body.get_children():
		if child == chosen:
			if chosen.disabled:
				found.append("%s still gives the box. To turn a body off, clear its layers." % child.name)
			if chosen.one_way_collision:
				found.append("%s is one-way. Set One Way on a TerraceSolid instead." % child.name)
		elif child is CollisionPolygon2D or (child is CollisionShape2D and not child.get(&"disabled")):
			found.append("%s is ignored: a body is one box, from Size or one RectangleShape2D." % child.name)
	return found
