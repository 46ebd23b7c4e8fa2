@tool
extends RefCounted
## The conversion of a game from Godot's physics to Terrace. Making one changes nothing; [method apply] does.
##
## It edits the text of scenes and scripts, so instances, inherited scenes and connections all stay as they were.

const PortChoice := preload("choice.gd")
const Clashes := preload("clashes.gd")
const GameFiles := preload("game.gd")
const NodeConversion := preload("node_conversion.gd")
const ScriptConversion := preload("script_conversion.gd")
const TypeTable := preload("types.gd")

## Where a file goes if it was edited after the conversion, and an undo or a redo has to replace it.
const SET_ASIDE := "res://.godot/terrace_set_aside"

## What could not be carried over, or was changed in a way that its author should know of. Each names its place.
var notes: Array[String] = []

## The bytes of each file that changes, by path: before, and after.
var _versions := {}


## Converts some scenes, all that they use, and all that uses those. With no scenes it converts all of [param folder].
func _init(scenes := PackedStringArray(), folder := "res://") -> void:
	var game := GameFiles.new(scenes, folder)
	var types := TypeTable.new()
	for path in scenes:
		if not game.texts.has(path) and not game.closed_files.has(path):
			notes.append("%s: there is no such scene, or it is among the addons." % path)
	for path in game.closed_files:
		var advice := "Save it as a .tscn file" if path.get_extension() == "scn" else "Copy it out of addons"
		notes.append("%s: it was left as it is. %s, and convert again." % [path, advice])
	var choice := PortChoice.new(game, types, notes)
	_rename_clashes(game, types, choice)
	ScriptConversion.new(game, types, choice, notes).run()
	NodeConversion.new(game, types, choice, notes).run()
	for path in game.strangers:
		notes.append("%s: it was left as it is, since nothing ties it to this scene." % path)
	var changes := game.list_changes()
	for path: String in changes:
		var before := FileAccess.get_file_as_bytes(path)
		var text: String = changes[path].replace("\n", "\r\n") if before.has(13) else changes[path]
		_versions[path] = [before, text.to_utf8_buffer()]


## The paths of the files that change.
func list_files() -> PackedStringArray:
	return PackedStringArray(_versions.keys())


## The files that change, and the notes.
func describe() -> String:
	var lines: Array[String] = ["Files converted to Terrace: %d." % _versions.size()]
	for path in list_files():
		lines.append("  " + path)
	lines.append("Everything was carried over." if notes.is_empty() else "Look at these:")
	for note in notes:
		lines.append("  " + note)
	return "\n".join(lines)


## Writes the converted files. If one cannot be written, it raises an error, writes none and returns false.
func apply() -> bool:
	return _write(1)


## Writes the files back as they were, in the same way.
func revert() -> bool:
	return _write(0)


func _rename_clashes(game: GameFiles, types: TypeTable, choice: PortChoice) -> void:
	var declarers := {}
	for path: String in game.scripts:
		var type: String = choice.bases.get(game.list_lineage(path)[-1].path, "")
		for name: String in game.scripts[path].members if not type.is_empty() else {}:
			if types.list_gained(type).has(name):
				declarers.get_or_add(name, []).append(path)
	for name: String in declarers:
		Clashes.rename(game, types, name, declarers[name], notes)


func _write(version: int) -> bool:
	for path: String in _versions:
		if FileAccess.open(path, FileAccess.READ_WRITE) == null:
			push_error(
				(
					"%s: it cannot be written (%s), so no file was changed"
					% [path, error_string(FileAccess.get_open_error())]
				)
			)
			return false
	for path: String in _versions:
		if not FileAccess.get_file_as_bytes(path) in _versions[path]:
			var aside := SET_ASIDE.path_join(path.get_slice("://", 1))
			DirAccess.make_dir_recursive_absolute(aside.get_base_dir())
			DirAccess.copy_absolute(path, aside)
			push_warning("%s: it was saved again since the conversion. That version is now %s" % [path, aside])
		FileAccess.open(path, FileAccess.WRITE).store_buffer(_versions[path][version])
	return true
