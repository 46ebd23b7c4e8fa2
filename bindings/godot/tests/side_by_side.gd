extends "case.gd"
## The base of the tests whose expected values come from Godot's own physics, which runs beside Terrace in one scene.

const TRIANGLE: PackedVector2Array = [Vector2(-30, 12), Vector2(34, 12), Vector2(34, -20)]
const CUP: PackedVector2Array = [
	Vector2(-30, -14), Vector2(-18, -14), Vector2(-16, 4), Vector2(16, 4), Vector2(18, -14), Vector2(30, -14),
	Vector2(30, 14), Vector2(-30, 14),
]


## Sets properties, and gives the object back.
static func made(object: Object, properties := {}) -> Variant:
	for property: String in properties:
		assert(property in object, "no property " + property)
		object.set(property, properties[property])
	return object


static func shaped(shape: Shape2D, properties := {}) -> CollisionShape2D:
	return made(CollisionShape2D.new(), properties.merged({"shape": shape}))


static func rectangle(width: float, height: float, properties := {}) -> CollisionShape2D:
	return shaped(made(RectangleShape2D.new(), {"size": Vector2(width, height)}), properties)


static func circle(radius: float, properties := {}) -> CollisionShape2D:
	return shaped(made(CircleShape2D.new(), {"radius": radius}), properties)


static func capsule(radius: float, height: float, properties := {}) -> CollisionShape2D:
	return shaped(made(CapsuleShape2D.new(), {"radius": radius, "height": height}), properties)


static func boundary(normal: Vector2, distance := 0.0, properties := {}) -> CollisionShape2D:
	return shaped(made(WorldBoundaryShape2D.new(), {"normal": normal, "distance": distance}), properties)


static func polygon(points: PackedVector2Array, properties := {}) -> CollisionPolygon2D:
	return made(CollisionPolygon2D.new(), properties.merged({"polygon": points}))


func with_shapes(node: Node2D, shapes: Array, properties := {}) -> Node2D:
	for shape: Node2D in shapes:
		node.add_child(shape)
	return put(node, properties)


## Godot's node and Terrace's, with copies of the same shapes and the same properties.
func pair(godots: Node2D, ours: Node2D, shapes: Array, properties := {}) -> Array:
	var copies := shapes.map(func(shape: Node2D) -> Node2D: return shape.duplicate())
	return [with_shapes(godots, shapes, properties), with_shapes(ours, copies, properties)]


func walls(shapes: Array, properties := {}) -> Array:
	return pair(StaticBody2D.new(), TerraceSolid.new(), shapes, properties)


func walkers(shapes: Array, properties := {}) -> Array:
	return pair(CharacterBody2D.new(), TerraceActor.new(), shapes, properties)


func areas(shapes: Array, properties := {}) -> Array:
	return pair(Area2D.new(), TerraceSensor.new(), shapes, properties)


func on_both(nodes: Array, action: Callable) -> void:
	for node: Node2D in nodes:
		action.call(node)


func set_both(nodes: Array, path: NodePath, value: Variant) -> void:
	on_both(nodes, func(node: Node2D) -> void: node.set_indexed(path, value))


func set_shapes(nodes: Array, property: StringName, value: Variant, index := 0) -> void:
	on_both(nodes, func(node: Node2D) -> void: node.get_child(index).set(property, value))


## Moves two walkers from a point along one axis until something stops them, and requires that they end together.
func shoot(movers: Array, from: Vector2, motion: Vector2, within := 1.0) -> Vector2:
	set_both(movers, "position", from)
	# Godot's own long moves end early, and pass through one-ways.
	for step in ceili(motion.length() / 2.0):
		if movers[0].move_and_collide(2.0 * motion.normalized()) != null:
			break
	movers[1].move(motion)
	var wanted: Vector2 = movers[0].position
	same(wanted if wanted.distance_to(movers[1].position) <= within else movers[1].position, wanted)
	return movers[1].position


## Two lists, which grow by the names of the signals that each of two nodes emits.
func listen(nodes: Array, signals: Array) -> Array:
	var logs := [[], []]
	for side in 2:
		for title: String in signals:
			nodes[side].connect(title, func(_other: Node) -> void: logs[side].append(title))
	return logs


## Requires that both heard the same since this was last called, and that it was so many signals.
func agree(logs: Array, count: int) -> void:
	await frames(3)
	same([logs[1], logs[0].size()], [logs[0], count])
	logs[0].clear()
	logs[1].clear()
