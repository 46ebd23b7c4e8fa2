extends Node
## Hears the clicks for its parent, a TerraceAgent.


func _unhandled_input(event: InputEvent) -> void:
	var agent := get_parent() as TerraceAgent
	var click := event as InputEventMouseButton
	if agent.follows_clicks and click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		agent.walk_to(agent.get_canvas_transform().affine_inverse() * click.position)
