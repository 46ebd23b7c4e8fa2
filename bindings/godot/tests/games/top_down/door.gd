extends StaticBody2D


func open():
	if not $CollisionShape2D.disabled:
		Game.happenings.append("the door is open")
		$CollisionShape2D.disabled = true
