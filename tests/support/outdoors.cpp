#include "support/outdoors.h"

#include "geometry/level_mesh.h"
#include "operations/files/ready_worlds.h"

namespace corbel {

namespace {

/// Nothing if the ray finds nothing.
Value foundAlong(Editor& editor, const Vec3& from, const Vec3& direction, const char* key) {
    const Value hit = editor.run({"ray cast", {{"origin", from}, {"direction", direction}}}).value();
    return hit.isNothing() ? hit : *(std::ranges::find(hit.list(), Value(key)) + 1);
}

} // namespace

Outdoors::Outdoors(const QString& script) : Scripted(openGround(64, 64)) {
    tcl(script);
}

double Outdoors::distance(const Vec3& from, const Vec3& direction) {
    const Value found = foundAlong(editor, from, direction, "distance");
    return found.isNothing() ? infinity : found.number();
}

Vec3 Outdoors::normal(const Vec3& from, const Vec3& direction) {
    const Value found = foundAlong(editor, from, direction, "normal");
    return found.isNothing() ? Vec3() : found.triple();
}

QString Outdoors::material(const Vec3& from, const Vec3& direction) {
    const Value found = foundAlong(editor, from, direction, "material");
    return found.isNothing() ? QString() : found.text();
}

double Outdoors::solidVolume() const {
    double sum = 0;
    for (const Solid& solid : world().all<Solid>()) {
        sum += solid.block()->volume();
    }
    return sum;
}

double airVolumeOf(const World& world) {
    LevelMesh meshes;
    meshes.update(Masonry(world));
    const Vec3 middle = atHeight(world.bounds().centre() * world.cellSize(), 0);
    double volume = 0;
    for (int index = 0; index < world.clusterCount(); ++index) {
        const auto& mesh = meshes.mesh(index);
        const int end = mesh ? mesh->batches.back().firstIndex + mesh->batches.back().indexCount : 0;
        for (int at = 0; at < end; at += 3) {
            const auto corner = [&](int which) {
                return Vec3(mesh->vertices[mesh->indices[at + which]].position) - middle;
            };
            volume -= glm::determinant(glm::dmat3(corner(0), corner(1), corner(2))) / 6;
        }
    }
    return volume;
}

} // namespace corbel
