@tool
extends RefCounted
## Errors and warnings that name a node.

const META := &"_terrace_warnings"

static var _given_for_scenes := {}


static func complain(node: Node, message: String) -> void:
	push_error("%s: %s" % [_name_of(node), message])


## Complains if it is not. Godot would refuse to give the node's path there, so this uses its name.
static func is_main_thread(node: Node) -> bool:
	if OS.get_thread_caller_id() == OS.get_main_thread_id():
		return true
	push_error("%s: Terrace can be called only from the main thread; use call_deferred" % node.name)
	return false


## It is given once for a node that a script made, and once for all the copies of a node of a saved scene.
static func warn(node: Node, message: String) -> void:
	var root := node if node.scene_file_path != "" or node.owner == null else node.owner
	var given := _given_for_scenes
	var key := "%s|%s|%s" % [root.scene_file_path, root.get_path_to(node), message]
	if root.scene_file_path == "":
		given = node.get_meta(META, {})
		key = message
		node.set_meta(META, given)
	if not given.has(key):
		given[key] = true
		push_warning("%s: %s" % [_name_of(node), message])


static func _name_of(node: Node) -> String:
	return String(node.get_path()) if node.is_inside_tree() else String(node.name)
