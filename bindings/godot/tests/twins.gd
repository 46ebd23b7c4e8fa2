extends "case.gd"
## The base of tests that build a scene twice, on Godot's own physics and on Terrace, and play both with one script.
##
## Neither sees the other's bodies, so the two share one tree. Each maker gives a pair: Godot's node, then Terrace's.

const TICK := 1.0 / 60.0
const GRAVITY := 980.0


static func rectangle(size: Vector2) -> RectangleShape2D:
	var shape := RectangleShape2D.new()
	shape.size = size
	return shape


## [param outline] is a Shape2D, or the points of a polygon.
func pair(nodes: Array, at: Vector2, outline: Variant, properties := {}, of_shape := {}) -> Array:
	for node: Node2D in nodes:
		var child: Node2D = CollisionShape2D.new() if outline is Shape2D else CollisionPolygon2D.new()
		child.set(&"shape" if outline is Shape2D else &"polygon", outline)
		for property: String in of_shape:
			child.set(property, of_shape[property])
		node.add_child(child)
		node.position = at
		put(node, properties)
	return nodes


## A body of 12 by 16 px, with its feet at the point.
func characters(feet: Vector2, properties := {}, shape: Shape2D = rectangle(Vector2(12, 16))) -> Array:
	var at := feet - Vector2(0, shape.get_rect().end.y)
	return pair([CharacterBody2D.new(), TerraceCharacter.new()], at, shape, properties)


func walls(rect: Rect2, properties := {}, of_shape := {}) -> Array:
	return pair([StaticBody2D.new(), TerraceSolid.new()], rect.get_center(), rectangle(rect.size), properties, of_shape)


func platforms(rect: Rect2, properties := {}) -> Array:
	return pair([AnimatableBody2D.new(), TerraceSolid.new()], rect.get_center(), rectangle(rect.size), properties)


func polygons(points: PackedVector2Array, of_shape := {}) -> Array:
	return pair([StaticBody2D.new(), TerraceSolid.new()], Vector2.ZERO, points, {}, of_shape)


## Calls [param script] with each of a pair and the tick, on each physics frame.
func play(bodies: Array, ticks: int, script: Callable) -> void:
	for tick in ticks:
		await get_tree().physics_frame
		for node: Node2D in bodies:
			script.call(node, tick)


## The script of a platformer. It runs at a speed, and jumps on these ticks if it can.
func runner(speed: float, jumps := [], always_falls := false) -> Callable:
	return func(node: Node2D, tick: int) -> void:
		if always_falls or not node.is_on_floor():
			node.velocity -= node.up_direction * GRAVITY * TICK
		if tick in jumps and node.is_on_floor():
			node.velocity = node.up_direction * 300.0
		var ahead: Vector2 = -node.up_direction.orthogonal()
		node.velocity = node.velocity.slide(ahead) + ahead * speed
		node.move_and_slide()


## The script of a game seen from above.
func steerer(velocity: Vector2) -> Callable:
	return func(node: Node2D, _tick: int) -> void:
		node.velocity = velocity
		node.move_and_slide()


func near(actual: Vector2, wanted: Vector2, most: float, what := "") -> void:
	checks += 1
	if not (actual - wanted).abs()[(actual - wanted).abs().max_axis_index()] <= most:
		failures += 1
		printerr("  check %d, %s: Terrace has %s, and Godot %s" % [checks, what, actual, wanted])


## The two are within 2 px, and agree on what they stand on.
func agree(bodies: Array, what := "") -> void:
	near(bodies[1].position, bodies[0].position, 2.0, what)
	same([what, bodies[1].is_on_floor()], [what, bodies[0].is_on_floor()])


## Removes all that was built.
func clear() -> void:
	for child in stage.get_children():
		child.free()
