@tool
extends RefCounted
## Keeps a body in step with its node's size, shapes and transform, and turns it off when those say so.

const Box := preload("box.gd")
const TerraceFigure := preload("figure.gd")
const Shapes := preload("shapes.gd")
const Warnings := preload("warnings.gd")

## Why a body meets nothing: layers and masks, and for a disabled node whatever would move it.
const OFF := {TerraceSpace.KEY_LAYER: 0, TerraceSpace.KEY_MASK: 0}
const STILL := {TerraceSpace.KEY_VELOCITY_X: 0.0, TerraceSpace.KEY_VELOCITY_Y: 0.0, TerraceSpace.KEY_VELOCITY_Z: 0.0}

var figure: TerraceFigure
## From the node to the corner of its box, before rounding. The body's corner is the pixel of their sum.
var edge := Vector2.ZERO
## The same from the corner to the node when the figure was read. A solid's parts are traced with these fractions.
var traced_from := Vector2.ZERO
## The node's global axes when the figure was read.
var axis_x := Vector2.RIGHT
var axis_y := Vector2.DOWN
## A node that has lost its last shape meets nothing, but one that never had any is its size.
var has_had_shapes := false
var is_disabled := false

var _node: TerraceBody
var _is_noting := false
## Most bodies have one CollisionShape2D, and a script can compare that with what was read sooner than the space can.
var _only_child: CollisionShape2D
var _only_place: Transform2D
var _only_shape: Shape2D
var _was_only_child_disabled := false


## Godot tells a node when this changes, but not how it stands as the node enters the tree.
static func is_process_disabled(node: Node) -> bool:
	while node != null and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == Node.PROCESS_MODE_DISABLED


func _init(node: TerraceBody) -> void:
	_node = node


## Reads the figure, and has the node hear of its changes from now on.
func read() -> void:
	var children := Shapes.children_of(_node)
	has_had_shapes = has_had_shapes or not children.is_empty()
	figure = TerraceFigure.new(_node, children, has_had_shapes)
	for child in children:
		var shape := Shapes.shape_of(child)
		if shape != null and not shape.changed.is_connected(_node.fit_to_shape):
			shape.changed.connect(_node.fit_to_shape)
		if not child.draw.is_connected(heed_shapes):
			child.draw.connect(heed_shapes)
			child.visibility_changed.connect(_heed_visibility)
	_only_child = children[0] as CollisionShape2D if children.size() == 1 else null
	if _only_child != null:
		_only_place = _only_child.transform
		_only_shape = _only_child.shape
		_was_only_child_disabled = _only_child.disabled
	axis_x = _node.global_transform.x
	axis_y = _node.global_transform.y
	if has_had_shapes:
		_node._body_space._watch_shapes(_node, children)
		_node._body_roster.upkeep.advise_later(_node)


## The figure as it is now, whether or not the node has a body.
func measure() -> TerraceFigure:
	return TerraceFigure.new(_node, Shapes.children_of(_node), has_had_shapes)


func heed_shapes() -> void:
	if has_had_shapes and _node._body_roster != null and _node._body_space._have_shapes_changed(_node):
		refresh()


## The same before each move, where it must be quick.
func heed_shapes_for_move() -> void:
	if (
		_only_child == null
		or _only_child.get_transform() != _only_place
		or _only_child.is_disabled() != _was_only_child_disabled
		or _only_child.get_shape() != _only_shape
	):
		heed_shapes()


## A hidden shape is not drawn again when it changes, so the space must know which those are.
func _heed_visibility() -> void:
	if _node._body_roster != null:
		heed_shapes()
		_node._body_space._watch_shapes(_node, Shapes.children_of(_node))


## Follows a new size or offset. A body that was refused for its size comes once that is mended.
func heed_box() -> void:
	if _is_noting:
		return
	update_engine()
	if _node._was_refused and _node._body_roster != null:
		_node.bind_body()


## Follows a turn, a mirror or a change of scale, of the node or of any above it.
func heed_axes() -> void:
	var now := _node.get_global_transform()
	if now.x.is_equal_approx(axis_x) and now.y.is_equal_approx(axis_y):
		return
	var before := Transform2D(axis_x, axis_y, Vector2.ZERO)
	axis_x = now.x
	axis_y = now.y
	for child in _node.get_children():
		if child is TerraceSensor and not child.is_transform_notification_enabled():
			child._heed_turn_of_host.call_deferred()
	if not (has_had_shapes or _node is TerraceSensor) or not now.is_finite():
		return
	var is_rescaled := not Shapes.unturned(before).is_equal_approx(Shapes.unturned(now))
	var is_round := _only_child != null and _only_shape is CircleShape2D and _only_place.origin == Vector2.ZERO
	if is_rescaled or (Shapes.turns_with(_node) and not is_round):
		refresh()
	elif not is_round and not Shapes.is_square(now) and Shapes.is_square(before):
		_node._body_roster.upkeep.advise_later(_node)


## Follows whatever has changed. A body that grows may end up in a wall, as it would in Godot.
func refresh() -> void:
	var before := figure
	read()
	if _node._body_id != 0 and figure.bounds != before.bounds:
		force(figure, _node.z_size)
	update_engine()


## Gives the body the box of a figure if there is room, or in any case if it is forced.
func resize(to: TerraceFigure, z_size: int, is_forced: bool) -> bool:
	# The node may have been put elsewhere a moment ago, and the body has yet to follow.
	var corner := _node._body_space.position(_node._body_id)
	var at := _node._placed_at
	if _node is TerraceSensor:
		# A mirror changes its place and its box at once, and it must meet nothing in between.
		at = _node.global_position
		_node._placed_at = at
	elif Box.corner(at, edge) != Vector2i(corner.x, corner.y):
		at = Vector2(corner.x, corner.y) - _node._body_offset
	if not (Box.is_in_space(at + to.bounds.position) and Box.is_in_space(at + to.bounds.end)):
		Warnings.complain(_node, "box: %s reaches outside space" % to.bounds)
		return false
	var box := to.box_at(at)
	var extent := Vector3i(box.size.x, box.size.y, z_size)
	var place := Vector3i(box.position.x, box.position.y, corner.z)
	if not _node._body_space._resize_node(_node._body_id, place, extent, is_forced):
		return false
	figure = to
	take_box(box, at)
	return true


func force(to: TerraceFigure, z_size: int) -> bool:
	_node._body_roster.settle_later()
	return resize(to, z_size, true)


## Notes that the body has this global box for a node at a point.
func take_box(box: Rect2i, at: Vector2) -> void:
	edge = figure.bounds.position
	traced_from = at - Vector2(box.position)
	_node._body_box = Rect2i(Box.pixel(edge), box.size)
	keep_flush_fractions(at)


## A node whose shape is 15 px tall and centred stands at half a pixel, and its moves leave it at one.
func keep_flush_fractions(at: Vector2) -> void:
	for axis in 2:
		var is_flush := absf(at[axis] + edge[axis] - roundf(at[axis] + edge[axis])) < 0.001
		_node._body_resting_offset[axis] = edge[axis] if is_flush else float(_node._body_box.position[axis])
	_node._body_offset = _node._body_resting_offset


## The engine has taken this much off the box's top left corner and its size, as a crouch does.
func trim(from_corner: Vector2i, from_size: Vector2i) -> void:
	edge += Vector2(from_corner)
	_node._body_resting_offset += Vector2(from_corner)
	_node._body_offset += Vector2(from_corner)
	_node._body_box = Rect2i(_node._body_box.position + from_corner, _node._body_box.size - from_size)


## The figure that the node would have with another size and offset.
func with_box(size: Vector2i, offset: Vector2i) -> TerraceFigure:
	var before := Rect2i(_node.offset, _node.size)
	note(size, offset, _node.z_size)
	var result := measure()
	note(before.size, before.position, _node.z_size)
	return result


## Sets the properties, and leaves the body as it is.
func note(size: Vector2i, offset: Vector2i, z_size: int) -> void:
	var id := _node._body_id
	_is_noting = true
	_node._body_id = 0
	_node.size = size
	_node.offset = offset
	_node.z_size = z_size
	_node._body_id = id
	_is_noting = false


## The settings that the engine must have in place of the node's own.
func list_overrides() -> Dictionary:
	var overrides := {}
	if figure.is_empty or is_disabled:
		overrides.merge(OFF)
	if is_disabled and not _node is TerraceActor:
		overrides.merge(STILL)
	if is_disabled and _node is TerracePushable:
		overrides[TerraceSpace.KEY_GRAVITY] = 0.0
	_node._add_engine_overrides(overrides)
	return overrides


func update_engine() -> void:
	if _node._body_id != 0:
		_node._body_settings.override(list_overrides())
		_node._on_body_fitted()
		_node._body_roster.settle_later()


func save(state: Dictionary) -> void:
	state["fractions"] = PackedVector2Array([edge, traced_from, _node._body_resting_offset, _node._body_offset])
	state["overridden"] = _node._body_settings.save_overridden()
	if has_had_shapes:
		var disabled := {}
		for child in Shapes.children_of(_node):
			disabled[child.name] = child.get(&"disabled")
		state["disabled_shapes"] = disabled


## The restored body keeps its box until the node's figure next changes.
func take(state: Dictionary) -> void:
	if state["size"] != _node.size or state["offset"] != _node.offset or state["z_size"] != _node.z_size:
		note(state["size"], state["offset"], state["z_size"])
		figure = measure()
	var corner := Vector2(state["box"].position)
	var fractions: PackedVector2Array = state.get("fractions", PackedVector2Array([corner, -corner, corner, corner]))
	edge = fractions[0]
	traced_from = fractions[1]
	_node._body_resting_offset = fractions[2]
	_node._body_offset = fractions[3]
	_node._body_box = state["box"]
	_node._body_settings.take_overridden(state.get("overridden", {}))
	var disabled: Dictionary = state.get("disabled_shapes", {})
	if not disabled.is_empty():
		for child in Shapes.children_of(_node):
			child.set(&"disabled", disabled.get(child.name, child.get(&"disabled")))


## A restore does not bring back a shape that was freed or moved, or a parent's process mode. Those stand as they are.
func reconcile() -> void:
	if has_had_shapes and _node._body_space._have_shapes_changed(_node):
		read()
	if figure.has_parts and figure.bounds.position != edge:
		force(figure, _node.z_size)
	if has_had_shapes or is_disabled or _node._body_settings.has_overrides():
		update_engine()
