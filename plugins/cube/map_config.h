// The script text that names a map's textures and models. It is read as words and never run.
#pragma once

#include <QStringList>

#include <vector>

namespace corbel::cube {

struct TextureSlot {
    QString path; ///< Under packages/textures.
    double scale = 1;
};

struct ModelSlot {
    QString name;
    double radius = 0; ///< Of the box that bodies run into.
    double height = 0;
    double lift = 0;
};

struct Config {
    /// Goes on from what has been read so far.
    void read(const QString& text);

    std::vector<TextureSlot> textures;
    std::vector<ModelSlot> models;
    QStringList sounds;  ///< Their paths under packages/audio.
    QStringList unknown; ///< The first word of each other kind of line.
};

} // namespace corbel::cube
