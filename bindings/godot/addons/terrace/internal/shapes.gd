@tool
extends RefCounted
## Reads the CollisionShape2D and CollisionPolygon2D children of a body. Lengths are global pixels from its node.

## How far a boundary reaches along its line and behind it.
const BOUNDARY_REACH := 1 << 20
## The same for one that is slanted, and so has a box for each pixel of its length.
const SLANTED_BOUNDARY_REACH := 1 << 13
const SLANTED_BOUNDARY_DEPTH := 256
const DEFAULT_SIZE := Vector2i(16, 16)


## Every shape child, even one that is disabled or empty.
static func children_of(body: Node) -> Array[Node2D]:
	var found: Array[Node2D] = []
	for child in body.get_children():
		if child is CollisionShape2D or child is CollisionPolygon2D:
			found.append(child)
	return found


## The first release read only rectangles, so a scene of its time may have a size in place of any other shape.
static func are_outranked(body: TerraceBody, children: Array[Node2D]) -> bool:
	var has_size := body.size != DEFAULT_SIZE or body.offset != Vector2i.ZERO
	for child in children:
		if shape_of(child) is RectangleShape2D:
			return false
	return has_size


static func shape_of(child: Node2D) -> Shape2D:
	return (child as CollisionShape2D).shape if child is CollisionShape2D else null


## Whether it has a figure that this kind of body can use. Nothing that moves can be endless.
static func is_usable(body: TerraceBody, child: Node2D) -> bool:
	if child is CollisionPolygon2D:
		return (child as CollisionPolygon2D).polygon.size() >= (2 if _is_hollow(child) else 3)
	var shape := shape_of(child)
	if shape is ConvexPolygonShape2D:
		return (shape as ConvexPolygonShape2D).points.size() >= 3
	if shape is ConcavePolygonShape2D:
		return (shape as ConcavePolygonShape2D).segments.size() >= 2
	return shape != null and not (shape is WorldBoundaryShape2D and body is TerraceMovable)


## Whether a body's shapes turn and mirror with its node. Turning round must not put a plain actor or a pushable in a
## wall, but a character gets out as it moves.
static func turns_with(body: TerraceBody) -> bool:
	return body is TerraceSensor or body is TerraceSolid or body is TerraceCharacter


## What turns and scales a body's shapes.
static func basis_of(body: TerraceBody) -> Transform2D:
	var basis := body.global_transform if body.is_inside_tree() else body.transform
	basis.origin = Vector2.ZERO
	if body is TerraceCharacter:
		# Half a turn is not exact, and would take an edge at half a pixel over to the next.
		basis = Transform2D(basis.x.snappedf(1.0 / 65536), basis.y.snappedf(1.0 / 65536), Vector2.ZERO)
	return basis if turns_with(body) else unturned(basis)


static func unturned(basis: Transform2D) -> Transform2D:
	return Transform2D.IDENTITY.scaled(basis.get_scale().abs())


## Whether it keeps level lines level or upright.
static func is_square(basis: Transform2D) -> bool:
	return _is_along_an_axis(basis.x) and _is_along_an_axis(basis.y)


## Whether the shape is no more than its bounds.
static func is_box(child: Node2D, place: Transform2D) -> bool:
	var shape := shape_of(child)
	if shape is WorldBoundaryShape2D:
		return _is_along_an_axis(_boundary_line(shape, place).x)
	return shape is RectangleShape2D and is_square(place)


## The way that a one-way shape lets bodies through, as a DIR_*, or else DIR_NONE. It is also its closed face.
static func one_way_of(child: Node2D, place: Transform2D) -> int:
	if not child.get(&"one_way_collision"):
		return TerraceSpace.DIR_NONE
	# An exact diagonal is a slope to stand on, and not a wall.
	if absf(place.y.y) >= absf(place.y.x) * 0.999:
		return TerraceSpace.DIR_NEG_Y if place.y.y > 0.0 else TerraceSpace.DIR_POS_Y
	return TerraceSpace.DIR_NEG_X if place.y.x > 0.0 else TerraceSpace.DIR_POS_X


## The box round a shape. A slanted boundary would fill all space, so it counts as the nearest level or upright one.
static func bounds_of(child: Node2D, place: Transform2D) -> Rect2:
	var shape := shape_of(child)
	if shape is RectangleShape2D:
		return place * shape.get_rect()
	if shape is CircleShape2D or shape is CapsuleShape2D:
		var stretch := Vector2(Vector2(place.x.x, place.y.x).length(), Vector2(place.x.y, place.y.y).length())
		var half: Vector2 = stretch * shape.get(&"radius") + place.y.abs() * _half_of_straight_part(shape)
		return Rect2(place.origin - half, 2.0 * half)
	if shape is WorldBoundaryShape2D:
		var line := _boundary_line(shape, place)
		var axis := line.y.abs().max_axis_index()
		var bounds := Rect2(line.origin.round() - BOUNDARY_REACH * Vector2.ONE, 2 * BOUNDARY_REACH * Vector2.ONE)
		bounds.position[axis] = line.origin[axis] - (BOUNDARY_REACH if line.y[axis] < 0.0 else 0)
		bounds.size[axis] = BOUNDARY_REACH
		return bounds
	var points := _points_of(child, place)
	var bounds := Rect2(points[0], Vector2.ZERO)
	for point in points:
		bounds = bounds.expand(point)
	return bounds


## The pixels of a shape, as upright strips of six numbers each.
static func boxes_of(child: Node2D, place: Transform2D) -> PackedInt32Array:
	var shape := shape_of(child)
	var points := _points_of(child, place)
	if shape is ConcavePolygonShape2D or shape is SegmentShape2D or shape is SeparationRayShape2D:
		var boxes := PackedInt32Array()
		for at in range(0, points.size() - 1, 2):
			boxes.append_array(TerraceSpace.polyline_boxes(points.slice(at, at + 2)))
		return boxes
	var filled := PackedInt32Array() if _is_hollow(child) else TerraceSpace.polygon_boxes(points)
	if not filled.is_empty():
		return filled
	# It is hollow, or too thin to hold a pixel, and must block all the same.
	return TerraceSpace.polyline_boxes(points + points.slice(0, 1))


static func _is_along_an_axis(direction: Vector2) -> bool:
	return minf(absf(direction.x), absf(direction.y)) <= 0.0001 * direction.length()


static func _is_hollow(child: Node2D) -> bool:
	return child is CollisionPolygon2D and child.get(&"build_mode") == CollisionPolygon2D.BUILD_SEGMENTS


static func _half_of_straight_part(shape: Shape2D) -> float:
	var capsule := shape as CapsuleShape2D
	return maxf(capsule.height / 2.0 - capsule.radius, 0.0) if capsule != null else 0.0


## Its x runs along the line, and its y into what is solid.
static func _boundary_line(boundary: WorldBoundaryShape2D, place: Transform2D) -> Transform2D:
	var normal := boundary.normal.normalized()
	var along := place.basis_xform(normal.orthogonal()).normalized()
	var inwards := along.orthogonal() * -signf(along.orthogonal().dot(place.basis_xform(normal)))
	return Transform2D(along, inwards, place * (normal * boundary.distance))


static func _points_of(child: Node2D, place: Transform2D) -> PackedVector2Array:
	var shape := shape_of(child)
	var points := PackedVector2Array()
	if child is CollisionPolygon2D:
		points = (child as CollisionPolygon2D).polygon
	elif shape is WorldBoundaryShape2D:
		var band := Rect2(-SLANTED_BOUNDARY_REACH, 0, 2 * SLANTED_BOUNDARY_REACH, SLANTED_BOUNDARY_DEPTH)
		return _boundary_line(shape, place) * _corners(band)
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		points = _round_outline(shape.get(&"radius"), _half_of_straight_part(shape))
	elif shape is ConvexPolygonShape2D:
		points = (shape as ConvexPolygonShape2D).points
	elif shape is ConcavePolygonShape2D:
		points = (shape as ConcavePolygonShape2D).segments
	elif shape is SegmentShape2D:
		points = [(shape as SegmentShape2D).a, (shape as SegmentShape2D).b]
	elif shape is SeparationRayShape2D:
		points = [Vector2.ZERO, Vector2(0, (shape as SeparationRayShape2D).length)]
	else:
		points = _corners(shape.get_rect())
	return place * points


static func _corners(rect: Rect2) -> PackedVector2Array:
	return [rect.position, Vector2(rect.end.x, rect.position.y), rect.end, Vector2(rect.position.x, rect.end.y)]


## Two half circles. With 64 sides each, one of radius 1,000 px is a third of a pixel out.
static func _round_outline(radius: float, half_straight: float) -> PackedVector2Array:
	var points := PackedVector2Array()
	for side: float in [1.0, -1.0]:
		for step in 65:
			points.append(side * (radius * Vector2.from_angle(PI * step / 64.0) + Vector2(0, half_straight)))
	return points
