extends SceneTree
## Plays a game of this folder by the keys in its Game autoload, and prints what happened and where things ended.
##
## "log" lines must be the same on both physics, and the numbers of "at" lines within 2 px.

const ACTIONS := ["ui_left", "ui_right", "ui_up", "ui_down", "ui_accept"]


func _initialize():
	change_scene_to_file("res://level.tscn")
	await physics_frame
	await physics_frame
	var game = root.get_node("Game")
	for step in game.WALKTHROUGH:
		for action in ACTIONS:
			if action in step[1]:
				Input.action_press(action)
			else:
				Input.action_release(action)
		for tick in step[0]:
			await physics_frame
		if step[1].is_empty():
			for node in get_nodes_in_group("watched"):
				print("at %s %.2f %.2f" % [node.name, node.global_position.x, node.global_position.y])
	for line in game.happenings:
		print("log ", line)
	var bodies = current_scene.find_children("*", "CollisionObject2D", true, false)
	print("godot's bodies: ", bodies.size())
	quit(0 if game.has_won else 1)
