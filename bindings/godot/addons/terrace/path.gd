class_name TerracePath
extends RefCounted
## A way for one body to a goal, and how far along it the body is.
##
## [method TerraceWorld.find_path] makes one. Call [method follow] each frame:
## [codeblock]
## if path != null and path.follow(speed * delta) != TerracePath.Progress.MOVING:
##     path = null
## [/codeblock]

## How a call of [method follow] ended.
enum Progress {
	MOVING,  ## There is further to go.
	ARRIVED,  ## The body is at the goal.
	BLOCKED,  ## The world has changed, or the body has left the path. Find another.
}

## The body that the path is for.
var body: TerraceMovable
## Where the least corner of the body's box goes, from where it was to the goal.
var points: Array[Vector3i] = []
## The index of the point that the body is heading for. Save it and [member spare] to roll a walk back.
var next: int = 0
## The distance that is left over from the last call, in pixels.
var spare := 0.0


## Takes the body up to [param distance] pixels further, by real moves that set off sensors and change level. It
## goes over ledges and through links at once.
func follow(distance: float) -> Progress:
	if not is_instance_valid(body) or not body._is_ready_to_move():
		return Progress.BLOCKED
	var result := body._body_space.path_follow(body.body_id, points, next, spare, distance)
	if result.is_empty():
		return Progress.BLOCKED
	next = result["next"]
	spare = result["spare"]
	var progress: int = result["progress"]
	if progress == TerraceSpace.PROGRESS_AT_LINK:
		body._body_space.teleport(body.body_id, points[next])
	body._body_roster.settle()
	return progress as Progress if progress <= TerraceSpace.PROGRESS_BLOCKED else Progress.MOVING
