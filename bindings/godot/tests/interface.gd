extends SceneTree
## Holds the addon's GDScript interface to its record, tests/abi/gdscript.txt, which has a line for each fact.
##
## A line that is no longer true breaks somebody's game. A new one must be recorded, with "-- record", so that it is
## added on purpose. That goes for the nodes' private names too, which may go but which clash with a user's own.

const ADDON := "res://addons/terrace/"
const NATIVE_CLASSES: Array[String] = ["TerraceSpace", "TerraceFileSet"]
const PRIVATE := "private "

var _facts := {}


func _initialize() -> void:
	for title in NATIVE_CLASSES:
		_read_native(title)
	for entry in ProjectSettings.get_global_class_list():
		if _is_public(load(entry["path"])):
			_read_script(load(entry["path"]))
	var path := ProjectSettings.globalize_path("res://").path_join("../../tests/abi/gdscript.txt")
	var recorded := Array(FileAccess.get_file_as_string(path).split("\n", false))
	var lost := recorded.filter(func(line: String) -> bool: return not (_is_kept(line) or line.begins_with(PRIVATE)))
	var gained := _facts.keys().filter(func(line: String) -> bool: return not line in recorded)
	if lost.is_empty() and "record" in OS.get_cmdline_user_args():
		var lines := _facts.keys()
		lines.sort()
		FileAccess.open(path, FileAccess.WRITE).store_string("\n".join(lines) + "\n")
		gained = []
	for line: String in lost:
		printerr("FAILED removed or changed: ", line)
	for line: String in gained:
		printerr('FAILED not recorded (run tests/interface.gd with "-- record"): ', line)
	if lost.is_empty() and gained.is_empty():
		printerr("ok %d facts of the GDScript interface are as recorded" % _facts.size())
	quit(0 if lost.is_empty() and gained.is_empty() else 1)


## No script can override a method of TerraceSpace, so one may gain optional arguments at its end.
func _is_kept(line: String) -> bool:
	if _facts.has(line) or not line.begins_with("TerraceSpace ") or not ") -> " in line:
		return _facts.has(line)
	var parts := line.rsplit(") -> ", true, 1)
	var longer := RegEx.create_from_string("^\\Q%s\\E(, [^,=]+ = [^,]+)+\\) -> \\Q%s\\E$" % [parts[0], parts[1]])
	return _facts.keys().any(func(fact: String) -> bool: return longer.search(fact) != null)


## The generated scripts that a node extends count as part of that node.
func _is_public(script: Script) -> bool:
	var path := script.resource_path
	return path.begins_with(ADDON) and script.get_global_name() != &"" and not path.ends_with("_properties.gd")


func _note(title: String, member: String, fact: String, is_node := false) -> void:
	if not member.begins_with("_") and not member.begins_with("@"):
		_facts["%s %s" % [title, fact]] = true
	elif is_node and member.begins_with("_"):
		_facts["%s%s %s" % [PRIVATE, title, member]] = true


func _read_native(title: String) -> void:
	_note(title, "", "extends " + ClassDB.get_parent_class(title))
	for method in ClassDB.class_get_method_list(title, true):
		_note(title, method["name"], _describe_method(method))
	for constant in ClassDB.class_get_integer_constant_list(title, true):
		var value := ClassDB.class_get_integer_constant(title, constant)
		# A limit may rise.
		var fact := "const " + constant if constant.begins_with("MAX_") else "const %s = %d" % [constant, value]
		_note(title, constant, fact)


func _read_script(script: Script) -> void:
	var title := String(script.get_global_name())
	var parts: Array[Script] = [script]
	var base := script.get_base_script()
	while base != null and not _is_public(base):
		parts.append(base)
		base = base.get_base_script()
	_note(title, "", "extends %s" % (base.get_global_name() if base != null else script.get_instance_base_type()))
	# Scenes name a script by its path and its uid.
	var uid := FileAccess.get_file_as_string(script.resource_path + ".uid").strip_edges()
	_note(title, "", "is at %s, %s" % [script.resource_path, uid])
	var sample: Object = script.new()
	var is_node := sample is Node
	for method: Dictionary in _own(script, base, &"get_script_method_list"):
		_note(title, method["name"], _describe_method(method), is_node)
	for event: Dictionary in _own(script, base, &"get_script_signal_list"):
		_note(title, event["name"], "signal %s(%s)" % [event["name"], _describe_arguments(event)], is_node)
	for part in parts:
		var constants := part.get_script_constant_map()
		for constant: String in constants:
			_note(title, constant, "const %s = %s" % [constant, constants[constant]], is_node)
	_read_properties(title, sample, _own(script, base, &"get_script_property_list"))
	if is_node:
		sample.free()


## What a script lists, less what it inherits from a base, which comes last.
func _own(script: Script, base: Script, lister: StringName) -> Array:
	var all: Array = script.call(lister)
	return all.slice(0, all.size() - (base.call(lister).size() if base != null else 0))


func _read_properties(title: String, sample: Object, properties: Array) -> void:
	var group := ""
	for property: Dictionary in properties:
		var member: String = property["name"]
		if property["usage"] & (PROPERTY_USAGE_GROUP | PROPERTY_USAGE_CATEGORY):
			group = member if property["usage"] & PROPERTY_USAGE_GROUP else ""
			continue
		var value: Variant = sample.get(member)
		var default: Variant = value.get_class() if value is Object else value
		var fact := "var %s: %s = %s" % [member, _describe_type(property), default]
		if property["usage"] & PROPERTY_USAGE_STORAGE:
			fact += ', exported in "%s" with hint %d "%s"' % [group, property["hint"], property["hint_string"]]
		_note(title, member, fact, sample is Node)


func _describe_method(method: Dictionary) -> String:
	var word := "static func" if method["flags"] & METHOD_FLAG_STATIC else "func"
	return "%s %s(%s) -> %s" % [word, method["name"], _describe_arguments(method), _describe_type(method["return"])]


func _describe_arguments(method: Dictionary) -> String:
	var texts := []
	for argument: Dictionary in method["args"]:
		texts.append("%s: %s" % [argument["name"], _describe_type(argument)])
	var defaults: Array = method["default_args"]
	for index in defaults.size():
		texts[index - defaults.size()] += " = " + var_to_str(defaults[index])
	return ", ".join(texts)


func _describe_type(info: Dictionary) -> String:
	if info["class_name"] != &"":
		return info["class_name"]
	if info["type"] == TYPE_NIL:
		return "Variant" if info["usage"] & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	return "Array[%s]" % info["hint_string"] if info["hint"] == PROPERTY_HINT_ARRAY_TYPE else type_string(info["type"])
