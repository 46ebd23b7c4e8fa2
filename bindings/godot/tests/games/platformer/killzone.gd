extends Area2D

var victim: Player


func _on_body_entered(body):
	Game.happenings.append("%s died" % body.name)
	victim = body
	$Timer.start()


func _on_timer_timeout():
	victim.teleport()
