extends Area2D


func _on_body_entered(body: Node2D):
	if body is CharacterBody2D:
		Game.happenings.append("%s of level %d" % [name, Game.level])
		queue_free()
