extends "case.gd"
## Looks at the castle as it is drawn. With a folder after "--", it saves the guide's pictures there.

const COAT := Color("e43b44")


func _ready() -> void:
	var castle := put((load("res://demo/castle.tscn") as PackedScene).instantiate())
	var player: TerraceActor = castle.get_node("Player")
	var whole := await _count_coat(player, Vector2(232, 168), 0)
	check(whole > 40)
	same(await _count_coat(player, Vector2(232, 124), 0), 0)
	same(await _count_coat(player, Vector2(232, 124), 1), whole)
	same(await _count_coat(player, Vector2(72, 80), 0), 0)
	same(await _count_coat(player, Vector2(72, 80), 1), whole)
	var in_the_gate := await _count_coat(player, Vector2(234, 150), 0)
	check(in_the_gate > 0 and in_the_gate < whole)
	_save("godot.png")
	castle.free()
	put((load("res://demo/puzzle.tscn") as PackedScene).instantiate())
	hold(["ui_right"])
	await frames(92)
	await RenderingServer.frame_post_draw
	_save("godot-puzzle.png")
	await _check_debug_view()
	printerr("ok " if failures == 0 else "FAILED ", "the arch and the bridge cover a player who is under them")
	get_tree().quit(failures)


func _count_coat(player: TerraceActor, at: Vector2, level: int) -> int:
	player.position = at
	player.level = level
	await frames(2)
	await RenderingServer.frame_post_draw
	var image := get_viewport().get_texture().get_image()
	var count := 0
	for y in image.get_height():
		for x in image.get_width():
			count += int(image.get_pixel(x, y).to_rgba32() == COAT.to_rgba32())
	return count


func _check_debug_view() -> void:
	get_child(0).free()
	get_tree().debug_collisions_hint = true
	solid(10, 10, 20, 20)
	await frames(3)
	await RenderingServer.frame_post_draw
	var image := get_viewport().get_texture().get_image()
	check(image.get_pixel(20, 20) != image.get_pixel(50, 20))


func _save(file: String) -> void:
	for folder in OS.get_cmdline_user_args():
		var image := get_viewport().get_texture().get_image()
		image.resize(2 * image.get_width(), 2 * image.get_height(), Image.INTERPOLATE_NEAREST)
		image.save_png(folder.path_join(file))
