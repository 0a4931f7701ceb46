// Draws the built-in materials: a colour image for each recipe, and whichever maps it has. The build runs it.
#include "patterns.h"

#include <QCoreApplication>
#include <QDir>
#include <QImage>

#include <algorithm>
#include <cstdio>
#include <future>

namespace {

using namespace corbel::materials;

constexpr int side = 512;

QRgb toRgb(vec3 colour) {
    const glm::ivec3 bytes(glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F);
    return qRgb(bytes.x, bytes.y, bytes.z);
}

bool writeMaps(const Recipe& recipe, const QDir& folder) {
    std::vector<Texel> texels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            texels.push_back(recipe.draw((vec2(x, y) + 0.5F) / static_cast<float>(side)));
        }
    }
    const auto heightAt = [&](int x, int y) { return texels[(y + side) % side * side + (x + side) % side].height; };

    const bool isOpaque = std::ranges::min(texels, {}, &Texel::alpha).alpha == 1;
    QImage colour(side, side, isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32);
    QImage normals(side, side, QImage::Format_RGB32);
    QImage heights(side, side, QImage::Format_Grayscale8);
    QImage shines(side, side, QImage::Format_Grayscale8);
    QImage glows(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            // Green points up the image, as OpenGL expects.
            const vec2 fall(heightAt(x - 1, y) - heightAt(x + 1, y), heightAt(x, y + 1) - heightAt(x, y - 1));
            const vec3 normal = glm::normalize(vec3(fall * recipe.relief, 2 * tileMetres / side));
            // Hollows are darker and upper edges lighter, so that relief shows under light that has no direction.
            const float around =
                (heightAt(x - 4, y) + heightAt(x + 4, y) + heightAt(x, y - 4) + heightAt(x, y + 4)) / 4;
            const float hollow = glm::clamp((around - heightAt(x, y)) * recipe.relief * 16, -0.05F, 0.25F);
            const QRgb shaded = toRgb(texels[y * side + x].colour * (1 - hollow + 0.2F * normal.y - 0.08F * normal.x));
            colour.setPixel(
                x, y,
                qRgba(qRed(shaded), qGreen(shaded), qBlue(shaded), qRed(toRgb(vec3(texels[y * side + x].alpha)))));
            glows.setPixel(x, y, toRgb(texels[y * side + x].colour * texels[y * side + x].glow));
            shines.scanLine(y)[x] = static_cast<uchar>(255 * recipe.polish * ramp(0.25F, 0.6F, heightAt(x, y)));
            normals.setPixel(x, y, toRgb(normal * 0.5F + 0.5F));
            heights.scanLine(y)[x] = static_cast<uchar>(qRed(toRgb(vec3(heightAt(x, y)))));
        }
    }
    const QString path = folder.filePath(QString::fromStdString(recipe.name));
    return folder.mkpath(QFileInfo(path).path()) && colour.save(path + ".png") &&
           (recipe.relief == 0 || (normals.save(path + "_normal.png") && heights.save(path + "_height.png"))) &&
           (recipe.polish == 0 || shines.save(path + "_specular.png")) &&
           (std::ranges::max(texels, {}, &Texel::glow).glow == 0 || glows.save(path + "_glow.png"));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("Usage: corbel-materials FOLDER\n", stderr);
        return 2;
    }
    // Without this, Qt takes the first worker for its main thread, and frees that thread's data twice on the way out.
    const QCoreApplication application(argc, argv);
    const QString folder = QDir(QString::fromLocal8Bit(argv[1])).absolutePath();
    std::vector<std::future<bool>> jobs;
    for (const std::vector<Recipe>& recipes : {masonry(), finishes(), nature(), lamps(), decals()}) {
        for (const Recipe& recipe : recipes) {
            jobs.push_back(std::async(std::launch::async, writeMaps, recipe, QDir(folder)));
        }
    }
    if (!std::ranges::all_of(jobs, &std::future<bool>::get)) {
        std::fprintf(stderr, "The materials cannot be written to %s.\n", argv[1]);
        return 1;
    }
    return 0;
}
