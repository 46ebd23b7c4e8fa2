# gdlint: disable=max-public-methods
@tool
class_name TerraceCharacterProperties
extends TerraceActor
## The plain settings of [TerraceCharacter], under [CharacterBody2D]'s names. Use that class, and not this one.

## For platformers: there are floors, walls and ceilings.
const MOTION_MODE_GROUNDED := CharacterBody2D.MOTION_MODE_GROUNDED
## For games seen from above: every surface is a wall.
const MOTION_MODE_FLOATING := CharacterBody2D.MOTION_MODE_FLOATING
## A body that leaves a platform or belt keeps its velocity.
const PLATFORM_ON_LEAVE_ADD_VELOCITY := CharacterBody2D.PLATFORM_ON_LEAVE_ADD_VELOCITY
## It keeps all of that but what goes down.
const PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY := CharacterBody2D.PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY
## It keeps none.
const PLATFORM_ON_LEAVE_DO_NOTHING := CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING

## Whether it has floors and ceilings, or only walls.
@export var motion_mode: CharacterBody2D.MotionMode = MOTION_MODE_GROUNDED:
	set(value):
		_has_new_options = _has_new_options or value != motion_mode
		motion_mode = value
## The way that its floors face. A box cannot lean, so the nearest axis counts.
@export var up_direction := Vector2.UP:
	set(value):
		if value == Vector2.ZERO or not value.is_finite():
			_TerraceRoster.complain(self, "up_direction: %s is no direction; for none, use the floating mode" % value)
		elif value.normalized() != up_direction:
			up_direction = value.normalized()
			_has_new_options = true
## Whether a jump goes on along a sloped ceiling.
@export var slide_on_ceiling := true:
	set(value):
		_has_new_options = _has_new_options or value != slide_on_ceiling
		slide_on_ceiling = value
## The most surfaces that one move goes on from.
@export_range(1, 256) var max_slides: int = 4:
	set(value):
		_has_new_options = _has_new_options or value != max_slides
		max_slides = value
## In the floating mode, it stops at a wall that it meets within this angle of head on.
@export_range(0, 180, 0.1, "radians_as_degrees") var wall_min_slide_angle := deg_to_rad(15.0):
	set(value):
		_has_new_options = _has_new_options or value != wall_min_slide_angle
		wall_min_slide_angle = value
## Has no effect, since boxes of whole pixels need no margin.
@export_storage var safe_margin := 0.08

@export_group("Floor", "floor_")
## Whether it stays where it is when it stands still on a slope.
@export var floor_stop_on_slope := true:
	set(value):
		_has_new_options = _has_new_options or value != floor_stop_on_slope
		floor_stop_on_slope = value
## Whether it is as fast along a slope as on the flat.
@export var floor_constant_speed := false:
	set(value):
		_has_new_options = _has_new_options or value != floor_constant_speed
		floor_constant_speed = value
## Whether it is kept from sliding up a wall that it walks into.
@export var floor_block_on_wall := true:
	set(value):
		_has_new_options = _has_new_options or value != floor_block_on_wall
		floor_block_on_wall = value
## The steepest slope that is a floor. A steeper one is a wall.
@export_range(0, 180, 0.1, "radians_as_degrees") var floor_max_angle := deg_to_rad(45.0):
	set(value):
		_has_new_options = _has_new_options or value != floor_max_angle
		floor_max_angle = value
## The most that it sinks in one move to stay on a floor.
@export_range(0, 32, 0.1, "or_greater", "suffix:px") var floor_snap_length := 1.0:
	set(value):
		_has_new_options = _has_new_options or value != floor_snap_length
		floor_snap_length = value

@export_group("Moving Platform", "platform_")
## What it keeps of a platform's or belt's velocity when it leaves.
@export var platform_on_leave: CharacterBody2D.PlatformOnLeave = PLATFORM_ON_LEAVE_ADD_VELOCITY:
	set(value):
		_has_new_options = _has_new_options or value != platform_on_leave
		platform_on_leave = value
## The layers whose floors take it along.
@export_flags_2d_physics var platform_floor_layers: int = TerraceSpace.ALL_LAYERS:
	set(value):
		_has_new_options = _has_new_options or value != platform_floor_layers
		platform_floor_layers = value
## The layers whose walls take it along.
@export_flags_2d_physics var platform_wall_layers: int = 0:
	set(value):
		_has_new_options = _has_new_options or value != platform_wall_layers
		platform_wall_layers = value

var _has_new_options := true


## Sets [member TerraceActor.velocity].
func set_velocity(value: Vector2) -> void:
	velocity = value


## Returns [member TerraceActor.velocity].
func get_velocity() -> Vector2:
	return velocity


## Sets [member TerraceBodyProperties.collision_layer].
func set_collision_layer(value: int) -> void:
	collision_layer = value


## Returns [member TerraceBodyProperties.collision_layer].
func get_collision_layer() -> int:
	return collision_layer


## Sets [member TerraceBodyProperties.collision_mask].
func set_collision_mask(value: int) -> void:
	collision_mask = value


## Returns [member TerraceBodyProperties.collision_mask].
func get_collision_mask() -> int:
	return collision_mask


## Sets [member motion_mode].
func set_motion_mode(value: CharacterBody2D.MotionMode) -> void:
	motion_mode = value


## Returns [member motion_mode].
func get_motion_mode() -> CharacterBody2D.MotionMode:
	return motion_mode


## Sets [member up_direction].
func set_up_direction(value: Vector2) -> void:
	up_direction = value


## Returns [member up_direction].
func get_up_direction() -> Vector2:
	return up_direction


## Sets [member slide_on_ceiling].
func set_slide_on_ceiling_enabled(value: bool) -> void:
	slide_on_ceiling = value


## Returns [member slide_on_ceiling].
func is_slide_on_ceiling_enabled() -> bool:
	return slide_on_ceiling


## Sets [member max_slides].
func set_max_slides(value: int) -> void:
	max_slides = value


## Returns [member max_slides].
func get_max_slides() -> int:
	return max_slides


## Sets [member wall_min_slide_angle].
func set_wall_min_slide_angle(value: float) -> void:
	wall_min_slide_angle = value


## Returns [member wall_min_slide_angle].
func get_wall_min_slide_angle() -> float:
	return wall_min_slide_angle


## Sets [member safe_margin].
func set_safe_margin(value: float) -> void:
	safe_margin = value


## Returns [member safe_margin].
func get_safe_margin() -> float:
	return safe_margin


## Sets [member floor_stop_on_slope].
func set_floor_stop_on_slope_enabled(value: bool) -> void:
	floor_stop_on_slope = value


## Returns [member floor_stop_on_slope].
func is_floor_stop_on_slope_enabled() -> bool:
	return floor_stop_on_slope


## Sets [member floor_constant_speed].
func set_floor_constant_speed_enabled(value: bool) -> void:
	floor_constant_speed = value


## Returns [member floor_constant_speed].
func is_floor_constant_speed_enabled() -> bool:
	return floor_constant_speed


## Sets [member floor_block_on_wall].
func set_floor_block_on_wall_enabled(value: bool) -> void:
	floor_block_on_wall = value


## Returns [member floor_block_on_wall].
func is_floor_block_on_wall_enabled() -> bool:
	return floor_block_on_wall


## Sets [member floor_max_angle].
func set_floor_max_angle(value: float) -> void:
	floor_max_angle = value


## Returns [member floor_max_angle].
func get_floor_max_angle() -> float:
	return floor_max_angle


## Sets [member floor_snap_length].
func set_floor_snap_length(value: float) -> void:
	floor_snap_length = value


## Returns [member floor_snap_length].
func get_floor_snap_length() -> float:
	return floor_snap_length


## Sets [member platform_on_leave].
func set_platform_on_leave(value: CharacterBody2D.PlatformOnLeave) -> void:
	platform_on_leave = value


## Returns [member platform_on_leave].
func get_platform_on_leave() -> CharacterBody2D.PlatformOnLeave:
	return platform_on_leave


## Sets [member platform_floor_layers].
func set_platform_floor_layers(value: int) -> void:
	platform_floor_layers = value


## Returns [member platform_floor_layers].
func get_platform_floor_layers() -> int:
	return platform_floor_layers


## Sets [member platform_wall_layers].
func set_platform_wall_layers(value: int) -> void:
	platform_wall_layers = value


## Returns [member platform_wall_layers].
func get_platform_wall_layers() -> int:
	return platform_wall_layers
