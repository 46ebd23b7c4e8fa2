extends TerraceWorld
## A bridge to walk over and under, and a castle of three levels. A click leads the player anywhere.

const Walker := preload("walker.gd")

@onready var _player: Walker = $Player


func _unhandled_input(event: InputEvent) -> void:
	var click := make_input_local(event) as InputEventMouseButton
	if click != null and click.pressed:
		_player.path = find_path_to_point(_player, to_global(click.position))
	elif event.is_action_pressed("ui_focus_next"):
		get_tree().change_scene_to_file("res://demo/puzzle.tscn")
