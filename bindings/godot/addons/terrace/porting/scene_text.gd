@tool
extends RefCounted
## The text of a scene or resource, as sections that can be edited. All that is not edited is kept to the letter.

const STRING := r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
const TAGS := "gd_scene|gd_resource|ext_resource|sub_resource|resource|node|connection|editable"


## A line in square brackets, and the properties under it.
class SceneSection:
	var tag: String
	var header: String
	## The text of each value, by key, with the line breaks that follow it.
	var values := {}

	var _attributes := {}
	var _attribute_pattern: RegEx

	## The value of an attribute in the header, without its quotes. For a resource, that is its id.
	func attribute(key: String) -> String:
		if _attributes.is_empty():
			for found in _attribute_pattern.search_all(header):
				_attributes[found.get_string(1)] = found.get_string(2).trim_prefix('"').trim_suffix('"')
		return _attributes.get(key, "")

	func set_attribute(key: String, text: String) -> void:
		header = header.replace(' %s="%s"' % [key, attribute(key)], ' %s="%s"' % [key, text])
		_attributes[key] = text

	func read(key: String, default := "") -> String:
		return values.get(key, default).strip_edges()

	## Sets a property. A new one goes first or last.
	func write(key: String, text: String, goes_first := false) -> void:
		var gap := _take_gap()
		if goes_first:
			values.erase(key)
			values = {key: ""}.merged(values)
		values[key] = text + "\n"
		values[values.keys()[-1]] += gap

	func rename(key: String, new_key: String) -> void:
		var renamed := {}
		for other: String in values:
			renamed[new_key if other == key else other] = values[other]
		values = renamed

	## The path of a node from the root of its scene, which is ".".
	func node_path() -> String:
		var parent := attribute("parent")
		if parent.is_empty():
			return "."
		return attribute("name") if parent == "." else parent + "/" + attribute("name")

	## Takes off the blank lines at the end.
	func _take_gap() -> String:
		var last: String = header if values.is_empty() else values.values()[-1]
		var trimmed := last.strip_edges(false) + "\n"
		if values.is_empty():
			header = trimmed
		else:
			values[values.keys()[-1]] = trimmed
		return last.substr(trimmed.length())


var path: String
var sections: Array[SceneSection] = []
## The sections of the nodes, by path.
var nodes := {}

var _preamble := ""
## Keys are the tag and the id.
var _resources := {}
var _attribute_pattern := RegEx.create_from_string(r"\s(\w+)=(?:\w+\( ?)?(%s|\w+)" % STRING)


func _init(file: String, text: String) -> void:
	path = file
	# Strings are matched too, so that nothing inside one is taken for a header or a key.
	var pattern := RegEx.create_from_string(r'(?ms)^\[(%s)\b|^(%s|[^\s"\[\]{}=;]+) ?= ?|%s' % [TAGS, STRING, STRING])
	var marks := pattern.search_all(text).filter(
		func(mark: RegExMatch) -> bool: return mark.strings[1] + mark.strings[2] != ""
	)
	_preamble = text if marks.is_empty() else text.left(marks[0].get_start())
	for index in marks.size():
		var mark: RegExMatch = marks[index]
		var end: int = marks[index + 1].get_start() if index + 1 < marks.size() else text.length()
		if mark.get_string(1) != "":
			_add(sections.size(), mark.get_string(1), text.substr(mark.get_start(), end - mark.get_start()))
		elif not sections.is_empty():
			sections[-1].values[mark.get_string(2)] = text.substr(mark.get_end(), end - mark.get_end())


func to_text() -> String:
	var parts := PackedStringArray([_preamble])
	for section in sections:
		parts.append(section.header)
		for key: String in section.values:
			parts.append("%s = %s" % [key, section.values[key]])
	return "".join(parts)


func list(tag: String) -> Array[SceneSection]:
	return sections.filter(func(section: SceneSection) -> bool: return section.tag == tag)


## The section that a value such as [code]SubResource("1")[/code] stands for, or null.
func find_resource(value: String) -> SceneSection:
	var id := value.get_slice("(", 1).get_slice(")", 0).strip_edges().replace('"', "")
	return _resources.get(("sub_resource" if value.begins_with("SubResource") else "ext_resource") + id)


## The path of what such a value stands for, or "". That of a built-in resource is the scene's, "::" and its id.
func locate(value: String) -> String:
	var section := find_resource(value)
	if section == null:
		return ""
	if section.tag == "sub_resource":
		return "%s::%s" % [path, section.attribute("id")]
	var uid := ResourceUID.text_to_id(section.attribute("uid"))
	if uid != ResourceUID.INVALID_ID and ResourceUID.has_id(uid):
		return ResourceUID.get_id_path(uid)
	var file := section.attribute("path")
	return file if file.is_absolute_path() else path.get_base_dir().path_join(file).simplify_path()


## The value that stands for a script. The scene lists the script from now on.
func refer_to(script: String) -> String:
	var id := "terrace_" + script.get_file().get_basename()
	if not _resources.has("ext_resource" + id):
		_add(1, "ext_resource", '[ext_resource type="Script" path="%s" id="%s"]\n' % [script, id])
		sections[1].header += "" if sections[2].tag == "ext_resource" else "\n"
	return 'ExtResource("%s")' % id


## Adds a last child to a node.
func add_node(parent: String, title: String, type: String) -> SceneSection:
	var last := list("node")[-1]
	var gap := last._take_gap()
	if last.values.is_empty():
		last.header += "\n"
	else:
		last.values[last.values.keys()[-1]] += "\n"
	return _add(
		sections.find(last) + 1, "node", '[node name="%s" type="%s" parent="%s"]\n%s' % [title, type, parent, gap]
	)


func _add(index: int, tag: String, header: String) -> SceneSection:
	var section := SceneSection.new()
	section.tag = tag
	section.header = header
	section._attribute_pattern = _attribute_pattern
	sections.insert(index, section)
	if tag == "node":
		nodes[section.node_path()] = section
	elif tag.ends_with("_resource"):
		_resources[tag + section.attribute("id")] = section
	return section
