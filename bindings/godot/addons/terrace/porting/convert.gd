extends SceneTree
## Converts scenes from the command line, or with none the whole project. There is no undo.
##
## godot --headless -s addons/terrace/porting/convert.gd -- res://level.tscn

const PortConversion := preload("conversion.gd")


func _initialize() -> void:
	var scenes := PackedStringArray()
	for path in OS.get_cmdline_user_args():
		scenes.append(ProjectSettings.localize_path(path))
		if not FileAccess.file_exists(scenes[-1]):
			push_error("%s: there is no such file, so nothing was converted" % path)
			quit(1)
			return
	var conversion := PortConversion.new(scenes)
	var is_done := conversion.apply()
	if is_done:
		print(conversion.describe())
	quit(0 if is_done else 1)
