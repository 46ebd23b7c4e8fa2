extends Node2D
## Draws what the engine holds, under Debug > Visible Collision Shapes. Its parent is the world.


func _ready() -> void:
	top_level = true
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var seen := Rect2i(get_canvas_transform().affine_inverse() * get_viewport_rect()).grow(1)
	for part in (get_parent() as TerraceWorld).space.debug_draw(seen):
		draw_rect(part["rect"], Color(part["color"], 0.3))
		draw_rect(part["rect"], part["color"], false)
