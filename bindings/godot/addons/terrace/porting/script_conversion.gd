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
## How the names of a rigid body's motion start. Other scripts than its own use them too.
const OF_RIGID_BODIES := r"^(apply_(central_|impulse|force|torque)|add_constant_|(set_)?(linear|angular)_velocity)"

var _game: GameFiles
var _types: TypeTable
var _choice: PortChoice
var _notes: Array[String]
## Whether the node of a name and a class is converted. The key is both.
var _fates := {}
## Whether any RigidBody2D is converted, and whether any stays.
var _has_pushables := false
var _has_rigid_bodies := false
var _of_rigid_bodies := RegEx.create_from_string(OF_RIGID_BODIES)


func _init(game: GameFiles, types: TypeTable, choice: PortChoice, notes: Array[String]) -> void:
	_game = game
	_types = types
	_choice = choice
	_notes = notes
	for entry in game.entries:
		if TypeTable.COUNTERPARTS.has(entry.type):
			_fates[[entry.section.attribute("name"), entry.type]] = choice.is_converted(entry)
		if entry.type == "RigidBody2D":
			_has_pushables = _has_pushables or choice.is_converted(entry)
			_has_rigid_bodies = _has_rigid_bodies or not choice.is_converted(entry)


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
			elif _has_pushables and not script.is_own(word) and _of_rigid_bodies.search(word.text) != null:
				_convert_rigid_motion(script, word)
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
	elif word.text == "RigidBody2D" and _has_pushables:
		_note(script, word, "a RigidBody2D that is a TerracePushable now is not of this type.")
	# A type must also hold what get_overlapping_areas gives, and any sensor that the game gains later.
	var is_made := index + 1 < script.words.size() and script.words[index + 1].receiver == word
	if word.replacement == "TerraceArea" and not is_made and script.words[index - 1].text != "extends":
		word.replacement = "TerraceSensor"


func _convert_rigid_motion(script: ScriptText, word: ScriptText.ScriptWord) -> void:
	if word.text == "linear_velocity" and not _has_rigid_bodies:
		word.replacement = "velocity"
	else:
		_note(script, word, 'a TerracePushable has no "%s". Set its velocity, or walk into it.' % word.text)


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
