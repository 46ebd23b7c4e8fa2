@tool
extends Node
## Opened in the editor, this converts level.tscn by the menu's command, undoes that, redoes it, saves and quits.

var is_driver := false
var _is_ok := true


func _ready() -> void:
	if not "convert" in OS.get_cmdline_user_args() or get_tree().root.has_node("Driver") != is_driver:
		return
	if is_driver:
		_drive()
		return
	# The command loads open scenes again, so a node outside them does the work.
	var driver: Node = get_script().new()
	driver.name = "Driver"
	driver.is_driver = true
	get_tree().root.add_child.call_deferred(driver)


func _drive() -> void:
	await _wait()
	for path: String in ["res://player.tscn", "res://level.tscn"]:
		EditorInterface.open_scene_from_path(path)
		await _wait()
	EditorInterface.save_all_scenes()
	await _wait()
	var before := _read_files()
	_choose("Convert Scene to Terrace")
	await _wait()
	var after := _read_files()
	_check(_is_converted() and after != before, "the command converts the open scene")
	_choose("Undo")
	await _wait()
	_check(_find_player() is CharacterBody2D and _read_files() == before, "undo brings back the nodes, and every byte")
	_choose("Redo")
	await _wait()
	_check(_is_converted() and _read_files() == after, "redo converts it again")
	# What the editor holds must be right too, since it is written over the files before a game is run.
	EditorInterface.save_scene_as("res://level.tscn", false)
	await _wait()
	EditorInterface.open_scene_from_path("res://player.tscn")
	await _wait()
	_check(EditorInterface.get_edited_scene_root() is TerraceCharacter, "a scene in another tab is converted too")
	EditorInterface.save_scene_as("res://player.tscn", false)
	await _wait()
	get_tree().quit(0 if _is_ok else 1)


func _wait() -> void:
	for frame in 20:
		await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame


## Picks the first item of the editor's main menu that starts with some text.
func _choose(text: String) -> void:
	var bar: MenuBar = EditorInterface.get_base_control().find_children("*", "MenuBar", true, false)[0]
	for menu: PopupMenu in bar.find_children("*", "PopupMenu", true, false):
		menu.about_to_popup.emit()
		for index in menu.item_count:
			if menu.get_item_text(index).begins_with(text):
				menu.id_pressed.emit(menu.get_item_id(index))
				menu.index_pressed.emit(index)
				return
	_check(false, "the menu has " + text)


func _find_player() -> Node:
	return EditorInterface.get_edited_scene_root().get_node("Player")


func _is_converted() -> bool:
	var bodies := EditorInterface.get_edited_scene_root().find_children("*", "CollisionObject2D", true, false)
	return bodies.is_empty() and _find_player() is TerraceCharacter and _find_player().get(&"collision_layer") == 2


func _read_files() -> Dictionary:
	var files := {}
	for file in DirAccess.get_files_at("res://"):
		if file.get_extension() in ["gd", "tscn", "tres"]:
			files[file] = FileAccess.get_file_as_bytes(file)
	return files


func _check(holds: bool, text: String) -> void:
	_is_ok = _is_ok and holds
	printerr("ok " if holds else "FAILED ", text)
