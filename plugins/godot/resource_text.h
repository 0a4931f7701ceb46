// Godot's text format for scenes (`.tscn`) and resources (`.tres`), as version 4.4 and later read it.
#pragma once

#include "core/geometry.h"

#include <QByteArray>
#include <QJsonValue>
#include <QStringList>
#include <map>
#include <span>
#include <vector>

namespace corbel::godot {

/// A value as it is written. Any string becomes a quoted text, so nothing that a user has typed is read as more.
class Variant {
public:
    Variant(bool flag) : text_(flag ? "true" : "false") {}
    Variant(int whole) : text_(QByteArray::number(whole)) {}
    Variant(qint64 whole) : text_(QByteArray::number(whole)) {}
    Variant(double number);
    Variant(const QString& text);
    Variant(const char* text) : Variant(QString(text)) {}
    Variant(const Vec3& point);
    Variant(const Box& box);
    Variant(const glm::dmat4& transform);

    static Variant of(const QJsonValue& json);
    /// Such as Rect2(0, 0, 1, 1).
    static Variant made(const char* type, const std::vector<Variant>& parts);
    static Variant list(const std::vector<Variant>& items);
    static Variant dictionary(const std::vector<std::pair<QString, Variant>>& entries);
    /// From linear light. Godot's colours are sRGB.
    static Variant colour(const Vec3& linear, double alpha = 1);
    static Variant bytes(const QByteArray& bytes);
    static Variant wholes(std::span<const int> numbers);
    /// `type` is a packed array of floats, or of vectors or colours of them.
    static Variant floats(const char* type, std::span<const float> numbers);
    static Variant points(std::span<const glm::vec3> points);

    const QByteArray& text() const { return text_; }

private:
    Variant() = default;
    static Variant joined(const QByteArray& before, const std::vector<Variant>& parts, char after);

    QByteArray text_;
};

using Fields = std::vector<std::pair<QString, Variant>>;

class ResourceText {
public:
    /// `path` is from the folder of the file that is being written.
    Variant external(const char* type, const QString& path);
    /// `name` makes its id, and must be a plain word that no other has.
    Variant internal(const char* type, const QString& name, const Fields& fields);
    /// Such as a node.
    void addSection(const char* word, const Fields& attributes, const Fields& fields = {});

    QByteArray scene() const;
    QByteArray resource(const char* type, const Fields& fields) const;

private:
    std::map<QString, QString> externalIds_;
    QByteArray externals_;
    QByteArray internals_;
    QByteArray sections_;
};

} // namespace corbel::godot
