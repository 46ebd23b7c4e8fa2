@tool
extends Node
## Draws the bodies' boxes in the editor.
##
## Godot runs none of a node's code there unless its own script is a tool, which a game's scripts seldom are. So one
## node watches the scene that is being edited, and needs no plugin to be turned on.

const Advice := preload("advice.gd")
const Figure := preload("figure.gd")
const Shapes := preload("shapes.gd")
const NODE_NAME := "TerraceOutlines"
## So that a large scene does not slow the editor.
const BODIES_A_FRAME := 100

## For each body in the open scene, by instance id: its canvas item, and what was last drawn on it.
var _items := {}
var _drawn := {}
var _queue := []


static func install_in_editor() -> void:
	if Engine.is_editor_hint():
		# A script can be loaded on any thread, and before there is a tree.
		_install.call_deferred()


static func _install() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree != null and not tree.root.has_node(NODE_NAME):
		var outlines := new()
		outlines.name = NODE_NAME
		tree.root.add_child(outlines, false, INTERNAL_MODE_BACK)


static func _color_of(body: TerraceBody) -> Color:
	if body is TerraceActor:
		return Color(0.3, 0.85, 0.45)
	if body is TerracePushable:
		return Color(0.95, 0.65, 0.25)
	if body is TerraceSensor:
		return Color(0.95, 0.85, 0.25)
	return Color(0.75, 0.5, 0.95) if body is TerraceStairs else Color(0.35, 0.65, 0.95)


func _exit_tree() -> void:
	for id: int in _items.keys():
		_forget(id)


func _process(_delta: float) -> void:
	if _queue.is_empty():
		_list_bodies()
	for turn in mini(_queue.size(), BODIES_A_FRAME):
		var body := instance_from_id(_queue.pop_back()) as TerraceBody
		if body != null and body.is_inside_tree():
			_refresh(body)


func _list_bodies() -> void:
	var seen := {}
	var scene := get_tree().edited_scene_root
	if scene != null:
		for node: Node in [scene] + scene.find_children("*", "TerraceBody", true, false):
			if node is TerraceBody:
				seen[node.get_instance_id()] = true
	for id: int in _items.keys():
		if not seen.has(id):
			_forget(id)
	_queue = seen.keys()


func _forget(id: int) -> void:
	RenderingServer.free_rid(_items[id])
	_items.erase(id)
	_drawn.erase(id)


func _refresh(body: TerraceBody) -> void:
	var id := body.get_instance_id()
	var figure := Figure.new(body, Shapes.children_of(body))
	var box := figure.box_at(body.global_position)
	var side: Variant = body.get(&"upper_end" if body is TerraceStairs else &"one_way")
	var warnings := Advice.list_all(body)
	var look := [box, side, warnings, body.global_transform, figure.has_parts]
	if _drawn.get(id) == look:
		return
	_drawn[id] = look
	body.update_configuration_warnings()
	if not _items.has(id):
		_items[id] = RenderingServer.canvas_item_create()
		RenderingServer.canvas_item_set_parent(_items[id], body.get_canvas_item())
		RenderingServer.canvas_item_set_z_index(_items[id], 1)
	var item: RID = _items[id]
	RenderingServer.canvas_item_clear(item)
	if is_zero_approx(body.global_transform.determinant()):
		return
	RenderingServer.canvas_item_set_transform(item, body.global_transform.affine_inverse())
	var rect := Rect2(box)
	# A solid with other shapes is just those, and Godot draws them.
	if not figure.has_parts:
		_draw_box(item, rect, _color_of(body), side if side is int else 0)
	# The Scene dock shows no warnings for a node whose script is not a tool.
	if not body.get_script().is_tool():
		for line in warnings.size():
			var at := rect.position - Vector2(0, 2 + 10 * line)
			ThemeDB.fallback_font.draw_string(item, at, warnings[line], HORIZONTAL_ALIGNMENT_LEFT, -1, 8, Color.GOLD)


## The side, a DIR_*, is drawn thick: the closed face of a one-way, or the upper end of stairs.
func _draw_box(item: RID, rect: Rect2, color: Color, side: int) -> void:
	var corners := PackedVector2Array(
		[rect.position, Vector2(rect.end.x, rect.position.y), rect.end, Vector2(rect.position.x, rect.end.y)]
	)
	RenderingServer.canvas_item_add_rect(item, rect, Color(color, 0.25))
	var sides := [TerraceSpace.DIR_NEG_Y, TerraceSpace.DIR_POS_X, TerraceSpace.DIR_POS_Y, TerraceSpace.DIR_NEG_X]
	for index in 4:
		var width := 2.0 if sides[index] == side else -1.0
		RenderingServer.canvas_item_add_line(item, corners[index], corners[(index + 1) % 4], color, width)
