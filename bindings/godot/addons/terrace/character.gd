# gdlint: disable=max-public-methods
@tool
@icon("icons/actor.svg")
class_name TerraceCharacter
extends TerraceCharacterProperties
## An actor with the names, the defaults and the feel of [CharacterBody2D].
##
## A script that was written for that class needs only its first line changed. The body is the box round its shapes,
## as the node turns and mirrors them. As in Godot, it blocks other characters whose mask has its layer, gets out of
## what it is buried in as it moves, and [method is_on_floor] and the like tell of the last [method move_and_slide].
## [br][br]That move emits [signal TerraceBody.hit_x] or [signal TerraceBody.hit_y] when it lands, and whenever it
## ends on a wall or a ceiling.

const _TerraceExceptions := preload("internal/exceptions.gd")

# These are as in the native half's slides.rs.
const _ON_FLOOR := 1 << 16
const _ON_WALL := 1 << 17
const _ON_CEILING := 1 << 18
const _ON_ANY := _ON_FLOOR | _ON_WALL | _ON_CEILING
const _NEW_VELOCITY := 1 << 19
## Godot allows this much more than an angle, so that a slope of 45 degrees is a floor at 45 degrees.
const _ANGLE_SLACK := 0.01

var _slider := TerraceSlider.new()
## What the last slide ended on, as _ON_* bits.
var _slide_contacts: int = 0
## The rest of what it did. This is empty until a script asks.
var _slide_details := {}
var _has_slide_details := false
## It is null until the first exception is added.
var _exceptions: _TerraceExceptions
## Whether a slide has more to do than most: exceptions, a height, or platforms that are chosen by layer.
var _has_slide_extras := false


## Moves by one frame of [member TerraceActor.velocity], and slides along what it meets. In the grounded mode it also
## takes from the velocity what was blocked. Returns whether it touched anything.
func move_and_slide() -> bool:
	if not _is_ready_to_move():
		return false
	if _has_new_options or _has_slide_extras:
		_prepare_slide()
	var seconds := get_physics_process_delta_time() if Engine.is_in_physics_frame() else get_process_delta_time()
	var stride := _slider.slide(_body_id, velocity, seconds, _slide_contacts)
	var contacts := stride.z & _ON_ANY
	var news := contacts & ~(_slide_contacts & _ON_FLOOR)
	_slide_contacts = contacts
	_has_slide_details = false
	if stride.z & _NEW_VELOCITY:
		velocity = _slider.get_velocity()
	if stride.z & (_STRIDE_NEWS | _STRIDE_FAILED) or draws_between_pixels:
		_land_stride(stride, false)
	else:
		_place_node(Vector2(stride.x, stride.y) - _body_offset)
	if (news or _has_slide_extras) and is_instance_valid(self) and _body_id != 0:
		_follow_up_slide(news, seconds)
	return contacts != 0


## Moves along a straight line up to the first surface, and returns that or [code]null[/code]. With
## [param test_only] it stays where it is. Being buried is a collision only with [param recovery_as_collision].
func move_and_collide(
	motion: Vector2, test_only := false, _safe_margin := 0.08, recovery_as_collision := false
) -> TerraceCollision:
	var collision := TerraceCollision.new()
	if test_only:
		return collision if test_move(global_transform, motion, collision, 0.0, recovery_as_collision) else null
	if not _is_ready_to_move():
		return null
	_prepare_slide()
	var stride := _slider.collide(_body_id, motion, recovery_as_collision)
	var has_met := _describe(_slider.describe_collision(), collision)
	_land_stride(stride, false)
	return collision if has_met else null


## Whether [method move_and_collide] would meet anything if the node were at the origin of [param from]. It fills in
## [param collision], if that is given, and changes nothing else.
func test_move(
	from: Transform2D,
	motion: Vector2,
	collision: TerraceCollision = null,
	_safe_margin := 0.08,
	recovery_as_collision := false
) -> bool:
	if not _is_ready_to_move():
		return false
	_prepare_slide()
	_slider.try_collide(_body_id, from.origin - global_position, motion, recovery_as_collision)
	return _describe(_slider.describe_collision(), collision if collision != null else TerraceCollision.new())


## Sinks on to a floor that is within [member TerraceCharacterProperties.floor_snap_length], unless it is on one.
func apply_floor_snap() -> void:
	if is_on_floor() or not _is_ready_to_move():
		return
	_prepare_slide()
	var stride := _slider.snap(_body_id)
	if stride.z & _ON_FLOOR:
		_slide_contacts |= _ON_FLOOR
		var normal := _body_space.normal(_body_id, _get_down())
		_get_slide_details()["floor"] = Vector2(normal.x, normal.y)
	_land_stride(stride, false)


## Whether the last [method move_and_slide] ended on a floor.
func is_on_floor() -> bool:
	return _slide_contacts & _ON_FLOOR != 0


## Whether it ended on a wall.
func is_on_wall() -> bool:
	return _slide_contacts & _ON_WALL != 0


## Whether it ended on a ceiling.
func is_on_ceiling() -> bool:
	return _slide_contacts & _ON_CEILING != 0


## Whether it ended on a ceiling, and on neither a floor nor a wall.
func is_on_ceiling_only() -> bool:
	return _slide_contacts == _ON_CEILING


## The direction away from the floor of [method is_on_floor], or zero.
func get_floor_normal() -> Vector2:
	return _get_slide_details()["floor"]


## The angle between that and [param up], in radians.
func get_floor_angle(up := Vector2.UP) -> float:
	return acos(get_floor_normal().dot(up))


## The direction away from the wall of [method is_on_wall], or zero.
func get_wall_normal() -> Vector2:
	return _get_slide_details()["wall"]


## How far the last [method move_and_slide] went, fractions of a pixel included.
func get_position_delta() -> Vector2:
	return _get_slide_details()["travel"]


## The part of that since its last collision.
func get_last_motion() -> Vector2:
	return _get_slide_details()["last_travel"]


## How fast it really went, along slopes and with platforms.
func get_real_velocity() -> Vector2:
	return _get_slide_details()["real_velocity"]


## The velocity of the platform or belt that it is on.
func get_platform_velocity() -> Vector2:
	return _get_slide_details()["platform_velocity"]


## How many surfaces the last [method move_and_slide] met or rested against.
func get_slide_collision_count() -> int:
	return 0 if _slide_contacts == 0 else _get_slide_details()["collisions"].size()


## One of those, from 0.
func get_slide_collision(slide_idx: int) -> TerraceCollision:
	if slide_idx < 0 or slide_idx >= get_slide_collision_count():
		_TerraceRoster.complain(self, "slide_idx: %d is not one of its %d" % [slide_idx, get_slide_collision_count()])
		return null
	var collision := TerraceCollision.new()
	_describe(_slide_details["collisions"][slide_idx], collision)
	return collision


## The last of those, or [code]null[/code].
func get_last_slide_collision() -> TerraceCollision:
	var count := get_slide_collision_count()
	return get_slide_collision(count - 1) if count > 0 else null


## The 2D gravity of the project, or what a script has since given the viewport's space.
func get_gravity() -> Vector2:
	if not is_inside_tree():
		return super()
	var space := get_world_2d().space
	var direction: Vector2 = PhysicsServer2D.area_get_param(space, PhysicsServer2D.AREA_PARAM_GRAVITY_VECTOR)
	return direction * PhysicsServer2D.area_get_param(space, PhysicsServer2D.AREA_PARAM_GRAVITY)


## Lets this body and another pass through each other, whatever their layers. Neither needs to be in the tree yet.
func add_collision_exception_with(body: Node) -> void:
	if body == self or not (body is TerraceMovable or body is TerraceSolid):
		_TerraceRoster.complain(self, "body: %s is no other actor, pushable or solid" % body)
		return
	if _exceptions == null:
		_exceptions = _TerraceExceptions.new(self)
	_exceptions.add(body)
	_has_slide_extras = true


## Undoes [method add_collision_exception_with].
func remove_collision_exception_with(body: Node) -> void:
	if _exceptions != null and body is TerraceBody:
		_exceptions.remove(body)


## The bodies that [method add_collision_exception_with] was given.
func get_collision_exceptions() -> Array[TerraceBody]:
	return _exceptions.list() if _exceptions != null else [] as Array[TerraceBody]


func _get_slide_details() -> Dictionary:
	if not _has_slide_details:
		_slide_details = _slider.describe_slide()
		_has_slide_details = true
	return _slide_details


## Fills in a collision, if anything was met.
func _describe(facts: Dictionary, collision: TerraceCollision) -> bool:
	if facts.is_empty():
		return false
	collision._facts = facts
	collision._mover = self
	if _body_roster != null:
		collision._hit = _body_roster.describe(facts)
	var other := collision._hit.collider
	if other is TerraceActor:
		collision._collider_velocity = other.get_real_velocity() if other is TerraceCharacter else other.velocity
	elif facts["dir"] == _get_down() and _slide_contacts != 0:
		collision._collider_velocity = get_platform_velocity()
	return true


func _prepare_slide() -> void:
	if _exceptions != null:
		_exceptions.apply()
	if not _has_new_options:
		return
	_has_new_options = false
	_has_slide_extras = _exceptions != null or _has_height() or _chooses_platforms()
	var snap_length := maxf(floor_snap_length, snap)
	_slider.set_slopes(
		_slope_of(floor_max_angle), _slope_of(wall_min_slide_angle), snap_length, clampi(max_slides, 1, 256)
	)
	_slider.set_rules(floor_stop_on_slope, floor_constant_speed, floor_block_on_wall, slide_on_ceiling)
	_slider.set_platforms(platform_floor_layers, platform_on_leave)
	if not _has_height() and _find_down() != _get_down():
		_body_settings.values[TerraceSpace.KEY_DOWN] = _find_down()
		_body_space.set_int(_body_id, TerraceSpace.KEY_DOWN, _find_down())
	if motion_mode == MOTION_MODE_GROUNDED and absf(up_direction.x * up_direction.y) > _ANGLE_SLACK:
		_TerraceRoster.warn(self, "A box cannot lean, so Up Direction counts as the nearest axis. Make it one.")


func _slope_of(angle: float) -> float:
	if angle <= 0.0:
		return 0.0
	return tan(angle + _ANGLE_SLACK) if angle + _ANGLE_SLACK < 1.57 else 1e9


func _find_down() -> int:
	if motion_mode == MOTION_MODE_FLOATING:
		return TerraceSpace.DIR_NONE
	var axis := up_direction.abs().max_axis_index()
	return TerraceSpace.DIR_POS_X + 2 * axis + int(up_direction[axis] > 0.0)


func _chooses_platforms() -> bool:
	return platform_wall_layers != 0 or platform_floor_layers & TerraceSpace.ALL_LAYERS != TerraceSpace.ALL_LAYERS


## [param news] has the _ON_* bits that hit signals tell of.
func _follow_up_slide(news: int, seconds: float) -> void:
	if _chooses_platforms():
		_choose_platform()
	if velocity_z != 0.0 and _body_space.view() == TerraceSpace.VIEW_TOP_DOWN:
		var speed := velocity_z
		if (
			_move_along(TerraceSpace.AXIS_Z, speed * seconds, TerraceSpace.MOVE_PRESS) != null
			and is_instance_valid(self)
		):
			_stop_toward(TerraceSpace.AXIS_Z, speed)
			_slide_contacts |= _ON_FLOOR if speed < 0.0 else _ON_CEILING
	if news == 0 or not is_instance_valid(self) or not (_has_listener(&"hit_x") or _has_listener(&"hit_y")):
		return
	for facts: Dictionary in _get_slide_details()["collisions"]:
		if is_instance_valid(self) and _body_id != 0 and (news & _ON_FLOOR or facts["dir"] != _get_down()):
			var hit := _body_roster.describe(facts)
			hit.normal = facts["normal"]
			emit_signal(&"hit_x" if facts["dir"] <= TerraceSpace.DIR_NEG_X else &"hit_y", hit)


## Rides only what is on the platform layers: the floor, or with none a wall.
func _choose_platform() -> void:
	var side := TerraceSpace.DIR_NONE
	var is_taken_along := not is_on_floor()
	for facts: Dictionary in _get_slide_details()["collisions"]:
		var layer := (
			_body_space.get_int(facts["body"], TerraceSpace.KEY_LAYER) if _body_space.contains(facts["body"]) else 0
		)
		if facts["normal"] == get_floor_normal():
			is_taken_along = layer & platform_floor_layers != 0
		elif not is_on_floor() and facts["normal"] == get_wall_normal() and layer & platform_wall_layers != 0:
			side = facts["dir"]
	_body_space.set_int(_body_id, TerraceSpace.KEY_RIDES, int(is_taken_along))
	_body_space.set_int(_body_id, TerraceSpace.KEY_CLING, side)


func _new_body(definition: Dictionary) -> int:
	_body_settings.values.merge({TerraceSpace.KEY_BLOCKS: 1})
	_body_settings.values[TerraceSpace.KEY_DRIVEN] = 1
	if _body_space.view() == TerraceSpace.VIEW_SIDE:
		_body_settings.values[TerraceSpace.KEY_DOWN] = _find_down()
	_slide_contacts = 0
	return super(definition)


func _on_body_taken() -> void:
	super()
	_slider.space = _body_space
	_has_new_options = true


## It gets out at its next move, so there is nothing to warn of.
func _on_body_buried() -> void:
	pass


func _save_node_state() -> Dictionary:
	var state := super()
	state["slide_contacts"] = _slide_contacts
	state["slide_details"] = _get_slide_details().duplicate()
	state["up_direction"] = up_direction
	state["motion_mode"] = motion_mode
	state["exceptions"] = _exceptions.save() if _exceptions != null else []
	return state


func _load_node_state(state: Dictionary) -> void:
	super(state)
	_slide_contacts = state.get("slide_contacts", 0)
	_has_slide_details = state.has("slide_details")
	_slide_details = state.get("slide_details", {}).duplicate()
	up_direction = state.get("up_direction", up_direction)
	motion_mode = state.get("motion_mode", motion_mode)
	var excepted: Array = state.get("exceptions", [])
	_exceptions = null if excepted.is_empty() else _TerraceExceptions.new(self, excepted)
