#include "core/text.h"
#include "quake/map_file.h"

#include <cmath>

namespace corbel::quake {
namespace {

constexpr double largestNumber = 1e9;

/// The standard format lays a texture on the plane of the two axes that a face is nearest to, and turns it there.
std::array<Vec3, 2> standardAxesOf(const Vec3& outward, double degrees) {
    constexpr double tie = 1e-9; // At 45 degrees a floor wins over a wall, and x over y.
    const Vec3 size = glm::abs(outward) / std::max(glm::length(outward), tie);
    int right = 0;
    int up = 1;
    if (std::max(size.x, size.y) > size.z + tie) {
        right = size.y > size.x + tie ? 0 : 1;
        up = 2;
    }
    const double sine = std::sin(glm::radians(degrees));
    const double cosine = std::cos(glm::radians(degrees));
    std::array<Vec3, 2> axes{};
    axes[0][right] = cosine;
    axes[0][up] = sine;
    axes[1][right] = sine;
    axes[1][up] = -cosine;
    return axes;
}

/// After the first fault it reads nothing more, so its loops end and only the caller need check.
class MapReader {
public:
    explicit MapReader(QStringView text) : rest_(text) {}

    Result<Map> run() {
        while (!atEnd()) {
            map_.entities.push_back(entity());
        }
        if (fault_) {
            return fail(*fault_);
        }
        if (map_.entities.empty()) {
            return fail(Text::tr("It holds no entities. Check that it is the right file."));
        }
        return std::move(map_);
    }

private:
    void skipSpace() {
        while (!rest_.empty()) {
            if (rest_.startsWith(u"//") || rest_[0] == u';') {
                const qsizetype end = rest_.indexOf(u'\n');
                rest_ = rest_.sliced(end < 0 ? rest_.size() : end);
            } else if (rest_[0] <= u' ' || rest_[0].isSpace()) {
                line_ += rest_[0] == u'\n' ? 1 : 0;
                rest_ = rest_.sliced(1);
            } else {
                return;
            }
        }
    }

    bool atEnd() {
        skipSpace();
        return rest_.empty();
    }

    bool sees(char16_t mark) { return !atEnd() && rest_[0] == mark; }

    bool takes(char16_t mark) {
        if (!sees(mark)) {
            return false;
        }
        rest_ = rest_.sliced(1);
        return true;
    }

    /// Up to white space, or to one of `stops`.
    QStringView nextWord(QStringView stops = {}) {
        skipSpace();
        qsizetype size = 0;
        while (size < rest_.size() && rest_[size] > u' ' && (rest_[size].isDigit() || !stops.contains(rest_[size]))) {
            ++size;
        }
        return rest_.first(size);
    }

    void refuse(const QString& wanted) {
        constexpr int longestShown = 40;
        if (!fault_ && atEnd()) {
            fault_ = Error{Text::tr("Line %1: the file ends where %2 should follow.").arg(line_).arg(wanted)};
        } else if (!fault_) {
            fault_ = Error{Text::tr("Line %1: “%2” stands where %3 should.")
                               .arg(QString::number(line_), nextWord().left(longestShown).toString(), wanted)};
        }
        rest_ = {};
    }

    void expect(char16_t mark) {
        if (!takes(mark)) {
            refuse(Text::tr("“%1”").arg(mark));
        }
    }

    double number() {
        const QStringView word = nextWord(u")]}(");
        bool isNumber = false;
        const double value = word.toDouble(&isNumber);
        if (!isNumber || !(std::abs(value) <= largestNumber)) {
            refuse(Text::tr("a number"));
            return 0;
        }
        rest_ = rest_.sliced(word.size());
        return value;
    }

    Vec3 triple() {
        Vec3 parts;
        for (int axis = 0; axis < 3; ++axis) {
            parts[axis] = number();
        }
        return parts;
    }

    /// A backslash before a quote keeps that from closing it, unless the line ends there, as it does after a folder.
    QString quoted() {
        expect(u'"');
        for (qsizetype end = 0; end < rest_.size(); ++end) {
            const bool isEscape =
                rest_.sliced(end).startsWith(u"\\\"") && end + 2 < rest_.size() && rest_[end + 2] != u'\n';
            if (isEscape) {
                ++end;
            } else if (rest_[end] == u'"') {
                const QStringView text = rest_.first(end);
                line_ += static_cast<int>(text.count(u'\n'));
                rest_ = rest_.sliced(end + 1);
                return text.toString().replace("\\\"", "\"");
            }
        }
        rest_ = {};
        refuse(Text::tr("a closing quote"));
        return {};
    }

    QString textureName() {
        if (sees(u'"')) {
            return quoted();
        }
        const QStringView word = nextWord();
        rest_ = rest_.sliced(word.size());
        if (word != lastTexture_) { // So that neighbours share one string.
            lastTexture_ = word.toString();
        }
        return lastTexture_;
    }

    MapFace face() {
        MapFace face;
        for (Vec3& point : face.points) {
            expect(u'(');
            point = triple();
            expect(u')');
        }
        face.texture = textureName();
        const bool isValve = sees(u'[');
        for (TextureAxis& axis : face.axes) {
            if (isValve) {
                expect(u'[');
                axis.gradient = triple();
                axis.shift = number();
                expect(u']');
            } else {
                axis.shift = number();
            }
        }
        const std::array<Vec3, 2> standard = standardAxesOf(face.outward(), number());
        for (int part = 0; part < 2; ++part) {
            const double scale = number();
            Vec3& gradient = face.axes[part].gradient;
            gradient = (isValve ? gradient : standard[part]) / (std::abs(scale) < 1e-6 ? 1 : scale);
        }
        while (!atEnd() && !sees(u'(') && !sees(u'}')) { // Later games add contents, flags and a value.
            number();
        }
        return face;
    }

    void skipPatch() {
        ++map_.patches;
        while (!atEnd() && !takes(u'}')) {
            rest_ = rest_.sliced(nextWord().size());
        }
    }

    MapBrush brush() {
        MapBrush brush{.line = line_};
        if (nextWord().startsWith(u"patchDef")) {
            skipPatch();
        }
        while (sees(u'(')) {
            brush.faces.push_back(face());
        }
        if (!takes(u'}')) {
            refuse(Text::tr("a face or “}”"));
        }
        return brush;
    }

    MapEntity entity() {
        expect(u'{');
        MapEntity entity{.line = line_};
        while (!fault_ && !takes(u'}')) {
            if (takes(u'{')) {
                entity.brushes.push_back(brush());
            } else if (sees(u'"')) {
                const QString key = quoted();
                entity.keys[key] = quoted();
            } else {
                refuse(Text::tr("a key, a brush or “}”"));
            }
        }
        std::erase_if(entity.brushes, [](const MapBrush& brush) { return brush.faces.empty(); });
        return entity;
    }

    QStringView rest_;
    int line_ = 1;
    std::optional<Error> fault_;
    QString lastTexture_;
    Map map_;
};

} // namespace

QString MapEntity::text(const QString& key) const {
    const auto found = keys.find(key);
    return found == keys.end() ? QString() : found->second;
}

std::vector<double> MapEntity::numbers(const QString& key) const {
    std::vector<double> values;
    for (const QString& word : text(key).simplified().split(' ', Qt::SkipEmptyParts)) {
        const double value = word.toDouble();
        values.push_back(std::abs(value) <= largestNumber ? value : 0);
    }
    return values;
}

double MapEntity::number(const QString& key, double otherwise) const {
    const std::vector<double> values = numbers(key);
    return values.empty() ? otherwise : values[0];
}

Vec3 MapEntity::triple(const QString& key, const Vec3& otherwise) const {
    std::vector<double> values = numbers(key);
    if (values.empty()) {
        return otherwise;
    }
    values.resize(3);
    return {values[0], values[1], values[2]};
}

bool MapEntity::hasFlag(int bit) const {
    return (static_cast<int>(number("spawnflags")) & bit) != 0;
}

Result<Map> readMap(QStringView text) {
    return MapReader(text).run();
}

} // namespace corbel::quake
