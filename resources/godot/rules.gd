# Enough of Corbel's rules to get round a level: doors, keys, switches and triggers. It also shows how to read an
# entity's metadata. It passes over any node that has a script or a scene of its own.
# Change it as you like: an export leaves an edited file alone.
extends Node3D

## Metres from which a thing can be used, or at which a door notices the player.
const REACH := 2.2
## Metres of an open door that stay in view.
const LIP := 0.06
const MESSAGE_SECONDS := 3.0

var keys: Array[String] = []
## For each door: where it is when it is shut.
var shut_at := {}
var open_doors: Array[Node] = []
var spent: Array[Node] = []
var message := ""
var message_left := 0.0

@onready var player: CharacterBody3D = $Player
@onready var label: Label = $Message


func _ready() -> void:
	player.used.connect(use)
	for door: Node3D in things_of("door"):
		shut_at[door] = door.position
	for area: Node3D in things_of("key") + things_of("trigger"):
		if area is Area3D:
			area.body_entered.connect(touch.bind(area))


func _physics_process(delta: float) -> void:
	var thing := nearest_usable()
	if thing in shut_at and property_of(thing, "opens") == "near":
		use()
	message_left -= delta
	if message_left > 0:
		label.text = message
	elif thing:
		label.text = "E: Open" if thing in shut_at else "E: Use"
	else:
		label.text = ""


func things_of(group: String) -> Array[Node]:
	var is_plain := func(node: Node) -> bool: return not node.get_script() and not node.scene_file_path
	return get_tree().get_nodes_in_group(group).filter(is_plain)


func property_of(thing: Node, property: String) -> Variant:
	return thing.get_meta("properties").get(property)


func say(text: String) -> void:
	if text:
		message = text
		message_left = MESSAGE_SECONDS


func nearest_usable() -> Node3D:
	var nearest: Node3D = null
	var least := REACH
	for thing: Node3D in things_of("door") + things_of("switch"):
		var distance := thing.global_position.distance_to(player.global_position)
		if distance < least and thing not in open_doors and thing not in spent:
			nearest = thing
			least = distance
	return nearest


func use() -> void:
	var thing := nearest_usable()
	if not thing:
		return
	if thing not in shut_at:
		set_off(thing)
	elif property_of(thing, "opens") == "trigger":
		say("It opens from somewhere else.")
	elif property_of(thing, "key") and property_of(thing, "key") not in keys:
		say("Locked. It needs the %s key." % property_of(thing, "key"))
	else:
		open(thing)


func touch(body: Node3D, thing: Area3D) -> void:
	if body != player or thing in spent:
		return
	set_off(thing)
	if thing.is_in_group("key"):
		keys.append(property_of(thing, "key"))
		say("You have the %s key." % keys[-1])
		thing.queue_free()


## Shows its message, and opens the doors that it links to.
func set_off(thing: Node) -> void:
	say(thing.get_meta("properties").get("message", ""))
	if property_of(thing, "once"):
		spent.append(thing)
	for link: NodePath in thing.get_meta("links", []):
		var target := thing.get_node_or_null(link)
		if target in shut_at and target not in open_doors:
			open(target)


## The way that a door slides, along its own axes.
func slide_of(door: Node3D) -> Vector3:
	var shift: Array = property_of(door, "shift")
	if Vector3(shift[0], shift[1], shift[2]):
		return Vector3(shift[0], shift[1], shift[2])
	var size: Vector3 = door.get_node("Shape").shape.size - Vector3.ONE * LIP
	var across := Vector3(size.x, 0, 0) if size.x >= size.z else Vector3(0, 0, size.z)
	var ways := {"up": Vector3.UP * size.y, "down": Vector3.DOWN * size.y, "left": -across, "right": across}
	return ways[property_of(door, "slides")]


func open(door: Node3D) -> void:
	var slide := door.basis * slide_of(door)
	var seconds: float = slide.length() / property_of(door, "speed")
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	open_doors.append(door)
	tween.tween_property(door, "position", shut_at[door] + slide, seconds)
	if property_of(door, "wait") > 0:
		tween.tween_callback(shut.bind(door, seconds)).set_delay(property_of(door, "wait"))


## It waits for a player who is still near.
func shut(door: Node3D, seconds: float) -> void:
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	if door.get_parent().to_global(shut_at[door]).distance_to(player.global_position) < REACH:
		tween.tween_callback(shut.bind(door, seconds)).set_delay(0.5)
		return
	tween.tween_property(door, "position", shut_at[door], seconds)
	tween.tween_callback(func() -> void: open_doors.erase(door))
