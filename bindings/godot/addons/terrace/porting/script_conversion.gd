@tool
extends RefCounted
## Gives a game's scripts Terrace's classes in place of Godot's, and lists what they use that has no counterpart.

const PortChoice := preload("choice.gd")
const GameFiles := preload("game.gd")
const ScriptText := preload("script_text.gd")
const TypeTable := preload("types.gd")

const BY_CELL := "Tiles are known by get_collider_cell() and get_collision_cell()."
const BY_SIGNAL := "Use body_entered or area_entered."
## Names that are a fault wherever they come, with what to do.
const ADVICE := {
	"direct_space_state": "Use the intersect_* methods of TerraceWorld.find(self).",
	"space_get_direct_state": "Use the intersect_* methods of TerraceWorld.find(self).",
	"get_collider_rid": BY_CELL,
	"get_coords_for_body_rid": BY_CELL,
	"body_shape_entered": BY_SIGNAL,
	"body_shape_exited": BY_SIGNAL,
	"area_shape_entered": BY_SIGNAL,
	"area_shape_exited": BY_SIGNAL,
	"add_exception_rid": "Use add_exception.",
	"bake_navigation_polygon": "Baking finds tiles, but no TerraceSolid.",
}

var _game: GameFiles
var _types: TypeTable
var _choice: PortChoice
var _notes: Array[String]
## Whether the node of a name and a class is converted. The key is both.
var _fates := {}


func _init(game: GameFiles, types: TypeTable, choice: PortChoice, notes: Array[String]) -> void:
	_game = game
	_types = types
	_choice = choice
	_notes = notes
	for entry in game.entries:
		if TypeTable.COUNTERPARTS.has(entry.type):
			_fates[[entry.section.attribute("name"), entry.type]] = choice.is_converted(entry)


func run() -> void:
	for script: ScriptText in _game.scripts.values():
		var type: String = _choice.bases.get(_game.list_lineage(script.path)[-1].path, "")
		if _choice.bases.has(script.path):
			script.base.replacement = TypeTable.COUNTERPARTS[type][0]
		var told := {}
		for index in script.words.size():
			var word := script.words[index]
			if word != script.base and TypeTable.COUNTERPARTS.has(word.text):
				_convert_type(script, index)
			elif word.kind == ScriptText.WordKind.NAME and not told.has(word.text) and _check_name(script, word, type):
				told[word.text] = true


func _convert_type(script: ScriptText, index: int) -> void:
	var word := script.words[index]
	var line := script.list_line(index)
	var counterpart: String = TypeTable.COUNTERPARTS[word.text][0]
	if word.kind == ScriptText.WordKind.STRING:
		var callers := line.map(func(other: ScriptText.ScriptWord) -> String: return other.text)
		if "is_class" in callers or "get_class" in callers:
			_note(script, word, 'a class is known by "is %s" now, and not by its name.' % counterpart)
		elif "find_children" in callers and script.words[index - 1].text != "find_children":
			word.replacement = counterpart
	elif not word.is_member and _is_type_converted(script, index):
		word.replacement = counterpart


func _is_type_converted(script: ScriptText, index: int) -> bool:
	var word := script.words[index]
	var next: ScriptText.ScriptWord = script.words[index + 1] if index + 1 < script.words.size() else null
	if next != null and next.receiver == word:
		# Its constants and enums are still Godot's.
		return next.text == "new" and word.text != "RigidBody2D"
	if word.text == "TileMapLayer":
		return false
	for other in script.list_line(index):
		if other.kind != ScriptText.WordKind.NAME and _fates.has([ScriptText.node_name(other), word.text]):
			return _fates[[ScriptText.node_name(other), word.text]]
	return word.text != "RigidBody2D"


## Returns whether the name needed anything.
func _check_name(script: ScriptText, word: ScriptText.ScriptWord, type: String) -> bool:
	if ADVICE.has(word.text):
		_note(script, word, '"%s" is of Godot\'s physics alone. %s' % [word.text, ADVICE[word.text]])
		return true
	if type.is_empty() or not script.is_own(word) or not _types.list_lost(type).has(word.text):
		return false
	var lineage := _game.list_lineage(script.path)
	var declares := RegEx.create_from_string(r"\b(var|const|for)\s+%s\b|\bfunc\b.*[(,]\s*%s\b" % [word.text, word.text])
	if declares.search(script.source) != null:
		return true
	if not TypeTable.IDLE.has(word.text):
		_note(script, word, 'a %s has no "%s".' % [TypeTable.COUNTERPARTS[type][0], word.text])
	elif not "var %s " % word.text in lineage[-1].addition:
		var declaration := "\n## Terrace does not read this.\n@export var %s := %s\n"
		lineage[-1].addition += declaration % [word.text, TypeTable.IDLE[word.text]]
	return true


func _note(script: ScriptText, word: ScriptText.ScriptWord, text: String) -> void:
	_notes.append("%s, line %d: %s" % [script.path, word.line, text])
