@tool
extends RefCounted
## What is wrong with a body node, and what to do about it.

const TerraceFigure := preload("figure.gd")
const Shapes := preload("shapes.gd")

const TURNED := "The box does not turn with the node. Rotate the sprite instead."


## What Godot's own physics would do and Terrace cannot. These are said in a running game too.
static func list_unhonoured(body: TerraceBody, figure: TerraceFigure) -> PackedStringArray:
	var found := PackedStringArray()
	if body is TerraceSolid or body is TerraceStairs:
		return found
	var children := Shapes.children_of(body)
	for child in children:
		var is_boundary := Shapes.shape_of(child) is WorldBoundaryShape2D
		if body is TerraceMovable and is_boundary and not Shapes.are_outranked(body, children):
			found.append("%s is ignored, as what moves cannot be endless. Put it on a TerraceSolid." % child.name)
	var covered := 0.0
	var is_round := true
	for index in figure.shapes.size():
		var child := figure.shapes[index]
		var shape := Shapes.shape_of(child)
		covered += Shapes.bounds_of(child, figure.places[index]).grow(2.0).get_area()
		is_round = is_round and shape is CircleShape2D and child.position == Vector2.ZERO
		if body is TerraceMovable and child.get(&"one_way_collision"):
			found.append("%s blocks from every side. Only a TerraceSolid can be one-way." % child.name)
		if shape is WorldBoundaryShape2D and not Shapes.is_box(child, figure.places[index]):
			found.append("%s is slanted, but counts as level or upright. Use several sensors instead." % child.name)
	if figure.shapes.size() > 1 and covered < 0.5 * figure.bounds.get_area():
		found.append("The box round its shapes is mostly empty space. Give each shape a node of its own.")
	var stays_upright := body is TerraceMovable and not Shapes.turns_with(body)
	if stays_upright and not is_round and not _keeps_its_box(body.global_transform, figure.bounds):
		found.append(TURNED)
	return found


## All that the editor shows.
static func list_all(body: TerraceBody) -> PackedStringArray:
	var children := Shapes.children_of(body)
	var figure := TerraceFigure.new(body, children)
	var found := list_unhonoured(body, figure) if body.is_inside_tree() else PackedStringArray()
	if figure.shapes.is_empty() and not figure.is_empty:
		found.append_array(_list_for_size(body, children))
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


## A mirror reads as half a turn, and a quarter turn leaves a square as it was.
static func _keeps_its_box(transform: Transform2D, bounds: Rect2) -> bool:
	var is_square := is_equal_approx(bounds.size.x, bounds.size.y)
	return Shapes.is_square(transform) and (is_square or absf(transform.x.x) >= absf(transform.x.y))


static func _list_for_size(body: TerraceBody, children: Array[Node2D]) -> PackedStringArray:
	var found := PackedStringArray()
	for child in children:
		if not child.get(&"disabled"):
			found.append("%s is ignored, as Size or Offset is set. Reset both to use the shape." % child.name)
	if body.size.x < 1 or body.size.y < 1:
		found.append("Size must be at least 1 by 1.")
	if not is_zero_approx(body.rotation) and not body is TerraceSensor:
		found.append(TURNED)
	if not body.scale.abs().is_equal_approx(Vector2.ONE) and not body is TerraceSensor:
		found.append("Size and Offset are in global pixels, and ignore Scale.")
	return found
