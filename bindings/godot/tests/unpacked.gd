extends SceneTree
## Run in an empty project into which the zip was unpacked: the box fits the groove.


func _initialize() -> void:
	await process_frame
	for corner: Vector2 in [Vector2(0, 84), Vector2(32, 84), Vector2(16, 100)]:
		var solid := TerraceSolid.new()
		solid.position = corner
		root.add_child(solid)
	var actor := TerraceActor.new()
	actor.position = Vector2(16, 0)
	root.add_child(actor)
	actor.move(Vector2(0, 200))
	var is_ok := actor.position == Vector2(16, 84)
	printerr("ok " if is_ok else "FAILED ", "an actor of the packaged addon ends at ", actor.position)
	quit(0 if is_ok else 1)
