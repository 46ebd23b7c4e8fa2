extends Node2D


func _on_key_body_entered(player):
	player.level += 1
	Game.happenings.append("level %d" % $Player.level)
	$Key.queue_free()


func _on_pit_body_entered(player):
	Game.happenings.append("a fall")
	player.set_deferred("position", Vector2(180, 120))


func _on_exit_body_entered(_body):
	Game.happenings.append("the exit")
	Game.has_won = true
