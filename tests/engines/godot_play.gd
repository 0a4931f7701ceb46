# Run by tests/engines/godot. It plays level-play.tscn with key events, and prints one line of JSON with what went wrong.
extends SceneTree

var play: Node3D
var player: CharacterBody3D
var faults: Array[String] = []


func _initialize() -> void:
	play = load("res://level-play.tscn").instantiate()
	root.add_child(play)
	player = play.get_node("Player")
	await wait(1)
	expect(player.is_on_floor(), "The player does not stand at the start.")
	await try_walking()
	await try_doors(false)
	for key: Node3D in get_nodes_in_group("key"):
		player.global_position = key.global_position
		await wait(0.2)
	expect(get_nodes_in_group("key").is_empty(), "A key was not picked up.")
	await try_doors(true)
	var links := await try_links()
	var doors := get_nodes_in_group("door").size()
	print(JSON.stringify({"faults": faults, "doors": doors, "links": links, "clips": player.clips}))
	quit()


func expect(holds: bool, fault: String) -> void:
	if not holds:
		faults.append(fault)


func wait(seconds: float) -> void:
	for frame: int in roundi(seconds * Engine.physics_ticks_per_second):
		await physics_frame


func press(key: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func try_walking() -> void:
	var start: Node3D = get_first_node_in_group("player-start")
	press(KEY_W, true)
	await wait(0.5)
	var ahead := (player.global_position - start.global_position).dot(-start.global_basis.z)
	expect(absf(ahead / (0.5 * player.walk_speed) - 1) < 0.15, "In half a second it went %.2f m ahead." % ahead)
	if player.animations:
		expect(player.playing in [player.clips.get("walk"), player.clips.get("run")], "It walks with no stride.")
		expect(player.animations.is_playing(), "No animation plays.")
	press(KEY_W, false)


## The player is held still at each door that is still shut, and uses it.
func try_doors(has_keys: bool) -> void:
	player.set_physics_process(false)
	for door: Node3D in get_nodes_in_group("door"):
		var properties: Dictionary = door.get_meta("properties")
		if door in play.open_doors or door.position != play.shut_at[door]:
			continue
		player.global_position = door.global_position + door.global_basis.z * 0.7
		press(KEY_E, true)
		press(KEY_E, false)
		await wait(0.5)
		var should_open: bool = properties.opens != "trigger" and (has_keys or not properties.key)
		var has_moved: bool = door.position.distance_to(play.shut_at[door]) > 0.02
		expect(has_moved == should_open, "%s %s." % [door.name, "opened" if has_moved else "stayed shut"])


## The player is put at each switch and trigger that leads straight to a shut door. Gives how many there were.
func try_links() -> int:
	var tried := 0
	for thing: Node3D in get_nodes_in_group("switch") + get_nodes_in_group("trigger"):
		for link: NodePath in thing.get_meta("links", []):
			var door: Node3D = thing.get_node(link)
			if not door.is_in_group("door") or door in play.open_doors or thing in play.spent:
				continue
			player.global_position = thing.global_position
			if thing.is_in_group("switch"):
				press(KEY_E, true)
				press(KEY_E, false)
			await wait(0.5)
			expect(door.position.distance_to(play.shut_at[door]) > 0.02, "%s left %s shut." % [thing.name, door.name])
			tried += 1
	return tried
