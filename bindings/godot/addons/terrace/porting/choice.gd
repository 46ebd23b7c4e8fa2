@tool
extends RefCounted
## Decides which nodes and scripts of a game go over to Terrace, and says why the others stay.

const GameFiles := preload("game.gd")
const SceneText := preload("scene_text.gd")
const ScriptText := preload("script_text.gd")
const TypeTable := preload("types.gd")

const MOUSE_NAMES: Array[String] = ["input_event", "mouse_entered", "mouse_exited", "_input_event", "_mouse_enter"]
const OVERLAP_NAMES: Array[String] = [
	"body_entered", "body_exited", "area_entered", "area_exited", "get_overlapping_bodies", "get_overlapping_areas"
]

## For each script that extends one of Godot's classes and is to extend a counterpart, by path: the class whose it is.
var bases := {}

var _game: GameFiles
var _types: TypeTable
## Why a node stays, by the entry that makes it.
var _reasons := {}
## The signals that scenes connect from a node, by the same.
var _signals := {}
## The paths of the scripts that stay, as keys. Each is the last of its lineage.
var _kept_scripts := {}


func _init(game: GameFiles, types: TypeTable, notes: Array[String]) -> void:
	_game = game
	_types = types
	for scene: SceneText in game.scenes.values():
		for section in scene.list("connection"):
			var entry := game.find_node(scene, section.attribute("from"))
			if entry != null:
				_signals.get_or_add(entry.first(), []).append(section.attribute("signal"))
	for entry in game.entries:
		if TypeTable.COUNTERPARTS.has(entry.type):
			_keep(entry, _find_reason(entry))
	_keep_shared_scripts()
	for entry in game.entries:
		if TypeTable.COUNTERPARTS.has(entry.type) and not _reasons.get(entry, "").is_empty():
			notes.append(
				"%s: it stays a %s, which meets no Terrace body, %s" % [entry.describe(), entry.type, _reasons[entry]]
			)
	for path: String in game.scripts:
		var base := game.find_base(path)
		var root: String = game.list_lineage(path)[-1].path
		if TypeTable.COUNTERPARTS.has(base) and not _kept_scripts.has(root) and not bases.has(root):
			# No node has it, so the game makes it in code.
			bases[root] = base
			if base == "RigidBody2D" and not _find_lost_name(path, base).is_empty():
				bases.erase(root)
				_kept_scripts[root] = true


func is_converted(entry: GameFiles.NodeEntry) -> bool:
	return TypeTable.COUNTERPARTS.has(entry.type) and not _reasons.has(entry.first())


func list_signals(entry: GameFiles.NodeEntry) -> Array:
	return _signals.get(entry.first(), [])


func _keep(entry: GameFiles.NodeEntry, reason: String) -> void:
	if not reason.is_empty():
		_reasons[entry.first()] = _reasons.get(entry.first(), reason)


func _find_reason(entry: GameFiles.NodeEntry) -> String:
	if not entry.script_path.is_empty() and not _game.scripts.has(entry.script_path):
		var is_terraces := entry.script_path.begins_with(TypeTable.locate(""))
		return "" if is_terraces else "since its script is not a GDScript of the project's own."
	var lineage := _game.list_lineage(entry.script_path)
	var uses := func(name: String) -> bool:
		return name in list_signals(entry) or lineage.any(func(script: ScriptText) -> bool: return script.uses(name))
	if entry.type == "Area2D" and MOUSE_NAMES.any(uses) and not OVERLAP_NAMES.any(uses):
		return "since it is there for the mouse."
	if entry.type == "RigidBody2D":
		var lost := _types.list_lost(entry.type).keys().filter(uses)
		lost += ["freeze"] if entry.read("freeze") == "true" else []
		if not lost.is_empty():
			return 'since it uses "%s". Rewrite it as a TerracePushable or a TerraceCharacter.' % lost[0]
	return ""


func _find_lost_name(path: String, type: String) -> String:
	for script in _game.list_lineage(path):
		for name: String in _types.list_lost(type):
			if script.uses(name):
				return name
	return ""


## A script has one base, so all the nodes that have it must become one class, or all stay.
func _keep_shared_scripts() -> void:
	var users := {}
	for entry in _game.entries:
		var lineage := _game.list_lineage(entry.script_path)
		if not lineage.is_empty() and ClassDB.class_exists(_game.find_base(entry.script_path)):
			users.get_or_add(lineage[-1].path, []).append(entry)
	var count := -1
	while count != _reasons.size():
		count = _reasons.size()
		for root: String in users:
			var targets := {}
			for entry: GameFiles.NodeEntry in users[root]:
				targets[TypeTable.COUNTERPARTS[entry.type][0] if is_converted(entry) else ""] = entry.type
			if targets.size() == 1 and not targets.has(""):
				bases[root] = targets.values()[0]
				continue
			bases.erase(root)
			_kept_scripts[root] = true
			for entry: GameFiles.NodeEntry in users[root].filter(is_converted):
				_keep(entry, "since other sorts of node share %s. Give it a script of its own." % root)
