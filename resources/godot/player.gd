# A player to try a level with. It has the size, the speeds and the model of the player in Corbel.
# W, A, S and D walk, Shift runs, Space jumps, E uses, and Esc lets go of the mouse.
# Change it as you like: an export leaves an edited file alone.
extends CharacterBody3D

signal used

@export var walk_speed := 4.5
@export var run_speed := 7.0
@export var jump_height := 1.0
@export var gravity := 20.0
## For "idle", "walk", "run", "jump" and "fall": the name of the model's animation.
@export var clips := {}
## For "walk" and "run": the metres a second at which that animation's feet do not slide.
@export var clip_speeds := {}

const RADIANS_TO_A_PIXEL := 0.0025
const STEEPEST_LOOK := 1.3
const TURN_SPEED := 14.0
const FADE_SECONDS := 0.15
## Off a kerb it walks on.
const STUMBLE_SECONDS := 0.15

var seconds_in_air := 0.0
var playing := ""

@onready var arm: SpringArm3D = $Arm
@onready var figure: Node3D = $Figure
@onready var animations: AnimationPlayer = get_node_or_null("Figure/Model/AnimationPlayer")


func _ready() -> void:
	arm.add_excluded_object(get_rid())
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		arm.rotation.y -= event.relative.x * RADIANS_TO_A_PIXEL
		arm.rotation.x = clampf(arm.rotation.x - event.relative.y * RADIANS_TO_A_PIXEL, -STEEPEST_LOOK, STEEPEST_LOOK)
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventKey and event.pressed and not event.echo and event.physical_keycode == KEY_E:
		used.emit()


func _physics_process(delta: float) -> void:
	var keys := Vector3(held(KEY_D) - held(KEY_A), 0, held(KEY_S) - held(KEY_W))
	var way := keys.normalized().rotated(Vector3.UP, arm.rotation.y)
	var speed := run_speed if held(KEY_SHIFT) else walk_speed
	var rise := velocity.y - gravity * delta
	if is_on_floor() and held(KEY_SPACE):
		rise = sqrt(2 * gravity * jump_height)
	velocity = way * speed + Vector3.UP * rise
	move_and_slide()

	seconds_in_air = 0.0 if is_on_floor() else seconds_in_air + delta
	if way:
		figure.rotation.y = lerp_angle(figure.rotation.y, atan2(-way.x, -way.z), minf(TURN_SPEED * delta, 1))
	figure.visible = arm.get_hit_length() > 0.6 # Nearer than that, the camera is inside it.
	if animations:
		animate(Vector2(velocity.x, velocity.z).length())


func held(key: Key) -> int:
	return int(Input.is_physical_key_pressed(key))


func animate(speed: float) -> void:
	var activity := "idle"
	if not is_on_floor() and velocity.y > 0:
		activity = "jump"
	elif seconds_in_air > STUMBLE_SECONDS:
		activity = "fall"
	elif speed > (clip_speeds.get("walk", walk_speed) + clip_speeds.get("run", run_speed)) / 2:
		activity = "run"
	elif speed > 0.05:
		activity = "walk"
	animations.speed_scale = speed / clip_speeds[activity] if activity in clip_speeds else 1.0
	if activity in clips and clips[activity] != playing:
		playing = clips[activity]
		animations.play(playing, FADE_SECONDS)
