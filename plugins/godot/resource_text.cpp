#include "godot/resource_text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <charconv>
#include <glm/gtc/color_space.hpp>

namespace corbel::godot {
namespace {

/// The shortest that reads back as the same.
template <typename Number>
void appendNumber(QByteArray& text, Number number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), std::isfinite(number) ? number + 0 : 0).ptr;
    text.append(digits.data(), end - digits.data());
}

template <typename Number>
QByteArray packedText(const char* type, std::span<const Number> numbers) {
    QByteArray text = QByteArray(type) + '(';
    for (const Number& number : numbers) {
        text += &number == numbers.data() ? "" : ", ";
        appendNumber(text, number);
    }
    return text + ')';
}

QByteArray sectionOf(const char* word, const Fields& attributes, const Fields& fields) {
    QByteArray text = QByteArray("\n[") + word;
    for (const auto& [name, value] : attributes) {
        text += ' ' + name.toUtf8() + '=' + value.text();
    }
    text += "]\n";
    for (const auto& [name, value] : fields) {
        text += name.toUtf8() + " = " + value.text() + '\n';
    }
    return text;
}

constexpr int textFormat = 4; // The first that has bytes as Base64.

} // namespace

Variant::Variant(double number) {
    appendNumber(text_, static_cast<float>(number));
    if (!text_.contains('.') && !text_.contains('e')) {
        text_ += ".0";
    }
}

Variant::Variant(const QString& text) {
    QString escaped;
    for (const QChar letter : text) {
        if (letter == '"' || letter == '\\') {
            escaped += '\\' + QString(letter);
        } else if (letter < ' ') {
            escaped += QStringLiteral("\\u%1").arg(int{letter.unicode()}, 4, 16, QChar('0'));
        } else {
            escaped += letter;
        }
    }
    text_ = '"' + escaped.toUtf8() + '"';
}

Variant::Variant(const Vec3& point) : Variant(made("Vector3", {point.x, point.y, point.z})) {}

Variant::Variant(const Box& box) {
    const Vec3 size = box.max - box.min;
    *this = made("AABB", {box.min.x, box.min.y, box.min.z, size.x, size.y, size.z});
}

Variant::Variant(const glm::dmat4& transform) {
    std::vector<Variant> parts;
    const auto add = [&](double number) { parts.emplace_back(std::round(number * 1e9) / 1e9); };
    for (int part = 0; part < 9; ++part) { // Row by row.
        add(transform[part % 3][part / 3]);
    }
    for (int axis = 0; axis < 3; ++axis) {
        add(transform[3][axis]);
    }
    *this = made("Transform3D", parts);
}

Variant Variant::joined(const QByteArray& before, const std::vector<Variant>& parts, char after) {
    Variant whole;
    whole.text_ = before;
    for (const Variant& part : parts) {
        whole.text_ += (&part == parts.data() ? "" : ", ") + part.text_;
    }
    whole.text_ += after;
    return whole;
}

Variant Variant::of(const QJsonValue& json) {
    if (json.isArray()) {
        std::vector<Variant> items;
        for (const QJsonValue item : json.toArray()) {
            items.push_back(of(item));
        }
        return list(items);
    }
    if (json.isObject()) {
        Fields entries;
        for (const QString& key : json.toObject().keys()) {
            entries.emplace_back(key, of(json[key]));
        }
        return dictionary(entries);
    }
    if (json.isDouble()) {
        const bool isWhole = static_cast<double>(json.toInteger()) == json.toDouble();
        return isWhole ? Variant(json.toInteger()) : Variant(json.toDouble());
    }
    return json.isBool() ? Variant(json.toBool()) : Variant(json.toString());
}

Variant Variant::made(const char* type, const std::vector<Variant>& parts) {
    return joined(QByteArray(type) + '(', parts, ')');
}

Variant Variant::list(const std::vector<Variant>& items) {
    return joined("[", items, ']');
}

Variant Variant::dictionary(const Fields& entries) {
    std::vector<Variant> pairs;
    for (const auto& [key, value] : entries) {
        pairs.emplace_back(key).text_ += ": " + value.text_;
    }
    return joined("{", pairs, '}');
}

Variant Variant::colour(const Vec3& linear, double alpha) {
    const Vec3 shown = glm::convertLinearToSRGB(glm::clamp(linear, 0.0, 1.0));
    return made("Color", {shown.x, shown.y, shown.z, alpha});
}

Variant Variant::bytes(const QByteArray& bytes) {
    Variant packed;
    packed.text_ = "PackedByteArray(\"" + bytes.toBase64() + "\")";
    return packed;
}

Variant Variant::wholes(std::span<const int> numbers) {
    Variant packed;
    packed.text_ = packedText("PackedInt32Array", numbers);
    return packed;
}

Variant Variant::floats(const char* type, std::span<const float> numbers) {
    Variant packed;
    packed.text_ = packedText(type, numbers);
    return packed;
}

Variant Variant::points(std::span<const glm::vec3> points) {
    return floats("PackedVector3Array", {reinterpret_cast<const float*>(points.data()), 3 * points.size()});
}

Variant ResourceText::external(const char* type, const QString& path) {
    // An id that follows from the path keeps a scene's other lines as they were when a file is added.
    constexpr int idLength = 10;
    const auto [entry, isNew] = externalIds_.try_emplace(
        path, QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Md5).toHex().left(idLength));
    if (isNew) {
        externals_ += sectionOf("ext_resource", {{"type", type}, {"path", path}, {"id", entry->second}}, {}).sliced(1);
    }
    return Variant::made("ExtResource", {entry->second});
}

Variant ResourceText::internal(const char* type, const QString& name, const Fields& fields) {
    const QString id = type + ('_' + name);
    internals_ += sectionOf("sub_resource", {{"type", type}, {"id", id}}, fields);
    return Variant::made("SubResource", {id});
}

void ResourceText::addSection(const char* word, const Fields& attributes, const Fields& fields) {
    sections_ += sectionOf(word, attributes, fields);
}

QByteArray ResourceText::scene() const {
    return sectionOf("gd_scene", {{"format", textFormat}}, {}).sliced(1) + '\n' + externals_ + internals_ + sections_;
}

QByteArray ResourceText::resource(const char* type, const Fields& fields) const {
    return sectionOf("gd_resource", {{"type", type}, {"format", textFormat}}, {}).sliced(1) + '\n' + externals_ +
           internals_ + sectionOf("resource", {}, fields);
}

} // namespace corbel::godot
