@tool
extends RefCounted
## Gives a game's nodes Terrace's types, and the settings that make them act as they did.

const PortChoice := preload("choice.gd")
const GameFiles := preload("game.gd")
const SceneText := preload("scene_text.gd")
const ScriptText := preload("script_text.gd")
const TypeTable := preload("types.gd")

## As shares of its radius: the step that a round body rolls over, since its touch is then within 45 degrees of
## straight down; and how far it overlaps a corner that it slides round.
const ROUND_STEP := 0.29
const ROUND_CORNER := 0.7
const PUSHES: Array[String] = ["apply_central_impulse", "apply_impulse", "apply_central_force", "apply_force"]

var _game: GameFiles
var _types: TypeTable
var _choice: PortChoice
var _notes: Array[String]
var _pushes_boxes := false
## The entries of the shape children of a node, by its entry in the same scene.
var _shapes := {}
## The entries that make the nodes which have a shape child in any scene, even a disabled one, as keys.
var _shaped := {}


func _init(game: GameFiles, types: TypeTable, choice: PortChoice, notes: Array[String]) -> void:
	_game = game
	_types = types
	_choice = choice
	_notes = notes
	for entry in game.entries:
		var is_shape := entry.type in ["CollisionShape2D", "CollisionPolygon2D"]
		var parent := game.find_node(entry.scene, entry.section.attribute("parent")) if is_shape else null
		if parent != null:
			_shaped[parent.first()] = true
			if entry.read("disabled") != "true":
				_shapes.get_or_add(parent, []).append(entry)
		_pushes_boxes = _pushes_boxes or (entry.type == "RigidBody2D" and choice.is_converted(entry))


func run() -> void:
	for entry in _game.entries:
		if entry.type in ["TileMap", "TileMapLayer"] and entry.origin == null:
			_convert_tiles(entry)
		elif _choice.is_converted(entry) and entry.type != "TileMapLayer":
			_convert(entry)
		elif (
			entry.origin == null and ClassDB.class_exists(entry.type) and ClassDB.is_parent_class(entry.type, "Joint2D")
		):
			_note(entry, "a joint does not hold Terrace's bodies.")


func _convert(entry: GameFiles.NodeEntry) -> void:
	var section := entry.section
	if not section.attribute("type").is_empty():
		section.set_attribute("type", "Node2D")
	# The script comes first, since it is the script that has the properties now.
	if entry.script_path.is_empty() and (entry.origin == null or section.values.has("script")):
		section.write("script", entry.scene.refer_to(TypeTable.locate(TypeTable.COUNTERPARTS[entry.type][1])), true)
	elif section.values.has("script"):
		section.write("script", section.read("script"), true)
	_list_losses(entry)
	match entry.type:
		"StaticBody2D" when entry.origin == null:
			section.write("teleports_when_placed", "true")
		"CharacterBody2D":
			_set_up_character(entry)
		"RigidBody2D" when entry.origin == null:
			_note(entry, "it is a TerracePushable now, a box that falls and is pushed, but does not roll or bounce.")


func _list_losses(entry: GameFiles.NodeEntry) -> void:
	var counterpart: String = TypeTable.COUNTERPARTS[entry.type][0]
	var lost := _types.list_lost(entry.type)
	for key: String in entry.section.values:
		if lost.has(key) and not TypeTable.IDLE.has(key) and entry.type != "RigidBody2D":
			_note(entry, 'a %s has no "%s", so that has no effect.' % [counterpart, key])
	for name: String in _choice.list_signals(entry) if entry.origin == null else []:
		if lost.has(name):
			_note(entry, 'a %s has no signal "%s". Remove that connection, or use another.' % [counterpart, name])
	var shapes: Array = _shapes.get(entry, [])
	var is_one_box := counterpart != "TerraceSolid"
	if is_one_box and shapes.size() > 1:
		_note(entry, "it is one box round all its shapes now. If they lie apart, give each a node of its own.")
	elif is_one_box and shapes.size() == 1 and shapes[0].type == "CollisionPolygon2D":
		_note(entry, "it is the box round its polygon now.")
	if entry.type.ends_with("Body2D") and entry.origin == null and not _shaped.has(entry):
		_note(entry, "it is a box of 16 by 16 px until it has a shape. If it never gets one, make it a Node2D.")


func _set_up_character(entry: GameFiles.NodeEntry) -> void:
	var lineage := _game.list_lineage(entry.script_path)
	var uses := func(name: String) -> bool:
		return lineage.any(func(script: ScriptText) -> bool: return script.uses(name, true))
	if _pushes_boxes and PUSHES.any(uses) and (entry.origin == null or entry.section.values.has("script")):
		entry.section.write("push_strength", "4")
	var radius := _find_radius(entry)
	if radius == 0.0:
		return
	var is_seen_from_above: bool = (
		entry.read("motion_mode") == "1" or (uses.call("get_vector") and not uses.call("is_on_floor"))
	)
	if is_seen_from_above:
		for side: String in ["pos_x", "neg_x", "pos_y", "neg_y"]:
			entry.section.write("nudge_" + side, str(mini(floori(ROUND_CORNER * radius), TerraceSpace.MAX_ASSIST)))
	elif ROUND_STEP * radius >= 2.0:
		entry.section.write("climb", str(mini(floori(ROUND_STEP * radius), TerraceSpace.MAX_ASSIST)))


## The radius of a body's only shape, if that is a circle or a capsule, and else 0.
func _find_radius(entry: GameFiles.NodeEntry) -> float:
	var shapes: Array = _shapes.get(entry, [])
	var shape := entry.scene.find_resource(shapes[0].section.read("shape")) if shapes.size() == 1 else null
	if shape == null or not shape.attribute("type") in ["CircleShape2D", "CapsuleShape2D"]:
		return 0.0
	var radius := shape.read("radius", "10").to_float()
	for node: GameFiles.NodeEntry in [entry, shapes[0]]:
		radius *= absf(node.read("scale", "(1").get_slice("(", 1).to_float())
	return radius


func _convert_tiles(entry: GameFiles.NodeEntry) -> void:
	var tile_set := _find_tile_set(entry)
	if tile_set != null and not tile_set.values.has("physics_layer_0/collision_layer"):
		return
	if tile_set != null and tile_set.read("tile_shape", "0") != "0":
		_note(entry, "its tiles are not square, so they block no Terrace body. Draw its walls as TerraceSolid nodes.")
	elif entry.type == "TileMapLayer" and _choice.is_converted(entry):
		if entry.script_path.is_empty():
			entry.section.write("script", entry.scene.refer_to(TypeTable.locate("tile_map.gd")))
		if entry.read("use_kinematic_bodies") != "true":
			entry.section.write("teleports_when_placed", "true")
	elif entry.type == "TileMap":
		var parent := entry.section.node_path()
		if not entry.scene.nodes.has(parent.path_join("TerraceTileMapAdapter").trim_prefix("./")):
			var adapter := entry.scene.add_node(parent, "TerraceTileMapAdapter", "Node")
			adapter.write("script", entry.scene.refer_to(TypeTable.locate("tile_map_adapter.gd")))


## Null if it has none, or one that is not text.
func _find_tile_set(entry: GameFiles.NodeEntry) -> SceneText.SceneSection:
	var value := entry.section.read("tile_set")
	if value.begins_with("Sub"):
		return entry.scene.find_resource(value)
	var file: SceneText = _game.scenes.get(entry.scene.locate(value))
	return null if file == null or file.list("resource").is_empty() else file.list("resource")[0]


func _note(entry: GameFiles.NodeEntry, text: String) -> void:
	_notes.append("%s: %s" % [entry.describe(), text])
