# Run by tests/engines/godot. It prints one line of JSON with what it finds in level.tscn.
extends SceneTree

const SPEED := 3.0

var level: Node3D


func _initialize() -> void:
	var job: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
	level = load("res://level.tscn").instantiate()
	root.add_child(level)
	await process_frame
	var found := {"tiles": [], "playing": []}
	for player: AnimationPlayer in level.find_children("*", "AnimationPlayer", true, false):
		if player.is_playing():
			found.playing.append(player.current_animation)
	for number: int in job.cameras.size():
		var picture: Image = await picture_from(job.cameras[number])
		picture.save_png("%s/godot-%d.png" % [job.folder, number])
		found.tiles.append(differences(picture, Image.load_from_file("%s/player-%d.png" % [job.folder, number])))
	RenderingServer.render_loop_enabled = false
	found.merge(await walk())
	print(JSON.stringify(found))
	quit()


func picture_from(view: Array) -> Image:
	var camera := Camera3D.new()
	camera.fov = 65
	camera.position = Vector3(view[0], view[1], view[2])
	camera.rotation_degrees = Vector3(view[4], view[3], 0)
	level.add_child(camera)
	camera.make_current()
	for frame: int in 40:
		await RenderingServer.frame_post_draw
	return root.get_texture().get_image()


## For each of 16 tiles, the share by which its mean brightness is above that of the other picture.
func differences(picture: Image, other: Image) -> Array[float]:
	var all: Array[float] = []
	var size := picture.get_size() / 4
	for tile: int in 16:
		var area := Rect2i(Vector2i(tile % 4, tile / 4) * size, size)
		all.append(snappedf(brightness(picture, area) / brightness(other, area) - 1, 0.001))
	return all


func brightness(picture: Image, area: Rect2i) -> float:
	var sum := 0.001
	for y: int in range(area.position.y, area.end.y):
		for x: int in range(area.position.x, area.end.x):
			sum += picture.get_pixel(x, y).get_luminance()
	return sum


## A stock character body is dropped at the start, and then follows the navigation mesh as high up as that leads.
## It counts how often it had to be lifted over an edge.
func walk() -> Dictionary:
	for group: String in ["door", "actor", "crate"]:
		for thing: Node in get_nodes_in_group(group):
			thing.queue_free()
	var settings: Dictionary = level.get_meta("properties")
	var start: Vector3 = get_first_node_in_group("player-start").global_position
	var body := CharacterBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.shape.radius = minf(settings["player-width"] / 2, 0.3)
	shape.shape.height = settings["player-height"]
	shape.position.y = shape.shape.height / 2
	body.add_child(shape)
	body.position = start + Vector3.UP * 0.3
	level.add_child(body)
	for frame: int in 90:
		await step(body, Vector3.ZERO)
	var found := {"stands": body.is_on_floor() and absf(body.position.y - start.y) < 1, "dropped": start.y - body.position.y}

	var path := steepest_path(body.position)
	found.lifts = 0
	for point: Vector3 in path:
		for frame: int in 1200:
			var way := (point - body.position) * Vector3(1, 0, 1)
			if way.length() < 0.12:
				break
			await step(body, way.normalized() * SPEED)
			if body.is_on_wall() and frame % 20 == 0: # The ramps are for a body that takes steps from the front.
				body.move_and_collide(Vector3.UP * settings["player-step"])
				body.move_and_collide(way.normalized() * 0.2)
				found.lifts += 1
	found.merge({"climbed": body.position.y - start.y, "missed": body.position.distance_to(path[-1]), "at": body.position})
	return found


func step(body: CharacterBody3D, velocity: Vector3) -> void:
	await physics_frame
	body.velocity = velocity + Vector3.UP * (0.0 if body.is_on_floor() else body.velocity.y - 0.3)
	body.move_and_slide()


func steepest_path(from: Vector3) -> PackedVector3Array:
	var region: NavigationRegion3D = level.get_node("Navigation")
	var map := region.get_navigation_map()
	var corners := region.navigation_mesh.get_vertices()
	var best := PackedVector3Array([from])
	for index: int in range(0, corners.size(), maxi(corners.size() / 300, 1)):
		var path := NavigationServer3D.map_get_path(map, from, corners[index], true)
		var arrives := not path.is_empty() and path[-1].distance_to(corners[index]) < 0.2
		if arrives and path[-1].y > best[-1].y:
			best = path
	return best
