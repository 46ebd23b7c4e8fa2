@tool
extends RefCounted
## Renames a member that a game's script declares and its new base class also has, such as "move" or "size".
##
## GDScript is not always typed, so a use in another script is renamed only if there is a sign that it is this one.
## Where there is no sign either way, it is listed.

const GameFiles := preload("game.gd")
const SceneText := preload("scene_text.gd")
const ScriptText := preload("script_text.gd")
const TypeTable := preload("types.gd")

## Calls that take a member's name as a string.
const BY_NAME: Array[String] = [
	"call",
	"call_deferred",
	"call_group",
	"callv",
	"Callable",
	"connect",
	"disconnect",
	"emit_signal",
	"get",
	"has_method",
	"has_signal",
	"in",
	"is_connected",
	"rpc",
	"set",
	"set_deferred",
	"tween_property",
]

var _game: GameFiles
var _notes: Array[String]
var _old: String
var _new: String
## The paths of the scripts that declare or inherit the member, as keys.
var _family := {}
var _is_function := false
## Whether nothing else in Godot or in the game has the name.
var _is_unique := true
## What a variable, a type or a node may be called if it has the member, and if it has not. The keys are lower case.
var _owners := {}
var _others := {}


## [param declarers] are the paths of the scripts that must give the name up.
static func rename(game: GameFiles, types: TypeTable, name: String, declarers: Array, notes: Array[String]) -> void:
	var renamer := new()
	renamer._game = game
	renamer._notes = notes
	renamer._old = name
	renamer._is_unique = not types.is_engine_name(name)
	renamer._prepare(declarers)
	for path: String in declarers:
		notes.append('%s: "%s" is now "%s", since Terrace\'s node has that name.' % [path, name, renamer._new])
	for script: ScriptText in game.scripts.values():
		renamer._rename_in_script(script)
	for scene: SceneText in game.scenes.values():
		renamer._rename_in_scene(scene)


func _prepare(declarers: Array) -> void:
	_new = "_own" + _old if _old.begins_with("_") else "own_" + _old
	while _game.scripts.values().any(func(script: ScriptText) -> bool: return script.uses(_new, true)):
		_new += "_"
	_is_function = _game.scripts[declarers[0]].members[_old] == "func"
	for script: ScriptText in _game.scripts.values():
		if _game.list_lineage(script.path).any(func(base: ScriptText) -> bool: return base.path in declarers):
			_family[script.path] = true
		elif script.members.has(_old) or '"%s":' % _old in script.source:
			_is_unique = false
		for title: String in [script.global_name, script.path.get_file().get_basename()]:
			(_owners if _family.has(script.path) else _others)[_simplify(title)] = true
	for entry in _game.entries:
		(_owners if _family.has(entry.script_path) else _others)[_simplify(entry.section.attribute("name"))] = true
	_owners.erase("")


func _simplify(title: String) -> String:
	return title.to_lower().replace("_", "")


func _rename_in_script(script: ScriptText) -> void:
	var is_kin := _family.has(script.path)
	for index in script.words.size():
		var word := script.words[index]
		if word.kind == ScriptText.WordKind.STRING and word.text.get_slice(":", 0) == _old:
			_rename_string(script, index)
		elif word.kind != ScriptText.WordKind.NAME or word.text != _old:
			continue
		elif script.is_own(word):
			word.replacement = _new if is_kin else ""
		elif _is_function or not word.is_called:
			var vote := _judge(script, word.receiver)
			if vote > 0 or (vote == 0 and _is_unique):
				word.replacement = _new
			elif vote == 0:
				_list_doubt(script, word)


## Such as the name in [code]has_method("move")[/code].
func _rename_string(script: ScriptText, index: int) -> void:
	var word := script.words[index]
	var before := script.words.slice(maxi(index - 2, 0), index + 2)
	var callers := before.filter(
		func(other: ScriptText.ScriptWord) -> bool: return other.line == word.line and other.text in BY_NAME
	)
	if callers.is_empty():
		return
	var caller: ScriptText.ScriptWord = callers[0]
	var subject := script.words[index - 1] if script.words[index - 1] != caller else caller.receiver
	var is_of_self := subject.text == "self" if subject != null else not caller.is_member
	var vote := (
		(1 if _family.has(script.path) else -1) if is_of_self and caller.text != "in" else _judge(script, subject)
	)
	if vote > 0 or (vote == 0 and _is_unique):
		word.replacement = _new + word.text.trim_prefix(_old)
	elif vote == 0:
		_list_doubt(script, word)


func _list_doubt(script: ScriptText, word: ScriptText.ScriptWord) -> void:
	var note := '%s, line %d: if "%s" here is the member that was renamed, write "%s".'
	_notes.append(note % [script.path, word.line, _old, _new])


## Over 0 if what a word stands for seems to have the member, below 0 if it seems not to, and else 0.
func _judge(script: ScriptText, receiver: ScriptText.ScriptWord) -> int:
	if receiver == null:
		return 0
	var clues := _list_declaration(script, receiver) + [receiver]
	for clue: ScriptText.ScriptWord in clues:
		var title := _simplify(
			clue.text if clue.kind == ScriptText.WordKind.NAME else ScriptText.node_name(clue).get_basename()
		)
		var is_vague := ClassDB.is_parent_class("CharacterBody2D", clue.text) or TypeTable.COUNTERPARTS.has(clue.text)
		if _owners.has(title) and not is_vague:
			return 1
		if not is_vague and (_others.has(title) or ClassDB.class_exists(clue.text) or clue.text.begins_with("Vector")):
			return -1
	return 0


## The words after a variable's name, on the last line before its use that gives it a type or a value.
func _list_declaration(script: ScriptText, use: ScriptText.ScriptWord) -> Array:
	var found := []
	for index in range(1, script.words.size() - 1):
		var word := script.words[index]
		if word.text != use.text or word.is_member or (word.start > use.start and not found.is_empty()):
			continue
		var next := script.words[index + 1]
		if script.words[index - 1].text == "var":
			found = script.list_line(index).filter(
				func(other: ScriptText.ScriptWord) -> bool: return other.start > word.start
			)
		elif next.text in ["is", "as"] and index + 2 < script.words.size():
			found = [script.words[index + 2]]
		elif (
			next.line == word.line
			and script.source.substr(word.start, next.start - word.start).strip_edges() == word.text + ":"
		):
			found = [next]
	return found


func _rename_in_scene(scene: SceneText) -> void:
	var has_kin := false
	for section in scene.list("node"):
		if _is_kin(scene, section.node_path()):
			has_kin = true
			section.rename(_old, _new)
			var paths_at := section.header.find("node_paths=")
			if paths_at >= 0:
				section.header = (
					section.header.left(paths_at)
					+ section.header.substr(paths_at).replace('"%s"' % _old, '"%s"' % _new)
				)
	for section in scene.list("connection"):
		for ends: Array in [["signal", "from"], ["method", "to"]]:
			if section.attribute(ends[0]) == _old and _is_kin(scene, section.attribute(ends[1])):
				section.set_attribute(ends[0], _new)
	for section in scene.list("sub_resource") if has_kin else []:
		for key: String in section.values:
			if key.begins_with("tracks/") and key.ends_with("/path"):
				_rename_in_track(scene, section, key)


func _rename_in_track(scene: SceneText, section: SceneText.SceneSection, key: String) -> void:
	var target := section.read(key).get_slice('"', 1).split(":")
	# A track's path is from the root node of its player, which is the player's parent unless it says otherwise.
	var is_of_kin := false
	for player in scene.list("node"):
		if player.attribute("type") == "AnimationPlayer":
			var root := player.read("root_node", '".."').get_slice('"', 1)
			var path := player.node_path().path_join(root).path_join(target[0]).simplify_path()
			is_of_kin = is_of_kin or _is_kin(scene, path if path != "" else ".")
	var keys := key.trim_suffix("path") + "keys"
	if is_of_kin and target.size() > 1 and target[1] == _old:
		target[1] = _new
		section.write(key, 'NodePath("%s")' % ":".join(target))
	elif is_of_kin and section.values.has(keys):
		section.values[keys] = section.values[keys].replace('"method": &"%s"' % _old, '"method": &"%s"' % _new)


func _is_kin(scene: SceneText, path: String) -> bool:
	var entry := _game.find_node(scene, path)
	return entry != null and _family.has(entry.script_path)
