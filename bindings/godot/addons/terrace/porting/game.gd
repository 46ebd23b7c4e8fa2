@tool
extends RefCounted
## The scenes, resources and scripts that must be converted together, and how they refer to each other.

const SceneText := preload("scene_text.gd")
const ScriptText := preload("script_text.gd")
const TypeTable := preload("types.gd")


## A node as one scene has it. A scene that instances or inherits a node may list it again, to change it.
class NodeEntry:
	var scene: SceneText
	var section: SceneText.SceneSection
	## The entry that this one changes, or null if it makes the node.
	var origin: NodeEntry
	var type := ""
	var script_path := ""

	## The entry that makes the node.
	func first() -> NodeEntry:
		return self if origin == null else origin.first()

	func read(key: String, default := "") -> String:
		return section.read(key, default if origin == null else origin.read(key, default))

	func describe() -> String:
		return "%s, %s" % [scene.path, section.attribute("name") if section.node_path() == "." else section.node_path()]


## Both are by path. Resources count as scenes, and built-in scripts as scripts.
var scenes := {}
var scripts := {}
var entries: Array[NodeEntry] = []
## The text of every such file of the project, by path, with line feeds alone.
var texts := {}
## Files that the game uses but that cannot be converted: binary scenes, and those of addons that use physics.
var closed_files := PackedStringArray()
## Files that use Godot's physics, but that nothing ties to the game.
var strangers := PackedStringArray()

var _entries_by_section := {}
var _class_paths := {}
var _physics := RegEx.create_from_string(r"\b(%s|TileMap)\b" % "|".join(TypeTable.COUNTERPARTS.keys()))


## The game is the files in [param starts], or with none all in [param folder].
func _init(starts: PackedStringArray, folder: String) -> void:
	_read_folder(folder)
	var global_name := RegEx.create_from_string(r"(?m)^[^#\n]*\bclass_name\s+(%s)" % ScriptText.NAME)
	for path: String in texts:
		var found := global_name.search(texts[path]) if path.get_extension() == "gd" else null
		if found != null:
			_class_paths[found.get_string(1)] = path
	var chosen: Array = texts.keys() if starts.is_empty() else _gather(Array(starts) + _list_autoloads())
	for path: String in texts:
		if path in chosen:
			_parse(path)
		elif _physics.search(texts[path]) != null:
			strangers.append(path)
	for scene: SceneText in scenes.values():
		for section in scene.list("node"):
			entries.append(_enter(scene, section))


## The entry that a scene has for the node at a path, or else that of the scene which it takes the node from.
func find_node(scene: SceneText, path: String) -> NodeEntry:
	return _enter(scene, scene.nodes[path]) if scene.nodes.has(path) else _find_origin(scene, path)


## A script, then the one that it extends, and so on, as far as they are the game's own.
func list_lineage(path: String) -> Array[ScriptText]:
	var lineage: Array[ScriptText] = []
	while scripts.has(path) and not lineage.has(scripts[path]):
		var script: ScriptText = scripts[path]
		lineage.append(script)
		if script.base == null:
			break
		var is_path := script.base.kind == ScriptText.WordKind.STRING
		path = _resolve(script.base.text, script.path) if is_path else _class_paths.get(script.base.text, "")
	return lineage


## The class that the last of those extends, or "".
func find_base(path: String) -> String:
	var lineage := list_lineage(path)
	return "" if lineage.is_empty() or lineage[-1].base == null else lineage[-1].base.text


## The new text of each file that has changed, by path.
func list_changes() -> Dictionary:
	var changes := {}
	for path: String in scripts:
		if "::" in path:
			var section: SceneText.SceneSection = scenes[path.get_slice("::", 0)].find_resource(
				'SubResource("%s")' % path.get_slice("::", 1)
			)
			if scripts[path].to_text() != scripts[path].source:
				section.write(
					"script/source", '"%s"' % scripts[path].to_text().replace("\\", "\\\\").replace('"', '\\"')
				)
	for path: String in texts:
		var file: RefCounted = scenes.get(path, scripts.get(path))
		if file != null and file.to_text() != texts[path]:
			changes[path] = file.to_text()
	return changes


func _read_folder(folder: String) -> void:
	if folder == "res://addons" or FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in ["tscn", "tres", "gd"]:
			texts[folder.path_join(file)] = FileAccess.get_file_as_string(folder.path_join(file)).replace("\r\n", "\n")
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with(".") and not DirAccess.open(folder).is_link(inner):
			_read_folder(folder.path_join(inner))


func _list_autoloads() -> Array:
	var paths := []
	for setting in ProjectSettings.get_property_list():
		if setting["name"].begins_with("autoload/"):
			paths.append(_resolve(str(ProjectSettings.get_setting(setting["name"])).trim_prefix("*"), "res://"))
	return paths


## All that some files use. A file that uses one with physics in it would break if it were left, so it comes too.
func _gather(starts: Array) -> Array:
	var uses := {}
	var users := {}
	for path: String in texts:
		uses[path] = _list_uses(path)
		for used: String in uses[path]:
			users.get_or_add(used, []).append(path)
	var affected := _spread(
		texts.keys().filter(func(path: String) -> bool: return _physics.search(texts[path]) != null), users
	)
	for path: String in affected:
		uses[path].append_array(users.get(path, []))
	var reached := _spread(starts, uses)
	for path: String in reached:
		var is_addon := path.begins_with("res://addons/") and not path.begins_with(TypeTable.locate(""))
		var is_text := path.get_extension() in ["tscn", "gd"] and FileAccess.file_exists(path)
		if (
			path.get_extension() == "scn"
			or (is_addon and is_text and _physics.search(FileAccess.get_file_as_string(path)))
		):
			closed_files.append(path)
	return reached


func _spread(starts: Array, links: Dictionary) -> Array:
	var reached := {}
	var waiting := starts.duplicate()
	while not waiting.is_empty():
		var path: String = waiting.pop_back()
		if not reached.has(path):
			reached[path] = true
			waiting.append_array(links.get(path, []))
	return reached.keys()


func _list_uses(path: String) -> Array:
	var used := {}
	var files := r"[\"']((?:uid://\w+|[^\"'\n]{1,400}\.(?:t?scn|tres|gd)))\\?[\"']"
	for found in RegEx.create_from_string(files).search_all(texts[path]):
		used[_resolve(found.get_string(1), path)] = true
	if path.get_extension() == "gd" or "script/source" in texts[path]:
		for found in RegEx.create_from_string(ScriptText.NAME).search_all(texts[path]):
			if _class_paths.has(found.get_string()):
				used[_class_paths[found.get_string()]] = true
	return used.keys()


func _resolve(written: String, by: String) -> String:
	if written.begins_with("uid://"):
		var uid := ResourceUID.text_to_id(written)
		return ResourceUID.get_id_path(uid) if ResourceUID.has_id(uid) else written
	return written if written.is_absolute_path() else by.get_base_dir().path_join(written).simplify_path()


func _parse(path: String) -> void:
	if path.get_extension() == "gd":
		scripts[path] = ScriptText.new(path, texts[path])
		return
	var scene := SceneText.new(path, texts[path])
	scenes[path] = scene
	for section in scene.list("sub_resource"):
		var source: Variant = str_to_var(section.read("script/source")) if section.values.has("script/source") else null
		if source is String:
			var inner_path := "%s::%s" % [path, section.attribute("id")]
			scripts[inner_path] = ScriptText.new(inner_path, source)


func _enter(scene: SceneText, section: SceneText.SceneSection) -> NodeEntry:
	if _entries_by_section.has(section):
		return _entries_by_section[section]
	var entry := NodeEntry.new()
	_entries_by_section[section] = entry
	entry.scene = scene
	entry.section = section
	entry.type = section.attribute("type")
	var origin: NodeEntry = null
	if not section.attribute("instance").is_empty():
		origin = _find_in_instance(scene, section, ".")
	elif entry.type.is_empty():
		origin = _find_origin(scene, section.node_path())
	# Scenes that instance each other do not load, but must not send this round for ever.
	if origin != null and origin.first() != entry:
		entry.origin = origin
		entry.type = origin.type
		entry.script_path = origin.script_path
	if section.values.has("script"):
		entry.script_path = scene.locate(section.read("script"))
	return entry


## Looks for a node in the scenes that its ancestors are instances of.
func _find_origin(scene: SceneText, path: String) -> NodeEntry:
	var ancestor := path
	while ancestor != ".":
		ancestor = ancestor.get_base_dir() if "/" in ancestor else "."
		var section: SceneText.SceneSection = scene.nodes.get(ancestor)
		if section != null and not section.attribute("instance").is_empty():
			return _find_in_instance(scene, section, path.trim_prefix(ancestor + "/"))
	return null


func _find_in_instance(scene: SceneText, section: SceneText.SceneSection, path: String) -> NodeEntry:
	var inner: SceneText = scenes.get(scene.locate("ExtResource(%s)" % section.attribute("instance")))
	return find_node(inner, path) if inner != null and inner != scene else null
