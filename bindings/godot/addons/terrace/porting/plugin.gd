@tool
extends EditorPlugin
## The commands under Project > Tools that convert a game to Terrace, as one step of the editor's history.

const PortConversion := preload("conversion.gd")

const SCENE_COMMAND := "Convert Scene to Terrace"
const PROJECT_COMMAND := "Convert Project to Terrace"

var _is_reloading := false


func _enter_tree() -> void:
	add_tool_menu_item(SCENE_COMMAND, convert_open_scene)
	add_tool_menu_item(PROJECT_COMMAND, convert_project)


func _exit_tree() -> void:
	remove_tool_menu_item(SCENE_COMMAND)
	remove_tool_menu_item(PROJECT_COMMAND)


func convert_open_scene() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	if scene == null or scene.scene_file_path.is_empty():
		_show("Open a scene, and save it, before you convert it.")
	else:
		_convert([scene.scene_file_path], SCENE_COMMAND)


func convert_project() -> void:
	_convert([], PROJECT_COMMAND)


func _convert(scenes: PackedStringArray, title: String) -> void:
	EditorInterface.save_all_scenes()
	var conversion := PortConversion.new(scenes)
	if not conversion.list_files().is_empty():
		if not conversion.apply():
			_show("A file could not be written, so nothing was changed. The Output panel names it.")
			return
		# The step goes in the editor's own history, since that of a scene ends when the scene is loaded again.
		var history := get_undo_redo()
		history.create_action(title, UndoRedo.MERGE_DISABLE, conversion)
		history.add_do_method(self, &"_switch", conversion, true)
		history.add_undo_method(self, &"_switch", conversion, false)
		history.commit_action(false)
		_reload(conversion.list_files())
	print(conversion.describe())
	_show(conversion.describe())


func _switch(conversion: PortConversion, is_converted: bool) -> void:
	if conversion.apply() if is_converted else conversion.revert():
		_reload.call_deferred(conversion.list_files())


## Has the editor take in the files as they are now.
func _reload(paths: PackedStringArray) -> void:
	while _is_reloading:
		await get_tree().process_frame
	_is_reloading = true
	var current := EditorInterface.get_edited_scene_root()
	var current_path := current.scene_file_path if current != null else ""
	var scripts: Array[Script] = []
	for path in paths:
		EditorInterface.get_resource_filesystem().update_file(path)
		if path.get_extension() == "gd" and ResourceLoader.has_cached(path):
			scripts.append(load(path))
			scripts[-1].source_code = FileAccess.get_file_as_string(path)
	scripts.sort_custom(func(a: Script, b: Script) -> bool: return _count_bases(a) < _count_bases(b))
	for script in scripts:
		script.reload(true)
	for path in paths:
		if path.get_extension() != "gd" and ResourceLoader.has_cached(path):
			ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	for path in EditorInterface.get_open_scenes():
		if not path.is_empty():
			await _let_editor_settle()
			EditorInterface.reload_scene_from_path(path)
	await _let_editor_settle()
	if not current_path.is_empty():
		EditorInterface.open_scene_from_path(current_path)
	_is_reloading = false


## Until a change of scene has ended, the editor ignores a request for another.
func _let_editor_settle() -> void:
	for frame in 2:
		await get_tree().process_frame


func _count_bases(script: Script) -> int:
	return 0 if script == null else 1 + _count_bases(script.get_base_script())


func _show(text: String) -> void:
	var dialog := AcceptDialog.new()
	dialog.title = "Convert to Terrace"
	var view := TextEdit.new()
	view.text = text
	view.editable = false
	view.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	dialog.add_child(view)
	dialog.exclusive = false
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	EditorInterface.popup_dialog_centered_ratio(dialog, 0.5)
