@tool
extends Node2D
## Opened in the editor, this scene checks what is drawn for its bodies, and quits.

const Outlines := preload("res://addons/terrace/internal/outlines.gd")


func _ready() -> void:
	if "check-outlines" not in OS.get_cmdline_user_args():
		return
	await get_tree().create_timer(3.0).timeout
	var drawn: Dictionary = (get_tree().root.get_node(Outlines.NODE_NAME) as Outlines)._drawn
	var player: Array = drawn.get($Player.get_instance_id(), [null, null, []])
	var ledge: Array = drawn.get($Ledge.get_instance_id(), [null, null])
	var is_ok: bool = (
		player[0] == Rect2i(34, 44, 12, 16)
		and player[2].size() == 1
		and ledge.slice(0, 2) == [Rect2i(16, 60, 48, 4), TerraceSpace.DIR_NEG_Y]
		and $Ledge.get(&"body_id") == 0
	)
	printerr("ok " if is_ok else "FAILED ", "the editor draws boxes, also under a script that is not a tool")
	get_tree().quit(0 if is_ok else 1)
