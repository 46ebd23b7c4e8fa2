class_name TerraceLibraryCheck
extends ResourceFormatLoader
## Says so, once, if a game starts on a platform for which the addon has no library. It is not for use in a script.
##
## It loads nothing. It is a loader because Godot makes one of each as it starts, before it reads the game's scripts.
## It names no other class of the addon, since none can be read without the library.


func _init() -> void:
	if ClassDB.class_exists(&"TerraceSpace"):
		return
	var platform := "%s.%s" % [OS.get_name().to_lower(), Engine.get_architecture_name()]
	push_error("Terrace has no library that loads on %s. Package the addon with one: see its guide." % platform)
	# Every script that names a Terrace class is about to fail to parse, and would bury the cause.
	if Engine.print_error_messages:
		Engine.print_error_messages = false
		Engine.set_print_error_messages.call_deferred(true)


func _get_recognized_extensions() -> PackedStringArray:
	return []
